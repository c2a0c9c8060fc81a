"""An experiment, and the recent work that is kept so that the next request about it is quick."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from id3core.analysis.candidates import Working, working
from id3core.analysis.evaluation.plan import Evaluation
from id3core.analysis.trace import Json
from id3core.analysis.validation import Validation, fit_sheet
from id3core.api.wire import TableData, parse
from id3core.errors import InputError
from id3core.table.labels import Labels
from id3core.table.preparing import prepare
from id3core.table.settings import Settings
from id3core.table.sheet import Sheet, TextColumn
from id3core.table.table import Table
from id3core.tree.codes import settings_for
from id3core.tree.grow import grow
from id3core.tree.model import Node, Tree
from id3core.tree.options import Forced, Options
from id3core.tree.pruning import prune

Progress = Callable[[float], None]
T = TypeVar("T")

_DEFAULT_OPTIONS, _DEFAULT_VALIDATION = Options(), Validation()
_DEFAULT_EVALUATION = Evaluation()


@dataclass(frozen=True)
class Setup:
    """Everything about an experiment but its table."""

    settings: Settings
    options: Options = _DEFAULT_OPTIONS
    forced: tuple[Forced, ...] = ()
    validation: Validation = _DEFAULT_VALIDATION
    evaluation: Evaluation = _DEFAULT_EVALUATION


class Recent(Generic[T]):
    """The last few results, by key."""

    def __init__(self, most: int) -> None:
        self.most = most
        self.items: dict[Hashable, T] = {}

    def get(self, key: Hashable, make: Callable[[], T]) -> T:
        """The kept result, or a new one that is then kept."""
        self.items[key] = result = self.items.pop(key) if key in self.items else make()
        if len(self.items) > self.most:
            del self.items[next(iter(self.items))]
        return result


class Workbench:
    """The sheet that the page last sent, and what was lately made from it."""

    def __init__(self) -> None:
        self._key: str | None = None
        self._held: tuple[Sheet, Labels] | None = None
        self._columns: dict[tuple[str, str, int], TextColumn] = {}
        self.tables: Recent[Table] = Recent(3)
        self.grown: Recent[Tree] = Recent(2)
        self.trees: Recent[Tree] = Recent(4)

    def get(self, key: str) -> tuple[Sheet, Labels] | None:
        """The sheet sent under this key, if it is still here."""
        return self._held if key == self._key else None

    def put(self, key: str, table: Json) -> None:
        """Hold a table from the page. Columns that an edit left alone are not read again."""
        data = parse(TableData, table)
        rows = data.rows
        self._columns = {
            (name, text, rows): self._columns.get((name, text, rows))
            or TextColumn(name, text.split("\n") if rows else [])
            for name, text in zip(data.names, data.columns, strict=True)
        }
        columns = list(self._columns.values())
        sheet = Sheet(
            columns, data.separator, data.skipped, data.worksheet, data.other_worksheets, data.nominal
        )
        self._key, self._held = key, (sheet, data.labels)


@dataclass(frozen=True)
class Experiment:
    """A sheet and its setup. The typed table and the tree are made when first asked for."""

    workbench: Workbench
    sheet: Sheet
    labels: Labels
    setup: Setup
    progress: Progress | None = None

    @property
    def table(self) -> Table:
        """The typed table."""
        key = (self.sheet, settings_for(self.setup.settings, self.setup.options))
        return self.workbench.tables.get(key, lambda: prepare(*key))

    @property
    def tree(self) -> Tree:
        """The tree, with the reader's forced splits, pruned. Its table lacks any validation rows."""
        key = (self.sheet, replace(self.setup, evaluation=_DEFAULT_EVALUATION))
        return self.workbench.trees.get(key, self._fit)

    def _fit(self) -> Tree:
        setup = self.setup
        if not setup.options.validates:  # Another confidence or alpha prunes the same grown tree.
            table = self.table
            growth = replace(setup.options, pruning="none", confidence=_DEFAULT_OPTIONS.confidence, alpha=0)
            grown = self.workbench.grown.get(
                (table, growth, setup.forced), lambda: grow(table, growth, setup.forced, self.progress)
            )
            return prune(replace(grown, options=setup.options))
        return fit_sheet(
            self.sheet, setup.settings, setup.options, setup.forced, setup.validation, progress=self.progress
        )

    def with_setup(self, setup: Setup) -> "Experiment":
        """The same sheet, set up another way."""
        return replace(self, setup=setup)

    def node(self, node: int) -> Node:
        """The node with this id."""
        nodes = self.tree.nodes
        if not 0 <= node < len(nodes):
            raise InputError("api.no_such_node", node=node)
        return nodes[node]

    def working(self, node: int) -> Working:
        """The working at the node with this id."""
        return working(self.tree, self.node(node))
