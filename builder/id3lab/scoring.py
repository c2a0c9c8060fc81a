"""The evaluation that `id3lab tree` prints with a tree."""

from collections.abc import Iterator
from contextlib import nullcontext
from dataclasses import dataclass
from pathlib import Path

from rich.cells import cell_len
from rich.progress import Progress

from id3core.analysis.evaluation import report, verdict
from id3core.analysis.evaluation.outcome import evaluate
from id3core.analysis.evaluation.plan import Evaluation
from id3core.analysis.evaluation.rounds import Trial, spared_rows
from id3core.analysis.trace import Json
from id3core.analysis.validation import Validation
from id3core.errors import InputError
from id3core.table.preparing import prepare
from id3core.table.settings import Settings
from id3core.table.sheet import Sheet
from id3core.tree.options import Options
from id3lab.failures import concerning
from id3lab.tables import read_table
from id3lab.terminal import console, tell, visible


@dataclass(frozen=True)
class Scoring:
    """An evaluation, for the trace and for the eye."""

    figures: Json
    lines: list[str]


def planned(holdout: float | None, folds: int | None, test: Path | None, seed: int) -> Evaluation | None:
    """The evaluation that the flags ask for, if any."""
    if sum(flag is not None for flag in (holdout, folds, test)) > 1:
        raise InputError("evaluation.one_method")
    if holdout is not None:
        return Evaluation("holdout", share=holdout, seed=seed)
    if folds is not None:
        return Evaluation("folds", folds=folds, seed=seed)
    return None if test is None else Evaluation("test")


def scored(
    sheet: Sheet,
    settings: Settings,
    options: Options,
    validation: Validation,
    *,
    plan: Evaluation,
    test: Path | None,
    language: str,
) -> Scoring:
    """The evaluation of a sheet's tree. Progress and remarks go to standard error."""
    spared, other = spared_rows(options, validation), None if test is None else read_table(test)
    trial = Trial(sheet, settings, prepare(sheet, settings), plan, validation, spared, other)
    terminal = console(stderr=True)
    bar = Progress(console=terminal, transient=True, disable=not terminal.is_terminal)
    with bar, concerning(test) if test else nullcontext():
        task = bar.add_task("", total=1)
        outcome = evaluate(trial, options, progress=lambda share: bar.update(task, completed=share))
    for remark in verdict.remarks(trial, outcome, forced=False):
        tell(remark[language], style="yellow")
    return Scoring(report.figures(trial, outcome), grid_lines(report.paragraphs(trial, outcome, language)))


def grid_lines(grids: list[report.Grid]) -> list[str]:
    """Each grid in columns, after a blank line."""
    return [line for grid in grids for line in ("", *_aligned(grid))]


def _aligned(grid: report.Grid) -> Iterator[str]:
    """The first column to the left and the others to the right, counting a Chinese character as two."""
    rows = [list(map(visible, row)) for row in grid]
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        gaps = [" " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True)]
        yield "  ".join([row[0] + gaps[0], *map(str.__add__, gaps[1:], row[1:])]).rstrip()
