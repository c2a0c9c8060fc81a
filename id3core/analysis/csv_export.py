"""A sheet as a CSV file for spreadsheets."""

import csv
from io import StringIO

from id3core.table.formula_guard import guarded
from id3core.table.labels import Labels
from id3core.table.sheet import Sheet, TextColumn

_BYTE_ORDER_MARK = "\ufeff"
"""Without it, Excel reads UTF-8 in the computer's own code page."""


def to_csv(sheet: Sheet, target: str, labels: Labels, language: str) -> str:
    """Every row and column as shown in `language`. The target comes last, where the lab looks for it."""
    columns = sorted(sheet.columns, key=lambda column: column.name == target)
    text = StringIO()
    text.write(_BYTE_ORDER_MARK)
    writer = csv.writer(text)
    writer.writerow(guarded(labels.column(column.name)[language]) for column in columns)
    writer.writerows(zip(*(_cells(column, labels, language) for column in columns), strict=True))
    return text.getvalue()


def _cells(column: TextColumn, labels: Labels, language: str) -> list[str]:
    distinct, codes = column.coded
    shown = [cell and guarded(labels.value(column.name, cell)[language]) for cell in distinct]
    return [shown[code] for code in codes]
