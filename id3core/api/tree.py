"""Requests about the tree: its outline first, and each node's detail when it is wanted."""

from collections.abc import Iterator
from dataclasses import asdict, replace

from id3core.analysis import trace
from id3core.analysis.summary import summarise
from id3core.analysis.trace import Json
from id3core.api.experiment import Experiment
from id3core.teaching import growth
from id3core.teaching.formulas import entropy_formula, gain_formula


def outline(experiment: Experiment) -> Json:
    """What it takes to draw the tree and play its growth; with forced splits, also ID3's own figures."""
    tree = experiment.tree
    reply = trace.outline(tree)
    forced = any(node.forced for node in tree.nodes)
    own = experiment.with_setup(replace(experiment.setup, forced=())).tree if forced else None
    return reply | {
        "steps": growth.steps(tree),
        "conclusion": growth.conclusion(tree),
        "unforced": asdict(summarise(own)) if own else None,
    }


def node(experiment: Experiment, node: int) -> Json:
    """A node's detail in the trace, and its explanation."""
    tree, work = experiment.tree, experiment.working(node)
    narrator = growth.Narrator(tree, work, experiment.labels)
    shown = work.chosen or next(iter(work.best), None)
    return trace.detail(tree, work) | {
        "ranking": [each.split.attribute.name for each in work.ranking],
        "sentences": narrator.sentences(),
        "verdict": growth.deciding_line(work.node),
        "remarks": narrator.remarks(),
        "formulas": [
            entropy_formula(work.node.counts),
            *([gain_formula(work.node.counts, shown)] if shown else []),
        ],
    }


METHODS = {"outline": outline, "node": node}


def first_requests(experiment: Experiment) -> Iterator[tuple[str, Json]]:
    """The full trace."""
    yield "outline", {}
    for each in experiment.tree.nodes:
        yield "node", {"node": each.id}
