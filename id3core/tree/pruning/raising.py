"""Subtree raising: a branch takes its parent's place, and with it the rows of the other branches."""

from collections.abc import Iterator

from id3core.table.table import MISSING
from id3core.tree.measures import Counts
from id3core.tree.model import Node
from id3core.tree.rows import Rows
from id3core.tree.splits import Branch, Split, Subset


def leaves_if_raised(top: Node, rows: Rows) -> Iterator[Counts]:
    """The counts that a subtree's leaves would have if these were its rows."""
    waiting: list[tuple[Node | None, Rows]] = [(top, rows)]
    while waiting:
        node, rows = waiting.pop()
        if node and node.split:
            split, children = _for_rows(node, rows)
            waiting += ((children.get(branch), part) for branch, part in rows.divide(split).items())
        else:
            yield rows.counts


def raise_into(top: Node, child: Node, rows: Rows, new_ids: Iterator[int]) -> None:
    """Move a child's subtree up into `top`, and deal all the rows out again. An empty branch may fill."""
    top.split, top.children, top.forced = child.split, child.children, child.forced
    waiting = [(top, rows)]
    while waiting:
        node, rows = waiting.pop()
        if node.split:
            node.split, children = _for_rows(node, rows)
            node.children = {}
            for branch, part in rows.divide(node.split).items():
                below = children.get(branch) or Node(next(new_ids), node, branch, 0, ())
                below.parent, below.branch, below.depth = node, branch, node.depth + 1
                node.children[branch] = below
                waiting.append((below, part))
        elif list(node.counts) != list(rows.counts):
            node.stop = "pruned" if sum(map(bool, rows.counts)) > 1 else "pure"
        node.counts = rows.counts


def _for_rows(node: Node, rows: Rows) -> tuple[Split, dict[Branch, Node]]:
    """A node's split and children. Values that neither of two subsets has join the one with more rows."""
    split = node.split
    assert split
    if not isinstance(split, Subset):
        return split, node.children
    column, children = split.attribute, list(node.children.values())
    sides = [set(split.values_of(branch)) for branch in split.branches]
    gaps, larger = split.branches.index(split.missing), sum(children[1].counts) > sum(children[0].counts)
    for value in {column.values[column.codes[row]] for row in rows.numbers()} - sides[0] - sides[1]:
        sides[gaps if value == MISSING else larger].add(value)
    left, right = ([value for value in column.values if value in side] for side in sides)
    split = Subset.of(column, left, right, gaps == 0)
    return split, dict(zip(split.branches, children, strict=True))
