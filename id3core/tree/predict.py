"""A sample's way through a tree."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from id3core.table.table import MISSING
from id3core.tree.model import Node, Tree
from id3core.tree.splits import Value, is_shared

Fallback = Literal["empty_branch", "unseen_value"]
Ending = Fallback | Literal["shared"] | None
"""What kept a sample from going straight to one leaf, if anything."""


@dataclass(frozen=True)
class Prediction:
    """An answer, and how the tree came to it."""

    label: str
    path: list[Node]
    """From the root to the node that answered, or at which the sample was first shared out."""
    fallback: Fallback | None
    """Set if no training row went the sample's way, so that an inner node's majority answered."""
    probabilities: list[float]
    """In class order."""
    blend: list[tuple[Node, float]]
    """The nodes that answered, each with its weight: several if the sample was shared out."""

    @property
    def is_shared(self) -> bool:
        """Whether the sample lacked a value, and went down every branch by weight."""
        return self.fallback is None and self.path[-1].split is not None

    @property
    def ending(self) -> Ending:
        """The fallback, or that the sample was shared out."""
        return "shared" if self.is_shared else self.fallback


def predict(tree: Tree, sample: Mapping[str, Value]) -> Prediction:
    """The class of a sample given by attribute name. An attribute that it lacks is missing."""
    path, outcome = _descend(tree.root, sample)
    last = path[-1]
    blend: list[tuple[Node, float]] = []
    waiting = [(last, outcome, 1.0)]
    while waiting:
        node, ending, weight = waiting.pop()
        if ending != "shared":
            blend.append((node, weight))
            continue
        for child in reversed(node.children.values()):
            below, ending = _descend(child, sample)
            waiting.append((below[-1], ending, weight * sum(child.counts) / sum(node.counts)))

    probabilities = [0.0] * len(last.counts)
    for node, weight in blend:
        size = sum(node.counts)
        for label, count in enumerate(node.counts):
            probabilities[label] += weight * count / size
    if outcome == "shared":
        return Prediction(
            tree.table.target.values[last.vote(probabilities)[0]], path, None, probabilities, blend
        )
    return Prediction(tree.prediction(last), path, outcome, probabilities, blend)


def _descend(node: Node, sample: Mapping[str, Value]) -> tuple[list[Node], Ending]:
    """The way down for as long as there is one way, and what ended it short of a leaf."""
    path = [node]
    while split := node.split:
        branch = split.branch_for(sample.get(split.attribute.name, MISSING))
        if branch not in node.children:
            if branch == MISSING and is_shared(split):
                return path, "shared"
            seen = branch in (split.attribute.values if split.threshold is None else split.branches)
            return path, "empty_branch" if seen else "unseen_value"
        node = node.children[branch]
        path.append(node)
    return path, None
