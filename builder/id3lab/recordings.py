"""The core's recorded replies for a table, as files that are each quick to load."""

import json
from collections.abc import Iterator
from typing import Any

from id3core import api
from id3core.api.wire import plain, table_to_json
from id3lab import assets
from id3lab.datasets import Dataset
from id3lab.site_files import digest

PART_SIZE = 400_000
"""About how many characters of replies go into one file."""

Reply = tuple[str, dict[str, Any], object]


def first_file(dataset: Dataset) -> str:
    """The logical name of the file that opens a table."""
    return f"data-{dataset.id}.js"


def fingerprint(dataset: Dataset) -> str:
    """A hash of all that a table's recordings depend on."""
    table = table_to_json(dataset.sheet, dataset.labels)
    return digest(
        json.dumps([dataset.id, table, dataset.sheet.separator, plain(dataset.settings)]).encode(), 32
    )


def recordings(dataset: Dataset) -> dict[str, bytes]:
    """The first file holds the table and what a module opens on. It lists the requests in each later one."""
    record = api.record(dataset.sheet, dataset.settings, dataset.labels)
    replies = sorted(record["replies"], key=lambda reply: reply[1].get("node", 0))
    first, *rest = _parts(replies)
    later = {f"data-{dataset.id}.{number}.js": part for number, part in enumerate(rest, 2)}
    index = {name: [[method, args] for method, args, _ in part] for name, part in later.items()}
    contents = {first_file(dataset): record | {"replies": first, "later": index}, **later}
    return {name: assets.script(name, content) for name, content in contents.items()}


def _parts(replies: list[Reply]) -> Iterator[list[Reply]]:
    """Replies about the whole tree or its root all stay in the first part."""
    part: list[Reply] = []
    size = 0
    for reply in replies:
        if size > PART_SIZE and reply[1].get("node"):
            yield part
            part, size = [], 0
        part.append(reply)
        size += len(json.dumps(reply))
    yield part
