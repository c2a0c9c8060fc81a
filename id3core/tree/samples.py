"""A sample's values as a tree reads them. Exported Python carries a copy of these functions."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from typing import Any
from unicodedata import normalize

from id3core.table.bins import interval_names
from id3core.table.layout import cleaned_cell
from id3core.table.numbers import BLANKS, Mark, Scale, is_percentage, number
from id3core.table.table import Treatment


def as_category(value: Any, fill: Any = "") -> str:
    """The name of a value, or `fill` if the value is missing."""
    if value is None or value != value:
        return str(fill)
    text = str(int(value) if isinstance(value, float) and value.is_integer() else value)
    text = " ".join(normalize("NFC", text).split())
    return str(fill) if text in BLANKS else text


def as_known(
    value: Any, names: Mapping[Any, str], any_case: Mapping[str, str], decimal: Mark = ".", fill: Any = ""
) -> str:
    """The table's name for a value, however it is written. One that the table lacks stands as it is."""
    cell = value if isinstance(value, str) else as_category(value)
    while cell not in names and cell != cleaned_cell(cell):
        cell = cleaned_cell(cell)
    name = names.get(cell)
    if name is None:
        name = names.get(number(cell, decimal), any_case.get(cell.casefold(), as_category(cell)))
    return name or str(fill)


def as_number(value: Any, decimal: Mark = ".", fill: Any = None, scale: Scale = None) -> float | None:
    """A number, or `fill` if it is missing. Text is read as a cell: among percentages, "0.4" is 40."""
    if isinstance(value, str):
        cell = cleaned_cell(value)
        value = number(cell, decimal)
        if value and scale == "percent" and not is_percentage(cell) and abs(value) <= 1:
            value = round(value * 100, 12)
        elif value and scale == "share" and is_percentage(cell):
            value = round(value / 100, 14)
    known = fill if value is None or value != value else value
    return None if known is None else float(known)


def as_interval(
    value: Any, cuts: Sequence[float], decimal: Mark = ".", fill: Any = None, scale: Scale = None
) -> str:
    """The name of the interval that a number is in, which is empty if it is missing. A name stands."""
    names = interval_names(cuts)
    if isinstance(value, str) and cleaned_cell(value) in names:
        return cleaned_cell(value)
    known = as_number(value, decimal, fill, scale)
    return "" if known is None else names[bisect_left(cuts, known)]


def treated_category(value: Any, treatment: Treatment) -> str:
    """A sample's value in a column of categories, filled and binned as the column was."""
    if treatment.cuts is not None:
        return as_interval(value, treatment.cuts, treatment.decimal, treatment.fill, treatment.scale)
    if words := treatment.vocabulary:
        return as_known(value, words.names, words.any_case, treatment.decimal, treatment.fill or "")
    return as_category(value, treatment.fill or "")


def treated_number(value: Any, treatment: Treatment) -> float | None:
    """A sample's value in a column of numbers, filled as the column was."""
    return as_number(value, treatment.decimal, treatment.fill, treatment.scale)
