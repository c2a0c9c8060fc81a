"""The page's labels, from `content/LANG/labels/TOPIC.yaml`."""

import re
from collections.abc import Iterator
from itertools import permutations
from pathlib import Path

from id3core.locales import LANGUAGES, listed, quoted, say
from id3lab.failures import FileError
from id3lab.yaml_files import read_yaml


def read_labels(content: Path) -> dict[str, dict[str, str]]:
    """Each language's labels by dotted key. All languages have the same keys and placeholders."""
    labels: dict[str, dict[str, str]] = {language: {} for language in LANGUAGES}
    for language, texts in labels.items():
        for path in sorted((content / language / "labels").glob("*.yaml"), key=lambda path: path.name):
            texts.update(_flattened(path, path.stem, read_yaml(path, dict[str, object])))
    for language, other in permutations(LANGUAGES, 2):
        for key, text in labels[other].items():
            path = content / language / "labels" / f"{key.partition('.')[0]}.yaml"
            if key not in labels[language]:
                raise FileError(path, say("build.label_missing", label=quoted(key), other=other))
            if lacking := sorted(_placeholders(text) - _placeholders(labels[language][key])):
                raise FileError(
                    path,
                    say("build.placeholder_missing", label=quoted(key), names=listed(lacking), other=other),
                )
    return labels


def _flattened(path: Path, key: str, value: object) -> Iterator[tuple[str, str]]:
    if isinstance(value, dict):
        for name, inner in value.items():
            yield from _flattened(path, f"{key}.{name}", inner)
    elif isinstance(value, str) and value:
        yield key, value
    else:
        raise FileError(path, say("build.label_not_text", label=quoted(key)))


def _placeholders(text: str) -> set[str]:
    """The fields of a label, without the format that each language chooses for itself.

    >>> sorted(_placeholders("{rows:# row|# rows} of {name}"))
    ['{name}', '{rows}']
    """
    return {f"{{{name}}}" for name in re.findall(r"\{(\w+)(?::[^{}]*)?\}", text)}
