"""The core's own sentences. Each is produced in every language at once.

A key is `topic.name`, found in `<language>/<topic>.json`. Templates use `str.format` fields, and:

- `{rows:# row|# rows}` picks the singular or the plural, with the count for `#`;
- `{gain:3}` rounds a figure to three places, half up as books do;
- `{rows:,}` groups the thousands, and like `#` gives rows that were shared by weight two decimals;
- `{accuracy:%}` writes a fraction as a percentage with one place.
"""

import json
from collections.abc import Iterable
from decimal import ROUND_HALF_UP, Decimal
from functools import cache
from pathlib import Path
from string import Formatter

LANGUAGES = ("zh", "en")

Text = dict[str, str]
"""One piece of wording, by language."""


def say(key: str, /, **fields: object) -> Text:
    """The sentence `key` with its fields filled in; a field may itself be a `Text`.

    >>> say("common.quoted", text={"zh": "晴", "en": "sunny"})
    {'zh': '“晴”', 'en': '“sunny”'}
    """
    return {
        language: "".join(
            literal + (_field(fields[name], spec or "", language) if name else "")
            for literal, name, spec, _ in _template(language, key)
        )
        for language in LANGUAGES
    }


def verbatim(text: str) -> Text:
    """Text that reads the same in every language."""
    return dict.fromkeys(LANGUAGES, text)


def quoted(text: Text | str) -> Text:
    """A name or a value, set off from the sentence around it."""
    return say("common.quoted", text=text)


def joined(parts: Iterable[Text | str], by: str = "common.comma") -> Text:
    """The parts in a row, with each language's own separator `by` between them."""
    items = list(parts)
    return {
        language: separator.join(_field(item, "", language) for item in items)
        for language, separator in say(by).items()
    }


def listed(parts: Iterable[Text | str], most: int = 6) -> Text:
    """A list in running text, cut short after `most` items.

    >>> listed("abcd", most=2)["en"]
    'a, b and 2 more'
    """
    items = list(parts)
    if len(items) <= most:
        return joined(items)
    return say("common.and_more", items=joined(items[:most]), more=len(items) - most)


def sentences(parts: Iterable[Text]) -> Text:
    """Sentences run together as a paragraph."""
    return joined(parts, by="common.space")


def rounded(figure: float, places: int = 3) -> str:
    """A figure for display.

    >>> rounded(0.0625)
    '0.063'
    """
    return f"{Decimal(figure).quantize(Decimal(10) ** -places, ROUND_HALF_UP) + 0:f}"


def amount(rows: float) -> str:
    """A count of rows, which may hold parts of rows. A sliver of one is not shown as 0.

    >>> amount(1200), amount(7 / 3), amount(2.0000001), amount(0.00123)
    ('1,200', '2.33', '2', '0.0012')
    """
    if rows == int(rows):
        return f"{int(rows):,}"
    return f"{Decimal(rounded(rows, max(2, 1 - Decimal(rows).adjusted()))).normalize():,f}"


def _field(value: object, spec: str, language: str) -> str:
    if isinstance(value, dict):
        return str(value[language])
    if not spec or not isinstance(value, int | float):
        return str(value)
    if "|" in spec:
        return spec.split("|")[amount(value) != "1"].replace("#", amount(value))
    if spec == ",":
        return amount(value)
    if spec == "%":
        return rounded(100 * value, 1) + "%"
    return rounded(value, int(spec)) if spec.isdigit() else format(value, spec)


@cache
def _template(language: str, key: str) -> list[tuple[str, str | None, str | None, str | None]]:
    topic, name = key.split(".", 1)
    return list(Formatter().parse(_topic(language, topic)[name]))


@cache
def _topic(language: str, topic: str) -> dict[str, str]:
    path = Path(__file__).parent / language / f"{topic}.json"
    templates: dict[str, str] = json.loads(path.read_bytes())
    return templates
