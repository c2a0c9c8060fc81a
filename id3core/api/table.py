"""Requests about the table itself."""

from collections.abc import Iterator

from id3core.analysis.trace import Json
from id3core.api.experiment import Experiment
from id3core.api.wire import plain
from id3core.table.notes import notes as table_notes


def notes(experiment: Experiment) -> object:
    """What was decided about the table, and why."""
    return plain(table_notes(experiment.sheet, experiment.setup.settings, experiment.labels))


METHODS = {"notes": notes}


def first_requests(experiment: Experiment) -> Iterator[tuple[str, Json]]:
    """The notes stand above every module."""
    yield "notes", {}
