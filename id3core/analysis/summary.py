"""A tree's size, and how well it fits the rows that it was grown from."""

from dataclasses import dataclass

from id3core.tree.model import Tree


@dataclass(frozen=True)
class Summary:
    """Empty branches are not counted as nodes."""

    nodes: int
    leaves: int
    depth: int
    correct: int
    training_accuracy: float


def summarise(tree: Tree) -> Summary:
    """The figures by which two trees of one table are compared."""
    leaves = [node for node in tree.nodes if not node.split]
    correct = sum(max(leaf.counts) for leaf in leaves)
    depth = max(leaf.depth for leaf in leaves)
    return Summary(len(tree.nodes), len(leaves), depth, correct, correct / len(tree.table))
