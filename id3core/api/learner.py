"""The door of the learner's worker: a job and a program in, JSON out.

A request is `{"kind": ..., "code": ..., "table": {...}, "setup": {...}, "args": {...}}`. A worker does one
job and is then ended, so nothing that a program changes can reach the next.
"""

import io
import json
import sys
from pkgutil import resolve_name

from id3core.analysis.trace import Json
from id3core.api.experiment import Experiment, Setup, Workbench
from id3core.api.wire import parse
from id3core.errors import InputError
from id3core.teaching.code import program
from id3core.teaching.code.running import failure
from id3core.teaching.code.stepping import step_through
from id3core.teaching.code.variables import variables

JOBS = {
    "rival": "id3core.api.rival:learner_job",
    "run": "id3core.api.learner:run",
    "check": "id3core.api.checking:check",
    "step": "id3core.api.learner:step",
}
"""Each job is `function(code, experiment, **args)`, and returns JSON."""


def answer(request: str) -> str:
    """A `result`, an `error` for the reader, or the `failure` of a program that the job did not catch."""
    encode = json.JSONEncoder(allow_nan=False, separators=(",", ":")).encode
    asked = json.loads(request)
    try:
        job = resolve_name(JOBS[asked["kind"]])
        return encode({"result": job(asked["code"], _experiment(asked), **asked.get("args", {}))})
    except InputError as error:
        return encode({"error": error.text, "key": error.key})
    except BaseException as exception:
        return encode({"failure": failure(exception)})


def unbuffer() -> None:
    """Make each `print` leave at once, so that it is seen even if the program then hangs."""
    stream = io.FileIO(1, "w", closefd=False)
    sys.stdout = sys.stderr = io.TextIOWrapper(stream, "utf-8", "backslashreplace", write_through=True)


def run(code: str, experiment: Experiment) -> Json:
    """The outcome of the whole program on the experiment's table."""
    return program.run(code, variables(experiment.sheet, experiment.setup.settings))


def step(code: str, experiment: Experiment) -> Json:
    """The same, with a recording of the run."""
    return step_through(code, variables(experiment.sheet, experiment.setup.settings))


def _experiment(asked: Json) -> Experiment:
    workbench = Workbench()
    workbench.put("", asked["table"])
    held = workbench.get("")
    assert held
    return Experiment(workbench, *held, parse(Setup, asked["setup"]))
