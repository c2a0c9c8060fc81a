"""The rounds of an evaluation: in each, a tree and the rows that it is scored on."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from id3core.analysis.evaluation.plan import Evaluation, held_out
from id3core.analysis.evaluation.reading import Samples, held_samples, read_samples
from id3core.analysis.validation import Validation, fit_sheet
from id3core.errors import InputError
from id3core.table.labels import Labels
from id3core.table.settings import Settings
from id3core.table.sheet import Sheet, TextColumn
from id3core.table.table import MISSING, Table
from id3core.tree.model import Tree
from id3core.tree.options import Forced, Options

Progress = Callable[[float], None]


@dataclass(frozen=True)
class Round:
    """A tree, and samples that it has not seen."""

    tree: Tree
    samples: Samples
    rows: Sequence[int]
    """Each sample's index in its sheet."""


@dataclass(frozen=True)
class Trial:
    """A table and a way to score its trees. Every tree put to one trial is scored on the same rows."""

    sheet: Sheet
    settings: Settings
    table: Table
    """The whole sheet, prepared. It serves to draw the rows and to name the classes, and no more."""
    plan: Evaluation
    validation: Validation
    spared: frozenset[int] = frozenset()
    """The sheet rows that the reader picked to prune by, which are never scored."""
    test: Sheet | None = None
    labels: Labels = field(default_factory=Labels, compare=False)

    def rounds(
        self, options: Options, forced: Sequence[Forced] = (), progress: Progress | None = None
    ) -> Iterator[Round]:
        """Forced splits were chosen in sight of every row of the sheet, so only a test table scores them."""
        if self.plan.method == "test":
            yield self._tested(options, forced, progress)
            return
        parts = held_out(self.table, self.plan, self.spared)
        for index, held in enumerate(parts):
            # The tree is given a sheet of its own, so that nothing of the held-out rows can reach it.
            kept = sorted({*self.table.sheet_rows} - {*held})
            home, validation = _part(self.sheet, kept), self.validation
            if validation.rows is not None:
                picked = set(validation.rows)
                validation = replace(validation, rows=tuple(i for i, row in enumerate(kept) if row in picked))
            heard = portion(progress, index, len(parts))
            try:
                tree = fit_sheet(home, self.settings, options, (), validation, progress=heard)
            except InputError as error:
                if error.key == "pruning.no_validation_rows" and self.validation.part(self.table)[1]:
                    raise InputError("evaluation.too_few_to_prune", held=len(held), kept=len(kept)) from error
                raise
            yield Round(tree, held_samples(_part(self.sheet, held), tree.table, home, self.settings), held)

    def _tested(self, options: Options, forced: Sequence[Forced], progress: Progress | None) -> Round:
        if self.test is None:
            raise InputError("evaluation.no_test")
        tree = fit_sheet(self.sheet, self.settings, options, forced, self.validation, progress=progress)
        columns = read_samples(self.test, tree.table, self.sheet, self.settings, self.labels).columns
        target = self.settings.target
        if target not in columns:
            raise InputError("evaluation.lacks_target", name=target)
        needed = columns.values() if self.settings.missing == "drop" else [columns[target]]
        cells = enumerate(zip(*needed, strict=True))
        rows = [row for row, values in cells if None not in values and MISSING not in values]
        if not rows:
            raise InputError("evaluation.empty_test", name=target)
        kept = {name: [values[row] for row in rows] for name, values in columns.items()}
        return Round(tree, Samples(kept, len(rows)), rows)


def spared_rows(options: Options, validation: Validation) -> frozenset[int]:
    """The rows that the reader picked to prune by, if they are used."""
    return frozenset(validation.rows or () if options.validates else ())


def portion(progress: Progress | None, index: int, parts: int) -> Progress | None:
    """Progress through one of several equal parts of a job."""
    return None if progress is None else lambda share: progress((index + share) / parts)


def _part(sheet: Sheet, rows: Sequence[int]) -> Sheet:
    columns = [TextColumn(each.name, list(map(each.cells.__getitem__, rows))) for each in sheet.columns]
    return replace(sheet, columns=columns)
