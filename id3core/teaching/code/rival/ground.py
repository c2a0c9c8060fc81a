"""The rows that every tree of the comparison learns from, and those that it is scored on."""

from collections import Counter
from dataclasses import dataclass

from id3core.analysis.evaluation.plan import Evaluation, held_out
from id3core.analysis.holdout import sample_at, subset
from id3core.errors import InputError
from id3core.table.preparing import prepare
from id3core.table.settings import Settings
from id3core.table.sheet import Sheet
from id3core.table.table import Table
from id3core.teaching.code.variables import all_binned
from id3core.tree.model import Tree
from id3core.tree.predict import predict

PLAN = Evaluation()
"""Always the same split, so that scikit-learn's tree can be fitted before anyone opens the lab."""


@dataclass(frozen=True)
class Ground:
    """Two parts of one table. Every attribute is categorical, and both parts are coded alike."""

    training: Table
    held: Table

    @property
    def truth(self) -> list[str]:
        """The class of each held-out row."""
        return [self.held.target.values[code] for code in self.held.target.codes]

    @property
    def baseline(self) -> int:
        """How many held-out rows have the training rows' most frequent class."""
        tally = Counter(self.training.target.codes)
        return self.held.target.codes.count(max(sorted(tally), key=tally.__getitem__))

    def hits(self, answers: list[str]) -> int:
        """How many held-out rows these answers get right."""
        return sum(answer == label for answer, label in zip(answers, self.truth, strict=True))


def ground_for(sheet: Sheet, settings: Settings) -> Ground:
    """A stratified split, with bins and fills learned from its training rows alone."""
    whole = prepare(sheet, settings)
    if not whole.attributes:
        raise InputError("rival.no_attributes")
    try:
        kept_back = set(held_out(whole, PLAN)[0])
    except InputError:
        raise InputError("rival.too_few") from None
    training, held = (
        [row for row, sheet_row in enumerate(whole.sheet_rows) if (sheet_row in kept_back) == is_held]
        for is_held in (False, True)
    )
    table = prepare(sheet, all_binned(settings), training)
    return Ground(subset(table, training), subset(table, held))


def answers_of(tree: Tree, table: Table) -> list[str]:
    """What a tree answers for each row of a table."""
    return [predict(tree, sample_at(table, row)).label for row in range(len(table))]
