"""Text measured and wrapped without a font at hand."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from math import sqrt

FONTS = (
    "Arial, Helvetica, 'Liberation Sans', 'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC', sans-serif"
)
"""The first three have the same widths, and nearly every system has one of them."""

_BY_WIDTH = {
    0.28: " ',./I\\ijl|",
    0.34: "!:;()-[]`ft·",
    0.39: "*r{}",
    0.56: '"#$0123456789J_acekszvxy',
    0.61: "≤+<=>?^~FLTZbdghnopqu",
    0.67: "EPSVXY",
    0.73: "&ABCDHKNRU",
    0.78: "GOQw",
    0.89: "%Mm",
    0.95: "W",
    1.02: "@",
}
_KNOWN = {character: ems for ems, characters in _BY_WIDTH.items() for character in characters}
"""Widths in ems: about the greater of Arial's regular and bold."""

_WIDE = "\u2e80-\ua4cf\uf900-\ufaff\ufe30-\ufe4f\uff00-\uff60\U00020000-\U0003ffff"
_OPENING, _CLOSING = "（《「【“‘", "，。、；：！？）》」】”’"
_WORD = re.compile(f" ?[{_OPENING}]*(?:[{_WIDE}]|[^ {_WIDE}]+)[{_CLOSING}]*")
"""What stays together, with the space before it: a word or a Chinese character, and its punctuation."""

_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_USUAL_EMS = 12


@dataclass(frozen=True)
class Style:
    """A size in pixels, a colour and a weight."""

    size: int
    colour: str
    bold: bool = False

    @property
    def leading(self) -> int:
        """The height of a line."""
        return self.size + 4


@dataclass(frozen=True)
class Block:
    """Lines of text and the room that they take."""

    lines: tuple[str, ...]
    style: Style
    width: float
    height: float


def printable(text: str) -> str:
    r"""The text on one line, with a stand-in for each character that cannot be shown or put in XML.

    >>> printable(" a\tb\x00")
    'a b�'
    """
    return _UNPRINTABLE.sub("\ufffd", " ".join(text.split()))


def ems(text: str) -> float:
    """The width of a line in ems, erring on the wide side."""
    return sum(map(_character_ems, text))


@lru_cache(maxsize=4096)
def wrapped(text: str, style: Style, most: float = _USUAL_EMS) -> Block:
    """The text in even lines of at most `most` ems. A very long text gets longer lines, to keep its shape.

    >>> wrapped("to be or not to be", Style(12, "black"), most=7).lines
    ('to be or', 'not to be')
    """
    text = printable(text)
    width = ems(text)
    if width <= most:
        return Block((text,) if text else (), style, style.size * width, style.leading if text else 0)
    most = max(most, sqrt(3 * width))
    pieces = [
        piece for word in _WORD.findall(text) for piece in ([word] if ems(word.lstrip()) <= most else word)
    ]
    full = tuple(_lines(pieces, most))
    even = tuple(_lines(pieces, min(most, width / len(full) + 0.9)))
    lines = even if len(even) == len(full) else full
    return Block(lines, style, style.size * max(map(ems, lines)), style.leading * len(lines))


def _lines(pieces: Iterable[str], most: float) -> Iterator[str]:
    line, used = "", 0.0
    for piece in pieces:
        if line and used + ems(piece) > most:
            yield line.rstrip()
            line, used, piece = "", 0.0, piece.lstrip()
        line, used = line + piece, used + ems(piece)
    yield line


@lru_cache(maxsize=4096)
def _character_ems(character: str) -> float:
    if character in _KNOWN:
        return _KNOWN[character]
    kind = unicodedata.category(character)
    if kind in ("Mn", "Me", "Cf"):  # Accents and joiners take no room of their own.
        return 0.0
    if kind in ("So", "Cn"):  # Emoji, old and new.
        return 1.4
    return _KNOWN.get(unicodedata.normalize("NFD", character)[0], 1.0)
