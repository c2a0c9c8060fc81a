"""A set of rows, and the few things that growing a tree asks of one. The speed of a fit is decided here."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import chain
from math import log2
from operator import itemgetter
from typing import Any

from id3core.table.table import Attribute, Categorical, Numeric, Table
from id3core.tree import costs
from id3core.tree.measures import TOLERANCE
from id3core.tree.splits import Branch, Multiway, Split, Threshold, midpoint

FEW_VALUES = 32
"""Up to this many values, counting each in a byte string beats tallying."""

FEW_ROWS = 12
"""Sets this small keep meeting the same patterns of codes, so their gains are remembered."""

Picker = Callable[[Sequence[Any]], Sequence[Any]]


def picker(rows: Sequence[int]) -> Picker:
    """A function that takes these rows' entries from a column."""
    return itemgetter(*rows) if len(rows) > 1 else itemgetter(slice(rows[0], rows[0] + 1))


class _Index:
    """What all the row sets of one table share.

    `records` has one byte string a row, a byte for each attribute with few values. Joining the records of
    a set and slicing the result gives each such attribute's codes with no Python loop over the rows.
    """

    def __init__(self, table: Table) -> None:
        packed = [a for a in table.attributes if isinstance(a, Categorical) and len(a.values) <= FEW_VALUES]
        self.width = width = len(packed)
        self.slices: dict[Attribute, slice] = {a: slice(at, None, width) for at, a in enumerate(packed)}
        matrix = bytearray(width * len(table))
        for attribute in packed:
            matrix[self.slices[attribute]] = attribute.codes
        cells = bytes(matrix)
        self.records = [cells[at : at + width] for at in range(0, len(cells), width or 1)]
        self.nlogn = [0.0, *[n * log2(n) for n in range(1, len(table) + 1)]]
        self.known_gains: dict[tuple[int, ...], dict[bytes, float]] = defaultdict(dict)


class Rows:
    """Some of a table's rows, kept apart by class."""

    __slots__ = ("_by_class", "_index", "counts")

    def __init__(self, by_class: list[list[int]], index: _Index) -> None:
        self._by_class = by_class
        self._index = index
        self.counts = tuple(map(len, by_class))

    @classmethod
    def of(cls, table: Table) -> "Rows":
        """All the rows of a table."""
        by_class: list[list[int]] = [[] for _ in table.target.values]
        for row, label in enumerate(table.target.codes):
            by_class[label].append(row)
        return cls(by_class, _Index(table))

    def numbers(self) -> list[int]:
        """The rows' indices in the table, ascending."""
        return sorted(chain.from_iterable(self._by_class))

    def gains(self, attributes: Iterable[Attribute]) -> dict[Attribute, float]:
        """The information gain of each attribute that divides these rows; of a number, at its best cut."""
        index, counts = self._index, self.counts
        nlogn, slices, size = index.nlogn, index.slices, sum(counts)
        whole = costs.cost_of_counts(counts, nlogn)
        classes = [rows for rows in self._by_class if rows]
        records = b"".join(picker(list(chain.from_iterable(classes)))(index.records)) if slices else b""
        known = index.known_gains[counts] if size <= FEW_ROWS else {}
        spans = _spans(classes)
        pickers: list[Picker] = []
        gains = {}
        for attribute in attributes:
            if attribute in slices:
                codes = records[slices[attribute]]
                gain = known.get(codes)
                if gain is None:
                    gain = -1.0
                    if codes.lstrip(codes[:1]):
                        values = set(codes) if size < 32 else range(len(attribute.values))
                        cost = costs.cost_of_few_values([codes[span] for span in spans], values, nlogn)
                        gain = abs(whole - cost) / size
                    known[codes] = gain
                if gain >= 0:
                    gains[attribute] = gain
            else:
                pickers = pickers or list(map(picker, classes))
                if (left := self._cost(attribute, pickers, size)) is not None:
                    gains[attribute] = abs(whole - left) / size
        return gains

    def _cost(self, attribute: Attribute, pickers: list[Picker], size: int) -> float | None:
        nlogn, codes = self._index.nlogn, attribute.codes
        parts = [sorted(pick(codes)) for pick in pickers]
        first = parts[0][0]
        for part in parts:
            if part[0] != first or part[-1] != first:
                break
        else:
            return None
        if isinstance(attribute, Numeric):
            return costs.best_cut(parts, len(attribute.values), nlogn, TOLERANCE * size)[0]
        return costs.cost_of_many_values(parts, nlogn)

    def split_on(self, attribute: Attribute) -> Split:
        """The best split on an attribute that divides these rows."""
        if isinstance(attribute, Categorical):
            return Multiway(attribute)
        values = attribute.values
        parts = [sorted(picker(rows)(attribute.codes)) for rows in self._by_class if rows]
        _, below = costs.best_cut(parts, len(values), self._index.nlogn, TOLERANCE * sum(self.counts))
        neighbours = sorted(chain.from_iterable(parts))[below - 1 : below + 1]
        return Threshold(attribute, midpoint(values[neighbours[0]], values[neighbours[-1]]))

    def divide(self, split: Split) -> dict[Branch, "Rows"]:
        """The rows that take each branch, in the branches' order. Branches that none takes are absent."""
        codes, by_class = split.attribute.codes, self._by_class
        subsets: dict[int, list[list[int]]] = {}
        for label, rows in enumerate(by_class):
            if rows:
                for row, place in zip(rows, split.places(picker(rows)(codes)), strict=False):
                    if place not in subsets:
                        subsets[place] = [[] for _ in by_class]
                    subsets[place][label].append(row)
        branches, index = split.branches, self._index
        return {branches[place]: Rows(subsets[place], index) for place in sorted(subsets)}


def _spans(parts: list[list[int]]) -> list[slice]:
    """Where each part lies once they are joined."""
    spans, start = [], 0
    for part in parts:
        spans.append(slice(start, start := start + len(part)))
    return spans
