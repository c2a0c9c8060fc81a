"""A number's values in some rows, in order, ready to be cut anywhere."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import chain
from math import inf

from id3core.table.table import Numeric
from id3core.tree.measures import TOLERANCE, Counts
from id3core.tree.rows.impurity import Impurity
from id3core.tree.splits import midpoint


class Ladder:
    """A cut is named by the highest code at or below it. Counts are of the classes that the rows have."""

    def __init__(self, attribute: Numeric, parts: list[list[int]], weights: list[Sequence[float]]) -> None:
        """`parts` has each class's codes, ascending, and `weights` their running weight, from 0."""
        self.attribute, self.parts, self.weights = attribute, parts, weights
        for part in parts:
            del part[bisect_left(part, len(attribute.values)) :]
        self.totals = [running[len(part)] for part, running in zip(parts, weights, strict=True)]
        self.lacking: Counts = [
            running[-1] - total for running, total in zip(weights, self.totals, strict=True)
        ]
        self.known = sum(self.totals)
        self.codes = sorted(set(chain.from_iterable(parts)))

    def sides(self, code: int) -> list[Counts]:
        """The counts at or below a cut, and above it."""
        below = [
            running[bisect_right(part, code)] for part, running in zip(self.parts, self.weights, strict=True)
        ]
        return [below, [total - count for total, count in zip(self.totals, below, strict=True)]]

    def after(self, code: int) -> int:
        """The next code that a row has, or this one if it is the last."""
        return self.codes[min(bisect_right(self.codes, code), len(self.codes) - 1)]

    def midpoint(self, code: int) -> float:
        """The threshold halfway to the next number."""
        return midpoint(self.attribute.values[code], self.attribute.values[self.after(code)])

    def code_at(self, threshold: float) -> int:
        """The cut that a threshold makes."""
        return bisect_right(self.attribute.values, threshold) - 1

    def cuts(self, least: float, close: float) -> list[int]:
        """The cuts that leave `least` rows on each side, between numbers that are more than `close` apart."""
        values = self.attribute.values
        return [
            a
            for a, b in zip(self.codes, self.codes[1:], strict=False)
            if values[a] + close < values[b] and min(map(sum, self.sides(a))) >= least
        ]

    def with_gaps(self, below: bool) -> "Ladder":
        """These whole rows with the missing cells given the lowest number, or the highest."""
        code = self.codes[0 if below else -1]
        parts = [
            sorted(part + [code] * int(gaps)) for part, gaps in zip(self.parts, self.lacking, strict=True)
        ]
        return Ladder(self.attribute, parts, self.weights)

    def best_cut(
        self, impurity: Impurity, cuts: Sequence[int] | None = None, slack: float = 0.0
    ) -> tuple[float, int]:
        """The cost and the code of the best cut; the lowest of those within `slack`."""
        best = inf, self.codes[-1] if self.codes else 0
        for code in self.codes[:-1] if cuts is None else cuts:
            cost = sum(map(impurity.cost, self.sides(code)))
            if cost < best[0] - (slack or TOLERANCE * self.known):
                best = cost, code
        return best
