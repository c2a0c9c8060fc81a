"""Two columns of an experiment with their tree, kept between the requests that ask about them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from id3core.analysis.axes import axis_of
from id3core.analysis.holdout import stratified_split, subset
from id3core.analysis.regions import Axes, Region, regions
from id3core.analysis.stopping import stopped
from id3core.api.experiment import Experiment, Recent
from id3core.errors import InputError
from id3core.table.preparing import prepare
from id3core.table.table import Table
from id3core.teaching.plane import depth_within, telling_pair
from id3core.tree.codes import settings_for
from id3core.tree.fitting import fit
from id3core.tree.grow import grow
from id3core.tree.model import Tree

DEEPEST = 24
LEGIBLE_LEAVES = 16
MOST_LEAVES = 3000
HELD_OUT = 0.3


@dataclass(frozen=True)
class Ground:
    """What stays the same whatever the depth and the reader's cuts."""

    table: Table
    """Every row, with the two attributes in the table's order."""
    axes: Axes
    held: list[int]
    full: Tree
    """The tree of the rows that are not held out, pruned, as deep as the plane goes."""
    validation: Table | None


@dataclass(frozen=True)
class Plane:
    """The tree at one depth, with the reader's cuts and without."""

    ground: Ground
    depth: int
    deepest: int
    tree: Tree
    own: Tree
    regions: list[Region]


_grounds: Recent[Ground] = Recent(2)
_planes: Recent[Plane] = Recent(2)


def plane_of(experiment: Experiment, columns: Sequence[str], depth: int | None, holdout: int | None) -> Plane:
    """By default the most telling columns, at a depth that can be read. `holdout` is a seed."""
    setup = experiment.setup
    key = (experiment.sheet, setup.settings, setup.options, setup.validation, tuple(columns), holdout)
    ground = _grounds.get(key, lambda: _ground(experiment, columns, holdout))
    forced = setup.forced if holdout is None else ()

    def make() -> Plane:
        full = ground.full
        deepest = depth_within(full, MOST_LEAVES)
        wanted = depth_within(full, LEGIBLE_LEAVES) if depth is None else depth
        options = full.options
        # At the slider's end the reader's cuts may need more levels than the algorithm's did.
        if wanted < deepest or deepest < max(node.depth for node in full.nodes):
            options = replace(options, max_depth=min(wanted, deepest))
        if full.unpruned is None:
            own = full if options is full.options else grow(full.table, options)
            tree = grow(full.table, options, forced) if forced else own
        else:  # Pruning looks at the whole tree, so the slider shows more or less of the same one.
            own, tree = full, fit(full.table, full.options, forced, ground.validation) if forced else full
            if options is not full.options:
                own, tree = (stopped(each, min(wanted, deepest)) for each in (own, tree))
        return Plane(ground, min(wanted, deepest), deepest, tree, own, regions(tree, ground.axes))

    return _planes.get((key, depth, forced), make)


def _ground(experiment: Experiment, columns: Sequence[str], holdout: int | None) -> Ground:
    table, options = experiment.table, experiment.setup.options
    names = [each.name for each in table.attributes]
    if not len(columns) == len(set(columns).intersection(names)) == min(2, len(names)):
        columns = telling_pair(table)
    training, checking, held = list(range(len(table))), list[int](), list[int]()
    if options.validates:
        training, checking = experiment.setup.validation.part(table)
        if not training:
            raise InputError("pruning.nothing_to_grow")
    if holdout is not None:
        parts = stratified_split(subset(table, training) if checking else table, HELD_OUT, holdout)
        training, held = ([training[row] for row in part] for part in parts)
    if held or checking:
        table = prepare(experiment.sheet, settings_for(experiment.setup.settings, options), training)
    table = replace(table, attributes=[each for each in table.attributes if each.name in columns])
    by_name = {each.name: each for each in table.attributes}
    x, y, *_ = (*(by_name[name] for name in columns), None, None)
    limit = DEEPEST if options.max_depth is None else min(options.max_depth, DEEPEST)
    growing = subset(table, training) if held or checking else table
    validation = subset(table, checking) if checking else None
    full = fit(growing, replace(options, max_depth=limit), (), validation, experiment.progress)
    return Ground(table, (axis_of(x), axis_of(y)), held, full, validation)
