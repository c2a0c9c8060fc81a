"""Categories as columns of 0 and 1, which is how scikit-learn's trees take them."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace

from id3core.analysis.trace import Json
from id3core.analysis.wording import condition
from id3core.locales import Text, say
from id3core.table.labels import Labels
from id3core.table.table import Categorical, Table
from id3core.table.typed import recoded
from id3core.tree.splits import Multiway

BITS = ("0", "1")
MOST_VALUES = 100
MOST_CELLS = 50_000_000


@dataclass(frozen=True)
class Indicator:
    """A column that is 1 where an attribute has one value."""

    attribute: Categorical
    code: int

    @property
    def value(self) -> str:
        """The value that it stands for."""
        return self.attribute.values[self.code]

    @property
    def name(self) -> str:
        """Unlike any other's, since no value holds a line break."""
        return f"{self.attribute.name}\n{self.value}"

    def title(self, labels: Labels) -> Text:
        """`outlook = sunny`."""
        return condition(Multiway(self.attribute), self.value, labels)


def categories(table: Table) -> list[Categorical]:
    """The attributes of a table whose numbers are all binned."""
    return [each for each in table.attributes if isinstance(each, Categorical)]


def most_columns(training: Table) -> int:
    """How many columns one attribute may become, so that a column of names cannot exhaust memory."""
    return max(2, min(MOST_VALUES, MOST_CELLS // (len(training) * len(training.attributes))))


def kept_codes(training: Table) -> list[list[int]]:
    """For each attribute, the codes that get a column: the most frequent among the training rows."""
    most = most_columns(training)
    tallies = (Counter(each.codes) for each in training.attributes)
    return [sorted(sorted(sorted(tally), key=tally.__getitem__, reverse=True)[:most]) for tally in tallies]


def indicators(training: Table) -> list[Indicator]:
    """The one-hot columns, left to right. A value without one is 0 in all of its attribute's."""
    pairs = zip(categories(training), kept_codes(training), strict=True)
    return [Indicator(attribute, code) for attribute, codes in pairs for code in codes]


def encoded(table: Table, columns: Iterable[Indicator]) -> Table:
    """The same rows, with these columns for attributes."""
    by_name = {each.name: each for each in table.attributes}

    def column(indicator: Indicator) -> Categorical:
        source = by_name[indicator.attribute.name]
        bits = [0] * len(source.values)
        bits[indicator.code] = 1
        return Categorical(indicator.name, BITS, recoded(source.codes, bits, len(BITS)))

    return replace(table, attributes=list(map(column, columns)))


def labels_for(columns: list[Indicator], labels: Labels) -> Json:
    """What the columns and their two values are called, in the form of a table's own labels."""
    bits = {bit: say(f"rival.bit_{bit}") for bit in BITS}
    return {
        "columns": {each.name: each.title(labels) for each in columns},
        "values": {each.name: bits for each in columns},
    }
