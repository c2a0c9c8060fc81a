"""The core's recorded replies for a table, as files that are each quick to load."""

import json
from collections.abc import Iterator
from typing import Any

from id3core import api
from id3core.api.case_record import readable_setup, record_case
from id3core.api.rival import comparison
from id3core.api.wire import plain, table_to_json
from id3core.errors import InputError
from id3core.teaching.cases.brief import Brief
from id3core.teaching.code.rival.binary import by_scikit_learn
from id3core.teaching.code.rival.ground import ground_for
from id3lab import assets, scikit_learn
from id3lab.datasets import Dataset
from id3lab.site_files import digest

PART_SIZE = 400_000
"""About how many characters of replies go into one file."""

Reply = tuple[str, dict[str, Any], object]


def first_file(dataset: Dataset) -> str:
    """The logical name of the file that opens a table."""
    return f"data-{dataset.id}.js"


def card_file(dataset: Dataset) -> str:
    """The logical name of the small file that shows a case in the list of cases."""
    return f"card-{dataset.id}.js"


def fingerprint(dataset: Dataset) -> str:
    """A hash of all that a table's recordings depend on."""
    table = table_to_json(dataset.sheet, dataset.labels)
    given = [dataset.id, table, dataset.sheet.separator, plain(dataset.settings), plain(dataset.case)]
    return digest(json.dumps(given).encode(), 32)


def recordings(dataset: Dataset, with_rival: bool = True) -> dict[str, bytes]:
    """The first file holds the table and what a module opens on. It lists the requests in each later one."""
    record = api.record(dataset.sheet, dataset.settings, dataset.labels)
    replies = sorted(record["replies"], key=lambda reply: reply[1].get("node", 0))
    first, *rest = _parts(replies)
    later = {f"data-{dataset.id}.{number}.js": part for number, part in enumerate(rest, 2)}
    if with_rival:
        later |= _rival(dataset)
    index = {name: [[method, args] for method, args, _ in part] for name, part in later.items()}
    case, case_files = _case(dataset) if dataset.is_case else (None, {})
    contents = {
        first_file(dataset): record | {"replies": first, "later": index, "case": case},
        **later,
        **case_files,
    }
    return {name: assets.script(name, content) for name, content in contents.items()}


def _rival(dataset: Dataset) -> dict[str, list[Reply]]:
    """The file with scikit-learn's tree. Of a table that cannot be split, the page says why."""
    try:
        ground = ground_for(dataset.sheet, dataset.settings)
    except InputError:
        return {}
    reply = comparison(ground, by_scikit_learn(ground, scikit_learn.fit(ground)), dataset.labels)
    return {f"rival-{dataset.id}.js": [("rival.compare", {}, reply)]}


def _case(dataset: Dataset) -> tuple[dict[str, object], dict[str, object]]:
    """What the first file says of the case, and the case's own files."""
    sheet, own = dataset.sheet, dataset.case
    setup = own.setup if own else readable_setup(sheet, dataset.settings)
    record = record_case(sheet, dataset.labels, setup, own.brief if own else Brief(dataset.settings.target))
    file = f"case-{dataset.id}.js"
    files = {file: record.pop("replies"), card_file(dataset): record.pop("card")}
    return record | {"file": file}, files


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
