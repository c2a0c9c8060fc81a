"""Reading a table from a file."""

from pathlib import Path

from id3core.errors import InputError
from id3core.table import limits
from id3core.table.reading import read_sheet
from id3core.table.sheet import Sheet
from id3lab.failures import concerning

MOST_BYTES = limits.MEGABYTES * 2**20


def read_table(path: Path, header: bool | None = None, sheet: str | None = None) -> Sheet:
    """The table in a file. A failure names the file, and a file past the limit is never read whole."""
    with concerning(path):
        if path.is_dir():  # Windows would report a lack of permission.
            raise InputError("cli.is_folder")
        with path.open("rb") as file:
            # One byte past the limit is enough for the reader to refuse it.
            return read_sheet(file.read(MOST_BYTES + 1), header=header, sheet=sheet)
