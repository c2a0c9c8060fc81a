"""A tree as a Python module that needs nothing but the standard library.

The reader's text enters it only through `repr`, and never in a name, a comment or a docstring.
"""

from collections import deque
from collections.abc import Iterator

from id3core.analysis.evaluation.matching import translations
from id3core.analysis.excerpts import excerpt
from id3core.locales import say
from id3core.table import bins, formula_guard, layout, numbers
from id3core.table.labels import Labels
from id3core.table.sheet import Sheet
from id3core.table.table import MISSING, Attribute, Categorical
from id3core.tree import samples
from id3core.tree.model import Node, Tree
from id3core.tree.samples import as_category, as_interval, as_known, as_number
from id3core.tree.splits import Branch, Split, Subset

MOST_LEVELS = 40
"""Python allows 100 levels of indentation. Below this many, the tree goes on in another function."""

_INDENT = "    "


def python_lines(tree: Tree, sheet: Sheet, language: str, labels: Labels | None = None) -> Iterator[str]:
    """A module whose `predict(sample)` answers as the tree does, and reads cells as in `sheet`."""
    writer, labels = _Writer(tree, language), labels or Labels()
    asked = dict.fromkeys(node.split.attribute for node in tree.nodes if node.split)
    spelt = [each for each in asked if each.treatment.vocabulary]
    aliases = {
        word: each.name
        for each in asked
        for word in labels.column(each.name).values()
        if word not in sheet.names
    }
    readers = {name for each in asked for name in (_reader(each)[0], layout.cleaned_cell.__name__)}
    imports, definitions = excerpt([numbers, formula_guard, layout, bins, samples], readers)

    yield f'"""{writer.words("module")}"""'
    if imports:
        yield from ["", *imports]
    if aliases:
        yield from ["", f"# {writer.words('columns')}", f"COLUMNS = {aliases!r}"]
    if spelt:
        yield from ["", f"# {writer.words('spellings')}", "SPELLINGS = {"]
        yield from (f"{_INDENT}{each.name!r}: {_spellings(each, sheet, labels)!r}," for each in spelt)
        yield "}"
    yield from ["", "", "def predict(sample):", f'{_INDENT}"""{writer.words("predict")}"""']
    if tree.options.shares_missing and tree.root.split:
        yield f"{_INDENT}# {writer.words('shared')}"
    if asked:
        name = "cleaned_cell(str(name))"
        key = f"COLUMNS.get({name}, {name})" if aliases else name
        yield f"{_INDENT}sample = {{{key}: cell for name, cell in sample.items()}} | dict(sample)"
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
    mark = ", ','" if how.decimal == "," else ""
    fill = "" if how.fill is None else f", fill={how.fill!r}"
    scale = "" if how.scale is None else f", scale={how.scale!r}"
    if how.cuts is not None:
        return as_interval.__name__, f", {list(how.cuts)!r}{mark}{fill}{scale}"
    if how.vocabulary:
        return as_known.__name__, f", *SPELLINGS[{attribute.name!r}]{mark}{fill}"
    if isinstance(attribute, Categorical):
        return as_category.__name__, fill
    return as_number.__name__, mark + fill + scale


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


def _spellings(
    attribute: Attribute, sheet: Sheet, labels: Labels
) -> tuple[dict[str | float, str], dict[str, str]]:
    """The two tables in which `as_known` looks up a column's cells, translations included."""
    words = attribute.treatment.vocabulary
    assert words
    cells = sheet.columns[sheet.names.index(attribute.name)].coded[0]
    translated = translations(cells, labels.values.get(attribute.name, {}))
    any_case = {word: as_known(cell, words.names, words.any_case) for word, cell in translated.items()}
    return words.names, words.any_case | any_case
