"""The information gain of every place at which a number could be cut."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from itertools import pairwise
from math import ceil
from operator import add, sub

from id3core.table.table import Categorical, Numeric
from id3core.tree.measures import information_gain
from id3core.tree.splits import midpoint

MOST_SAMPLES = 300


def gain_curve(
    attribute: Numeric, target: Categorical, rows: Iterable[int], keep: Collection[float | None] = ()
) -> list[tuple[float, float]]:
    """Each candidate threshold for `rows`, ascending, with its gain.

    Of more than `MOST_SAMPLES`, evenly spaced ones are given, and those in `keep`.
    """
    none = [0] * len(target.values)
    by_code: dict[int, list[int]] = defaultdict(none.copy)
    for row in rows:
        by_code[attribute.codes[row]][target.codes[row]] += 1
    missing = by_code.pop(len(attribute.values), none)
    known = [sum(counts) for counts in zip(*by_code.values(), strict=True)]
    stride = ceil((len(by_code) - 1) / MOST_SAMPLES)
    curve, below = [], none
    for at, (low, high) in enumerate(pairwise(sorted(by_code))):
        below = list(map(add, below, by_code[low]))
        threshold = midpoint(attribute.values[low], attribute.values[high])
        if at % stride == 0 or threshold in keep:
            curve.append((threshold, information_gain([below, list(map(sub, known, below)), missing])))
    return curve
