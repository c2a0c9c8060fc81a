"""What the growing loop asks of an algorithm."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from typing import Literal

from id3core.table.table import Attribute, Numeric, Table
from id3core.tree.measures import TOLERANCE
from id3core.tree.options import Options
from id3core.tree.rows import Rows
from id3core.tree.rows.impurity import Entropy, Gini, Impurity
from id3core.tree.splits import Split, Threshold

Scores = dict[Attribute, float]

Exclusion = Literal["few_rows", "below_average", "no_gain"]
"""Why C4.5 passes over a candidate."""


class Method(ABC):
    """One algorithm's way to choose a split."""

    fewest_rows = 0
    """It splits no node with fewer rows."""

    def __init__(self, table: Table, options: Options) -> None:
        self.table, self.options = table, options
        self.impurity: Impurity = Gini() if options.ranks_by == "gini" else Entropy(len(table))

    @abstractmethod
    def scores(self, rows: Rows, attributes: Iterable[Attribute]) -> Scores:
        """The score of the best split on each attribute that divides the rows. Higher is better."""

    @abstractmethod
    def split_on(self, rows: Rows, attribute: Attribute) -> Split:
        """The best split on an attribute that divides the rows."""

    def cut_at(self, rows: Rows, attribute: Numeric, threshold: float) -> Threshold:
        """The split at a given threshold."""
        return Threshold(attribute, threshold, "shared" if self.options.shares_missing else "branch")

    def best(self, scores: Scores) -> list[Attribute]:
        """The attributes that tie for first place, the one to take first. None if all are passed over."""
        return highest(scores)

    def gain(self, rows: Rows, attribute: Attribute, score: float) -> float:
        """What the least gain is compared with: the information gain, or the fall in Gini."""
        return score

    def refusal(self, rows: Rows, scores: Scores) -> Literal["few_rows", "no_gain"]:
        """Why `best` found none."""
        return "no_gain"


def highest(scores: Mapping[Attribute, float]) -> list[Attribute]:
    """The attributes that tie for the highest score, leftmost first."""
    enough = max(scores.values()) - TOLERANCE if scores else 0.0
    return [attribute for attribute, score in scores.items() if score >= enough]
