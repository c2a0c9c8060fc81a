"""Stage 4: what becomes of a branch, and how purity rises as the tree grows."""

from id3core.analysis.candidates import working
from id3core.analysis.scores import as_grown, impurity
from id3core.analysis.wording import condition, question
from id3core.locales import Text, joined, rounded, sentences
from id3core.teaching.growth import steps
from id3core.teaching.guide.question import Asker, Choice, Question
from id3core.teaching.narration import Narrator
from id3core.tree.model import Node, Tree


def purity(tree: Tree) -> list[tuple[int, float, str]]:
    """At the start and at each split: the step, the rows in their node's majority, the impurity left."""

    def figures(node: Node) -> tuple[float, float]:
        return max(node.counts), sum(node.counts) * impurity(tree.options, node.counts) / len(tree.table)

    right, left = figures(tree.root)
    points = [(0, right, rounded(left))]
    for step, (number, line) in enumerate(steps(tree)):
        if line == "split":
            node = tree.nodes[number]
            before, after = figures(node), [figures(child) for child in node.children.values()]
            right += sum(each[0] for each in after) - before[0]
            left += sum(each[1] for each in after) - before[1]
            points.append((step, right, rounded(left)))
    return points


def path_to(ask: Asker, node: Node) -> Text:
    """The conditions on the way to a node."""
    return joined((condition(split, branch, ask.labels) for split, branch in node.steps()), by="common.and")


def recursion(ask: Asker) -> Question:
    """About a node near the root that the algorithm itself decided; one that is split, if there is one."""
    tree, options = ask.tree, ask.tree.options
    own = (each for each in tree.nodes[1:] if not each.split or (not each.forced and as_grown(tree, each)))
    node = min(own, key=lambda each: (each.depth, not each.split, -sum(each.counts)), default=tree.root)
    rows, answer = sum(node.counts), ask.label(tree.prediction(node))
    verdict = Narrator(tree, working(tree, node), ask.labels).verdict()
    is_leaf = node.split is None
    choices = [
        Choice(
            "leaf",
            ask.say("grow.leaf", answer=answer),
            is_leaf,
            verdict if is_leaf else ask.say("grow.not_leaf"),
        ),
        Choice(
            "afresh",
            ask.say("grow.afresh", rows=rows),
            not is_leaf,
            ask.say("grow.not_split") if is_leaf else sentences([ask.say("grow.recursion"), verdict]),
        ),
    ]
    if node.parent:
        choices.append(Choice("whole", ask.say("grow.whole"), False, ask.say("grow.why_whole")))
        choices[1:1] = _runner_up(ask)
    where = ask.say("grow.branch", where=path_to(ask, node)) if node.parent else ask.say("grow.root")
    prompt = [ask.say("grow.prompt", node=where, rows=rows, classes=ask.mixture(node))]
    if (
        options.prunes_by != "none"
        or options.min_gain
        or options.max_depth is not None
        or options.min_rows > 2
    ):
        prompt.append(ask.say("grow.limits"))
    return Question(sentences(prompt), choices, node.id)


def _runner_up(ask: Asker) -> list[Choice]:
    root = ask.tree.root
    ranking = working(ask.tree, root).ranking
    return [
        Choice(
            "next",
            ask.say("grow.next", attribute=question(each.split, ask.labels)),
            False,
            ask.say("grow.why_next"),
        )
        for each in ranking
        if root.split and each.split.attribute is not root.split.attribute
    ][:1]
