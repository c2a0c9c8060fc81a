"""The gain, or the fall in Gini, of every place at which a number could be cut."""

from collections.abc import Collection, Sequence
from itertools import pairwise
from math import ceil

from id3core.table.table import Numeric
from id3core.tree.measures import Counts, gini_fall, information_gain, pooled
from id3core.tree.options import Options
from id3core.tree.rows import Rows

MOST_SAMPLES = 300


def gain_curve(
    options: Options, attribute: Numeric, rows: Rows, keep: Collection[float] = ()
) -> list[tuple[float, float]]:
    """For each gap between the rows' numbers, its midpoint or the threshold to `keep`, and its gain.

    Of more than `MOST_SAMPLES`, evenly spaced ones are given, and those to keep.
    """
    ladder, values = rows.ladder(attribute), attribute.values
    codes = sorted({attribute.codes[row] for row in rows.numbers()} - {len(values)})
    stride = ceil((len(codes) - 1) / MOST_SAMPLES)
    curve = []
    for at, (low, high) in enumerate(pairwise(codes)):
        kept = [threshold for threshold in keep if values[low] <= threshold < values[high]]
        if at % stride == 0 or kept:
            gain = _gain(options, ladder.sides(low), ladder.lacking)
            curve.append((kept[0] if kept else ladder.midpoint(low), gain))
    return curve


def _gain(options: Options, sides: Sequence[Counts], lacking: Counts) -> float:
    """Rows that lack the number are treated as the algorithm treats them."""
    measure = gini_fall if options.ranks_by == "gini" else information_gain
    if not any(lacking):
        return measure(sides)
    if options.shares_missing:
        known = sum(map(sum, sides))
        return known / (known + sum(lacking)) * measure(sides)
    if options.algorithm == "cart":
        below, above = sides
        return max(measure([pooled([below, lacking]), above]), measure([below, pooled([above, lacking])]))
    return measure([*sides, lacking])
