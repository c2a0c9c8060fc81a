"""Requests about entropy: sampled mixtures of classes, and the chain from H(D) to an attribute's gain."""

from collections.abc import Iterator

from id3core.analysis.candidates import Candidate, Working
from id3core.analysis.gaps import gap_code
from id3core.analysis.trace import Json
from id3core.api.experiment import Experiment
from id3core.api.wire import plain
from id3core.errors import InputError
from id3core.teaching import mixtures
from id3core.teaching.bars import bars_of
from id3core.teaching.calculation import Calculation

SMALL_TREE = 20
SMALL_TABLE = 400
MOST_RECORDED_ATTRIBUTES = 24
MOST_RECORDED_CLASSES = 5


def mixture(_: Experiment, counts: list[float]) -> Json:
    """The mixture with these counts."""
    return mixtures.single(counts)


def family(_: Experiment, others: list[float], dragged: int) -> Json:
    """The mixtures that dragging one class's share passes through."""
    return mixtures.family(others, dragged)


def triangle(_: Experiment) -> Json:
    """Every mixture of three classes."""
    return mixtures.triangle()


def chain(experiment: Experiment, node: int, attribute: str | None) -> Json:
    """The picture's bars, the hand calculation and a sentence for each step."""
    work = experiment.working(node)
    sums = Calculation(experiment.tree, work.node.counts, _candidate(work, attribute), experiment.labels)
    return {
        "before": sums.before,
        "after": sums.after,
        "fall": sums.fall,
        "fall_name": sums.fall_name,
        "counts": list(sums.counts),
        "bars": [
            {"name": bar.name, "counts": list(bar.counts), "impurity": bar.impurity} for bar in sums.bars
        ],
        "lines": plain(list(sums.lines())),
        "sentences": sums.sentences(),
    }


def rows(experiment: Experiment, node: int, attribute: str) -> list[list[int]]:
    """The rows of each of the chain's bars, as indices into the sheet. A row to be shared out is in none."""
    work, in_sheet = experiment.working(node), experiment.tree.table.sheet_rows
    candidate = _candidate(work, attribute)
    assert candidate
    subsets, column = work.rows.divide(candidate.split), candidate.split.attribute
    shared = gap_code(column) if candidate.known_share < 1 else None
    return [
        sorted(
            in_sheet[row]
            for branch in bar.branches
            for row in subsets[branch].numbers()
            if column.codes[row] != shared
        )
        for bar in bars_of(candidate, experiment.tree.options, experiment.labels)
    ]


METHODS = {"mixture": mixture, "family": family, "triangle": triangle, "chain": chain, "rows": rows}


def first_requests(experiment: Experiment) -> Iterator[tuple[str, Json]]:
    """What each view opens on at the root; for a small tree, at every node."""
    nodes = experiment.tree.nodes
    small = len(nodes) <= SMALL_TREE and len(experiment.table) <= SMALL_TABLE
    recorded = nodes if small else nodes[:1]
    for counts in dict.fromkeys(tuple(node.counts) for node in recorded):
        yield "mixture", {"counts": list(counts)}
    root = list(nodes[0].counts)
    if 2 <= len(root) <= MOST_RECORDED_CLASSES:
        yield "family", {"others": root[1:] if len(root) > 2 else [1], "dragged": 0}
    if len(root) == 2:
        yield "family", {"others": [1], "dragged": 1}
    if len(root) == 3:
        yield "triangle", {}
    for node in recorded:
        ranking = experiment.working(node.id).ranking[:MOST_RECORDED_ATTRIBUTES]
        if not ranking:
            yield "chain", {"node": node.id, "attribute": None}
        for place, candidate in enumerate(ranking):
            args = {"node": node.id, "attribute": candidate.split.attribute.name}
            yield "chain", args
            if small or place == 0:
                yield "rows", args


def _candidate(work: Working, attribute: str | None) -> Candidate | None:
    found = next((each for asked, each in work.candidates.items() if asked.name == attribute), None)
    if found is None and attribute is not None:
        raise InputError("api.malformed", field="attribute")
    return found
