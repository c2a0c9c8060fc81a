"""Each class's colour and shape, and a node's rows drawn with them."""

from collections.abc import Iterable
from functools import cache
from math import ceil

from id3core.tree.measures import Counts

COLOURS = ("#E69F00", "#0072B2", "#009E73", "#CC79A7", "#56B4E9", "#D55E00", "#F0E442", "#999999")
"""Okabe and Ito's, which stay apart for colour-blind readers."""

SHAPES = {
    "circle": "m-3.4 0a3.4 3.4 0 1 0 6.8 0a3.4 3.4 0 1 0-6.8 0z",
    "square": "m-3-3h6v6h-6z",
    "triangle": "m0-3.7l3.9 7h-7.8z",
    "diamond": "m0-4l4 4l-4 4l-4-4z",
    "cross": "m-1.3-3.8h2.6v2.5h2.5v2.6h-2.5v2.5h-2.6v-2.5h-2.5v-2.6h2.5z",
}
"""Path data, each starting from its centre."""

MOST_MARKS = 40
PITCH = 10

_IN_A_LINE = 10
_BAR_WIDTH, _BAR_HEIGHT, _SLIVER = 100, 8, 1.5
_OUTLINES = tuple(SHAPES.values())


@cache
def colour(label: int, strength: float = 1.0, ground: int = 255) -> str:
    """A class's colour, thinned with white or another grey. It is opaque, so it prints as it looks.

    >>> colour(1), colour(9, 0.5)
    ('#0072B2', '#80B8D8')
    """
    channels = bytes.fromhex(COLOURS[label % len(COLOURS)][1:])
    return "#" + bytes(round(strength * each + (1 - strength) * ground) for each in channels).hex().upper()


def marks(label: int, centres: Iterable[tuple[float, float]]) -> str:
    """A class's mark at each of the centres, with a darker rim so that yellow shows on white."""
    shape = _OUTLINES[label % len(_OUTLINES)]
    path = "".join(f"M{x:g} {y:g}{shape}" for x, y in centres)
    return f'<path d="{path}" fill="{colour(label)}" stroke="{colour(label, 0.75, 0)}" stroke-width="0.5"/>'


def rows_size(counts: Counts) -> tuple[float, float]:
    """The width and height that `rows` takes."""
    total = sum(counts)
    if not _countable(counts):
        return _BAR_WIDTH, _BAR_HEIGHT
    lines = ceil(total / _IN_A_LINE)
    return PITCH * ceil(total / max(lines, 1)), PITCH * lines


def rows(counts: Counts, top: float) -> str:
    """A mark for each row or, for many rows or parts of rows, a stacked bar; centred on x = 0."""
    if not _countable(counts):
        return _bar(counts, top)
    width = rows_size(counts)[0]
    parts, start = [], 0
    for label, count in enumerate(map(round, counts)):
        if count:
            cells = (divmod(PITCH * place, width) for place in range(start, start + count))
            parts.append(marks(label, ((x + (PITCH - width) / 2, top + PITCH * (y + 0.5)) for y, x in cells)))
            start += count
    return "".join(parts)


def _countable(counts: Counts) -> bool:
    return sum(counts) <= MOST_MARKS and all(count == round(count) for count in counts)


def _bar(counts: Counts, top: float) -> str:
    """Even one row in a million gets a sliver, so that an impure node never looks pure."""
    total = sum(counts)
    widths = {label: max(_BAR_WIDTH * count / total, _SLIVER) for label, count in enumerate(counts) if count}
    scale = _BAR_WIDTH / sum(widths.values())
    parts, left = [], -_BAR_WIDTH / 2
    for label, width in widths.items():
        parts.append(
            f'<rect x="{left:.2f}" y="{top:g}" width="{scale * width:.2f}" height="{_BAR_HEIGHT}"'
            f' fill="{colour(label)}"/>'
        )
        left += scale * width
    return "".join(parts)
