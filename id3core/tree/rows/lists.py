"""Rows as lists of their numbers, a list a class, for tables with numbers or many-valued attributes."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain

from id3core.table.table import Attribute, Categorical, Numeric, Table
from id3core.tree.measures import TOLERANCE, Counts
from id3core.tree.rows import costs
from id3core.tree.rows.base import FEW_VALUES, Picker, Rows, has_few_values, picker
from id3core.tree.rows.cuts import best_cut
from id3core.tree.rows.ladder import Ladder
from id3core.tree.rows.weighted import WeightedRows
from id3core.tree.rows.whole import WholeRows
from id3core.tree.splits import Branch, Multiway, Split, Threshold, midpoint

FEW_ROWS = 12
"""Sets this small keep meeting the same patterns of codes, so their gains are remembered."""


class _Index:
    """What all the row sets of one table share.

    `records` has one byte string a row, a byte for each attribute with few values. Joining the records of
    a set and slicing the result gives each such attribute's codes with no Python loop over the rows.
    """

    def __init__(self, table: Table) -> None:
        packed = list(filter(has_few_values, table.attributes))
        width = len(packed)
        self.slices = {attribute: slice(at, None, width) for at, attribute in enumerate(packed)}
        matrix = bytearray(width * len(table))
        for attribute in packed:
            matrix[self.slices[attribute]] = attribute.codes
        cells = bytes(matrix)
        self.records = [cells[at : at + width] for at in range(0, len(cells), width or 1)]
        self.nlogn = costs.nlogn_table(len(table))
        self.known_gains: dict[tuple[int, ...], dict[bytes, float]] = defaultdict(dict)


class ListedRows(WholeRows):
    """Some of a table's rows, kept apart by class."""

    __slots__ = ("_by_class", "_index", "_picked")

    def __init__(self, by_class: Sequence[Sequence[int]], index: _Index) -> None:
        self._by_class = by_class
        self._index = index
        self._picked: tuple[list[Picker], list[bytes]] | None = None
        self.counts = counts = tuple(map(len, by_class))
        self.size = sum(counts)

    @classmethod
    def of(cls, table: Table) -> "ListedRows":
        """All the rows of a table."""
        by_class: list[list[int]] = [[] for _ in table.target.values]
        for row, label in enumerate(table.target.codes):
            by_class[label].append(row)
        return cls(by_class, _Index(table))

    def numbers(self) -> list[int]:
        return sorted(chain.from_iterable(self._by_class))

    def gains(self, attributes: Iterable[Attribute]) -> dict[Attribute, float]:
        index, size = self._index, self.size
        nlogn, slices = index.nlogn, index.slices
        classes = list(filter(None, self._by_class))
        counts = tuple(map(len, classes))
        whole = costs.cost_of_counts(counts, nlogn)
        pickers = list(map(picker, classes))
        records = b"".join([b"".join(pick(index.records)) for pick in pickers]) if slices else b""
        known = index.known_gains[counts] if size <= FEW_ROWS else {}
        spans = _spans(counts)
        gains = {}
        for attribute in attributes:
            if attribute in slices:
                codes = records[slices[attribute]]
                if codes.lstrip(codes[:1]):
                    if codes not in known:
                        values = sorted(set(codes)) if size < FEW_VALUES else range(len(attribute.values))
                        cost = costs.cost_of_few_values([codes[span] for span in spans], values, nlogn)
                        known[codes] = (whole - cost) / size
                    gains[attribute] = known[codes]
            elif (left := self._cost(attribute, pickers)) is not None:
                gains[attribute] = (whole - left) / size
        return gains

    def _cost(self, attribute: Attribute, pickers: list[Picker]) -> float | None:
        nlogn, codes = self._index.nlogn, attribute.codes
        parts = [sorted(pick(codes)) for pick in pickers]
        first = parts[0][0]
        for part in parts:
            if part[0] != first or part[-1] != first:
                break
        else:
            return None
        if isinstance(attribute, Numeric):
            return best_cut(parts, len(attribute.values), nlogn, TOLERANCE * self.size)[0]
        return costs.cost_of_many_values(parts, nlogn)

    def split_on(self, attribute: Attribute) -> Split:
        if isinstance(attribute, Categorical):
            return Multiway(attribute)
        values = attribute.values
        parts = [sorted(picker(rows)(attribute.codes)) for rows in self._by_class if rows]
        _, below = best_cut(parts, len(values), self._index.nlogn, TOLERANCE * self.size)
        neighbours = sorted(chain.from_iterable(parts))[below - 1 : below + 1]
        return Threshold(attribute, midpoint(values[neighbours[0]], values[neighbours[-1]]))

    def tally_all(self, attribute: Categorical) -> dict[int, Counts]:
        pickers, records = self._pick()
        if where := self._index.slices.get(attribute):
            parts = [each[where] for each in records]
            codes = set(b"".join(parts)) if self.size < 4 * FEW_VALUES else range(len(attribute.values))
            if len(parts) == 2:
                first, second = parts
                return {
                    code: pair
                    for code in codes
                    if (pair := (first.count(code), second.count(code))) != (0, 0)
                }
            return {code: counts for code in codes if any(counts := [part.count(code) for part in parts])}
        tallies = [Counter(pick(attribute.codes)) for pick in pickers]
        return {code: [each.get(code, 0) for each in tallies] for code in set().union(*tallies)}

    def ladder(self, attribute: Numeric) -> Ladder:
        parts = [sorted(pick(attribute.codes)) for pick in self._pick()[0]]
        return Ladder(attribute, parts, [range(len(part) + 1) for part in parts])

    def _pick(self) -> tuple[list[Picker], list[bytes]]:
        """For each class that has rows, their picker and their records."""
        if self._picked is None:
            pickers, records = list(map(picker, filter(None, self._by_class))), self._index.records
            self._picked = pickers, [b"".join(pick(records)) for pick in pickers] if records else []
        return self._picked

    def divide(self, split: Split) -> dict[Branch, Rows]:
        by_class = self._by_class
        subsets: dict[int, list[Sequence[int]]] = {}
        for label, rows in enumerate(by_class):
            if rows:
                for place, group in split.grouped(rows):
                    if group:
                        if place not in subsets:
                            subsets[place] = [()] * len(by_class)
                        subsets[place][label] = group
        branches, index = split.branches, self._index
        if len(branches) in subsets:
            return WeightedRows.of(by_class).divide(split)
        return {branches[place]: ListedRows(subsets[place], index) for place in sorted(subsets)}


def _spans(lengths: Iterable[int]) -> list[slice]:
    """Where each part lies once they are joined."""
    spans, start = [], 0
    for length in lengths:
        spans.append(slice(start, start := start + length))
    return spans
