"""The conventions that decided something at a node, and the rules of the algorithm that came into play."""

from collections.abc import Iterator

from id3core.analysis.candidates import Candidate
from id3core.analysis.gaps import is_weighted
from id3core.analysis.wording import branch_label, side_for_missing
from id3core.locales import Text, listed, quoted, say
from id3core.table.table import MISSING
from id3core.teaching.narration import Narrator
from id3core.tree.splits import Subset


def remarks(narrator: Narrator) -> Iterator[Text]:
    """Every remark on the narrator's node."""
    node = narrator.node
    if is_weighted(narrator.work.rows):
        yield narrator.say("weighted", count=len(narrator.work.rows.numbers()))
    if chosen := narrator.work.chosen:
        yield from _on_exclusions(narrator)
        yield from _on_split(narrator, chosen)
    _, decider = node.vote()
    if decider is not node and (node.empty_branches or not node.split):
        where = "order" if decider is None else "parent" if decider is node.parent else "ancestor"
        yield narrator.say(f"class_tie_{where}")


def _on_exclusions(narrator: Narrator) -> Iterator[Text]:
    work = narrator.work
    for reason in ("below_average", "few_rows", "no_gain"):
        if out := [each for each in work.ranking if each.excluded == reason]:
            names = listed(map(narrator.name, out), most=3)
            key = "no_average" if reason == "below_average" and work.average_gain is None else reason
            yield narrator.say(f"excluded_{key}", names=names, average=work.average_gain)
            if reason == "below_average" and work.best and out[0].score > work.best[0].score:
                yield say("growth.ratio_overruled", attribute=narrator.name(out[0]), value=out[0].score)


def _on_split(narrator: Narrator, chosen: Candidate) -> Iterator[Text]:
    node, split, labels = narrator.node, chosen.split, narrator.labels
    if empty := node.empty_branches:
        branches = listed(quoted(branch_label(split, each, labels)) for each in empty)
        yield narrator.say("empty_branches", branches=branches)
    if split.threshold is not None:
        yield say(f"growth.threshold_{narrator.options.algorithm}")
    if chosen.correction:
        yield say("growth.correction", correction=chosen.correction)
    if isinstance(split, Subset) and any(len(split.values_of(each)) > 1 for each in split.branches):
        first, second = (quoted(branch_label(split, each, labels)) for each in node.children)
        yield say("growth.subset", first=first, second=second)
    if chosen.known_share < 1:
        yield say("growth.shared", known=chosen.known_share)
    elif (side := side_for_missing(split)) is not None:
        yield say("growth.missing_side", branch=quoted(branch_label(split, side, labels, gaps=False)))
    elif MISSING in node.children and not isinstance(split, Subset):
        yield say("growth.missing_extension")
