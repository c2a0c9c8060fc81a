"""Requests about experiments that come from a link, a file or the browser's storage."""

from collections.abc import Iterator

from id3core.analysis.trace import Json
from id3core.api.experiment import Experiment
from id3core.api.wire import plain
from id3core.table.columns import position


def setup(experiment: Experiment) -> object:
    """The setup as the door read it: checked, and with defaults for what an earlier release did not store."""
    position(experiment.sheet.names, experiment.setup.settings.target)
    return plain(experiment.setup)


METHODS = {"setup": setup}


def first_requests(experiment: Experiment) -> Iterator[tuple[str, Json]]:
    """Nothing: a table as it opens needs no checking."""
    return iter(())
