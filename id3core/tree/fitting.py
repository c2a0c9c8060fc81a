"""Growing, then pruning."""

from collections.abc import Callable, Sequence

from id3core.table.table import Table
from id3core.tree.grow import grow
from id3core.tree.model import Tree
from id3core.tree.options import Forced, Options
from id3core.tree.pruning import prune


def fit(
    table: Table,
    options: Options | None = None,
    forced: Sequence[Forced] = (),
    validation: Table | None = None,
    progress: Callable[[float], None] | None = None,
) -> Tree:
    """The finished tree of a table. `validation` has the same columns, coded alike, and other rows."""
    return prune(grow(table, options, forced, progress), validation)
