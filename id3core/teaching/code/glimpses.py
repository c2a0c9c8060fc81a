"""Short pictures of a running program's values. Their cost does not grow with the value."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from types import FunctionType, ModuleType
from typing import TypeGuard

WIDTH = 110
MOST_VARIABLES = 16

_HIDDEN = (ModuleType, FunctionType, type, type(len))
_BRACKETS: dict[type, str] = {list: "[]", tuple: "()", set: "{}", frozenset: "{}"}
_LONGEST_INTEGER_BITS = 256


def glimpse(value: object) -> str:
    """How a value starts, with its length if it does not fit. None of the learner's own code is run.

    >>> glimpse({"a": [1, 2 / 3]}), glimpse((1,)), glimpse(set())
    ("{'a': [1, 0.666667]}", '(1,)', 'set()')
    >>> glimpse([0] * 500)[-19:]
    '0, 0, 0,… (len 500)'
    """
    text = ""
    for piece in _pieces(value):
        text += piece
        if len(text) > WIDTH:
            start = text[: WIDTH - 1].rstrip()
            return f"{start}… (len {len(value)})" if _is_plain_collection(value) else f"{start}…"
    return text


def variables_in(scope: Mapping[str, object]) -> list[tuple[str, object]]:
    """A scope's data, without its modules, functions and classes. Of too many, the newest."""
    named = [(name, value) for name, value in scope.items() if isinstance(name, str)]
    data = [
        (name[:WIDTH], value)
        for name, value in named
        if not name.startswith("__") and not issubclass(type(value), _HIDDEN)
    ]
    return data[-MOST_VARIABLES:]


def _is_plain_collection(value: object) -> TypeGuard[Collection[object]]:
    return type(value) in (str, dict, *_BRACKETS)


def _pieces(value: object) -> Iterator[str]:
    kind = type(value)
    if isinstance(value, float):
        yield repr(float(float.__format__(value, ".6g")))
    elif isinstance(value, str):
        yield repr(str.__getitem__(value, slice(WIDTH + 1)))
    elif value is None or kind is bool or kind is range:
        yield repr(value)
    elif isinstance(value, int):
        yield int.__repr__(value) if value.bit_length() < _LONGEST_INTEGER_BITS else "<int>"
    elif isinstance(value, dict):
        yield from _row("{}", (_entry(key, item) for key, item in dict.items(value)))
    elif _is_plain_collection(value):
        if not value and isinstance(value, set | frozenset):
            yield "set()"
        else:
            ends = ("(", ",)") if kind is tuple and len(value) == 1 else _BRACKETS[kind]
            yield from _row(ends, map(_pieces, value))
    elif kind.__module__ == "numpy":
        yield " ".join(str(value).split())
    else:
        yield f"<{kind.__name__}>"


def _entry(key: object, item: object) -> Iterator[str]:
    yield from _pieces(key)
    yield ": "
    yield from _pieces(item)


def _row(ends: str | tuple[str, str], items: Iterable[Iterator[str]]) -> Iterator[str]:
    yield ends[0]
    for index, item in enumerate(items):
        if index:
            yield ", "
        yield from item
    yield ends[1]
