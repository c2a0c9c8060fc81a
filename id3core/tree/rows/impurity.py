"""Impurity times the number of rows: the *cost* of a set of rows. A split costs the sum over its subsets.

For n rows with class counts c, entropy costs n·log2 n − Σ c·log2 c, and Gini n − Σ c² / n. These are the
formulas of `measures`, rearranged for the searches, which use them many thousand times.
"""

from collections.abc import Callable, Iterable
from math import log2
from typing import Protocol, cast

from id3core.tree.measures import Counts
from id3core.tree.rows.costs import cost_of_two, nlogn_table

TwoClassCost = Callable[[float, float], float]


class Impurity(Protocol):
    """One measure's cost, in the forms that the searches need."""

    def cost(self, counts: Counts) -> float:
        """The cost of one set of rows."""

    def of_two(self, first: float, second: float) -> TwoClassCost:
        """For two classes of these sizes: the cost of both sides, given how many of each are on one."""

    def terms(self, counts: Iterable[float]) -> list[float]:
        """What each count would add to the Σ."""

    def costs(self, sizes: Iterable[float], sums: Iterable[float]) -> list[float]:
        """The costs of sets of rows, from each one's n and Σ."""


class Entropy:
    """The cost in bits, of some of a table's `rows`."""

    def __init__(self, rows: int) -> None:
        self._nlogn = nlogn_table(rows)

    def cost(self, counts: Counts) -> float:
        size = cost = 0.0
        for count in counts:
            if count > 0:
                size += count
                cost -= count * log2(count)
        return cost + size * log2(size or 1)

    def of_two(self, first: float, second: float) -> TwoClassCost:
        if isinstance(first, int) and isinstance(second, int):
            return cast("TwoClassCost", cost_of_two(first, second, self._nlogn))

        def both(a: float, b: float) -> float:
            c, d = first - a, second - b
            below = a * log2(1 + b / a) + b * log2(1 + a / b) if a and b else 0.0
            return below + c * log2(1 + d / c) + d * log2(1 + c / d) if c and d else below

        return both

    def terms(self, counts: Iterable[float]) -> list[float]:
        return [count * log2(count or 1) for count in counts]

    def costs(self, sizes: Iterable[float], sums: Iterable[float]) -> list[float]:
        return [size * log2(size or 1) - terms for size, terms in zip(sizes, sums, strict=True)]


class Gini:
    """The cost in rows: how many would be wrong if each were given the class of a random one."""

    def cost(self, counts: Counts) -> float:
        size = squares = 0.0
        for count in counts:
            size += count
            squares += count * count
        return size - squares / (size or 1)

    def of_two(self, first: float, second: float) -> TwoClassCost:
        def both(a: float, b: float) -> float:
            c, d = first - a, second - b
            return 2 * (a * b / (a + b or 1) + c * d / (c + d or 1))

        return both

    def terms(self, counts: Iterable[float]) -> list[float]:
        return [count * count for count in counts]

    def costs(self, sizes: Iterable[float], sums: Iterable[float]) -> list[float]:
        return [size - terms / (size or 1) for size, terms in zip(sizes, sums, strict=True)]
