"""What sets the algorithms apart: the splits that each considers, and how it ranks them."""

from id3core.table.table import Table
from id3core.tree.methods.base import Method
from id3core.tree.methods.c45 import C45
from id3core.tree.methods.cart import Cart
from id3core.tree.methods.id3 import Id3, Id3Variant
from id3core.tree.options import Options

__all__ = ["Method", "method_for"]


def method_for(table: Table, options: Options) -> Method:
    """The method that the options ask for."""
    if options.algorithm == "c45":
        return C45(table, options)
    if options.algorithm == "cart":
        return Cart(table, options)
    is_plain = options.ranks_by == "gain" and not options.shares_missing
    return (Id3 if is_plain else Id3Variant)(table, options)
