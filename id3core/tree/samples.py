"""A sample's values as a tree reads them. Exported Python carries a copy of these functions."""

from typing import Any
from unicodedata import normalize

from id3core.table.numbers import BLANKS, Mark, number


def as_category(value: Any) -> str:
    """The name of a value, which is empty if the value is missing."""
    if value is None or value != value:
        return ""
    text = str(int(value) if isinstance(value, float) and value.is_integer() else value)
    text = " ".join(normalize("NFC", text).split())
    return "" if text in BLANKS else text


def as_number(value: Any, decimal: Mark = ".") -> float | None:
    """A number, which may be given as text, or `None` if it is missing."""
    if isinstance(value, str):
        return number(value.strip(), decimal)
    return None if value is None or value != value else float(value)
