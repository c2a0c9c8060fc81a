"""The typed table that trees are grown from."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from operator import sub
from typing import TYPE_CHECKING, ClassVar

from id3core.table.numbers import Mark, Scale
from id3core.table.settings import Kind

if TYPE_CHECKING:
    from id3core.table.vocabulary import Vocabulary

MISSING = ""
"""The name of the missing value, wherever a value is named."""


@dataclass(frozen=True)
class Treatment:
    """What is done to a column's cells, and so to a new sample's: read, then filled, then binned."""

    decimal: Mark = "."
    fill: str | float | None = None
    """What stands in for a missing cell: a category, or a number if the cells are numbers."""
    cuts: tuple[float, ...] | None = None
    """Ascending cut points, if the cells are numbers and the values are intervals."""
    spellings: tuple[tuple[str, str], ...] = ()
    """Cells that stand for a category with another name, such as `YES` among `Yes`."""
    vocabulary: "Vocabulary | None" = field(default=None, compare=False, repr=False)
    """The ways to write each category, if the column was read from text."""
    scale: Scale = field(default=None, compare=False)

    @property
    def unfilled(self) -> "Treatment":
        """The same, with missing cells left missing."""
        return replace(self, fill=None)


AS_WRITTEN = Treatment()


@dataclass(frozen=True, eq=False)
class Categorical:
    """A column of categories: row `r` holds `values[codes[r]]`.

    `values` are those that some row has, in an order that does not depend on the order of the rows,
    with `MISSING` last if any row lacks a value. `codes` is `bytes` when there are at most 256.
    """

    kind: ClassVar[Kind] = "categorical"
    name: str
    values: Sequence[str]
    codes: Sequence[int]
    treatment: Treatment = AS_WRITTEN

    @cached_property
    def missing_code(self) -> int:
        """The code that a missing cell has or would have, which is also how many real values there are."""
        return len(self.values) - (MISSING in self.values[-1:])


@dataclass(frozen=True, eq=False)
class Numeric:
    """A column of numbers: row `r` holds `values[codes[r]]`.

    `values` are finite, distinct and ascending, so codes compare as the numbers do.
    A missing cell has the code `len(values)`.
    """

    kind: ClassVar[Kind] = "numeric"
    name: str
    values: Sequence[float]
    codes: Sequence[int]
    treatment: Treatment = AS_WRITTEN

    @cached_property
    def has_missing(self) -> bool:
        """Whether any row lacks a number."""
        return max(self.codes) == len(self.values)

    @cached_property
    def finest_step(self) -> float:
        """The least difference between two of the numbers; 0 if there are not two."""
        return min(map(sub, self.values[1:], self.values), default=0.0)


Attribute = Categorical | Numeric


@dataclass(frozen=True, eq=False)
class Table:
    """The attributes in use, left to right, and the class of each row. It has at least one row."""

    attributes: Sequence[Attribute]
    target: Categorical
    """Its values are the classes, in class order; none is missing."""
    sheet_rows: Sequence[int]
    """Each row's index in the sheet, where rows that were left out still count."""

    def __len__(self) -> int:
        return len(self.sheet_rows)
