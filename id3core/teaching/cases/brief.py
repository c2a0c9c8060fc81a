"""What an author says about a case, and the page of text that each of its steps is."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from id3core.analysis.wording import condition
from id3core.locales import Text, joined, listed, quoted, say
from id3core.table.labels import Labels
from id3core.tree.model import Node, Tree

_Wording = Mapping[str, str]
_UNEVEN = 2 / 3
_CLASSES_NAMED = 6


def listed_classes(parts: Iterable[Text]) -> Text:
    """Something about each class in running text, cut short by counting the other classes."""
    items = list(parts)
    named, more = joined(items[:_CLASSES_NAMED]), len(items) - _CLASSES_NAMED
    return say("cases.more_classes", items=named, more=more) if more > 0 else named


def is_uneven(counts: Iterable[float]) -> bool:
    """Whether one class has so many of the rows that the rest are the exception."""
    sizes = list(counts)
    return max(sizes) >= _UNEVEN * sum(sizes)


def sought_among(counts: Iterable[float]) -> int:
    """Which of two classes to look for: the smaller if it is the exception, else the larger."""
    sizes = list(counts)
    return sizes.index(min(sizes) if is_uneven(sizes) else max(sizes))


@dataclass(frozen=True)
class Brief:
    """It holds no result, so nothing in it goes stale when the tree changes."""

    target: str
    """The column that `question` and `stakes` are about. With another target they are dropped."""
    question: _Wording | None = None
    stakes: _Wording | None = None
    """What each kind of error costs."""
    caveat: _Wording | None = None
    """What the data cannot show."""
    sensitive: tuple[str, ...] = ()
    """Columns by which people should not be judged."""
    plane: tuple[str, ...] = ()
    """Two columns to draw as a plane."""
    sample: Mapping[str, str] = field(default_factory=dict)
    """The cells of a new sample to predict."""


@dataclass(frozen=True)
class Page:
    """One step's main point, and what else there is to say."""

    lead: Text
    notes: list[Text] = field(default_factory=list)


@dataclass(frozen=True)
class Teller:
    """A tree, and the names by which a text calls its parts."""

    tree: Tree
    labels: Labels

    @property
    def target(self) -> Text:
        """The target, quoted."""
        return self.column(self.tree.table.target.name)

    @property
    def asked(self) -> list[str]:
        """The columns that the tree splits on, the shallowest first."""
        nodes = sorted(self.tree.nodes, key=lambda node: node.depth)
        return list(dict.fromkeys(node.split.attribute.name for node in nodes if node.split))

    @property
    def sought(self) -> int | None:
        """The class that the text is about, if there are just two."""
        counts = self.tree.root.counts
        return sought_among(counts) if len(counts) == 2 else None

    def column(self, name: str) -> Text:
        """A column, quoted."""
        return quoted(self.labels.column(name))

    def columns(self, names: list[str]) -> Text:
        """Some columns, in running text."""
        return listed(map(self.column, names))

    def label(self, name: str | int) -> Text:
        """A class, given by its name or its place, quoted."""
        target = self.tree.table.target
        return quoted(self.labels.value(target.name, target.values[name] if isinstance(name, int) else name))

    def question(self, brief: Brief) -> Text:
        """The author's, for as long as it is about the target."""
        if brief.question and brief.target == self.tree.table.target.name:
            return dict(brief.question)
        return say("cases.question", target=self.target)

    def place(self, node: Node) -> Text:
        """The conditions on the way to a node."""
        steps = [condition(split, branch, self.labels) for split, branch in node.steps()]
        return joined(steps, by="common.and") if steps else say("cases.all_rows")
