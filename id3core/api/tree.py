"""Requests about the tree: its outline first, and each node's detail when it is wanted."""

from collections.abc import Callable, Iterator
from dataclasses import asdict, replace

from id3core.analysis import trace
from id3core.analysis.candidates import Candidate
from id3core.analysis.gaps import is_weighted
from id3core.analysis.scores import impurity, mean_impurity
from id3core.analysis.summary import summarise
from id3core.analysis.trace import Json
from id3core.api.experiment import Experiment
from id3core.teaching import growth
from id3core.teaching.formulas import impurity_formula, score_formulas
from id3core.teaching.narration import Narrator
from id3core.teaching.remarks import remarks
from id3core.tree.measures import pooled
from id3core.tree.options import Options


def outline(experiment: Experiment) -> Json:
    """What it takes to draw the tree and play its growth; with forced splits, the unforced figures."""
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
    narrator = Narrator(tree, work, experiment.labels)
    shown = work.chosen or next(iter(work.best), None)
    options, counts = tree.options, work.node.counts
    detail = trace.detail(tree, work)
    for entry, candidate in zip(detail["candidates"], work.candidates.values(), strict=True):
        _add_impurities(entry, candidate, options)
    return detail | {
        "weights": detail["weights"] if is_weighted(work.rows) else None,
        "ranking": [each.split.attribute.name for each in work.ranking],
        "sentences": narrator.sentences(),
        "verdict": growth.deciding_line(work.node),
        "remarks": list(remarks(narrator)),
        "formulas": [
            impurity_formula(options, counts),
            *(score_formulas(options, counts, shown) if shown else []),
        ],
    }


def _add_impurities(entry: Json, candidate: Candidate, options: Options) -> None:
    """Give a candidate's entry in the trace the heights that the page draws."""
    subsets = list(candidate.subsets.values())
    entry.update(before=impurity(options, pooled(subsets)), after=mean_impurity(options, subsets))
    for subset, counts in zip(entry["subsets"], subsets, strict=True):
        subset["impurity"] = impurity(options, counts)


def whole_trace(experiment: Experiment) -> Json:
    """The full trace, as `id3lab tree --format json` prints it."""
    return trace.trace(experiment.tree)


METHODS: dict[str, Callable[..., Json]] = {"trace": whole_trace, "outline": outline, "node": node}


def first_requests(experiment: Experiment) -> Iterator[tuple[str, Json]]:
    """The full trace."""
    yield "outline", {}
    for each in experiment.tree.nodes:
        yield "node", {"node": each.id}
