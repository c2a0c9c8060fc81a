"""A sample's values as a tree reads them. Exported Python carries a copy of these functions."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import Any
from unicodedata import normalize

from id3core.table.bins import interval_names
from id3core.table.numbers import BLANKS, Mark, number
from id3core.table.table import Treatment


def as_category(value: Any, fill: Any = "") -> str:
    """The name of a value, or `fill` if the value is missing."""
    if value is None or value != value:
        return str(fill)
    text = str(int(value) if isinstance(value, float) and value.is_integer() else value)
    text = " ".join(normalize("NFC", text).split())
    return str(fill) if text in BLANKS else text


def as_number(value: Any, decimal: Mark = ".", fill: Any = None) -> float | None:
    """A number, which may be given as text, or `fill` if it is missing."""
    if isinstance(value, str):
        value = number(value.strip(), decimal)
    known = fill if value is None or value != value else value
    return None if known is None else float(known)


def as_interval(value: Any, cuts: Sequence[float], decimal: Mark = ".", fill: Any = None) -> str:
    """The name of the interval that a number is in, which is empty if it is missing. A name stands."""
    names = interval_names(cuts)
    if isinstance(value, str) and value in names:
        return value
    known = as_number(value, decimal, fill)
    return "" if known is None else names[bisect_left(cuts, known)]


def treated_category(value: Any, treatment: Treatment) -> str:
    """A sample's value in a column of categories, filled and binned as the column was."""
    if treatment.cuts is None:
        name = as_category(value)
        return dict(treatment.spellings).get(name, name) or str(treatment.fill or "")
    return as_interval(value, treatment.cuts, treatment.decimal, treatment.fill)


def treated_number(value: Any, treatment: Treatment) -> float | None:
    """A sample's value in a column of numbers, filled as the column was."""
    return as_number(value, treatment.decimal, treatment.fill)
