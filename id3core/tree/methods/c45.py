"""C4.5, release 8 (Quinlan, 1993 and 1996), with the details and tolerances of Weka's J48."""

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise
from math import inf, log2
from typing import Literal

from id3core.table.table import Attribute, Categorical, Numeric, Table
from id3core.tree.measures import SLIGHT, Counts, gain_ratio, pooled
from id3core.tree.methods.base import Exclusion, Method, Scores
from id3core.tree.options import Options
from id3core.tree.rows import Rows
from id3core.tree.rows.ladder import Ladder
from id3core.tree.splits import Multiway, Split

LEAST_ROWS = 2
"""Two branches of a split must have this many rows each."""
MOST_ASKED = 25
"""Each side of a threshold needs a tenth of an average class's rows, but never more than this."""
AVERAGE_SLACK = 1e-3
"""A gain this far below the average still counts as average."""
MANY_VALUES = 0.3
"""An attribute with this many values for each row of the table is left out of the average."""
CLOSE = 1e-5
"""No threshold goes between numbers this close, or within a thousandth of a column's range if less."""


@dataclass(slots=True)
class Trial:
    """C4.5's figures for one attribute. The gain is net of the missing share and of the correction."""

    gain: float = 0.0
    ratio: float = 0.0
    excluded: Exclusion | None = None
    correction: float = 0.0
    code: int | None = None
    """Of the highest number at or below the threshold."""


class C45(Method):
    """The highest gain ratio wins, among the splits of at least average gain."""

    fewest_rows = 2 * LEAST_ROWS

    def __init__(self, table: Table, options: Options) -> None:
        super().__init__(table, options)
        many = MANY_VALUES * len(table) - SLIGHT
        usual = {a for a in table.attributes if isinstance(a, Numeric) or a.missing_code < many}
        self._averaged = usual or set(table.attributes)

    def scores(self, rows: Rows, attributes: Iterable[Attribute]) -> Scores:
        trials, _ = self.trials(rows, attributes)
        return {attribute: -inf if trial.excluded else trial.ratio for attribute, trial in trials.items()}

    def trials(
        self, rows: Rows, attributes: Iterable[Attribute]
    ) -> tuple[dict[Attribute, Trial], float | None]:
        """The figures of each attribute that divides the rows, and the average gain if there is one."""
        trials = {attribute: trial for attribute in attributes if (trial := self._trial(rows, attribute))}
        gains = [
            trial.gain for each, trial in trials.items() if not trial.excluded and each in self._averaged
        ]
        average = sum(gains) / len(gains) if gains else None
        for trial in trials.values():
            if not trial.excluded:
                if average is None or trial.gain < average - AVERAGE_SLACK:
                    trial.excluded = "below_average"
                elif trial.ratio <= SLIGHT:
                    trial.excluded = "no_gain"
        return trials, average

    def best(self, scores: Scores) -> list[Attribute]:
        leaders: list[Attribute] = []
        to_beat = 0.0
        for attribute, ratio in scores.items():
            if ratio > to_beat + SLIGHT:
                leaders, to_beat = [attribute], ratio
            elif leaders and ratio >= to_beat - SLIGHT:
                leaders.append(attribute)
        return leaders

    def refusal(self, rows: Rows, scores: Scores) -> Literal["few_rows", "no_gain"]:
        trials = (self._trial(rows, attribute) for attribute in scores)
        return "no_gain" if any(trial and trial.excluded != "few_rows" for trial in trials) else "few_rows"

    def gain(self, rows: Rows, attribute: Attribute, score: float) -> float:
        trial = self._trial(rows, attribute)
        return trial.gain if trial else 0.0

    def split_on(self, rows: Rows, attribute: Attribute) -> Split:
        if isinstance(attribute, Categorical):
            return Multiway(attribute, missing="shared")
        ladder, values = rows.ladder(attribute), attribute.values
        code = self._cut(rows, ladder).code
        if code is None:  # No threshold is allowed, but the reader may force the best of them.
            code = ladder.best_cut(self.impurity)[1]
        reach = ladder.midpoint(code) + _closeness(attribute) / 10
        return self.cut_at(rows, attribute, values[bisect_right(values, reach, hi=ladder.after(code)) - 1])

    def _trial(self, rows: Rows, attribute: Attribute) -> Trial | None:
        if isinstance(attribute, Numeric):
            ladder = rows.ladder(attribute)
            low, high = ladder.ends()
            return self._cut(rows, ladder) if low < high else None
        by_value, lacking = rows.tally(attribute)
        if len(by_value) < 2:
            return None
        subsets = list(by_value.values())
        if sorted(map(sum, subsets))[-2] < LEAST_ROWS - SLIGHT:
            return Trial(excluded="few_rows")
        return self._figures(rows, subsets, lacking, 0.0)

    def _cut(self, rows: Rows, ladder: Ladder) -> Trial:
        """The threshold of highest gain, which pays log2(thresholds tried) bits for being chosen."""
        known, attribute = sum(ladder.totals), ladder.attribute
        least = min(max(0.1 * known / len(self.table.target.values), LEAST_ROWS), MOST_ASKED)
        codes = ladder.inner_codes(least - SLIGHT)
        cuts, values, close = codes[:-1], attribute.values, _closeness(attribute)
        if attribute.finest_step <= 2 * close:
            cuts = [code for code, following in pairwise(codes) if values[code] + close < values[following]]
        if not cuts:
            return Trial(excluded="few_rows")
        code = ladder.best_cut(self.impurity, cuts, SLIGHT * rows.size / known)[1]
        trial = self._figures(rows, ladder.sides(code), ladder.lacking, log2(len(cuts)) / rows.size)
        trial.code = code
        if trial.gain <= SLIGHT:
            trial.excluded = "no_gain"
        return trial

    def _figures(self, rows: Rows, subsets: list[Counts], lacking: Counts, correction: float) -> Trial:
        cost = self.impurity.cost
        gain = (
            cost(pooled(subsets) if any(lacking) else rows.counts) - sum(map(cost, subsets))
        ) / rows.size - correction
        split_info = cost([*map(sum, subsets), sum(lacking)]) / rows.size
        return Trial(gain, gain_ratio(gain, split_info), None, correction)


def _closeness(attribute: Numeric) -> float:
    values = attribute.values
    return min(CLOSE, (values[-1] - values[0]) / 1000) if values else CLOSE
