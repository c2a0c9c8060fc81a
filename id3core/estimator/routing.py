"""Many rows down a tree at once, a level at a time."""

from typing import NamedTuple

import numpy as np

from id3core.estimator.cells import Codes, Floats
from id3core.estimator.samples import Samples
from id3core.table.table import MISSING
from id3core.tree.measures import SLIGHT
from id3core.tree.model import Node, Tree
from id3core.tree.splits import is_shared

MOST_AT_ONCE = 2**18
"""Rows that are shared out multiply, so more than this many go on in halves."""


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
    groups, places, branches = samples.groups(splits, at, rows)
    reached: dict[Node, int] = {}
    ways: list[int] = []
    parts: list[float] = []
    fans = np.ones(len(branches), np.intp)
    for group, (place, branch) in enumerate(zip(places.tolist(), branches, strict=True)):
        node = nodes[place]
        if branch == MISSING and is_shared(splits[place]):
            fans[group], size = len(node.children), sum(node.counts)
            ways += (reached.setdefault(child, len(reached)) for child in node.children.values())
            parts += (sum(child.counts) / size for child in node.children.values())
        else:
            ways.append(reached.setdefault(node.children.get(branch, node), len(reached)))
            parts.append(1.0)

    if len(ways) > len(branches):
        copies = fans[groups]
        newly = (copies > 1) & (first_shared[rows] < 0)
        first_shared[rows[newly]] = np.array([node.id for node in nodes])[at[newly]]
        # The copies of a row take its group's ways in turn.
        groups = np.repeat(np.cumsum(fans)[groups] - np.cumsum(copies), copies) + np.arange(copies.sum())
        rows, weights = np.repeat(rows, copies), np.repeat(weights, copies) * np.array(parts)[groups]
    moved, depth = _Travellers([*reached], np.array(ways)[groups], rows, weights), nodes[0].depth
    return moved, [not node.split or node.depth == depth for node in reached]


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
    labels = counts.argmax(axis=1)
    close = np.flatnonzero((counts >= counts.max(axis=1, keepdims=True) - SLIGHT).sum(axis=1) > 1)
    labels[close] = [last[place].vote()[0] for place in close.tolist()]
    rows_done, weights_done = rows[done], weights[done]
    found.labels[rows_done] = labels[where]
    shares = counts / counts.sum(axis=1, keepdims=True)
    for column, share in zip(found.shares.T, shares.T, strict=True):
        np.add.at(column, rows_done, share[where] * weights_done)
    return _Travellers(others, (np.cumsum(~is_last) - 1)[at[rest]], rows[rest], weights[rest])
