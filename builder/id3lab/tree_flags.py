"""The flags that say how a table is read and its tree grown. Every command that grows a tree has them."""

from collections.abc import Callable
from dataclasses import dataclass, fields
from enum import StrEnum
from functools import wraps
from inspect import signature
from typing import Annotated, Any

import typer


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


@dataclass(frozen=True, kw_only=True)
class TreeFlags:
    """Each field is one option of the command line."""

    target: Annotated[
        str | None, typer.Option(metavar="COLUMN", show_default="the last", help="The column to predict.")
    ] = None
    algorithm: Annotated[Algorithm, typer.Option(help="How to grow the tree.")] = Algorithm.ID3
    criterion: Annotated[
        Criterion | None, typer.Option(show_default="the algorithm's own", help="What ranks the splits.")
    ] = None
    fractional: Annotated[
        bool, typer.Option("--fractional", help="For ID3: share out rows that lack a value by weight.")
    ] = False
    min_gain: Annotated[float, typer.Option(metavar="X", help="Stop where the best gain is below this.")] = 0
    max_depth: Annotated[int | None, typer.Option(metavar="N", help="Stop at this depth.")] = None
    min_rows: Annotated[int, typer.Option(metavar="N", help="Stop at a node with fewer rows.")] = 2
    pruning: Annotated[
        Pruning | None, typer.Option(show_default="error-based for c45, else none", help="How to prune.")
    ] = None
    confidence: Annotated[
        float | None, typer.Option(metavar="X", show_default="0.25", help="For error-based: lower cuts more.")
    ] = None
    alpha: Annotated[
        float | None, typer.Option(metavar="X", help="For cost-complexity: the price of a leaf.")
    ] = None
    validation_rows: Annotated[
        str | None,
        typer.Option(metavar="N,N", help="For pre and reduced-error: the rows to prune by, from 1."),
    ] = None
    validation_share: Annotated[
        float | None,
        typer.Option(metavar="X", show_default="0.3", help="Or else draw this share of the rows."),
    ] = None
    categorical: Annotated[list[str] | None, _columns("Read a column as categories.")] = None
    numeric: Annotated[list[str] | None, _columns("Read a column as numbers.")] = None
    keep: Annotated[list[str] | None, _columns("Use a column that looks like an identifier.")] = None
    drop: Annotated[list[str] | None, _columns("Leave a column out.")] = None
    bins: Annotated[
        list[str] | None,
        typer.Option(
            "--bin",
            metavar="COLUMN[=HOW]",
            help="Cut numbers into intervals. HOW is frequency:N (by default, with 3), width:N, entropy, "
            "or cut points such as 2.5,5. Repeat it for more.",
        ),
    ] = None
    missing: Annotated[
        Missing, typer.Option(help="Give missing cells a branch, fill them, or drop their rows.")
    ] = Missing.BRANCH
    decimal: Annotated[
        Decimal | None, typer.Option(help="The decimal mark, where 1,234 could be either.")
    ] = None
    keep_case: Annotated[list[str] | None, _columns("Tell No from no in a column.")] = None
    merge_case: Annotated[list[str] | None, _columns("Read A and a as one value in a column.")] = None
    worksheet: Annotated[
        str | None,
        typer.Option("--sheet", metavar="NAME", show_default="the first table", help="A workbook's sheet."),
    ] = None
    header: Annotated[
        bool | None, typer.Option("--header/--no-header", help="Whether the first row names the columns.")
    ] = None
    seed: Annotated[int, typer.Option(metavar="N", min=0, help="The seed by which rows are drawn.")] = 0


def with_tree_flags(command: Callable[..., None]) -> Callable[..., None]:
    """The command, with the fields of `TreeFlags` as options in place of its parameter `flags`."""

    @wraps(command)
    def run(**given: Any) -> None:
        flags = TreeFlags(**{each.name: given.pop(each.name) for each in fields(TreeFlags)})
        command(flags=flags, **given)

    own, shared = signature(command), signature(TreeFlags).parameters.values()
    parameters = [
        new for old in own.parameters.values() for new in (shared if old.name == "flags" else [old])
    ]
    run.__annotations__ = {each.name: each.annotation for each in parameters}
    vars(run)["__signature__"] = own.replace(parameters=parameters)
    return run
