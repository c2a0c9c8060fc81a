"""A tree on standard output, in each format of `id3lab tree`."""

import json
import re
import sys
from collections.abc import Iterable

from rich.text import Text as Styled

from id3core.analysis.dot import dot_lines
from id3core.analysis.python_code import python_lines
from id3core.analysis.rules import rule_lines
from id3core.analysis.text_tree import closing_line, text_tree
from id3core.analysis.trace import trace
from id3core.table.labels import Labels
from id3core.table.sheet import Sheet
from id3core.teaching import pruning
from id3core.tree.model import Tree
from id3lab.scoring import Scoring
from id3lab.terminal import console, visible

_RAW_CONTROLS = re.compile("[\x80-\x9f]")
"""JSON may hold these unescaped, but they would steer a terminal."""


def print_tree(tree: Tree, sheet: Sheet, form: str, language: str, scoring: Scoring | None = None) -> None:
    """Print the tree that was grown from `sheet`. Beside rules or code, its scores go to standard error."""
    match form:
        case "text":
            _print_text(tree, language)
        case "json":
            scores = {"evaluation": scoring.figures} if scoring else {}
            text = json.dumps(trace(tree) | scores, ensure_ascii=False, allow_nan=False)
            _print([_RAW_CONTROLS.sub(lambda found: json.dumps(found[0])[1:-1], text)])
        case "rules":
            _print(visible(line[language]) for line in rule_lines(tree, Labels()))
        case "python":
            _print(python_lines(tree, sheet, language))
        case "dot":
            _print(dot_lines(tree, Labels(), language))
    if scoring and form != "json":
        print(*scoring.lines, sep="\n", file=sys.stdout if form == "text" else sys.stderr, flush=True)


def _print_text(tree: Tree, language: str) -> None:
    terminal = console() if sys.stdout.isatty() else None
    for line in text_tree(tree, Labels()):
        head, remark = visible(line.head[language]), f"  {visible(line.remark[language])}"
        if terminal:
            terminal.print(Styled.assemble((line.guide, "dim"), (head, "bold"), (remark, "dim")))
        else:
            print(line.guide + head + remark)
    _print(["", closing_line(tree)[language]])
    _print(visible(line[language]) for line in pruning.account(tree, Labels()))


def _print(lines: Iterable[str]) -> None:
    for line in lines:
        print(line)
    sys.stdout.flush()  # A closed pipe or a full disk must show now, while it can still be handled.
