"""A sentence on what happens at each step of the growth and why, in the algorithm's own terms."""

from id3core.analysis.candidates import Candidate, Working
from id3core.analysis.gaps import is_weighted
from id3core.analysis.scores import as_grown, impurity, mean_impurity, terms
from id3core.analysis.wording import condition, number, question
from id3core.locales import Text, joined, listed, quoted, rounded, say
from id3core.table.labels import Labels
from id3core.teaching.growth import Line, deciding_line, lines_at
from id3core.tree.measures import pooled
from id3core.tree.model import Tree


class Narrator:
    """What there is to say at one node."""

    def __init__(self, tree: Tree, work: Working, labels: Labels) -> None:
        self.tree, self.work, self.labels, self.node = tree, work, labels, work.node
        self.options, self.size = tree.options, sum(work.node.counts)
        self.in_bits = self.options.ranks_by == "gain"

    def sentences(self) -> dict[Line, Text]:
        """The sentence for each of the node's steps."""
        return {line: getattr(self, f"_{line}")() for line in lines_at(self.node)}

    def verdict(self) -> Text:
        """Why the node split as it did, or why it stopped."""
        return self.sentences()[deciding_line(self.node)]

    def say(self, key: str, **fields: object) -> Text:
        """A sentence about the node, which may use any of its figures."""
        node, figure = self.node, impurity(self.options, self.node.counts)
        split = node.parent.split if node.parent else None
        return say(
            f"growth.{key}",
            rows=self.size,
            impurity=figure,
            uncertainty=rounded(figure)
            if self.options.ranks_by == "gini"
            else say("terms.bits", figure=figure),
            answer=quoted(self._class(self.tree.prediction(node))),
            where=condition(split, node.branch, self.labels) if split and node.branch is not None else "",
            **terms(self.options),
            **fields,
        )

    def name(self, candidate: Candidate) -> Text:
        """What a candidate asks about."""
        return question(candidate.split, self.labels)

    def _start(self) -> Text:
        return self.say("start", classes=self._classes())

    def _recurse(self) -> Text:
        return self.say("recurse", classes=self._classes())

    def _pure(self) -> Text:
        if not self.node.parent:
            return self.say("pure_root")
        if is_weighted(self.work.rows):
            return self.say("pure_weight")
        return self.say("pure" if self.size > 1 else "single")

    def _prune(self) -> Text:
        if not as_grown(self.tree, self.node):
            return self.say("raised_leaf")
        return self.say(f"pruned_{self.options.prunes_by}")

    def _limit(self) -> Text:
        if not as_grown(self.tree, self.node):
            return self._prune()
        if self.node.stop == "min_rows" and self.size >= self.options.min_rows:
            return self.say("one_row")
        if self.node.stop == "no_gain" and self.work.average_gain is None and self._any_unaveraged():
            return self.say("no_average")
        key = "indivisible_known" if self.node.stop == "indivisible" and self.options.shares_missing else None
        return self.say(key or str(self.node.stop), depth=self.options.max_depth, least=self.options.min_rows)

    def _any_unaveraged(self) -> bool:
        return any(each.excluded == "below_average" for each in self.work.candidates.values())

    def _gains(self) -> Text:
        count = len(self.work.candidates)
        if count == 1:
            return self.say(
                "gains_one" if self.in_bits else "scores_one", **self._about(self.work.ranking[0])
            )
        if self.node.parent:
            return self.say("gains_again" if self.in_bits else "scores_again", count=count)
        return self.say(
            "gains_cart" if self.options.algorithm == "cart" else f"gains_{self.options.ranks_by}",
            count=count,
        )

    def _weak(self) -> Text:
        if self.node.stop != "min_gain" or not as_grown(self.tree, self.node):
            return self._limit()
        best, least = self.work.best[0], self.options.min_gain
        key, value = ("min_fall", best.score) if self.options.ranks_by == "gini" else ("min_gain", best.gain)
        return self.say(
            key, least=number(float(least)), attribute=self.name(best), value=told_apart(value, least)
        )

    def _choose(self) -> Text:
        work, chosen = self.work, self.work.chosen
        assert chosen
        about = self._about(chosen)
        if self.node.forced:
            return self._forced(chosen)
        if not as_grown(self.tree, self.node):
            return self.say("raised", **about)
        if chosen.score == 0 and self.options.algorithm != "c45":
            return self.say("choose_zero" if len(work.best) > 1 else "choose_only_zero", **about)
        if len(work.best) > 1:
            key = "choose_tie_c45" if self.options.algorithm == "c45" else "choose_tie"
            return self.say(key, tied=listed(map(self.name, work.best)), **about)
        if len(work.candidates) == 1:
            return self.say("choose_only", **about)
        if self.options.algorithm == "c45":
            return self.say("choose_c45", average=work.average_gain, **about)
        return self._compare("choose" if self.in_bits else "choose_score", chosen, work.ranking[1])

    def _forced(self, chosen: Candidate) -> Text:
        best, about = self.work.best, self._about(chosen)
        if not best:
            return self.say("forced_past_stop", **about)
        if chosen.split == best[0].split:
            return self.say("forced_same" if self.in_bits else "forced_same_score", **about)
        if chosen in best and self.in_bits:
            return self.say("forced_tie", rival=self.name(best[0]), **about)
        return self._compare("forced" if self.in_bits else "forced_score", chosen, best[0])

    def _split(self) -> Text:
        chosen = self.work.chosen
        assert chosen
        subsets = list(chosen.subsets.values())
        before, after = impurity(self.options, pooled(subsets)), mean_impurity(self.options, subsets)
        key = (
            "split_shared" if chosen.known_share < 1 else "split" if before - after > 1e-12 else "split_level"
        )
        branches = len(self.node.children)
        return self.say(key, branches=branches, before=before, after=after, **self._about(chosen))

    def _compare(self, key: str, chosen: Candidate, rival: Candidate) -> Text:
        return self.say(
            key,
            attribute=self.name(chosen),
            value=told_apart(chosen.score, rival.score),
            rival=self.name(rival),
            rival_value=told_apart(rival.score, chosen.score),
        )

    def _about(self, candidate: Candidate) -> dict[str, object]:
        return {"attribute": self.name(candidate), "value": rounded(candidate.score)}

    def _class(self, name: str) -> Text:
        return self.labels.value(self.tree.table.target.name, name)

    def _classes(self) -> Text:
        pairs = zip(self.tree.table.target.values, self.node.counts, strict=True)
        counts = [say("growth.count", count=n, label=quoted(self._class(name))) for name, n in pairs if n]
        return joined(counts) if len(counts) <= 4 else say("growth.class_count", count=len(counts))


def told_apart(figure: float, other: float) -> str:
    """A figure with as many places as it takes to differ from another.

    >>> told_apart(0.24671, 0.24669), told_apart(0.5, 0.2)
    ('0.24671', '0.500')
    """
    other = min(other, figure + 1)  # A limit may be too large to round.
    places = next((n for n in range(3, 12) if rounded(figure, n) != rounded(other, n)), 3)
    return rounded(figure, places)
