"""Three ways to choose where a column of numbers is cut. An interval includes its upper end."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import accumulate, count
from math import fsum, log2

_SLACK = Fraction(1, 200)
"""How far tidying may move a cut, as a share of the interval or the gap that it was worked out from."""
_TIE = 1e-9


def equal_width(values: Sequence[float], bins: int) -> list[float]:
    """The cuts that divide the range of distinct, ascending `values` evenly.

    >>> equal_width([0, 4, 10], 3)
    [3.33, 6.67]
    """
    if len(values) < 2:
        return []
    low = _exact(values[0])
    width = (_exact(values[-1]) - low) / bins
    return sorted({_tidy(low + step * width, width, values) for step in range(1, bins)})


def equal_frequency(values: Sequence[float], rows: Sequence[int], bins: int) -> list[float]:
    """A cut in the gap above each quantile, where `rows[i]` rows hold `values[i]`. Ties stay together.

    >>> equal_frequency([1, 2, 3, 9], [1, 1, 1, 1], 2)
    [2.5]
    """
    if len(values) < 2:
        return []
    so_far = list(accumulate(rows))
    places = {bisect_right(so_far, step * (so_far[-1] - 1) // bins) for step in range(1, bins)}
    # Nothing is above the largest value, so a quantile that falls on it cuts just below it.
    return [_after(place, values) for place in sorted({min(place, len(values) - 2) for place in places})]


def by_entropy(values: Sequence[float], classes: Sequence[Counter[int]]) -> list[float]:
    """Fayyad and Irani's cuts, where `classes[i]` counts the classes of the rows that hold `values[i]`.

    The cut of highest gain is made, and then each side is cut in turn, for as long as a cut saves more
    bits than it takes to describe it (the minimum description length principle).
    """
    places = []
    waiting = [(0, len(values))]
    while waiting:
        start, end = waiting.pop()
        if end - start > 1 and (size := _worthwhile_cut(classes[start:end])):
            places.append(start + size - 1)
            waiting += [(start, start + size), (start + size, end)]
    return [_after(place, values) for place in sorted(places)]


def _worthwhile_cut(classes: Sequence[Counter[int]]) -> int | None:
    """How many values lie below the best cut, if it pays for itself."""
    below, above = list(_running(classes)), list(_running(classes[::-1]))[::-1]
    bits = [left[1] + right[1] for left, right in zip(below, above[1:], strict=False)]
    least = min(bits)
    size = next(size for size, each in enumerate(bits, 1) if each <= least + _TIE)
    whole, left, right = (k * total / rows for rows, total, k in (below[-1], below[size - 1], above[size]))
    rows, total, k = below[-1]
    cost = log2(rows - 1) + log2(3**k - 2) - (whole - left - right)
    return size if total - least > cost + _TIE else None


def _running(classes: Sequence[Counter[int]]) -> Iterator[tuple[int, float, int]]:
    """For each leading run of values: its rows, its entropy times its rows, and its number of classes."""
    counts: dict[int, int] = {}
    terms: dict[int, float] = {}
    rows = 0
    for each in classes:
        for label, more in each.items():
            counts[label] = size = counts.get(label, 0) + more
            terms[label] = size * log2(size)
            rows += more
        yield rows, rows * log2(rows) - fsum(terms.values()), len(counts)


def _after(place: int, values: Sequence[float]) -> float:
    """The cut halfway between a value and the next."""
    low, high = _exact(values[place]), _exact(values[place + 1])
    return _tidy((low + high) / 2, high - low, values)


def _tidy(cut: Fraction, span: Fraction, values: Sequence[float]) -> float:
    """The number with fewest decimals that is close to `cut` and has the same values on each side."""
    place = bisect_right(values, cut, key=_exact)
    low, high = values[place - 1], values[place]
    for decimals in count():
        rounded = round(cut, decimals)
        if abs(rounded - cut) <= span * _SLACK and low <= float(rounded) < high:
            return float(rounded)
        if float(rounded) == float(cut):
            break
    return float(low)


def _exact(value: float) -> Fraction:
    """A number as it was written: 0.1 is one tenth."""
    return Fraction(repr(value))
