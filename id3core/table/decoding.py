"""From the bytes of a text file to its text."""

import re

from id3core.errors import InputError

ENCODINGS = ["utf_8", "utf_16", "gb18030", "big5", "cp1252"]

_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1b]")


def decoded(data: bytes) -> str:
    """The text, with `\\n` ending every line. Bytes that are not text are refused."""
    from charset_normalizer import from_bytes  # The browser loads it on first use.

    # A table of symbols is not prose, so no reading is ruled out as too messy, and valid UTF-8 wins.
    readings = from_bytes(data, cp_isolation=ENCODINGS, threshold=1.0)
    best = next((match for match in readings if "utf_8" in match.could_be_from_charset), readings.best())
    if best is None or _CONTROL.search(text := str(best).rstrip("\x00\x1a")):
        raise InputError("reading.not_text")
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
