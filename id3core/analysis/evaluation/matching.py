"""A second sheet put into the words of the sheet that a tree learned from."""

from collections.abc import Iterable, Mapping, Sequence

from id3core.errors import InputError
from id3core.locales import Text, listed, quoted
from id3core.table.labels import Labels
from id3core.table.sheet import Sheet, TextColumn


def matched(other: Sheet, home: Sheet, labels: Labels, names: Sequence[str]) -> dict[str, TextColumn]:
    """Those of the named columns that `other` has, with translated values turned back into `home`'s."""
    header = _originals(other.names, home.names, labels.columns)
    found = {}
    for name in names:
        alike = [column for column in other.columns if header.get(column.name) == name]
        alike = [column for column in alike if column.name == name] or alike
        if len(alike) > 1:
            raise InputError(
                "evaluation.column_twice", name=name, names=listed(quoted(c.name) for c in alike)
            )
        if alike:
            found[name] = _untranslated(alike[0], home.columns[home.names.index(name)], labels)
    return found


def translations(cells: Sequence[str], labels: Mapping[str, Text]) -> dict[str, str]:
    """The cell that each translation stands for, by its spelling with the letter case folded."""
    words = [word for text in labels.values() for word in text.values()]
    found = _originals(words, cells, labels, any_case=False)
    return {word.casefold(): cell for word, cell in found.items() if word != cell}


def _untranslated(column: TextColumn, own: TextColumn, labels: Labels) -> TextColumn:
    translations = labels.values.get(own.name)
    if not translations:
        return TextColumn(own.name, column.cells)
    cells = _originals(column.coded[0], own.coded[0], translations, any_case=False)
    return TextColumn(own.name, [cells.get(cell, cell) for cell in column.cells])


def _originals(
    words: Iterable[str], own: Sequence[str], translations: Mapping[str, Text], any_case: bool = True
) -> dict[str, str]:
    """For each word, the one of `own` that it is or translates, unless it could be several."""
    meanings: dict[str, set[str]] = {}
    for name in own:
        for word in (*translations.get(name, {}).values(), *([name] if any_case else [])):
            meanings.setdefault(word.casefold(), set()).add(name)
    exact = set(own)
    pairs = ((word, {word} if word in exact else meanings.get(word.casefold(), set())) for word in words)
    return {word: min(names) for word, names in pairs if len(names) == 1}
