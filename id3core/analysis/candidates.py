"""The working behind a node's choice: every split that it could have made."""

from dataclasses import dataclass

from id3core.table.table import Attribute
from id3core.tree.grow import highest
from id3core.tree.measures import Counts, conditional_entropy, information_gain
from id3core.tree.model import Node, Tree
from id3core.tree.rows import Rows
from id3core.tree.splits import Branch, Split


@dataclass(frozen=True, eq=False)
class Candidate:
    """A split with its count table and what follows from that."""

    split: Split
    subsets: dict[Branch, Counts]
    conditional_entropy: float
    gain: float


@dataclass(frozen=True)
class Working:
    """A node's rows and candidates. A pure node has no candidates: there is nothing to gain."""

    node: Node
    rows: Rows
    candidates: dict[Attribute, Candidate]
    """Left to right, each number at its best threshold."""
    best: list[Candidate]
    """Those with the highest gain. ID3 takes the first."""

    @property
    def ranking(self) -> list[Candidate]:
        """The candidates from the highest gain down; tied ones left to right."""
        rest = [each for each in self.candidates.values() if each not in self.best]
        return self.best + sorted(rest, key=lambda each: -round(each.gain, 11))

    @property
    def chosen(self) -> Candidate | None:
        """The split that the node made, which is not the best if it was forced."""
        split = self.node.split
        if split is None:
            return None
        candidate = self.candidates[split.attribute]
        return candidate if candidate.split == split else assess(split, self.rows)


def assess(split: Split, rows: Rows) -> Candidate:
    """What a split does to some rows."""
    subsets: dict[Branch, Counts] = {branch: subset.counts for branch, subset in rows.divide(split).items()}
    table = list(subsets.values())
    return Candidate(split, subsets, conditional_entropy(table), information_gain(table))


def working(tree: Tree, node: Node, rows: Rows | None = None) -> Working:
    """The working at a node; pass its rows if they are at hand."""
    rows = rows or tree.rows_at(node)
    gains = {} if node.stop == "pure" else rows.gains(tree.table.attributes)
    candidates = {attribute: assess(rows.split_on(attribute), rows) for attribute in gains}
    return Working(node, rows, candidates, [candidates[attribute] for attribute in highest(gains)])
