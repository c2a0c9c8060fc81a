"""Entropy and information gain, as the textbooks define them. Logarithms are base 2."""

from collections.abc import Sequence
from math import fsum, log2

Counts = Sequence[int]
"""How many rows each class has, in class order."""

TOLERANCE = 1e-12
"""Gains this close are tied, and a gain this close to zero is zero."""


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
    whole = [sum(counts) for counts in zip(*subsets, strict=True)]
    gain = entropy(whole) - conditional_entropy(subsets)
    return gain if gain > TOLERANCE else 0.0
