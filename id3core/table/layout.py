"""Finding the table among the rows of a file: its header, its body, and what is neither."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import pairwise
from unicodedata import normalize

from id3core.errors import InputError
from id3core.locales import listed, quoted, say
from id3core.table import limits
from id3core.table.formula_guard import unguarded
from id3core.table.header import looks_like_data
from id3core.table.numbers import means_no_number, number
from id3core.table.sheet import Sheet, TextColumn
from id3core.table.splitting import MARKDOWN, Record

_MOST_TITLES = 50
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\u00ad\u202a\u202c"))
_FOOTNOTE = re.compile(
    r"[#*(（※]|```|(?:备?注|说明|(?:数据|资料)?来源|notes?|source)\s*\d*\s*[:：]", re.IGNORECASE
)
_TOTAL = re.compile(r"(?:[合总總]\s*[计計]|(?:grand )?totals?)[:：]?", re.IGNORECASE)


def laid_out(records: Iterable[Record], header: bool | None = None, separator: str = "") -> Sheet:
    """The sheet that the rows of a file hold. `header` says whether the first row names the columns."""
    rows = _cleaned(records)
    if not rows:
        raise InputError("reading.empty")
    start = _titles(rows)
    end = len(rows) - _footnotes(rows[start:], separator == MARKDOWN)
    skipped = rows[:start] + rows[end:]
    rows = rows[start:end]
    names = _first_row(rows, header)
    body = _rectangular(rows if header is False else rows[1:], names, header is not False)
    if not body:
        raise InputError("reading.header_only", line=rows[0][0])
    if header is False:
        names = [""] * len(names)
    else:
        body = _without_copies(names, body)
        if header is None and looks_like_data(names, body):
            raise InputError("reading.no_header", line=rows[0][0], cells=listed(map(quoted, names), 5))
    columns = [
        (name, cells)
        for name, cells in zip(names, zip(*body, strict=True), strict=True)
        if name or any(cells)
    ]
    check_size(rows[0][0], len(body), len(columns))
    names = _named([name for name, _ in columns], rows[0][0], header)
    return Sheet(
        [TextColumn(name, cells) for name, (_, cells) in zip(names, columns, strict=True)],
        separator,
        [" ".join(filter(None, cells)) for _, cells in skipped],
    )


def declared(names: list[str], line: int, records: Iterable[Record]) -> Sheet:
    """The sheet of a file that declares its columns up to `line`, so that every row is an example."""
    body = _rectangular(_cleaned(records), names, has_header=True)
    if not body:
        raise InputError("reading.header_only", line=line)
    check_size(line, len(body), len(names))
    columns = zip(_named(names, line, True), zip(*body, strict=True), strict=True)
    return Sheet([TextColumn(name, cells) for name, cells in columns])


def within_limits(records: Iterable[Record]) -> Iterator[Record]:
    """The rows that hold anything, up to the first that is clearly past a limit."""
    rows = total = 0
    for line, cells in records:
        if any(cells):
            rows += 1
            filled = len(cells) - cells.count("")
            total += len(cells) if len(cells) <= limits.COLUMNS else filled
            if filled > limits.COLUMNS:
                raise InputError("reading.many_columns", line=line, most=limits.COLUMNS)
            if rows > limits.ROWS + 2 * _MOST_TITLES:
                raise InputError("reading.many_rows", most=limits.ROWS)
            if total > 1.2 * limits.CELLS:
                raise InputError("reading.many_cells", most=limits.CELLS)
            if len(cells) > limits.COLUMNS:
                cells = cells[: max(limits.COLUMNS, _extent(cells))]
                total += len(cells) - filled
            yield line, cells


def check_size(line: int, rows: int, columns: int) -> None:
    """Refuse a table that is past a limit. `line` is that of its header."""
    if columns > limits.COLUMNS:
        raise InputError("reading.many_columns", line=line, most=limits.COLUMNS)
    if rows > limits.ROWS:
        raise InputError("reading.many_rows", most=limits.ROWS)
    if rows * columns > limits.CELLS:
        raise InputError("reading.many_cells", most=limits.CELLS)


def cleaned_cell(cell: str) -> str:
    """A cell without invisible characters, line breaks and stray spaces."""
    text = cell if cell.isascii() else normalize("NFC", cell.translate(_INVISIBLE))
    text = " ".join(text.split())
    if text.startswith('="') and text.endswith('"') and text.count('"') == 2:
        return text[2:-1].strip()  # How exporters keep Excel from changing a cell.
    return unguarded(text)


class _Cleaner(dict[str, str]):
    """Cells without stray spaces, by their text as written, so that equal cells share one string."""

    def __missing__(self, cell: str) -> str:
        text = cleaned_cell(cell)
        if len(self) < 100_000:
            self[cell] = text
        return text


def _cleaned(records: Iterable[Record]) -> list[Record]:
    clean = _Cleaner().__getitem__
    return [(line, row) for line, cells in within_limits(records) if any(row := list(map(clean, cells)))]


def _filled(cells: list[str]) -> int:
    return len(cells) - cells.count("")


def _extent(cells: list[str]) -> int:
    """The number of cells up to the last that holds anything."""
    return next((len(cells) - index for index, cell in enumerate(reversed(cells)) if cell), 0)


def _titles(rows: list[Record]) -> int:
    """How many rows stand above the table."""
    sample = [cells for _, cells in rows[: 4 * _MOST_TITLES]]
    widths = Counter(_filled(cells) for cells in sample if _filled(cells) > 1)
    if not widths:
        return 0
    width = max(widths, key=lambda filled: (widths[filled], filled))
    left = min(next(i for i, cell in enumerate(cells) if cell) for cells in sample if _filled(cells) > 1)
    length = Counter(len(cells) for cells in sample if _filled(cells) == width).most_common(1)[0][0]
    count = 0
    for index, ((line, cells), (next_line, next_cells)) in enumerate(pairwise(rows[:_MOST_TITLES])):
        filled = _filled(cells)
        is_comment = cells[0].startswith(("#", "//")) and len(cells[0]) > 1 and len(cells) != length
        lacks_only_corner = filled == width - 1 and len(cells) == length and not cells[left]
        stands_apart = next_line > line + 1 and (len(cells) != length or filled < _filled(next_cells))
        if is_comment or (
            not lacks_only_corner and (2 * filled <= width or (stands_apart and filled < width))
        ):
            count = index + 1
        elif filled >= width or len(cells) == length:
            break
    return count


def _footnotes(rows: list[Record], among_prose: bool) -> int:
    """How many rows below the table are notes on it, or its totals."""
    width = _filled(rows[0][1])
    end = len(rows)
    for index in range(len(rows) - 1, max(1, len(rows) - _MOST_TITLES), -1):
        line, cells = rows[index]
        first, *others = filter(None, cells)
        is_total = _TOTAL.fullmatch(first) and all(
            means_no_number(c) or number(c) is not None for c in others
        )
        if is_total and others and not any(first in above for _, above in rows[1:index]):
            end = index
        elif width > 1 and (not others or (len(cells) < width and _FOOTNOTE.match(first))):
            is_apart = line > rows[index - 1][0] + 1 and rows[2][0] == rows[1][0] + 1
            if is_apart or among_prose or _FOOTNOTE.match(first):
                end = index
        else:
            break
    return len(rows) - end


def _first_row(rows: list[Record], header: bool | None) -> list[str]:
    """The first row, with a blank for each column that is filled below but has no name."""
    first, body = rows[0][1], [cells for _, cells in rows[1:]]
    if (
        header is not False
        and len(body) > 1
        and all(len(cells) == len(first) + 1 and cells[-1] for cells in body)
        and len({cells[0] for cells in body}) == len(body)
        and (body[0][0] in ("0", "1") or number(body[0][0]) is None)
    ):
        return ["", *first]  # R and pandas print row names under no heading.
    width = _extent(first)
    while width < len(first) and 2 * sum(any(cells[width:]) for cells in body) > len(body):
        width += 1
    return first[:width]


def _rectangular(rows: list[Record], names: list[str], has_header: bool) -> list[list[str]]:
    width = len(names)
    for line, cells in rows:
        if len(cells) != width:
            if len(cells) < width or any(cells[width:]):
                key = "reading.short_row" if len(cells) < width else "reading.long_row"
                count = len(cells) if len(cells) < width else _extent(cells)
                first = say("reading.the_header" if has_header else "reading.the_first_row")
                raise InputError(key, line=line, count=count, width=width, first=first)
            del cells[width:]
    return [cells for _, cells in rows]


def _without_copies(names: list[str], body: list[list[str]]) -> list[list[str]]:
    """The body without the header that was printed again on each page, if that is what the copies are."""
    others = [cells for cells in body if cells != names]
    if len(names) < 2 or len(others) == len(body) or 4 * len(others) < 3 * len(body):
        return body
    return body if looks_like_data(names, others) else others


def _named(names: list[str], line: int, header: bool | None) -> list[str]:
    """The names, with one made up for each blank. Repeated names are refused."""
    repeated = [name for name, count in Counter(names).items() if name and count > 1]
    if repeated:
        raise InputError("reading.repeated_names", line=line, names=listed(map(quoted, repeated)))
    taken = set(names)
    result = []
    for place, name in enumerate(names, 1):
        if not name:
            name = "#" if place == 1 and header is not False else f"X{place}"
            while name in taken:
                name += "'"
        result.append(name)
    return result
