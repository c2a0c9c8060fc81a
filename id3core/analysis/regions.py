"""A tree on two attributes as a partition of the plane, and its rows as points there."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import cos, sin, sqrt

from id3core.analysis.axes import STRIP, Axis, Bands, Span
from id3core.table.table import MISSING, Table
from id3core.tree.model import Tree
from id3core.tree.splits import is_shared

Axes = tuple[Axis, Axis]
Area = tuple[list[Span], list[Span]]
"""The points whose x is in one of the first spans and whose y is in one of the second."""

_GOLDEN = (sqrt(5) - 1) / 2
_GOLDEN_ANGLE = 2.399963


@dataclass
class Region:
    """The part of the plane that reaches a node, and how the node cuts it."""

    area: Area
    axis: int | None = None
    """The axis that the node asks about; `None` at a leaf."""
    cuts: list[float] = field(default_factory=list)
    """The places on that axis where the branch changes."""
    empty: Area | None = None
    """The part that takes branches without rows, where the node itself answers."""


def regions(tree: Tree, axes: Axes) -> list[Region]:
    """Each node's region. Leaves and empty parts tile the plane, but for what is shared out."""
    areas = {tree.root: (axes[0].spans, axes[1].spans)}
    names = [axis.attribute.name if axis.attribute else None for axis in axes]
    found = []
    for node in tree.nodes:
        area = areas.pop(node)
        found.append(region := Region(_joined(area)))
        if not node.split:
            continue
        region.axis = along = names.index(node.split.attribute.name)
        parts = axes[along].divide(area[along], node.split)
        if is_shared(node.split):
            parts.pop(MISSING, None)
        for branch, child in node.children.items():
            areas[child] = _narrowed(area, along, parts.get(branch, []))
        if empty := [
            span for branch, spans in parts.items() if branch not in node.children for span in spans
        ]:
            region.empty = _joined(_narrowed(area, along, empty))
        pieces = sorted(span for spans in parts.values() for span in _merged(spans) if span != STRIP)
        region.cuts = [start for start, _ in pieces[1:]]
    return found


def points(table: Table, axes: Axes) -> list[tuple[float, float]]:
    """Where each row lies. Rows in one band are spread across it, and in one cell like sunflower seeds."""
    homes = list(zip(*(_homes(axis, len(table)) for axis in axes), strict=True))
    crowd = max(8, *Counter(homes).values())
    seen: Counter[tuple[Span, Span]] = Counter()
    placed = []
    for row, home in zip(table.sheet_rows, homes, strict=True):
        (left, right), (bottom, top) = home
        across = up = 0.76 * ((row * _GOLDEN + 0.5) % 1 - 0.5)
        if left < right and bottom < top:
            radius, angle = 0.44 * sqrt((seen[home] + 0.3) / crowd), seen[home] * _GOLDEN_ANGLE
            across, up = radius * cos(angle), radius * sin(angle)
            seen[home] += 1
        placed.append((left + (right - left) * (0.5 + across), bottom + (top - bottom) * (0.5 + up)))
    return placed


def _homes(axis: Axis, rows: int) -> list[Span]:
    """The band of each row, or its very place as a span of no length."""
    if isinstance(axis, Bands):
        spans = axis.spans
    else:
        spans = [(place, place) for place in map(axis.place, axis.attribute.values)] + [STRIP]
    return [spans[code] for code in axis.attribute.codes] if axis.attribute else spans * rows


def _narrowed(area: Area, along: int, spans: list[Span]) -> Area:
    return (area[0], spans) if along else (spans, area[1])


def _joined(area: Area) -> Area:
    return _merged(area[0]), _merged(area[1])


def _merged(spans: Sequence[Span]) -> list[Span]:
    """Ascending, with spans that touch made one."""
    merged: list[Span] = []
    for start, end in sorted(spans):
        merged.append((merged.pop()[0] if merged and merged[-1][1] == start else start, end))
    return merged
