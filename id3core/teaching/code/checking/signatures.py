"""The evidence for mistakes that show in errors and gaps, not in a formula's results."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from dis import get_instructions
from inspect import unwrap
from itertools import pairwise
from math import isfinite, isnan
from traceback import walk_tb

from id3core.teaching.code.checking.calling import Function, Outcome, number
from id3core.teaching.code.checking.cases import CLASSES, Case

SEVERAL = 3
"""On fewer failing tables than this, a likeness to a mistake may be chance."""


@dataclass(frozen=True)
class Trial:
    """A function's outcomes on all of an exercise's tables."""

    function: Function
    outcomes: list[Outcome]
    failures: list[Outcome]

    def follows(self, agreements: Iterable[bool]) -> bool:
        """Whether it fails several times, and agrees with a mistaken formula every time."""
        return len(self.failures) >= SEVERAL and all(agreements)

    def often(self, shows: Callable[[Outcome], bool]) -> bool:
        """Whether several failures show something."""
        return sum(map(shows, self.failures)) >= SEVERAL


def log_of_zero(trial: Trial) -> bool:
    """A logarithm refuses, or the result is nan, and only on tables where some count is zero."""
    return trial.often(_bad_logarithm) and all(
        _has_zero_count(each.case) for each in trial.outcomes if _bad_logarithm(each)
    )


def _bad_logarithm(outcome: Outcome) -> bool:
    if isinstance(outcome.error, ValueError):  # Python 3.14 rewords the message.
        return str(outcome.error).startswith(("math domain error", "expected a positive input"))
    return isnan(number(outcome.result) or 0)


def _has_zero_count(case: Case) -> bool:
    subsets = case.subsets(case.values(case.features[0])) if case.features else [case.counts]
    return not set(CLASSES) <= set(case.y) or not all(map(all, subsets))


def zero_split_information(trial: Trial) -> bool:
    """A division by zero on just those tables where the feature has one value."""

    def divides_by_zero(outcome: Outcome) -> bool:
        return isinstance(outcome.error, ZeroDivisionError) or not isfinite(number(outcome.result) or 0)

    return trial.follows(
        divides_by_zero(each) == (len(set(each.case.values(each.case.features[0]))) == 1)
        for each in trial.outcomes
    )


def lost_features(outcome: Outcome) -> bool:
    """Whether `build_tree` took names out of the list that it was given."""
    return any(name not in outcome.arguments[2] for name in outcome.case.features)


def past_base_case(outcome: Outcome) -> bool:
    """Whether `build_tree` broke by going on when no feature was left, or never stopped at pure rows."""
    error = outcome.error
    frames = [frame for frame, _ in walk_tb(error.__traceback__ if error else None)]
    calls = [frame for frame in frames if frame.f_code.co_name == "build_tree"]
    if not calls or calls[-1].f_code.co_argcount < 3:
        return False
    _, y, features = (calls[-1].f_locals.get(name) for name in calls[-1].f_code.co_varnames[:3])
    none_left = isinstance(features, list | tuple | set) and not features
    if isinstance(error, RecursionError):
        return none_left or (isinstance(y, list) and len(set(map(str, y))) == 1)
    chooses = any(frame.f_code.co_name == "choose_best_feature" for frame in frames)
    nothing_chosen = isinstance(error, KeyError) and error.args == (None,)
    return none_left and (
        chooses or nothing_chosen or (isinstance(error, ValueError) and "empty" in str(error))
    )


def unseen_value(trial: Trial) -> bool:
    """`predict` gives no class for just those samples that come to a node without their value."""
    return trial.follows(
        (isinstance(each.error, KeyError) or not (each.error or isinstance(each.result, str)))
        == isinstance(each.case.reached(), dict)
        for each in trial.outcomes
    )


def forgotten_return(trial: Trial) -> bool:
    """None comes back wherever there is work to do, from a function that can end without a value."""
    working = [each for each in trial.outcomes if _takes_work(each.case)]
    return trial.follows(each.is_none for each in working) and _can_fall_off(trial.function)


def _takes_work(case: Case) -> bool:
    """Whether no base case or shortcut answers for this table."""
    informative = any(case.gains().values()) if case.features else len(case.counts) > 1
    return informative and (not case.sample or case.sample in case.X)


def _can_fall_off(function: Function) -> bool:
    code = getattr(unwrap(function), "__code__", None)
    return code is not None and any(
        (second.opname == "RETURN_CONST" and second.argval is None)
        or (first.opname == "LOAD_CONST" and first.argval is None and second.opname == "RETURN_VALUE")
        for first, second in pairwise(get_instructions(code))
    )
