"""An evaluation in words."""

from collections.abc import Mapping, Sequence
from math import sqrt

from id3core.analysis.evaluation.outcome import Outcome
from id3core.analysis.evaluation.rounds import Trial
from id3core.locales import Text, joined, listed, quoted, say, sentences

FEWEST_TO_JUDGE = 30
_MOST_CLASSES_NAMED = 4


def method(trial: Trial, outcome: Outcome, spread: bool = True) -> Text:
    """Which rows were scored, by which trees, and how far the folds differ."""
    plan, rows, training = trial.plan, outcome.held.rows, outcome.training.rows[0]
    how = say(
        f"evaluation.by_{plan.method}", held=sum(rows), training=training, folds=plan.folds, seed=plan.seed
    )
    if plan.method != "folds" or not spread:
        return how
    shares = [right / size for right, size in zip(outcome.held.correct, rows, strict=True)]
    return sentences([how, say("evaluation.spread", low=min(shares), high=max(shares))])


def accuracies(trial: Trial, outcome: Outcome) -> Text:
    """The three accuracies, each by its name; but first, if so, that the rows are too few to go by."""
    figures = say(
        "evaluation.accuracies",
        scored=say("evaluation.test_rows" if trial.plan.method == "test" else "evaluation.held_rows"),
        held=outcome.scores.accuracy,
        baseline=outcome.baseline.accuracy,
        training=outcome.training.accuracy,
    )
    return sentences([*_too_few(trial, outcome.scores.rows), figures])


def judgement(outcome: Outcome, curve: Sequence[float], depth: int | None) -> tuple[str, Text]:
    """Whether a tree limited to `depth` overfits, given the unpruned tree's held-out accuracy by depth."""
    held, rows = outcome.scores.accuracy, outcome.scores.rows
    best = curve.index(max(curve))
    if rows < FEWEST_TO_JUDGE:
        kind = "unjudged"
    elif max(held, curve[best]) <= outcome.baseline.accuracy:
        kind = "no_signal"
    elif held >= curve[best]:
        kind = "best"
    elif not is_ahead(curve[best], held, rows):
        kind = "close"
    elif depth is not None and depth < best:
        kind = "underfit"
    else:
        kind = "overfit" if outcome.training.accuracy > curve[best] else "short"
    return kind, say(f"evaluation.{kind}", best=best, held=curve[best])


def is_ahead(one: float, other: float, rows: int) -> bool:
    """Whether one accuracy on some rows exceeds another by more than the standard error of either."""
    return one - other > max(sqrt(each * (1 - each) / rows) for each in (one, other))


def remarks(trial: Trial, outcome: Outcome, forced: bool) -> list[Text]:
    """What a reader must know so as not to trust the figures too far."""
    way, scores, target = trial.plan.method, outcome.scores, trial.table.target
    found = []
    if scores.rows < FEWEST_TO_JUDGE:
        found.append(say("evaluation.few_rows", rows=scores.rows, step=100 / scores.rows))
    if forced:
        found.append(say("evaluation.forced_kept" if way == "test" else "evaluation.forced_left_out"))
    if trial.spared and way != "test":
        found.append(say("evaluation.spared", rows=len(trial.spared)))
    if way == "test" and trial.test and (left := len(trial.test) - scores.rows):
        found.append(say("evaluation.left_out", rows=left))
    unscored = [name for name, row in zip(outcome.classes, scores.matrix, strict=True) if not any(row)]
    strange = [name for name in outcome.classes if name not in target.values and not target.treatment.cuts]
    for key, classes in (("unscored", unscored), ("strange", strange)):
        if classes:
            names = (quoted(trial.labels.value(target.name, name)) for name in classes)
            found.append(say(f"evaluation.{key}", classes=listed(names, _MOST_CLASSES_NAMED)))
    if target.treatment.cuts is not None and way == "folds":
        found.append(say("evaluation.ranked"))
    return found


def contest(trial: Trial, outcomes: Mapping[str, Outcome], leaves: Mapping[str, int]) -> Text:
    """Which of some named trees does best, and whether the rows can tell."""
    scores = {name: each.scores for name, each in outcomes.items()}
    best = max(scores.values(), key=lambda each: each.accuracy)
    if warning := _too_few(trial, best.rows):
        return sentences([*warning, say("evaluation.no_winner")])
    level = [name for name, each in scores.items() if not is_ahead(best.accuracy, each.accuracy, best.rows)]
    if len(level) == 1:
        return say("evaluation.clear_winner", name=level[0], held=best.accuracy, rows=best.rows)
    fewest = min(leaves[name] for name in level)
    smallest = [name for name in level if leaves[name] == fewest]
    parts = [say("evaluation.level", names=joined(level), rows=best.rows)]
    if len(smallest) < len(level):
        parts.append(say("evaluation.smallest", names=joined(smallest), leaves=fewest))
    return sentences(parts)


def _too_few(trial: Trial, rows: int) -> list[Text]:
    if rows >= FEWEST_TO_JUDGE:
        return []
    return [say(f"evaluation.few_{trial.plan.method}", rows=rows, enough=FEWEST_TO_JUDGE)]
