"""What of a teacher's table may go into a public site."""

from dataclasses import dataclass, replace

from id3core.errors import InputError
from id3core.locales import Text, joined, quoted, say
from id3core.table.inference import infer
from id3core.table.notes import notes
from id3core.table.settings import Settings
from id3core.table.sheet import Sheet, TextColumn
from id3lab.dataset_card import TableCard
from id3lab.personal import personal_columns

_INFERRED = TableCard()


@dataclass(frozen=True)
class Publication:
    """The part of a table that is published, and what the teacher is told of it."""

    sheet: Sheet
    settings: Settings
    notices: list[Text]


def publication(sheet: Sheet, card: TableCard = _INFERRED) -> Publication:
    """The table without its private columns, titles, footnotes and the names of worksheets."""
    settings = card.settings(sheet)
    identifiers = _identifiers(settings) | _identifiers(_without_exemptions(sheet)) | personal_columns(sheet)
    allowed = {name for name, column in card.columns.items() if column.publish}
    withheld = card.withheld
    private = (identifiers - allowed) | withheld
    if settings.target in private:
        key = "build.target_withheld" if settings.target in withheld else "build.target_identifies"
        raise InputError(key, name=quoted(settings.target))
    for name, column in card.columns.items():
        if column.use and name in private:
            raise InputError("build.used_but_private", name=quoted(name))
    public = replace(sheet, columns=[column for column in sheet.columns if column.name not in private])
    settings = replace(settings, columns=tuple(kept for kept in settings.columns if kept.name not in private))
    lists = {
        "build.published": set(public.names),
        "build.published_identifiers": identifiers & allowed,
        "build.omitted": private - withheld,
        "build.withheld": withheld,
    }
    notices = [
        say(key, columns=joined(map(quoted, names)))
        for key, chosen in lists.items()
        if (names := [name for name in sheet.names if name in chosen])
    ]
    notices += [note.text for note in notes(public, settings)]
    # A new sheet, so that nothing else that the reader noted about the file goes along.
    nominal = {name: values for name, values in sheet.nominal.items() if name not in private}
    return Publication(Sheet(public.columns, public.separator, nominal=nominal), settings, notices)


def _identifiers(settings: Settings) -> set[str]:
    return {column.name for column in settings.columns if column.identifier}


def _without_exemptions(sheet: Sheet) -> Settings:
    """The settings under a stand-in target: `infer` calls no target or lone attribute an identifier."""
    stand_in = TextColumn("\n", ["class"] * len(sheet))  # No real name holds a line break.
    return infer(replace(sheet, columns=[*sheet.columns, stand_in]), stand_in.name)
