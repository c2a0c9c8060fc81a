"""A tree's size, and how well it fits the rows that it was grown from."""

from dataclasses import dataclass

from id3core.analysis.gaps import shares_rows
from id3core.analysis.holdout import sample_at
from id3core.tree.model import Tree
from id3core.tree.predict import predict


@dataclass(frozen=True)
class Summary:
    """Empty branches are not counted as nodes."""

    nodes: int
    leaves: int
    depth: int
    correct: int
    training_accuracy: float


def summarise(tree: Tree) -> Summary:
    """The figures by which two trees of one table are compared."""
    leaves = [node for node in tree.nodes if not node.split]
    correct = _predicted_right(tree) if shares_rows(tree) else round(sum(max(leaf.counts) for leaf in leaves))
    depth = max(leaf.depth for leaf in leaves)
    return Summary(len(tree.nodes), len(leaves), depth, correct, correct / len(tree.table))


def _predicted_right(tree: Tree) -> int:
    """A whole row gets its leaf's answer. One that was shared out gets a blend, which no count shows."""
    table, labels = tree.table, tree.table.target.codes
    right, shared = 0, set()
    for node, rows in tree.walk():
        if not node.split:
            answer = node.vote()[0]
            for row, weight in zip(rows.numbers(), rows.weights(), strict=True):
                if weight == 1:
                    right += labels[row] == answer
                else:
                    shared.add(row)
    classes = table.target.values
    return right + sum(predict(tree, sample_at(table, row)).label == classes[labels[row]] for row in shared)
