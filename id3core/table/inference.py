"""Deciding, once, what each column of a sheet is."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace

from id3core.errors import InputError
from id3core.table.columns import missing_cells, numbers_in, position, rows_holding, rows_with_class
from id3core.table.numbers import BLANKS, Mark
from id3core.table.settings import Bins, ColumnSettings, Kind, Settings
from id3core.table.sheet import Sheet, TextColumn
from id3core.table.spelling import case_is_accidental

MOST_CODES = 8
FEWEST_NAMES = 8

_IDENTIFIER_NAME = re.compile(
    r"(?i:(?<![a-z])(?:id|uid|uuid|(?:first|last|full|sur|user|nick)?name)$|^id[ _-]"
    r"|^(?:#|no\.?|nr\.?|index|unnamed: 0)$"
    r"|^(?:customer|user|student|patient|row|record|sample|case|roll|serial)[ _-]?(?:id|no\.?|number)$)"
    r"|[a-z](?:ID|Id|Name)$"
    r"|[编編序学學工考座账帳证證单單卡机機][号號]|姓\s*名|名字|名[称稱]$"
)


def infer(sheet: Sheet, target: str | None = None, decimal: Mark | None = None) -> Settings:
    """The default settings of a sheet. The target is the last column that is not empty, unless named."""
    if not sheet.columns:
        raise InputError("table.no_rows")
    if target is None:
        filled = (column for column in reversed(sheet.columns) if not BLANKS.issuperset(column.coded[0]))
        target = next(filled, sheet.columns[-1]).name
    # A stray row without a class must not change a kind; but a few rows cannot speak for all.
    classified, _ = rows_with_class(sheet, target)
    judged = classified if 2 * len(classified) >= len(sheet) else sheet
    columns = [
        ColumnSettings(column.name, order=tuple(sheet.nominal[column.name]))
        if column.name in sheet.nominal
        else _kind(column, decimal or decimal_mark(judged, column)[0])
        for column in judged.columns
    ]
    if len(columns) > 2:
        for index, (column, settings) in enumerate(zip(judged.columns, columns, strict=True)):
            if column.name != target and _is_identifier(column, settings, is_first=index == 0):
                columns[index] = replace(settings, identifier=True, use=False)
    return Settings(target, tuple(columns))


def adjusted(
    settings: Settings,
    *,
    categorical: Iterable[str] = (),
    numeric: Iterable[str] = (),
    keep: Iterable[str] = (),
    drop: Iterable[str] = (),
    keep_case: Iterable[str] = (),
    merge_case: Iterable[str] = (),
    bins: Mapping[str, Bins] | None = None,
) -> Settings:
    """The settings with the named columns given a kind or bins, brought back, left out, and so on."""
    bins = bins or {}
    names = [column.name for column in settings.columns]
    as_categories, as_numbers, kept, dropped, cased, merged = (
        {position(names, name) for name in chosen}
        for chosen in (categorical, [*numeric, *bins], keep, drop, keep_case, merge_case)
    )
    if both := cased & merged:
        raise InputError("table.two_cases", name=names[min(both)])
    if both := as_categories & as_numbers:
        raise InputError("table.two_kinds", name=names[min(both)])
    if both := kept & dropped:
        raise InputError("table.kept_and_dropped", name=names[min(both)])
    if position(names, settings.target) in dropped:
        raise InputError("table.target_dropped", name=settings.target)
    columns = list(settings.columns)
    for index in as_categories | as_numbers:
        is_numeric = index in as_numbers
        columns[index] = replace(columns[index], kind="numeric" if is_numeric else "categorical", codes=False)
    for name, each in bins.items():
        columns[names.index(name)] = replace(columns[names.index(name)], bins=each, use=True)
    for index in cased | merged:
        columns[index] = replace(columns[index], merge_case=index in merged)
    for index in kept | dropped:
        columns[index] = replace(columns[index], use=index in kept)
    return replace(settings, columns=tuple(columns))


def decimal_mark(sheet: Sheet, column: TextColumn) -> tuple[Mark, bool]:
    """A column's decimal mark, and whether it is only a guess that the reader must be told of.

    The column's own cells decide, or else the other columns of numbers.
    """
    numbers = column.numbers
    if numbers is None:
        return ".", False
    marks = numbers.marks
    if numbers.doubtful and not marks:
        others = (other.numbers for other in sheet.columns)
        marks = {mark for other in others if other and not other.text for mark in other.marks}
    if len(marks) == 1:
        return min(marks), False
    has_comma = any("," in cell or "，" in cell for cell in numbers.doubtful)
    continental = sheet.separator == ";"
    is_guess = bool(numbers.doubtful) and (has_comma or continental or bool(marks))
    return "," if has_comma and continental else ".", is_guess


def _kind(column: TextColumn, decimal: Mark) -> ColumnSettings:
    numbers = column.numbers
    if numbers:
        are_codes = _are_codes(numbers.by_mark[decimal], len(column.cells))
        if not numbers.text:
            kind: Kind = "categorical" if are_codes else "numeric"
            return ColumnSettings(column.name, kind, codes=are_codes, decimal=decimal)
        if not are_codes and _is_mostly_numbers(column, numbers.text):
            return ColumnSettings(column.name, "numeric", decimal=decimal)
    return ColumnSettings(column.name, decimal=decimal, merge_case=case_is_accidental(column.coded[0]))


def _are_codes(values: list[float | None], rows: int) -> bool:
    seen = set()
    for value in values:
        if value is not None:
            seen.add(value)
            if len(seen) > MOST_CODES or not value.is_integer():
                return False
    return 2 * len(seen) <= rows


def _is_mostly_numbers(column: TextColumn, text: list[str]) -> bool:
    numbers = len(column.cells) - rows_holding(column, missing_cells(column, numeric=True))
    return numbers >= 4 * rows_holding(column, text)


def _is_identifier(column: TextColumn, settings: ColumnSettings, is_first: bool) -> bool:
    cells = column.coded[0]
    if len(cells) <= MOST_CODES and len(column.cells) > 2 * MOST_CODES:
        return False
    is_numeric = settings.kind == "numeric"
    is_named = _IDENTIFIER_NAME.search(column.name)
    if is_numeric and not is_named and not is_first:
        return False
    missing = missing_cells(column)
    values = len(column.cells) - rows_holding(column, missing)
    if not values or 10 * (len(cells) - len(missing)) < 9 * values:
        return False
    if not is_numeric:
        return bool(is_named) or (values >= FEWEST_NAMES and not settings.codes)
    numbers = sorted(set(numbers_in(column, settings.decimal)))
    if not all(map(float.is_integer, numbers)):
        return False
    return bool(is_named) or (numbers[0] in (0, 1) and numbers[-1] - numbers[0] == len(numbers) - 1)
