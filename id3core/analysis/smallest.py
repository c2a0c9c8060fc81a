"""The tree with the fewest nodes that fits a table as well as a given tree, by exact search.

A set of rows is an `int` with a bit for each row. The search allows one node more each round, and
remembers what it has learned about every set of rows. It may use any split that ID3 considers.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from id3core.analysis.summary import summarise
from id3core.table.table import MISSING, Attribute, Numeric, Table
from id3core.tree.grow import grow
from id3core.tree.model import Tree
from id3core.tree.options import Forced, Options, Path
from id3core.tree.splits import ABOVE, AT_MOST, Branch, midpoint

MOST_ROWS = 200
MOST_ATTRIBUTES = 12
MOST_STEPS = 150_000
"""A step is one split tried on one set of rows."""


@dataclass(frozen=True)
class Smallest:
    """What the search found out."""

    outcome: Literal["smaller", "already_smallest", "table_too_large", "out_of_steps"]
    tree: Tree | None = None
    """The smallest tree, if it is smaller than the given one."""
    steps: int = 0
    at_least: int = 1
    """It is proved that no tree with fewer nodes fits as well."""


class _Division(NamedTuple):
    attribute: str
    threshold: float | None
    parts: dict[Branch, int]


class _Plan(NamedTuple):
    nodes: int
    division: _Division | None = None
    children: "tuple[_Plan, ...]" = ()


_Front = dict[int, _Plan]
"""For each number of avoidable errors, the smallest tree found that makes so many."""


class _OutOfStepsError(Exception):
    pass


def smallest(rival: Tree, most_steps: int = MOST_STEPS) -> Smallest:
    """The smallest tree that gets at least as many rows right as `rival`, whatever options that had."""
    table, summary = rival.table, summarise(rival)
    if summary.nodes == 1:
        return Smallest("already_smallest")
    if len(table) > MOST_ROWS or len(table.attributes) > MOST_ATTRIBUTES:
        return Smallest("table_too_large")
    search = _Search(table, summary.correct, most_steps)
    for limit in range(1, summary.nodes):
        try:
            front = search.front((1 << len(table)) - 1, limit)
        except _OutOfStepsError:
            return Smallest("out_of_steps", None, most_steps, limit)
        if front:
            return Smallest("smaller", _grown(table, front[min(front)]), search.steps, limit)
    return Smallest("already_smallest", None, search.steps, summary.nodes)


class _Search:
    def __init__(self, table: Table, correct: int, most_steps: int) -> None:
        self.columns = [(attribute, _masks(attribute.codes)) for attribute in table.attributes]
        self.classes = list(_masks(table.target.codes).values())
        self.attainable = _attainable(table)
        self.slack = self.attainable.bit_count() - correct
        self.known: dict[int, tuple[int, _Front]] = {}
        """For a set of rows, its front among the trees up to some size."""
        self.steps, self.most_steps = 0, most_steps

    def front(self, rows: int, limit: int) -> _Front:
        """The best trees for these rows that have at most `limit` nodes and keep within the slack."""
        searched, front = self._recalled(rows)
        if searched < limit and 0 not in front:
            room = limit
            for division in self._divisions(rows):
                for errors, plan in self._plans(division, room).items():
                    _offer(front, errors, plan)
                if 0 in front:
                    room = front[0].nodes - 1
                    if room <= searched:
                        break
            self.known[rows] = limit, front
        return {errors: plan for errors, plan in front.items() if plan.nodes <= limit}

    def _recalled(self, rows: int) -> tuple[int, _Front]:
        """What is known of some rows: at first their leaf, as no tree has two nodes."""
        if rows not in self.known:
            right = max((rows & label).bit_count() for label in self.classes)
            errors = (rows & self.attainable).bit_count() - right
            self.known[rows] = 2, {errors: _Plan(1)} if errors <= self.slack else {}
        return self.known[rows]

    def _plans(self, division: _Division, limit: int) -> _Front:
        """The best trees that begin with this split. Each part gets the room that the others can spare."""
        parts = division.parts.values()
        least = [_fewest(front) if front else searched + 1 for searched, front in map(self._recalled, parts)]
        reserved = sum(least)
        if 1 + reserved > limit:
            return {}
        plans = {0: _Plan(1, division)}
        for part, needed in zip(parts, least, strict=True):
            reserved -= needed
            below = self.front(part, limit - reserved - _fewest(plans))
            so_far, plans = plans, {}
            for errors, plan in so_far.items():
                for more, child in below.items():
                    nodes = plan.nodes + child.nodes
                    if errors + more <= self.slack and nodes + reserved <= limit:
                        _offer(plans, errors + more, _Plan(nodes, division, (*plan.children, child)))
            if not plans:
                break
        return plans

    def _divisions(self, rows: int) -> Iterator[_Division]:
        for attribute, masks in self.columns:
            held = {code: part for code, mask in masks.items() if (part := rows & mask)}
            for division in _divisions_by(attribute, held, rows) if len(held) > 1 else ():
                if self.steps == self.most_steps:
                    raise _OutOfStepsError
                self.steps += 1
                yield division


def _divisions_by(attribute: Attribute, held: dict[int, int], rows: int) -> Iterator[_Division]:
    """Every split on an attribute, given the rows that hold each of its codes."""
    if not isinstance(attribute, Numeric):
        yield _Division(attribute.name, None, {attribute.values[code]: part for code, part in held.items()})
        return
    values, low = attribute.values, 0
    missing = held.pop(len(values), 0)
    codes = list(held)
    for code, following in zip(codes, codes[1:] or codes, strict=False):
        low |= held[code]
        sides = {AT_MOST: low, ABOVE: rows ^ low ^ missing, MISSING: missing}
        parts = {branch: part for branch, part in sides.items() if part}
        yield _Division(attribute.name, midpoint(values[code], values[following]), parts)


def _fewest(front: _Front) -> int:
    return min(plan.nodes for plan in front.values())


def _offer(front: _Front, errors: int, plan: _Plan) -> None:
    """Keep a plan unless another is as small and as right."""
    if not any(made <= errors and kept.nodes <= plan.nodes for made, kept in front.items()):
        front[errors] = plan


def _masks(codes: Sequence[int]) -> dict[int, int]:
    """The rows that hold each code, in the codes' order."""
    masks = dict.fromkeys(sorted(set(codes)), 0)
    for row, code in enumerate(codes):
        masks[code] |= 1 << row
    return masks


def _attainable(table: Table) -> int:
    """The most rows that any tree gets right: among rows that no split can part, those of the majority."""
    labels, twins = table.target.codes, defaultdict(list)
    for row in range(len(table)):
        twins[tuple(attribute.codes[row] for attribute in table.attributes)].append(row)
    attainable = 0
    for rows in twins.values():
        [(majority, _)] = Counter(labels[row] for row in rows).most_common(1)
        attainable |= sum(1 << row for row in rows if labels[row] == majority)
    return attainable


def _grown(table: Table, plan: _Plan) -> Tree:
    """The tree that makes the plan's splits and no others."""
    forced = []
    waiting: list[tuple[Path, _Plan]] = [((), plan)]
    for path, (_, division, children) in waiting:
        if division:
            forced.append(Forced(path, division.attribute, division.threshold))
            paths = [(*path, (division.attribute, branch)) for branch in division.parts]
            waiting += zip(paths, children, strict=True)
    tree = grow(table, Options(max_depth=0), forced)
    for node in tree.nodes:
        node.forced = False
    return tree
