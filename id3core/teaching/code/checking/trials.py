"""Trying a function on every table, naming its mistakes, and finding the smallest table that fails."""

from collections.abc import Callable

from id3core.teaching.code.checking.calling import Function, Outcome, attempt, shallow, silence
from id3core.teaching.code.checking.cases import Case
from id3core.teaching.code.checking.contracts import Contract
from id3core.teaching.code.checking.signatures import Trial, forgotten_return

STARTS = 4
"""Shrinking can get stuck, so it starts from this many of the failures."""


def call(contract: Contract, function: Function, case: Case) -> Outcome:
    """The outcome on one table."""
    arguments = list(contract.arguments(case, function).values())
    with shallow():
        return attempt(function, case, arguments)


def fails(contract: Contract, outcome: Outcome) -> bool:
    """Whether the call raised an error or gave a wrong answer."""
    return outcome.error is not None or not contract.accepts(outcome)


def try_all(contract: Contract, function: Function) -> Trial:
    """The outcomes on all the tables. Nothing is printed."""
    with silence():
        outcomes = [call(contract, function, case) for case in contract.cases()]
    return Trial(function, outcomes, [each for each in outcomes if fails(contract, each)])


def mistakes(contract: Contract, trial: Trial) -> list[str]:
    """The names of the mistakes whose signature the trial shows."""
    if trial.follows(isinstance(each.error, NotImplementedError) for each in trial.outcomes):
        return ["unwritten"]
    if forgotten_return(trial):
        return ["no_return"]
    return list(dict.fromkeys(name for names in contract.mistakes(trial) for name in names))


def smallest_failure(contract: Contract, trial: Trial) -> Outcome:
    """A failure that does not survive the loss of any row or column."""

    def failure(case: Case) -> Outcome | None:
        outcome = call(contract, trial.function, case)
        return outcome if fails(contract, outcome) else None

    with silence():
        return min((_shrunk(each, failure) for each in sorted(trial.failures, key=_size)[:STARTS]), key=_size)


def _size(outcome: Outcome) -> tuple[int, int]:
    return outcome.case.size


def _shrunk(outcome: Outcome, failure: Callable[[Case], Outcome | None]) -> Outcome:
    while smaller := next(filter(None, map(failure, outcome.case.smaller())), None):
        outcome = smaller
    return outcome
