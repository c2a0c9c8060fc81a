"""An attribute laid along a line. Its known values lie from 0 to 1, and missing ones in a strip below 0."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, floor, log10
from sys import float_info

from id3core.table.table import MISSING, Attribute, Categorical, Numeric
from id3core.tree.splits import ABOVE, AT_MOST, Branch, Split

Span = tuple[float, float]

STRIP: Span = (-0.11, -0.02)


@dataclass(frozen=True)
class Bands:
    """A band for each category. An axis without an attribute is one band."""

    attribute: Categorical | None
    bands: dict[Span, str]

    @property
    def spans(self) -> list[Span]:
        """The whole axis, in the order of the attribute's codes."""
        return list(self.bands)

    def divide(self, spans: Sequence[Span], split: Split) -> dict[Branch, list[Span]]:
        """The parts of `spans` whose values take each branch."""
        parts = defaultdict(list)
        for span in spans:
            parts[split.branch_for(self.bands[span])].append(span)
        return parts


@dataclass(frozen=True)
class Scale:
    """Numbers from `low` to `high`, in proportion."""

    attribute: Numeric
    low: float
    high: float

    @property
    def spans(self) -> list[Span]:
        """The whole axis."""
        return [(0.0, 1.0), STRIP] if self.attribute.has_missing else [(0.0, 1.0)]

    @property
    def places(self) -> int:
        """How many decimal places tell a few hundred positions on the axis apart."""
        return max(0, 2 - floor(log10(self.high / 2 - self.low / 2) + log10(2)))

    def place(self, value: float) -> float:
        """Where a number lies."""
        return (value / 2 - self.low / 2) / (self.high / 2 - self.low / 2)

    def divide(self, spans: Sequence[Span], split: Split) -> dict[Branch, list[Span]]:
        """The parts of `spans` whose values take each branch."""
        assert split.threshold is not None
        parts = {split.branch_for(MISSING): [STRIP]} if STRIP in spans else {}
        for start, end in spans:
            if (start, end) != STRIP:
                cut = min(max(self.place(split.threshold), start), end)
                parts[AT_MOST] = [(start, cut), *parts.get(AT_MOST, [])]
                parts[ABOVE] = [(cut, end), *parts.get(ABOVE, [])]
        return parts


Axis = Bands | Scale


def axis_of(attribute: Attribute | None) -> Axis:
    """The axis that holds all of an attribute's values."""
    if isinstance(attribute, Numeric):
        return Scale(attribute, *_round_ends(attribute.values or [0.0]))
    values = attribute.values if attribute else [MISSING]
    known = max(1, len(values) - (MISSING in values))
    spans = [(at / known, (at + 1) / known) for at in range(known)] + [STRIP]
    return Bands(attribute, dict(zip(spans, values, strict=False)))


def _round_ends(values: Sequence[float]) -> Span:
    """Round numbers a little beyond the ascending values, so that a small edit leaves the axis as it is."""
    low, high = values[0], values[-1]
    half = max(high / 2 - low / 2, abs(high) * 1e-12, 1e-90) if high > low else max(1.0, abs(high) / 2)
    step = 10.0 ** floor(log10(half / 2.5))
    margin = half / step / 25
    ends = floor(low / step - margin) * step, ceil(high / step + margin) * step
    return max(ends[0], -float_info.max), min(ends[1], float_info.max)
