"""The ways in which pruning goes over a tree and changes it."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from id3core.tree.decisions import Action, Decision, Method
from id3core.tree.measures import Counts
from id3core.tree.model import Node


def descendants(top: Node) -> Iterator[Node]:
    """A node and all below it, depth first. What the caller cuts off on the way is not visited."""
    waiting = [top]
    while waiting:
        node = waiting.pop()
        yield node
        waiting += reversed(node.children.values())


def copied(top: Node) -> list[Node]:
    """A copy of a subtree with the same ids, parents first. It hangs from the same parent."""
    copies: dict[Node | None, Node] = {}
    for node in descendants(top):
        parent = copies.get(node.parent)
        copies[node] = copy = replace(node, parent=parent or node.parent, children={})
        if parent and node.branch is not None:
            parent.children[node.branch] = copy
    return list(copies.values())


def decide(
    method: Method, action: Action, node: Node, as_leaf: float, as_subtree: float, **working: Any
) -> Decision:
    """The record of a decision at an inner node. If it is to cut, the node becomes a leaf."""
    assert node.split
    decision = Decision(
        method, action, node.id, node.split, node.counts, node.vote()[0], as_leaf, as_subtree, **working
    )
    if action == "cut":
        node.split, node.children, node.forced, node.stop = None, {}, False, "pruned"
    return decision


def errors(counts: Counts) -> float:
    """How many rows a leaf with these counts gets wrong."""
    return sum(counts) - max(counts)
