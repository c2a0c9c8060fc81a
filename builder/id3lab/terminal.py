"""Printing that leaves a reader's text as text."""

import re

from rich.console import Console

_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def visible(text: str) -> str:
    r"""One line of text, with whatever would steer a terminal or reorder the line spelt out.

    >>> print(visible("晴\x1b[2J"))
    晴\x1b[2J
    """
    return _CONTROLS.sub(lambda found: ascii(found[0])[1:-1], text)


def console(*, stderr: bool = False) -> Console:
    """A console that finds no markup or emoji codes in text, and breaks no lines. Give it `visible` text."""
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False, soft_wrap=True)


def tell(message: str, style: str | None = None) -> None:
    """Print one line of notes or progress on standard error."""
    console(stderr=True).print(visible(message), style=style)
