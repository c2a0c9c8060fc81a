"""Requests of the guided experiment: each stage's question, and the figures of its own."""

from collections.abc import Iterator

from id3core.analysis.scores import impurity
from id3core.analysis.trace import Json
from id3core.api.experiment import Experiment
from id3core.api.sandbox import question_cells
from id3core.api.wire import plain
from id3core.teaching.formulas import impurity_formula
from id3core.teaching.guide import recursion
from id3core.teaching.guide.branching import branches_of, branching
from id3core.teaching.guide.choosing import choosing
from id3core.teaching.guide.question import Asker
from id3core.teaching.guide.uncertainty import class_bars, uncertainty
from id3core.teaching.guide.using import inference, rule_figures

QUESTIONS = {
    "data": branching,
    "entropy": uncertainty,
    "gain": choosing,
    "grow": recursion.recursion,
    "rules": rule_figures,
    "predict": inference,
}


def questions(experiment: Experiment) -> Json:
    """The question of each stage."""
    ask = Asker(experiment.tree, experiment.labels)
    return {stage: plain(question(ask)) for stage, question in QUESTIONS.items()}


def root(experiment: Experiment) -> Json:
    """The branches that each attribute would give the root, and its impurity class by class."""
    tree = experiment.tree
    options, counts = tree.options, tree.root.counts
    return {
        "branches": [[each.name, branches_of(each, options)] for each in tree.table.attributes],
        "bars": plain(class_bars(tree)),
        "impurity": impurity(options, counts),
        "formula": impurity_formula(options, counts),
    }


def purity(experiment: Experiment) -> object:
    """How pure the growing tree is after each split."""
    return plain(recursion.purity(experiment.tree))


METHODS = {"questions": questions, "root": root, "purity": purity, "sample": question_cells}


def first_requests(_: Experiment) -> Iterator[tuple[str, Json]]:
    """All of them."""
    for name in METHODS:
        yield name, {}
