"""Between JSON data and the core's types."""

from collections.abc import Mapping
from dataclasses import MISSING as NO_DEFAULT
from dataclasses import dataclass, field, fields, is_dataclass
from functools import cache
from math import isfinite
from types import UnionType
from typing import Any, Literal, TypeVar, Union, cast, get_args, get_origin, get_type_hints

from id3core.analysis.trace import Json
from id3core.errors import InputError
from id3core.locales import LANGUAGES
from id3core.table import limits
from id3core.table.labels import Labels
from id3core.table.layout import check_size
from id3core.table.sheet import Sheet

T = TypeVar("T")

_hints = cache(get_type_hints)


@dataclass(frozen=True)
class TableData:
    """A table from the page, which may have had it from a saved file. It is checked as it is made."""

    names: tuple[str, ...]
    columns: tuple[str, ...]
    rows: int
    labels: Labels = field(default_factory=Labels)
    separator: str = ""
    skipped: tuple[str, ...] = ()
    worksheet: str | None = None
    other_worksheets: tuple[str, ...] = ()
    nominal: Mapping[str, tuple[str, ...]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        check_size(1, self.rows, len(self.names))
        if sum(map(len, self.columns)) > limits.UNPACKED_MEGABYTES * 2**20:
            raise InputError("reading.large_file", most=limits.UNPACKED_MEGABYTES)
        texts = [*self.labels.columns.values()]
        texts += (text for values in self.labels.values.values() for text in values.values())
        sound = {
            "names": len(set(self.names)) == len(self.names) == len(self.columns),
            "rows": self.rows == 0 or (self.rows > 0 and bool(self.names)),
            "columns": all(
                text.count("\n") + 1 == self.rows or (not text and not self.rows) for text in self.columns
            ),
            "labels": all(language in text for text in texts for language in LANGUAGES),
        }
        for name, is_sound in sound.items():
            if not is_sound:
                raise InputError("api.malformed", field=name)


def table_to_json(sheet: Sheet, labels: Labels) -> Json:
    """A table as the page holds it. A column is one string, a cell a line, which is quick to pass around."""
    return {
        "names": sheet.names,
        "columns": ["\n".join(column.cells) for column in sheet.columns],
        "rows": len(sheet),
        "labels": {"columns": labels.columns, "values": labels.values},
        "separator": sheet.separator,
        "skipped": list(sheet.skipped),
        "worksheet": sheet.worksheet,
        "other_worksheets": list(sheet.other_worksheets),
        "nominal": {name: list(values) for name, values in sheet.nominal.items()},
    }


def plain(value: object) -> Any:
    """Dataclasses and tuples as dictionaries and lists."""
    if is_dataclass(value):
        return {each.name: plain(getattr(value, each.name)) for each in fields(value)}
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
    if origin in (dict, Mapping) and isinstance(data, dict):
        return {key: _parse(inner[1], item, name) for key, item in data.items()}
    if isinstance(kind, type) and is_dataclass(kind) and isinstance(data, dict):
        wanted = [
            each.name
            for each in fields(kind)
            if each.name in data or each.default is each.default_factory is NO_DEFAULT
        ]
        return kind(**{each: _parse(_hints(kind)[each], data.get(each), each) for each in wanted})
    if kind is float and type(data) in (int, float) and abs(data) < 1e308 and isfinite(data):
        return float(data)
    if kind in (int, str, bool) and type(data) is kind:
        return data
    raise InputError("api.malformed", field=name)
