"""How the trees did on the held-out rows, and where they part."""

from collections.abc import Mapping
from math import sqrt

from id3core.analysis.trace import Json
from id3core.locales import Text, say, sentences
from id3core.teaching.code.rival.ground import Ground

FEW_ROWS = 30
_CHANCE = 1.96
"""A sign test at 5%: a lead of fewer standard deviations may be chance."""


def entry(ground: Ground, outline: Json, answers: list[str]) -> Json:
    """One tree of the comparison."""
    hits = ground.hits(answers)
    return {"tree": outline, "answers": answers, "hits": hits, "accuracy": hits / len(answers)}


def verdict(ground: Ground, answers: Mapping[str, list[str]], rival: Text) -> Json:
    """The places among the held-out rows at which the trees differ, and what that comes to.

    `answers` has those of the `lab`, the `rival` and, once it has run, the `learner`.
    """
    places = [at for at, given in enumerate(zip(*answers.values(), strict=True)) if len(set(given)) > 1]
    parts = [_contest(ground, answers["lab"], answers["rival"], rival)]
    if max(ground.hits(answers["lab"]), ground.hits(answers["rival"])) <= ground.baseline:
        parts.append(say("rival.no_better"))
    if "learner" in answers:
        apart = _apart(answers["learner"], answers["lab"])
        parts.append(say("rival.yours_differs" if apart else "rival.yours_same", rows=apart))
    return {"disagreements": places, "sentence": sentences(parts)}


def _contest(ground: Ground, lab: list[str], other: list[str], rival: Text) -> Text:
    ours, theirs, rows = ground.hits(lab), ground.hits(other), len(lab)
    if lab == other:
        return say("rival.agree", rival=rival, rows=rows, hits=ours)
    figures = say("rival.figures", rival=rival, rows=rows, lab=ours, other=theirs, apart=_apart(lab, other))
    if ours == theirs:
        return figures
    if rows < FEW_ROWS:
        return sentences([figures, say("rival.few_rows")])
    trios = zip(lab, other, ground.truth, strict=True)
    decisive = sum((one == label) != (two == label) for one, two, label in trios)
    is_clear = abs(ours - theirs) - 1 > _CHANCE * sqrt(decisive)
    return sentences([figures, say("rival.clear" if is_clear else "rival.chance")])


def _apart(first: list[str], second: list[str]) -> int:
    return sum(one != other for one, other in zip(first, second, strict=True))
