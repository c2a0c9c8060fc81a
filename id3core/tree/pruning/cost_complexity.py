"""CART's cost-complexity pruning (Breiman et al., 1984), with impurity as the cost, as in scikit-learn."""

from collections.abc import Iterator
from dataclasses import dataclass
from heapq import heapify, heappop, heappush

from id3core.tree.decisions import Decision
from id3core.tree.measures import entropy, gini
from id3core.tree.model import Node, Tree
from id3core.tree.pruning.editing import decide, descendants

ROUNDING = 1e-10
"""An alpha that falls short of a link's by less than this share of it reaches the link."""


@dataclass(frozen=True)
class Link:
    """A point on the path: the cut that `alpha` pays for, and the tree that is left."""

    alpha: float
    cost: float
    leaves: int
    node: Node | None = None
    """None at the start of the path, before any cut."""
    as_leaf: float = 0.0
    as_subtree: float = 0.0
    subtree_leaves: int = 0


def prune_by_cost(tree: Tree) -> Iterator[Decision]:
    """Cut the weakest link until one is worth more than alpha for each leaf. An alpha of 0 cuts nothing."""
    alpha = tree.options.alpha
    for link in weakest_links(tree):
        if link.node:
            cut = alpha > 0 and link.alpha <= alpha * (1 + ROUNDING)
            figures = link.as_leaf, link.as_subtree
            yield decide(
                "cost_complexity", "cut" if cut else "keep", link.node, *figures, leaves=link.subtree_leaves
            )
            if not cut:
                return


def weakest_links(tree: Tree) -> Iterator[Link]:
    """The whole tree, and then each subtree in turn whose extra leaves save the least cost apiece."""
    impurity = gini if tree.options.ranks_by == "gini" else entropy
    root, nodes = tree.root, list(descendants(tree.root))
    as_leaf = {node: sum(node.counts) / len(tree.table) * impurity(node.counts) for node in nodes}
    cost, leaves = dict(as_leaf), dict.fromkeys(nodes, 1)

    def add_up(node: Node) -> None:
        cost[node] = sum(cost[child] for child in node.children.values())
        leaves[node] = sum(leaves[child] for child in node.children.values())

    def worth(node: Node) -> float:
        return max(0.0, as_leaf[node] - cost[node]) / (leaves[node] - 1)

    inner = [node for node in nodes if node.split]
    for node in reversed(inner):
        add_up(node)
    yield Link(0.0, cost[root], leaves[root])

    standing = set(inner)
    queue = [(worth(node), node.id, node) for node in inner]
    heapify(queue)
    while queue:
        alpha, _, node = heappop(queue)
        if node not in standing:
            continue
        if worth(node) > alpha:  # A cut below it has made it stronger since it was queued.
            heappush(queue, (worth(node), node.id, node))
            continue
        _remove(node, standing)
        as_subtree, subtree_leaves = cost[node], leaves[node]
        for above in node.lineage():
            cost[above] += as_leaf[node] - as_subtree
            leaves[above] -= subtree_leaves - 1
        yield Link(alpha, cost[root], leaves[root], node, as_leaf[node], as_subtree, subtree_leaves)


def _remove(top: Node, standing: set[Node]) -> None:
    waiting = [top]
    while waiting:
        node = waiting.pop()
        standing.remove(node)
        waiting += (child for child in node.children.values() if child in standing)
