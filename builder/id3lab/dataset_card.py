"""What a YAML file says about a table: `datasets/NAME.yaml` and a teacher's `lab.yaml` share this."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, Field, FiniteFloat, field_validator, model_validator

from id3core.errors import InputError
from id3core.locales import LANGUAGES, Text
from id3core.table.inference import infer
from id3core.table.labels import Labels
from id3core.table.settings import BinMethod, Bins, ColumnSettings, Kind, Missing, Settings
from id3core.table.sheet import Sheet
from id3core.table.spelling import value_names
from id3lab.names import check_name
from id3lab.yaml_files import Place


class Card(BaseModel):
    """Settings in which a misspelt key is refused, and a key with nothing after it is not set."""

    model_config = ConfigDict(frozen=True, str_min_length=1)

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, given: object) -> object:
        given = cls.spelt_out(given) if given != "" else {}
        if not isinstance(given, dict):
            return given
        for key in given:
            check_name("key", key, cls.model_fields)
        return {key: value for key, value in given.items() if value != ""}

    @classmethod
    def spelt_out(cls, given: object) -> object:
        """The keys that a shorthand stands for."""
        return given


class Wording(Card):
    """Something said in both languages. What is given once serves both."""

    zh: str
    en: str

    @classmethod
    def spelt_out(cls, given: object) -> object:
        """A text alone, or in one language, as both."""
        if isinstance(given, dict) and len(given) == 1:
            return dict.fromkeys(LANGUAGES, *given.values()) | given
        return dict.fromkeys(LANGUAGES, given) if isinstance(given, str) else given

    @property
    def text(self) -> Text:
        """The same, as the core takes it."""
        return {"zh": self.zh, "en": self.en}


class BinsCard(Card):
    """How a column of numbers is cut into intervals."""

    method: BinMethod | None = None
    count: int | None = None
    cuts: list[FiniteFloat] = Field(default_factory=list)

    @model_validator(mode="after")
    def _one_way(self) -> Self:
        if (self.method not in (None, "cuts") or self.count) if self.cuts else self.method == "cuts":
            raise InputError("build.bins_or_cuts")
        return self

    @property
    def bins(self) -> Bins:
        """The same, as the core takes it."""
        if self.cuts:
            return Bins(method="cuts", cuts=tuple(sorted(set(self.cuts))))
        bins = Bins(method=self.method or "width")
        return bins if self.count is None else replace(bins, count=self.count)


class ColumnCard(Card):
    """A column's label, its values in their natural order, and any setting that is not inferred."""

    label: Wording | None = None
    kind: Kind | None = None
    use: bool | None = None
    publish: bool | None = None
    """Whether a teacher's column goes into the site. By default it does unless it identifies people."""
    bins: BinsCard | None = None
    decimal: Literal[".", ","] | None = None
    values: dict[str, Wording | None] = Field(default_factory=dict)

    @field_validator("values", mode="before")
    @classmethod
    def _labels_are_optional(cls, given: object) -> object:
        if isinstance(given, list) and all(isinstance(value, str) for value in given):
            return dict.fromkeys(given)
        return {value: label or None for value, label in given.items()} if isinstance(given, dict) else given

    def applied_to(self, inferred: ColumnSettings) -> ColumnSettings:
        """The inferred settings, overruled wherever the card speaks."""
        kind = self.kind or ("numeric" if self.bins else None)
        return replace(
            inferred,
            kind=kind or inferred.kind,
            codes=inferred.codes and kind is None,
            use=inferred.use if self.use is None else self.use,
            bins=self.bins.bins if self.bins else inferred.bins,
            decimal=self.decimal or inferred.decimal,
            order=tuple(self.values) or inferred.order,
        )


class TableCard(Card):
    """How a table is read as an experiment."""

    target: str | None = None
    missing: Missing | None = None
    columns: dict[str, ColumnCard] = Field(default_factory=dict)

    @property
    def withheld(self) -> set[str]:
        """The columns with `publish: no`."""
        return {name for name, column in self.columns.items() if column.publish is False}

    def withholding(self, names: Iterable[str]) -> Self:
        """The same card, with these columns kept out of the site."""
        return self.model_copy(
            update={"columns": self.columns | dict.fromkeys(names, ColumnCard(publish=False))}
        )

    def settings(self, sheet: Sheet) -> Settings:
        """The sheet's inferred settings, overruled wherever the card speaks."""
        inferred = infer(sheet, self.target)
        columns = (self.columns.get(each.name, ColumnCard()).applied_to(each) for each in inferred.columns)
        return replace(inferred, columns=tuple(columns), missing=self.missing or inferred.missing)

    def labels(self, sheet: Sheet) -> Labels:
        """The translations of those columns that the sheet has, and of their values."""
        cards = {name: card for name, card in self.columns.items() if name in sheet.names}
        return Labels(
            columns={name: card.label.text for name, card in cards.items() if card.label},
            values={
                name: {value: label.text for value, label in card.values.items() if label}
                for name, card in cards.items()
            },
        )

    def check(self, sheets: Sequence[Sheet], place: Place) -> None:
        """Refuse a target that one of the sheets lacks, and a column or value that all of them lack."""
        values: dict[str, list[str]] = {}
        for sheet in sheets:
            if self.target:
                with (place / "target").blamed():
                    check_name("column", self.target, sheet.names)
            for column, settings in zip(sheet.columns, self.settings(sheet).columns, strict=True):
                found = values.setdefault(column.name, [])
                found += value_names(column, settings) if settings.order else []
        for name, card in self.columns.items():
            with (place / "columns" / name).blamed():
                check_name("column", name, values)
            for value in card.values:
                with (place / "columns" / name / "values" / value).blamed():
                    check_name("value", value, dict.fromkeys(values[name]))


class DatasetCard(TableCard):
    """A bundled dataset's place in the list, its wording and its credit."""

    position: int
    title: Wording
    description: Wording
    source: Wording
    licence: Wording
