"""From a sheet of text and its settings to the typed table."""

from collections.abc import Sequence
from operator import itemgetter

from id3core.errors import InputError
from id3core.table import limits
from id3core.table.columns import position, rows_with_class, stray_text
from id3core.table.settings import ColumnSettings, Settings
from id3core.table.sheet import Sheet, TextColumn
from id3core.table.spelling import ordered, value_names
from id3core.table.table import Attribute, Categorical, Numeric, Table


def prepare(sheet: Sheet, settings: Settings) -> Table:
    """The rows that have a class, with the columns in use read as their settings say."""
    if not len(sheet):
        raise InputError("table.no_rows")
    classified, sheet_rows = rows_with_class(sheet, settings.target)
    if not sheet_rows:
        raise InputError("table.no_classes", name=settings.target)
    pairs = list(zip(classified.columns, settings.columns, strict=True))
    target = _classes(*pairs.pop(position(sheet.names, settings.target)))
    return Table([_attribute(column, how) for column, how in pairs if how.use], target, sheet_rows)


def _attribute(column: TextColumn, settings: ColumnSettings) -> Attribute:
    return _numeric(column, settings) if settings.kind == "numeric" else _categorical(column, settings)


def _classes(column: TextColumn, settings: ColumnSettings) -> Categorical:
    if settings.kind == "numeric" and column.numbers:
        for cell, value in zip(column.coded[0], column.numbers.by_mark[settings.decimal], strict=True):
            if value is not None and not value.is_integer():
                raise InputError("table.measurement", name=column.name, cell=cell)
    classes = _categorical(column, settings)
    if len(classes.values) > limits.CLASSES:
        raise InputError(
            "table.many_classes", name=column.name, count=len(classes.values), most=limits.CLASSES
        )
    return classes


def _categorical(column: TextColumn, settings: ColumnSettings) -> Categorical:
    names = value_names(column, settings)
    values = ordered(names, settings.order)
    code_of = {value: code for code, value in enumerate(values)}
    return Categorical(column.name, values, _recoded(column, [code_of[name] for name in names], len(values)))


def _numeric(column: TextColumn, settings: ColumnSettings) -> Numeric:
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
    return Numeric(column.name, values, _recoded(column, new_codes, len(values) + 1))


def _recoded(column: TextColumn, new_codes: list[int], count: int) -> Sequence[int]:
    """Each row's new code, given that of each distinct cell; all are below `count`."""
    codes = column.coded[1]
    if isinstance(codes, bytes):
        return codes.translate(bytes(new_codes).ljust(256))
    recoded: tuple[int, ...] = itemgetter(*codes)(new_codes)
    return bytes(recoded) if count <= 256 else recoded
