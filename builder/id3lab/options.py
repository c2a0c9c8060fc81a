"""Options that every command has."""

import os
from enum import StrEnum
from typing import Annotated

import typer


class Language(StrEnum):
    """A language of the messages. It indexes a `Text`."""

    ZH = "zh"
    EN = "en"


def default_language() -> Language:
    """Chinese under a Chinese locale, and otherwise English."""
    names = (os.environ.get(variable) for variable in ("LC_ALL", "LC_MESSAGES", "LANG"))
    return Language.ZH if next(filter(None, names), "").lower().startswith("zh") else Language.EN


LanguageOption = Annotated[
    Language,
    typer.Option(
        "--lang",
        default_factory=default_language,
        show_default="from the locale",
        help="The language of what is printed.",
    ),
]
"""`--lang`. It brings its own default, so declare it without one: `*, language: LanguageOption`."""
