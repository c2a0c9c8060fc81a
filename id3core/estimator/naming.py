"""Names for a caller's values. The core tidies text and reads `?` as missing, so some need quoting."""

from collections.abc import Sequence

from id3core.estimator.cells import is_missing
from id3core.table.table import MISSING
from id3core.tree.samples import as_category


def names_of(cells: Sequence[object]) -> list[str]:
    """A different name for each of these distinct cells, which the core reads unchanged, or `MISSING`.

    >>> names_of(["sunny", "Sunny", "sunny ", "?", "", "1", 1, None])
    ['sunny', 'Sunny', "'sunny '", "'?'", "''", "'1'", '1', '']
    """
    names = [MISSING if is_missing(cell) else _plain(cell) for cell in cells]
    taken: set[str] = set()
    for place in sorted(range(len(cells)), key=lambda at: isinstance(cells[at], str)):
        if names[place] in taken:
            names[place] = _quoted(str(cells[place]))
        while names[place] in taken:
            names[place] += "'"
        if names[place] != MISSING:
            taken.add(names[place])
    return names


def _plain(cell: object) -> str:
    name = as_category(cell)
    is_spoilt = name == MISSING or (isinstance(cell, str) and name != cell)
    return name if name.isprintable() and not is_spoilt else _quoted(str(cell))


def _quoted(text: str) -> str:
    """The text as Python would write it, with more escapes if the core would tidy even that."""
    name = repr(text).replace("  ", r" \x20")
    return name if as_category(name) == name else ascii(text).replace("  ", r" \x20")
