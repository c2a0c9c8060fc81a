"""What a rule can demand of one attribute."""

from dataclasses import dataclass

from id3core.analysis.wording import number
from id3core.locales import Text, joined, say
from id3core.table.labels import Labels
from id3core.table.table import MISSING
from id3core.tree.samples import as_category, as_number
from id3core.tree.splits import Value


@dataclass(frozen=True)
class Equals:
    """The category is this one, which may be `MISSING`."""

    attribute: str
    value: str

    def holds(self, value: Value) -> bool:
        """Whether a sample's value meets the condition."""
        return as_category(value) == self.value

    def text(self, labels: Labels) -> Text:
        """`outlook = sunny`."""
        key = "tree.missing" if self.value == MISSING else "tree.equals"
        return say(
            key, attribute=labels.column(self.attribute), branch=labels.value(self.attribute, self.value)
        )


@dataclass(frozen=True)
class NoneOf:
    """The category is any other than these, even one that the table lacks."""

    attribute: str
    values: tuple[str, ...]

    def holds(self, value: Value) -> bool:
        """Whether a sample's value meets the condition."""
        return as_category(value) not in self.values

    def text(self, labels: Labels) -> Text:
        """`humidity ∉ {high, normal}`."""
        values = joined((labels.value(self.attribute, value) for value in self.values), by="export.set_comma")
        return say("export.none_of", attribute=labels.column(self.attribute), values=values)


@dataclass(frozen=True)
class Between:
    """The number is known and within the bounds, of which there is at least one."""

    attribute: str
    above: float | None = None
    at_most: float | None = None

    def holds(self, value: Value) -> bool:
        """Whether a sample's value meets the condition."""
        known = as_number(value)
        if known is None or (self.above is not None and known <= self.above):
            return False
        return self.at_most is None or known <= self.at_most

    def text(self, labels: Labels) -> Text:
        """`2.45 < length ≤ 4.95`."""
        bounds = {"above": self.above, "at_most": self.at_most}
        given = {name: number(bound) for name, bound in bounds.items() if bound is not None}
        return say(f"export.{'_'.join(given)}", attribute=labels.column(self.attribute), **given)


@dataclass(frozen=True)
class NoNumber:
    """The number is missing."""

    attribute: str

    def holds(self, value: Value) -> bool:
        """Whether a sample's value meets the condition."""
        return as_number(value) is None

    def text(self, labels: Labels) -> Text:
        """`length is missing`."""
        return say("tree.missing", attribute=labels.column(self.attribute))


Condition = Equals | NoneOf | Between | NoNumber
