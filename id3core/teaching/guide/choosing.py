"""Stage 3: which attribute ranks first at the root."""

from id3core.analysis.candidates import Candidate, Working, working
from id3core.analysis.scores import impurity
from id3core.locales import Text, sentences
from id3core.teaching.guide.question import MOST_CHOICES, Asker, Choice, Question
from id3core.teaching.narration import told_apart
from id3core.tree.measures import TOLERANCE

MOST_WINNERS = 2


def choosing(ask: Asker) -> Question:
    """The winner and any that tie with it, among those that look as good, in the order of the columns."""
    work = working(ask.tree, ask.tree.root)
    winners = [each for each in work.best if each.score > TOLERANCE]
    lures = _lures(ask, work, winners)
    offered = [*winners[:MOST_WINNERS], *lures][:MOST_CHOICES]
    shown = [each for each in work.candidates.values() if each in offered]
    choices = [
        Choice(
            f"attribute {each.split.attribute.name}",
            ask.labels.column(each.split.attribute.name),
            each in winners,
            _why_won(ask, each, winners) if each in winners else _why_lost(ask, each, winners, lures[each]),
        )
        for each in shown
    ]
    if len(choices) < 3:
        choices.append(Choice("target", ask.say("gain.target"), False, ask.say("gain.why_target")))
    if not winners or not lures:
        reason = "some" if winners else "none_left" if work.candidates else "none_at_all"
        choices.append(Choice("none", ask.say("gain.none"), not winners, ask.say(f"gain.{reason}")))
    prompt = ask.say("gain.prompt_c45" if ask.tree.options.algorithm == "c45" else "gain.prompt")
    return Question(prompt, choices, attributes=tuple(each.split.attribute.name for each in shown))


def _lures(ask: Asker, work: Working, winners: list[Candidate]) -> dict[Candidate, str | None]:
    """The losers, those first that tempt by their many branches or by a pure subset."""
    losers = [each for each in work.ranking if each not in winners]
    tempting: dict[Candidate, str | None] = {}
    if winners and losers:
        widest = max(losers, key=lambda each: len(each.subsets))
        if len(widest.subsets) > len(winners[0].subsets):
            tempting[widest] = "many_branches"
        for each in losers:
            if any(impurity(ask.tree.options, counts) == 0 for counts in each.subsets.values()):
                tempting.setdefault(each, "pure_subset")
                break
    # The rest are spread down the ranking, so that the eye can tell them apart.
    spread = losers[:: max(1, len(losers) // (MOST_CHOICES - 1))]
    return tempting | {each: None for each in spread if each not in tempting}


def _why_won(ask: Asker, candidate: Candidate, winners: list[Candidate]) -> Text:
    if len(winners) > 1:
        first = ask.column(winners[0].split.attribute.name)
        return ask.say("gain.tied", value=candidate.score, count=len(winners), first=first)
    key = "won_c45" if ask.tree.options.algorithm == "c45" else "won"
    return ask.say(f"gain.{key}", value=candidate.score)


def _why_lost(ask: Asker, candidate: Candidate, winners: list[Candidate], lure: str | None) -> Text:
    if candidate.excluded:
        return ask.say(f"gain.{candidate.excluded}")
    if not winners:
        return ask.say("gain.no_gain")
    value, best = candidate.score, winners[0].score
    lost = ask.say("gain.lost", value=told_apart(value, best), best=told_apart(best, value))
    return sentences([ask.say(f"gain.{lure}"), lost]) if lure else lost
