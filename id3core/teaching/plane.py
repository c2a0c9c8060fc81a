"""What to show of a table on a plane, and what to say about it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from id3core.analysis.candidates import Working
from id3core.analysis.gaps import shares_rows
from id3core.analysis.scores import terms
from id3core.analysis.summary import Summary
from id3core.locales import Text, say, sentences
from id3core.table.labels import Labels
from id3core.table.table import Numeric, Table
from id3core.teaching.narration import Narrator
from id3core.tree.grow import grow
from id3core.tree.measures import conditional_entropy
from id3core.tree.methods.base import highest
from id3core.tree.model import Tree
from id3core.tree.options import Options
from id3core.tree.rows import all_rows
from id3core.tree.splits import Subset

_PARTNERS_TRIED = 12
_TRIAL = Options(max_depth=4)


def telling_pair(table: Table) -> list[str]:
    """The root's attribute, and its best partner in a shallow tree. A number goes before a category."""
    if len(table.attributes) <= 2:
        return [each.name for each in table.attributes]
    gains = all_rows(table).gains(table.attributes)
    first = (highest(gains) or table.attributes)[0]
    others = sorted(
        (each for each in table.attributes if each is not first), key=lambda a: -round(gains.get(a, -1), 9)
    )

    def left_over(other: int) -> float:
        tree = grow(replace(table, attributes=[first, others[other]]), _TRIAL)
        return round(conditional_entropy([node.counts for node in tree.nodes if not node.split]), 9)

    second = others[min(range(len(others))[:_PARTNERS_TRIED], key=left_over)]
    return [each.name for each in sorted([first, second], key=lambda each: not isinstance(each, Numeric))]


def depth_within(tree: Tree, most: int) -> int:
    """The greatest depth at which the tree has at most `most` leaves. The first cut is always allowed."""
    gained: Counter[int] = Counter()
    for node in tree.nodes:
        if node.split:
            gained[node.depth] += len(node.children) - 1
    depth, leaves = 0, 1
    while depth in gained and (depth == 0 or leaves + gained[depth] <= most):
        depth, leaves = depth + 1, leaves + gained[depth]
    return depth


def overview(tree: Tree, summary: Summary, validation: Table | None) -> Text:
    """How many regions there are and how well they fit, and what keeps them from fitting better."""
    if not tree.table.attributes:
        return say("plane.no_attributes")
    rows = len(tree.table)
    parts = [say("plane.overview", leaves=summary.leaves, right=summary.correct, rows=rows)]
    if any(node.stop == "max_depth" for node in tree.nodes):
        parts.append(say("plane.deeper", depth=tree.options.max_depth))
    elif any(node.stop == "indivisible" for node in tree.nodes):
        parts.append(say("plane.indivisible"))
    if any(node.stop == "pruned" for node in tree.nodes):
        parts.append(say("plane.pruned"))
    if validation:
        parts.append(say("plane.validation", rows=len(validation)))
    if shares_rows(tree):
        parts.append(say("plane.shared"))
    return sentences(parts)


def contest(tree: Tree, yours: Summary, own: Summary) -> Text:
    """Whether the reader's cuts beat the algorithm's."""
    fewer, more_right = own.leaves - yours.leaves, yours.correct - own.correct
    names = terms(tree.options)
    if fewer == more_right == 0:
        return say("plane.level", **names)
    if fewer >= 0 and more_right >= 0:
        return say("plane.won", **names)
    return say("plane.lost" if fewer <= 0 and more_right <= 0 else "plane.traded", **names)


def at_node(tree: Tree, work: Working, labels: Labels, axis: int | None) -> Text:
    """How a node cuts its region and why, or why it does not."""
    why = Narrator(tree, work, labels).verdict()
    if work.node.split is None:
        return why
    way = say("plane.horizontal" if axis else "plane.vertical")
    key = "plane.bands" if work.node.split.threshold is None else "plane.cut"
    if isinstance(work.node.split, Subset):
        key = "plane.groups"
    return sentences([say(key, way=way, rows=work.rows.size), why])


def on_depth(training: Sequence[float], held: Sequence[float], depth: int) -> Text:
    """What the accuracies at every depth say about this one."""
    best = held.index(max(held))
    if held[depth] < held[best]:
        key = "underfit" if depth < best else "overfit"
    else:
        key = "best" if depth == best else "no_better"
    figures = say("plane.accuracies", depth=depth, training=training[depth], held=held[depth])
    return sentences([figures, say(f"plane.{key}", best=best, held=held[best])])
