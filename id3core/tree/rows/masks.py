"""Rows as the bits of one integer, for tables whose attributes all have few values.

Every value and every class has such a mask too, so a count is `(a & b).bit_count()`.
"""

from collections.abc import Iterable, Sequence
from itertools import accumulate, compress, count

from id3core.table.table import Attribute, Categorical, Numeric, Table
from id3core.tree.measures import Counts
from id3core.tree.rows.base import Rows, picker
from id3core.tree.rows.costs import nlogn_table
from id3core.tree.rows.ladder import Ladder
from id3core.tree.rows.weighted import WeightedRows
from id3core.tree.rows.whole import WholeRows
from id3core.tree.splits import Branch, Multiway, Split, Subset

SHORT = 1200
"""A mask of this many bits is hardly slower than a shorter one."""

SPARSE = 16
"""Rows move to masks of their own when they are fewer than one bit in this many."""

_DIGITS = [b"0" * code + b"1" + b"0" * (255 - code) for code in range(256)]


class _Frame(dict[Attribute, list[int]]):
    """The masks of each attribute's values, made when first wanted. The highest bit is `rows[0]`."""

    __slots__ = ("length", "nlogn", "pick", "rows", "target")

    def __init__(self, rows: Sequence[int], target: Categorical, nlogn: list[float]) -> None:
        self.rows, self.length, self.target, self.nlogn = rows, len(rows), target, nlogn
        self.pick = picker(rows) if len(rows) < len(target.codes) else None

    def __missing__(self, attribute: Attribute) -> list[int]:
        codes = bytes(self.pick(attribute.codes) if self.pick else attribute.codes)
        self[attribute] = masks = [
            int(codes.translate(_DIGITS[code]), 2) if code in codes else 0
            for code in range(len(attribute.values))
        ]
        return masks


class MaskedRows(WholeRows):
    """The rows of a frame whose bits are set."""

    __slots__ = ("_frame", "_mask")

    def __init__(self, mask: int, frame: _Frame, counts: Sequence[int], size: int) -> None:
        self._mask = mask
        self._frame = frame
        self.counts = counts
        self.size = size

    @classmethod
    def of(cls, table: Table) -> "MaskedRows":
        """All the rows of a table."""
        size = len(table)
        frame = _Frame(range(size), table.target, nlogn_table(size))
        return cls((1 << size) - 1, frame, [label.bit_count() for label in frame[table.target]], size)

    def _by_class(self) -> Sequence[Sequence[int]]:
        target = self._frame.target
        by_class: list[list[int]] = [[] for _ in target.values]
        for row in self.numbers():
            by_class[target.codes[row]].append(row)
        return by_class

    def numbers(self) -> list[int]:
        rows = self._frame.rows
        gaps = f"{self._mask:0{len(rows)}b}".split("1")[:-1]
        return [rows[zeros + ones] for ones, zeros in enumerate(accumulate(map(len, gaps)))]

    def gains(self, attributes: Iterable[Attribute]) -> dict[Attribute, float]:
        frame, size = self._tightened(), self.size
        mask, nlogn, labels = self._mask, frame.nlogn, frame[frame.target]
        whole, classes = nlogn[size], []
        for label, rows in enumerate(self.counts):
            if rows:
                whole -= nlogn[rows]
                classes.append(labels[label])
        classes.pop()  # The last class has the rows that are left over.

        gains = {}
        for attribute in attributes:
            saved = whole
            for value in frame[attribute]:
                subset = mask & value
                if subset:
                    left = subset.bit_count()
                    if left == size:
                        break
                    if left > 1:
                        saved -= nlogn[left]
                        for label in classes:
                            rows = (subset & label).bit_count()
                            saved += nlogn[rows]
                            left -= rows
                        saved += nlogn[left]
            else:
                gains[attribute] = saved / size
        return gains

    def split_on(self, attribute: Attribute) -> Split:
        assert isinstance(attribute, Categorical)
        return Multiway(attribute)

    def tally_all(self, attribute: Categorical) -> dict[int, Counts]:
        frame = self._tightened()
        labels = list(compress(frame[frame.target], self.counts))
        return {
            code: [(subset & label).bit_count() for label in labels]
            for code, value in enumerate(frame[attribute])
            if (subset := self._mask & value)
        }

    def ladder(self, attribute: Numeric) -> Ladder:
        raise TypeError("A table with numbers has listed rows.")

    def _tightened(self) -> _Frame:
        """The frame, after a move to masks of these rows alone if that is quicker."""
        frame = self._frame
        if frame.length > SHORT and frame.length > SPARSE * self.size:
            self._frame = _Frame(self.numbers(), frame.target, frame.nlogn)
            self._mask = (1 << self.size) - 1
        return self._frame

    def divide(self, split: Split) -> dict[Branch, Rows]:
        frame, mask, whole = self._frame, self._mask, self.counts
        labels, branches = frame[frame.target], split.branches
        subsets: dict[Branch, Rows] = {}
        present = [*compress(count(), whole)]
        last = present.pop()
        values = frame[split.attribute]
        if isinstance(split, Subset):
            sides = split.grouped_codes()
            values = [sum(values[code] for code in side) for side in sides]
        elif len(values) > len(branches) and mask & values[-1]:
            return WeightedRows.of(self._by_class()).divide(split)
        for place, value in enumerate(values):
            subset = mask & value
            if subset:
                size = left = subset.bit_count()
                counts = [0] * len(whole)
                for label in present:
                    counts[label] = rows = (subset & labels[label]).bit_count()
                    left -= rows
                counts[last] = left
                subsets[branches[place]] = MaskedRows(subset, frame, counts, size)
        return subsets
