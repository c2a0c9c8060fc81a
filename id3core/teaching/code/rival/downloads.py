"""The comparison as a script and as a notebook, which need only scikit-learn.

Names, values and the learner's code enter them as string literals, and nowhere else.
"""

import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from string import Template

from id3core.analysis.summary import summarise
from id3core.locales import say
from id3core.table.table import Table
from id3core.teaching.code.rival.ground import PLAN, Ground
from id3core.teaching.code.rival.one_hot import categories, kept_codes
from id3core.teaching.code.variables import UNKNOWN, variables_of
from id3core.tree.grow import grow

_PRINTED = ("yours", "lab", "failed", "result", "baseline", "disagree", "row")
_COMMENTS = ("about_rows", "about_nodes", "about_categories")
_ANY_CONSOLE = 'import sys\n\nsys.stdout.reconfigure(errors="backslashreplace")'


def script(ground: Ground, code: str, language: str) -> str:
    """A Python file."""
    parts = [f"# {heading}\n{cell}" for heading, cell in _cells(ground, code, language)]
    opening = f"# {_words('title', language)}\n# {_words('about', language)}\n{_ANY_CONSOLE}"
    return "\n\n".join([opening, *parts]) + "\n"


def notebook(ground: Ground, code: str, language: str) -> str:
    """A Jupyter notebook, in nbformat 4.5."""
    sources = [("markdown", f"# {_words('title', language)}\n\n{_words('about', language)}")]
    for heading, cell in _cells(ground, code, language):
        sources += [("markdown", f"## {heading}"), ("code", cell)]
    unrun: dict[str, object] = {"execution_count": None, "outputs": []}
    cells: list[dict[str, object]] = [
        {"cell_type": kind, "id": f"cell-{number}", "metadata": {}, "source": source}
        | (unrun if kind == "code" else {})
        for number, (kind, source) in enumerate(sources)
    ]
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    whole = {"cells": cells, "metadata": {"kernelspec": kernel}, "nbformat": 4, "nbformat_minor": 5}
    return json.dumps(whole, ensure_ascii=False, indent=1) + "\n"


def literal(text: str) -> str:
    r"""A Python literal for any text, which keeps its lines as lines.

    >>> print(literal("a = '''\\n'''\n"))
    '''\
    a = \'\''\\n\'\''
    '''
    """
    escaped = re.sub(r"'(?='|\Z)", r"\\'", text.replace("\\", "\\\\"))
    escaped = re.sub(r"[^\n -~]", lambda char: repr(char[0])[1:-1], escaped)
    return f"'''\\\n{escaped}'''"


def _cells(ground: Ground, code: str, language: str) -> Iterator[tuple[str, str]]:
    template = Path(__file__).with_name("script.py.txt").read_text(encoding="utf-8")
    fields = _data(ground) | {"program": literal(code)}
    fields |= {key: repr(_words(key, language)) for key in _PRINTED}
    fields |= {key: _words(key, language) for key in _COMMENTS}
    for part in template.split("# %% ")[1:]:
        name, _, cell = part.partition("\n")
        yield _words(f"part_{name}", language), Template(cell.strip()).substitute(fields)


def _data(ground: Ground) -> dict[str, str]:
    training = ground.training
    tree = grow(training)
    summary = summarise(tree)
    nodes = (
        [
            tree.prediction(node),
            node.split.attribute.name if node.split else None,
            {branch or UNKNOWN: child.id for branch, child in node.children.items()},
        ]
        for node in tree.nodes
    )
    kept = zip(categories(training), kept_codes(training), strict=True)
    return {
        "features": repr([each.name for each in training.attributes]),
        "classes": repr(list(training.target.values)),
        "training": _lines(_rows(training)),
        "held": _lines(_rows(ground.held)),
        "nodes": _lines(nodes),
        "lab_size": f"{summary.leaves}, {summary.depth}",
        "categories": _lines([each.values[code] or UNKNOWN for code in codes] for each, codes in kept),
        "seed": str(PLAN.seed),
    }


def _rows(table: Table) -> Iterator[list[object]]:
    given = variables_of(table)
    for row, label, sample in zip(table.sheet_rows, given.y, given.X, strict=True):
        yield [row + 1, label, *sample.values()]


def _lines(items: Iterable[object]) -> str:
    """A literal of a JSON list, an item a line. Python reads that far more cheaply than a list display."""
    return literal("[" + ",\n ".join(json.dumps(item, ensure_ascii=False) for item in items) + "]\n")


def _words(key: str, language: str) -> str:
    return say(f"rival.file_{key}")[language]
