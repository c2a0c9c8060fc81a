"""A learner's whole program run on the current table, and the tree that it leaves behind."""

from typing import Any

from id3core.analysis.difference import difference
from id3core.analysis.trace import Json
from id3core.errors import InputError
from id3core.locales import say
from id3core.teaching.code.running import attempt
from id3core.teaching.code.trees import LearnerTree, core_tree, learner_outline
from id3core.teaching.code.variables import Variables
from id3core.tree.grow import grow


def run(code: str, given: Variables) -> Json:
    """The program's `failure`, if any, its `tree`, and a `remark` on that tree."""
    namespace = given.namespace()
    failure = attempt(code, namespace)
    return {"failure": failure, **result(namespace, given)[1]}


def result(namespace: dict[str, Any], given: Variables) -> tuple[LearnerTree | None, Json]:
    """The tree in the program's variable `tree`, and how the page shows it beside the lab's own."""
    if "tree" not in namespace:
        return None, {"tree": None, "flagged": [], "remark": say("running.no_tree")}
    try:
        tree = core_tree(namespace["tree"], given.table)
    except InputError as error:
        return None, {"tree": None, "flagged": [], "remark": error.text}
    differs = difference(tree, grow(given.table))
    key = "running.tree_differs" if differs.first or differs.second else "running.tree_same"
    return tree, {
        "tree": learner_outline(tree),
        "flagged": [node.id for node, _ in differs.forks],
        "remark": say(key, nodes=len(tree.nodes), rows=len(given.table)),
    }
