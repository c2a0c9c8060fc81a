"""Reading a YAML file into a checked type."""

from pathlib import Path
from typing import TypeVar

import yaml
from pydantic import TypeAdapter, ValidationError

from id3core.errors import InputError
from id3lab.failures import concerning

Shape = TypeVar("Shape")


def read_yaml(path: Path, shape: type[Shape]) -> Shape:
    """The file's content as a `shape`. Only `shape` decides types: `no`, `TRUE` and `1.10` can be text."""
    with concerning(path):
        try:
            # BaseLoader makes nothing but strings, lists and dicts.
            return TypeAdapter(shape).validate_python(yaml.load(path.read_bytes(), yaml.BaseLoader))
        except yaml.YAMLError as error:
            raise InputError("build.bad_yaml", reason=" ".join(str(error).split())) from error
        except ValidationError as error:
            first = error.errors()[0]
            place = ".".join(map(str, first["loc"])) or path.stem
            raise InputError("build.bad_setting", place=place, reason=first["msg"]) from error
