"""How the validation rows fare at each node of a tree."""

from collections import defaultdict
from dataclasses import dataclass

from id3core.table.table import MISSING, Attribute, Table
from id3core.tree.model import Node, Tree
from id3core.tree.splits import Branch, Split, is_shared

Weighted = list[tuple[int, float]]
"""Rows, each with the part of it that is here."""


@dataclass(slots=True)
class Tally:
    """A row that lacks a value and is shared out counts in each branch by that branch's weight."""

    reached: float
    right: float
    """How many the node's own answer gets right."""
    right_stranded: float = 0
    """Those of them that no child takes, so that the node answers them even while it has its split."""


def tallies(tree: Tree, validation: Table) -> dict[Node, Tally]:
    """Every node's tally, depth first."""
    columns = {attribute.name: attribute for attribute in validation.attributes}
    classes, found = validation.target.codes, {}
    waiting: list[tuple[Node, Weighted]] = [(tree.root, [(row, 1) for row in range(len(validation))])]

    def right(rows: Weighted, label: int) -> float:
        return sum(weight for row, weight in rows if classes[row] == label)

    while waiting:
        node, rows = waiting.pop()
        label = node.vote()[0]
        found[node] = tally = Tally(sum(weight for _, weight in rows), right(rows, label))
        if node.split:
            groups = _grouped(rows, node.split, columns[node.split.attribute.name])
            shared = groups.pop(MISSING, []) if is_shared(node.split) else []
            for branch, child in reversed(node.children.items()):
                share = sum(child.counts) / sum(node.counts)
                waiting.append(
                    (child, groups.pop(branch, []) + [(row, part * share) for row, part in shared])
                )
            tally.right_stranded = sum(right(stranded, label) for stranded in groups.values())
    return found


def _grouped(rows: Weighted, split: Split, column: Attribute) -> dict[Branch, Weighted]:
    values, codes = column.values, column.codes
    branches = {
        code: split.branch_for(values[code] if code < len(values) else MISSING)
        for code in {codes[row] for row, _ in rows}
    }
    groups: dict[Branch, Weighted] = defaultdict(list)
    for row, weight in rows:
        groups[branches[codes[row]]].append((row, weight))
    return groups
