"""The hand calculation H(D) → subsets → H(D|A) → Gain → score, as lines that a page only lays out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from fractions import Fraction

from id3core.analysis.candidates import Candidate
from id3core.analysis.scores import impurity, mean_impurity, terms
from id3core.analysis.wording import condition, number, question
from id3core.locales import Text, joined, rounded, say, sentences
from id3core.table.labels import Labels
from id3core.table.table import MISSING
from id3core.teaching.bars import Bar, bars_of
from id3core.teaching.formulas import (
    FALL,
    GAIN,
    GINI,
    SPLIT_INFO,
    entropy_formula,
    equals,
    fraction,
    impurity_formula,
    net_gain,
    ratio_formula,
    shown,
)
from id3core.tree.measures import TOLERANCE, Counts, pooled
from id3core.tree.model import Tree

MOST_CLASSES_NAMED = 4
_OWN_UNDER_GINI = {
    "conditional",
    "gain",
    "net",
    "step_whole",
    "step_conditional",
    "step_gain",
    "step_indivisible",
}


class Step(IntEnum):
    """The links of the chain, in order."""

    WHOLE = 0
    SUBSETS = 1
    CONDITIONAL = 2
    GAIN = 3
    SCORE = 4
    """The known share, the correction and the gain ratio, where the algorithm has them."""


@dataclass(frozen=True)
class Term:
    """A piece of a formula, and the index of the bar that it is about."""

    tex: str
    bar: int | None = None


@dataclass(frozen=True)
class Line:
    """A caption and its formula; without terms, a remark. Names go in the caption, never in the TeX."""

    step: Step
    caption: Text
    terms: Sequence[Term] = ()
    bar: int | None = None


class Calculation:
    """The working for one candidate at a node with these counts; without a candidate, the impurity alone."""

    def __init__(self, tree: Tree, counts: Counts, candidate: Candidate | None, labels: Labels) -> None:
        self.options, self.target, self.candidate, self.labels = (
            tree.options,
            tree.table.target,
            candidate,
            labels,
        )
        subsets = list(candidate.subsets.values()) if candidate else [counts]
        self.counts = pooled(subsets)
        """Without the rows that are to be shared out."""
        self.rows, self.all_rows = sum(self.counts), sum(counts)
        self.before, self.after = impurity(self.options, self.counts), mean_impurity(self.options, subsets)
        self.fall = self.before - self.after if self.before - self.after > TOLERANCE else 0.0
        self.bars = bars_of(candidate, self.options, labels) if candidate else []
        self._gini = self.options.ranks_by == "gini"
        self._partial = bool(candidate and candidate.known_share < 1)
        self._adjusted = self._partial or bool(candidate and candidate.correction)
        self._one_class = not impurity(self.options, tree.root.counts)
        self._set = r"\tilde D" if self._partial else "D"
        self._symbol, self._fall = (GINI, FALL) if self._gini else ("H", GAIN)

    @property
    def fall_name(self) -> Text:
        """The picture's word for `fall`, which is a mere gap if a share or a correction is yet to come."""
        return say(f"entropy.name_{'gap' if self._adjusted else 'fall' if self._gini else 'gain'}")

    def lines(self) -> Iterator[Line]:
        """Every line, in the order in which one would write them."""
        key = "entropy.known" if self._partial else "entropy.whole"
        caption = say(key, rows=self.rows, classes=self._classes(self.counts))
        yield Line(Step.WHOLE, caption, [Term(impurity_formula(self.options, self.counts, self._set))])
        if candidate := self.candidate:
            yield from (self._subset(candidate, index, bar) for index, bar in enumerate(self.bars))
            yield self._conditional()
            yield from self._gain(candidate)
            yield from self._score(candidate)

    def sentences(self) -> list[Text]:
        """What to say at each step."""
        candidate = self.candidate
        if candidate is None:
            pure = "step_one_class" if self._one_class else "step_pure"
            return [self._say("step_indivisible" if self.before else pure)]
        drop = "gap" if self._adjusted else "gain"
        keys = ["whole", "subsets", "conditional", drop if self.fall else "no_gain"]
        if self._partial:
            keys[0] = "known"
        fields = {
            "attribute": question(candidate.split, self.labels),
            "count": len(candidate.subsets),
            "share": self.fall and self.fall / self.before,
            "known": candidate.known_share,
            "scaled": self.fall * candidate.known_share,
            "correction": candidate.correction,
            "net_name": self._say("net"),
            "net": net_gain(self.options, candidate),
            "split_info": candidate.split_info,
            "ratio": candidate.gain_ratio,
        }
        further = {
            "scaled": self._partial and not candidate.correction,
            "corrected": candidate.correction and not self._partial,
            "scaled_corrected": self._partial and candidate.correction,
            "ratio": self.options.ranks_by == "gain_ratio",
        }
        steps = [self._say(f"step_{key}", **fields) for key in keys]
        last = [self._say(f"step_{key}", **fields) for key, applies in further.items() if applies]
        return [*steps, sentences(last)] if last else steps

    def _subset(self, candidate: Candidate, index: int, bar: Bar) -> Line:
        symbol, rows = f"{self._set}_{{{index + 1}}}", sum(bar.counts)
        if len(bar.branches) > 1:
            caption = say("entropy.pooled", name=bar.name, rows=rows, **terms(self.options))
            mean = rf"\overline{{{GINI}}}" if self._gini else r"\bar H"
            tex = f"{mean}({symbol}) = {rounded(bar.impurity)}"
        else:
            where = condition(candidate.split, bar.branches[0], self.labels)
            caption = say("entropy.subset", condition=where, rows=rows, classes=self._classes(bar.counts))
            tex = impurity_formula(self.options, bar.counts, of=symbol)
        return Line(Step.SUBSETS, caption, [Term(tex)], index)

    def _conditional(self) -> Line:
        pieces = [Term(rf"{self._symbol}({self._set}\mid A) =")]
        for index, bar in enumerate(self.bars):
            area = rf"{fraction(sum(bar.counts), self.rows)}{{\times}}{rounded(bar.impurity)}"
            pieces.append(Term("{}+" + area if index else area, index))
        areas = sum((shown(bar.impurity) * Fraction(sum(bar.counts)) for bar in self.bars), Fraction())
        pieces.append(Term(equals(areas / Fraction(self.rows), self.after)))
        return Line(Step.CONDITIONAL, self._say("conditional"), pieces)

    def _gain(self, candidate: Candidate) -> Iterator[Line]:
        result = equals(shown(self.before) - shown(self.after), self.fall)
        tex = f"{self._fall}({self._set}, A) = {rounded(self.before)} - {rounded(self.after)} {result}"
        yield Line(Step.GAIN, self._say("gain"), [Term(tex)])
        if not result.startswith("="):
            yield Line(Step.GAIN, say("entropy.rounding"))
        if (threshold := candidate.split.threshold) is not None:
            yield Line(
                Step.GAIN, self._say(f"threshold_{self.options.algorithm}", threshold=number(threshold))
            )
        if MISSING in candidate.subsets and self.options.algorithm == "id3":
            yield Line(Step.GAIN, say("entropy.missing"))

    def _score(self, candidate: Candidate) -> Iterator[Line]:
        gain = self.fall * candidate.known_share
        if self._partial:
            share = fraction(self.rows, self.all_rows)
            result = equals(shown(self.fall) * Fraction(candidate.known_share), gain)
            tex = rf"{self._fall}(D, A) = {share}{{\times}}{rounded(self.fall)} {result}"
            yield Line(Step.SCORE, say("entropy.scaled"), [Term(tex)])
        if correction := candidate.correction:
            result = equals(shown(gain) - shown(correction), candidate.gain)
            tex = f"{GAIN} = {rounded(gain)} - {rounded(correction)} {result}"
            yield Line(Step.SCORE, say("entropy.corrected"), [Term(tex)])
        if self.options.ranks_by == "gain_ratio":
            sizes = [sum(counts) for counts in candidate.subsets.values()]
            if self._partial:
                sizes.append(self.all_rows - self.rows)
            caption = say("entropy.split_info_missing" if self._partial else "entropy.split_info")
            yield Line(Step.SCORE, caption, [Term(entropy_formula(sizes, "A", SPLIT_INFO))])
            yield Line(Step.SCORE, say("entropy.ratio"), [Term(ratio_formula(candidate))])
        if candidate.excluded:
            yield Line(Step.SCORE, say(f"entropy.excluded_{candidate.excluded}"))

    def _say(self, key: str, **fields: object) -> Text:
        prefix = "gini_" if self._gini and key in _OWN_UNDER_GINI else ""
        figures = {"rows": self.rows, "before": self.before, "after": self.after, "fall": self.fall}
        return say(f"entropy.{prefix}{key}", **figures, **terms(self.options), **fields)

    def _classes(self, counts: Counts) -> Text:
        named = [
            say("export.count", label=self.labels.value(self.target.name, name), count=count)
            for name, count in zip(self.target.values, counts, strict=True)
            if count
        ]
        if len(named) > MOST_CLASSES_NAMED:
            return say("entropy.class_count", count=len(named))
        return joined(named)
