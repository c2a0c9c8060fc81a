"""The right way to score a split, and the usual wrong ways."""

from collections.abc import Callable, Mapping, Sequence
from math import log, log10
from typing import TypeVar

from id3core.tree.measures import Counts, entropy, information_gain, pooled

T = TypeVar("T")
Score = Callable[[Sequence[Counts]], float]
Names = tuple[str, ...]
"""Mistakes that are made together, by their keys in the locale."""

TIED = 1e-9

BASES: dict[Names, float] = {(): 1.0, ("natural_log",): log(2), ("common_log",): log10(2)}
"""What each logarithm multiplies an entropy by."""

SIGNS: dict[Names, int] = {(): 1, ("lost_minus",): -1}


def plain_mean(subsets: Sequence[Counts]) -> float:
    """The gain if every subset counts alike."""
    return entropy(pooled(subsets)) - sum(map(entropy, subsets)) / len(subsets)


def plain_sum(subsets: Sequence[Counts]) -> float:
    """The gain if the weights are left out altogether."""
    return entropy(pooled(subsets)) - sum(map(entropy, subsets))


def lowest(subsets: Sequence[Counts]) -> float:
    """A score by which the lowest gain wins."""
    return -information_gain(subsets)


GAINS: list[tuple[Names, Score]] = [
    ((), information_gain),
    (("unweighted",), plain_mean),
    (("unweighted",), plain_sum),
]

WRONG_RANKINGS: list[tuple[Names, Score]] = [(("minimum",), lowest), *GAINS[1:]]


def leaders(splits: Mapping[T, Sequence[Counts]], score: Score = information_gain) -> list[T]:
    """The splits that tie for the highest score."""
    scores = {key: score(subsets) for key, subsets in splits.items()}
    return [key for key, value in scores.items() if value >= max(scores.values()) - TIED]
