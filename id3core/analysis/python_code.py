"""A tree as a Python module that needs nothing but the standard library.

The reader's text enters it only through `repr`, and never in a name, a comment or a docstring.
"""

from collections import deque
from collections.abc import Iterator
from dataclasses import replace

from id3core.analysis.excerpts import excerpt
from id3core.locales import say
from id3core.table import bins, numbers
from id3core.table.sheet import Sheet
from id3core.table.table import MISSING, Attribute, Categorical
from id3core.tree import samples
from id3core.tree.model import Node, Tree
from id3core.tree.samples import as_category, as_interval, as_number, treated_category, treated_number
from id3core.tree.splits import Branch, Split, Subset

MOST_LEVELS = 40
"""Python allows 100 levels of indentation. Below this many, the tree goes on in another function."""

_INDENT = "    "


def python_lines(tree: Tree, sheet: Sheet, language: str) -> Iterator[str]:
    """A module whose `predict(sample)` answers as the tree does, and reads cells as in `sheet`."""
    writer = _Writer(tree, language)
    spellings = _spellings(tree, sheet)
    readers = {_reader(node.split.attribute)[0] for node in tree.nodes if node.split}
    imports, definitions = excerpt([numbers, bins, samples], readers)

    yield f'"""{writer.words("module")}"""'
    if imports:
        yield from ["", *imports]
    if spellings:
        yield from ["", f"# {writer.words('spellings')}", "SPELLINGS = {"]
        yield from (f"{_INDENT}{name!r}: {cells!r}," for name, cells in spellings.items())
        yield "}"
    yield from ["", "", "def predict(sample):", f'{_INDENT}"""{writer.words("predict")}"""']
    if tree.options.shares_missing and tree.root.split:
        yield f"{_INDENT}# {writer.words('shared')}"
    if spellings:
        yield f"{_INDENT}sample = dict(sample)"
        yield f"{_INDENT}for name, usual in SPELLINGS.items():"
        yield f"{_INDENT * 2}sample[name] = usual.get(str(sample.get(name)).strip(), sample.get(name))"
    if any(node.split and node.depth >= MOST_LEVELS for node in tree.nodes):
        yield f"{_INDENT}answer = node_0"
        yield f"{_INDENT}while callable(answer):  # {writer.words('deep')}"
        yield f"{_INDENT * 2}answer = answer(sample)"
        yield f"{_INDENT}return answer"
        writer.postponed.append(tree.root)
    else:
        yield from writer.body(tree.root)
    while writer.postponed:
        node = writer.postponed.popleft()
        yield from ["", "", f"def node_{node.id}(sample):", *writer.body(node)]
    for definition in definitions:
        yield from ["", "", *definition.split("\n")]


class _Writer:
    """The nested `if`s. Every block ends in a `return`, so none needs an `else`."""

    def __init__(self, tree: Tree, language: str) -> None:
        self.tree, self.language = tree, language
        self.postponed: deque[Node] = deque()

    def words(self, key: str, **fields: object) -> str:
        return say(f"export.python_{key}", **fields)[self.language]

    def body(self, top: Node) -> Iterator[str]:
        waiting: list[Node | str] = [top]
        while waiting:
            item = waiting.pop()
            if isinstance(item, str):
                yield item
            else:
                waiting += reversed(list(self._block(item, item.depth - top.depth)))

    def _block(self, node: Node, level: int) -> Iterator[Node | str]:
        indent, split = _INDENT * (level + 1), node.split
        answer = f"{indent}return {self.tree.prediction(node)!r}"
        if split is None:
            yield f"{answer}  # {self.words('leaf', right=max(node.counts), rows=sum(node.counts))}"
        elif level == MOST_LEVELS:
            self.postponed.append(node)
            yield f"{indent}return node_{node.id}"
        else:
            reader, arguments = _reader(split.attribute)
            yield f"{indent}value = {reader}(sample.get({split.attribute.name!r}){arguments})"
            for branch, child in node.children.items():
                yield f"{indent}if {_test(split, branch)}:"
                yield child
            yield f"{answer}  # {self.words('fallback')}"


def _reader(attribute: Attribute) -> tuple[str, str]:
    """The function that reads a sample's value, and its further arguments as code."""
    how = attribute.treatment
    fill = "" if how.fill is None else f", fill={how.fill!r}"
    mark = ", ','" if how.decimal == "," else ""
    if how.cuts is not None:
        return as_interval.__name__, f", {list(how.cuts)!r}{mark}{fill}"
    if isinstance(attribute, Categorical):
        return as_category.__name__, fill
    return as_number.__name__, mark + fill


def _test(split: Split, branch: Branch) -> str:
    if isinstance(split, Subset):
        values = dict.fromkeys(split.values_of(branch) + [MISSING] * (split.missing == branch))
        return f"value in {list(values)!r}"
    if split.threshold is None:
        return f"value == {branch!r}"
    if split.missing == branch:
        return f"value is None or value {branch} {split.threshold!r}"
    return (
        "value is None" if branch == MISSING else f"value is not None and value {branch} {split.threshold!r}"
    )


def _spellings(tree: Tree, sheet: Sheet) -> dict[str, dict[str, object]]:
    """By column, the cells whose meaning only the rest of the column shows, such as `YES` among `Yes`."""
    asked = {node.split.attribute for node in tree.nodes if node.split}
    columns = {column.name: column.cells for column in sheet.columns}
    spellings = {}
    for attribute in filter(asked.__contains__, tree.table.attributes):
        name, values = attribute.name, [*attribute.values, None]
        codes = {
            columns[name][row]: code for row, code in zip(tree.table.sheet_rows, attribute.codes, strict=True)
        }
        plainly = replace(attribute.treatment, spellings=())
        read = treated_category if isinstance(attribute, Categorical) else treated_number
        if odd := dict(attribute.treatment.spellings) | {
            cell: values[code] for cell, code in sorted(codes.items()) if values[code] != read(cell, plainly)
        }:
            spellings[name] = odd
    return spellings
