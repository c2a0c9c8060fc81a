"""New rows as samples for a tree, each cell read as it would have been among the tree's own rows."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from id3core.analysis.evaluation.matching import matched
from id3core.errors import InputError
from id3core.locales import listed, quoted
from id3core.table.columns import rows_in_use, stray_text
from id3core.table.labels import Labels
from id3core.table.numbers import BLANKS, Mark, means_no_number, number, read_numbers
from id3core.table.settings import ColumnSettings, Settings
from id3core.table.sheet import Sheet, TextColumn
from id3core.table.spelling import case_is_accidental, case_variants, value_names
from id3core.table.table import MISSING, Table
from id3core.tree.splits import Value


@dataclass(frozen=True)
class Samples:
    """Rows by column. A number is a float or `None`; the tree's splits fill it and bin it."""

    columns: Mapping[str, Sequence[Value]]
    """Every attribute, and the target if the rows came with it."""
    size: int

    def __getitem__(self, row: int) -> dict[str, Value]:
        return {name: values[row] for name, values in self.columns.items()}


def read_samples(
    other: Sheet, table: Table, home: Sheet, settings: Settings, labels: Labels | None = None
) -> Samples:
    """Every row of `other`, for a tree whose `table` was prepared from `home` with `settings`.

    Columns are matched by name or translated name, in any order. Only the target may be absent.
    """
    names = [each.name for each in table.attributes]
    columns = matched(other, home, labels or Labels(), [*names, settings.target])
    if lacking := [name for name in names if name not in columns]:
        has = listed(map(quoted, other.names), 12)
        raise InputError("evaluation.lacks_columns", names=listed(map(quoted, lacking)), has=has)
    values = {}
    for known in _known(table, home, settings):
        if column := columns.get(known.how.name):
            if known.holds_numbers and column.numbers is None:
                _refuse_text(column, known.cells)
            own, how = known.cells, known.how
            habits = replace(how, decimal=_mark(column, own, how), merge_case=_merges_case(column, own, how))
            values[how.name] = known.read(column, habits)
    return Samples(values, len(other))


def held_samples(held: Sheet, table: Table, home: Sheet, settings: Settings) -> Samples:
    """The rows of `held`, which has the very columns of `home`: the two are parts of one sheet."""
    columns = {column.name: column for column in held.columns}
    known = _known(table, home, settings)
    return Samples({each.how.name: each.read(columns[each.how.name], each.how) for each in known}, len(held))


def table_samples(table: Table) -> Samples:
    """A table's own rows."""
    values = {}
    for each in (*table.attributes, table.target):
        by_code: list[Value] = [*each.values, None]
        values[each.name] = list(map(by_code.__getitem__, each.codes))
    return Samples(values, len(table))


@dataclass(frozen=True)
class _Known:
    """A column that the tree learned from."""

    cells: TextColumn
    how: ColumnSettings
    holds_numbers: bool

    def read(self, column: TextColumn, habits: ColumnSettings) -> list[Value]:
        """The value in each row of a new column, whose decimal mark and letter case are as in `habits`."""
        distinct: Sequence[Value]
        if self.holds_numbers:
            distinct = _numbers(column, self.cells, habits.decimal)
        else:
            distinct = _categories(column.coded[0], self.cells, self.how, habits)
        return list(map(distinct.__getitem__, column.coded[1]))


def _known(table: Table, home: Sheet, settings: Settings) -> list[_Known]:
    # The table decides, not the settings: C4.5 and CART read as numbers what ID3 reads as codes.
    numbers = {
        each.name: each.kind == "numeric" or each.treatment.cuts is not None
        for each in (*table.attributes, table.target)
    }
    pairs = zip(rows_in_use(home, settings)[0].columns, settings.columns, strict=True)
    return [_Known(cells, how, numbers[how.name]) for cells, how in pairs if how.name in numbers]


def _refuse_text(column: TextColumn, own: TextColumn) -> None:
    if text := sorted({*stray_text(column)} - {*own.coded[0]}):
        raise InputError("evaluation.not_numbers", name=own.name, cell=text[0])


def _mark(column: TextColumn, own: TextColumn, how: ColumnSettings) -> Mark:
    """The training column's decimal mark, unless the new cells prove that they were saved with the other."""
    proven = column.numbers.marks if column.numbers else set()
    is_news = len(proven) == 1 and not (own.numbers and proven <= own.numbers.marks)
    return min(proven) if is_news else how.decimal


def _numbers(column: TextColumn, own: TextColumn, mark: Mark) -> Sequence[float | None]:
    """The distinct cells on the scale of the training column, where 40% may be 40 or 0.4."""
    cells, known = column.coded[0], own.coded[0]
    if column.numbers is None:
        return [None] * len(cells)
    together = _has_percent([*known, *cells]) and read_numbers([*known, *cells])
    if not together or own.numbers is None:
        return column.numbers.by_mark[mark]
    values = together.by_mark[mark]
    if _has_percent(known) or values[: len(known)] == own.numbers.by_mark[mark]:
        return values[len(known) :]
    return [None if value is None else round(value / 100, 14) for value in values[len(known) :]]


def _has_percent(cells: Sequence[str]) -> bool:
    text = "".join(cells)
    return "%" in text or "％" in text


def _merges_case(column: TextColumn, own: TextColumn, how: ColumnSettings) -> bool:
    """The settings decide, unless the training column never raised the question."""
    cells, known = column.coded[0], own.coded[0]
    return how.merge_case or (case_is_accidental([*{*known, *cells}]) and not case_variants(known))


def _categories(
    cells: Sequence[str], own: TextColumn, how: ColumnSettings, habits: ColumnSettings
) -> list[str]:
    """The training column's name for each cell. One that it does not know stands as written."""
    names = dict(zip(own.coded[0], value_names(own, how), strict=True))
    folded = {cell.casefold(): name for cell, name in names.items()} if habits.merge_case else {}
    numbers = own.numbers.by_mark[how.decimal] if own.numbers else []
    pairs = zip(numbers, names.values(), strict=False)
    codes = {x: name for x, name in pairs if x is not None and x.is_integer() and abs(x) < 2**53}
    only_numbers = own.numbers is not None and not own.numbers.text

    def named(cell: str) -> str:
        if cell in BLANKS or (only_numbers and means_no_number(cell)):
            return MISSING
        value = number(cell, habits.decimal) if codes else None
        return folded.get(cell.casefold(), cell) if value is None else codes.get(value, cell)

    return [names[cell] if cell in names else named(cell) for cell in cells]
