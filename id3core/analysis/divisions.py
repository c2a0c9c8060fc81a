"""Every split that an algorithm could make on an attribute, with sets of rows as bits."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from id3core.table.table import MISSING, Attribute, Categorical, Numeric
from id3core.tree.options import Options
from id3core.tree.splits import ABOVE, AT_MOST, Branch, Multiway, Split, Subset, Threshold, midpoint


class Division(NamedTuple):
    """A split, and the rows that take each of its branches."""

    split: Split
    parts: dict[Branch, int]


def divisions(options: Options, attribute: Attribute, held: dict[int, int]) -> Iterator[Division]:
    """`held` has the rows of each code, ascending, and at least two codes. No row is shared by weight."""
    if isinstance(attribute, Numeric):
        yield from _cuts(options, attribute, held)
    elif options.algorithm == "cart":
        yield from _subsets(attribute, held)
    else:
        split = Multiway(attribute, missing="shared" if options.shares_missing else "branch")
        yield Division(split, {attribute.values[code]: part for code, part in held.items()})


def _cuts(options: Options, attribute: Numeric, held: dict[int, int]) -> Iterator[Division]:
    values, low, rows = attribute.values, 0, sum(held.values())
    missing = held.get(len(values), 0)
    codes = [code for code in held if code < len(values)]
    ways = ["shared" if options.shares_missing else "branch"]
    if options.algorithm == "cart":
        ways = [ABOVE, AT_MOST] if missing else [ABOVE]
    sets_gaps_apart = len(codes) == 1 or (missing and options.algorithm == "cart")
    for code, following in pairwise(codes + codes[-1:] if sets_gaps_apart else codes):
        low |= held[code]
        threshold = midpoint(values[code], values[following])
        if options.algorithm == "c45":  # It names a threshold by a value in the table.
            threshold = values[bisect_right(values, threshold) - 1]
        for way in ways:
            sides = {AT_MOST: low, ABOVE: rows ^ low ^ missing, MISSING: 0}
            sides[way if way in sides else MISSING] |= missing
            if len(parts := {branch: part for branch, part in sides.items() if part}) > 1:
                yield Division(Threshold(attribute, threshold, way), parts)


def _subsets(attribute: Categorical, held: dict[int, int]) -> Iterator[Division]:
    for choice in range(1, 2 ** (len(held) - 1)):
        sides = [[code for at, code in enumerate(held) if (choice << 1 >> at) & 1 == side] for side in (0, 1)]
        left, right = ([attribute.values[code] for code in side] for side in sides)
        split = Subset.of(attribute, left, right, MISSING in left)
        parts = (sum(held[code] for code in side) for side in sides)
        yield Division(split, dict(zip(split.branches, parts, strict=True)))
