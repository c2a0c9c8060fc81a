"""Options that several commands have."""

import locale
import os
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer


class Language(StrEnum):
    """A language of the messages. It indexes a `Text`."""

    ZH = "zh"
    EN = "en"


def default_language() -> Language:
    """Chinese under a Chinese locale, and otherwise English."""
    names = (os.environ.get(variable) for variable in ("LC_ALL", "LC_MESSAGES", "LANG"))
    # Windows sets none of those, and calls its locale "Chinese (Simplified)_China.936" or "zh-CN".
    name = next(filter(None, names), None) or locale.setlocale(locale.LC_CTYPE)
    return Language.ZH if name.lower().startswith(("zh", "chinese")) else Language.EN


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

DataOption = Annotated[
    list[Path] | None,
    typer.Option(
        metavar="FILE",
        readable=False,
        help="Add a table of your own, or a folder of them, without identifier columns. Repeat it for more.",
    ),
]
ConfigOption = Annotated[
    Path | None,
    typer.Option(
        "--config",
        metavar="FILE",
        readable=False,
        show_default="lab.yaml, if any",
        help="The lab's settings.",
    ),
]
OpenOption = Annotated[bool, typer.Option("--open", help="Open the site in a browser.")]
