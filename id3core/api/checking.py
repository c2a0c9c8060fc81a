"""The learner worker's job of checking an exercise."""

from id3core.analysis.trace import Json
from id3core.api.experiment import Experiment
from id3core.teaching.code.checking import verdict
from id3core.teaching.code.variables import variables


def check(code: str, experiment: Experiment, exercise: str, reference: str) -> Json:
    """The verdict on the code, with the earlier functions taken from the `reference` program."""
    given = variables(experiment.sheet, experiment.setup.settings)
    return verdict.check(code, exercise, reference, given, experiment.labels)
