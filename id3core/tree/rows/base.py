"""What growing a tree asks of a set of rows."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from operator import itemgetter
from typing import Any

from id3core.table.table import Attribute, Categorical
from id3core.tree.measures import Counts
from id3core.tree.splits import Branch, Split

FEW_VALUES = 32
"""Up to this many values, a quick pass over the rows for each value beats one slow pass for all."""

Picker = Callable[[Sequence[Any]], Sequence[Any]]


class Rows(ABC):
    """Some of a table's rows; at least one."""

    __slots__ = ("counts", "size")

    counts: Counts
    size: int

    @abstractmethod
    def numbers(self) -> list[int]:
        """The rows' indices in the table, ascending."""

    @abstractmethod
    def gains(self, attributes: Iterable[Attribute]) -> dict[Attribute, float]:
        """The information gain of each attribute that divides these rows; of a number, at its best cut."""

    @abstractmethod
    def split_on(self, attribute: Attribute) -> Split:
        """The best split on an attribute that divides these rows."""

    @abstractmethod
    def divide(self, split: Split) -> "dict[Branch, Rows]":
        """The rows that take each branch, in the branches' order. Branches that none takes are absent."""


def has_few_values(attribute: Attribute) -> bool:
    """Whether it is categorical, with few enough values to count one by one."""
    return isinstance(attribute, Categorical) and len(attribute.values) <= FEW_VALUES


def picker(rows: Sequence[int]) -> Picker:
    """A function that takes these rows' entries from a column."""
    return itemgetter(*rows) if len(rows) > 1 else itemgetter(slice(rows[0], rows[0] + 1))
