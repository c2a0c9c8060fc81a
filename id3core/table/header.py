"""Telling a row of column names from a row of data."""

import re
from collections.abc import Sequence
from itertools import pairwise

from id3core.table.numbers import means_no_number, number

_SAMPLE_ROWS = 500
_DIGITS = re.compile(r"\d+")


def looks_like_data(first: Sequence[str], rows: Sequence[Sequence[str]]) -> bool:
    """Whether more of the first row's cells resemble the cells below them than stand out."""
    rows = rows[:: len(rows) // _SAMPLE_ROWS + 1]
    alike = unlike = whole_numbers = 0
    ends_alike = False
    for cell, column in zip(first, zip(*rows, strict=True), strict=True):
        below = [other for other in column if not means_no_number(other)]
        if means_no_number(cell) or not below:
            continue
        value = number(cell)
        ends_alike = cell in below
        if ends_alike or (value is not None and not value.is_integer()):
            alike += 1
        elif value is not None:
            whole_numbers += 1
        elif all(number(other) is not None for other in below):
            return False
        elif _DIGITS.search(cell) and _DIGITS.sub("0", cell) == _DIGITS.sub("0", below[0]):
            alike += 1
        elif len(below) < 8 or len(set(below)) < len(below):
            unlike += 1
    all_numbered = first[0] != "1" and _counts_up(first)  # 1, 2, 3 is as likely to be data.
    if all_numbered or (not ends_alike and number(first[-1]) is None and _counts_up(first[:-1])):
        return False
    return alike > unlike or (whole_numbers > 0 and not unlike)


def _counts_up(cells: Sequence[str]) -> bool:
    """Whether the cells run 0, 1, 2 or A, B, C, as the names of unnamed columns do."""
    places = [ord(cell) if len(cell) == 1 and cell.isalpha() else number(cell) for cell in cells if cell]
    return len(places) > 2 and all(a is not None and b == a + 1 for a, b in pairwise(places))
