"""The pages of a lab with their lessons: the modules of `content/`, and a teacher's own."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup
from mdit_py_plugins.dollarmath import dollarmath_plugin

from id3core.locales import LANGUAGES, Text, quoted, say
from id3lab.config import STANDARD, Config
from id3lab.failures import concerning
from id3lab.formulas import formula
from id3lab.images import Images
from id3lab.names import check_name
from id3lab.site_files import digest
from id3lab.yaml_files import read_text, read_yaml


@dataclass(frozen=True)
class Module:
    """An entry in the navigation, with its lesson in each language."""

    id: str
    lessons: dict[str, Markup]
    title: Text | None = None
    """Set for a teacher's page, which is a lesson and nothing else."""
    images: dict[str, bytes] = field(default_factory=dict)
    """The lessons' images, by their paths within the site."""


def read_modules(content: Path, config: Config = STANDARD) -> list[Module]:
    """The modules that the lab shows, in order, with the teacher's pages among them."""
    known = read_yaml(content / "modules.yaml", list[str])
    shown = known if config.card.modules is None else config.card.modules
    for name in shown:
        with (config.place / "modules" / name).blamed():
            check_name("module", name, known)
    if not shown:
        raise (config.place / "modules").error(say("build.needed", key=quoted("modules")))
    files = {name: {each: content / each / "lessons" / f"{name}.md" for each in LANGUAGES} for name in shown}
    pages: dict[str | None, list[Module]] = {name: [] for name in [*shown, None]}
    taken = set()
    for index, lesson in enumerate(config.card.lessons):
        place = config.place / "lessons" / index
        if module := lesson.module or lesson.before:
            with (place / ("module" if lesson.module else "before")).blamed():
                check_name("module", module, shown)
        name = lesson.module or "lesson_" + digest(lesson.file.zh.encode(), 6)
        if name in taken:
            raise place.error(say("build.repeated_key", key=quoted(lesson.module or lesson.file.text)))
        taken.add(name)
        own = {language: config.path(file) for language, file in lesson.file.text.items()}
        if lesson.title:
            pages[lesson.before].append(_module(name, own, lesson.title.text))
        else:
            files[name] = own
    return [each for name in files for each in (*pages[name], _module(name, files[name]))] + pages[None]


def render_lesson(markdown: str, images: Images | None = None, folder: Path = Path()) -> Markup:
    """Markdown with tables, dollar maths and images from `folder` as HTML. HTML in the source stays text."""
    parser = MarkdownIt("commonmark", {"html": False}).enable("table")
    # Without digits beside the dollars, "$5 or $10" is not a formula.
    parser.use(dollarmath_plugin, allow_labels=False, allow_digits=False, double_inline=True)
    for rule in ("math_inline", "math_inline_double", "math_block"):
        parser.add_render_rule(rule, _render_formula)
    tokens = parser.parse(markdown)
    for inline in (child for token in tokens for child in token.children or ()):
        if inline.type == "image":
            inline.attrSet("src", (images or Images()).add(str(inline.attrs["src"]), folder))
            inline.attrSet("loading", "lazy")
    return Markup(parser.renderer.render(tokens, parser.options, {}))


def _render_formula(_renderer: object, tokens: Sequence[Token], index: int, *_: object) -> str:
    token = tokens[index]
    # Markup added to the renderer's plain string would escape that string.
    return str(formula(token.content.strip(), display=token.type != "math_inline"))


def _module(name: str, files: Mapping[str, Path], title: Text | None = None) -> Module:
    images, lessons = Images(), {}
    for language, path in files.items():
        with concerning(path):
            lessons[language] = render_lesson(read_text(path), images, path.parent)
    return Module(name, lessons, title, images.files)
