"""A binary tree on one-hot columns: scikit-learn's own, or the core's CART in its place."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from id3core.table.table import Categorical
from id3core.teaching.code.rival.ground import Ground, answers_of
from id3core.teaching.code.rival.one_hot import BITS, Indicator, encoded, indicators
from id3core.tree.grow import grow
from id3core.tree.model import Node, Tree
from id3core.tree.options import Options
from id3core.tree.rows import all_rows
from id3core.tree.splits import Multiway

ENTROPY_CART = Options(algorithm="cart", criterion="gain")


@dataclass(frozen=True)
class Binary:
    """A fitted tree, its columns and its answers."""

    tree: Tree
    columns: list[Indicator]
    predictions: list[str]
    """For each node. scikit-learn settles a tied vote otherwise than the core does."""
    answers: list[str]
    """For each held-out row."""
    version: str | None = None
    """scikit-learn's, if it made the tree."""


@dataclass(frozen=True)
class Fitted:
    """What scikit-learn made. Its nodes are numbered depth first, and classes are codes."""

    version: str
    features: Sequence[int]
    """For each node, the index of its one-hot column; negative at a leaf."""
    children: Sequence[Sequence[int]]
    """For each node that splits, its children for 0 and for 1."""
    counts: Sequence[list[int]]
    answers: Sequence[int]


def by_cart(ground: Ground, progress: Callable[[float], None] | None = None) -> Binary:
    """The core's CART, with entropy."""
    columns = indicators(ground.training)
    tree = grow(encoded(ground.training, columns), ENTROPY_CART, progress=progress)
    answers = answers_of(tree, encoded(ground.held, asked(tree, columns)))
    return Binary(tree, columns, list(map(tree.prediction, tree.nodes)), answers)


def by_scikit_learn(ground: Ground, fitted: Fitted) -> Binary:
    """scikit-learn's arrays as a tree that the lab can draw."""
    columns = indicators(ground.training)
    table = encoded(ground.training, columns)
    nodes = [Node(number, None, None, 0, counts) for number, counts in enumerate(fitted.counts)]
    for node, feature, children in zip(nodes, fitted.features, fitted.children, strict=True):
        if feature < 0:
            node.stop = "pure" if max(node.counts) == sum(node.counts) else "indivisible"
            continue
        column = table.attributes[feature]
        assert isinstance(column, Categorical)
        node.split = Multiway(column)
        for bit, number in zip(BITS, children, strict=True):
            child = node.children[bit] = nodes[number]
            child.parent, child.branch, child.depth = node, bit, node.depth + 1
    classes = table.target.values
    predictions = [classes[counts.index(max(counts))] for counts in fitted.counts]
    answers = [classes[code] for code in fitted.answers]
    tree = Tree(table, ENTROPY_CART, nodes, all_rows(table))
    return Binary(tree, columns, predictions, answers, fitted.version)


def asked(tree: Tree, columns: list[Indicator]) -> list[Indicator]:
    """The columns that some node asks about."""
    names = {node.split.attribute.name for node in tree.nodes if node.split}
    return [each for each in columns if each.name in names]
