"""The still picture of a tree, as an SVG file that stands alone."""

from collections.abc import Collection
from dataclasses import dataclass
from math import ceil

from id3core.analysis.picture import drawing, svg
from id3core.analysis.picture.cards import cards
from id3core.analysis.picture.layout import lay_out
from id3core.analysis.picture.legend import legend
from id3core.errors import InputError
from id3core.locales import LANGUAGES, joined, say
from id3core.table.labels import Labels
from id3core.tree.model import Tree

_MARGIN = 20
_UNTRANSLATED = Labels()


@dataclass(frozen=True)
class Picture:
    """An SVG document and its size in pixels."""

    svg: str
    width: int
    height: int


def picture(
    tree: Tree, labels: Labels = _UNTRANSLATED, language: str = "en", nodes: Collection[int] | None = None
) -> Picture:
    """The tree under its legend. Given the ids `nodes`, only those and their ancestors are drawn."""
    if language not in LANGUAGES:
        raise InputError("picture.bad_language", got=language, known=joined(LANGUAGES))
    shown = [drawing.drawn(card) for card in cards(tree, labels, language, nodes)]
    layout = lay_out([each.box for each in shown])

    target = tree.table.target
    name = labels.column(target.name)[language]
    classes = [labels.value(target.name, value)[language] for value in target.values]
    key = legend(name, classes, layout.width)

    inside = max(layout.width, key.width)
    width, height = ceil(inside) + 2 * _MARGIN, ceil(key.height + layout.height) + 2 * _MARGIN
    body = [
        svg.moved(_MARGIN, _MARGIN, key.markup),
        svg.moved(_MARGIN + (inside - layout.width) / 2, _MARGIN + key.height, drawing.tree(shown, layout)),
    ]
    title = say("picture.title", target=name)[language]
    return Picture(svg.document(width, height, title, language, body), width, height)
