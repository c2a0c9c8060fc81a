"""Sentences about greedy choice: along a path, without some attributes, and against the smallest tree."""

from collections.abc import Sequence

from id3core.analysis import smallest
from id3core.analysis.candidates import Working, working
from id3core.analysis.difference import Difference
from id3core.analysis.landscape import Landscape
from id3core.analysis.scores import as_grown, score_at, terms
from id3core.analysis.summary import summarise
from id3core.analysis.wording import condition, number, question
from id3core.locales import Text, joined, listed, quoted, rounded, say, sentences
from id3core.table.labels import Labels
from id3core.teaching.narration import Narrator
from id3core.tree.model import Node, Tree
from id3core.tree.splits import Split

MOST_CONDITIONS = 2


def score_name(tree: Tree) -> Text:
    """What the attributes are ranked by, in full."""
    return say("greedy.score") if tree.options.ranks_by == "gain" else terms(tree.options)["score"]


def choice(tree: Tree, land: Landscape, labels: Labels) -> Text:
    """Who wins at the selected node, and how that attribute, or the next winner, stood at the root."""
    root, work = land.reached[0], land.reached[-1]
    chosen = work.chosen
    if not chosen or work.node.forced or not as_grown(tree, work.node):
        return Narrator(tree, work, labels).verdict()
    key = "greedy.wins" if len(work.best) == 1 else "greedy.wins_tie"
    name = question(chosen.split, labels)
    parts = [say(key, place=_place(work.node, labels), name=name, score=score_name(tree), value=chosen.score)]
    if passed := [each for each in work.ranking if each.excluded and each.score > chosen.score]:
        parts.append(
            say("greedy.passed_over", names=listed((question(each.split, labels) for each in passed), most=2))
        )
    if work is not root:
        parts += _at_root(root, work)
    elif land.ahead and (following := land.ahead[0].chosen):
        place, scored = (
            _place(land.ahead[0].node, labels),
            _scored(tree, following.split, following.score, labels),
        )
        parts += [
            say("greedy.next", place=place, choice=scored),
            *_at_root(root, land.ahead[0]),
        ]
    return sentences(parts)


def removal(before: Tree, after: Tree, off: Sequence[str], found: Difference, labels: Labels) -> Text:
    """What switching some attributes off did to the tree."""
    if not off:
        return say("greedy.none_off")
    names = listed((quoted(labels.column(name)) for name in off), most=3)
    old, new = summarise(before), summarise(after)
    parts = [say("greedy.off", names=names)]
    if found.forks:
        was, now = found.forks[0]
        doing = {"was": _doing(before, was, labels), "now": _doing(after, now, labels)}
        parts.append(say("greedy.fork", place=_place(was, labels), **doing))
    elif not (found.first or found.second):
        parts.append(say("greedy.unchanged"))
    if len(before.table) != len(after.table):
        parts.append(say("greedy.other_rows", before=len(before.table), after=len(after.table)))
    elif new.correct != old.correct:
        key = "greedy.fits_worse" if new.correct < old.correct else "greedy.fits_better"
        parts.append(say(key, rows=abs(new.correct - old.correct)))
    elif found.forks:
        parts.append(say("greedy.fits_alike"))
    return sentences(parts)


def verdict(own: Tree, found: smallest.Smallest, fork: tuple[Node, Node] | None, labels: Labels) -> Text:
    """Whether the algorithm's tree is the smallest, and if it is not, where it first went another way."""
    nodes, table = len(own.nodes), own.table
    algorithm = terms(own.options)["algorithm"]
    if not (found.tree and fork):
        size = {"rows": len(table), "attributes": len(table.attributes)}
        return say(
            f"greedy.{found.outcome}", algorithm=algorithm, nodes=nodes, at_least=found.at_least, **size
        )
    doing = {"was": _doing(own, fork[0], labels), "now": _doing(found.tree, fork[1], labels)}
    return sentences(
        [
            say("greedy.smaller", algorithm=algorithm, nodes=nodes, fewest=len(found.tree.nodes)),
            say("greedy.parting", algorithm=algorithm, place=_place(fork[0], labels), **doing),
            *_as_weighed(own, fork[0], found.tree, fork[1], labels),
        ]
    )


def bound(found: smallest.Smallest) -> Text:
    """The limits of the search, and how much of them it took."""
    most = {"rows": smallest.MOST_ROWS, "attributes": smallest.MOST_ATTRIBUTES, "steps": smallest.MOST_STEPS}
    took = [say("greedy.took", steps=found.steps)] if found.steps else []
    return sentences([say("greedy.bound", **most), *took])


def _as_weighed(own: Tree, at: Node, other: Tree, instead: Node, labels: Labels) -> list[Text]:
    """Why the other tree's split scores otherwise than its attribute does in `own`, or was not taken."""
    if not instead.split or not (weighed := working(own, at).candidates.get(instead.split.attribute)):
        return []
    fields = {"name": quoted(labels.column(instead.split.attribute.name)), **terms(own.options)}
    score, parts = max(0.0, weighed.score), []
    if rounded(score) != rounded(max(0.0, score_at(other, instead))):
        parts.append(say("greedy.other_split", value=score, **fields))
    if weighed.excluded:
        parts.append(say("greedy.ruled_out", **fields))
    return parts


def _at_root(root: Working, work: Working) -> list[Text]:
    assert work.node.split
    then = root.candidates.get(work.node.split.attribute)
    if then is None:
        return []
    if then.excluded:
        return [say("greedy.out_at_root", value=max(0.0, then.score))]
    rank = 1 + sum(round(each.score - then.score, 11) > 0 for each in root.ranking if not each.excluded)
    return [say("greedy.at_root", value=then.score, rank=rank, among=len(root.candidates))]


def _place(node: Node, labels: Labels) -> Text:
    if not node.parent:
        return say("greedy.root")
    conditions: list[Text | str] = [condition(*step, labels) for step in node.steps()[-MOST_CONDITIONS:]]
    key = "greedy.where" if node.depth <= MOST_CONDITIONS else "greedy.where_deep"
    return say(key, conditions=joined(conditions, by="common.and"), depth=node.depth)


def _scored(tree: Tree, split: Split, score: float, labels: Labels) -> Text:
    name = quoted(labels.column(split.attribute.name))
    fields = {"name": name, "score": score_name(tree), "value": max(0.0, score)}
    if split.threshold is None:
        return say("greedy.splitting", **fields)
    return say("greedy.splitting_at", threshold=number(split.threshold), **fields)


def _doing(tree: Tree, node: Node, labels: Labels) -> Text:
    if node.split:
        return _scored(tree, node.split, score_at(tree, node), labels)
    return say("greedy.answering", label=quoted(labels.value(tree.table.target.name, tree.prediction(node))))
