"""What a rule can demand of one attribute."""

from dataclasses import dataclass, field

from id3core.analysis.wording import category_form, number, stated, value_set
from id3core.locales import Text, say
from id3core.table.labels import Labels
from id3core.table.table import AS_WRITTEN, MISSING, Treatment
from id3core.tree.samples import treated_category, treated_number
from id3core.tree.splits import Value


@dataclass(frozen=True)
class About:
    """The attribute that a condition concerns, and how a sample's value for it is read."""

    attribute: str
    treatment: Treatment = field(default=AS_WRITTEN, kw_only=True, compare=False, repr=False)
    has_gaps: bool = field(default=True, kw_only=True, compare=False, repr=False)
    """Whether the training column lacks a cell. If not, the text leaves out that a missing value passes."""


@dataclass(frozen=True)
class Equals(About):
    """The category is this one, which may be `MISSING`."""

    value: str

    def holds(self, value: Value) -> bool:
        """Whether a sample's value meets the condition."""
        return treated_category(value, self.treatment) == self.value

    def text(self, labels: Labels) -> Text:
        """`outlook = sunny`."""
        form = category_form(self.value, self.treatment)
        return stated(form, labels.column(self.attribute), labels.value(self.attribute, self.value))


@dataclass(frozen=True)
class OneOf(About):
    """The category is one of these, among which may be `MISSING`."""

    values: tuple[str, ...]

    def holds(self, value: Value) -> bool:
        """Whether a sample's value meets the condition."""
        return treated_category(value, self.treatment) in self.values

    def text(self, labels: Labels) -> Text:
        """`outlook ∈ {sunny, rain}`."""
        named = [value for value in self.values if self.has_gaps or value != MISSING]
        if len(named) == 1:
            return Equals(self.attribute, named[0], treatment=self.treatment).text(labels)
        values = value_set(self.attribute, named, labels)
        return say("tree.within", attribute=labels.column(self.attribute), branch=values)


@dataclass(frozen=True)
class NoneOf(About):
    """The category is any other than these, even one that the table lacks."""

    values: tuple[str, ...]

    def holds(self, value: Value) -> bool:
        """Whether a sample's value meets the condition."""
        return treated_category(value, self.treatment) not in self.values

    def text(self, labels: Labels) -> Text:
        """`humidity ∉ {high, normal}`."""
        values = value_set(self.attribute, self.values, labels)
        return say("export.none_of", attribute=labels.column(self.attribute), values=values)


@dataclass(frozen=True)
class Between(About):
    """The number is within the bounds, of which there is at least one, or else missing if `or_missing`."""

    above: float | None = None
    at_most: float | None = None
    or_missing: bool = False

    def holds(self, value: Value) -> bool:
        """Whether a sample's value meets the condition."""
        known = treated_number(value, self.treatment)
        if known is None:
            return self.or_missing
        if self.above is not None and known <= self.above:
            return False
        return self.at_most is None or known <= self.at_most

    def text(self, labels: Labels) -> Text:
        """`2.45 < length ≤ 4.95`."""
        bounds = {"above": self.above, "at_most": self.at_most}
        given = {name: number(bound) for name, bound in bounds.items() if bound is not None}
        text = say(f"export.{'_'.join(given)}", attribute=labels.column(self.attribute), **given)
        return (
            say("export.bracketed", text=say("export.or_missing", condition=text))
            if self.or_missing and self.has_gaps
            else text
        )


@dataclass(frozen=True)
class NoNumber(About):
    """The number is missing."""

    def holds(self, value: Value) -> bool:
        """Whether a sample's value meets the condition."""
        return treated_number(value, self.treatment) is None

    def text(self, labels: Labels) -> Text:
        """`length is missing`."""
        return say("tree.missing", attribute=labels.column(self.attribute))


Condition = Equals | OneOf | NoneOf | Between | NoNumber
