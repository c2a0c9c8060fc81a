"""A learner's tree of dicts as a tree of the core, which can be drawn and compared.

A learner's tree is a class label, or `{"feature": name, "majority": label, "children": {value: subtree}}`.
"""

from dataclasses import dataclass, field
from reprlib import repr as brief
from typing import Any

from id3core.analysis.trace import Json, outline
from id3core.errors import InputError
from id3core.table.table import MISSING, Categorical, Table
from id3core.teaching.code.variables import UNKNOWN
from id3core.tree.model import Node, Tree
from id3core.tree.options import Options
from id3core.tree.rows import Rows, all_rows
from id3core.tree.splits import Branch, Multiway

MOST_NODES = 50_000


@dataclass(frozen=True, eq=False)
class LearnerTree(Tree):
    """A tree whose nodes answer what the learner's do, which need not be their most frequent class."""

    answers: dict[int, str] = field(default_factory=dict)

    def prediction(self, node: Node) -> str:
        return self.answers.get(node.id) or super().prediction(node)


def core_tree(root: object, table: Table) -> LearnerTree:
    """The learner's tree with the table's rows sent down it. Branches that no row takes are left empty."""
    tree = LearnerTree(table, Options(), [], all_rows(table))
    attributes = {each.name: each for each in table.attributes if isinstance(each, Categorical)}
    waiting: list[tuple[object, Node | None, Branch | None, Rows]] = [(root, None, None, tree.rows)]
    sources: list[object] = []
    while waiting:
        source, parent, branch, rows = waiting.pop()
        if len(sources) == MOST_NODES:
            raise InputError("running.tree_huge", most=MOST_NODES)
        if parent and any(sources[above.id] is source for above in parent.lineage()):
            raise InputError("running.tree_cyclic")
        node = Node(len(sources), parent, branch, parent.depth + 1 if parent else 0, rows.counts)
        sources.append(source)
        tree.nodes.append(node)
        if parent and branch is not None:
            parent.children[branch] = node
        if not isinstance(source, dict):
            tree.answers[node.id] = _label(source, table)
            node.stop = "pure" if rows.size in rows.counts else "indivisible"
            continue
        node.split = Multiway(_attribute(source, attributes))
        if "majority" in source:
            tree.answers[node.id] = _label(source["majority"], table)
        children = branches(source)
        taken = [(way, part) for way, part in rows.divide(node.split).items() if way in children]
        if not taken:
            raise InputError("running.tree_branches", feature=source["feature"], got=brief(list(children)))
        waiting += [(children[way], node, way, part) for way, part in reversed(taken)]
    return tree


def learner_outline(tree: LearnerTree) -> Json:
    """The outline that the page draws, scored by the learner's own answers."""
    drawn = outline(tree)
    classes, correct = list(tree.table.target.values), 0.0
    for node in tree.nodes:
        answer = classes.index(tree.prediction(node))
        correct += node.counts[answer] - sum(child.counts[answer] for child in node.children.values())
    drawn["summary"] |= {"correct": round(correct), "training_accuracy": correct / len(tree.table)}
    return drawn


def branches(node: dict[str, Any]) -> dict[Branch, object]:
    """A learner's node's subtrees, by the core's name for each branch."""
    return {MISSING if value == UNKNOWN else str(value): child for value, child in node["children"].items()}


def _attribute(node: dict[str, Any], attributes: dict[str, Categorical]) -> Categorical:
    if "feature" not in node or not isinstance(node.get("children"), dict):
        raise InputError("running.tree_shape", got=brief(node))
    if not isinstance(node["feature"], str) or node["feature"] not in attributes:
        raise InputError("running.tree_feature", got=brief(node["feature"]))
    return attributes[node["feature"]]


def _label(label: object, table: Table) -> str:
    if not isinstance(label, str) or label not in table.target.values:
        raise InputError("running.tree_label", got=brief(label))
    return str(label)
