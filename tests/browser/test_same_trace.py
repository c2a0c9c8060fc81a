"""The core gives the same trace in the browser's Python as in the Python that built the lab."""

import json

from id3core.analysis.trace import trace
from id3core.table.preparing import prepare
from id3core.tree.grow import grow
from id3lab.datasets import gather_datasets
from tests.browser.lab import choose_dataset


def differences(here, there, place=()):
    if isinstance(here, dict) and isinstance(there, dict) and here.keys() == there.keys():
        for key in here:
            yield from differences(here[key], there[key], (*place, key))
    elif isinstance(here, list) and isinstance(there, list) and len(here) == len(there):
        for index, pair in enumerate(zip(here, there, strict=True)):
            yield from differences(*pair, (*place, index))
    elif here != there and not (isinstance(here, float) and abs(here - there) <= 1e-12):
        yield place, here, there


def test_every_bundled_table_has_the_same_trace_in_both_pythons(open_lab):
    page = open_lab()
    datasets = gather_datasets([])
    assert len(datasets) >= 6
    for dataset in datasets:
        choose_dataset(page, dataset.id)
        page.locator("[data-menu=save] summary").click()
        # The build records no whole trace, so this one is the browser's own.
        with page.expect_download(timeout=120_000) as saving:
            page.get_by_role("button", name="Save the trace as JSON").click()
        page.keyboard.press("Escape")
        here = json.loads(json.dumps(trace(grow(prepare(dataset.sheet, dataset.settings)))))
        there = json.loads(saving.value.path().read_bytes())
        assert list(differences(here, there))[:3] == [], dataset.id
