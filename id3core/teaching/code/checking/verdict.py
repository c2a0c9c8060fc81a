"""The verdict on a learner's answer to one exercise."""

from collections.abc import Mapping
from textwrap import indent
from typing import Any

from id3core.analysis.trace import Json
from id3core.errors import InputError
from id3core.locales import Text, say
from id3core.table.labels import Labels
from id3core.teaching.code.checking import trials
from id3core.teaching.code.checking.calling import Function, Outcome, number, plain, silence
from id3core.teaching.code.checking.comparison import compare, grown_with
from id3core.teaching.code.checking.contracts import CONTRACTS, Contract
from id3core.teaching.code.checking.formulas import BASES
from id3core.teaching.code.checking.signatures import Trial
from id3core.teaching.code.checking.supplies import supplied
from id3core.teaching.code.running import FILE, attempt, failure
from id3core.teaching.code.variables import Variables

GROWERS = ("entropy", "information_gain", "choose_best_feature", "build_tree")
"""The functions that shape a tree, each of which may call those before it."""

QUICK_CELLS = 20_000
"""Only `build_tree` is worth the wait for a tree on a table larger than this."""

FEW_FEATURES = 5
"""A tree whose every child has the whole table grows exponentially with the features."""

_LONGEST_VALUE, _DEEPEST_VALUE = 2000, 14


def check(code: str, exercise: str, reference: str, given: Variables, labels: Labels) -> Json:
    """Whether the code passes; if not, its mistakes and the smallest table that shows one; and its tree."""
    contract, namespace = CONTRACTS[exercise], given.namespace() | supplied(reference, exercise)
    reply: Json = {"passed": False, "mistakes": [], "example": None, "trees": None, "undrawn": None}
    if broken := attempt(code, namespace):
        return reply | {"summary": say("checking.broken", name=exercise), "failure": broken}
    function = namespace.get(exercise)
    if not callable(function):
        return reply | {"summary": say("checking.undefined", name=exercise)}

    trial = trials.try_all(contract, function)
    counts = {"name": exercise, "tables": len(trial.outcomes), "failures": len(trial.failures)}
    reply["passed"] = not trial.failures
    reply["summary"] = say("checking.failed" if trial.failures else "checking.passed", **counts)
    if trial.failures:
        reply["mistakes"] = _mistakes(contract, trial, namespace)
        shown = trials.smallest_failure(contract, trial)
        reply["example"] = _example(contract, function, shown)
    else:
        shown = trial.outcomes[len(trial.outcomes) // 2]
    trials.call(contract, function, shown.case)  # Aloud, so that what it prints is about one table.
    if _worth_drawing(exercise, trial, [each["name"] for each in reply["mistakes"]], given):
        reply |= _trees(exercise, function, reference, given, labels)
    return reply


def _mistakes(contract: Contract, trial: Trial, namespace: dict[str, Any]) -> list[Json]:
    """A mistake in an earlier function that the learner wrote is the cause, whatever it leads to here."""
    for name in GROWERS if contract.name != "predict" else ():
        if name == contract.name:
            break
        helper: Any = namespace.get(name)
        if getattr(getattr(helper, "__code__", None), "co_filename", None) != FILE:
            continue
        found = trials.mistakes(CONTRACTS[name], trials.try_all(CONTRACTS[name], helper))
        if found and tuple(found) not in BASES:  # Another base alone changes no choice.
            return [
                {"name": key, "text": say("checking.in_helper", name=name, mistake=_advice(key))}
                for key in found
            ]
    return [{"name": key, "text": _advice(key)} for key in trials.mistakes(contract, trial)]


def _advice(mistake: str) -> Text:
    return say(f"checking.mistake.{mistake}")


def _example(contract: Contract, function: Function, outcome: Outcome) -> Json:
    case, arguments = outcome.case, contract.arguments(outcome.case, function)
    columns = list(arguments["X"][0]) if "X" in arguments else case.columns
    tabled = {"X", "y", "values"}
    return {
        "columns": [*columns, "y"],
        "rows": [
            [*(str(row[name]) for name in columns), label] for row, label in zip(case.X, case.y, strict=True)
        ],
        "call": f"{contract.name}({', '.join(arguments)})",
        "arguments": [
            f"{name} = {_written(value)}" for name, value in arguments.items() if name not in tabled
        ],
        "expected": [_written(value) for value in contract.expected(case)],
        "received": None if outcome.error else _written(outcome.result)[:_LONGEST_VALUE],
        "error": failure(outcome.error) if outcome.error else None,
        "remark": None if outcome.error else contract.remark(outcome),
    }


def _written(value: object, depth: int = 0) -> str:
    """A value as Python would write it, with figures to six places and a tree over several lines."""
    value = plain(value)
    if (figure := number(value)) is not None:
        return repr(round(figure, 6) + 0.0)
    if not isinstance(value, Mapping):
        return repr(value)
    if depth > _DEEPEST_VALUE:
        return "{...}"
    items = [f"{_written(key)}: {_written(part, depth + 1)}" for key, part in value.items()]
    if not any(isinstance(part, Mapping) for part in value.values()):
        return "{" + ", ".join(items) + "}"
    return "{\n" + indent(",\n".join(items), "  ") + "}"


def _worth_drawing(exercise: str, trial: Trial, mistakes: list[str], given: Variables) -> bool:
    if exercise not in GROWERS or "no_return" in mistakes or any(each.error for each in trial.failures):
        return False
    if "whole_table" in mistakes and len(given.features) > FEW_FEATURES:
        return False
    return exercise == "build_tree" or len(given.y) * len(given.features) <= QUICK_CELLS


def _trees(exercise: str, function: Function, reference: str, given: Variables, labels: Labels) -> Json:
    try:
        with silence():
            root = grown_with(exercise, function, reference, given)
    except Exception as error:
        return {"undrawn": say("checking.undrawn"), "failure": failure(error)}
    try:
        return {"trees": compare(root, given, labels)}
    except InputError as error:
        return {"undrawn": error.text}
