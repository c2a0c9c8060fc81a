"""A tree in Graphviz's DOT language."""

from collections.abc import Iterator

from id3core.analysis.scores import score_at, terms
from id3core.analysis.wording import branch_label, class_counts, empty_label
from id3core.locales import Text, say
from id3core.table.labels import Labels
from id3core.tree.model import Tree

_PIECE = 1000
"""Graphviz refuses a quoted string of more than 16 kB, but joins shorter ones with `+`."""

_LINE = 60
"""Longer lines of a label are broken, since Graphviz cannot lay out a node of any width."""

_ESCAPES = {ord("\\"): r"\\", ord('"'): r"\"", ord("&"): "&amp;", ord("\n"): r"\n"}
_CONTROLS = {code: f"\\x{code:02x}" for code in (*range(0x20), *range(0x7F, 0xA0))}


def dot_lines(tree: Tree, labels: Labels, language: str) -> Iterator[str]:
    """The graph: square boxes ask, round boxes answer, and a node's empty branches share a dashed one."""

    def label(*lines: Text) -> str:
        return "label=" + _quoted([line[language] for line in lines])

    yield "digraph tree {"
    yield "  ordering=out;"
    yield '  node [shape=box, fontname="sans-serif"];'
    yield '  edge [fontname="sans-serif"];'
    for node, rows in tree.walk():
        counts = class_counts(tree, node, labels)
        answer = labels.value(tree.table.target.name, tree.prediction(node))
        if not (split := node.split):
            yield f"  n{node.id} [{label(answer, counts)}, style=rounded];"
            continue
        name = labels.column(split.attribute.name)
        score = say("export.score", value=score_at(tree, node, rows), **terms(tree.options))
        yield f"  n{node.id} [{label(name, score, counts)}];"
        for branch, child in node.children.items():
            yield f"  n{node.id} -> n{child.id} [{label(branch_label(split, branch, labels))}];"
        if node.empty_branches:
            yield f'  empty{node.id} [{label(answer)}, style="rounded,dashed"];'
            yield f"  n{node.id} -> empty{node.id} [{label(empty_label(node, labels))}, style=dashed];"
    yield "}"


def _quoted(lines: list[str]) -> str:
    """A label that shows these lines as they are: Graphviz finds no escape and no entity in them."""
    text = "\n".join(part for line in lines for part in _pieces(line.translate(_CONTROLS), _LINE))
    return " + ".join(f'"{piece.translate(_ESCAPES)}"' for piece in _pieces(text, _PIECE))


def _pieces(text: str, length: int) -> list[str]:
    return [text[at : at + length] for at in range(0, len(text) or 1, length)]
