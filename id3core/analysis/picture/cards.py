"""Which cards a picture has, and what each one says."""

from collections.abc import Collection
from functools import cache
from typing import NamedTuple

from id3core.analysis.scores import impurity, symbol
from id3core.analysis.wording import branch_label
from id3core.errors import InputError
from id3core.locales import listed, say
from id3core.table.labels import Labels
from id3core.tree.model import Node, Tree

_MOST_EMPTY_NAMED = 10


class Face(NamedTuple):
    """What is on a card. In a large tree many are alike."""

    title: str
    answer: int | None
    """The class, unless the card asks a question."""
    counts: tuple[float, ...]
    """Empty for empty branches."""
    figures: str
    forced: str = ""
    folded: str = ""


class Card(NamedTuple):
    """A node, or all the empty branches of one. `parent` is the index of an earlier card."""

    parent: int | None
    branch: str
    face: Face


def cards(tree: Tree, labels: Labels, language: str, nodes: Collection[int] | None) -> list[Card]:
    """The cards of the nodes to be drawn, parents first, then those of their empty branches."""
    drawn = _drawn(tree, nodes)
    folded = _folded(tree, drawn)
    places = {node: place for place, node in enumerate(drawn)}
    target = tree.table.target
    classes = [labels.value(target.name, value)[language] for value in target.values]

    @cache
    def words(name: str, **fields: float | str) -> str:
        return say(f"picture.{name}", **fields)[language]

    def face(node: Node) -> Face:
        counts = tuple(node.counts)
        figures = words(
            "figures", rows=sum(counts), symbol=symbol(tree.options), impurity=impurity(tree.options, counts)
        )
        if not node.split:
            answer = node.vote()[0]
            return Face(classes[answer], answer, counts, figures)
        forced = words("forced") if node.forced else ""
        beneath = words("folded", nodes=folded[node.id]) if folded[node.id] else ""
        return Face(
            labels.column(node.split.attribute.name)[language], None, counts, figures, forced, beneath
        )

    shown = [Card(None, "", face(tree.root))]
    for node in drawn:
        if node.parent and node.parent.split and node.branch is not None:
            branch = branch_label(node.parent.split, node.branch, labels)[language]
            shown.append(Card(places[node.parent], branch, face(node)))
    for node in drawn:
        is_open = any(child in places for child in node.children.values())
        if node.split and is_open and (empty := node.empty_branches):
            named = [branch_label(node.split, branch, labels) for branch in empty[:_MOST_EMPTY_NAMED]]
            branches = listed([*named, *empty[_MOST_EMPTY_NAMED:]], _MOST_EMPTY_NAMED)[language]
            answer = node.vote()[0]
            shown.append(Card(places[node], branches, Face(classes[answer], answer, (), words("empty"))))
    return shown


def _drawn(tree: Tree, nodes: Collection[int] | None) -> list[Node]:
    """The root, the nodes asked for and their ancestors, in the tree's order."""
    if nodes is None:
        return tree.nodes
    wanted = {tree.root.id, *nodes}
    if unknown := wanted.difference(range(len(tree.nodes))):
        raise InputError("api.no_such_node", node=unknown.pop())
    for node in reversed(tree.nodes):
        if node.parent and node.id in wanted:
            wanted.add(node.parent.id)
    return [node for node in tree.nodes if node.id in wanted]


def _folded(tree: Tree, drawn: Collection[Node]) -> list[int]:
    """By id, how many undrawn nodes have that node as their nearest drawn ancestor."""
    folded, shown = [0] * len(tree.nodes), set(drawn)
    for node in reversed(tree.nodes):
        if node.parent and node not in shown:
            folded[node.parent.id] += 1 + folded[node.id]
    return folded
