"""Between JSON data and the core's types."""

from dataclasses import MISSING as NO_DEFAULT
from dataclasses import fields, is_dataclass
from functools import cache
from math import isfinite
from types import UnionType
from typing import Any, Literal, TypeVar, Union, cast, get_args, get_origin, get_type_hints

from id3core.analysis.trace import Json
from id3core.errors import InputError
from id3core.table.labels import Labels
from id3core.table.sheet import Sheet

T = TypeVar("T")

_hints = cache(get_type_hints)


def table_to_json(sheet: Sheet, labels: Labels) -> Json:
    """A table as the page holds it. A column is one string, a cell a line, which is quick to pass around."""
    return {
        "names": sheet.names,
        "columns": ["\n".join(column.cells) for column in sheet.columns],
        "rows": len(sheet),
        "labels": {"columns": labels.columns, "values": labels.values},
    }


def plain(value: object) -> Any:
    """Dataclasses and tuples as dictionaries and lists."""
    if is_dataclass(value):
        return {field.name: plain(getattr(value, field.name)) for field in fields(value)}
    return [plain(item) for item in value] if isinstance(value, tuple | list) else value


def parse(kind: type[T], data: object) -> T:
    """The dataclass that `data` describes, checked against its type hints. Absent fields take defaults."""
    return cast(T, _parse(kind, data, kind.__name__.lower()))


def _parse(kind: Any, data: Any, name: str) -> object:
    origin, inner = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        return None if data is None else _parse(inner[0], data, name)
    if origin is Literal and data in inner:
        return data
    if origin is tuple and isinstance(data, list):
        kinds = inner[:1] * len(data) if inner[-1] is ... else inner
        if len(kinds) == len(data):
            return tuple(_parse(each, item, name) for each, item in zip(kinds, data, strict=True))
    if isinstance(kind, type) and is_dataclass(kind) and isinstance(data, dict):
        wanted = [each.name for each in fields(kind) if each.name in data or each.default is NO_DEFAULT]
        return kind(**{each: _parse(_hints(kind)[each], data.get(each), each) for each in wanted})
    if kind is float and type(data) in (int, float) and abs(data) < 1e308 and isfinite(data):
        return float(data)
    if kind in (int, str, bool) and type(data) is kind:
        return data
    raise InputError("api.malformed", field=name)
