"""What a table's columns and values are called in each language."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from id3core.locales import Text, say, verbatim
from id3core.table.table import MISSING


@dataclass(frozen=True)
class Labels:
    """Translations, by the names in the file. Whatever has none is shown as it is."""

    columns: Mapping[str, Text] = field(default_factory=dict)
    values: Mapping[str, Mapping[str, Text]] = field(default_factory=dict)

    def column(self, name: str) -> Text:
        """A column's name."""
        return self.columns.get(name) or verbatim(name)

    def value(self, column: str, value: str) -> Text:
        """One of a column's values."""
        if value == MISSING:
            return say("common.missing")
        return self.values.get(column, {}).get(value) or verbatim(value)
