"""Running a learner's program, and saying what went wrong in it."""

import builtins
import linecache
import traceback
from typing import Any, NoReturn, TypedDict

from id3core.errors import InputError
from id3core.locales import Text, say

FILE = "your_code.py"
"""The file name that a learner's lines carry."""

_OUTER_FRAMES, _INNER_FRAMES = 3, 5
_LONGEST_MESSAGE = 2000
_NOT_IN_BROWSER = {
    "pandas": "pandas",
    "sklearn": "scikit-learn",
    "scipy": "SciPy",
    "matplotlib": "Matplotlib",
}


class Failure(TypedDict):
    """Why a program ended early: Python's own account, the line to look at, and advice if there is any."""

    traceback: str
    line: int | None
    hint: Text | None


def load(code: str, namespace: dict[str, Any]) -> dict[str, Any]:
    """The namespace after the code has run in it as the main program. Any `BaseException` may come out."""
    linecache.cache[FILE] = (len(code), None, [line + "\n" for line in code.split("\n")], FILE)
    namespace.setdefault("__name__", "__main__")
    namespace.setdefault("__builtins__", vars(builtins) | {"input": _no_input})
    exec(compile(code, FILE, "exec", dont_inherit=True), namespace)
    return namespace


def explain(exception: BaseException) -> str:
    """The traceback with the learner's own lines only, and without the middle of a deep recursion."""
    frames = _own_frames(exception)
    skipped = len(frames) - _OUTER_FRAMES - _INNER_FRAMES
    lines = ["Traceback (most recent call last):\n"] if frames else []
    if skipped > 1:
        lines += traceback.format_list(frames[:_OUTER_FRAMES])
        lines += [f"  [... {skipped} more calls ...]\n", *traceback.format_list(frames[-_INNER_FRAMES:])]
    else:
        lines += traceback.format_list(frames)
    summary = traceback.TracebackException.from_exception(exception, lookup_lines=False)
    return "".join(lines) + "".join(summary.format_exception_only())[:_LONGEST_MESSAGE].rstrip()


def failure(exception: BaseException) -> Failure:
    """An exception from a learner's program, as the page shows it."""
    if isinstance(exception, MemoryError):
        _release(exception)
    if isinstance(exception, SyntaxError) and exception.filename == FILE:
        line = exception.lineno
    else:
        line = next((frame.lineno for frame in reversed(_own_frames(exception))), None)
    return {"traceback": explain(exception), "line": line, "hint": _hint(exception)}


def attempt(code: str, namespace: dict[str, Any]) -> Failure | None:
    """Run the program. The result is why it failed, if it did; `sys.exit()` is a proper end."""
    try:
        load(code, namespace)
    except BaseException as exception:
        if not (isinstance(exception, SystemExit) and exception.code in (None, 0)):
            return failure(exception)
    return None


def _own_frames(exception: BaseException) -> list[traceback.FrameSummary]:
    return [frame for frame in traceback.extract_tb(exception.__traceback__) if frame.filename == FILE]


def _release(exception: BaseException) -> None:
    """Let go of what the program holds, so that there is room to describe the error."""
    for frame, _ in traceback.walk_tb(exception.__traceback__):
        if frame.f_code.co_filename == FILE:
            frame.f_globals.clear()
    traceback.clear_frames(exception.__traceback__)


def _no_input(prompt: object = "") -> NoReturn:
    raise EOFError("input() has no keyboard to read from")


def _hint(exception: BaseException) -> Text | None:
    match exception:
        case InputError():
            return exception.text
        case ModuleNotFoundError(name=str(name)):
            package = name.partition(".")[0]
            if package in _NOT_IN_BROWSER:
                return say("running.not_in_browser", name=_NOT_IN_BROWSER[package])
            return say("running.no_module", name=name)
        case SyntaxError(text=str(text)) if set(text) & set("，：；（）【】“”‘’"):
            return say("running.wide_punctuation")
    kinds = {
        IndentationError: "indentation",
        SyntaxError: "syntax",
        RecursionError: "recursion",
        MemoryError: "memory",
        EOFError: "input",
        SystemExit: "exit",
    }
    return next((say(f"running.{key}") for kind, key in kinds.items() if isinstance(exception, kind)), None)
