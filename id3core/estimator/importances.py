"""How much of a tree's work each attribute does."""

import numpy as np

from id3core.estimator.cells import Floats
from id3core.tree.measures import TOLERANCE, entropy, gini
from id3core.tree.model import Tree


def importances(tree: Tree) -> Floats:
    """Each attribute's share of the fall in impurity, weighted by rows: Gini if that ranks, else entropy."""
    impurity = gini if tree.options.ranks_by == "gini" else entropy
    held = [sum(node.counts) * impurity(node.counts) for node in tree.nodes]
    falls = dict.fromkeys(tree.table.attributes, 0.0)
    for node in tree.nodes:
        fall = held[node.id] - sum(held[child.id] for child in node.children.values())
        if node.split and fall > TOLERANCE * sum(node.counts):
            falls[node.split.attribute] += fall
    whole = sum(falls.values()) or 1.0
    return np.array([fall / whole for fall in falls.values()])
