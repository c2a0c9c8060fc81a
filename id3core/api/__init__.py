"""The one door for the page: JSON in, JSON out.

A request is `{"method": "topic.name", "table": key, "setup": {...}, "args": {...}}`. Each topic is a module
of this package. Its `METHODS` take the experiment and the arguments, and its `first_requests` lists what the
build records, so that the page can show a bundled table before Python has started.
"""

import json
from importlib import import_module

from id3core.analysis.trace import Json
from id3core.api.experiment import Experiment, Progress, Setup, Workbench
from id3core.api.opening import open_table
from id3core.api.wire import parse, plain, table_to_json
from id3core.errors import InputError
from id3core.table.labels import Labels
from id3core.table.settings import Settings
from id3core.table.sheet import Sheet

TOPICS = (
    "table",
    "tree",
    "pruning",
    "plane",
    "entropy",
    "greedy",
    "picture",
    "saved",
    "evaluation",
    "rules",
    "sandbox",
    "cases",
    "guide",
    "rival",
)

_HOLDERS = {"hold_test": "evaluation", "hold_new": "sandbox"}
"""The methods that keep a second file for later requests, and their topics."""

_workbench = Workbench()


def answer(request: str, attachment: bytes | None = None, progress: Progress | None = None) -> str:
    """A `result`, an `error` for the reader, or a `need` that the page meets before it asks again.

    The attachment is the file for the methods `open` and `hold_...`, and otherwise the table that was needed.
    """
    try:
        reply = _reply(json.loads(request), attachment, progress)
    except InputError as error:
        reply = {"error": error.text, "key": error.key}
    except ModuleNotFoundError as error:
        reply = {"need": "library", "name": str(error.name).partition(".")[0]}
    return json.dumps(reply, ensure_ascii=False, allow_nan=False, separators=(",", ":"))


def record(sheet: Sheet, settings: Settings, labels: Labels) -> Json:
    """A table, its default setup, and the replies to every request that a module first makes of it."""
    experiment = Experiment(Workbench(), sheet, labels, Setup(settings))
    replies = [
        [f"{topic}.{name}", args, run(f"{topic}.{name}", experiment, args)]
        for topic in TOPICS
        for name, args in import_module(f"{__name__}.{topic}").first_requests(experiment)
    ]
    return {"table": table_to_json(sheet, labels), "setup": plain(experiment.setup), "replies": replies}


def _reply(request: Json, attachment: bytes | None, progress: Progress | None) -> Json:
    args = request.get("args", {})
    if request["method"] == "open":
        return {"result": open_table(attachment or b"", **args)}
    if topic := _HOLDERS.get(request["method"]):
        hold = getattr(import_module(f"{__name__}.{topic}"), request["method"])
        return {"result": hold(attachment or b"", **args)}
    if attachment is not None:
        _workbench.put(request["table"], json.loads(attachment))
    if (held := _workbench.get(request["table"])) is None:
        return {"need": "table"}
    experiment = Experiment(_workbench, *held, parse(Setup, request["setup"]), progress)
    if [column.name for column in experiment.setup.settings.columns] != experiment.sheet.names:
        raise InputError("api.malformed", field="columns")
    return {"result": run(request["method"], experiment, args)}


def run(method: str, experiment: Experiment, args: Json) -> object:
    """The result of one method."""
    topic, name = method.split(".")
    return import_module(f"{__name__}.{topic}").METHODS[name](experiment, **args)
