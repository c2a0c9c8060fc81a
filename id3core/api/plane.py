"""Requests about the tree of two columns as a partition of the plane. Places are as in `analysis.axes`."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import Any

from id3core.analysis import trace
from id3core.analysis.axes import Axis, Scale
from id3core.analysis.candidates import Working, working
from id3core.analysis.gain_curve import gain_curve
from id3core.analysis.gaps import has_gaps
from id3core.analysis.holdout import hits_by_depth, sample_at
from id3core.analysis.regions import points
from id3core.analysis.stopping import stopped
from id3core.analysis.summary import summarise
from id3core.analysis.trace import Json
from id3core.api.experiment import Experiment, Setup
from id3core.api.plane_view import Plane, plane_of
from id3core.api.wire import plain, table_to_json
from id3core.errors import InputError
from id3core.locales import say
from id3core.table.table import MISSING, Categorical, Numeric, Table
from id3core.teaching import plane as teaching
from id3core.teaching.formulas import net_gain
from id3core.teaching.point_sets import point_set
from id3core.tree.model import Tree
from id3core.tree.options import Options
from id3core.tree.predict import predict

_PLACES = 4
_NODES_RECORDED = 40
_SMALL_LEAF = 100


def partition(
    experiment: Experiment, columns: Sequence[str] = (), depth: int | None = None, holdout: int | None = None
) -> Json:
    """The axes, the points, the tree and each node's region."""
    plane = plane_of(experiment, columns, depth, holdout)
    tree, table, axes = plane.tree, plane.ground.table, plane.ground.axes
    summary = summarise(tree)
    own = summarise(plane.own) if any(node.forced for node in tree.nodes) else None
    return {
        "columns": [each.name for each in experiment.table.attributes],
        "axes": [_axis(experiment, table, axis) for axis in axes],
        "points": _short(points(table, axes)),
        "labels": list(table.target.codes),
        "rows": list(table.sheet_rows),
        "class_cells": _cells(experiment, table, table.target),
        "tree": trace.outline(tree),
        "measure": "gini" if tree.options.ranks_by == "gini" else "gain",
        "regions": [{key: _short(value) for key, value in vars(each).items()} for each in plane.regions],
        "depth": plane.depth,
        "deepest": plane.deepest,
        "overview": teaching.overview(tree, summary, plane.ground.validation),
        "uncut": say("plane.uncut", rows=len(tree.table), right=max(tree.root.counts)),
        "contest": own and {"own": asdict(own), "verdict": teaching.contest(tree, summary, own)},
        "holdout": None if holdout is None else _holdout(plane),
    }


def node(
    experiment: Experiment,
    node: int,
    columns: Sequence[str] = (),
    depth: int | None = None,
    holdout: int | None = None,
) -> Json:
    """Why a node cuts as it does, and along each axis the gain of every cut that it could make."""
    plane = plane_of(experiment, columns, depth, holdout)
    if not 0 <= node < len(plane.tree.nodes):
        raise InputError("api.no_such_node", node=node)
    work = working(plane.tree, plane.tree.nodes[node])
    return {
        "sentence": teaching.at_node(plane.tree, work, experiment.labels, plane.regions[node].axis),
        "gains": [_gains(plane.tree.options, work, axis) for axis in plane.ground.axes],
    }


def generate(_: Experiment, shape: str, noise: float, seed: int) -> Json:
    """A generated set of points, ready to be an experiment."""
    sheet, settings, labels = point_set(shape, noise, seed)
    title = say("plane.set_title", shape=say(f"plane.{shape}"), noise=noise, seed=seed)
    return {"title": title, "table": table_to_json(sheet, labels), "setup": plain(Setup(settings))}


METHODS = {"partition": partition, "node": node, "generate": generate}


def first_requests(experiment: Experiment) -> Iterator[tuple[str, Json]]:
    """The plane as it opens, and its first nodes but for large leaves, whose curves are long."""
    yield "partition", {}
    for each in plane_of(experiment, (), None, None).tree.nodes[:_NODES_RECORDED]:
        if each.split or sum(each.counts) <= _SMALL_LEAF:
            yield "node", {"node": each.id}


