"""The `case` section of a bundled dataset's YAML file."""

from dataclasses import dataclass, replace

from pydantic import Field

from id3core.analysis.evaluation.plan import Evaluation
from id3core.api.experiment import Setup
from id3core.table.settings import Settings
from id3core.teaching.cases.brief import Brief
from id3core.tree.options import Options, Pruning
from id3lab.dataset_card import BinsCard, Card, DatasetCard, Wording
from id3lab.names import check_name


@dataclass(frozen=True)
class Case:
    """A dataset's case study: its place among them, its own setup, and what its author says."""

    number: int
    setup: Setup
    brief: Brief


class CaseCard(Card):
    """A question and a setup. It states no result: the core works those out."""

    number: int
    question: Wording
    stakes: Wording | None = None
    caveat: Wording | None = None
    bins: dict[str, BinsCard] = Field(default_factory=dict)
    max_depth: int | None = None
    min_rows: int = Options.min_rows
    min_gain: float = Options.min_gain
    pruning: Pruning | None = None
    folds: int = Evaluation.folds
    sensitive: tuple[str, ...] = ()
    plane: tuple[str, str] | None = None
    sample: dict[str, str] = Field(default_factory=dict)

    def case(self, settings: Settings) -> Case:
        """The case of a table that opens with these settings."""
        for name in (*self.bins, *self.sensitive, *(self.plane or ()), *self.sample):
            check_name("column", name, [column.name for column in settings.columns])
        columns = tuple(
            replace(each, bins=self.bins[each.name].bins) if each.name in self.bins else each
            for each in settings.columns
        )
        options = Options(self.min_gain, self.max_depth, self.min_rows, pruning=self.pruning)
        setup = Setup(
            replace(settings, columns=columns), options, evaluation=Evaluation("folds", folds=self.folds)
        )
        question, stakes, caveat = (
            each.text if each else None for each in (self.question, self.stakes, self.caveat)
        )
        brief = Brief(
            settings.target, question, stakes, caveat, self.sensitive, self.plane or (), self.sample
        )
        return Case(self.number, setup, brief)


class BundledCard(DatasetCard):
    """A bundled dataset, which may have a case."""

    case: CaseCard | None = None
