"""The cells that a table lacks."""

from id3core.table.table import MISSING, Attribute, Numeric, Table
from id3core.tree.model import Tree
from id3core.tree.rows import Rows


def gap_code(attribute: Attribute) -> int | None:
    """The code of a missing cell, if the column has one."""
    if isinstance(attribute, Numeric):
        return len(attribute.values) if attribute.has_missing else None
    return attribute.missing_code if MISSING in attribute.values[-1:] else None


def has_gaps(table: Table) -> bool:
    """Whether any attribute lacks a cell."""
    return any(gap_code(attribute) is not None for attribute in table.attributes)


def is_weighted(rows: Rows) -> bool:
    """Whether some of the rows are here only in part."""
    return any(weight != 1 for weight in rows.weights())


def shares_rows(tree: Tree) -> bool:
    """Whether the tree shares missing values by weight, and asks about a column that has some."""
    return tree.options.shares_missing and any(
        node.split and gap_code(node.split.attribute) is not None for node in tree.nodes
    )
