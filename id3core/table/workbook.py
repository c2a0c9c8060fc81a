"""A table from an xlsx workbook. The browser loads openpyxl when this module is first imported."""

import re
import warnings
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime, time
from io import BytesIO
from typing import Any

from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.numbers import BUILTIN_FORMATS, BUILTIN_FORMATS_MAX_SIZE
from openpyxl.styles.stylesheet import apply_stylesheet
from openpyxl.utils.cell import range_boundaries
from openpyxl.worksheet._reader import WorkSheetParser

from id3core.errors import InputError
from id3core.locales import listed, quoted
from id3core.table import limits
from id3core.table.layout import laid_out
from id3core.table.packing import surveyed
from id3core.table.sheet import Sheet, WorksheetError
from id3core.table.splitting import Record

Row = tuple[int, dict[int, str]]
"""A row's number, and its cells that hold anything, by column number."""

_EAST_ASIAN_DATES = {*range(27, 37), *range(50, 59)}
"""Built-in formats, such as 2024年3月1日, that openpyxl does not know to be dates."""
_LITERAL = re.compile(r'"[^"]*"|[\\_*].|\[[^\]]*\]')
_ESCAPED_SPACE = re.compile("_x000[9AD]_")


def read_workbook(data: bytes, header: bool | None, name: str | None) -> Sheet:
    """The table on the named worksheet, or on the first visible one that holds a table."""
    try:
        with warnings.catch_warnings(action="ignore"):  # They concern features that are not read.
            return _read(
                ExcelReader(BytesIO(data), read_only=True, data_only=True, keep_links=False), header, name
            )
    except (InputError, ImportError, MemoryError):
        raise
    except Exception as error:  # Damage surfaces as whatever zipfile, the XML parser or openpyxl trips on.
        raise InputError("reading.bad_workbook") from error


def _read(reader: Any, header: bool | None, name: str | None) -> Sheet:
    surveys = surveyed(reader.archive)
    reader.read_manifest()
    reader.read_workbook()
    found = [(each, link.target) for each, link in reader.parser.find_sheets() if link.target in surveys]
    paths = {each.name: path for each, path in found}
    visible = [each.name for each, path in found if each.state == "visible" and surveys[path].filled_rows]
    tables = [each for each in visible if surveys[paths[each]].wide_rows > 1]
    if not paths:
        raise InputError("reading.bad_workbook")
    if name is None:
        if not visible:
            raise InputError("reading.empty")
        name = (tables or visible)[0]
    if name not in paths:
        raise InputError("reading.unknown_sheet", name=name, names=listed(map(quoted, paths), 12))
    others, survey = [each for each in tables if each != name], surveys[paths[name]]
    try:
        survey.check()
        rows = _unmerged(list(_rows(reader, paths[name])), survey.merges)
        return replace(laid_out(_records(rows), header), worksheet=name, other_worksheets=others)
    except InputError as error:
        raise WorksheetError(error, name, others) from error


def _rows(reader: Any, path: str) -> Iterator[Row]:
    """The rows that hold anything. `load_workbook` would parse other sheets too, and pad every row."""
    reader.read_strings()
    book = reader.wb
    apply_stylesheet(reader.archive, book)
    ids = [style.numFmtId for style in book._cell_styles]
    known = BUILTIN_FORMATS | dict(enumerate(book._number_formats, BUILTIN_FORMATS_MAX_SIZE))
    formats = {style: _LITERAL.sub("", known.get(each, "")).split(";")[0] for style, each in enumerate(ids)}
    dates = {*book._date_formats, *(style for style, each in enumerate(ids) if each in _EAST_ASIAN_DATES)}
    with reader.archive.open(path) as source:
        parser = WorkSheetParser(
            source, reader.shared_strings, True, book.epoch, dates, book._timedelta_formats
        )
        for line, cells in parser.parse():
            row = {
                cell["column"]: text
                for cell in cells
                if (text := _text(cell["value"], formats.get(cell["style_id"], "")))
            }
            if len(row) > limits.COLUMNS:
                raise InputError("reading.many_columns", line=line, most=limits.COLUMNS)
            if row:
                yield line, row


def _text(value: object, form: str) -> str:
    """A cell as a spreadsheet shows it, except that no digit is rounded away and dates are ISO."""
    match value:
        case None:
            return ""
        case str():
            return _ESCAPED_SPACE.sub(" ", value).strip()
        case bool():
            return str(value).upper()
        case int() | float() if "%" in form:
            return f"{value * 100:.15g}%"
        case int() | float() if value >= 0 and value % 1 == 0 and set(form) == {"0"}:
            return str(int(value)).zfill(len(form))
        case float():
            return f"{value:.15g}"
        case datetime() if value.time() == time():
            return str(value.date())
    return str(value)


def _unmerged(rows: list[Row], merges: Sequence[str]) -> list[Row]:
    """The rows, with a cell that is merged down a column repeated in each row that it covers."""
    downward: dict[int, list[tuple[int, int]]] = {}
    across = set()
    for left, top, right, bottom in map(range_boundaries, merges):
        if left and top and bottom and left == right:
            downward.setdefault(top, []).append((left, bottom))
        else:
            across.add(top)
    running: dict[int, tuple[str, int]] = {}
    for line, row in rows:
        running = {column: held for column, held in running.items() if held[1] >= line}
        row.update({column: text for column, (text, _) in running.items()})
        running.update({at: (row[at], end) for at, end in downward.get(line, ()) if at in row})
        if len(running) * len(rows) > 2 * limits.CELLS:
            raise InputError("reading.many_cells", most=limits.CELLS)
    # Above a header of two tiers stand the names of groups of columns. The lower tier is now complete.
    first = next((line for line, row in rows if len(row) > 1), None)
    return [each for each in rows if each[0] != first] if first in across and first in downward else rows


def _records(rows: list[Row]) -> Iterator[Record]:
    columns = sorted({column for _, row in rows for column in row})
    for line, row in rows:
        yield line, [row.get(column, "") for column in columns]
