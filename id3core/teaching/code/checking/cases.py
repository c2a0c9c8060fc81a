"""The tables that a learner's function is tried on."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import combinations
from random import Random
from typing import Any

from id3core.table.table import Categorical, Table
from id3core.tree.grow import grow
from id3core.tree.measures import Counts, information_gain
from id3core.tree.model import Node, Tree

Row = dict[str, Any]

CLASSES = ("yes", "no", "maybe")
"""The classes of most tables. A few have others, so that a function cannot count on these."""

RANDOM_TABLES = 70


@dataclass(frozen=True)
class Case:
    """Rows and their classes, and the features on offer, which may be fewer than the columns."""

    X: list[Row]
    y: list[str]
    features: list[str]
    sample: Row = field(default_factory=dict)

    @property
    def columns(self) -> list[str]:
        """The names in each row."""
        return list(self.X[0])

    @property
    def size(self) -> tuple[int, int]:
        """What makes one table smaller than another."""
        return len(self.y), len(self.columns)

    @property
    def counts(self) -> Counts:
        """How many rows each class has."""
        return list(Counter(self.y).values())

    @property
    def majorities(self) -> list[str]:
        """The classes that tie for most frequent."""
        tally = Counter(self.y)
        return [label for label, count in tally.items() if count == max(tally.values())]

    def values(self, feature: str) -> list[Any]:
        """A column."""
        return [row[feature] for row in self.X]

    def subsets(self, keys: Iterable[object]) -> list[Counts]:
        """The count table of the rows when grouped by a key for each."""
        tally, classes = Counter(zip(keys, self.y, strict=True)), sorted(set(self.y))
        return [[tally[key, label] for label in classes] for key in dict.fromkeys(key for key, _ in tally)]

    def gains(self) -> dict[str, float]:
        """The information gain of each feature on offer."""
        return {feature: information_gain(self.subsets(self.values(feature))) for feature in self.features}

    def keeping(self, rows: Sequence[int]) -> "Case":
        """The same with these rows only."""
        return replace(self, X=[self.X[row] for row in rows], y=[self.y[row] for row in rows])

    def where(self, feature: str, value: str) -> "Case":
        """The rows that go down a branch."""
        return self.keeping([number for number, row in enumerate(self.X) if row[feature] == value])

    def without(self, column: str) -> "Case":
        """The same with one column fewer."""
        *rows, sample = (
            {name: row[name] for name in row if name != column} for row in [*self.X, self.sample]
        )
        return Case(rows, self.y, [name for name in self.features if name != column], sample)

    def smaller(self) -> Iterator["Case"]:
        """The tables that lack a column, a row or a few rows. Dropping just one may hide a fault."""
        yield from (self.without(column) for column in self.columns if self.features != [column])
        count = len(self.y)
        for dropped in range(1, count if count <= 7 else 3):
            yield from map(self.keeping, combinations(range(count), count - dropped))

    def tree(self) -> Row | str:
        """The core's tree, in the shape that learner code uses."""
        attributes = [_categorical(name, self.values(name)) for name in self.features]
        tree = grow(Table(attributes, _categorical("y", self.y), range(len(self.y))))
        return _nested(tree, tree.root)

    def reached(self) -> Row | str:
        """Where the sample ends in that tree: at a leaf, or at a node that has no branch for its value."""
        node = self.tree()
        while isinstance(node, dict) and self.sample[node["feature"]] in node["children"]:
            node = node["children"][self.sample[node["feature"]]]
        return node


def _categorical(name: str, cells: list[str]) -> Categorical:
    values = sorted(set(cells))
    return Categorical(name, values, bytes(map(values.index, cells)))


def _nested(tree: Tree, node: Node) -> Row | str:
    if not node.split:
        return tree.prediction(node)
    children = {branch: _nested(tree, child) for branch, child in node.children.items()}
    return {"feature": node.split.attribute.name, "majority": tree.prediction(node), "children": children}


def _table(cells: Sequence[Sequence[str]], labels: Sequence[str]) -> Case:
    names = list("ABCDEF"[: len(cells[0])])
    rows = [{name: name.lower() + cell for name, cell in zip(names, row, strict=True)} for row in cells]
    return Case(rows, list(labels), names)


_FIXED = [
    "11y",
    "11y 22y",
    "11y 22n",
    "11y 11n",  # Rows that contradict each other.
    "11y 11n 11n 12y",
    "11y 11n 11n 21y 22n",
    "11n 12y 21y 22n",  # Exclusive or: no gain at the root.
    "11y 11n 11m",  # Every class in every subset, so that no count is zero.
    "11y 11n 11m 11y 22y 22n 22m",
    "11y 11y 11y 12n 21n 22n 22n 31y 32y",
    "111y 112y 121n 122n 211n 212y 221n 222y 311m 322m",  # Each branch needs another feature.
]


@cache
def tables() -> list[Case]:
    """Tables with the usual traps, then seeded random ones."""
    label = {name[0]: name for name in CLASSES}
    fixed = [[(row[:-1], label[row[-1]]) for row in text.split()] for text in _FIXED]
    # A staircase, whose tree asks every one of six features on its longest path.
    fixed.append([("1" * step + "2" + "1" * (5 - step), "yes") for step in range(6)] + [("1" * 6, "no")])
    cases = [_table(*zip(*rows, strict=True)) for rows in fixed]
    random = Random(1986)
    for number in range(RANDOM_TABLES):
        classes = CLASSES[: random.choice((2, 2, 3))] if number % 7 else ("red", "green", "blue", "grey")
        widths = [random.choice((2, 2, 3, 4)) for _ in range(random.randint(2, 4))]
        cells = [[str(random.randint(1, width)) for width in widths] for _ in range(3 + number % 12)]
        cases.append(_table(cells, random.choices(classes, k=len(cells))))
    return cases


def one_feature() -> list[Case]:
    """The tables with one feature on offer, which is not always the first column."""
    return [
        replace(case, features=[case.columns[at % len(case.columns)]]) for at, case in enumerate(tables())
    ]


def some_features() -> list[Case]:
    """The tables, and a third of them again with the best feature no longer on offer."""
    whole, fewer = tables(), []
    for case in whole[::3]:
        best = max(case.features, key=case.gains().__getitem__)
        fewer.append(replace(case, features=[name for name in case.features if name != best]))
    return whole + fewer


def with_samples() -> list[Case]:
    """The tables, each with a sample: one of its rows, often with a value changed to one that no row has."""
    random, cases = Random(1993), []
    for case in tables():
        row, name = random.choice(case.X), random.choice(case.columns)
        cases += [replace(case, sample=row), replace(case, sample=row | {name: name.lower() + "9"})]
    return cases


def numbers() -> list[Case]:
    """The tables' classes, with one column of numbers: unsorted, repeated, and some below zero."""
    random, cases = Random(1984), []
    for at, case in enumerate(tables()):
        pool = random.sample((-3.0, -1.0, 0.0, 1.0, 1.5, 2.0, 4.0, 7.25, 10.0, 12.0), 1 + at % 10)
        cases.append(Case([{"values": random.choice(pool)} for _ in case.y], case.y, ["values"]))
    return cases
