"""The core gives the same trace in the browser's Python as in the Python that built the lab."""

import base64
import json

from id3core import api
from id3lab import assets
from id3lab.datasets import gather_datasets
from tests.browser.test_engine import bundled, open_engine  # noqa: F401

ASK_ALL = """async (text) => {
    const [key, { table, setup, replies }] = JSON.parse(text);
    const results = [];
    for (const [method, args] of replies) {
        results.push(await call({ method, table: key, setup, args }, { table: () => table }));
    }
    return JSON.stringify(results);
}"""


def differences(here, there, place=()):
    if isinstance(here, dict) and isinstance(there, dict) and here.keys() == there.keys():
        for key in here:
            yield from differences(here[key], there[key], (*place, key))
    elif isinstance(here, list) and isinstance(there, list) and len(here) == len(there):
        for index, pair in enumerate(zip(here, there, strict=True)):
            yield from differences(*pair, (*place, index))
    elif here != there and not (isinstance(here, float) and abs(here - there) <= 1e-12):
        yield place, here, there


def test_every_bundled_table_has_the_same_trace_in_both_pythons(open_engine):  # noqa: F811
    page = open_engine({"id3core.js": base64.b64encode(assets.core_archive()).decode()})
    page.evaluate("startPython()")
    datasets = gather_datasets([])
    assert len(datasets) >= 6
    for dataset in datasets:
        record = json.loads(json.dumps(api.record(dataset.sheet, dataset.settings, dataset.labels)))
        expected = [result for _, _, result in record["replies"]]
        asked = record | {"replies": [reply[:2] for reply in record["replies"]]}
        received = json.loads(page.evaluate(ASK_ALL, json.dumps([dataset.id, asked])))
        assert list(differences(expected, received))[:3] == [], dataset.id
