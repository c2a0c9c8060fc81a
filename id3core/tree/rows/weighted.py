"""Rows that count in part, because they lacked a value and were shared out among the branches."""

from collections.abc import Sequence
from itertools import accumulate, chain
from math import fsum

from id3core.table.table import Categorical, Numeric
from id3core.tree.measures import Counts
from id3core.tree.rows.base import Rows
from id3core.tree.rows.ladder import Ladder
from id3core.tree.splits import Branch, Split


class WeightedRows(Rows):
    """For each class, the weight of each of its rows."""

    __slots__ = ("_by_class",)

    def __init__(self, by_class: Sequence[dict[int, float]]) -> None:
        self._by_class = by_class
        self.counts = [fsum(weights.values()) for weights in by_class]
        self.size = fsum(self.counts)

    @classmethod
    def of(cls, by_class: Sequence[Sequence[int]]) -> "WeightedRows":
        """Whole rows, about to be shared out."""
        return cls([dict.fromkeys(rows, 1.0) for rows in by_class])

    def numbers(self) -> list[int]:
        return sorted(chain.from_iterable(self._by_class))

    def weights(self) -> list[float]:
        return [weight for _, weight in sorted(chain.from_iterable(map(dict.items, self._by_class)))]

    def tally_all(self, attribute: Categorical) -> dict[int, Counts]:
        codes, classes = attribute.codes, list(filter(None, self._by_class))
        tally: dict[int, list[float]] = {}
        for label, weights in enumerate(classes):
            for row, weight in weights.items():
                try:
                    tally[codes[row]][label] += weight
                except KeyError:
                    counts = tally[codes[row]] = [0.0] * len(classes)
                    counts[label] = weight
        return dict(tally)

    def ladder(self, attribute: Numeric) -> Ladder:
        code_of = attribute.codes.__getitem__
        parts: list[list[int]] = []
        running: list[Sequence[float]] = []
        for weights in filter(None, self._by_class):
            rows = sorted(weights, key=code_of)
            parts.append(list(map(code_of, rows)))
            running.append([0.0, *accumulate(map(weights.__getitem__, rows))])
        return Ladder(attribute, parts, running)

    def divide(self, split: Split) -> dict[Branch, Rows]:
        branches = split.branches
        groups: dict[int, list[dict[int, float]]] = {}
        for label, weights in enumerate(self._by_class):
            for place, group in split.grouped(weights):
                if group:
                    if place not in groups:
                        groups[place] = [{} for _ in self._by_class]
                    groups[place][label] = {row: weights[row] for row in group}
        if lacking := groups.pop(len(branches), None):
            sizes = {place: WeightedRows(group).size for place, group in groups.items()}
            known = fsum(sizes.values())
            for place, size in sizes.items():
                share = size / known
                for weights, gaps in zip(groups[place], lacking, strict=True):
                    weights.update({row: weight * share for row, weight in gaps.items()})
        return {branches[place]: WeightedRows(groups[place]) for place in sorted(groups)}
