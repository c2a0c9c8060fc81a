"""Tables for tests: the bundled ones, the optional reference ones, and small ones written in place."""

from pathlib import Path

import pytest

from id3core.table.inference import adjusted, infer
from id3core.table.preparing import prepare
from id3core.table.reading import read_sheet
from id3core.table.sheet import Sheet, TextColumn

CHECKOUT = Path(__file__).parents[1]
REFERENCE = CHECKOUT.parent / "shared" / "data"
"""The optional place of data that the project may read but not hold."""

AWKWARD = [
    '"""',
    "it's",
    "back\\",
    "\\n",
    "{x}",
    "<b>&amp;",
    "[red]",
    "#",
    "sample",
    "<=",
    "晴",
    "\x1b[2J",
    "%s",
]
"""Text that means something to Python, Graphviz, a template or a terminal."""


def find(name):
    """The path of a bundled or reference table, or `None`."""
    folders = (CHECKOUT / "datasets", REFERENCE / "reference", REFERENCE / "bundle")
    return next((path for folder in folders if (path := folder / f"{name}.csv").exists()), None)


def present(path):
    """The path, or a skipped test if the reference data is absent."""
    if not (path and path.exists()):
        pytest.skip("needs reference data that the project may not hold")
    return path


def sheet_named(name):
    return read_sheet(present(find(name)).read_bytes())


def table_named(name):
    sheet = sheet_named(name)
    return prepare(sheet, infer(sheet))


def sheet_of(columns, numeric=()):
    """A sheet of these cells by column name, and its settings: the class last, every other column in use."""
    sheet = Sheet([TextColumn(name, list(cells)) for name, cells in columns.items()])
    categorical = [name for name in columns if name not in numeric]
    settings = infer(sheet, sheet.names[-1])
    return sheet, adjusted(settings, categorical=categorical, numeric=numeric, keep=columns)


def table_of(columns, numeric=()):
    return prepare(*sheet_of(columns, numeric))


def staircase(rows):
    """Columns whose tree sheds one row a level."""
    return {"x": [f"{row}.5" for row in range(rows)], "y": ["ab"[row % 2] for row in range(rows)]}
