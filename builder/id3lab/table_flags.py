"""The flags of `id3lab tree` that concern the table: reading `--bin`, and naming a flag as a remedy."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import cast

from id3core.errors import InputError
from id3core.locales import Text, say, sentences
from id3core.table.notes import Note
from id3core.table.settings import DEFAULT_BINS, BinMethod, Bins
from id3core.table.sheet import WorksheetError

_METHOD = re.compile(r"(width|frequency)(?::(\d{1,9}))?|entropy")
_REMEDIES = {
    "reading.no_header": "--no-header, --header",
    "table.measurement": "--target COLUMN, --bin COLUMN",
    "table.many_classes": "--target COLUMN, --bin COLUMN",
    "table.no_classes": "--target COLUMN",
    "table.target_dropped": "--target COLUMN",
    "table.not_numeric": "--categorical COLUMN",
    "table.all_dropped": "--missing fill, --missing branch, --drop COLUMN",
    "table.target_by_entropy": "--bin COLUMN=width, --bin COLUMN=frequency, --bin COLUMN=CUT,CUT",
}
_SWITCHES = {
    "worksheets": "--sheet NAME",
    "decimal": "--decimal point, --decimal comma",
    "case_merged": "--keep-case COLUMN",
    "case_kept": "--merge-case COLUMN",
}


def parsed_bins(flags: Sequence[str], names: Sequence[str]) -> dict[str, Bins]:
    """The bins that each `--bin` asks for, by column. A column's name may itself hold `=`."""
    found = {}
    for flag in flags:
        name, _, how = (flag, "", None) if flag in names or "=" not in flag else flag.rpartition("=")
        found[name] = DEFAULT_BINS if how is None else _bins(how, flag)
    return found


def _bins(how: str, flag: str) -> Bins:
    if method := _METHOD.fullmatch(how.strip().lower()):
        bins = Bins(cast(BinMethod, method[1] or "entropy"))
        return replace(bins, count=int(method[2])) if method[2] else bins
    try:
        return Bins("cuts", cuts=tuple(map(float, re.split("[,，]", how))))
    except ValueError:
        raise InputError("table.bad_bin_flag", flag=flag) from None


@contextmanager
def naming_flags() -> Iterator[None]:
    """Add to a refusal the flags that remedy it."""
    try:
        yield
    except InputError as error:
        cause = error.__cause__ if error.key == "cli.in_file" else error
        flags = [_REMEDIES[cause.key]] if isinstance(cause, InputError) and cause.key in _REMEDIES else []
        if isinstance(cause, WorksheetError) and cause.others:
            flags.append(_SWITCHES["worksheets"])
        error.text = _with_flags(error.text, ", ".join(flags))
        raise


def note_text(note: Note) -> Text:
    """A note, with the flags that decide the matter otherwise."""
    return _with_flags(note.text, _SWITCHES.get(note.kind, ""))


def _with_flags(text: Text, flags: str) -> Text:
    return sentences([text, say("table.flags", flags=flags)]) if flags else text
