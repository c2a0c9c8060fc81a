"""Formulas in TeX with an experiment's numbers put in. They hold numbers only, never the reader's text."""

from collections.abc import Sequence
from fractions import Fraction

from id3core.analysis.candidates import Candidate
from id3core.locales import rounded
from id3core.tree.measures import Counts, entropy

MOST_TERMS = 6


def entropy_formula(counts: Counts, of: str = "D") -> str:
    r"""H(D), term by term.

    >>> print(entropy_formula([1, 3]))
    H(D) = -\tfrac{1}{4}\log_2\tfrac{1}{4} -\tfrac{3}{4}\log_2\tfrac{3}{4} = 0.811
    """
    shares = [fraction(count, sum(counts)) for count in counts if count]
    terms = abridged([rf"-{share}\log_2{share}" for share in shares], r"-\cdots")
    return f"H({of}) = {' '.join(terms)} = {rounded(entropy(counts))}"


def gain_formula(counts: Counts, candidate: Candidate) -> str:
    """Gain(D, A): H(D) less each subset's weighted entropy. Among many subsets the pure ones, worth 0, go."""
    subsets = list(candidate.subsets.values())
    if len(subsets) > MOST_TERMS:
        subsets = [subset for subset in subsets if entropy(subset)] or subsets
    terms = [
        rf"-{fraction(sum(subset), sum(counts))}{{\times}}{rounded(entropy(subset))}" for subset in subsets
    ]
    less = " ".join(abridged(terms, r"-\cdots"))
    return rf"\mathrm{{Gain}} = {rounded(entropy(counts))} {less} = {rounded(candidate.gain)}"


def fraction(part: int, whole: int) -> str:
    """A share, unreduced, so that the counts can be seen in it."""
    return rf"\tfrac{{{part}}}{{{whole}}}"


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
