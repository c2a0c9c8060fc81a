"""Checking a name that someone typed against those that exist."""

from collections.abc import Collection
from difflib import SequenceMatcher

from id3core.errors import InputError
from id3core.locales import listed, quoted, say


class UnknownNameError(InputError):
    """A misspelt name, with the nearest valid one."""

    def __init__(self, what: str, name: str, known: Collection[str]) -> None:
        self.name = name
        nearest = max(known, key=lambda other: SequenceMatcher(None, name.lower(), other.lower()).ratio())
        super().__init__(
            "build.unknown_name",
            what=say(f"build.a_{what}"),
            name=quoted(name),
            nearest=quoted(nearest),
            known=listed(map(quoted, known), 12),
        )


def check_name(what: str, name: str, known: Collection[str]) -> None:
    """Refuse a name that is not `known`. `what` is key, choice, module, dataset, column or value."""
    if name not in known:
        raise UnknownNameError(what, name, known)
