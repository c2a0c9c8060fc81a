"""The `id3lab` command."""

import io
import sys

import typer

from id3lab.commands.build import build
from id3lab.commands.init import init
from id3lab.commands.predict import predict
from id3lab.commands.serve import serve
from id3lab.commands.tree import tree

app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)
app.command()(build)
app.command()(init)
app.command()(serve)
app.command()(tree)
app.command()(predict)


@app.callback()
def _id3lab() -> None:
    """A decision-tree lab in Chinese and English that needs no server and no network."""


def main() -> None:
    """Run the command line, writing UTF-8 whatever the system's code page is."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    app(prog_name="id3lab")
