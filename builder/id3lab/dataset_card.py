"""What `datasets/NAME.yaml` says about `NAME.csv`."""

from dataclasses import replace

from pydantic import BaseModel, ConfigDict, Field

from id3core.locales import Text
from id3core.table.labels import Labels
from id3core.table.settings import ColumnSettings, Kind


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, str_min_length=1)


class Wording(_Strict):
    """Something said in both languages."""

    zh: str
    en: str

    @property
    def text(self) -> Text:
        """The same, as the core takes it."""
        return {"zh": self.zh, "en": self.en}


class ColumnCard(_Strict):
    """A column's label, its values' labels in their natural order, and any setting that is not inferred."""

    label: Wording
    kind: Kind | None = None
    use: bool | None = None
    values: dict[str, Wording] = Field(default_factory=dict)

    def applied_to(self, inferred: ColumnSettings) -> ColumnSettings:
        """The inferred settings, overruled wherever the card speaks."""
        return replace(
            inferred,
            kind=self.kind or inferred.kind,
            codes=inferred.codes and self.kind is None,
            use=inferred.use if self.use is None else self.use,
            order=tuple(self.values) or inferred.order,
        )


class DatasetCard(_Strict):
    """A dataset's place in the list, its wording, its credit and its columns."""

    position: int
    title: Wording
    description: Wording
    source: Wording
    licence: Wording
    target: str
    columns: dict[str, ColumnCard]

    @property
    def labels(self) -> Labels:
        """The translations of the columns and values."""
        return Labels(
            columns={name: column.label.text for name, column in self.columns.items()},
            values={
                name: {value: label.text for value, label in column.values.items()}
                for name, column in self.columns.items()
            },
        )
