"""What a column holds, counted by class, and why it is read as it is.

A list of counts has one entry for each class and a last one for the rows that are left out.
"""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import ceil
from statistics import median

from id3core.locales import Text, say
from id3core.table.columns import missing_cells, numbers_in, stray_text
from id3core.table.inference import MOST_CODES
from id3core.table.settings import ColumnSettings
from id3core.table.sheet import TextColumn
from id3core.table.spelling import ordered, value_names
from id3core.table.table import MISSING, Table

MOST_VALUES = 100
MOST_BARS = 24
_WIDEST_SPAN = 1e300


@dataclass(frozen=True)
class RowClasses:
    """The class of each row of a sheet. A row that is left out has the code `len(names)`."""

    names: Sequence[str]
    codes: bytes


@dataclass(frozen=True)
class Value:
    """A category, and the spellings of it in the sheet."""

    name: str
    cells: list[str]
    counts: list[int]


@dataclass(frozen=True)
class Histogram:
    """The range and the median, and bars of equal width from `start` to `end`."""

    low: float
    high: float
    median: float
    start: float
    end: float
    bars: list[list[int]]


def row_classes(rows: int, table: Table | None) -> RowClasses:
    """The classes of a sheet's rows. Without a table to learn from, every row is left out."""
    if table is None:
        return RowClasses([], bytes(rows))
    target = table.target
    codes = bytearray([len(target.values)]) * rows
    for row, code in zip(table.sheet_rows, target.codes, strict=True):
        codes[row] = code
    return RowClasses(target.values, bytes(codes))


class Profile:
    """One column of a sheet, set against the classes of its rows."""

    def __init__(self, column: TextColumn, settings: ColumnSettings, classes: RowClasses) -> None:
        self._column, self._settings = column, settings
        self._slots = len(classes.names) + 1
        self._pairs = Counter(zip(column.coded[1], classes.codes, strict=True))

    def values(self) -> tuple[list[Value], int]:
        """The first categories in the tree's order, then the missing value; and how many more there are."""
        names = value_names(self._column, self._settings)
        every = [name for name in ordered(names, self._settings.order) if name != MISSING]
        listed = every[:MOST_VALUES] + [MISSING] * (MISSING in names)
        place = {name: index for index, name in enumerate(listed)}
        counts = self._counted([place.get(name) for name in names], len(listed))
        spellings = defaultdict(list)
        for cell, name in zip(self._column.coded[0], names, strict=True):
            spellings[name].append(cell)
        found = [Value(name, spellings[name], each) for name, each in zip(listed, counts, strict=True)]
        return found, len(every[MOST_VALUES:])

    def histogram(self) -> Histogram | None:
        """The spread of the column's numbers, if it has any."""
        numbers = self._numbers()
        seen = [x for (cell, _), rows in self._pairs.items() for x in [numbers[cell]] * rows if x is not None]
        if not seen:
            return None
        edges = _bar_edges(sorted(set(seen)))
        bars = self.between(edges[1:-1])
        return Histogram(min(seen), max(seen), _tidy(median(seen)), edges[0], edges[-1], bars)

    def between(self, cuts: Sequence[float]) -> list[list[int]]:
        """The counts in each range that ascending cut points make."""
        groups = [None if x is None else bisect_left(cuts, x) for x in self._numbers()]
        return self._counted(groups, len(cuts) + 1)

    def _numbers(self) -> Sequence[float | None]:
        numbers = self._column.numbers
        return numbers.by_mark[self._settings.decimal] if numbers else [None] * len(self._column.coded[0])

    def _counted(self, group_of_cell: Sequence[int | None], groups: int) -> list[list[int]]:
        counts = [[0] * self._slots for _ in range(groups)]
        for (cell, label), rows in self._pairs.items():
            if (group := group_of_cell[cell]) is not None:
                counts[group][label] += rows
        return counts


def _bar_edges(distinct: list[float]) -> list[float]:
    """Edges that fall between the steps in which the numbers were measured, so that no bar gets an extra one.

    >>> _bar_edges([1.0, 2.0, 4.0])
    [0.5, 1.5, 2.5, 3.5, 4.5]
    """
    low, high = distinct[0], distinct[-1]
    if not 0 < high - low < _WIDEST_SPAN:
        return [low, high]
    step = max(min(b - a for a, b in pairwise(distinct)), (high - low) / 1e6)
    steps = ceil((high - low) / step - 1e-6) + 1
    per_bar = ceil(steps / MOST_BARS)
    return [low + step * (bar * per_bar - 0.5) for bar in range(ceil(steps / per_bar) + 1)]


def _tidy(figure: float) -> float:
    """A figure without the noise of binary arithmetic."""
    return float(f"{figure:.15g}")


def reasons(column: TextColumn, settings: ColumnSettings, is_target: bool, is_last: bool) -> Iterator[Text]:
    """Why the column has its role and its kind, where the notes on the table do not say."""
    if is_target:
        yield say("profile.last_is_target" if is_last else "profile.chosen_target")
    elif not settings.use and not settings.identifier:
        yield say("profile.unused")
    elif settings.use and settings.identifier:
        yield say("profile.identifier_used")
    distinct = len(set(numbers_in(column, settings.decimal)))
    if len(missing_cells(column)) == len(column.coded[0]):
        yield say("profile.empty")
    elif settings.kind == "numeric":
        if distinct:
            yield say("profile.binned" if settings.bins else "profile.numbers", count=distinct)
    elif stray_text(column):
        yield say("profile.text")
    elif not settings.codes and not is_target:
        yield say("profile.many_categories" if distinct > MOST_CODES else "profile.few_categories")
