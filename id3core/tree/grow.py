"""ID3 (Quinlan, 1986).

The textbook's recursive calls wait on a list here, so that no tree is too deep to grow.
"""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence

from id3core.table.table import Attribute, Numeric, Table
from id3core.tree.measures import TOLERANCE
from id3core.tree.model import Node, Stop, Tree
from id3core.tree.options import Forced, Options
from id3core.tree.rows import Rows, all_rows
from id3core.tree.splits import Branch, Split, Threshold


def grow(
    table: Table,
    options: Options | None = None,
    forced: Sequence[Forced] = (),
    progress: Callable[[float], None] | None = None,
) -> Tree:
    """The tree of a table. `progress` hears what share of the rows has reached a leaf."""
    tree = Tree(table, options or Options(), [], all_rows(table))
    calls: list[tuple[Node | None, Branch | None, Rows, Collection[Attribute]]]
    calls = [(None, None, tree.rows, table.attributes)]
    settled = 0
    while calls:
        parent, branch, rows, attributes = calls.pop()
        node = Node(len(tree.nodes), parent, branch, parent.depth + 1 if parent else 0, rows.counts)
        tree.nodes.append(node)
        if parent and branch is not None:
            parent.children[branch] = node

        if rows.size in rows.counts:
            node.stop = "pure"
        else:
            attributes = _decide(node, rows, attributes, tree.options, forced)
        if node.split:
            for branch, subset in reversed(rows.divide(node.split).items()):
                calls.append((node, branch, subset, attributes))
        elif progress:
            settled += rows.size
            progress(settled / len(table))
    return tree


def _decide(
    node: Node, rows: Rows, attributes: Collection[Attribute], options: Options, forced: Sequence[Forced]
) -> Collection[Attribute]:
    """Give a mixed node its split or its reason to stop. The result is the attributes still worth trying."""
    if forced and (split := _forced_split(node, rows, attributes, forced)):
        node.split, node.forced = split, True
        return attributes
    if options.max_depth is not None and node.depth >= options.max_depth:
        return _leaf(node, "max_depth")
    if rows.size < options.min_rows:
        return _leaf(node, "min_rows")

    gains = rows.gains(attributes)
    if not gains:
        return _leaf(node, "indivisible")
    best = highest(gains)[0]
    if options.min_gain and (gains[best] <= TOLERANCE or gains[best] < options.min_gain - TOLERANCE):
        return _leaf(node, "min_gain")
    node.split = rows.split_on(best)
    if node.split.threshold is None:
        del gains[best]
    return gains.keys()


def highest(gains: Mapping[Attribute, float]) -> list[Attribute]:
    """The attributes that tie for the highest gain, leftmost first."""
    enough = max(gains.values()) - TOLERANCE if gains else 0.0
    return [attribute for attribute, gain in gains.items() if gain >= enough]


def _leaf(node: Node, reason: Stop) -> Collection[Attribute]:
    node.stop = reason
    return ()


def _forced_split(
    node: Node, rows: Rows, attributes: Iterable[Attribute], forced: Sequence[Forced]
) -> Split | None:
    """The split that the reader last chose for this node, if it divides the rows."""
    for choice in reversed(forced):
        if len(choice.path) == node.depth and choice.path == node.path:
            for attribute in rows.gains(a for a in attributes if a.name == choice.attribute):
                if choice.threshold is None or not isinstance(attribute, Numeric):
                    return rows.split_on(attribute)
                split = Threshold(attribute, choice.threshold)
                if len(rows.divide(split)) > 1:
                    return split
    return None
