"""Entropy, information gain, gain ratio and Gini, as the textbooks define them. Logarithms are base 2."""

from collections.abc import Iterable, Sequence
from math import fsum, log2

Counts = Sequence[float]
"""How many rows each class has, in class order. Rows that were shared out count in part."""

TOLERANCE = 1e-12
"""Gains this close are tied, and a gain this close to zero is zero."""

SLIGHT = 1e-6
"""Weights this close are equal, and so are C4.5's scores."""


def entropy(counts: Counts) -> float:
    """H(D): the bits of uncertainty about the class of a row drawn from D.

    >>> round(entropy([9, 5]), 3)
    0.94
    """
    total = sum(counts)
    return fsum(count / total * log2(total / count) for count in counts if count)


def conditional_entropy(subsets: Sequence[Counts]) -> float:
    """H(D|A): the entropy of each subset that A makes, weighted by its share of the rows."""
    total = sum(map(sum, subsets))
    return fsum(sum(counts) / total * entropy(counts) for counts in subsets)


def information_gain(subsets: Sequence[Counts]) -> float:
    """Gain(D, A) = H(D) − H(D|A).

    >>> round(information_gain([[2, 3], [4, 0], [3, 2]]), 3)
    0.247
    """
    gain = entropy(pooled(subsets)) - conditional_entropy(subsets)
    return gain if gain > TOLERANCE else 0.0


def split_information(sizes: Counts) -> float:
    """IV(A), the intrinsic value: the entropy of the subsets' sizes, whatever their classes."""
    return entropy(sizes)


def gain_ratio(gain: float, split_info: float) -> float:
    """Gain(D, A) / IV(A), or 0 for a split that divides nothing."""
    return gain / split_info if split_info > TOLERANCE else 0.0


def gini(counts: Counts) -> float:
    """Gini(D): the chance that two rows drawn from D, with replacement, differ in class.

    >>> round(gini([9, 5]), 3)
    0.459
    """
    total = sum(counts)
    return fsum(count / total * (1 - count / total) for count in counts if count)


def gini_index(subsets: Sequence[Counts]) -> float:
    """Gini(D, A): the Gini value of each subset that A makes, weighted by its share of the rows."""
    total = sum(map(sum, subsets))
    return fsum(sum(counts) / total * gini(counts) for counts in subsets)


def gini_fall(subsets: Sequence[Counts]) -> float:
    """Gini(D) − Gini(D, A)."""
    fall = gini(pooled(subsets)) - gini_index(subsets)
    return fall if fall > TOLERANCE else 0.0


def pooled(subsets: Iterable[Counts]) -> Counts:
    """The counts of some subsets taken together."""
    return list(map(sum, zip(*subsets, strict=True)))
