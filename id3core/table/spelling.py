"""Which cells of a categorical column are one value, what it is called, and how values are ordered."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence

from id3core.table.columns import cell_counts
from id3core.table.numbers import BLANKS, has_digit, number
from id3core.table.settings import ColumnSettings
from id3core.table.sheet import TextColumn
from id3core.table.table import MISSING

_WORD = re.compile(r"[^\W\d_]{3}|^(?:no|ok|on|up|hi|lo|ja|si|sí|да)\b")
_GENOTYPE = re.compile(r"(?:(\w)\1)+|(?:x\^?\w)+y?")
_INITIALS = ({"y", "n"}, {"t", "f"}, {"m", "f"})
_FIGURE = re.compile(r"(\d+(?:\.\d+)?)")
_EXACT_BELOW = 2**53


def case_variants(cells: Iterable[str]) -> list[list[str]]:
    """The groups of distinct cells that differ only in letter case, sorted."""
    groups = defaultdict(list)
    for cell in cells:
        groups[cell.casefold()].append(cell)
    return sorted(sorted(group) for group in groups.values() if len(group) > 1)


def case_is_accidental(cells: Sequence[str]) -> bool:
    """Whether some distinct cells differ only in case, and all such are words and not codes.

    >>> case_is_accidental(["No", "no", "Yes"]), case_is_accidental(["AA", "Aa", "aa"])
    (True, False)
    """
    folded = set(map(str.casefold, cells))
    if len(folded) == len(cells):
        return False
    return {group[0] for group in case_variants(cells)} <= {*caseless(cells)}


def caseless(cells: Sequence[str]) -> list[str]:
    """Those of a column's distinct cells that are words, whose letter case says nothing, and not codes."""
    folded = list(map(str.casefold, cells))
    if {*folded} - BLANKS in _INITIALS:
        return list(cells)
    pairs = zip(cells, folded, strict=True)
    return [cell for cell, word in pairs if _WORD.search(word) and not _GENOTYPE.fullmatch(word)]


def value_names(column: TextColumn, settings: ColumnSettings) -> list[str]:
    """The value that each distinct cell stands for when the column is read as categories."""
    distinct, numbers = column.coded[0], column.numbers
    if numbers and not numbers.text:
        return _number_names(distinct, numbers.by_mark[settings.decimal])
    names = distinct
    if numbers:
        names = _number_names(distinct, numbers.by_mark[settings.decimal], keep_text=True)
    if settings.merge_case:
        counts = cell_counts(column)
        usual = {}
        for group in case_variants(distinct):
            best = min(group, key=lambda cell: (cell not in settings.order, -counts[cell], cell.isupper()))
            usual.update(dict.fromkeys(group, best))
        names = [usual.get(name, name) for name in names]
    return names if BLANKS.isdisjoint(names) else [MISSING if name in BLANKS else name for name in names]


def ordered(names: Iterable[str], first: Sequence[str] = ()) -> list[str]:
    """The distinct names: those in `first`, then the others in natural order, then the missing value.

    >>> ordered(["x10", "", "x2", "-1", "-3", "low"], first=["low", "high"])
    ['low', '-3', '-1', 'x2', 'x10', '']
    """
    values = sorted(set(names))
    last = [values.pop(0)] if values and values[0] == MISSING else []
    if has_digit("".join(values)):
        values.sort(key=_natural)
    if first:
        rank = {name: index for index, name in enumerate(first)}
        values.sort(key=lambda name: rank.get(name, len(first)))
    return values + last


def _natural(name: str) -> list[str | float]:
    if name.isdecimal():
        return ["", float(name), ""]
    if name[-1] not in ")）-" and (value := number(name)) is not None:
        return ["", value, ""]
    return [float(part) if index % 2 else part for index, part in enumerate(_FIGURE.split(name))]


def _number_names(cells: list[str], values: list[float | None], keep_text: bool = False) -> list[str]:
    """One name for all spellings of a whole number. Fractions stay apart: 1.1 and 1.10 may be sections."""
    spellings = [
        (cell if keep_text else MISSING) if value is None else _plainly(cell, value)
        for cell, value in zip(cells, values, strict=True)
    ]
    shortest: dict[float | None, str] = {}
    for name, value in zip(spellings, values, strict=True):
        if value is not None and _is_exact_whole(value):
            other = shortest.setdefault(value, name)
            if (len(name), name) < (len(other), other):
                shortest[value] = name
    return [shortest.get(value, name) for name, value in zip(spellings, values, strict=True)]


def _plainly(cell: str, value: float) -> str:
    """`1.0` and `１` become `1`; `007`, `10%` and `2E3` are kept as written."""
    if cell.isascii() and cell.isdigit():
        return cell
    if _is_exact_whole(value) and cell[-1].isdigit() and set(cell).isdisjoint("eE$€£¥￥"):
        return str(int(value))
    return cell


def _is_exact_whole(value: float) -> bool:
    return value.is_integer() and abs(value) < _EXACT_BELOW
