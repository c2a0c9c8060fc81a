"""The little SVG that the picture needs. Only presentation attributes are used, for office programs' sake.

Nothing has an id, so that several pictures can stand in one page.
"""

from collections.abc import Iterable
from html import escape

from id3core.analysis.picture.text import FONTS, Block, printable

INK, GREY = "#1B1F24", "#59616B"


def document(width: int, height: int, title: str, language: str, body: Iterable[str]) -> str:
    """A whole file, on white."""
    size = f'width="{width}" height="{height}"'
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {width} {height}" role="img"'
            f' xml:lang="{language}" font-family="{FONTS}" text-rendering="geometricPrecision">',
            f"<title>{escape(printable(title))}</title>",
            f'<rect {size} fill="#FFFFFF"/>',
            *body,
            "</svg>\n",
        ]
    )


def moved(x: float, y: float, markup: str) -> str:
    """A group with its origin at the point."""
    return f'<g transform="translate({x:.1f} {y:.1f})">{markup}</g>'


def text(block: Block, top: float, x: float = 0, anchor: str = "middle") -> str:
    """A block's lines, from `top` down."""
    style = block.style
    weight = ' font-weight="bold"' if style.bold else ""
    return "".join(
        f'<text x="{x:g}" y="{top + style.size + index * style.leading:g}" text-anchor="{anchor}"'
        f' font-size="{style.size}"{weight} fill="{style.colour}">{escape(line)}</text>'
        for index, line in enumerate(block.lines)
    )
