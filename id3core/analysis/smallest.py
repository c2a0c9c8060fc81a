"""The tree with the fewest nodes that fits a table as well as a given tree, by exact search.

A set of rows is an `int` with a bit for each row. The search allows one node more each round, and
remembers what it has learned about every set of rows. It may use any split of the kinds that the given
tree's algorithm makes.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from id3core.analysis.divisions import Division, divisions
from id3core.analysis.gaps import has_gaps
from id3core.analysis.summary import summarise
from id3core.table.table import Table
from id3core.tree.model import Node, Tree
from id3core.tree.options import Options
from id3core.tree.rows import Rows
from id3core.tree.splits import Branch

MOST_ROWS = 200
MOST_ATTRIBUTES = 12
MOST_STEPS = 150_000
"""A step is one split tried on one set of rows."""


@dataclass(frozen=True)
class Smallest:
    """What the search found out."""

    outcome: Literal["smaller", "already_smallest", "table_too_large", "out_of_steps", "shares_rows"]
    tree: Tree | None = None
    """The smallest tree, if it is smaller than the given one."""
    steps: int = 0
    at_least: int = 1
    """It is proved that no tree with fewer nodes fits as well."""


class _Plan(NamedTuple):
    nodes: int
    division: Division | None = None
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
    if rival.options.shares_missing and has_gaps(table):
        return Smallest("shares_rows")
    search = _Search(table, rival.options, summary.correct, most_steps)
    for limit in range(1, summary.nodes):
        try:
            front = search.front((1 << len(table)) - 1, limit)
        except _OutOfStepsError:
            return Smallest("out_of_steps", None, most_steps, limit)
        if front:
            return Smallest("smaller", _built(rival, front[min(front)]), search.steps, limit)
    return Smallest("already_smallest", None, search.steps, summary.nodes)


class _Search:
    def __init__(self, table: Table, options: Options, correct: int, most_steps: int) -> None:
        self.options = options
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

    def _plans(self, division: Division, limit: int) -> _Front:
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

    def _divisions(self, rows: int) -> Iterator[Division]:
        for attribute, masks in self.columns:
            held = {code: part for code, mask in masks.items() if (part := rows & mask)}
            for division in divisions(self.options, attribute, held) if len(held) > 1 else ():
                if self.steps == self.most_steps:
                    raise _OutOfStepsError
                self.steps += 1
                yield division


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


def _built(rival: Tree, plan: _Plan) -> Tree:
    """The tree that makes the plan's splits and no others, on the rival's rows."""
    tree = Tree(rival.table, replace(rival.options, pruning="none"), [], rival.rows)
    waiting: list[tuple[Node | None, Branch | None, Rows, _Plan]] = [(None, None, tree.rows, plan)]
    while waiting:
        parent, branch, rows, (_, division, plans) = waiting.pop()
        node = Node(len(tree.nodes), parent, branch, parent.depth + 1 if parent else 0, rows.counts)
        tree.nodes.append(node)
        if parent and branch is not None:
            parent.children[branch] = node
        if division:
            node.split, subsets = division.split, rows.divide(division.split)
            below = zip(division.parts, plans, strict=True)
            waiting += reversed([(node, way, subsets[way], each) for way, each in below])
        else:
            node.stop = "pure" if rows.size in rows.counts else "max_depth"
    return tree
