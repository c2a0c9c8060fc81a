"""A grown tree."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal

from id3core.table.table import Table
from id3core.tree.decisions import Decision
from id3core.tree.measures import SLIGHT, Counts, information_gain
from id3core.tree.options import Options, Path
from id3core.tree.rows import Rows
from id3core.tree.splits import Branch, Split

Stop = Literal["pure", "max_depth", "min_rows", "indivisible", "min_gain", "few_rows", "no_gain", "pruned"]
"""Why a node is a leaf."""


@dataclass(slots=True, eq=False, repr=False)
class Node:
    """A set of rows in the tree: split further, or a leaf with a reason to stop."""

    id: int
    parent: "Node | None"
    branch: Branch | None
    depth: int
    counts: Counts
    split: Split | None = None
    forced: bool = False
    stop: Stop | None = None
    children: dict[Branch, "Node"] = field(default_factory=dict)

    def lineage(self) -> Iterator["Node"]:
        """This node, its parent, and so on up to the root."""
        node: Node | None = self
        while node:
            yield node
            node = node.parent

    def steps(self) -> list[tuple[Split, Branch]]:
        """The split met and the branch taken at each level, from the root down to this node."""
        steps = [
            (node.parent.split, node.branch)
            for node in self.lineage()
            if node.parent and node.parent.split and node.branch is not None
        ]
        return steps[::-1]

    @property
    def path(self) -> Path:
        """The way here, by name."""
        return tuple((split.attribute.name, branch) for split, branch in self.steps())

    @property
    def gain(self) -> float:
        """The information gain of the node's split; 0 at a leaf."""
        return information_gain([child.counts for child in self.children.values()])

    @property
    def empty_branches(self) -> list[Branch]:
        """The branches for values that the table has but this node lacks, and that a sample can take."""
        if self.split is None:
            return []
        empty = [branch for branch in self.split.branches if branch not in self.children]
        if empty and self.split.threshold is not None and self.parent:
            asked = (node.split.attribute for node in self.parent.lineage() if node.split)
            if self.split.attribute in asked:
                return []  # Samples that lack the number were sent another way by the first cut on it.
        return empty

    def vote(self, counts: Counts | None = None) -> tuple[int, "Node | None"]:
        """The most frequent class, here or in `counts`, and the node whose counts settled it.

        A tie goes to the tied class that is more frequent in the parent, and so on upward.
        If even the root cannot settle it, it goes to the first in class order.
        """
        counts = counts or self.counts
        most = max(counts) - SLIGHT
        tied = [label for label, count in enumerate(counts) if count >= most]
        if len(tied) == 1:
            return tied[0], self
        for node in self.lineage():
            most = max(node.counts[label] for label in tied) - SLIGHT
            tied = [label for label in tied if node.counts[label] >= most]
            if len(tied) == 1:
                return tied[0], node
        return tied[0], None


@dataclass(frozen=True, eq=False)
class Tree:
    """The nodes in the order in which they grew: depth first, so parents come first."""

    table: Table
    options: Options
    nodes: list[Node]
    rows: Rows
    unpruned: "Tree | None" = None
    """The tree as it grew, if pruning or collapsing has looked at it since."""
    decisions: "Sequence[Decision]" = ()
    """What pruning decided about the nodes of `unpruned`, in order."""
    validation: Table | None = None
    """The rows that it was pruned by, if any. They are not in `table`."""

    @property
    def root(self) -> Node:
        """The node that holds every row."""
        return self.nodes[0]

    def prediction(self, node: Node) -> str:
        """The class that a node answers."""
        return self.table.target.values[node.vote()[0]]

    def rows_at(self, node: Node) -> Rows:
        """The rows that reach a node. Nodes do not keep them: a deep tree would hold each many times."""
        rows = self.rows
        for split, branch in node.steps():
            rows = rows.divide(split)[branch]
        return rows

    def walk(self) -> Iterator[tuple[Node, Rows]]:
        """Every node in order, with the rows that reach it."""
        waiting = {self.root: self.rows}
        for node in self.nodes:
            rows = waiting.pop(node)
            yield node, rows
            if node.split:
                waiting.update(zip(node.children.values(), rows.divide(node.split).values(), strict=True))
