"""Requests about pruning: what it did as a whole, and each decision's working when it is wanted."""

from collections.abc import Iterator
from dataclasses import asdict, replace

from id3core.analysis import alphas, trace
from id3core.analysis.holdout import accuracy
from id3core.analysis.trace import Json
from id3core.api.experiment import Experiment
from id3core.errors import InputError
from id3core.teaching import pruning
from id3core.tree.decisions import Decision
from id3core.tree.model import Tree


def overview(experiment: Experiment) -> Json:
    """The tree as it grew, and the decisions that lead from it to the tree in view."""
    tree = experiment.tree
    grown, held = tree.unpruned or tree, tree.validation
    is_pruned = pruning.is_pruned(tree)
    path = alphas.stages(tree)
    return {
        "grown": trace.outline(grown) if is_pruned else None,
        "decisions": [_change(tree, each) for each in tree.decisions],
        "report": pruning.report(tree) if is_pruned else pruning.invitation(tree),
        "thin": [] if is_pruned else [node.id for node in pruning.thin_leaves(tree)],
        "path": [asdict(stage) for stage in path] if tree.options.prunes_by == "cost_complexity" else None,
        "alpha": alphas.middle(path).pick,
        "validation": held
        and {
            "rows": list(held.sheet_rows),
            "growing": list(tree.table.sheet_rows),
            "accuracy": [accuracy(grown, held), accuracy(tree, held)],
        },
    }


def decision(experiment: Experiment, index: int) -> Json:
    """One decision in words and formulas."""
    tree, labels = experiment.tree, experiment.labels
    if not 0 <= index < len(tree.decisions):
        raise InputError("api.malformed", field="index")
    made = tree.decisions[index]
    return {
        "verdict": pruning.verdict(tree, made, labels),
        "outcome": pruning.outcome(tree, made, labels),
        "arithmetic": pruning.arithmetic(tree, made),
    }


def _change(tree: Tree, made: Decision) -> Json:
    regrown = trace.outline(replace(tree, nodes=list(made.regrown)))["nodes"] if made.regrown else []
    return {"node": made.node, "action": made.action, "raised": made.raised, "regrown": regrown}


METHODS = {"overview": overview, "decision": decision}


def first_requests(experiment: Experiment) -> Iterator[tuple[str, Json]]:
    """What the tab opens on."""
    yield "overview", {}
