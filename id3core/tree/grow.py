"""The growing loop of ID3, C4.5 and CART. What differs between them is in `methods`.

The textbook's recursive calls wait on a list here, so that no tree is too deep to grow.
"""

from collections.abc import Callable, Collection, Iterable, Sequence

from id3core.table.table import Attribute, Numeric, Table
from id3core.tree.measures import SLIGHT, TOLERANCE
from id3core.tree.methods import Method, method_for
from id3core.tree.model import Node, Stop, Tree
from id3core.tree.options import Forced, Options
from id3core.tree.rows import Rows, all_rows
from id3core.tree.splits import Branch, Multiway, Split

_ONE_ROW = 1 + 2 * SLIGHT
"""Parts of rows that weigh no more than one row are never split."""


def grow(
    table: Table,
    options: Options | None = None,
    forced: Sequence[Forced] = (),
    progress: Callable[[float], None] | None = None,
) -> Tree:
    """The tree of a table. `progress` hears what share of the rows has reached a leaf."""
    tree = Tree(table, options or Options(), [], all_rows(table))
    method, shares = method_for(table, tree.options), tree.options.shares_missing
    calls: list[tuple[Node | None, Branch | None, Rows, Collection[Attribute]]]
    calls = [(None, None, tree.rows, table.attributes)]
    settled = 0.0
    while calls:
        parent, branch, rows, attributes = calls.pop()
        node = Node(len(tree.nodes), parent, branch, parent.depth + 1 if parent else 0, rows.counts)
        tree.nodes.append(node)
        if parent and branch is not None:
            parent.children[branch] = node

        if rows.size in rows.counts or (shares and rows.size - max(rows.counts) < SLIGHT):
            node.stop = "pure"
        else:
            attributes = _decide(node, rows, attributes, method, forced)
        if node.split:
            for branch, subset in reversed(rows.divide(node.split).items()):
                calls.append((node, branch, subset, attributes))
        elif progress:
            settled += rows.size
            progress(min(settled / len(table), 1.0))
    return tree


def _decide(
    node: Node, rows: Rows, attributes: Collection[Attribute], method: Method, forced: Sequence[Forced]
) -> Collection[Attribute]:
    """Give a mixed node its split or its reason to stop. The result is the attributes still worth trying."""
    options = method.options
    if forced and (split := _forced_split(node, rows, attributes, method, forced)):
        node.split, node.forced = split, True
        return attributes
    if options.max_depth is not None and node.depth >= options.max_depth:
        return _leaf(node, "max_depth")
    size = rows.size + SLIGHT
    if size < options.min_rows or size < _ONE_ROW:
        return _leaf(node, "min_rows")
    if size < method.fewest_rows:
        return _leaf(node, "few_rows")

    scores = method.scores(rows, attributes)
    if not scores:
        return _leaf(node, "indivisible")
    leaders = method.best(scores)
    if not leaders:
        return _leaf(node, method.refusal(rows, scores))
    best = leaders[0]
    if options.min_gain:
        gain = method.gain(rows, best, scores[best])
        if gain <= TOLERANCE or gain < options.min_gain - TOLERANCE:
            return _leaf(node, "min_gain")
    node.split = method.split_on(rows, best)
    if isinstance(node.split, Multiway):
        del scores[best]
    return scores.keys()


def _leaf(node: Node, reason: Stop) -> Collection[Attribute]:
    node.stop = reason
    return ()


def _forced_split(
    node: Node, rows: Rows, attributes: Iterable[Attribute], method: Method, forced: Sequence[Forced]
) -> Split | None:
    """The split that the reader last chose for this node, if it divides the rows."""
    for choice in reversed(forced):
        if len(choice.path) == node.depth and choice.path == node.path:
            for attribute in method.scores(rows, [a for a in attributes if a.name == choice.attribute]):
                if choice.threshold is None or not isinstance(attribute, Numeric):
                    return method.split_on(rows, attribute)
                split = method.cut_at(rows, attribute, choice.threshold)
                if len(rows.divide(split)) > 1:
                    return split
    return None
