"""Calling a learner's function, and reading what comes back."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from copy import deepcopy
from dataclasses import dataclass
from decimal import Decimal
from inspect import signature
from io import StringIO
from numbers import Real
from traceback import walk_stack
from typing import Any

from id3core.teaching.code.checking.cases import Case

Function = Callable[..., Any]

CLOSE = 1e-5
"""Figures this close agree. It leaves room for numpy's float32."""

SPARE_DEPTH = 200
"""Calls that the learner's function may nest. Endless recursion is found quickly on every table."""


@dataclass(frozen=True)
class Outcome:
    """What one call did."""

    case: Case
    arguments: Sequence[Any]
    """As the call left them."""
    result: Any = None
    error: BaseException | None = None

    @property
    def is_none(self) -> bool:
        """Whether the call ended well but gave nothing."""
        return self.error is None and self.result is None


def attempt(function: Function, case: Case, arguments: Sequence[Any]) -> Outcome:
    """The outcome of a call on fresh copies of the arguments."""
    copies = deepcopy(arguments)
    try:
        return Outcome(case, copies, plain(function(*copies)))
    except (Exception, SystemExit) as error:
        return Outcome(case, copies, error=error)


def plain(value: Any) -> Any:
    """numpy's scalars and arrays as Python's own values."""
    return value.tolist() if hasattr(value, "tolist") and not isinstance(value, type) else value


def number(value: object) -> float | None:
    """The value as a float, if it is any kind of number."""
    return float(value) if isinstance(value, Real | Decimal) and not isinstance(value, bool) else None


def near(value: object, figure: float) -> bool:
    """Whether the value is a number that agrees with the figure."""
    given = number(value)
    return given is not None and abs(given - figure) <= CLOSE


def among(value: object, names: Sequence[str]) -> bool:
    """Whether the value is one of these names, as any kind of string."""
    value = plain(value)
    return isinstance(value, str) and value in names


def takes(function: Function, count: int) -> bool:
    """Whether the function can be called with this many arguments."""
    try:
        signature(function).bind(*range(count))
    except (TypeError, ValueError):
        return False
    return True


class _Sink(StringIO):
    def write(self, text: str) -> int:
        return len(text)


@contextmanager
def silence() -> Iterator[None]:
    """Discard what is printed."""
    with redirect_stdout(_Sink()), redirect_stderr(_Sink()):
        yield


@contextmanager
def shallow() -> Iterator[None]:
    """Allow only `SPARE_DEPTH` further nested calls."""
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(sum(1 for _ in walk_stack(sys._getframe())) + SPARE_DEPTH)
    try:
        yield
    finally:
        sys.setrecursionlimit(limit)
