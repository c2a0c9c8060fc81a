"""A column of text as categories or as numbers, before anything is filled or binned."""

from collections.abc import Sequence
from operator import itemgetter

from id3core.errors import InputError
from id3core.table.columns import stray_text
from id3core.table.settings import ColumnSettings
from id3core.table.sheet import TextColumn
from id3core.table.spelling import ordered, value_names
from id3core.table.table import Categorical, Numeric, Treatment
from id3core.table.vocabulary import Vocabulary, scale_of


def categorical(column: TextColumn, settings: ColumnSettings) -> Categorical:
    """A column as categories."""
    names = value_names(column, settings)
    values = ordered(names, settings.order)
    code_of = {value: code for code, value in enumerate(values)}
    codes = recoded(column.coded[1], [code_of[name] for name in names], len(values))
    pairs = () if names is column.coded[0] else zip(column.coded[0], names, strict=True)
    spellings = tuple(sorted((cell, name) for cell, name in pairs if cell != name))
    treatment = Treatment(spellings=spellings, vocabulary=Vocabulary(column, settings))
    return Categorical(column.name, values, codes, treatment)


def numeric(column: TextColumn, settings: ColumnSettings) -> Numeric:
    """A column as numbers. One that holds text and no number is refused."""
    if column.numbers is None:
        if text := stray_text(column):
            raise InputError("table.not_numeric", name=column.name, cell=text[0])
        return Numeric(column.name, [], bytes(len(column.cells)))
    numbers = column.numbers.by_mark[settings.decimal]
    values = sorted({value for value in numbers if value is not None})
    code_of: dict[float | None, int] = dict(zip(values, range(len(values)), strict=True))
    if 0.0 in code_of:
        values[code_of[0.0]] = 0.0  # Never -0.0, whichever came first.
    code_of[None] = len(values)
    new_codes = list(map(code_of.__getitem__, numbers))
    codes = recoded(column.coded[1], new_codes, len(values) + 1)
    return Numeric(column.name, values, codes, Treatment(scale=scale_of(column, settings.decimal)))


def recoded(codes: Sequence[int], new_codes: list[int], count: int) -> Sequence[int]:
    """Each row's new code, given that of each old code; all that a row has are below `count`."""
    if isinstance(codes, bytes) and count <= 256:
        return codes.translate(bytes(new_codes[:256]).ljust(256))
    changed: Sequence[int] = itemgetter(*codes)(new_codes) if len(codes) > 1 else [new_codes[codes[0]]]
    return bytes(changed) if count <= 256 else changed
