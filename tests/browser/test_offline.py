"""The lab as it is delivered: no network, a tree at once, and the same core as on the command line."""

import json
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.lab import ROOT, node, python_ready, titles, upload

MUSHROOM = ROOT.parent / "shared" / "data" / "reference" / "mushroom.csv"

FIRST_TREE = """
new MutationObserver((_, observer) => {
  if (!document.querySelector("[data-node]")) return;
  window.pythonAtFirstTree = document.documentElement.dataset.python;
  observer.disconnect();
}).observe(document, { childList: true, subtree: true });
"""

both_ways = pytest.mark.parametrize("http", [False, True], ids=["file", "http"])


def command_titles(path):
    command = [sys.executable, "-m", "id3lab", "tree", path, "--format", "json"]
    trace = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    return {each["id"]: each["attribute"] or each["prediction"] for each in trace["nodes"]}


@both_ways
def test_the_tennis_tree_comes_before_python_and_an_uploaded_table_grows_its_own(open_lab, http):
    page = open_lab(route="", http=http, init_script=FIRST_TREE)
    expect(node(page, 0)).to_contain_text("outlook")
    assert page.evaluate("pythonAtFirstTree") == "starting"
    assert list(titles(page).values()) == ["outlook", "humidity", "yes", "wind", "no", "yes", "yes", "no"]

    table = ROOT / "datasets" / "contact_lenses.csv"
    upload(page, "lenses.csv", table.read_bytes())
    assert titles(page) == command_titles(table)
    assert titles(page)[0] == "tear-prod-rate"


@pytest.mark.skipif(not MUSHROOM.exists(), reason="the reference tables are not beside this checkout")
@both_ways
def test_mushrooms_are_told_apart_by_odor_first(open_lab, http):
    page = upload(open_lab(http=http), "mushroom.csv", MUSHROOM.read_bytes())
    assert titles(page)[0] == "odor"
    page.get_by_role("button", name="Unfold all").click()
    assert titles(page) == command_titles(MUSHROOM)


def test_lessons_read_without_javascript_in_both_languages(open_lab):
    page = open_lab(java_script_enabled=False)
    expect(page.get_by_role("heading", name="Why the highest gain goes first")).to_be_visible()
    expect(page.get_by_role("heading", name="为什么先用增益最大的属性")).to_be_visible()
    expect(page.locator("[data-lesson='tree/en'] div.math math").first).to_be_visible()


def test_the_site_carries_the_licences_of_what_it_ships(open_lab):
    page = python_ready(open_lab())
    page.get_by_role("link", name="Licences and credits").click()
    for credit in ["Mozilla Public License", "PYTHON SOFTWARE FOUNDATION", "preact", "katex", "Gorman"]:
        expect(page.locator("body")).to_contain_text(credit, ignore_case=True)
