"""`id3lab tree`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from id3lab.failures import concerning, reported
from id3lab.options import LanguageOption
from id3lab.tree_flags import TreeFlags, with_tree_flags


class Format(StrEnum):
    """How a tree is printed."""

    TEXT = "text"
    JSON = "json"
    RULES = "rules"
    PYTHON = "python"
    DOT = "dot"


@with_tree_flags
def tree(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", readable=False, help="A table: CSV, other text, xlsx or ARFF.")
    ],
    *,
    flags: TreeFlags,
    holdout: Annotated[
        float | None, typer.Option(metavar="SHARE", help="Also score on a held-out share of the rows.")
    ] = None,
    folds: Annotated[int | None, typer.Option(metavar="K", help="Also score by cross-validation.")] = None,
    test: Annotated[
        Path | None, typer.Option(metavar="FILE", readable=False, help="Also score on a second table.")
    ] = None,
    form: Annotated[Format, typer.Option("--format", help="What to print.")] = Format.TEXT,
    language: LanguageOption,
) -> None:
    """Grow the tree of a table and print it. Notes on how the table was read go to standard error."""
    from id3lab.growing import grown
    from id3lab.scoring import planned, scored
    from id3lab.table_flags import naming_flags
    from id3lab.tree_printing import print_tree

    with reported(language), naming_flags():
        plan = planned(holdout, folds, test, flags.seed)
        own, scoring = grown(file, flags, language), None
        if plan:
            with concerning(file):
                scoring = scored(
                    own.sheet,
                    own.settings,
                    own.options,
                    own.validation,
                    plan=plan,
                    test=test,
                    language=language,
                )
        print_tree(own.tree, own.sheet, form, language, scoring)
