"""From a sheet of text and its settings to the typed table."""

from dataclasses import replace

from id3core.errors import InputError
from id3core.table import limits
from id3core.table.bins import Rows, binned, classes, learn_cuts
from id3core.table.columns import position, rows_in_use, rows_with_class, target_settings
from id3core.table.filling import filled, learn_fill
from id3core.table.settings import ColumnSettings, Missing, Settings
from id3core.table.sheet import Sheet, TextColumn
from id3core.table.table import Attribute, Categorical, Numeric, Table, Treatment
from id3core.table.typed import categorical, numeric


def prepare(sheet: Sheet, settings: Settings, training: Rows = None) -> Table:
    """The rows and columns in use, read as their settings say.

    Bins and fills are learned from the `training` rows of the result alone, and applied to all its rows.
    """
    used, sheet_rows = rows_in_use(sheet, settings) if len(sheet) else (sheet, ())
    if not sheet_rows:
        raise _no_rows(sheet, settings)
    target = _target(used, settings, training)
    attributes = [
        _attribute(column, how, settings.missing, target, training)
        for column, how in zip(used.columns, settings.columns, strict=True)
        if how.use and how.name != settings.target
    ]
    return Table(attributes, target, sheet_rows)


def learn(
    column: Attribute, how: ColumnSettings, missing: Missing, target: Categorical, rows: Rows
) -> Treatment:
    """The fill and the cuts that `rows` of an untreated column call for."""
    fill = learn_fill(column, rows) if missing == "fill" else None
    cuts = (
        tuple(learn_cuts(column, how.bins, target, rows))
        if how.bins and isinstance(column, Numeric)
        else None
    )
    return replace(column.treatment, decimal=how.decimal, fill=fill, cuts=cuts)


def treated(column: Attribute, treatment: Treatment) -> Attribute:
    """An untreated column filled and binned. It keeps the treatment, to read new samples by."""
    column = filled(column, treatment.fill)
    if treatment.cuts is not None and isinstance(column, Numeric):
        column = binned(column, treatment.cuts)
    return replace(column, treatment=treatment)


def _attribute(
    text: TextColumn, how: ColumnSettings, missing: Missing, target: Categorical, rows: Rows
) -> Attribute:
    column = numeric(text, how) if how.kind == "numeric" else categorical(text, how)
    return treated(column, learn(column, how, missing, target, rows))


def _target(used: Sheet, settings: Settings, training: Rows) -> Categorical:
    column, how = used.columns[position(used.names, settings.target)], target_settings(settings)
    if how.kind == "numeric" and column.numbers and not how.is_binned:
        for cell, value in zip(column.coded[0], column.numbers.by_mark[how.decimal], strict=True):
            if value is not None and not value.is_integer():
                raise InputError("table.measurement", name=column.name, cell=cell)
    target = classes(used, settings, training)
    if len(target.values) > limits.CLASSES:
        raise InputError(
            "table.many_classes", name=column.name, count=len(target.values), most=limits.CLASSES
        )
    return target


def _no_rows(sheet: Sheet, settings: Settings) -> InputError:
    if not len(sheet):
        return InputError("table.no_rows")
    how = target_settings(settings)
    if how.is_binned:
        numeric(sheet.columns[position(sheet.names, how.name)], how)  # Text is refused as text.
    if rows_with_class(sheet, how.name, how.is_binned)[1]:
        return InputError("table.all_dropped")
    return InputError("table.no_classes", name=how.name)
