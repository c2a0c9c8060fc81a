"""What the build records of a case, so that it opens without Python."""

from collections.abc import Iterator
from dataclasses import replace
from importlib import import_module

from id3core.analysis.evaluation.plan import Evaluation
from id3core.analysis.trace import Json
from id3core.api import run
from id3core.api.experiment import Experiment, Setup, Workbench
from id3core.api.sandbox import form
from id3core.api.wire import plain
from id3core.table.labels import Labels
from id3core.table.settings import Settings
from id3core.table.sheet import Sheet
from id3core.teaching.cases.brief import Brief
from id3core.teaching.cases.findings import MOST_GROUPS
from id3core.teaching.plane import depth_within
from id3core.tree.options import Options

_TOPICS_SHOWN = ("table", "entropy")
_FOLDS_UP_TO = 1000


def readable_setup(sheet: Sheet, settings: Settings) -> Setup:
    """For a table with no case of its own: a tree small enough to read, scored on every row if few."""
    experiment = Experiment(Workbench(), sheet, Labels(), Setup(settings, Options(max_depth=MOST_GROUPS)))
    tree, folds = experiment.tree, Evaluation("folds")
    depth = depth_within(tree, MOST_GROUPS)
    options = Options(max_depth=depth if any(node.depth > depth for node in tree.nodes) else None)
    is_small = folds.folds <= len(tree.table) <= _FOLDS_UP_TO
    return replace(experiment.setup, options=options, evaluation=folds if is_small else Evaluation())


def record_case(sheet: Sheet, labels: Labels, setup: Setup, brief: Brief) -> Json:
    """The case's setup and brief, the replies that its pages show, and its card in the list of cases."""
    experiment = Experiment(Workbench(), sheet, labels, setup)
    given = plain(brief)
    story, tree = run("cases.story", experiment, {"brief": given}), run("tree.outline", experiment, {})
    assert isinstance(story, dict)
    replies = [[method, args, run(method, experiment, args)] for method, args in _requests(experiment, brief)]
    return {
        "setup": plain(setup),
        "brief": given,
        "replies": [["cases.story", {"brief": given}, story], ["tree.outline", {}, tree], *replies],
        "card": {"question": story["question"], "tree": tree, "labels": plain(labels)},
    }


def _requests(experiment: Experiment, brief: Brief) -> Iterator[tuple[str, Json]]:
    for topic in _TOPICS_SHOWN:
        for name, args in import_module(f"id3core.api.{topic}").first_requests(experiment):
            if name != "rows":
                yield f"{topic}.{name}", args
    nodes = experiment.tree.nodes
    yield from (("tree.node", {"node": node.id}) for node in nodes[: 2 * MOST_GROUPS])
    yield "entropy.chain", {"node": 0, "attribute": None}
    yield "sandbox.form", {}
    cells = [[each["name"], brief.sample.get(each["name"], each["cell"])] for each in form(experiment)]
    yield "sandbox.walk", {"cells": cells}
    if brief.plane:
        yield "plane.partition", {"columns": list(brief.plane), "depth": 2}
