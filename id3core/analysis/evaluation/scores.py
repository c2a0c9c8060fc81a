"""A confusion matrix, and the figures that are read off it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean


@dataclass(frozen=True)
class Figures:
    """A figure is `None` where it would be 0 / 0."""

    precision: float | None
    recall: float | None
    f1: float | None


@dataclass(frozen=True)
class Scores:
    """How some answers compare with the truth."""

    matrix: list[list[int]]
    """A row for each true class, and a column for each answer."""
    rows: int
    correct: int
    accuracy: float
    by_class: list[Figures]
    macro: Figures
    """Plain means over the classes that occur or are answered. One undefined figure leaves its mean so."""


def score(classes: Sequence[str], truths: Iterable[str], answers: Iterable[str]) -> Scores:
    """The scores of at least one answer.

    >>> score("ab", "aab", "aaa").by_class
    [Figures(precision=0.6666666666666666, recall=1.0, f1=0.8), Figures(precision=None, recall=0.0, f1=0.0)]
    """
    place = {name: index for index, name in enumerate(classes)}
    matrix = [[0] * len(classes) for _ in classes]
    for truth, answer in zip(truths, answers, strict=True):
        matrix[place[truth]][place[answer]] += 1
    right = [matrix[index][index] for index in place.values()]
    actual, answered = list(map(sum, matrix)), list(map(sum, zip(*matrix, strict=True)))
    by_class = [
        Figures(_share(hits, said), _share(hits, rows), _share(2 * hits, rows + said))
        for hits, rows, said in zip(right, actual, answered, strict=True)
    ]
    met = [(each.precision, each.recall, each.f1) for each in by_class if each.f1 is not None]
    macro = Figures(*(None if None in column else fmean(column) for column in zip(*met, strict=True)))
    return Scores(matrix, sum(actual), sum(right), sum(right) / sum(actual), by_class, macro)


def _share(part: int, whole: int) -> float | None:
    return part / whole if whole else None
