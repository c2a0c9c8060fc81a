"""Fitting a sheet, with some of its rows kept back to prune by."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from id3core.analysis.holdout import stratified_split, subset
from id3core.errors import InputError
from id3core.table.preparing import prepare
from id3core.table.settings import Settings
from id3core.table.sheet import Sheet
from id3core.table.table import Attribute, Numeric, Table
from id3core.tree.codes import settings_for
from id3core.tree.fitting import fit
from id3core.tree.model import Tree
from id3core.tree.options import Forced, Options


@dataclass(frozen=True)
class Validation:
    """The rows by which pre-pruning and reduced-error pruning judge a split."""

    rows: tuple[int, ...] | None = None
    """Indices into the sheet, if the reader picked them; otherwise a share of each class is drawn."""
    share: float = 0.3
    seed: int = 0

    def __post_init__(self) -> None:
        if not 0 < self.share < 1:
            raise InputError("pruning.bad_share", got=self.share)

    def part(self, table: Table) -> tuple[list[int], list[int]]:
        """The rows of a table to grow on and to prune by, ascending."""
        if self.rows is None:
            return stratified_split(table, self.share, self.seed)
        picked = set(self.rows)
        parts: tuple[list[int], list[int]] = ([], [])
        for row, sheet_row in enumerate(table.sheet_rows):
            parts[sheet_row in picked].append(row)
        return parts


def fit_sheet(
    sheet: Sheet,
    settings: Settings,
    options: Options,
    forced: Sequence[Forced] = (),
    validation: Validation | None = None,
    progress: Callable[[float], None] | None = None,
) -> Tree:
    """The tree of a sheet. Bins, fills and thresholds are learned from the growing rows alone."""
    settings = settings_for(settings, options)
    table = prepare(sheet, settings)
    if not options.validates:
        return fit(table, options, forced, progress=progress)
    growing, held = (validation or Validation()).part(table)
    if not growing:
        raise InputError("pruning.nothing_to_grow")
    if settings.missing == "fill" or any(column.bins for column in settings.columns):
        table = prepare(sheet, settings, growing)
    return fit(
        _own_numbers(subset(table, growing)), options, forced, subset(table, held) if held else None, progress
    )


def _own_numbers(table: Table) -> Table:
    """The table less the numbers that no row of it has, at which C4.5 would otherwise put thresholds."""

    def narrowed(column: Attribute) -> Attribute:
        if not isinstance(column, Numeric):
            return column
        gap = len(column.values)
        used = sorted({*column.codes, gap})
        codes = list(map({old: new for new, old in enumerate(used)}.__getitem__, column.codes))
        values = [column.values[code] for code in used[:-1]]
        return replace(
            column, values=values, codes=bytes(codes) if isinstance(column.codes, bytes) else codes
        )

    return replace(table, attributes=[narrowed(column) for column in table.attributes])
