"""The tables of a lab: the bundled ones, then a teacher's own."""

import os
import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from pathlib import Path

from id3core.errors import InputError
from id3core.locales import Text, listed, quoted, say, sentences, verbatim
from id3core.table.inference import infer
from id3core.table.labels import Labels
from id3core.table.settings import Settings
from id3core.table.sheet import Sheet
from id3lab import paths
from id3lab.dataset_card import DatasetCard
from id3lab.failures import concerning
from id3lab.publishing import publication
from id3lab.tables import read_table
from id3lab.yaml_files import read_yaml


@dataclass(frozen=True)
class Dataset:
    """A table as the site publishes it."""

    id: str
    path: Path
    title: Text
    description: Text
    source: Text
    """Its credit and licence."""
    sheet: Sheet
    settings: Settings
    labels: Labels = field(default_factory=Labels)
    own: bool = False
    """Whether it is a teacher's."""
    notices: Sequence[Text] = ()
    """For the teacher alone: what is published, what is not, and how the table was read."""


def gather_datasets(own_files: Iterable[Path] = ()) -> list[Dataset]:
    """The bundled datasets in their order, then one for each of a teacher's files."""
    cards = {path: read_yaml(path, DatasetCard) for path in sorted(paths.DATASETS.glob("*.yaml"))}
    datasets = [_bundled(path, cards[path]) for path in sorted(cards, key=lambda path: cards[path].position)]
    for path in own_files:
        datasets.append(_own(path, datasets))
    return datasets


def _bundled(card_path: Path, card: DatasetCard) -> Dataset:
    path = card_path.with_suffix(".csv")
    sheet = read_table(path)
    with concerning(card_path):
        _check_names(card, sheet)
        inferred = infer(sheet, card.target)
    columns = tuple(
        card.columns[column.name].applied_to(column) if column.name in card.columns else column
        for column in inferred.columns
    )
    return Dataset(
        id=path.stem,
        path=path,
        title=card.title.text,
        description=card.description.text,
        source=sentences([card.source.text, card.licence.text]),
        sheet=sheet,
        settings=replace(inferred, columns=columns),
        labels=card.labels,
    )


def _check_names(card: DatasetCard, sheet: Sheet) -> None:
    values = {column.name: column.coded[0] for column in sheet.columns}
    for name, column in card.columns.items():
        if name not in values:
            raise InputError("build.unknown_column", column=quoted(name), known=listed(map(quoted, values)))
        if unknown := [value for value in column.values if value not in values[name]]:
            raise InputError("build.unknown_value", column=quoted(name), values=listed(map(quoted, unknown)))


def _own(path: Path, earlier: Sequence[Dataset]) -> Dataset:
    sheet = read_table(path)
    with concerning(path):
        public = publication(sheet)
    name = os.fsencode(path.stem).decode(errors="replace")
    slug = "-".join(re.findall("[a-z0-9]+", name.lower()))[:40] or "table"
    titles = {title for dataset in earlier for title in dataset.title.values()}
    return Dataset(
        id=_unused(f"own-{slug}", "{}-{}", {dataset.id for dataset in earlier}),
        path=path,
        title=verbatim(_unused(name, "{} ({})", titles)),
        description=say("build.own_description", rows=len(sheet), target=quoted(public.settings.target)),
        source=say("build.own_source"),
        sheet=public.sheet,
        settings=public.settings,
        own=True,
        notices=public.notices,
    )


def _unused(name: str, numbered: str, taken: Collection[str]) -> str:
    """`name`, with the lowest number that sets it apart if it is taken."""
    alternatives = (numbered.format(name, number) for number in count(2))
    return next(other for other in alternatives if other not in taken) if name in taken else name
