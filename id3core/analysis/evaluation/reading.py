"""New rows as samples for a tree, each cell read as it would have been among the tree's own rows."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from id3core.analysis.evaluation.matching import matched
from id3core.errors import InputError
from id3core.locales import listed, quoted
from id3core.table.bins import interval_names
from id3core.table.columns import rows_in_use, stray_text
from id3core.table.labels import Labels
from id3core.table.layout import cleaned_cell
from id3core.table.numbers import Mark
from id3core.table.settings import ColumnSettings, Settings
from id3core.table.sheet import Sheet, TextColumn
from id3core.table.table import Table
from id3core.table.vocabulary import Vocabulary, counts_in_points, scale_of
from id3core.tree.samples import as_known, as_number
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
                _refuse_text(column, known)
            values[known.how.name] = known.read(column, _mark(column, known.cells, known.how))
    return Samples(values, len(other))


def typed_sample(cells: Mapping[str, str], home: Sheet, labels: Labels) -> dict[str, Value]:
    """What was typed for some of `home`'s columns, with translated values turned back into its own."""
    own = {column.name: column.coded[0] for column in home.columns}
    typed = [
        TextColumn(name, [cell if cell in own[name] else cleaned_cell(cell)])
        for name, cell in cells.items()
        if name in own
    ]
    return {name: each.cells[0] for name, each in matched(Sheet(typed), home, labels, list(cells)).items()}


def held_samples(held: Sheet, table: Table, home: Sheet, settings: Settings) -> Samples:
    """The rows of `held`, which has the very columns of `home`: the two are parts of one sheet."""
    columns = {column.name: column for column in held.columns}
    known = _known(table, home, settings)
    values = {each.how.name: each.read(columns[each.how.name], each.how.decimal) for each in known}
    return Samples(values, len(held))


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
    intervals: Sequence[str]

    def read(self, column: TextColumn, mark: Mark) -> list[Value]:
        """The value in each row of a new column whose decimal mark is `mark`."""
        cells, codes = column.coded
        distinct: Sequence[Value]
        if self.holds_numbers:
            scale = scale_of(self.cells, self.how.decimal)
            if scale == "percent" and counts_in_points(column, mark):
                scale = None
            distinct = [c if c in self.intervals else as_number(c, mark, scale=scale) for c in cells]
        else:
            words = Vocabulary(self.cells, self.how)
            distinct = [as_known(cell, words.names, words.any_case, mark) for cell in cells]
        return list(map(distinct.__getitem__, codes))


def _known(table: Table, home: Sheet, settings: Settings) -> list[_Known]:
    # The table decides, not the settings: C4.5 and CART read as numbers what ID3 reads as codes.
    typed = {each.name: each for each in (*table.attributes, table.target)}
    known = []
    for cells, how in zip(rows_in_use(home, settings)[0].columns, settings.columns, strict=True):
        if column := typed.get(how.name):
            cuts = column.treatment.cuts
            intervals = [] if cuts is None else interval_names(cuts)
            known.append(_Known(cells, how, column.kind == "numeric" or cuts is not None, intervals))
    return known


def _refuse_text(column: TextColumn, known: _Known) -> None:
    # Alone, a column of (4) and (5) numbers items; where numbers are expected, they are negatives.
    stray = {cell for cell in stray_text(column) if as_number(cell, known.how.decimal) is None}
    if text := sorted(stray - {*known.cells.coded[0], *known.intervals}):
        raise InputError("evaluation.not_numbers", name=known.how.name, cell=text[0])


def _mark(column: TextColumn, own: TextColumn, how: ColumnSettings) -> Mark:
    """The training column's decimal mark, unless the new cells prove that they were saved with the other."""
    proven = column.numbers.marks if column.numbers else set()
    is_news = len(proven) == 1 and not (own.numbers and proven <= own.numbers.marks)
    return min(proven) if is_news else how.decimal
