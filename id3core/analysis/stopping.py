"""A finished tree, shown only down to some depth."""

from dataclasses import replace

from id3core.tree.model import Tree
from id3core.tree.pruning.editing import copied, descendants


def stopped(tree: Tree, depth: int) -> Tree:
    """A copy whose nodes at `depth` are leaves. As in growing, a forced split overrides the limit."""
    nodes = []
    for place, node in enumerate(descendants(copied(tree.root)[0])):
        if node.split and node.depth >= depth and not node.forced:
            node.split, node.children, node.stop = None, {}, "max_depth"
        node.id = place
        nodes.append(node)
    return replace(tree, options=replace(tree.options, max_depth=depth), nodes=nodes)
