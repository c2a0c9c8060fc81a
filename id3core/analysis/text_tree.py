"""A tree as lines of text."""

from collections.abc import Iterator
from dataclasses import dataclass

from id3core.analysis.scores import as_grown, score_at, terms
from id3core.analysis.summary import summarise
from id3core.analysis.wording import class_counts, condition, empty_label, question
from id3core.locales import Text, joined, listed, quoted, say
from id3core.table.labels import Labels
from id3core.tree.methods import Method, method_for
from id3core.tree.model import Node, Tree
from id3core.tree.rows import Rows


@dataclass(frozen=True)
class Line:
    """A node, or the empty branches of one."""

    guide: str
    """The strokes that lead to it."""
    head: Text
    """Its condition and, at a leaf, its answer."""
    remark: Text
    """Its counts, and why it split as it did or stopped."""


def text_tree(tree: Tree, labels: Labels) -> Iterator[Line]:
    """A line for each node, depth first. A node's empty branches share one line, ahead of its children."""
    method = method_for(tree.table, tree.options)
    guides = {tree.root: ("", "")}
    for node, rows in tree.walk():
        guide, below = guides.pop(node)
        answer = labels.value(tree.table.target.name, tree.prediction(node))
        head = labels.column(tree.table.target.name)
        if node.parent and node.parent.split and node.branch is not None:
            head = condition(node.parent.split, node.branch, labels)
        if not node.split:
            head = say("export.leads_to", head=head, answer=answer)
        why = joined(_reasons(tree, method, node, rows, labels), by="export.semicolon")
        yield Line(guide, head, say("export.remark", counts=class_counts(tree, node, labels), why=why))

        if node.split and node.empty_branches:
            name = labels.column(node.split.attribute.name)
            head = say("export.empty_head", attribute=name, branches=empty_label(node, labels))
            yield Line(f"{below}├┄ ", say("export.leads_to", head=head, answer=answer), say("export.empty"))
        for place, child in enumerate(node.children.values(), 1):
            is_last = place == len(node.children)
            guides[child] = (f"{below}└─ ", f"{below}   ") if is_last else (f"{below}├─ ", f"{below}│  ")


def closing_line(tree: Tree) -> Text:
    """The tree's size and fit."""
    summary = summarise(tree)
    return say("export.summary", rows=len(tree.table), **vars(summary))


def _reasons(tree: Tree, method: Method, node: Node, rows: Rows, labels: Labels) -> Iterator[Text]:
    if node.split:
        score = say("export.score", value=score_at(tree, node, rows), **terms(tree.options))
        yield say("export.split", question=question(node.split, labels), score=score)
        if node.forced:
            yield say("export.forced")
        elif not as_grown(tree, node):
            yield say("export.raised")
        elif tied := method.best(method.scores(rows, tree.table.attributes))[1:]:
            yield say("export.tied", names=listed(quoted(labels.column(each.name)) for each in tied))
        return
    yield say(f"export.stop_{node.stop}" if as_grown(tree, node) else "export.raised")
    _, decider = node.vote()
    if decider is not node:
        yield say("export.class_tie_above" if decider else "export.class_tie_order")
