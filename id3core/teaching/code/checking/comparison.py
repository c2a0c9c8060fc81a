"""The learner's tree on the current table beside the lab's, and the reason for their first difference."""

from collections.abc import Mapping
from typing import Any

from id3core.analysis.candidates import assess
from id3core.analysis.difference import difference
from id3core.analysis.trace import Json, outline
from id3core.analysis.wording import condition
from id3core.locales import Text, quoted, say
from id3core.table.labels import Labels
from id3core.teaching.code.checking.calling import Function, plain, takes
from id3core.teaching.code.checking.formulas import TIED
from id3core.teaching.code.checking.nodes import place
from id3core.teaching.code.checking.supplies import definitions
from id3core.teaching.code.trees import core_tree, learner_outline
from id3core.teaching.code.variables import Variables
from id3core.tree.grow import grow
from id3core.tree.model import Node, Tree


def grown_with(name: str, function: Function, reference: str, given: Variables) -> object:
    """The tree that the reference program grows when the learner's function takes the place of its own."""

    def choose_from_columns(X: list[Json], y: list[str], features: list[str]) -> Any:
        return function([{feature: row[feature] for feature in features} for row in X], y)

    chosen = choose_from_columns if name == "choose_best_feature" and not takes(function, 3) else function
    program = definitions(reference)
    # Copies, since a right answer may well sort or empty what it is given.
    program[name] = lambda *arguments: plain(
        chosen(*(list(each) if isinstance(each, list) else each for each in arguments))
    )
    return _plain_tree(program["build_tree"](*given.namespace().values()))


def _plain_tree(tree: object) -> object:
    return (
        {key: _plain_tree(part) for key, part in tree.items()} if isinstance(tree, Mapping) else plain(tree)
    )


def compare(root: object, given: Variables, labels: Labels) -> Json:
    """Both trees, the node of each at which they first differ, and a `remark` on that."""
    yours, labs = core_tree(root, given.table), grow(given.table)
    differs = difference(yours, labs)
    marked: list[list[int]] = [[], []]
    remark = say("checking.same")
    if differs.forks:
        mine, other = differs.forks[0]
        marked, remark = [[mine.id], [other.id]], _explain(yours, mine, labs, other, labels)
    elif differs.second:
        lacking = labs.nodes[differs.second[0]]
        marked, remark = [[], [lacking.id]], say("checking.fork.branches", place=_place(lacking, labels))
    return {"yours": learner_outline(yours), "labs": outline(labs), "marked": marked, "remark": remark}


def _place(node: Node, labels: Labels) -> Text:
    return place(tuple(condition(split, branch, labels) for split, branch in node.steps()))


def _explain(yours: Tree, mine: Node, labs: Tree, other: Node, labels: Labels) -> Text:
    target, rows = labs.table.target, labs.rows_at(other)

    def name(tree: Tree, node: Node) -> Text:
        if node.split:
            return quoted(labels.column(node.split.attribute.name))
        return quoted(labels.value(target.name, tree.prediction(node)))

    gain, most = assess(mine.split, rows).gain if mine.split else 0.0, other.gain
    if mine.split and other.split:
        key = "tie" if gain >= most - TIED else "worse"
    elif mine.split:
        key = "splits_pure" if other.stop == "pure" else "may_go_on"
    elif other.split and most > TIED:
        key = "stops_early"
    elif other.counts[target.values.index(yours.prediction(mine))] < max(other.counts):
        key = "minority"
    else:
        key = "may_stop" if other.split else "class_tie"
    return say(
        f"checking.fork.{key}",
        place=_place(other, labels),
        yours=name(yours, mine),
        labs=name(labs, other),
        majority=quoted(labels.value(target.name, labs.prediction(other))),
        gain=gain,
        most=most,
    )
