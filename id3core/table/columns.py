"""Questions about a sheet's columns that inferring, preparing and the notes all ask."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from itertools import compress

from id3core.errors import InputError
from id3core.locales import listed, quoted
from id3core.table.numbers import BLANKS, Mark, means_no_number
from id3core.table.settings import ColumnSettings, Settings
from id3core.table.sheet import Sheet, TextColumn

_PARTS_KEPT = 3


def position(names: Sequence[str], name: str) -> int:
    """Where the column called `name` is, or an error that offers the nearest name."""
    if name in names:
        return names.index(name)
    from difflib import SequenceMatcher

    nearest = max(names, key=lambda other: SequenceMatcher(None, name.lower(), other.lower()).ratio())
    raise InputError("table.unknown_column", name=name, nearest=nearest, names=listed(map(quoted, names), 12))


def missing_cells(column: TextColumn, numeric: bool = False) -> set[str]:
    """The distinct cells that count as missing. In a `numeric` column, all that are not numbers do."""
    distinct, numbers = column.coded[0], column.numbers
    if numbers is None or (numbers.text and not numeric):
        return set(distinct if numeric else BLANKS.intersection(distinct))
    values = numbers.by_mark["."]
    if all(values) or None not in values:
        return set()
    return {cell for cell, value in zip(distinct, values, strict=True) if value is None}


def stray_text(column: TextColumn) -> list[str]:
    """The distinct cells that are neither numbers nor a usual way to write that one is missing."""
    if column.numbers:
        return column.numbers.text
    return [cell for cell in column.coded[0] if not means_no_number(cell)]


def numbers_in(column: TextColumn, decimal: Mark) -> list[float]:
    """The numbers among a column's distinct cells."""
    values = column.numbers.by_mark[decimal] if column.numbers else []
    return [value for value in values if value is not None]


def cell_counts(column: TextColumn) -> dict[str, int]:
    """How many rows hold each distinct cell."""
    distinct, codes = column.coded
    return {distinct[code]: rows for code, rows in Counter(codes).items()}


def rows_holding(column: TextColumn, cells: Collection[str]) -> int:
    """How many rows hold one of `cells`, which must all occur in the column."""
    distinct, codes = column.coded
    if len(cells) <= 4:
        return sum(codes.count(distinct.index(cell)) for cell in cells)
    counts = cell_counts(column)
    return sum(counts[cell] for cell in cells)


def rows_with_class(sheet: Sheet, target: str, numeric: bool = False) -> tuple[Sheet, Sequence[int]]:
    """The sheet without the rows that lack a class, and the index that each remaining row had."""
    return complete_rows(sheet, {target: numeric})


def rows_in_use(sheet: Sheet, settings: Settings) -> tuple[Sheet, Sequence[int]]:
    """The sheet without the rows that the settings leave out, and the index that each remaining row had."""
    needed = {}
    if settings.missing == "drop":
        needed = {how.name: how.kind == "numeric" for how in settings.columns if how.use}
    return complete_rows(sheet, needed | {settings.target: target_settings(settings).is_binned})


def target_settings(settings: Settings) -> ColumnSettings:
    """The settings of the target column."""
    return settings.columns[position([how.name for how in settings.columns], settings.target)]


def complete_rows(sheet: Sheet, needed: Mapping[str, bool]) -> tuple[Sheet, Sequence[int]]:
    """The rows with a value in each `needed` column, or with a number where it maps to `True`."""
    columns = [sheet.columns[position(sheet.names, name)] for name in needed]
    gaps = [(column, cells) for column in columns if (cells := missing_cells(column, needed[column.name]))]
    if not gaps:
        return sheet, range(len(sheet))
    key = tuple((column.name, frozenset(cells)) for column, cells in gaps)
    if key not in sheet.parts:
        lacking = (map(cells.__contains__, column.cells) for column, cells in gaps)
        keep = [not any(row) for row in zip(*lacking, strict=True)]
        kept = [TextColumn(column.name, list(compress(column.cells, keep))) for column in sheet.columns]
        if len(sheet.parts) >= _PARTS_KEPT:
            del sheet.parts[next(iter(sheet.parts))]
        sheet.parts[key] = replace(sheet, columns=kept), list(compress(range(len(sheet)), keep))
    return sheet.parts[key]
