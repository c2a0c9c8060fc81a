"""Rows that each count once."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence

from id3core.table.table import Attribute
from id3core.tree.rows.base import Rows
from id3core.tree.splits import Split


class WholeRows(Rows):
    """Their counts are whole numbers, so information gain can be looked up in a table of n·log2 n."""

    __slots__ = ()

    counts: Sequence[int]
    size: int

    @abstractmethod
    def gains(self, attributes: Iterable[Attribute]) -> dict[Attribute, float]:
        """The information gain of each attribute that divides these rows; of a number, at its best cut."""

    @abstractmethod
    def split_on(self, attribute: Attribute) -> Split:
        """The split of highest gain on an attribute that divides these rows."""

    def weights(self) -> list[float]:
        return [1] * self.size
