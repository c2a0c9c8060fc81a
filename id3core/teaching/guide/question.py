"""A question with a few choices, each with the reason why it is right or wrong."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from id3core.analysis.scores import terms
from id3core.locales import Text, quoted, say, verbatim
from id3core.table.labels import Labels
from id3core.teaching.cases.brief import listed_classes
from id3core.tree.model import Node, Tree

MOST_CHOICES = 4


@dataclass(frozen=True)
class Choice:
    """One way to answer."""

    id: str
    text: Text
    right: bool
    why: Text


@dataclass(frozen=True)
class Question:
    """At least one choice is right and at least one is wrong."""

    prompt: Text
    choices: list[Choice]
    node: int = 0
    """The node that the figure points at while the reader thinks."""
    attributes: tuple[str, ...] = ()
    """The attributes that it shows."""


@dataclass(frozen=True)
class Asker:
    """A tree, and the words for asking about it."""

    tree: Tree
    labels: Labels

    def say(self, key: str, **fields: object) -> Text:
        """A sentence, which may name the algorithm, its measures, the target and the table's size."""
        table = self.tree.table
        known = {"total": len(table), "target": self.column(table.target.name), **terms(self.tree.options)}
        return say(f"guide.{key}", **(known | fields))

    def column(self, name: str) -> Text:
        """A column's name, in quotes."""
        return quoted(self.labels.column(name))

    def label(self, name: str) -> Text:
        """A class's name, in quotes."""
        return quoted(self.labels.value(self.tree.table.target.name, name))

    def mixture(self, node: Node) -> Text:
        """The classes at a node: `5 “no”, 9 “yes”`."""
        pairs = zip(self.tree.table.target.values, node.counts, strict=True)
        return listed_classes(say("growth.count", count=n, label=self.label(name)) for name, n in pairs if n)


def figure_choices(
    answer: float,
    why: Text,
    slips: Iterable[tuple[float, Text]],
    shown: Callable[[float], str],
    apart: float = 0,
) -> list[Choice]:
    """The answer among the first few slips that read differently and lie `apart`, ascending."""
    found = {shown(answer): (answer, why)}
    for figure, reason in slips:
        if len(found) < MOST_CHOICES and all(abs(figure - other) >= apart for other, _ in found.values()):
            found.setdefault(shown(figure), (figure, reason))
    return [
        Choice(text, verbatim(text), text == shown(answer), reason)
        for text, (_, reason) in sorted(found.items(), key=lambda item: item[1][0])
    ]
