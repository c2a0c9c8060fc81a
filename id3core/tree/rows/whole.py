"""Rows that each count once."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence

from id3core.table.table import Attribute, Categorical, Numeric
from id3core.tree.measures import Counts
from id3core.tree.rows.base import Rows, picker
from id3core.tree.rows.ladder import Ladder
from id3core.tree.splits import Split


class WholeRows(Rows):
    """Their counts are whole numbers, so information gain can be looked up in a table of n·log2 n."""

    __slots__ = ()

    counts: Sequence[int]
    size: int

    @abstractmethod
    def by_class(self) -> Sequence[Sequence[int]]:
        """The rows of each class."""

    @abstractmethod
    def gains(self, attributes: Iterable[Attribute]) -> dict[Attribute, float]:
        """The information gain of each attribute that divides these rows; of a number, at its best cut."""

    @abstractmethod
    def split_on(self, attribute: Attribute) -> Split:
        """The split of highest gain on an attribute that divides these rows."""

    def weights(self) -> list[float]:
        return [1] * self.size

    def tally_all(self, attribute: Categorical) -> dict[int, Counts]:
        parts = [picker(rows)(attribute.codes) for rows in self.by_class() if rows]
        return {code: [part.count(code) for part in parts] for code in set().union(*parts)}

    def ladder(self, attribute: Numeric) -> Ladder:
        parts = [sorted(picker(rows)(attribute.codes)) for rows in self.by_class() if rows]
        return Ladder(attribute, parts, [range(len(part) + 1) for part in parts])
