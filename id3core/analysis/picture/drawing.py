"""How cards, branch labels and edges look."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import ceil

from id3core.analysis.picture import marks, svg
from id3core.analysis.picture.cards import Card, Face
from id3core.analysis.picture.layout import Box, Layout
from id3core.analysis.picture.text import Style, wrapped

_ACCENT, _BORDER, _EDGE = "#5B46C9", "#B9C0C9", "#8E97A3"
_DASHED = ' stroke-dasharray="4 3"'

_TITLE, _BRANCH = Style(13, svg.INK, bold=True), Style(12, svg.INK)
_SMALL, _FORCED = Style(10, svg.GREY), Style(10, _ACCENT, bold=True)

_PAD_X, _PAD_Y, _BETWEEN, _AROUND_LABEL, _PILE = 8, 7, 4, 3, 3
_SMALL_EMS = 30


@dataclass(slots=True)
class Drawing:
    """A card under its label, around the middle of the card's top edge, and the room that it needs."""

    markup: str
    box: Box
    dashed: bool


def drawn(card: Card) -> Drawing:
    """The card with its branch's label directly above it."""
    face, width, height = _face(card.face)
    label = wrapped(card.branch, _BRANCH)
    label_height = label.height + 2 * _AROUND_LABEL if label.lines else 0
    box = Box(card.parent, max(width, label.width), label_height, height)
    return Drawing(svg.text(label, -label.height - _AROUND_LABEL) + face, box, dashed=not card.face.counts)


def tree(drawings: Sequence[Drawing], layout: Layout) -> str:
    """The edges, then each card in its place."""
    edges, placed = [], []
    for drawing, x, level in zip(drawings, layout.centres, layout.levels, strict=True):
        placed.append(svg.moved(x, level.cards, drawing.markup))
        if (parent := drawing.box.parent) is not None:
            # An edge bends only between the levels, where it can meet no card and no label.
            start, above = layout.centres[parent], layout.levels[parent]
            middle = (above.bottom + level.top) / 2
            edges.append(
                f'<path d="M{start:.1f} {above.cards + drawings[parent].box.card_height:.1f}'
                f"V{above.bottom:.1f}C{start:.1f} {middle:.1f} {x:.1f} {middle:.1f} {x:.1f} {level.top:.1f}"
                f'V{level.cards - drawing.box.label_height:.1f}"{_DASHED if drawing.dashed else ""}/>'
            )
    return "\n".join([f'<g fill="none" stroke="{_EDGE}" stroke-width="1.2">', *edges, "</g>", *placed])


@lru_cache(maxsize=1024)
def _face(face: Face) -> tuple[str, float, float]:
    """The title, the rows and the small lines in a frame that fits them, and its width and height."""
    title = wrapped(face.title, _TITLE)
    rows_width, rows_height = marks.rows_size(face.counts)
    parts = [svg.text(title, _PAD_Y)]
    width, height = max(title.width, rows_width), _PAD_Y + title.height
    if face.counts:
        parts.append(marks.rows(face.counts, height + _BETWEEN))
        height += rows_height + 2 * _BETWEEN
    for line, style in ((face.figures, _SMALL), (face.forced, _FORCED), (face.folded, _SMALL)):
        if line:
            block = wrapped(line, style, _SMALL_EMS)
            parts.append(svg.text(block, height))
            width, height = max(width, block.width), height + block.height
    width, height = ceil(width) + 2 * _PAD_X, height + _PAD_Y

    frame = _frame(width, height, _paint(face))
    if face.folded:  # It lies on a pile.
        frame = _frame(width - 4 * _PILE, height + _PILE, f'fill="#EEF0F3" stroke="{_BORDER}"') + frame
        height += _PILE
    return frame + "".join(parts), width, height


def _paint(face: Face) -> str:
    if face.forced:
        return f'fill="#FFFFFF" stroke="{_ACCENT}" stroke-width="1.8"'
    if face.answer is None:
        return f'fill="#FFFFFF" stroke="{_BORDER}"'
    if not face.counts:
        return f'fill="{marks.colour(face.answer, 0.05)}" stroke="{_EDGE}"{_DASHED}'
    return f'fill="{marks.colour(face.answer, 0.13)}" stroke="{marks.colour(face.answer, 0.7, 190)}"'


def _frame(width: float, height: float, paint: str) -> str:
    return f'<rect x="{-width / 2:g}" width="{width:g}" height="{height:g}" rx="7" {paint}/>'
