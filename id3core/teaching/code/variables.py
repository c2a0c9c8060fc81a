"""The current table as the plain variables that a learner's program starts with."""

from dataclasses import dataclass, replace

from id3core.table.preparing import prepare
from id3core.table.settings import DEFAULT_BINS, Settings
from id3core.table.sheet import Sheet
from id3core.table.table import MISSING, Table

UNKNOWN = "?"
"""How a learner's program sees a missing cell."""


@dataclass(frozen=True)
class Variables:
    """The rows, their classes and the attributes' names, with the typed table that they were read from."""

    X: list[dict[str, str]]
    y: list[str]
    features: list[str]
    table: Table

    def namespace(self) -> dict[str, object]:
        """The globals of one run. They are copies, which the program may change as it likes."""
        return {"X": [dict(row) for row in self.X], "y": list(self.y), "features": list(self.features)}


def variables(sheet: Sheet, settings: Settings) -> Variables:
    """The variables of a sheet, with every numeric attribute cut into intervals."""
    return variables_of(prepare(sheet, all_binned(settings)))


def all_binned(settings: Settings) -> Settings:
    """The settings with default bins for each numeric attribute that the reader has given none."""
    columns = tuple(
        replace(how, bins=how.bins or DEFAULT_BINS)
        if how.kind == "numeric" and how.name != settings.target
        else how
        for how in settings.columns
    )
    return replace(settings, columns=columns)


def variables_of(table: Table) -> Variables:
    """The variables of a table whose attributes are all categorical."""
    rows: list[dict[str, str]] = [{} for _ in range(len(table))]
    for attribute in table.attributes:
        values = [UNKNOWN if value == MISSING else str(value) for value in attribute.values]
        for row, code in zip(rows, attribute.codes, strict=True):
            row[attribute.name] = values[code]
    classes = [table.target.values[code] for code in table.target.codes]
    return Variables(rows, classes, [attribute.name for attribute in table.attributes], table)
