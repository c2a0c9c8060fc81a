"""The inner loops of fitting: how many bits of uncertainty a split leaves.

The *cost* of n rows is n·H = n·log2 n − Σ c·log2 c over their class counts c, and a split costs the sum
over its subsets. That is `measures.conditional_entropy` times the number of rows, rearranged so that every
term is a look-up in `nlogn`. Each function takes one attribute's codes, already separated by class.
"""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain
from math import inf

Parts = Sequence[Sequence[int]]


def cost_of_counts(counts: Sequence[int], nlogn: list[float]) -> float:
    """The cost of one set of rows."""
    cost = nlogn[sum(counts)]
    for count in counts:
        cost -= nlogn[count]
    return cost


def cost_of_few_values(parts: Parts, values: Iterable[int], nlogn: list[float]) -> float:
    """The cost of a multiway split, by one pass over the codes for each value."""
    cost = 0.0
    for value in values:
        size = 0
        for part in parts:
            count = part.count(value)
            size += count
            cost -= nlogn[count]
        cost += nlogn[size]
    return cost


def cost_of_many_values(parts: Parts, nlogn: list[float]) -> float:
    """The cost of a multiway split, by tallying."""
    look_up = nlogn.__getitem__
    cost = sum(map(look_up, Counter(chain.from_iterable(parts)).values()))
    return cost - sum(sum(map(look_up, Counter(part).values())) for part in parts)


def best_cut(parts: list[list[int]], missing: int, nlogn: list[float], slack: float) -> tuple[float, int]:
    """The cost of the best threshold, and how many rows are at or below it.

    `parts` are sorted, and lose their missing codes. Of cuts whose costs are within `slack` the lowest
    wins. A single number among missing cells is cut just above, which still divides the rows.
    """
    apart = 0.0
    if any(part[-1] == missing for part in parts):
        gaps = [len(part) - bisect_left(part, missing) for part in parts]
        apart = cost_of_counts(gaps, nlogn)
        for part, gap in zip(parts, gaps, strict=True):
            del part[len(part) - gap :]
        parts = [part for part in parts if part]
    cost, size = _two_classes(parts, nlogn, slack) if len(parts) == 2 else _sweep(parts, nlogn, slack)
    if not size:
        counts = list(map(len, parts))
        cost, size = cost_of_counts(counts, nlogn), sum(counts)
    return cost + apart, size


def _sweep(parts: Parts, nlogn: list[float], slack: float) -> tuple[float, int]:
    """Move the rows from above the cut to below it, a value at a time."""
    classes = len(parts)
    above = list(map(len, parts))
    below = [0] * classes
    total, size = sum(above), 0
    terms = sum(nlogn[count] for count in above)
    best, best_size, previous = inf, 0, -1
    keys = sorted([code * classes + label for label, part in enumerate(parts) for code in part])
    for key, moved in Counter(keys).items():
        code, label = divmod(key, classes)
        if code != previous and size:
            cost = nlogn[size] + nlogn[total - size] - terms
            if cost < best - slack:
                best, best_size = cost, size
        low, high = below[label], above[label]
        terms += nlogn[low + moved] - nlogn[low] + nlogn[high - moved] - nlogn[high]
        below[label], above[label] = low + moved, high - moved
        size += moved
        previous = code
    return best, best_size


def _two_classes(parts: Parts, nlogn: list[float], slack: float) -> tuple[float, int]:
    """Try only the cuts next to a row of the rarer class.

    The best cut is never inside a run of one class (Fayyad and Irani, 1992).
    """
    rare, common = parts if len(parts[0]) < len(parts[1]) else parts[::-1]
    rares, commons = len(rare), len(common)
    total = rares + commons
    best, best_size, tried = inf, 0, 0
    rare_below = common_below = 0
    while rare_below < rares:
        code = rare[rare_below]
        common_below = bisect_left(common, code, common_below)
        for just_above in (False, True):
            if just_above:
                rare_below = bisect_right(rare, code, rare_below)
                if common_below < commons and common[common_below] == code:
                    common_below = bisect_right(common, code, common_below)
            size = rare_below + common_below
            if tried < size < total:
                tried = size
                cost = (nlogn[size] - nlogn[rare_below] - nlogn[common_below]) + (
                    nlogn[total - size] - nlogn[rares - rare_below] - nlogn[commons - common_below]
                )
                if cost < best - slack:
                    best, best_size = cost, size
    return best, best_size