def _axis(experiment: Experiment, table: Table, axis: Axis) -> Json:
    shared = {"name": axis.attribute.name if axis.attribute else None, "spans": _short(axis.spans)}
    if isinstance(axis, Scale):
        scale = {"low": axis.low, "high": axis.high, "places": axis.places}
        return shared | {"scale": scale | {"decimal": axis.attribute.treatment.decimal}, "bands": []}
    column = axis.attribute
    pairs = zip(column.values, _cells(experiment, table, column), strict=True) if column else ()
    return shared | {"scale": None, "bands": [{"value": value, "cell": cell} for value, cell in pairs]}


def _cells(experiment: Experiment, table: Table, column: Categorical) -> list[str]:
    """For each value, a cell that reads as it: for an interval, one of the numbers in it."""
    cells = experiment.sheet.columns[experiment.sheet.names.index(column.name)].cells
    found: dict[int, str] = {}
    for code, row in zip(column.codes, table.sheet_rows, strict=True):
        if not found.get(code) or cells[row] == column.values[code]:
            found[code] = cells[row]
    return [found[code] for code in range(len(column.values))]


def _gains(options: Options, work: Working, axis: Axis) -> list[Json]:
    """The cuts along an axis. Categories are cut in one way only, which has no place or threshold."""
    name = axis.attribute.name if axis.attribute else None
    best = next((each for attribute, each in work.candidates.items() if attribute.name == name), None)
    if best is None:
        return []
    attribute = best.split.attribute
    if isinstance(axis, Scale) and isinstance(attribute, Numeric):
        keep = [
            split.threshold
            for split in (best.split, work.node.split)
            if split and split.attribute is attribute and split.threshold is not None
        ]
        if curve := gain_curve(options, attribute, work.rows, keep):
            peak = min(curve, key=lambda each: abs(each[0] - keep[0]))[0]
            return [
                {
                    "at": _short(axis.place(cut)),
                    "threshold": cut,
                    "gain": round(max(0, gain - best.correction), 6),
                }
                | ({"best": True} if cut == peak else {})
                for cut, gain in curve
            ]
    return [{"at": None, "threshold": None, "gain": round(max(0, net_gain(options, best)), 6), "best": True}]


def _holdout(plane: Plane) -> Json:
    """The accuracy at every depth, and the held-out points that this depth gets wrong."""
    table, held, full = plane.ground.table, plane.ground.held, plane.ground.full
    if not held:
        return {"points": [], "wrong": [], "training": [], "held": [], "sentence": say("plane.too_few")}
    trees = (
        [stopped(full, depth) for depth in range(plane.deepest + 1)]
        if full.options.shares_missing and has_gaps(table)
        else []
    )
    hits = [_hits(full, trees, table, row, plane.deepest) for row in held]
    on_held = [sum(at_depth) / len(held) for at_depth in zip(*hits, strict=True)]
    on_training = [summarise(each).training_accuracy for each in trees] or [
        sum(max(n.counts) for n in full.nodes if n.depth == depth or (n.depth < depth and not n.split))
        / len(full.table)
        for depth in range(plane.deepest + 1)
    ]
    return {
        "points": held,
        "wrong": [row for row, hit in zip(held, hits, strict=True) if not hit[plane.depth]],
        "training": on_training,
        "held": on_held,
        "sentence": teaching.on_depth(on_training, on_held, plane.depth),
    }


def _hits(full: Tree, trees: Sequence[Tree], table: Table, row: int, deepest: int) -> list[bool]:
    """Whether a row is got right at each depth. For one with gaps, each of `trees` is asked."""
    sample = sample_at(table, row)
    if not trees or MISSING not in sample.values():
        return hits_by_depth(full, table, row, deepest)
    return [predict(each, sample).label == table.target.values[table.target.codes[row]] for each in trees]


def _short(value: Any) -> Any:
    """Places, however nested, with no more digits than a screen can show."""
    if isinstance(value, list | tuple):
        return [_short(each) for each in value]
    return round(value, _PLACES) if isinstance(value, float) else value
