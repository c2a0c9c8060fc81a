"""The growth of a tree as steps, each a line of the pseudocode."""

from typing import Literal

from id3core.analysis.summary import summarise
from id3core.locales import Text, say, sentences
from id3core.tree.measures import SLIGHT
from id3core.tree.model import Node, Tree

Line = Literal["start", "recurse", "pure", "limit", "gains", "weak", "choose", "split", "prune", "done"]


def lines_at(node: Node) -> list[Line]:
    """The lines of the pseudocode that are worth a pause at this node."""
    arrive: Line = "recurse" if node.parent else "start"
    if node.split:
        return [arrive, "gains", "choose", "split"]
    stop: Line
    if sum(node.counts) - max(node.counts) < SLIGHT:
        stop = "pure"
    elif node.stop in ("min_gain", "no_gain"):
        return [arrive, "gains", "weak"]
    elif node.stop in ("pruned", "pure"):  # A raised subtree can bring other classes to a pure leaf.
        return [arrive, "prune"]
    else:
        stop = "weak" if node.stop == "few_rows" else "limit"
    return [stop] if node.parent else [arrive, stop]


def deciding_line(node: Node) -> Line:
    """The line whose sentence says why the node split as it did, or why it stopped."""
    return "choose" if node.split else lines_at(node)[-1]


def steps(tree: Tree) -> list[tuple[int, Line]]:
    """Each step's node and line, in the order of the recursion."""
    return [*((node.id, line) for node in tree.nodes for line in lines_at(node)), (0, "done")]


def conclusion(tree: Tree) -> Text:
    """The sentence of the last step."""
    summary = summarise(tree)
    key = "growth.done" if summary.correct == len(tree.table) else "growth.done_with_errors"
    parts = [
        say(key, leaves=summary.leaves, depth=summary.depth, right=summary.correct, rows=len(tree.table))
    ]
    if tree.unpruned and (removed := len(tree.unpruned.nodes) - len(tree.nodes)):
        parts.append(say("growth.done_pruned", nodes=removed))
    return sentences(parts)
