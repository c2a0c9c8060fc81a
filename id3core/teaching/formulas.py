"""Formulas in TeX with an experiment's numbers put in. They hold numbers only, never the reader's text."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from id3core.analysis.candidates import Candidate
from id3core.analysis.scores import impurity
from id3core.locales import amount, rounded
from id3core.tree.measures import Counts, entropy, gini, pooled
from id3core.tree.options import Options

MOST_TERMS = 6
GINI, GAIN, FALL = r"\mathrm{Gini}", r"\mathrm{Gain}", r"\Delta\mathrm{Gini}"
SPLIT_INFO, GAIN_RATIO = r"\mathrm{SplitInfo}", r"\mathrm{GainRatio}"


def impurity_formula(options: Options, counts: Counts, of: str = "D") -> str:
    """H(D) or Gini(D), whichever the options measure by."""
    if options.ranks_by != "gini":
        return entropy_formula(counts, of)
    squares = [rf"-({fraction(count, sum(counts))})^2" for count in counts if count]
    terms = " ".join(abridged(squares, r"-\cdots"))
    return f"{GINI}({of}) = 1 {terms} = {rounded(gini(counts))}"


def entropy_formula(counts: Counts, of: str = "D", name: str = "H") -> str:
    r"""H(D), term by term.

    >>> print(entropy_formula([1, 3]))
    H(D) = -\tfrac{1}{4}\log_2\tfrac{1}{4} -\tfrac{3}{4}\log_2\tfrac{3}{4} = 0.811
    """
    shares = [fraction(count, sum(counts)) for count in counts if count]
    terms = abridged([rf"-{share}\log_2{share}" for share in shares], r"-\cdots")
    return f"{name}({of}) = {' '.join(terms)} = {rounded(entropy(counts))}"


def score_formulas(options: Options, counts: Counts, candidate: Candidate) -> Iterator[str]:
    """The way from a node's impurity to a candidate's score."""
    yield gain_formula(options, counts, candidate)
    if options.ranks_by == "gain_ratio":
        yield ratio_formula(candidate)


def gain_formula(options: Options, counts: Counts, candidate: Candidate) -> str:
    """The impurity less each subset's weighted impurity. Among many subsets the pure ones, worth 0, go."""
    subsets = list(candidate.subsets.values())
    known = pooled(subsets)
    if len(subsets) > MOST_TERMS:
        subsets = [subset for subset in subsets if impurity(options, subset)] or subsets
    terms = [
        rf"-{fraction(sum(subset), sum(known))}{{\times}}{rounded(impurity(options, subset))}"
        for subset in subsets
    ]
    fall = " ".join([rounded(impurity(options, known)), *abridged(terms, r"-\cdots")])
    if candidate.known_share < 1:
        fall = rf"{fraction(sum(known), sum(counts))}{{\times}}({fall})"
    if candidate.correction:
        fall += f" - {rounded(candidate.correction)}"
    name = FALL if options.ranks_by == "gini" else GAIN
    return f"{name} = {fall} = {rounded(net_gain(options, candidate))}"


def ratio_formula(candidate: Candidate) -> str:
    """The gain over the split information."""
    gain, info = candidate.gain, candidate.split_info
    result = equals(shown(gain) / (shown(info) or Fraction(1, 10**6)), candidate.gain_ratio)
    figures = rf"\tfrac{{{rounded(gain)}}}{{{rounded(info)}}}"
    return rf"{GAIN_RATIO} = {GAIN}/{SPLIT_INFO} = {figures} {result}"


def net_gain(options: Options, candidate: Candidate) -> float:
    """The gain or the fall in Gini, after the known share and the correction."""
    return candidate.score if options.ranks_by == "gini" else candidate.gain


def fraction(part: float, whole: float) -> str:
    """A share, unreduced, so that the counts can be seen in it."""
    above, below = (amount(each).replace(",", "") for each in (part, whole))
    return rf"\tfrac{{{above}}}{{{below}}}"


def shown(figure: float) -> Fraction:
    """A figure exactly as the reader sees it."""
    return Fraction(rounded(figure))


def equals(from_shown: Fraction, figure: float) -> str:
    r"""A result, after ≈ if working from the figures as they are shown gives another last digit.

    >>> print(equals(shown(0.9403) - shown(0.6935001), 0.2468))
    \approx 0.247
    """
    sign = "=" if abs(from_shown - shown(figure)) <= Fraction(1, 2000) else r"\approx"
    return f"{sign} {rounded(figure)}"


def abridged(terms: Sequence[str], gap: str) -> Sequence[str]:
    """The terms, or if they are many the first few, the gap and the last."""
    return terms if len(terms) <= MOST_TERMS else [*terms[: MOST_TERMS - 2], gap, terms[-1]]
