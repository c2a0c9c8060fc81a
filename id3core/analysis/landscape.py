"""Every attribute's score at the nodes along a path: what the 3D scene shows."""

from dataclasses import dataclass

from id3core.analysis.candidates import Working, working
from id3core.table.table import Attribute
from id3core.tree.model import Node, Tree
from id3core.tree.splits import Multiway

MOST_NODES = 5
MOST_AHEAD = 2
MOST_ATTRIBUTES = 20


@dataclass(frozen=True)
class Landscape:
    """As much of a path, and as many attributes, as can be read at once."""

    reached: list[Working]
    """The root, and the last nodes on the way to the selected one."""
    ahead: list[Working]
    """The splits that follow, down the branches that most rows take."""
    attributes: list[Attribute]
    """From the highest score at the root down. Those chosen at these nodes are never left out."""


def landscape(tree: Tree, node: Node) -> Landscape:
    """The landscape around a node."""
    ahead: list[Node] = []
    last = node
    while len(ahead) < MOST_AHEAD and (splitting := [each for each in last.children.values() if each.split]):
        last = max(splitting, key=lambda each: sum(each.counts))
        ahead.append(last)
    ahead = ahead[: max(1, MOST_NODES - node.depth - 1)]
    root, *below = reversed(list(node.lineage()))
    reached = [working(tree, each) for each in (root, *below[len(ahead) + 1 - MOST_NODES :])]
    ranked = [each.split.attribute for each in reached[0].ranking]
    ranked += [each for each in tree.table.attributes if each not in reached[0].candidates]
    chosen = {each.split.attribute for each in (*(work.node for work in reached), *ahead) if each.split}
    kept = sorted(ranked, key=lambda each: each not in chosen)[:MOST_ATTRIBUTES]
    return Landscape(
        reached, [working(tree, each) for each in ahead], [each for each in ranked if each in kept]
    )


def used_up(node: Node) -> set[Attribute]:
    """The attributes that were split on above a node and cannot be again. A number or a subset can."""
    return {split.attribute for split, _ in node.steps() if isinstance(split, Multiway)}
