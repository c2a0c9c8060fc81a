"""`id3lab tree`."""

from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer

from id3lab.failures import concerning, reported
from id3lab.options import LanguageOption
from id3lab.terminal import tell


class Algorithm(StrEnum):
    """How a tree is grown."""

    ID3 = "id3"
    C45 = "c45"
    CART = "cart"


class Criterion(StrEnum):
    """What ranks the splits."""

    GAIN = "gain"
    GAIN_RATIO = "gain_ratio"
    GINI = "gini"


class Pruning(StrEnum):
    """How a tree is pruned."""

    NONE = "none"
    PRE = "pre"
    REDUCED_ERROR = "reduced-error"
    ERROR_BASED = "error-based"
    COST_COMPLEXITY = "cost-complexity"


class Format(StrEnum):
    """How a tree is printed."""

    TEXT = "text"
    JSON = "json"
    RULES = "rules"
    PYTHON = "python"
    DOT = "dot"


class Missing(StrEnum):
    """What becomes of a missing cell."""

    BRANCH = "branch"
    FILL = "fill"
    DROP = "drop"


class Decimal(StrEnum):
    """The decimal mark."""

    POINT = "point"
    COMMA = "comma"


def _columns(purpose: str) -> Any:
    return typer.Option(metavar="COLUMN", help=f"{purpose} Repeat it for more.")


def tree(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", readable=False, help="A table: CSV, other text, xlsx or ARFF.")
    ],
    *,
    target: Annotated[
        str | None, typer.Option(metavar="COLUMN", show_default="the last", help="The column to predict.")
    ] = None,
    algorithm: Annotated[Algorithm, typer.Option(help="How to grow the tree.")] = Algorithm.ID3,
    criterion: Annotated[
        Criterion | None, typer.Option(show_default="the algorithm's own", help="What ranks the splits.")
    ] = None,
    fractional: Annotated[
        bool, typer.Option("--fractional", help="For ID3: share out rows that lack a value by weight.")
    ] = False,
    min_gain: Annotated[float, typer.Option(metavar="X", help="Stop where the best gain is below this.")] = 0,
    max_depth: Annotated[int | None, typer.Option(metavar="N", help="Stop at this depth.")] = None,
    min_rows: Annotated[int, typer.Option(metavar="N", help="Stop at a node with fewer rows.")] = 2,
    pruning: Annotated[
        Pruning | None, typer.Option(show_default="error-based for c45, else none", help="How to prune.")
    ] = None,
    confidence: Annotated[
        float | None, typer.Option(metavar="X", show_default="0.25", help="For error-based: lower cuts more.")
    ] = None,
    alpha: Annotated[
        float | None, typer.Option(metavar="X", help="For cost-complexity: the price of a leaf.")
    ] = None,
    validation_rows: Annotated[
        str | None,
        typer.Option(metavar="N,N", help="For pre and reduced-error: the rows to prune by, from 1."),
    ] = None,
    validation_share: Annotated[
        float | None,
        typer.Option(metavar="X", show_default="0.3", help="Or else draw this share of the rows."),
    ] = None,
    categorical: Annotated[list[str] | None, _columns("Read a column as categories.")] = None,
    numeric: Annotated[list[str] | None, _columns("Read a column as numbers.")] = None,
    keep: Annotated[list[str] | None, _columns("Use a column that looks like an identifier.")] = None,
    drop: Annotated[list[str] | None, _columns("Leave a column out.")] = None,
    bins: Annotated[
        list[str] | None,
        typer.Option(
            "--bin",
            metavar="COLUMN[=HOW]",
            help="Cut numbers into intervals. HOW is frequency:N (by default, with 3), width:N, entropy, "
            "or cut points such as 2.5,5. Repeat it for more.",
        ),
    ] = None,
    missing: Annotated[
        Missing, typer.Option(help="Give missing cells a branch, fill them, or drop their rows.")
    ] = Missing.BRANCH,
    decimal: Annotated[
        Decimal | None, typer.Option(help="The decimal mark, where 1,234 could be either.")
    ] = None,
    keep_case: Annotated[list[str] | None, _columns("Tell No from no in a column.")] = None,
    merge_case: Annotated[list[str] | None, _columns("Read A and a as one value in a column.")] = None,
    worksheet: Annotated[
        str | None,
        typer.Option("--sheet", metavar="NAME", show_default="the first table", help="A workbook's sheet."),
    ] = None,
    header: Annotated[
        bool | None, typer.Option("--header/--no-header", help="Whether the first row names the columns.")
    ] = None,
    holdout: Annotated[
        float | None, typer.Option(metavar="SHARE", help="Also score on a held-out share of the rows.")
    ] = None,
    folds: Annotated[int | None, typer.Option(metavar="K", help="Also score by cross-validation.")] = None,
    test: Annotated[
        Path | None, typer.Option(metavar="FILE", readable=False, help="Also score on a second table.")
    ] = None,
    seed: Annotated[int, typer.Option(metavar="N", min=0, help="The seed by which rows are drawn.")] = 0,
    form: Annotated[Format, typer.Option("--format", help="What to print.")] = Format.TEXT,
    language: LanguageOption,
) -> None:
    """Grow the tree of a table and print it. Notes on how the table was read go to standard error."""
    from id3core.analysis.validation import fit_sheet
    from id3core.table.inference import adjusted, infer
    from id3core.table.notes import notes
    from id3core.tree.codes import settings_for
    from id3core.tree.options import Options
    from id3lab.pruning_flags import PruningFlags
    from id3lab.scoring import planned, scored
    from id3lab.table_flags import naming_flags, note_text, parsed_bins
    from id3lab.tables import read_table
    from id3lab.tree_printing import print_tree

    with reported(language), naming_flags():
        options = Options(
            min_gain, max_depth, min_rows, algorithm.value, criterion.value if criterion else None, fractional
        )
        flags = PruningFlags(pruning, confidence, alpha, validation_rows, validation_share)
        options = flags.options(options)
        plan = planned(holdout, folds, test, seed)
        sheet = read_table(file, header, worksheet)
        with concerning(file):
            settings = adjusted(
                replace(
                    infer(
                        sheet, target, None if decimal is None else "," if decimal == Decimal.COMMA else "."
                    ),
                    missing=missing.value,
                ),
                categorical=categorical or (),
                numeric=numeric or (),
                keep=keep or (),
                drop=drop or (),
                keep_case=keep_case or (),
                merge_case=merge_case or (),
                bins=parsed_bins(bins or (), sheet.names),
            )
            validation = flags.validation(seed, len(sheet))
            fitted = fit_sheet(sheet, settings, options, validation=validation)
            for note in notes(sheet, settings_for(settings, options)):
                if note.kind != "decimal" or decimal is None:
                    tell(note_text(note)[language], style="yellow")
            scoring = None
            if plan:
                scoring = scored(
                    sheet, settings, options, validation, plan=plan, test=test, language=language
                )
        print_tree(fitted, sheet, form, language, scoring)
