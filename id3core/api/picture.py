"""Requests for still pictures."""

from collections.abc import Iterator
from dataclasses import asdict

from id3core.analysis.picture import picture
from id3core.analysis.trace import Json
from id3core.api.experiment import Experiment


def tree(experiment: Experiment, language: str, nodes: list[int] | None = None) -> Json:
    """The tree as SVG, with its size: whole, or only as far as `nodes`."""
    return asdict(picture(experiment.tree, experiment.labels, language, nodes))


METHODS = {"tree": tree}


def first_requests(experiment: Experiment) -> Iterator[tuple[str, Json]]:
    """None: a picture is drawn only when the reader asks for one."""
    yield from ()
