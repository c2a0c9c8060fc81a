"""A quick look through a workbook's zip archive, so that limits are enforced before any XML is parsed."""

import re
from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass, field
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from id3core.errors import InputError
from id3core.table import limits

_BLOCK = 2**20
_MOST_UNPACKED = limits.UNPACKED_MEGABYTES * 2**20
_MOST_ELEMENTS = 500_000
"""In a part that is parsed whole, such as the styles."""
_MOST_ENTRIES = 1.2 * limits.CELLS
_SHEET_ROWS, _SHEET_WIDTH = 1_048_576, 16_384

_ROOT = re.compile(rb"<(\w+:|)(\w+)")
_PARSED_WHOLE = (b"styleSheet", b"workbook", b"Types", b"Relationships")
_MERGE = re.compile(rb'mergeCell ref="([A-Z]+\d+:[A-Z]+\d+)"')
_UNCALCULATED = re.compile(
    rb'<c r="(\w+)"(?![^<>]*t="str")[^<>]*><f\b[^<>]*(?:/>|>[^<]*</f>)(?:<v ?/>|<v></v>)?</c>'
)


@dataclass
class Survey:
    """What a worksheet holds, as counted in its raw XML."""

    rows: int = 0
    filled_rows: int = 0
    wide_rows: int = 0
    """Those with two values or more."""
    cells: int = 0
    widest: int = 0
    merges: list[str] = field(default_factory=list)
    uncalculated: str | None = None
    """The first cell whose formula was saved without its value."""

    def check(self) -> None:
        """Refuse a worksheet that is clearly past a limit, or whose values are not all there."""
        if self.filled_rows > limits.ROWS + 100 or self.rows > _SHEET_ROWS:
            raise InputError("reading.many_rows", most=limits.ROWS)
        if self.cells > limits.CELLS + 100 * limits.COLUMNS or self.widest > _SHEET_WIDTH:
            raise InputError("reading.many_cells", most=limits.CELLS)
        if self.uncalculated:
            raise InputError("reading.uncalculated", cell=self.uncalculated)


def surveyed(archive: ZipFile) -> dict[str, Survey]:
    """The survey of each worksheet, by its path. An archive that unpacks past the limit is refused."""
    if sum(part.file_size for part in archive.infolist()) > _MOST_UNPACKED:
        raise InputError("reading.large_workbook", most=limits.UNPACKED_MEGABYTES)
    surveys = {}
    for part in archive.infolist():
        if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise BadZipFile(part.filename)  # Other methods cannot be unpacked a block at a time.
        with archive.open(part) as file:
            root = _ROOT.search(file.read(4096))
        prefix, tag = root.groups() if root else (b"", b"")
        blocks = _blocks(archive, part)
        if tag == b"worksheet":
            surveys[part.filename] = _survey(blocks, prefix)
            continue
        entries = sum(block.count(b"<%ssi" % prefix if tag == b"sst" else b"<") for block in blocks)
        if tag == b"sst" and entries > _MOST_ENTRIES:
            raise InputError("reading.many_cells", most=limits.CELLS)
        if tag in _PARSED_WHOLE and entries > _MOST_ELEMENTS:
            raise BadZipFile(part.filename)
    return surveys


def _blocks(archive: ZipFile, part: ZipInfo) -> Iterator[bytes]:
    """A part's bytes, cut between tags. A part that is longer than it claims to be is damaged."""
    longer = copy(part)
    longer.file_size += _BLOCK
    left, rest = part.file_size, b""
    with archive.open(longer) as file:
        while more := file.read(_BLOCK):
            left -= len(more)
            block = rest + more
            if left < 0 or b"<!ENTITY" in block:
                raise BadZipFile(part.filename)
            cut = block.rfind(b"<", -200)
            block, rest = (block, b"") if cut < 0 else (block[:cut], block[cut:])
            yield block
    yield rest


def _survey(blocks: Iterator[bytes], prefix: bytes) -> Survey:
    row, cell, bare_cell, value, text = (b"<" + prefix + tag for tag in (b"row", b"c ", b"c>", b"v>", b"is>"))
    survey = Survey()
    cells = values = 0
    for block in blocks:
        if survey.rows > _SHEET_ROWS:
            continue  # It will be refused, and only its length is still to be checked.
        for index, piece in enumerate(block.split(row)):
            if index:
                survey.rows += 1
                cells = values = 0
            before, more = values, piece.count(cell) + piece.count(bare_cell)
            cells += more
            values += piece.count(value) + piece.count(text)
            survey.cells += more
            survey.filled_rows += before < 1 <= values
            survey.wide_rows += before < 2 <= values
            survey.widest = max(survey.widest, cells)
        if b"mergeCell " in block and len(survey.merges) < _MOST_ELEMENTS:
            survey.merges += map(bytes.decode, _MERGE.findall(block))
        if not survey.uncalculated and b"<f" in block and (found := _UNCALCULATED.search(block)):
            survey.uncalculated = found[1].decode()
    return survey
