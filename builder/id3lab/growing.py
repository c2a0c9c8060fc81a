"""From a file and the flags to its tree."""

from dataclasses import dataclass, replace
from pathlib import Path

from id3core.analysis.validation import Validation, fit_sheet
from id3core.table.inference import adjusted, infer
from id3core.table.notes import notes
from id3core.table.numbers import Mark
from id3core.table.settings import Settings
from id3core.table.sheet import Sheet
from id3core.tree.codes import settings_for
from id3core.tree.model import Tree
from id3core.tree.options import Criterion, Options
from id3lab.failures import concerning
from id3lab.pruning_flags import PruningFlags
from id3lab.table_flags import note_text, parsed_bins
from id3lab.tables import read_table
from id3lab.terminal import tell
from id3lab.tree_flags import Decimal, TreeFlags

_MARKS: dict[Decimal | None, Mark] = {Decimal.POINT: ".", Decimal.COMMA: ","}


@dataclass(frozen=True)
class Grown:
    """A tree, and all that it was grown from."""

    tree: Tree
    sheet: Sheet
    settings: Settings
    options: Options
    validation: Validation


def grown(file: Path, flags: TreeFlags, language: str) -> Grown:
    """The tree of a file. Notes on how the table was read go to standard error."""
    criterion: Criterion | None = flags.criterion.value if flags.criterion else None
    pruning = PruningFlags(
        flags.pruning, flags.confidence, flags.alpha, flags.validation_rows, flags.validation_share
    )
    options = pruning.options(
        Options(
            flags.min_gain,
            flags.max_depth,
            flags.min_rows,
            flags.algorithm.value,
            criterion,
            flags.fractional,
        )
    )
    sheet = read_table(file, flags.header, flags.worksheet)
    with concerning(file):
        settings = adjusted(
            replace(infer(sheet, flags.target, _MARKS.get(flags.decimal)), missing=flags.missing.value),
            categorical=flags.categorical or (),
            numeric=flags.numeric or (),
            keep=flags.keep or (),
            drop=flags.drop or (),
            keep_case=flags.keep_case or (),
            merge_case=flags.merge_case or (),
            bins=parsed_bins(flags.bins or (), sheet.names),
        )
        validation = pruning.validation(flags.seed, len(sheet))
        tree = fit_sheet(sheet, settings, options, validation=validation)
        for note in notes(sheet, settings_for(settings, options)):
            if note.kind != "decimal" or flags.decimal is None:
                tell(note_text(note)[language], style="yellow")
    return Grown(tree, sheet, settings, options, validation)
