"""An outcome as JSON data, and as text for a terminal."""

from collections.abc import Sequence
from dataclasses import asdict, astuple

from id3core.analysis.evaluation import verdict
from id3core.analysis.evaluation.outcome import Outcome
from id3core.analysis.evaluation.rounds import Trial
from id3core.analysis.evaluation.scores import Figures, Scores
from id3core.analysis.trace import Json
from id3core.locales import rounded, say

Grid = list[list[str]]


def figures(trial: Trial, outcome: Outcome) -> Json:
    """Every figure. One that is undefined is null."""
    held = outcome.held
    return {
        "method": trial.plan.method,
        "classes": outcome.classes,
        "tree": asdict(outcome.scores),
        "baseline": asdict(outcome.baseline),
        "training_accuracy": outcome.training.accuracy,
        "rounds": [
            {"training_rows": training, "rows": rows, "correct": correct}
            for training, rows, correct in zip(outcome.training.rows, held.rows, held.correct, strict=True)
        ],
    }


def paragraphs(trial: Trial, outcome: Outcome, language: str) -> list[Grid]:
    """The method and the accuracies, the confusion matrix, and each class's figures, as grids of text."""
    opening = [[each(trial, outcome)[language]] for each in (verdict.method, verdict.accuracies)]
    return [opening, *score_grids(outcome.classes, outcome.scores, outcome.baseline, language)]


def score_grids(classes: Sequence[str], own: Scores, baseline: Scores, language: str) -> list[Grid]:
    """The confusion matrix, and each class's figures beside the baseline's."""

    def word(key: str) -> str:
        return say(f"evaluation.{key}")[language]

    def shown(figure: float | None) -> str:
        return word("undefined") if figure is None else rounded(figure)

    def paired(name: str, own: Figures, baseline: Figures) -> list[str]:
        pairs = zip(astuple(own), astuple(baseline), strict=True)
        return [name, *(f"{shown(mine)} ({shown(theirs)})" for mine, theirs in pairs)]

    return [
        [
            [word("matrix_corner"), *classes],
            *([name, *map(str, row)] for name, row in zip(classes, own.matrix, strict=True)),
        ],
        [
            [word("scores_corner"), word("precision"), word("recall"), "F1"],
            *map(paired, classes, own.by_class, baseline.by_class),
            paired(word("macro"), own.macro, baseline.macro),
        ],
    ]
