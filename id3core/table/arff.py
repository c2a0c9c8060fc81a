"""A table from Weka's ARFF: declarations of the attributes, then dense or sparse rows."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from id3core.errors import InputError
from id3core.table import limits
from id3core.table.layout import cleaned_cell, declared
from id3core.table.sheet import Sheet
from id3core.table.splitting import Record

_START = re.compile(r"(?:\s++|%.*+)*+@(?:relation|attribute)\s", re.IGNORECASE)
_LINE = re.compile(r"^.*$", re.MULTILINE)
_TOKEN = re.compile(r"""'(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+"|%.*|[{},'"]|[^\s{},%]+""")
_PLAIN_ROW = re.compile(r"""[^\s{}%'"]+""")
_ESCAPE = re.compile(r"\\(.)")
_TYPES = ("numeric", "real", "integer", "string", "date")
_MOST_TOKENS = 2 * limits.ROWS + 10

Attribute = tuple[str, list[str] | None]
"""A name, and the values if it is nominal."""


def is_arff(text: str) -> bool:
    """Whether the first line that is not a comment is an ARFF declaration."""
    return bool(_START.match(text))


def read_arff(text: str) -> Sheet:
    """The table, with the nominal attributes' values in their declared order."""
    lines = ((line, row) for line, found in enumerate(_LINE.finditer(text), 1) if (row := found[0].strip()))
    attributes: list[Attribute] = []
    for line, row in lines:
        keyword, *rest = _tokens(line, row) or ["@relation"]
        if keyword.lower() == "@data" and attributes:
            sheet = declared([name for name, _ in attributes], line, _rows(lines, attributes))
            pairs = zip(sheet.names, attributes, strict=True)
            return replace(sheet, nominal={name: values for name, (_, values) in pairs if values is not None})
        if keyword.lower() != "@relation":
            attributes.append(_attribute(line, keyword, rest))
        if len(attributes) > limits.COLUMNS:
            raise InputError("reading.many_columns", line=line, most=limits.COLUMNS)
    raise InputError("reading.arff_no_data")


def _attribute(line: int, keyword: str, tokens: list[str]) -> Attribute:
    if keyword.lower() == "@attribute" and len(tokens) > 1:
        name, kind, *rest = tokens
        if kind.lower() in _TYPES:
            return _value(name), None
        if kind == "{" and rest[-1:] == ["}"]:
            return _value(name), [_value(token) for token in rest[:-1] if token != ","]
    raise InputError("reading.arff_declaration", line=line)


def _rows(lines: Iterator[tuple[int, str]], attributes: list[Attribute]) -> Iterator[Record]:
    zeros = [values[0] if values else "0" for _, values in attributes]
    allowed = [(at, {*values, "?", ""}) for at, (_, values) in enumerate(attributes) if values is not None]
    for line, row in lines:
        if _PLAIN_ROW.fullmatch(row) and row.isascii():
            cells = row.rstrip(",").split(",", limits.COLUMNS)
        elif tokens := _tokens(line, row):
            cells = _cells(line, tokens, zeros)
        else:
            continue
        for at, values in allowed if len(cells) == len(zeros) else ():
            if cells[at] not in values:
                raise InputError("reading.arff_undeclared", line=line, cell=cells[at], name=attributes[at][0])
        yield line, cells


def _cells(line: int, tokens: list[str], zeros: list[str]) -> list[str]:
    """A row's cells. What a sparse row leaves out is 0, or a nominal attribute's first value."""
    if len(tokens) > 3 and tokens[-3] == "{" and tokens[-1] == "}":
        if tokens[-2] not in ("1", "1.0"):
            raise InputError("reading.arff_weight", line=line)
        tokens = tokens[:-3]
    words = [token for token in tokens if token != ","]
    if words[:1] != ["{"]:
        return list(map(_value, words))
    places, values = words[1:-1:2], words[2:-1:2]
    in_range = all(place.isdecimal() and len(place) < 9 and int(place) < len(zeros) for place in places)
    if words[-1] != "}" or len(places) != len(values) or not in_range:
        raise InputError("reading.arff_sparse", line=line, last=len(zeros) - 1)
    given = dict(zip(map(int, places), map(_value, values), strict=True))
    return [given.get(at, zero) for at, zero in enumerate(zeros)]


def _tokens(line: int, text: str) -> list[str]:
    tokens = [found[0] for found in islice(_TOKEN.finditer(text), _MOST_TOKENS) if found[0][0] != "%"]
    if "'" in tokens or '"' in tokens:
        raise InputError("reading.arff_quote", line=line)
    return tokens


def _value(token: str) -> str:
    if token[0] in "'\"":
        token = _ESCAPE.sub(lambda found: " " if found[1] in "nrt" else found[1], token[1:-1])
    return cleaned_cell(token)
