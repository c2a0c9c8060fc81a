"""The best way to part an attribute's values in two."""

from collections.abc import Mapping, Sequence
from itertools import accumulate
from math import inf
from operator import add, sub

from id3core.tree.measures import TOLERANCE, Counts, pooled
from id3core.tree.rows.impurity import Impurity

EXHAUSTIVE = 10
"""With three or more classes, every subset is tried up to this many values."""


def best_subset(tally: Mapping[int, Counts], impurity: Impurity) -> tuple[float, Sequence[int]]:
    """The least cost of two sides, and the codes on one of them. The cost is infinite for a single value.

    With two classes, order the values by one class's share: the best subset is a start of that order
    (Breiman and others, theorem 4.5). With more classes and many values, that order is tried for each
    class in turn, which is a heuristic.
    """
    if len(tally) < 2:
        return inf, ()
    codes, cost = sorted(tally), impurity.cost
    if len(codes) == 2:
        return sum(map(cost, tally.values())), codes[:1]
    if len(tally[codes[0]]) == 2:
        return _two_classes(tally, impurity)
    whole = pooled(tally.values())
    slack = TOLERANCE * sum(whole)
    best: tuple[float, Sequence[int]] = inf, ()
    if len(codes) <= EXHAUSTIVE:
        sides = [(codes[:1], tally[codes[0]])]
        for code in codes[1:]:
            sides += [([*side, code], list(map(add, counts, tally[code]))) for side, counts in sides]
        for side, counts in sides[:-1]:
            if (both := cost(counts) + cost(list(map(sub, whole, counts)))) < best[0] - slack:
                best = both, side
        return best
    for label in range(len(whole)):
        order = sorted(codes, key=lambda code: tally[code][label] / sum(tally[code]))
        counts = [0] * len(whole)
        least, length = best[0], 0
        for taken, code in enumerate(order[:-1], 1):
            counts = list(map(add, counts, tally[code]))
            if (both := cost(counts) + cost(list(map(sub, whole, counts)))) < least - slack:
                least, length = both, taken
        if length:
            best = least, order[:length]
    return best


def _two_classes(tally: Mapping[int, Counts], impurity: Impurity) -> tuple[float, Sequence[int]]:
    _, order, firsts, seconds = zip(
        *sorted([(a / (a + b), code, a, b) for code, (a, b) in tally.items()]), strict=True
    )
    first, second = sum(firsts), sum(seconds)
    costs = list(map(impurity.of_two(first, second), accumulate(firsts[:-1]), accumulate(seconds)))
    enough = min(costs) + TOLERANCE * (first + second)
    taken = next(at for at, cost in enumerate(costs) if cost <= enough)
    return costs[taken], order[: taken + 1]
