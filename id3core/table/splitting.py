"""From text to rows of cells: finding what separates them, and cutting there."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice

from id3core.errors import InputError
from id3core.table import limits

Record = tuple[int, list[str]]
"""The number of the line on which a row starts, and its cells."""

MARKDOWN = "markdown"
BOTH_COMMAS = ",，"
WIDE_GAPS = "  "
SPACES = " "
NOTHING = "\0"

_PUNCTUATION = ("\t", ";", ",", "，", BOTH_COMMAS, "；", "|", "、")
"""In order of preference, where two cut the text equally well."""

_SAMPLE_ROWS = 200
_SAMPLE_LENGTH = 200_000
_BLOCK_LENGTH = 100_000
_SHEET_WIDTH = 16_384
"""A spreadsheet may save this many columns, even if most are blank."""
_END = "\x01"

_DECLARATION = re.compile(r'\s*"?sep=(.)"?[,;\t ]*$', re.IGNORECASE | re.MULTILINE)
_MARKDOWN_RULE = re.compile(r"^(?=.*\|)(?=.*-)[-:|+ \t]+$", re.MULTILINE)
_RULE = re.compile(r"\s*(?:```.*|\+[-=+]+\+|[-=]{3}[-= ]*)\s*")
_QUOTED_ROW = re.compile(r'^"(?=.*[,;\t])((?:[^"\n]++|"")++)"$', re.MULTILINE)
_BAR = re.compile(r"(?<!\\)\|")
_EMPHASIS = re.compile(r"(\*\*|`)([^*`]+)\1")
_WIDE_GAP = re.compile(r"\s{2,}|[\t\u3000]")
_WORDS = re.compile(r'"([^"]*)"(?!\S)|(\S+)')
_COMMA_OUTSIDE_NUMBER = re.compile(r"(?<!\d),|,(?!\d)")


def separated(text: str) -> tuple[str, str]:
    """The text without Excel's `sep=` line, and what separates its cells."""
    if declared := _DECLARATION.match(text[:100]):
        return "\n" * declared[0].count("\n") + text[declared.end() :], declared[1].replace('"', ",")
    sample = text.lstrip()[:_SAMPLE_LENGTH]
    if sample.count("\n") > 1 and all(map(_QUOTED_ROW.fullmatch, sample.split("\n")[:-1])):
        # A spreadsheet saves whole rows in quotes when they were pasted into its first column.
        text = _QUOTED_ROW.sub(lambda row: row[1].replace('""', '"'), text)
        sample = text.lstrip()[:_SAMPLE_LENGTH]
    if _MARKDOWN_RULE.search(sample[:20_000]) and _evenness(sample, MARKDOWN):
        return text, MARKDOWN
    scores = {mark: _evenness(sample, mark) for mark in _PUNCTUATION if all(c in sample for c in mark)}
    best = max(scores, key=scores.__getitem__, default=NOTHING)
    score = scores.get(best, 0.0)
    # Spaces also stand inside cells, so they only beat a mark that may well be something else.
    is_decimal = best == "," and not _COMMA_OUTSIDE_NUMBER.search(sample)
    for gap in (WIDE_GAPS, SPACES):
        may_win = score < 0.5 or is_decimal or best in (WIDE_GAPS, "、") or (best, gap) == ("\t", WIDE_GAPS)
        if may_win and (evenness := _evenness(sample, gap)) > max(score, 0.5):
            best, score = gap, evenness
    return text, best if score else NOTHING


def records(text: str, separator: str) -> Iterator[Record]:
    """The rows that are not empty lines, with their cells as written."""
    lines = _lines(text, separator)
    if separator == MARKDOWN:
        return _markdown(lines)
    if separator in (WIDE_GAPS, SPACES):
        return _spaced(lines, separator)
    if separator == BOTH_COMMAS:
        return _delimited((line.replace("，", ",") for line in lines), ",")
    return _delimited(lines, separator)


def _evenness(sample: str, separator: str) -> float:
    """The share of the first rows that `separator` cuts into the same number of cells, two or more."""
    widths: Counter[int] = Counter()
    with suppress(InputError):
        for _, cells in islice(records(sample, separator), _SAMPLE_ROWS):
            widths[len(cells)] += 1
    if not widths:  # The very first row is at fault, and reading it will say how.
        return 0.01
    return max((rows for width, rows in widths.items() if width > 1), default=0) / widths.total()


def _lines(text: str, separator: str) -> Iterator[str]:
    """The lines, cut a block at a time so that memory stays small."""
    mark = "|" if separator == MARKDOWN else separator[0]
    start = 0
    while start < len(text):
        end = text.find("\n", start + _BLOCK_LENGTH) % (len(text) + 1)
        lines = text[start:end].split("\n")
        if len(lines[-1]) > _BLOCK_LENGTH and lines[-1].count(mark) > 4 * _SHEET_WIDTH:
            raise InputError("reading.many_columns", line=text.count("\n", 0, end) + 1, most=limits.COLUMNS)
        yield from lines
        start = end + 1


def _delimited(lines: Iterator[str], separator: str) -> Iterator[Record]:
    # A quote that is never closed swallows the end mark, which is how it shows.
    reader = csv.reader(chain(map("{}\n".format, lines), [_END]), delimiter=separator, skipinitialspace=True)
    line = 1
    with suppress(csv.Error):
        for cells in reader:
            if cells:
                if cells == [_END]:
                    return
                if cells[-1].endswith(_END) or (reader.line_num > line and _swallows_rows(cells, separator)):
                    break
                yield line, cells
            line = reader.line_num + 1
    raise InputError("reading.open_quote", line=line)


def _swallows_rows(cells: list[str], separator: str) -> bool:
    """Whether a cell's further lines are all whole rows, caught between two stray quotes."""
    further = [line for cell in cells for line in cell.split("\n")[1:]]
    return len(cells) > 2 and all(line.count(separator) == len(cells) - 1 for line in further)


def _spaced(lines: Iterator[str], gap: str) -> Iterator[Record]:
    for line, text in enumerate(lines, 1):
        if (text := text.strip()) and not _RULE.fullmatch(text):
            if gap == WIDE_GAPS:
                yield line, [_unquoted(cell) for cell in _WIDE_GAP.split(text)]
            else:
                yield line, [quoted or word for quoted, word in _WORDS.findall(text)]


def _unquoted(cell: str) -> str:
    return cell[1:-1] if cell.count('"') == 2 and cell[0] == cell[-1] == '"' else cell


def _markdown(lines: Iterator[str]) -> Iterator[Record]:
    in_body = False  # There, a row of single dashes is a row of data.
    for line, text in enumerate(lines, 1):
        if _MARKDOWN_RULE.fullmatch(text) and (not in_body or "---" in text):
            in_body = True
        elif (text := text.strip()) and not _RULE.fullmatch(text):
            cells = _BAR.split(text.removeprefix("|"))
            if not cells[-1]:
                cells.pop()
            yield line, [_EMPHASIS.sub(r"\2", cell).replace("\\|", "|") for cell in cells]
