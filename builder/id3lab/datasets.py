"""The tables of a lab: the bundled ones, then a teacher's own."""

import os
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from id3core.locales import LANGUAGES, Text, joined, quoted, say, sentences, verbatim
from id3core.table.labels import Labels
from id3core.table.settings import Settings
from id3core.table.sheet import Sheet
from id3lab import paths
from id3lab.case_card import BundledCard, Case
from id3lab.config import STANDARD, Config, OwnTable
from id3lab.failures import concerning
from id3lab.names import check_name
from id3lab.publishing import publication
from id3lab.site_files import digest
from id3lab.table_files import table_files
from id3lab.tables import read_table
from id3lab.yaml_files import Place, read_with_place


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
    case: Case | None = None
    """A bundled dataset's own. A teacher's table is walked through without one."""

    @property
    def is_case(self) -> bool:
        """Whether it is listed among the cases."""
        return self.own or self.case is not None


def gather_datasets(own_files: Iterable[Path] = (), config: Config = STANDARD) -> list[Dataset]:
    """The table that opens first, the bundled datasets, those of `config`, and then `own_files`."""
    datasets = list(_bundle(config))
    withheld = _withheld(config)
    for card, files, place in _own_tables(own_files, config):
        sheets = [read_table(path, card.header, card.sheet) for path in files]
        card.check(sheets, place)
        for path, sheet in zip(files, sheets, strict=True):
            with concerning(path):
                guarded = card.withholding(withheld[path.resolve()])
                datasets.append(_own(path, sheet, guarded, datasets, is_alone=len(files) == 1))
    if not datasets:
        raise (config.place / "datasets").error(say("build.no_datasets"))
    if first := config.card.first:
        known = {name: each for each in reversed(datasets) for name in _names(each, config)}
        with (config.place / "first").blamed():
            check_name("dataset", first.replace("\\", "/"), known)
        datasets.sort(key=lambda each: each is not known[first.replace("\\", "/")])
    return datasets


def notices(datasets: Iterable[Dataset]) -> list[Text]:
    """What the teacher is told of each table, with its file."""
    return [say("cli.in_file", file=each.path, problem=text) for each in datasets for text in each.notices]


def _names(dataset: Dataset, config: Config) -> list[str]:
    """What `first` may call a dataset."""
    written = [card.file for card in config.card.tables if config.path(card.file) == dataset.path]
    own = [dataset.path.name, *(file.replace("\\", "/") for file in written)]
    return [*(own if dataset.own else [dataset.id]), *dataset.title.values()]


def _bundle(config: Config) -> Iterator[Dataset]:
    cards = {path.stem: read_with_place(path, BundledCard) for path in sorted(paths.DATASETS.glob("*.yaml"))}
    chosen = config.card.datasets
    if chosen is None:
        chosen = sorted(cards, key=lambda name: cards[name][0].position)
    for name in dict.fromkeys(chosen):
        with (config.place / "datasets" / name).blamed():
            check_name("dataset", name, cards)
        card, place = cards[name]
        path = place.path.with_suffix(".csv")
        sheet = read_table(path)
        card.check([sheet], place)
        settings = card.settings(sheet)
        with (place / "case").blamed():
            case = card.case.case(settings) if card.case else None
        yield Dataset(
            id=name,
            path=path,
            title=card.title.text,
            description=card.description.text,
            source=sentences([card.source.text, card.licence.text]),
            sheet=sheet,
            settings=settings,
            labels=card.labels(sheet),
            case=case,
        )


def _own_tables(own_files: Iterable[Path], config: Config) -> Iterator[tuple[OwnTable, list[Path], Place]]:
    """Each entry with its files. Neither a folder nor `--data` repeats a file that is listed already."""
    named = {config.path(card.file).resolve() for card in config.card.tables}
    entries = [
        (card, config.path(card.file), config.place / "tables" / index)
        for index, card in enumerate(config.card.tables)
    ]
    entries += [(OwnTable(file=path.name or "."), path, Place(path)) for path in own_files]
    for card, path, place in entries:
        is_entry = place.line is not None
        files = [
            file for file in table_files(path) if (is_entry and file == path) or file.resolve() not in named
        ]
        named.update(file.resolve() for file in files)
        if files:
            yield card, files, place


def _withheld(config: Config) -> defaultdict[Path, set[str]]:
    """For each file, the columns that any entry which covers it keeps out of the site."""
    withheld: defaultdict[Path, set[str]] = defaultdict(set)
    for card in config.card.tables:
        for file in table_files(config.path(card.file)):
            withheld[file.resolve()] |= card.withheld
    return withheld


def _own(path: Path, sheet: Sheet, card: OwnTable, earlier: Sequence[Dataset], is_alone: bool) -> Dataset:
    public = publication(sheet, card)
    labels = card.labels(public.sheet)
    name = os.fsencode(path.stem).decode(errors="replace")
    title = verbatim(name)
    if card.title:
        title = card.title.text if is_alone else joined([card.title.text, name], "build.dot")
    # The id comes from the file, so that a new title or another table leaves links and saved work valid.
    slug = "-".join(re.findall("[a-z0-9]+", name.lower()))[:40] or "table"
    if not name.isascii() or card.sheet:
        slug += "-" + digest(f"{name}/{card.sheet}".encode(), 6)
    target = quoted(labels.column(public.settings.target))
    description = say("build.own_description", rows=len(sheet), target=target)
    return Dataset(
        id=_unused(f"own-{slug}", "{}-{}", {dataset.id for dataset in earlier}),
        path=path,
        title={
            language: _unused(title[language], "{} ({})", {each.title[language] for each in earlier})
            for language in LANGUAGES
        },
        description=card.description.text if card.description else description,
        source=card.source.text if card.source else say("build.own_source"),
        sheet=public.sheet,
        settings=public.settings,
        labels=labels,
        own=True,
        notices=public.notices,
    )


def _unused(name: str, numbered: str, taken: Collection[str]) -> str:
    """`name`, with the lowest number that sets it apart if it is taken."""
    alternatives = (numbered.format(name, number) for number in count(2))
    return next(other for other in alternatives if other not in taken) if name in taken else name
