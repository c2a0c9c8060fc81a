"""From the bytes of a text file to its text."""

import re

from id3core.errors import InputError

ENCODINGS = ["utf_8", "utf_16", "gb18030", "big5", "cp1252"]

_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1b]")


def decoded(data: bytes) -> str:
    """The text, with `\\n` ending every line. Bytes that are not text are refused."""
    from charset_normalizer import from_bytes  # The browser loads it on first use.

    best = from_bytes(data, cp_isolation=ENCODINGS).best()
    if best is None or _CONTROL.search(text := str(best).rstrip("\x00\x1a")):
        raise InputError("reading.not_text")
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
