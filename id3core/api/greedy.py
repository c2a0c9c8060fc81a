"""Requests about greedy choice: scores along a path, attributes switched off, and the smallest tree."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from id3core.analysis import trace
from id3core.analysis.candidates import Working
from id3core.analysis.difference import difference
from id3core.analysis.landscape import landscape, used_up
from id3core.analysis.smallest import MOST_ROWS
from id3core.analysis.smallest import smallest as search
from id3core.analysis.trace import Json
from id3core.api.experiment import Experiment
from id3core.table.table import Attribute
from id3core.teaching import greedy

RECORDED_NODES = 30
"""Of a tree up to this size, the build records the path to every node; of a larger one, the root's."""
RECORDED_SEARCH_ROWS = 50
"""The search of a larger table tends to use all its steps, so the build leaves it to the page."""


def path(experiment: Experiment, node: int) -> Json:
    """Each attribute's score at the nodes that lead to this one, and at those that follow it."""
    tree = experiment.tree
    land = landscape(tree, experiment.node(node))
    return {
        "score": greedy.score_name(tree),
        "attributes": [attribute.name for attribute in land.attributes],
        "rows": [
            {
                "node": work.node.id,
                "depth": work.node.depth,
                "ahead": work in land.ahead,
                "cells": _cells(work, land.attributes),
            }
            for work in (*land.reached, *land.ahead)
        ],
        "sentence": greedy.choice(tree, land, experiment.labels),
    }


def removal(experiment: Experiment, off: Sequence[str]) -> Json:
    """The tree as it is with the attributes `off` put back, and how the experiment's own differs from it."""
    setup, after = experiment.setup, experiment.tree
    columns = tuple(replace(each, use=True) if each.name in off else each for each in setup.settings.columns)
    before = experiment.with_setup(replace(setup, settings=replace(setup.settings, columns=columns))).tree
    found = difference(before, after)
    return {
        "before": trace.outline(before) if off else None,
        "differing": [found.first, found.second],
        "sentence": greedy.removal(before, after, off, found, experiment.labels),
    }


def smallest(experiment: Experiment) -> Json:
    """The smallest tree that fits as well as the algorithm's own, which is sent too if splits were forced."""
    own = experiment.with_setup(replace(experiment.setup, forced=())).tree
    found = search(own)
    apart = difference(own, found.tree) if found.tree else None
    return {
        "outcome": found.outcome,
        "own": trace.outline(own) if experiment.setup.forced else None,
        "smallest": trace.outline(found.tree) if found.tree else None,
        "differing": [apart.first, apart.second] if apart else [[], []],
        "sentence": greedy.verdict(own, found, apart.forks[0] if apart else None, experiment.labels),
        "bound": greedy.bound(found),
    }


def _cells(work: Working, attributes: Sequence[Attribute]) -> list[float | str | None]:
    """For each attribute its score; or `used`; or nothing, if it is no candidate for another reason."""
    used = used_up(work.node)
    scores = {attribute: max(0.0, candidate.score) for attribute, candidate in work.candidates.items()}
    if chosen := work.chosen:
        scores[chosen.split.attribute] = max(0.0, chosen.score)
    return ["used" if attribute in used else scores.get(attribute) for attribute in attributes]


METHODS = {"path": path, "removal": removal, "smallest": smallest}


def first_requests(experiment: Experiment) -> Iterator[tuple[str, Json]]:
    """What each tab opens on."""
    nodes = len(experiment.tree.nodes)
    for node in range(nodes if nodes <= RECORDED_NODES else 1):
        yield "path", {"node": node}
    yield "removal", {"off": []}
    if not RECORDED_SEARCH_ROWS < len(experiment.table) <= MOST_ROWS:
        yield "smallest", {}
