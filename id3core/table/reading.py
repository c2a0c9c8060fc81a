"""From the bytes of a file to a sheet."""

from collections import deque

from id3core.errors import InputError
from id3core.table import limits
from id3core.table.arff import is_arff, read_arff
from id3core.table.decoding import decoded
from id3core.table.layout import laid_out, within_limits
from id3core.table.sheet import Sheet
from id3core.table.splitting import records, separated

_OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": "reading.old_excel",
    b"%PDF-": "reading.not_text",
    b"{\\rtf": "reading.not_text",
}
_ZIP = b"PK\x03\x04"
_ENCRYPTED = "EncryptedPackage".encode("utf-16-le")


def read_sheet(data: bytes, header: bool | None = None, sheet: str | None = None) -> Sheet:
    """The table in a file: text, ARFF, or a workbook's `sheet`, by default the first that holds a table.

    A first row that looks like data is refused with the key `reading.no_header`, unless `header` is
    `True` (it does name the columns) or `False` (it is data, and the columns are called X1, X2, ...).

    >>> read_sheet("天气；打球\\n晴；否\\n雨；是".encode()).names
    ['天气', '打球']
    """
    if len(data) > limits.MEGABYTES * 2**20:
        raise InputError("reading.large_file", most=limits.MEGABYTES)
    for signature, refusal in _OTHER_FORMATS.items():
        if data.startswith(signature):
            raise InputError("reading.password" if _ENCRYPTED in data else refusal)
    if data.startswith(_ZIP):
        from id3core.table.workbook import read_workbook

        return read_workbook(data, header, sheet)
    if sheet is not None:
        raise InputError("reading.no_sheets", name=sheet)
    text = decoded(data)
    return read_arff(text) if is_arff(text) else _read_text(text, header)


def _read_text(text: str, header: bool | None) -> Sheet:
    text, separator = separated(text)
    if len(text) > limits.CELLS:
        deque(within_limits(records(text, separator)), maxlen=0)  # Refuse before any cell is kept.
    return laid_out(records(text, separator), header, separator)
