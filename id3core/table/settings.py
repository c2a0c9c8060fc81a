"""How a sheet's columns are to be read. Inferred once, then stored with the experiment."""

from dataclasses import dataclass
from typing import Literal

Kind = Literal["categorical", "numeric"]
BinMethod = Literal["width", "frequency", "entropy", "cuts"]
Missing = Literal["branch", "fill", "drop"]


@dataclass(frozen=True)
class Bins:
    """How a column of numbers is cut into intervals."""

    method: BinMethod
    count: int = 3
    """How many intervals of equal `width` or `frequency`."""
    cuts: tuple[float, ...] = ()
    """The reader's own cut points, for the method `cuts`."""


DEFAULT_BINS = Bins("frequency")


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
    bins: Bins | None = None
    """They apply while the column is numeric, and make categories of it."""

    @property
    def is_binned(self) -> bool:
        """Whether the column is read as numbers and then cut into intervals."""
        return self.kind == "numeric" and self.bins is not None


@dataclass(frozen=True)
class Settings:
    """The target's name, and the settings of every column in the sheet's order."""

    target: str
    columns: tuple[ColumnSettings, ...]
    missing: Missing = "branch"
    """A missing cell takes a branch of its own, is filled with a typical value, or drops its row."""
