"""The apostrophe that keeps a spreadsheet from running a cell as a formula."""

import re

from id3core.table.numbers import number

_STARTS_FORMULA = re.compile(r"'*[-+=@－＋＝＠].").match


def guarded(cell: str) -> str:
    """A cell as it is exported. Numbers and a lone sign need no guard.

    >>> guarded("=1+1"), guarded("-1.5"), guarded("-")
    ("'=1+1", '-1.5', '-')
    """
    return f"'{cell}" if _needs_guard(cell) else cell


def unguarded(cell: str) -> str:
    """The cell that `guarded` was given.

    >>> unguarded("'=1+1"), unguarded("'tis")
    ('=1+1', "'tis")
    """
    return cell[1:] if cell.startswith("'") and _needs_guard(cell[1:]) else cell


def _needs_guard(cell: str) -> bool:
    return bool(_STARTS_FORMULA(cell)) and number(cell.lstrip("'")) is None
