"""The growth of a tree as steps, each a line of the pseudocode with a sentence on what happens and why."""

from typing import Literal

from id3core.analysis.candidates import Candidate, Working
from id3core.analysis.summary import summarise
from id3core.analysis.wording import branch_label, condition, number, question
from id3core.locales import Text, joined, listed, quoted, rounded, say
from id3core.table.labels import Labels
from id3core.table.table import MISSING
from id3core.tree.measures import entropy
from id3core.tree.model import Node, Tree

Line = Literal["start", "recurse", "pure", "limit", "gains", "weak", "choose", "split", "done"]


def lines_at(node: Node) -> list[Line]:
    """The lines of the pseudocode that are worth a pause at this node."""
    arrive: Line = "recurse" if node.parent else "start"
    if node.split:
        return [arrive, "gains", "choose", "split"]
    if node.stop == "min_gain":
        return [arrive, "gains", "weak"]
    stop: Line = "pure" if node.stop == "pure" else "limit"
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
    return say(key, leaves=summary.leaves, depth=summary.depth, right=summary.correct, rows=len(tree.table))


class Narrator:
    """What there is to say at one node."""

    def __init__(self, tree: Tree, work: Working, labels: Labels) -> None:
        self.tree, self.work, self.labels, self.node = tree, work, labels, work.node

    def sentences(self) -> dict[Line, Text]:
        """The sentence for each of the node's steps."""
        return {line: getattr(self, f"_{line}")() for line in lines_at(self.node)}

    def remarks(self) -> list[Text]:
        """The conventions that decided something here, and the extensions to Quinlan's ID3 in use."""
        node, remarks = self.node, []
        if split := node.split:
            if empty := node.empty_branches:
                branches = listed(quoted(branch_label(split, each, self.labels)) for each in empty)
                remarks.append(self._say("empty_branches", branches=branches))
            if split.threshold is not None:
                remarks.append(say("growth.threshold_extension"))
            if MISSING in node.children:
                remarks.append(say("growth.missing_extension"))
        _, decider = node.vote()
        if decider is not node and (node.empty_branches or not split):
            where = "order" if decider is None else "parent" if decider is node.parent else "ancestor"
            remarks.append(self._say(f"class_tie_{where}"))
        return remarks

    def _start(self) -> Text:
        return self._say("start", classes=self._classes())

    def _recurse(self) -> Text:
        return self._say("recurse", classes=self._classes())

    def _pure(self) -> Text:
        return self._say("pure_root" if not self.node.parent else "pure" if self._size > 1 else "single")

    def _limit(self) -> Text:
        options = self.tree.options
        return self._say(str(self.node.stop), depth=options.max_depth, least=options.min_rows)

    def _gains(self) -> Text:
        candidates = self.work.candidates.values()
        if len(candidates) == 1:
            return self._say("gains_one", **self._about(self.work.best[0]))
        return self._say("gains" if not self.node.parent else "gains_again", count=len(candidates))

    def _weak(self) -> Text:
        best, least = self.work.best[0], self.tree.options.min_gain
        return self._say("min_gain", least=number(float(least)), **self._about(best, apart_from=least))

    def _choose(self) -> Text:
        work, chosen = self.work, self.work.chosen
        assert chosen
        best = work.best[0]
        if self.node.forced:
            if chosen.split == best.split:
                return self._say("forced_same", **self._about(chosen))
            if chosen in work.best:
                return self._say("forced_tie", rival=self._name(best), **self._about(chosen))
            return self._compare("forced", chosen, best)
        if chosen.gain == 0:
            return self._say(
                "choose_zero" if len(work.best) > 1 else "choose_only_zero", **self._about(chosen)
            )
        if len(work.best) > 1:
            return self._say("choose_tie", tied=listed(map(self._name, work.best)), **self._about(chosen))
        if len(work.candidates) == 1:
            return self._say("choose_only", **self._about(chosen))
        return self._compare("choose", chosen, work.ranking[1])

    def _split(self) -> Text:
        chosen = self.work.chosen
        assert chosen
        key = "split" if chosen.gain else "split_level"
        after = rounded(chosen.conditional_entropy)
        return self._say(key, branches=len(chosen.subsets), after=after, **self._about(chosen))

    def _compare(self, key: str, chosen: Candidate, rival: Candidate) -> Text:
        rival_gain = _told_apart(rival.gain, chosen.gain)
        about = self._about(chosen, apart_from=rival.gain)
        return self._say(key, rival=self._name(rival), rival_gain=rival_gain, **about)

    def _say(self, key: str, **fields: object) -> Text:
        node = self.node
        split = node.parent.split if node.parent else None
        return say(
            f"growth.{key}",
            rows=self._size,
            entropy=entropy(node.counts),
            answer=quoted(self._class(self.tree.prediction(node))),
            where=condition(split, node.branch, self.labels) if split and node.branch is not None else "",
            **fields,
        )

    def _about(self, candidate: Candidate, apart_from: float | None = None) -> dict[str, object]:
        gain = rounded(candidate.gain) if apart_from is None else _told_apart(candidate.gain, apart_from)
        return {"attribute": self._name(candidate), "gain": gain}

    def _name(self, candidate: Candidate) -> Text:
        return question(candidate.split, self.labels)

    def _class(self, name: str) -> Text:
        return self.labels.value(self.tree.table.target.name, name)

    def _classes(self) -> Text:
        pairs = zip(self.tree.table.target.values, self.node.counts, strict=True)
        counts = [say("growth.count", count=n, label=quoted(self._class(name))) for name, n in pairs if n]
        return joined(counts) if len(counts) <= 4 else say("growth.class_count", count=len(counts))

    @property
    def _size(self) -> int:
        return sum(self.node.counts)


def _told_apart(figure: float, other: float) -> str:
    """A figure with as many places as it takes to differ from another.

    >>> _told_apart(0.24671, 0.24669), _told_apart(0.5, 0.2)
    ('0.24671', '0.500')
    """
    other = min(other, figure + 1)  # A limit may be too large to round.
    places = next((n for n in range(3, 12) if rounded(figure, n) != rounded(other, n)), 3)
    return rounded(figure, places)
