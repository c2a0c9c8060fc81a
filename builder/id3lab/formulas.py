"""TeX as MathML, which a browser typesets without JavaScript."""

import html
from xml.etree.ElementTree import tostring

from latex2mathml.converter import convert_to_element
from markupsafe import Markup

from id3core.errors import InputError
from id3core.locales import quoted


def formula(tex: str, *, display: bool) -> Markup:
    """A formula's HTML, which keeps its TeX in `data-tex`."""
    return Markup('<{tag} class="math" data-tex="{tex}">{mathml}</{tag}>').format(
        tag="div" if display else "span", tex=tex, mathml=_mathml(tex, display)
    )


def _mathml(tex: str, display: bool) -> Markup:
    try:
        # latex2mathml knows this layout only by its other name.
        math = convert_to_element(
            tex.replace("{aligned}", "{split}"), display="block" if display else "inline"
        )
    except Exception as error:  # Its errors share no narrower base class.
        raise InputError("build.bad_formula", formula=quoted(tex)) from error
    for element in math.iter():
        # Its text holds character references, and its own serialiser would let `\text{<b>}` out as a tag.
        element.text = html.unescape(element.text or "")
        if element.tag == "mi" and element.text.startswith("\\") and element.text[1:].isalpha():
            raise InputError("build.unknown_command", formula=quoted(tex), command=element.text)
    return Markup(tostring(math, encoding="unicode"))
