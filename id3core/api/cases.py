"""Requests about a case study: its text for the experiment, and how that differs from the original."""

from collections.abc import Iterator
from dataclasses import replace

from id3core.analysis import trace
from id3core.analysis.difference import difference
from id3core.analysis.evaluation import verdict
from id3core.analysis.evaluation.outcome import unlimited
from id3core.analysis.evaluation.report import figures
from id3core.analysis.trace import Json
from id3core.api.evaluation import tried
from id3core.api.experiment import Experiment, Setup, Workbench
from id3core.api.wire import parse, plain
from id3core.errors import InputError
from id3core.locales import say
from id3core.teaching.cases import findings, walk
from id3core.teaching.cases.brief import Brief, Page, Teller
from id3core.teaching.cases.changes import changes as told_changes
from id3core.teaching.cases.fairness import fairness


def story(experiment: Experiment, brief: Json) -> Json:
    """The question, the text of each page that applies, and the figures that only a case draws."""
    given, teller = parse(Brief, brief), _teller(experiment)
    pages = {
        "data": walk.data(teller, given.caveat),
        "attributes": walk.attributes(teller),
        "entropy": walk.uncertainty(teller),
        "choice": walk.choice(teller, experiment.working(0)),
        "tree": walk.grown(teller),
        "says": findings.says(teller),
    }
    reply: Json = {
        "question": teller.question(given),
        "groups": findings.groups(teller),
        "rare": teller.sought,
    }
    try:
        reply |= _scored(experiment, given, pages)
    except InputError as error:
        pages["trust"] = Page(error.text)
    if given.caveat:
        pages["trust"].notes.append(dict(given.caveat))
    if given.plane and {*given.plane} <= {each.name for each in experiment.table.attributes}:
        x, y = map(teller.column, given.plane)
        others = [name for name in teller.asked if name not in given.plane]
        lacks = [say("cases.plane_lacks", names=teller.columns(others))] if others else []
        pages["plane"] = Page(say("cases.plane", x=x, y=y), lacks)
    if found := fairness(teller, experiment.sheet, given.sensitive):
        pages["fairness"], reply["sensitive"] = found
    return reply | {"pages": {name: plain(page) for name, page in pages.items()}}


def changes(experiment: Experiment, setup: Json, table: Json | None = None) -> Json:
    """The experiment against the original, which has this setup and, if cells were edited, this table."""
    original = replace(experiment, setup=parse(Setup, setup), progress=None)
    if table is not None:
        bench = Workbench()
        bench.put("original", table)
        held = bench.get("original")
        assert held
        original = Experiment(bench, *held, original.setup)
    found = difference(original.tree, experiment.tree)
    return {
        "page": plain(told_changes(_teller(original), _teller(experiment), found)),
        "original": trace.outline(original.tree),
        "differing": [found.first, found.second],
        "held": [_held(original), _held(experiment)],
    }


METHODS = {"story": story, "changes": changes}


def first_requests(experiment: Experiment) -> Iterator[tuple[str, Json]]:
    """Nothing: a case is recorded by itself, for its own setup."""
    return iter(())


def _scored(experiment: Experiment, brief: Brief, pages: dict[str, Page]) -> Json:
    """Add the pages that need held-out rows. The result is their figures."""
    setup, (trial, outcome) = experiment.setup, tried(experiment)
    stakes = brief.stakes if brief.target == setup.settings.target else None
    forced = any(node.forced for node in experiment.tree.nodes)
    how = [verdict.method(trial, outcome, spread=False), *verdict.remarks(trial, outcome, forced)]
    pages["trust"] = findings.trust(_teller(experiment), outcome, stakes)
    pages["trust"].notes.extend(how)
    reply = {"scores": figures(trial, outcome)}
    if setup.options.prunes_by != "none":
        full = experiment.with_setup(replace(setup, options=unlimited(setup.options)))
        unpruned = tried(full)[1]
        pages["pruning"] = findings.pruning(experiment.tree, outcome, full.tree, unpruned)
        pages["pruning"].notes.extend(how)
        held = [unpruned.scores.accuracy, outcome.scores.accuracy]
        reply["full"] = {"tree": trace.outline(full.tree), "held": held}
    return reply


def _held(experiment: Experiment) -> float | None:
    try:
        return tried(experiment)[1].scores.accuracy
    except InputError:
        return None


def _teller(experiment: Experiment) -> Teller:
    return Teller(experiment.tree, experiment.labels)
