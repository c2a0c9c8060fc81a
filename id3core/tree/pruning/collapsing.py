"""C4.5's collapsing: a subtree that corrects no training error is dropped, with or without pruning."""

from collections.abc import Iterator

from id3core.tree.decisions import Decision
from id3core.tree.model import Node, Tree
from id3core.tree.pruning.editing import decide, descendants, errors

NEGLIGIBLE = 1e-3
"""A smaller part of a row is no improvement."""


def collapse(tree: Tree) -> Iterator[Decision]:
    """Cut each highest subtree that makes as many training errors as a leaf would."""
    below: dict[Node, float] = {}
    for node in reversed(tree.nodes):
        below[node] = (
            sum(map(below.__getitem__, node.children.values())) if node.split else errors(node.counts)
        )
    for node in descendants(tree.root):
        if node.split and below[node] >= errors(node.counts) - NEGLIGIBLE:
            yield decide("collapse", "cut", node, errors(node.counts), below[node])
