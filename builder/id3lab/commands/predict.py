"""`id3lab predict`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from id3core.errors import InputError
from id3core.locales import say
from id3lab.failures import concerning, reported
from id3lab.options import LanguageOption
from id3lab.replacing import replace_files
from id3lab.terminal import tell, visible
from id3lab.tree_flags import TreeFlags, with_tree_flags


@with_tree_flags
def predict(
    train: Annotated[Path, typer.Argument(metavar="TRAIN", readable=False, help="The table to learn from.")],
    new: Annotated[Path, typer.Argument(metavar="NEW", readable=False, help="The rows to predict.")],
    *,
    out: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE", readable=False, show_default="standard output", help="The CSV to write."
        ),
    ] = None,
    flags: TreeFlags,
    language: LanguageOption,
) -> None:
    """Grow the tree of TRAIN, and print NEW as CSV with its predictions. Scores go to standard error."""
    from id3core.analysis.csv_export import BYTE_ORDER_MARK
    from id3core.analysis.evaluation.new_rows import predict_sheet
    from id3core.analysis.evaluation.report import score_grids
    from id3lab.growing import grown
    from id3lab.scoring import grid_lines
    from id3lab.table_flags import naming_flags
    from id3lab.tables import read_table

    with reported(language):
        if out:
            _check_out(out, [train, new])
        with naming_flags():
            own = grown(train, flags, language)
        with concerning(new):
            found = predict_sheet(
                read_table(new, header=flags.header is not False), own.tree, own.sheet, own.settings
            )
        text = found.csv(language)
        if out:
            replace_files({out: text.encode()})
            tell(say("cli.written", file=out)[language])
        else:
            lines = text.removeprefix(BYTE_ORDER_MARK).split("\r\n")[:-1]
            print("\n".join(map(visible, lines) if sys.stdout.isatty() else lines), flush=True)
        for sentence in found.sentences():
            tell(sentence[language])
        if found.scores and found.baseline:
            grids = score_grids(found.classes, found.scores, found.baseline, language)
            print(*grid_lines(grids), sep="\n", file=sys.stderr)


def _check_out(out: Path, inputs: list[Path]) -> None:
    """Refuse a folder, an input under any of its names, and the name of a workbook."""
    with concerning(out):
        if out.is_dir():
            raise InputError("cli.is_folder")
        if (real := out.resolve()).exists() and any(each.exists() and real.samefile(each) for each in inputs):
            raise InputError("sandbox.out_is_input")
        if out.suffix.lower() not in (".csv", ".txt"):
            raise InputError("sandbox.out_not_csv")
