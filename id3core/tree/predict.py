"""A sample's way through a tree."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from id3core.table.table import MISSING
from id3core.tree.model import Node, Tree
from id3core.tree.splits import Value


@dataclass(frozen=True)
class Prediction:
    """An answer, and how the tree came to it."""

    label: str
    path: list[Node]
    """From the root to the node that answered."""
    fallback: Literal["empty_branch", "unseen_value"] | None
    """Set if no training row went the sample's way, so that an inner node's majority answered."""


def predict(tree: Tree, sample: Mapping[str, Value]) -> Prediction:
    """The class of a sample given by attribute name. An attribute that it lacks is missing."""
    node = tree.root
    path = [node]
    while split := node.split:
        branch = split.branch_for(sample.get(split.attribute.name, MISSING))
        if branch not in node.children:
            seen = branch in split.branches
            return Prediction(tree.prediction(node), path, "empty_branch" if seen else "unseen_value")
        node = node.children[branch]
        path.append(node)
    return Prediction(tree.prediction(node), path, None)
