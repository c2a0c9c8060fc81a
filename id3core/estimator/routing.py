"""Many rows down a tree at once, a level at a time.

Rows that a node's split cannot tell apart travel as a group, and the split says where one of them goes.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd

from id3core.estimator.cells import Codes, Column, Floats, distinct, floats
from id3core.estimator.encoding import Vocabulary
from id3core.table.table import MISSING, Attribute
from id3core.tree.model import Node, Tree
from id3core.tree.splits import Split, is_shared

MOST_AT_ONCE = 2**18
"""Rows that are shared out multiply, so more than this many go on in halves."""


class Samples:
    """The rows to predict. A column is read when a split first asks about it."""

    def __init__(
        self, attributes: Sequence[Attribute], words: Sequence[Vocabulary | None], columns: Sequence[Column]
    ) -> None:
        self.size = len(columns[0])
        self._unread = {each: (at, words[at], columns[at]) for at, each in enumerate(attributes)}
        self._cells = np.empty((len(columns), self.size))  # Numbers, or indices into `_names`.
        self._starts: dict[Attribute, int] = {}
        self._names: dict[Attribute, list[str]] = {}

    def groups(self, splits: Sequence[Split], at: Codes, rows: Codes) -> tuple[Codes, list[tuple[int, str]]]:
        """Each row's group, and each group's split and branch. `at` is the index of each row's split."""
        starts = np.array([self._start(split.attribute) for split in splits])
        cells = kinds = self._cells.take(starts[at] + rows)
        if any(split.threshold is not None for split in splits):
            cuts = np.array([split.threshold for split in splits], np.float64)[at]
            sides = (cells < cuts) + 2 * (cells > cuts) + 3 * (cells == cuts)
            kinds = np.where(np.isnan(cuts), cells, sides)
        groups, keys = pd.factorize(kinds.astype(np.intp) * len(splits) + at)
        examples = np.empty(len(keys))
        examples[groups] = cells
        asked = []
        for place, cell in zip((keys % len(splits)).tolist(), examples.tolist(), strict=True):
            split = splits[place]
            names = self._names.get(split.attribute)
            asked.append((place, split.branch_for(names[int(cell)] if names else cell)))
        return groups, asked

    def _start(self, attribute: Attribute) -> int:
        if attribute in self._unread:
            place, vocabulary, column = self._unread.pop(attribute)
            if vocabulary:
                cells, self._cells[place] = distinct(column, attribute.name)
                self._names[attribute] = [vocabulary.name(cell) for cell in cells]
            else:
                self._cells[place] = floats(column, attribute.name)
            self._starts[attribute] = place * self.size
        return self._starts[attribute]


class Answers(NamedTuple):
    """For each row, the index of its class and the share of every class."""

    labels: Codes
    shares: Floats


class _Travellers(NamedTuple):
    """Rows on their way: each with the index of its node in `nodes`, and how much of it is there."""

    nodes: list[Node]
    at: Codes
    rows: Codes
    weights: Floats


def answers(tree: Tree, samples: Samples) -> Answers:
    """What `id3core.tree.predict.predict` answers for each row."""
    size, root = samples.size, tree.root
    found = Answers(np.empty(size, np.intp), np.zeros((size, len(root.counts))))
    first_shared = np.full(size, -1)
    everyone = _Travellers([root], np.zeros(size, np.intp), np.arange(size), np.ones(size))
    waiting = [_settle(everyone, [not root.split], found)]
    while waiting:
        nodes, at, rows, weights = going = waiting.pop()
        if len(rows) > MOST_AT_ONCE:
            halves = (np.array_split(each, 2) for each in (at, rows, weights))
            waiting += (_Travellers(nodes, *half) for half in zip(*halves, strict=True))
        elif len(rows):
            waiting.append(_settle(*_step(going, samples, first_shared), found))
    blended = np.flatnonzero(first_shared >= 0)
    votes = zip(first_shared[blended].tolist(), found.shares[blended].tolist(), strict=True)
    found.labels[blended] = [tree.nodes[node].vote(shares)[0] for node, shares in votes]
    return found


def _step(going: _Travellers, samples: Samples, first_shared: Codes) -> tuple[_Travellers, list[bool]]:
    """The rows one level down, and whether they end at each node. Without a branch, they stay put."""
    nodes, at, rows, weights = going
    splits = [node.split for node in nodes if node.split]
    groups, asked = samples.groups(splits, at, rows)
    reached: dict[tuple[Node, bool], int] = {}
    ways, parts, fans = [], [], []
    for place, branch in asked:
        node = nodes[place]
        if child := node.children.get(branch):
            onward = [(child, not child.split, 1.0)]
        elif branch == MISSING and is_shared(splits[place]):
            size = sum(node.counts)
            onward = [(each, not each.split, sum(each.counts) / size) for each in node.children.values()]
        else:
            onward = [(node, True, 1.0)]
        fans.append(len(onward))
        for there, ends, part in onward:
            ways.append(reached.setdefault((there, ends), len(reached)))
            parts.append(part)

    if len(ways) > len(asked):
        copies = np.array(fans)[groups]
        newly = (copies > 1) & (first_shared[rows] < 0)
        first_shared[rows[newly]] = np.array([node.id for node in nodes])[at[newly]]
        # The copies of a row take its group's ways in turn.
        groups = np.repeat(np.cumsum(fans)[groups] - np.cumsum(copies), copies) + np.arange(copies.sum())
        rows, weights = np.repeat(rows, copies), np.repeat(weights, copies) * np.array(parts)[groups]
    moved = _Travellers([node for node, _ in reached], np.array(ways)[groups], rows, weights)
    return moved, [ends for _, ends in reached]


def _settle(going: _Travellers, ends: list[bool], found: Answers) -> _Travellers:
    """Answer for the rows that have arrived. The result is the others."""
    nodes, at, rows, weights = going
    if not any(ends):
        return going
    last = [node for node, is_end in zip(nodes, ends, strict=True) if is_end]
    others = [node for node, is_end in zip(nodes, ends, strict=True) if not is_end]
    is_last = np.array(ends)
    at_end = is_last[at]
    done, rest = np.flatnonzero(at_end), np.flatnonzero(~at_end)
    where = (np.cumsum(is_last) - 1)[at[done]]
    counts = np.array([node.counts for node in last], np.float64)
    found.labels[rows[done]] = np.array([node.vote()[0] for node in last])[where]
    shares = counts / counts.sum(axis=1, keepdims=True)
    for column, share in zip(found.shares.T, shares.T, strict=True):
        np.add.at(column, rows[done], share[where] * weights[done])
    return _Travellers(others, (np.cumsum(~is_last) - 1)[at[rest]], rows[rest], weights[rest])
