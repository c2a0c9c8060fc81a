"""The hand calculation H(D) → subsets → H(D|A) → Gain, as lines that a page or a report only lays out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from fractions import Fraction

from id3core.analysis.candidates import Candidate
from id3core.analysis.wording import condition, number, question
from id3core.locales import Text, joined, rounded, say
from id3core.table.labels import Labels
from id3core.table.table import MISSING, Categorical
from id3core.teaching.bars import Bar, bars_of
from id3core.teaching.formulas import entropy_formula, equals, fraction, shown
from id3core.tree.measures import Counts, entropy

MOST_CLASSES_NAMED = 4


class Step(IntEnum):
    """The links of the chain, in order."""

    WHOLE = 0
    SUBSETS = 1
    CONDITIONAL = 2
    GAIN = 3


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
    """The working for one candidate at a node with these counts; without a candidate, H(D) alone."""

    def __init__(
        self, counts: Counts, candidate: Candidate | None, target: Categorical, labels: Labels
    ) -> None:
        self.counts, self.candidate, self.target, self.labels = counts, candidate, target, labels
        self.rows, self.entropy = sum(counts), entropy(counts)
        self.bars = bars_of(candidate, labels) if candidate else []

    def lines(self) -> Iterator[Line]:
        """Every line, in the order in which one would write them."""
        caption = say("entropy.whole", rows=self.rows, classes=self._classes(self.counts))
        yield Line(Step.WHOLE, caption, [Term(entropy_formula(self.counts))])
        if candidate := self.candidate:
            yield from (self._subset(candidate, index, bar) for index, bar in enumerate(self.bars))
            yield self._conditional(candidate)
            yield from self._gain(candidate)

    def sentences(self) -> list[Text]:
        """What to say at each step."""
        candidate = self.candidate
        if candidate is None:
            return [say(f"entropy.step_{'indivisible' if self.entropy else 'pure'}", entropy=self.entropy)]
        fields = {
            "rows": self.rows,
            "entropy": self.entropy,
            "attribute": question(candidate.split, self.labels),
            "count": len(candidate.subsets),
            "after": candidate.conditional_entropy,
            "gain": candidate.gain,
            "share": candidate.gain / self.entropy,
        }
        keys = ("whole", "subsets", "conditional", "gain" if candidate.gain else "no_gain")
        return [say(f"entropy.step_{key}", **fields) for key in keys]

    def _subset(self, candidate: Candidate, index: int, bar: Bar) -> Line:
        symbol, rows = f"D_{{{index + 1}}}", sum(bar.counts)
        if len(bar.branches) > 1:
            caption = say("entropy.pooled", name=bar.name, rows=rows)
            tex = rf"\bar H({symbol}) = {rounded(bar.entropy)}"
        else:
            where = condition(candidate.split, bar.branches[0], self.labels)
            caption = say("entropy.subset", condition=where, rows=rows, classes=self._classes(bar.counts))
            tex = entropy_formula(bar.counts, of=symbol)
        return Line(Step.SUBSETS, caption, [Term(tex)], index)

    def _conditional(self, candidate: Candidate) -> Line:
        terms = [Term(r"H(D\mid A) =")]
        for index, bar in enumerate(self.bars):
            area = rf"{fraction(sum(bar.counts), self.rows)}{{\times}}{rounded(bar.entropy)}"
            terms.append(Term("{}+" + area if index else area, index))
        areas = sum((shown(bar.entropy) * sum(bar.counts) for bar in self.bars), Fraction())
        terms.append(Term(equals(areas / self.rows, candidate.conditional_entropy)))
        return Line(Step.CONDITIONAL, say("entropy.conditional"), terms)

    def _gain(self, candidate: Candidate) -> Iterator[Line]:
        before, after = self.entropy, candidate.conditional_entropy
        result = equals(shown(before) - shown(after), candidate.gain)
        tex = rf"\mathrm{{Gain}}(D, A) = {rounded(before)} - {rounded(after)} {result}"
        yield Line(Step.GAIN, say("entropy.gain"), [Term(tex)])
        if not result.startswith("="):
            yield Line(Step.GAIN, say("entropy.rounding"))
        if candidate.split.threshold is not None:
            yield Line(Step.GAIN, say("entropy.threshold", threshold=number(candidate.split.threshold)))
        if MISSING in candidate.subsets:
            yield Line(Step.GAIN, say("entropy.missing"))

    def _classes(self, counts: Counts) -> Text:
        named = [
            say("export.count", label=self.labels.value(self.target.name, name), count=count)
            for name, count in zip(self.target.values, counts, strict=True)
            if count
        ]
        if len(named) > MOST_CLASSES_NAMED:
            return say("entropy.class_count", count=len(named))
        return joined(named)
