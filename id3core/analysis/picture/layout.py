"""A tidy top-down layout (after Reingold and Tilford, 1981) for boxes of any size."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

GAP = 14
"""The least room between neighbours."""

_LEAST_DROP, _MOST_DROP = 34, 90

_Span = tuple[float, float]


@dataclass(slots=True)
class Box:
    """The room for a card and the label above it. `parent` is the index of an earlier box."""

    parent: int | None
    width: float
    label_height: float
    card_height: float


@dataclass(slots=True)
class Level:
    """The band that holds one depth: labels from `top` to `cards`, and cards from there to `bottom`."""

    top: float
    cards: float
    bottom: float


@dataclass(frozen=True)
class Layout:
    """The centre and the level of each box, and the size of the whole."""

    centres: list[float]
    levels: list[Level]
    width: float
    height: float


@dataclass(slots=True)
class _Outline:
    """How far a subtree reaches at each depth, deepest first, in a frame that has its root at `origin`."""

    spans: list[_Span]
    origin: float = 0.0

    def upper(self, depths: int) -> list[_Span]:
        """The first few spans from the top down, measured from the root."""
        return [(left - self.origin, right - self.origin) for left, right in self.spans[: -depths - 1 : -1]]


def lay_out(boxes: Sequence[Box]) -> Layout:
    """Each parent centred over its children, and subtrees as close as their outlines allow."""
    centres = _offsets(boxes)
    depths = [0] * len(boxes)
    for index, box in enumerate(boxes):
        if box.parent is not None:
            centres[index] += centres[box.parent]
            depths[index] = depths[box.parent] + 1
    left = min(centre - box.width / 2 for centre, box in zip(centres, boxes, strict=True))
    right = max(centre + box.width / 2 for centre, box in zip(centres, boxes, strict=True))
    levels = _levels(boxes, centres, depths)
    return Layout([x - left for x in centres], [levels[d] for d in depths], right - left, levels[-1].bottom)


def _levels(boxes: Sequence[Box], centres: Sequence[float], depths: Sequence[int]) -> list[Level]:
    """The bands from the top down, further apart where edges must travel far sideways."""
    levels: list[Level] = []
    for _, indices in groupby(sorted(range(len(boxes)), key=depths.__getitem__), key=depths.__getitem__):
        row = [(boxes[index], centres[index]) for index in indices]
        sideways = max(abs(centre - centres[box.parent or 0]) for box, centre in row)
        top = levels[-1].bottom + min(round(_LEAST_DROP + sideways / 16), _MOST_DROP) if levels else 0
        cards = top + max(box.label_height for box, _ in row)
        levels.append(Level(top, cards, cards + max(box.card_height for box, _ in row)))
    return levels


def _offsets(boxes: Sequence[Box]) -> list[float]:
    """How far each box stands to the right of its parent."""
    offsets = [0.0] * len(boxes)
    below: list[dict[int, _Outline]] = [{} for _ in boxes]
    for index, box in reversed(list(enumerate(boxes))):
        outline = _Outline([])
        if children := dict(reversed(below[index].items())):
            outline, places = _side_by_side(list(children.values()))
            for child, place in zip(children, places, strict=True):
                offsets[child] = place
        outline.spans.append((outline.origin - box.width / 2, outline.origin + box.width / 2))
        if box.parent is not None:
            below[box.parent][index] = outline
    return offsets


def _side_by_side(outlines: Sequence[_Outline]) -> tuple[_Outline, list[float]]:
    """The outline of siblings together, and the place of each from their middle.

    Below the second deepest, nothing can collide and the deepest's outline is reused, so the work is linear.
    """
    heights = [len(outline.spans) for outline in outlines]
    shared = sorted([0, *heights])[-2]
    uppers = [outline.upper(shared) for outline in outlines]

    # Packing from both sides and taking the mean spaces small subtrees evenly between large ones.
    from_left = _packed(uppers)
    from_right = _packed([[(-right, -left) for left, right in spans] for spans in reversed(uppers)])[::-1]
    places = [(one - other) / 2 for one, other in zip(from_left, from_right, strict=True)]
    middle = (places[0] + places[-1]) / 2
    places = [place - middle for place in places]

    deepest = heights.index(max(heights))
    whole = outlines[deepest]
    whole.origin -= places[deepest]
    for spans, place in zip(uppers, places, strict=True):
        shift = whole.origin + place
        for depth, (left, right) in enumerate(spans, start=1):
            least, most = whole.spans[-depth]
            whole.spans[-depth] = min(least, left + shift), max(most, right + shift)
    return whole, places


def _packed(subtrees: Sequence[Sequence[_Span]]) -> list[float]:
    """The place of each subtree when it is pushed left against those before it."""
    places: list[float] = []
    edge: list[float] = []
    for spans in subtrees:
        place = max((taken + GAP - left for taken, (left, _) in zip(edge, spans, strict=False)), default=0.0)
        edge[: len(spans)] = [right + place for _, right in spans]
        places.append(place)
    return places
