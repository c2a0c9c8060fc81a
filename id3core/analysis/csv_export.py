"""Tables and rules as CSV files for spreadsheets."""

import csv
from collections.abc import Iterable
from functools import cache
from io import StringIO

from id3core.analysis.conditions import Condition
from id3core.analysis.rules import provisos, rules
from id3core.locales import say
from id3core.table.formula_guard import guarded
from id3core.table.labels import Labels
from id3core.table.sheet import Sheet, TextColumn
from id3core.tree.model import Tree

BYTE_ORDER_MARK = "\ufeff"
"""Without it, Excel reads UTF-8 in the computer's own code page."""

_RULE_COLUMNS = ("number", "conditions", "answer", "rows", "support", "confidence", "kind")


def csv_text(rows: Iterable[Iterable[str]]) -> str:
    """Rows as a file that Excel opens with every cell as data, and none as a formula."""
    text, guard = StringIO(), cache(guarded)
    text.write(BYTE_ORDER_MARK)
    csv.writer(text).writerows(map(guard, row) for row in rows)
    return text.getvalue()


def to_csv(sheet: Sheet, target: str, labels: Labels, language: str) -> str:
    """Every row and column as shown in `language`. The target comes last, where the lab looks for it."""
    columns = sorted(sheet.columns, key=lambda column: column.name == target)
    return csv_text(zip(*(_cells(column, labels, language) for column in columns), strict=True))


def rules_csv(tree: Tree, labels: Labels, language: str) -> str:
    """A row for each rule and each fallback, and then one for each proviso."""

    def word(key: str) -> str:
        return say(f"export.{key}", target=labels.column(target))[language]

    @cache
    def worded(condition: Condition) -> str:
        return condition.text(labels)[language]

    target = tree.table.target.name
    rows = [[word(f"csv_{name}") for name in _RULE_COLUMNS]]
    for number, rule in enumerate(rules(tree), 1):
        conditions = word("and").join(map(worded, rule.conditions))
        answer = labels.value(target, rule.label)[language]
        figures = ["" if x is None else f"{x:.10g}" for x in (rule.rows, rule.support, rule.confidence)]
        kind = word("csv_fallback" if rule.is_fallback else "csv_leaf")
        rows.append([str(number), conditions, answer, *figures, kind])
    rows += (["", text[language], "", "", "", "", word("csv_note")] for text in provisos(tree, labels))
    return csv_text(rows)


def _cells(column: TextColumn, labels: Labels, language: str) -> list[str]:
    distinct, codes = column.coded
    shown = [cell and labels.value(column.name, cell)[language] for cell in distinct]
    return [labels.column(column.name)[language], *(shown[code] for code in codes)]
