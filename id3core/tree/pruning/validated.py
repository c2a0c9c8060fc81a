"""Pre-pruning and reduced-error pruning. Both change the tree only if more validation rows come out right."""

from collections.abc import Iterator

from id3core.table.table import Table
from id3core.tree.decisions import Decision
from id3core.tree.model import Node, Tree
from id3core.tree.pruning.editing import decide, descendants
from id3core.tree.pruning.tallies import Tally, tallies

SLACK = 1e-9
"""Sums of weights this close are equal."""


def pre_prune(tree: Tree, validation: Table) -> Iterator[Decision]:
    """From the root down, allow a split only if it beats the leaf, with its children taken as leaves.

    No split depends on what grows below it, so this is the tree that stopping the growth would give.
    """
    at = tallies(tree, validation)
    right = at[tree.root].right
    for node in descendants(tree.root):
        if node.split:
            as_leaf, as_split = at[node].right, _right_below(node, at)
            better = as_split > as_leaf + SLACK
            working = {"reached": at[node].reached, "right_before": right}
            yield decide("pre", "keep" if better else "cut", node, as_leaf, as_split, **working)
            right += as_split - as_leaf if better else 0


def prune_by_validation(tree: Tree, validation: Table) -> Iterator[Decision]:
    """From the deepest level up, put a leaf in a subtree's place if it beats the subtree."""
    at = tallies(tree, validation)
    right = sum(tally.right_stranded if node.split else tally.right for node, tally in at.items())
    for node in sorted((node for node in at if node.split), key=lambda node: -node.depth):
        as_leaf, as_subtree = at[node].right, _right_below(node, at)
        better = as_leaf > as_subtree + SLACK
        working = {"reached": at[node].reached, "right_before": right}
        yield decide("reduced_error", "cut" if better else "keep", node, as_leaf, as_subtree, **working)
        if better:
            right += as_leaf - as_subtree
        else:
            at[node].right = as_subtree


def _right_below(node: Node, at: dict[Node, Tally]) -> float:
    return at[node].right_stranded + sum(at[child].right for child in node.children.values())
