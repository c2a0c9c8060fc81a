"""Impurity times the number of rows: the *cost* of a set of rows. A split costs the sum over its subsets."""

from collections.abc import Callable
from math import log2
from typing import NamedTuple

from id3core.tree.measures import Counts


class Impurity(NamedTuple):
    """One measure's cost."""

    cost: Callable[[Counts], float]


def _bits(counts: Counts) -> float:
    size = cost = 0.0
    for count in counts:
        if count > 0:
            size += count
            cost -= count * log2(count)
    return cost + size * log2(size) if size else 0.0


def _gini(counts: Counts) -> float:
    size = squares = 0.0
    for count in counts:
        size += count
        squares += count * count
    return size - squares / size if size else 0.0


ENTROPY = Impurity(_bits)
GINI = Impurity(_gini)
