"""Which rows a tree is scored on."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal

from id3core.analysis.holdout import stratified_folds, stratified_split, subset
from id3core.errors import InputError
from id3core.table.table import Table

MOST_FOLDS = 100


@dataclass(frozen=True)
class Evaluation:
    """The reader's choice of method. A test table is no part of it."""

    method: Literal["holdout", "folds", "test"] = "holdout"
    share: float = 0.3
    """Of each class, for the method `holdout`."""
    folds: int = 5
    seed: int = 0

    def __post_init__(self) -> None:
        if not 0 < self.share < 1:
            raise InputError("evaluation.bad_share", got=self.share)
        if not 2 <= self.folds <= MOST_FOLDS:
            raise InputError("evaluation.bad_folds", got=self.folds, most=MOST_FOLDS)


def held_out(table: Table, plan: Evaluation, spared: Collection[int] = ()) -> list[list[int]]:
    """The sheet rows that each round holds out. None is among the `spared` ones."""
    pool = [row for row, sheet_row in enumerate(table.sheet_rows) if sheet_row not in spared]
    if len(pool) < 2:
        raise InputError("evaluation.too_few")
    table = subset(table, pool) if spared else table
    if plan.method == "folds":
        if plan.folds > len(table):
            raise InputError("evaluation.many_folds", folds=plan.folds, rows=len(table))
        rounds = stratified_folds(table, plan.folds, plan.seed)
    else:
        rounds = [stratified_split(table, plan.share, plan.seed)[1]]
        if not rounds[0]:
            raise InputError("evaluation.none_held", share=plan.share)
    return [[table.sheet_rows[row] for row in rows] for rows in rounds]
