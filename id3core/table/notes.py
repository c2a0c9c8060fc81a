"""What was decided about a sheet, and why, in words for the reader."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from id3core.locales import Text, joined, listed, quoted, say
from id3core.table.bins import cut_points, figure
from id3core.table.columns import (
    missing_cells,
    numbers_in,
    rows_holding,
    rows_in_use,
    rows_with_class,
    stray_text,
    target_settings,
)
from id3core.table.filling import learn_fill
from id3core.table.inference import decimal_mark
from id3core.table.labels import Labels
from id3core.table.numbers import number
from id3core.table.settings import ColumnSettings, Settings
from id3core.table.sheet import Sheet, TextColumn, and_other_worksheets
from id3core.table.spelling import case_variants
from id3core.table.typed import categorical, numeric

NoteKind = Literal[
    "worksheets",
    "skipped_lines",
    "rows_without_class",
    "rows_dropped",
    "no_attributes",
    "identifier",
    "codes",
    "decimal",
    "case_merged",
    "case_kept",
    "text_as_missing",
    "missing",
    "filled",
    "binned",
    "no_cuts",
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
    classified, _ = rows_with_class(sheet, settings.target, target_settings(settings).is_binned)
    used, _ = rows_in_use(sheet, settings)
    found = []
    if sheet.other_worksheets:
        found.append(Note("worksheets", None, worksheet_note(sheet)))
    if sheet.skipped:
        text = say("table.skipped_lines", count=len(sheet.skipped), lines=_cells(list(sheet.skipped), 3))
        found.append(Note("skipped_lines", None, text))
    if left_out := len(sheet) - len(classified):
        text = say("table.rows_without_class", count=left_out, name=labels.column(settings.target))
        found.append(Note("rows_without_class", None, text))
    if dropped := len(classified) - len(used):
        found.append(Note("rows_dropped", None, say("table.rows_dropped", count=dropped)))
    if not any(column.use and column.name != settings.target for column in settings.columns):
        found.append(Note("no_attributes", None, say("table.no_attributes")))
    for column, how in zip(classified.columns, settings.columns, strict=True):
        name = labels.column(column.name)
        is_target = column.name == settings.target
        decisions = dict(_decisions(classified, column, how, is_target))
        if (how.use or is_target) and len(used):
            if settings.missing == "fill" and not is_target and (fill := _fill(column, how, labels)):
                decisions.pop("missing", None)
                decisions["filled"] = fill
            if how.bins and how.is_binned:
                cuts = cut_points(sheet, settings, column.name)
                decisions["binned" if cuts else "no_cuts"] = {
                    "method": say(f"table.by_{how.bins.method}"),
                    "count": len(cuts),
                    "cuts": listed(map(figure, cuts), 10),
                }
        for kind, fields in decisions.items():
            found.append(Note(kind, column.name, say(f"table.{kind}", name=name, **fields)))
    return found


def worksheet_note(sheet: Sheet) -> Text:
    """Which of a workbook's sheets was read, and which others could be."""
    return and_other_worksheets(say("reading.sheet_read", name=sheet.worksheet), sheet.other_worksheets)


def _fill(column: TextColumn, settings: ColumnSettings, labels: Labels) -> dict[str, object] | None:
    """How many cells are filled and with what, if any is."""
    is_numeric = settings.kind == "numeric"
    missing = missing_cells(column, is_numeric)
    fill = learn_fill((numeric if is_numeric else categorical)(column, settings)) if missing else None
    if fill is None:
        return None
    if isinstance(fill, str):
        value = say("table.mode", value=labels.value(column.name, fill))
    else:
        value = say("table.median", value=figure(fill))
    return {"count": rows_holding(column, missing), "value": value}


def _decisions(
    sheet: Sheet, column: TextColumn, settings: ColumnSettings, is_target: bool
) -> Iterator[tuple[NoteKind, dict[str, object]]]:
    if not settings.use and not is_target:
        if settings.identifier:
            yield "identifier", {}
        return
    is_numeric = settings.kind == "numeric" and (settings.is_binned or not is_target)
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
