"""From the bytes of a file to a sheet."""

from collections import deque

from id3core.errors import InputError
from id3core.table import limits
from id3core.table.decoding import decoded
from id3core.table.layout import laid_out, within_limits
from id3core.table.sheet import Sheet
from id3core.table.splitting import records, separated

_OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": "reading.old_excel",
    b"PK\x03\x04": "reading.workbook",
    b"%PDF-": "reading.not_text",
    b"{\\rtf": "reading.not_text",
}


def read_sheet(data: bytes, header: bool | None = None) -> Sheet:
    """The table in a file.

    A first row that looks like data is refused with the key `reading.no_header`, unless `header` is
    `True` (it does name the columns) or `False` (it is data, and the columns are called X1, X2, ...).

    >>> read_sheet("天气；打球\\n晴；否\\n雨；是".encode()).names
    ['天气', '打球']
    """
    if len(data) > limits.MEGABYTES * 2**20:
        raise InputError("reading.large_file", most=limits.MEGABYTES)
    for signature, refusal in _OTHER_FORMATS.items():
        if data.startswith(signature):
            raise InputError(refusal)
    return _read_text(decoded(data), header)


def _read_text(text: str, header: bool | None) -> Sheet:
    text, separator = separated(text)
    if len(text) > limits.CELLS:
        deque(within_limits(records(text, separator)), maxlen=0)  # Refuse before any cell is kept.
    return laid_out(records(text, separator), header, separator)
