"""Numbers as people write them, and the cells that stand for no value."""

import re
from dataclasses import dataclass, field
from math import isfinite
from typing import Literal
from unicodedata import normalize

Mark = Literal[".", ","]
Scale = Literal["percent", "share"] | None
"""Whether a column would hold both `40%` and `0.4` as 40, or both as 0.4, or keep them apart."""

BLANKS = frozenset({"", "?", "？"})
"""Missing in any column."""

NO_NUMBER = BLANKS | {"na", "n/a", "#n/a", "nan", "null", "-", "--", "–", "—", "——", "－", "−"}

has_digit = re.compile(r"\d").search

_MINUS_AND_APOSTROPHE = str.maketrans("−–‐‑’", "----'")
_DRESSED = re.compile(
    r"'?(?P<sign>[-+]?) ?(?:[$€£¥] ?(?P<late_sign>-?))?"
    r"(?P<digits>[.,]?\d(?:[\d.,' ]*[\d.])?)(?P<power>[eE][-+]?\d+)?(?: ?[%$€£¥])?"
)
_ITEM = re.compile(r"[(（]\d+[)）]")
"""A column of nothing but (1), (2), (3) numbers items; it is not negative."""
_DIGITS = {
    ".": re.compile(
        r"(?P<whole>\d*|[1-9]\d{0,2}(?P<gap>[,' ])(?:\d{2,3}(?P=gap))*\d{3})(?:\.(?P<fraction>\d*))?"
    ),
    ",": re.compile(
        r"(?P<whole>\d*|[1-9]\d{0,2}(?P<gap>[.' ])(?:\d{3}(?P=gap))*\d{3})(?:,(?P<fraction>\d+))?"
    ),
}


def means_no_number(cell: str) -> bool:
    """Whether a cell is missing when it stands among numbers."""
    return cell.lower() in NO_NUMBER


def is_percentage(cell: str) -> bool:
    """Whether a number is written with a percent sign."""
    return "%" in cell or "％" in cell


def number(cell: str, decimal: Mark = ".") -> float | None:
    """The finite number in a cell, if it is one. `decimal` decides only where both marks would do.

    >>> number("1.234,5"), number("−４５％"), number("1,234"), number("1,234", ","), number("5more")
    (1234.5, -45.0, 1234.0, 1.234, None)
    """
    by_point, by_comma = _readings(cell)
    first, second = (by_point, by_comma) if decimal == "." else (by_comma, by_point)
    return second if first is None else first


@dataclass
class Numbers:
    """The distinct cells of a column as numbers, `None` where a cell is not one."""

    by_mark: dict[Mark, list[float | None]]
    text: list[str] = field(default_factory=list)
    """The cells that are neither numbers nor a way to write that one is missing."""
    marks: set[Mark] = field(default_factory=set)
    """The decimal marks that some cell proves to be in use."""
    doubtful: list[str] = field(default_factory=list)
    """The cells, such as `1,234`, whose value depends on the decimal mark."""


def read_numbers(cells: list[str]) -> Numbers | None:
    """Distinct cells as numbers, or `None` if there is no number among them."""
    together = "\n".join(cells)
    if not has_digit(together):
        return None
    return _plain(cells, together) or _dressed(cells)


_PROVES_POINT = re.compile(r"\.(?!\d{3}$)|(?<!\d)0?\.|\d{4}\.", re.MULTILINE).search


def _plain(cells: list[str], together: str) -> Numbers | None:
    """The quick way, for a column of numbers as a program writes them."""
    if "_" in together or not together.isascii():
        return None
    pointed = "." in together
    if pointed and not _PROVES_POINT(together):
        return None
    gap = cells.index("") if "\n\n" in f"\n{together}\n" else None
    try:
        parsed = list(map(float, cells if gap is None else filter(None, cells)))
    except ValueError:
        return None
    if not isfinite(sum(parsed)):
        return None
    values: list[float | None] = [*parsed]
    if gap is not None:
        values.insert(gap, None)
    return Numbers({".": values, ",": values}, marks={"."} if pointed else set())


def _dressed(cells: list[str]) -> Numbers | None:
    if all(_ITEM.fullmatch(cell) or cell in BLANKS for cell in cells):
        return None
    found = Numbers({".": [], ",": []})
    for cell in cells:
        by_point, by_comma = _readings(cell)
        if by_point is None and by_comma is None:
            if not means_no_number(cell):
                found.text.append(cell)
        elif by_point is None or by_comma is None:
            found.marks.add("," if by_point is None else ".")
        elif by_point != by_comma:
            found.doubtful.append(cell)
        found.by_mark["."].append(by_comma if by_point is None else by_point)
        found.by_mark[","].append(by_point if by_comma is None else by_comma)
    if all(value is None for value in found.by_mark["."]):
        return None
    for values in found.by_mark.values():
        _shares_as_percentages(cells, values)
    return found


def _shares_as_percentages(cells: list[str], values: list[float | None]) -> None:
    """Among percentages, `0.4` is 40%, provided that no bare number is beyond 1."""
    bare = {i: x for i, x in enumerate(values) if x is not None and not is_percentage(cells[i])}
    if len(bare) + values.count(None) < len(cells) and all(abs(x) <= 1 for x in bare.values()):
        for i, share in bare.items():
            values[i] = round(share * 100, 12)


def _readings(cell: str) -> tuple[float | None, float | None]:
    """What a cell is worth with a decimal point, and with a decimal comma."""
    if not cell.isascii():
        if any(sign.isnumeric() and not sign.isdecimal() for sign in cell):
            return None, None  # Normalising would make 102 of 10².
        cell = normalize("NFKC", cell).translate(_MINUS_AND_APOSTROPHE).replace("。", ".")
    if cell.startswith("(") and cell.endswith(")"):
        cell = "-" + cell[1:-1]  # Accounts write a minus as (3) or 3-.
    elif cell.endswith("-"):
        cell = "-" + cell[:-1]
    parts = _DRESSED.fullmatch(cell)
    if not parts:
        return None, None
    return _value(parts, "."), _value(parts, ",")


def _value(parts: re.Match[str], mark: Mark) -> float | None:
    digits = _DIGITS[mark].fullmatch(parts["digits"])
    if not digits:
        return None
    whole = digits["whole"].replace(digits["gap"] or " ", "")
    sign = parts["sign"] or parts["late_sign"] or ""
    value = float(f"{sign}0{whole}.{digits['fraction'] or 0}{parts['power'] or ''}")
    return value if isfinite(value) else None
