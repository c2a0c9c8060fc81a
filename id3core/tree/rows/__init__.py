"""Sets of rows. The speed of a fit is decided in this package, and nothing outside it sees how."""

from id3core.table.table import Table
from id3core.tree.rows.base import Rows, has_few_values
from id3core.tree.rows.lists import ListedRows
from id3core.tree.rows.masks import MaskedRows
from id3core.tree.rows.whole import WholeRows

__all__ = ["Rows", "WholeRows", "all_rows"]


def all_rows(table: Table) -> WholeRows:
    """A table's rows, in the form that is quickest for its attributes."""
    return MaskedRows.of(table) if all(map(has_few_values, table.attributes)) else ListedRows.of(table)
