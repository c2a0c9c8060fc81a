"""Generated sets of points, each of which shows something about cuts that are parallel to the axes."""

from collections.abc import Callable
from math import cos, pi, sin
from random import Random

from id3core.errors import InputError
from id3core.locales import say
from id3core.table.labels import Labels
from id3core.table.settings import ColumnSettings, Settings
from id3core.table.sheet import Sheet, TextColumn

POINTS = 240
WIDEST_SCATTER = 2.0
"""The standard deviation at noise 1, on a plane about 10 across."""

Draw = Callable[[], float]
Point = tuple[float, float, int]


def _normal(draw: Draw) -> float:
    """Nearly normal, and made of `random()` alone, which is the same in every Python."""
    return sum(int(draw() * 2**20) for _ in range(12)) / 2**20 - 6


def _blobs(draw: Draw, row: int) -> Point:
    x, y = [(2.5, 3.0), (7.5, 3.5), (5.0, 7.5)][row % 3]
    return x + 0.7 * _normal(draw), y + 0.7 * _normal(draw), row % 3


def _xor(draw: Draw, row: int) -> Point:
    right, top = row % 2, row // 2 % 2
    return 5.2 * right + 4.8 * draw(), 5.2 * top + 4.8 * draw(), right ^ top


def _circles(draw: Draw, row: int) -> Point:
    radius, angle = (1.8, 4.2)[row % 2] + draw() - 0.5, 2 * pi * draw()
    return 5 + radius * cos(angle), 5 + radius * sin(angle), row % 2


def _moons(draw: Draw, row: int) -> Point:
    angle, side = pi * draw(), 1 - 2 * (row % 2)
    return 5 + side * (3.2 * cos(angle) - 1.6), 5 + side * (4 * sin(angle) - 1), row % 2


def _diagonal(draw: Draw, _: int) -> Point:
    x, y = 10 * draw(), 10 * draw()
    return x, y, int(y > x)


SHAPES = {"blobs": _blobs, "xor": _xor, "circles": _circles, "moons": _moons, "diagonal": _diagonal}


def point_set(shape: str, noise: float, seed: int) -> tuple[Sheet, Settings, Labels]:
    """A table of x, y and a class. With one seed, more noise moves the same points further."""
    if shape not in SHAPES or not 0 <= noise <= 1:
        raise InputError("plane.bad_set", shapes=", ".join(SHAPES))
    draw = Random(seed).random
    rows = []
    for row in range(POINTS):
        x, y, label = SHAPES[shape](draw, row)
        moved = (value + noise * WIDEST_SCATTER * _normal(draw) for value in (x, y))
        rows.append([*(f"{round(value, 2) + 0.0:.2f}" for value in moved), "ABC"[label]])
    columns = (ColumnSettings("x", "numeric"), ColumnSettings("y", "numeric"), ColumnSettings("class"))
    sheet = Sheet([TextColumn(how.name, [row[at] for row in rows]) for at, how in enumerate(columns)])
    return sheet, Settings("class", columns), Labels({"class": say("plane.class")})
