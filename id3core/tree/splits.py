"""The questions that a node can ask of a row."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from id3core.table.table import MISSING, Categorical, Numeric
from id3core.tree.samples import treated_category, treated_number

Branch = str
"""A category, `AT_MOST`, `ABOVE`, `MISSING`, or the values of a subset, one a line."""

Gaps = str
"""Where a row that lacks the value goes: to its own `"branch"`, `"shared"` by weight, or to a `Branch`."""

AT_MOST, ABOVE = "<=", ">"
_SIDES = {AT_MOST: 0, ABOVE: 1}

Value = str | float | None
"""One cell of a sample: a category, a number, a number as text, or missing (`MISSING`, `None`, NaN)."""


@dataclass(slots=True)
class Multiway:
    """One branch for each value of a categorical attribute."""

    attribute: Categorical
    threshold: None = None
    missing: Gaps = "branch"

    @property
    def branches(self) -> Sequence[Branch]:
        """Every branch that a row of the table could take."""
        values = self.attribute.values
        return values[: self.attribute.missing_code] if self.missing == "shared" else values

    def values_of(self, branch: Branch) -> list[str]:
        """The values that take a branch."""
        return [branch]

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
    """Two sides of a number, and by default a third branch for rows that lack the number."""

    attribute: Numeric
    threshold: float
    missing: Gaps = "branch"

    @property
    def branches(self) -> Sequence[Branch]:
        """Every branch that a row of the table could take."""
        has_third = self.missing == "branch" and self.attribute.has_missing
        return (AT_MOST, ABOVE, MISSING) if has_third else (AT_MOST, ABOVE)

    def values_of(self, branch: Branch) -> list[str]:
        """The branch alone: it stands for no list of values."""
        return [branch]

    def grouped(self, rows: Iterable[int]) -> Iterable[tuple[int, list[int]]]:
        """Indices of branches, each with those of the table's `rows` that take it."""
        values, codes = self.attribute.values, self.attribute.codes
        above, missing = bisect_right(values, self.threshold), len(values)
        groups: tuple[list[int], ...] = ([], [], [])
        gaps = _SIDES.get(self.missing, 2)
        for row in rows:
            code = codes[row]
            groups[0 if code < above else 1 if code < missing else gaps].append(row)
        return enumerate(groups)

    def branch_for(self, value: Value) -> Branch:
        """The branch that a sample's value asks for; the node may not have it."""
        known = treated_number(value, self.attribute.treatment)
        if known is None:
            return self.missing if self.missing in _SIDES else MISSING
        return AT_MOST if known <= self.threshold else ABOVE


@dataclass(slots=True)
class Subset:
    """Two sets of values, which between them hold those that the node's rows have."""

    attribute: Categorical
    branches: tuple[Branch, Branch]
    missing: Branch
    threshold: None = None

    @classmethod
    def of(
        cls, attribute: Categorical, left: Sequence[str], right: Sequence[str], gaps_left: bool
    ) -> "Subset":
        """The split between two lists of values."""
        branches = "\n".join(left), "\n".join(right)
        return cls(attribute, branches, branches[not gaps_left])

    def values_of(self, branch: Branch) -> list[str]:
        """The values that take a branch. `MISSING` is one only if a row of the node lacks the value."""
        return branch.split("\n")

    def grouped(self, rows: Iterable[int]) -> Iterable[tuple[int, list[int]]]:
        """Indices of branches, each with those of the table's `rows` that take it."""
        values, codes = self.attribute.values, self.attribute.codes
        groups: tuple[list[int], ...] = ([], [], [])
        place_of = self._places().get
        for row in rows:
            groups[place_of(values[codes[row]], 2)].append(row)
        return enumerate(groups[:2])

    def branch_for(self, value: Value) -> Branch:
        """The branch that a sample's value asks for, or the value itself if neither has it."""
        name = treated_category(value, self.attribute.treatment)
        place = self._places().get(name)
        return name if place is None else self.branches[place]

    def grouped_codes(self) -> list[list[int]]:
        """The codes that take each branch."""
        places = self._places()
        values = self.attribute.values
        return [[code for code, value in enumerate(values) if places.get(value) == at] for at in (0, 1)]

    def _places(self) -> dict[str, int]:
        places = {value: at for at, branch in enumerate(self.branches) for value in self.values_of(branch)}
        places[MISSING] = self.branches.index(self.missing)
        return places


Split = Multiway | Threshold | Subset
"""In `grouped`, rows that are to be shared out have the index after the last branch's."""


def is_shared(split: Split) -> bool:
    """Whether rows that lack the value go down every branch. A subset's side may be called `shared`."""
    return split.missing == "shared" and not isinstance(split, Subset)


def midpoint(low: float, high: float) -> float:
    """The number halfway, as one would write it by hand, and always below `high` if `low` is.

    >>> (0.36 + 0.403) / 2, midpoint(0.36, 0.403), midpoint(0.1, 0.2)
    (0.3815, 0.3815, 0.15)
    """
    middle = low / 2 + high / 2
    return next((point for point in (float(f"{middle:.15g}"), middle) if low <= point < high), low)
