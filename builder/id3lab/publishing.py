"""What of a teacher's table may go into a public site."""

from dataclasses import dataclass, replace

from id3core.errors import InputError
from id3core.locales import Text, joined, quoted, say
from id3core.table.inference import infer
from id3core.table.notes import notes
from id3core.table.settings import Settings
from id3core.table.sheet import Sheet, TextColumn


@dataclass(frozen=True)
class Publication:
    """The part of a table that is published, and what the teacher is told of it."""

    sheet: Sheet
    settings: Settings
    notices: list[Text]


def publication(sheet: Sheet) -> Publication:
    """The table without its identifier columns, and without the titles and footnotes around it."""
    settings = infer(sheet)
    private = _identifiers(settings) | _identifiers(_without_exemptions(sheet))
    if settings.target in private:
        raise InputError("build.target_identifies", name=quoted(settings.target))
    public = replace(sheet, columns=[column for column in sheet.columns if column.name not in private])
    settings = replace(settings, columns=tuple(kept for kept in settings.columns if kept.name not in private))
    notices = [say("build.published", columns=joined(map(quoted, public.names)))]
    if omitted := [name for name in sheet.names if name in private]:
        notices.append(say("build.omitted", columns=joined(map(quoted, omitted))))
    notices += [note.text for note in notes(public, settings)]
    return Publication(replace(public, skipped=()), settings, notices)


def _identifiers(settings: Settings) -> set[str]:
    return {column.name for column in settings.columns if column.identifier}


def _without_exemptions(sheet: Sheet) -> Settings:
    """The settings under a stand-in target: `infer` calls no target or lone attribute an identifier."""
    stand_in = TextColumn("\n", ["class"] * len(sheet))  # No real name holds a line break.
    return infer(replace(sheet, columns=[*sheet.columns, stand_in]), stand_in.name)
