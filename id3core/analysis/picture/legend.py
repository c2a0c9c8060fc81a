"""The legend: the target's name, then each class beside its mark."""

from collections.abc import Sequence
from dataclasses import dataclass

from id3core.analysis.picture import svg
from id3core.analysis.picture.marks import PITCH, marks
from id3core.analysis.picture.text import Style, wrapped

_NAME, _CLASS = Style(12, svg.INK, bold=True), Style(12, svg.INK)
_LEAST_ROOM, _MOST_ROOM, _ENTRY_EMS = 400, 1200, 30
_INDENT, _BETWEEN, _BETWEEN_LINES, _BELOW = PITCH + 4, 14, 4, 18


@dataclass(frozen=True)
class Legend:
    """Its markup, and its size with the space below it."""

    markup: str
    width: float
    height: float


def legend(target: str, classes: Sequence[str], room: float) -> Legend:
    """The entries from left to right, in as many lines as a tree of width `room` calls for."""
    room = min(max(room, _LEAST_ROOM), _MOST_ROOM)
    name = wrapped(target, _NAME, _ENTRY_EMS)
    parts = [svg.text(name, 0, anchor="start")]
    x, top, width, bottom = name.width, 0.0, name.width, name.height
    for label, value in enumerate(classes):
        block = wrapped(value, _CLASS, _ENTRY_EMS)
        x += _BETWEEN
        if x + _INDENT + block.width > room:
            x, top = 0, bottom + _BETWEEN_LINES
        parts.append(marks(label, [(x + PITCH / 2, top + _CLASS.leading / 2)]))
        parts.append(svg.text(block, top, x + _INDENT, "start"))
        x += _INDENT + block.width
        width, bottom = max(width, x), max(bottom, top + block.height)
    return Legend("".join(parts), width, bottom + _BELOW)
