"""The questions that a node can ask of a row."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from id3core.table.table import MISSING, Categorical, Numeric
from id3core.tree.samples import treated_category, treated_number

Branch = str
"""A category, `AT_MOST`, `ABOVE` or `MISSING`."""

AT_MOST, ABOVE = "<=", ">"

Value = str | float | None
"""One cell of a sample: a category, a number, a number as text, or missing (`MISSING`, `None`, NaN)."""


@dataclass(slots=True)
class Multiway:
    """One branch for each value of a categorical attribute."""

    attribute: Categorical
    threshold: None = None

    @property
    def branches(self) -> Sequence[Branch]:
        """Every branch that a row of the table could take."""
        return self.attribute.values

    def grouped(self, rows: Iterable[int]) -> Iterable[tuple[int, list[int]]]:
        """Indices of branches, each with those of the table's `rows` that take it."""
        codes, groups = self.attribute.codes, defaultdict(list)
        for row in rows:
            groups[codes[row]].append(row)
        return groups.items()

    def branch_for(self, value: Value) -> Branch:
        """The branch that a sample's value asks for; the node may not have it."""
        return treated_category(value, self.attribute.treatment)


@dataclass(slots=True)
class Threshold:
    """Two sides of a number, and a third branch for rows that lack the number."""

    attribute: Numeric
    threshold: float

    @property
    def branches(self) -> Sequence[Branch]:
        """Every branch that a row of the table could take."""
        return (AT_MOST, ABOVE, MISSING) if self.attribute.has_missing else (AT_MOST, ABOVE)

    def grouped(self, rows: Iterable[int]) -> Iterable[tuple[int, list[int]]]:
        """Indices of branches, each with those of the table's `rows` that take it."""
        values, codes = self.attribute.values, self.attribute.codes
        above, missing = bisect_right(values, self.threshold), len(values)
        groups: tuple[list[int], ...] = ([], [], [])
        for row in rows:
            code = codes[row]
            groups[0 if code < above else 1 if code < missing else 2].append(row)
        return enumerate(groups)

    def branch_for(self, value: Value) -> Branch:
        """The branch that a sample's value asks for; the node may not have it."""
        known = treated_number(value, self.attribute.treatment)
        if known is None:
            return MISSING
        return AT_MOST if known <= self.threshold else ABOVE


Split = Multiway | Threshold


def midpoint(low: float, high: float) -> float:
    """The number halfway, as one would write it by hand, and always below `high` if `low` is.

    >>> (0.36 + 0.403) / 2, midpoint(0.36, 0.403), midpoint(0.1, 0.2)
    (0.3815, 0.3815, 0.15)
    """
    middle = low / 2 + high / 2
    return next((point for point in (float(f"{middle:.15g}"), middle) if low <= point < high), low)
