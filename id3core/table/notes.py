"""What was decided about a sheet, and why, in words for the reader."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from id3core.locales import Text, joined, listed, quoted, say
from id3core.table.columns import missing_cells, numbers_in, rows_holding, rows_with_class, stray_text
from id3core.table.inference import decimal_mark
from id3core.table.labels import Labels
from id3core.table.numbers import number
from id3core.table.settings import ColumnSettings, Settings
from id3core.table.sheet import Sheet, TextColumn
from id3core.table.spelling import case_variants

NoteKind = Literal[
    "skipped_lines",
    "rows_without_class",
    "no_attributes",
    "identifier",
    "codes",
    "decimal",
    "case_merged",
    "case_kept",
    "text_as_missing",
    "missing",
]

_UNTRANSLATED = Labels()
_LONGEST_QUOTE = 40


@dataclass(frozen=True)
class Note:
    """One decision, about the named column or about the whole table."""

    kind: NoteKind
    column: str | None
    text: Text


def notes(sheet: Sheet, settings: Settings, labels: Labels = _UNTRANSLATED) -> list[Note]:
    """The notes on the whole table, then those on each column from left to right."""
    classified, _ = rows_with_class(sheet, settings.target)
    found = []
    if sheet.skipped:
        text = say("table.skipped_lines", count=len(sheet.skipped), lines=_cells(list(sheet.skipped), 3))
        found.append(Note("skipped_lines", None, text))
    if left_out := len(sheet) - len(classified):
        text = say("table.rows_without_class", count=left_out, name=labels.column(settings.target))
        found.append(Note("rows_without_class", None, text))
    if not any(column.use and column.name != settings.target for column in settings.columns):
        found.append(Note("no_attributes", None, say("table.no_attributes")))
    for column, how in zip(classified.columns, settings.columns, strict=True):
        name = labels.column(column.name)
        for kind, fields in _decisions(classified, column, how, column.name == settings.target):
            found.append(Note(kind, column.name, say(f"table.{kind}", name=name, **fields)))
    return found


def _decisions(
    sheet: Sheet, column: TextColumn, settings: ColumnSettings, is_target: bool
) -> Iterator[tuple[NoteKind, dict[str, object]]]:
    if not settings.use and not is_target:
        if settings.identifier:
            yield "identifier", {}
        return
    is_numeric = settings.kind == "numeric" and not is_target
    if settings.codes and not is_numeric and not is_target:
        yield "codes", {"count": len(set(numbers_in(column, settings.decimal)))}
    if column.numbers and (is_numeric or not column.numbers.text) and decimal_mark(sheet, column)[1]:
        cell = min(column.numbers.doubtful)
        chosen, other = (
            number(cell, settings.decimal),
            number(cell, "," if settings.decimal == "." else "."),
        )
        yield "decimal", {"cell": cell, "chosen": f"{chosen:g}", "other": f"{other:g}"}
    if not is_numeric and (groups := case_variants(column.coded[0])):
        spellings = listed((joined(map(quoted, group), "table.or") for group in groups), 3)
        yield "case_merged" if settings.merge_case else "case_kept", {"spellings": spellings}
    text = stray_text(column) if is_numeric else []
    if text:
        yield "text_as_missing", {"count": rows_holding(column, text), "cells": _cells(sorted(text), 6)}
    if missing := missing_cells(column, is_numeric).difference(text):
        yield "missing", {"count": rows_holding(column, missing)}


def _cells(cells: list[str], most: int) -> Text:
    short = (cell if len(cell) <= _LONGEST_QUOTE else cell[:_LONGEST_QUOTE] + "…" for cell in cells)
    return listed(map(quoted, short), most)
