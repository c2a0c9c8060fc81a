"""How a sheet's columns are to be read. Inferred once, then stored with the experiment."""

from dataclasses import dataclass
from typing import Literal

Kind = Literal["categorical", "numeric"]


@dataclass(frozen=True)
class ColumnSettings:
    """What was decided about one column."""

    name: str
    kind: Kind = "categorical"
    use: bool = True
    """Whether the tree may split on it."""
    identifier: bool = False
    """It names rows instead of describing them, and so is not used by default."""
    codes: bool = False
    """It holds a few whole numbers, and is categorical for that reason alone."""
    decimal: Literal[".", ","] = "."
    merge_case: bool = False
    """Values that differ only in letter case are one value."""
    order: tuple[str, ...] = ()
    """These values come first, in this order. For the target it is the class order."""


@dataclass(frozen=True)
class Settings:
    """The target's name, and the settings of every column in the sheet's order."""

    target: str
    columns: tuple[ColumnSettings, ...]
