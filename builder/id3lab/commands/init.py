"""`id3lab init`."""

from pathlib import Path
from secrets import token_hex
from typing import Annotated

import typer

from id3core.locales import say
from id3lab.failures import concerning, reported
from id3lab.options import LanguageOption
from id3lab.terminal import tell

_STARTER = Path(__file__).parents[1] / "starter"


def init(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="The lab's folder.")] = Path(),
    *,
    language: LanguageOption,
) -> None:
    """Start a lab of your own: a commented lab.yaml and a GitHub Pages workflow. Nothing is overwritten."""
    settings = _starter(f"lab.{language}.yaml").replace("LAB_ID", f"lab-{token_hex(4)}")
    ignore = _starter("gitignore.txt")
    with reported(language):
        _create(folder / "lab.yaml", settings, language)
        _create(folder / ".gitignore", ignore, language)
        rules = _rules(ignore)
        # In a .gitignore the last rule that matches wins.
        if _rules((folder / ".gitignore").read_text("utf-8", "replace"))[-len(rules) :] == rules:
            _create(folder / ".github" / "workflows" / "pages.yml", _starter("pages.yml"), language)
            tell(say("cli.only_the_site")[language])
        else:
            tell(say("cli.no_workflow")[language], style="yellow")
            for rule in rules:
                tell(rule)
    tell(say("cli.next_steps")[language], style="green")


def _starter(name: str) -> str:
    return (_STARTER / name).read_text(encoding="utf-8")


def _rules(gitignore: str) -> list[str]:
    return [line for line in gitignore.splitlines() if line and not line.startswith("#")]


def _create(path: Path, text: str, language: str) -> None:
    with concerning(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with path.open("x", encoding="utf-8", newline="\n") as file:
                file.write(text)
        except FileExistsError:
            tell(say("cli.kept", file=path)[language])
        else:
            tell(say("cli.written", file=path)[language])
