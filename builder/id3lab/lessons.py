"""The modules and their lessons, from `content/modules.yaml` and `content/LANG/lessons/ID.md`."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup
from mdit_py_plugins.dollarmath import dollarmath_plugin

from id3core.errors import InputError
from id3core.locales import LANGUAGES
from id3lab.failures import concerning
from id3lab.formulas import formula
from id3lab.yaml_files import read_yaml


@dataclass(frozen=True)
class Module:
    """A module of the lab, with its lesson in each language."""

    id: str
    lessons: dict[str, Markup]


def read_modules(content: Path) -> list[Module]:
    """The modules in learning order."""
    return [
        Module(
            name, {language: _lesson(content / language / "lessons" / f"{name}.md") for language in LANGUAGES}
        )
        for name in read_yaml(content / "modules.yaml", list[str])
    ]


def render_lesson(markdown: str) -> Markup:
    """Markdown with tables and dollar maths as HTML. HTML in the source stays text."""
    parser = MarkdownIt("commonmark", {"html": False}).enable("table")
    # Without digits beside the dollars, "$5 or $10" is not a formula.
    parser.use(dollarmath_plugin, allow_labels=False, allow_digits=False, double_inline=True)
    for rule in ("math_inline", "math_inline_double", "math_block"):
        parser.add_render_rule(rule, _render_formula)
    return Markup(parser.render(markdown))


def _render_formula(_renderer: object, tokens: Sequence[Token], index: int, *_: object) -> str:
    token = tokens[index]
    # Markup added to the renderer's plain string would escape that string.
    return str(formula(token.content.strip(), display=token.type != "math_inline"))


def _lesson(path: Path) -> Markup:
    with concerning(path):
        try:
            return render_lesson(path.read_text(encoding="utf-8-sig"))
        except UnicodeDecodeError as error:
            raise InputError("build.not_utf8") from error
