"""Where two trees differ."""

from dataclasses import dataclass

from id3core.tree.model import Node, Tree
from id3core.tree.splits import Subset


@dataclass(frozen=True)
class Difference:
    """Two trees agree from the root down until they fork. All from a fork downward differs."""

    forks: list[tuple[Node, Node]]
    """Nodes at the end of the same path that ask or answer differently, the shallowest first."""
    first: list[int]
    """The ids of the first tree's nodes that the second lacks."""
    second: list[int]


def difference(first: Tree, second: Tree) -> Difference:
    """The two trees compared by name, so that their tables need not have the same attributes."""
    alike, forks = set[Node](), []
    pairs = [(first.root, second.root)]
    for one, other in pairs:
        if _says(first, one) != _says(second, other):
            forks.append((one, other))
            continue
        alike.update((one, other))
        pairs += [
            (child, other.children[way]) for way, child in one.children.items() if way in other.children
        ]
    return Difference(
        forks, *([node.id for node in tree.nodes if node not in alike] for tree in (first, second))
    )


def _says(tree: Tree, node: Node) -> object:
    if not (split := node.split):
        return tree.prediction(node)
    if isinstance(split, Subset):
        return split.attribute.name, split.branches
    return split.attribute.name, split.threshold, split.missing
