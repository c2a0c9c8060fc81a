"""What growing a tree asks of a set of rows."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from operator import itemgetter
from typing import Any

from id3core.table.table import Attribute, Categorical, Numeric
from id3core.tree.measures import Counts
from id3core.tree.rows.ladder import Ladder
from id3core.tree.splits import Branch, Split

FEW_VALUES = 32
"""Up to this many values, a quick pass over the rows for each value beats one slow pass for all."""

Picker = Callable[[Sequence[Any]], Sequence[Any]]


class Rows(ABC):
    """Some of a table's rows; at least one."""

    __slots__ = ("counts", "size")

    counts: Counts
    size: float

    @abstractmethod
    def numbers(self) -> list[int]:
        """The rows' indices in the table, ascending."""

    @abstractmethod
    def weights(self) -> list[float]:
        """How much each of `numbers` counts."""

    @abstractmethod
    def divide(self, split: Split) -> "dict[Branch, Rows]":
        """The rows that take each branch, in the branches' order. Branches that none takes are absent."""

    @abstractmethod
    def tally_all(self, attribute: Categorical) -> dict[int, Counts]:
        """The counts of each code that these rows have. Classes that they lack are left out."""

    def tally(self, attribute: Categorical) -> tuple[dict[int, Counts], Counts]:
        """The same, with the counts of the rows that lack a value set apart."""
        by_value = self.tally_all(attribute)
        return by_value, by_value.pop(attribute.missing_code, ())

    @abstractmethod
    def ladder(self, attribute: Numeric) -> Ladder:
        """These rows in the order of a number."""


def has_few_values(attribute: Attribute) -> bool:
    """Whether it is categorical, with few enough values to count one by one."""
    return isinstance(attribute, Categorical) and len(attribute.values) <= FEW_VALUES


def picker(rows: Sequence[int]) -> Picker:
    """A function that takes these rows' entries from a column."""
    return itemgetter(*rows) if len(rows) > 1 else itemgetter(slice(rows[0], rows[0] + 1))
