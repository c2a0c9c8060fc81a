"""The reference program's functions, which stand in for those that the learner has not written."""

import ast
from inspect import isfunction
from itertools import takewhile
from typing import Any

from id3core.teaching.code.checking.calling import Function, plain


def definitions(reference: str, before: str | None = None) -> dict[str, Any]:
    """A namespace with the program's imports and functions, up to the function `before`."""
    module = ast.parse(reference)
    kept = (each for each in module.body if isinstance(each, ast.Import | ast.ImportFrom | ast.FunctionDef))
    module.body = list(takewhile(lambda each: getattr(each, "name", "") != before, kept))
    namespace: dict[str, Any] = {}
    exec(compile(module, "id3.py", "exec"), namespace)
    return namespace


def supplied(reference: str, exercise: str) -> dict[str, Any]:
    """What an exercise may use. The functions call each other, whatever the learner redefines."""
    return {
        name: _taking_arrays(value) if isfunction(value) else value
        for name, value in definitions(reference, before=exercise).items()
        if not name.startswith("__")
    }


def _taking_arrays(function: Function) -> Function:
    def call(*arguments: Any, **named: Any) -> Any:
        return function(*map(plain, arguments), **{name: plain(value) for name, value in named.items()})

    return call
