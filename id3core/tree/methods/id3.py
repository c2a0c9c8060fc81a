"""ID3 (Quinlan, 1986): a branch for each value, and the highest gain wins."""

from collections.abc import Iterable
from typing import NamedTuple, cast

from id3core.table.table import Attribute, Categorical
from id3core.tree.measures import SLIGHT, gain_ratio, pooled, split_information
from id3core.tree.methods.base import Method, Scores
from id3core.tree.rows import Rows, WholeRows
from id3core.tree.splits import Multiway, Split


class Id3(Method):
    """Information gain, with a branch for rows that lack the value, so that no row is ever shared out."""

    def scores(self, rows: Rows, attributes: Iterable[Attribute]) -> Scores:
        return cast("WholeRows", rows).gains(attributes)

    def split_on(self, rows: Rows, attribute: Attribute) -> Split:
        if isinstance(attribute, Categorical):
            return Multiway(attribute)
        return cast("WholeRows", rows).split_on(attribute)


class _Trial(NamedTuple):
    gain: float
    sizes: list[float]
    code: int


class Id3Variant(Method):
    """ID3 with the textbooks' changes: gain ratio or Gini as the score, or missing values shared out."""

    def scores(self, rows: Rows, attributes: Iterable[Attribute]) -> Scores:
        trials = {attribute: trial for attribute in attributes if (trial := self._trial(rows, attribute))}
        if self.options.ranks_by == "gain_ratio":
            return {each: gain_ratio(t.gain, split_information(t.sizes)) for each, t in trials.items()}
        return {attribute: trial.gain for attribute, trial in trials.items()}

    def split_on(self, rows: Rows, attribute: Attribute) -> Split:
        if isinstance(attribute, Categorical):
            return Multiway(attribute, missing="shared" if self.options.shares_missing else "branch")
        trial = self._trial(rows, attribute)
        assert trial
        return self.cut_at(rows, attribute, rows.ladder(attribute).midpoint(trial.code))

    def gain(self, rows: Rows, attribute: Attribute, score: float) -> float:
        trial = self._trial(rows, attribute)
        return trial.gain if trial else 0.0

    def _trial(self, rows: Rows, attribute: Attribute) -> _Trial | None:
        """The fall in impurity and the subsets' sizes, if the attribute divides the rows."""
        code, cost = 0, self.impurity.cost
        if isinstance(attribute, Categorical):
            by_value, lacking = rows.tally(attribute)
            subsets = list(by_value.values())
        else:
            ladder = rows.ladder(attribute)
            cuts = None
            # With less than a whole row on a side, cuts would peel off the slivers of shared rows one by one.
            if self.options.shares_missing and not (cuts := ladder.inner_codes(1 - SLIGHT)[:-1]):
                return None
            code, lacking = ladder.best_cut(self.impurity, cuts)[1], ladder.lacking
            subsets = [side for side in ladder.sides(code) if any(side)]
        sizes = [*map(sum, subsets), sum(lacking)]
        if any(lacking) and not self.options.shares_missing:
            subsets.append(lacking)
        if len(subsets) < 2:
            return None
        return _Trial((cost(pooled(subsets)) - sum(map(cost, subsets))) / rows.size, sizes, code)
