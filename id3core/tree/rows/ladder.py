"""A number's values in some rows, in order, ready to be cut anywhere."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import accumulate, chain, compress
from math import ceil, inf
from operator import add, itemgetter, ne, sub

from id3core.table.table import Numeric
from id3core.tree.measures import TOLERANCE, Counts
from id3core.tree.rows.cuts import bisect_cuts
from id3core.tree.rows.impurity import Impurity
from id3core.tree.splits import midpoint


class Ladder:
    """A cut is named by the highest code at or below it. Counts are of the classes that the rows have."""

    __slots__ = ("attribute", "lacking", "parts", "totals", "weights")

    def __init__(
        self, attribute: Numeric, parts: list[list[int]], weights: Sequence[Sequence[float]]
    ) -> None:
        """`parts` has each class's codes, ascending, and `weights` their running weight from 0."""
        self.attribute, self.parts, self.weights = attribute, parts, weights
        self.totals: Counts = [running[-1] for running in weights]
        self.lacking: Counts = ()
        if attribute.has_missing:
            for part in parts:
                del part[bisect_left(part, len(attribute.values)) :]
            known = [running[len(part)] for part, running in zip(parts, weights, strict=True)]
            self.totals, self.lacking = known, list(map(sub, self.totals, known))

    def ends(self) -> tuple[int, int]:
        """The lowest code and the highest, which are equal if there is nothing to cut."""
        low, high = len(self.attribute.values), 0
        for part in self.parts:
            if part:
                low, high = min(low, part[0]), max(high, part[-1])
        return min(low, high), high

    def sides(self, code: int) -> list[Counts]:
        """The counts at or below a cut, and above it."""
        below = [
            running[bisect_right(part, code)] for part, running in zip(self.parts, self.weights, strict=True)
        ]
        return [below, list(map(sub, self.totals, below))]

    def after(self, code: int) -> int:
        """The next code that a row has, or this one if it is the last."""
        return min(
            (part[bisect_right(part, code)] for part in self.parts if part and part[-1] > code), default=code
        )

    def midpoint(self, code: int) -> float:
        """The threshold halfway to the next number."""
        return midpoint(self.attribute.values[code], self.attribute.values[self.after(code)])

    def inner_codes(self, least: float) -> list[int]:
        """The codes, ascending, between any two of which a cut leaves `least` rows on each side."""
        ordered = sorted(chain.from_iterable(self.parts))
        if isinstance(self.weights[0], range):
            start, stop = ceil(least) - 1, len(ordered) - ceil(least) + 1
            return list(dict.fromkeys(ordered[start : max(stop, 0)]))
        codes, most = list(dict.fromkeys(ordered)), sum(self.totals) - least

        def below(code: int) -> float:
            return sum(self.sides(code)[0])

        return codes[bisect_left(codes, least, key=below) : bisect_right(codes, most, key=below) + 1]

    def with_gaps(self, code: int) -> "Ladder":
        """These whole rows with a code in place of the missing cells."""
        parts = [
            sorted(part + [code] * int(gaps)) for part, gaps in zip(self.parts, self.lacking, strict=True)
        ]
        return Ladder(self.attribute, parts, self.weights)

    def best_cut(
        self, impurity: Impurity, cuts: Sequence[int] | None = None, tolerance: float = TOLERANCE
    ) -> tuple[float, int]:
        """The cost and the code of the best cut, or of the best of `cuts`; the lowest if several tie.

        With nothing to cut, the cost is infinite and the code is the highest.
        """
        slack = tolerance * sum(self.totals)
        if len(self.parts) == 2 and self.parts[0] and self.parts[1]:
            cost, code = self._two_classes(impurity, cuts, slack)
            if cuts is None or code in cuts:
                return cost, code
        return self._sweep(impurity, cuts, slack)

    def _two_classes(self, impurity: Impurity, cuts: Sequence[int] | None, slack: float) -> tuple[float, int]:
        first = len(self.parts[0]) > len(self.parts[1])
        rare, common = self.parts[first], self.parts[not first]
        cost_at = impurity.of_two(self.totals[first], self.totals[not first])
        if not isinstance(self.weights[0], range):
            rares, commons, weighed = self.weights[first], self.weights[not first], cost_at

            def cost_at(r: float, c: float, /) -> float:
                return weighed(rares[int(r)], commons[int(c)])

        box = (0, 0, len(rare), len(common))
        if cuts:
            low, high = cuts[0], cuts[-1]
            box = (
                bisect_right(rare, low),
                bisect_right(common, low),
                bisect_right(rare, high),
                bisect_right(common, high),
            )
        cost, r, c = bisect_cuts(rare, common, cost_at, box, slack)
        if cost == inf:
            return inf, rare[-1]
        return cost, max(rare[r - 1] if r else 0, common[c - 1] if c else 0)

    def _sweep(self, impurity: Impurity, cuts: Sequence[int] | None, slack: float) -> tuple[float, int]:
        """Move the rows below the cut one by one, keeping each side's weight and its sum of terms."""
        low, high = self.ends()
        if low == high:
            return inf, high
        moved: list[float] = []
        gained: list[float] = []
        lost: list[float] = []
        for part, running, total in zip(self.parts, self.weights, self.totals, strict=True):
            below = running[: len(part) + 1]
            moved += map(sub, below[1:], below)
            terms = impurity.terms(below)
            gained += map(sub, terms[1:], terms)
            terms = (
                terms[::-1] if isinstance(below, range) else impurity.terms([total - each for each in below])
            )
            lost += map(sub, terms, terms[1:])
        codes = list(chain.from_iterable(self.parts))
        in_order = itemgetter(*sorted(range(len(codes)), key=codes.__getitem__))
        ordered = in_order(codes)
        is_cut = list(map(ne, ordered, ordered[1:]))
        if cuts is not None:
            is_cut = list(map(min, is_cut, map(set(cuts).__contains__, ordered)))
        weights = in_order(moved)
        left = impurity.costs(
            compress(accumulate(weights), is_cut), compress(accumulate(in_order(gained)), is_cut)
        )
        from_top = is_cut[::-1]
        right = impurity.costs(
            compress(accumulate(reversed(weights)), from_top),
            compress(accumulate(reversed(in_order(lost))), from_top),
        )
        costs = list(map(add, left, reversed(right)))
        enough = min(costs) + slack
        return next(cut for cut in zip(costs, compress(ordered, is_cut), strict=True) if cut[0] <= enough)
