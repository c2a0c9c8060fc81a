"""Reading a YAML file into a checked type, and pointing at its lines."""

import codecs
import locale
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import yaml
from charset_normalizer import from_bytes
from pydantic import TypeAdapter, ValidationError

from id3core.errors import InputError
from id3core.locales import Text, quoted, say
from id3lab.failures import FileError, concerning
from id3lab.names import UnknownNameError

Shape = TypeVar("Shape")

# A few Chinese words cannot tell GBK from Big5, so only one is offered: what Notepad here calls "ANSI".
_ENCODINGS = ["utf_8", "utf_16", codecs.lookup(locale.getencoding()).name if os.name == "nt" else "gb18030"]
_WIDE_PUNCTUATION = re.compile(r"^[ -]*(?:\u3000|[a-z_]+ *：)", re.MULTILINE)
_EXPECTED = {
    "missing": "build.needed",
    "string_too_short": "build.needed",
    "too_short": "build.needed",
    "string_type": "build.wants_text",
    "list_type": "build.wants_list",
    "dict_type": "build.wants_keys",
    "model_type": "build.wants_keys",
    "bool_parsing": "build.wants_yes_or_no",
    "int_parsing": "build.wants_whole_number",
    "float_parsing": "build.wants_number",
}


@dataclass(frozen=True)
class Place:
    """A place in a YAML file. `place / key` is one step further in, as far as the file goes."""

    path: Path
    node: yaml.Node | None = None
    line: int | None = None

    def __truediv__(self, step: str | int) -> "Place":
        if isinstance(self.node, yaml.MappingNode):
            for key, value in self.node.value:
                if key.value == step:
                    return Place(self.path, value, key.start_mark.line + 1)
        if isinstance(self.node, yaml.SequenceNode):
            for index, item in enumerate(self.node.value):
                if step in (index, item.value):
                    return Place(self.path, item, item.start_mark.line + 1)
        return self

    def error(self, problem: Text) -> FileError:
        """The problem, with this file and line."""
        on_line = say("build.on_line", line=self.line, problem=problem)
        return FileError(self.path, on_line if self.line else problem)

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Name this place in any `InputError`."""
        try:
            yield
        except InputError as error:
            raise self.error(error.text) from error


def read_text(path: Path) -> str:
    """A text file in any encoding that Notepad saves."""
    with concerning(path):
        readings = from_bytes(path.read_bytes(), cp_isolation=_ENCODINGS, threshold=1.0)
        best = min(readings, key=lambda each: "utf_8" not in each.could_be_from_charset, default=None)
        if best is None or "\0" in str(best):
            raise InputError("build.not_text")
        return str(best).lstrip("\ufeff")


def read_yaml(path: Path, shape: type[Shape]) -> Shape:
    """The file's content as a `shape`. Only `shape` decides types: `no`, `TRUE` and `1.10` can be text."""
    return read_with_place(path, shape)[0]


def read_with_place(path: Path, shape: type[Shape]) -> tuple[Shape, Place]:
    """The same, with the place of the whole file."""
    text = read_text(path)
    try:
        loader = _Loader(text)
        top = Place(path, loader.get_single_node())
        data = loader.construct_document(top.node) if top.node else {}
        return TypeAdapter(shape).validate_python(data), top
    except (yaml.YAMLError, ValidationError) as error:
        if wide := _WIDE_PUNCTUATION.search(text):
            line = text.count("\n", 0, wide.start()) + 1
            raise Place(path, line=line).error(say("build.wide_punctuation")) from error
        raise (
            _invalid(top, error) if isinstance(error, ValidationError) else _broken(path, error)
        ) from error


class _RepeatedKeyError(yaml.MarkedYAMLError):
    """A key written twice, of which YAML readers silently keep the last."""


class _Loader(yaml.BaseLoader):
    """Makes nothing but strings, lists and dicts."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[object, object]:
        mapping: dict[object, object] = dict(super().construct_mapping(node, deep).items())
        seen = set()
        for key, _ in node.value:
            if key.value in seen:
                raise _RepeatedKeyError(problem=key.value, problem_mark=key.start_mark)
            seen.add(key.value)
        return mapping


def _broken(path: Path, error: yaml.YAMLError) -> FileError:
    mark, problem = getattr(error, "problem_mark", None), str(getattr(error, "problem", ""))
    place = Place(path, line=mark.line + 1 if mark else None)
    if isinstance(error, _RepeatedKeyError):
        return place.error(say("build.repeated_key", key=quoted(problem)))
    return place.error(say("build.tab" if r"'\t'" in problem else "build.bad_yaml"))


def _invalid(place: Place, error: ValidationError) -> FileError:
    first = error.errors()[0]
    for step in first["loc"]:
        place /= step
    context = first.get("ctx", {})
    if isinstance(cause := context.get("error"), InputError):
        return (place / cause.name if isinstance(cause, UnknownNameError) else place).error(cause.text)
    if first["type"] == "literal_error":
        choices = re.findall("'(.+?)'", context["expected"])
        return place.error(UnknownNameError("choice", str(first["input"]), choices).text)
    key = next((step for step in reversed(first["loc"]) if isinstance(step, str)), place.path.name)
    return place.error(say(_EXPECTED.get(first["type"], "build.bad_setting"), key=quoted(key)))
