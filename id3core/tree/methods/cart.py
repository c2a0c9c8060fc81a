"""CART (Breiman, Friedman, Olshen and Stone, 1984): every split has two branches."""

from bisect import bisect_right
from collections.abc import Iterable
from math import inf

from id3core.table.table import MISSING, Attribute, Categorical, Numeric
from id3core.tree.measures import TOLERANCE, pooled
from id3core.tree.methods.base import Method, Scores
from id3core.tree.methods.subsets import best_subset
from id3core.tree.rows import Rows
from id3core.tree.rows.ladder import Ladder
from id3core.tree.splits import ABOVE, AT_MOST, Branch, Split, Subset, Threshold


class Cart(Method):
    """The greatest fall in impurity wins. Rows that lack the value go to the side that suits them better.

    If no row of the node lacks it, a later sample that does will take the larger side.
    """

    def scores(self, rows: Rows, attributes: Iterable[Attribute]) -> Scores:
        whole, scores = self.impurity.cost(rows.counts), {}
        for attribute in attributes:
            if isinstance(attribute, Categorical):
                cost = best_subset(rows.tally_all(attribute), self.impurity)[0]
            else:
                cost = self._cut(rows.ladder(attribute))[0]
            if cost < inf:
                scores[attribute] = (whole - cost) / rows.size
        return scores

    def split_on(self, rows: Rows, attribute: Attribute) -> Split:
        if isinstance(attribute, Numeric):
            ladder = rows.ladder(attribute)
            return self.cut_at(rows, attribute, ladder.midpoint(self._cut(ladder)[1]))
        tally = rows.tally_all(attribute)
        chosen = set(best_subset(tally, self.impurity)[1])
        first = [code for code in tally if (code in chosen) == (min(tally) in chosen)]
        sides = sorted(first), sorted(tally.keys() - first)
        left, right = (tuple(attribute.values[code] for code in side) for side in sides)
        is_larger = 2 * sum(sum(tally[code]) for code in first) > rows.size
        return Subset.of(attribute, left, right, MISSING in left or (is_larger and MISSING not in right))

    def cut_at(self, rows: Rows, attribute: Numeric, threshold: float) -> Threshold:
        ladder = rows.ladder(attribute)
        return Threshold(
            attribute, threshold, self._side(ladder, bisect_right(attribute.values, threshold) - 1)
        )

    def _cut(self, ladder: Ladder) -> tuple[float, int]:
        """The cost and the code of the best threshold. At the highest code it sets the gaps apart."""
        if not any(ladder.lacking):
            return ladder.best_cut(self.impurity)
        if not any(ladder.totals):
            return inf, 0
        cost, ends = self.impurity.cost, ladder.ends()
        cuts = [ladder.with_gaps(end).best_cut(self.impurity) for end in ends]
        cuts.append((cost(ladder.totals) + cost(ladder.lacking), ends[1]))
        enough = min(cuts)[0] + TOLERANCE * sum(ladder.totals)
        return min((cut for cut in cuts if cut[0] <= enough), key=lambda cut: cut[1])

    def _side(self, ladder: Ladder, code: int) -> Branch:
        (below, above), lacking, cost = ladder.sides(code), ladder.lacking, self.impurity.cost
        if any(lacking):
            if not (any(below) and any(above)):
                return ABOVE if any(below) else AT_MOST
            saved = (
                cost(below) + cost(pooled([above, lacking])) - cost(pooled([below, lacking])) - cost(above)
            )
            if abs(saved) > TOLERANCE * sum(ladder.totals):
                return AT_MOST if saved > 0 else ABOVE
        return AT_MOST if sum(below) > sum(above) else ABOVE
