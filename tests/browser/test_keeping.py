"""Nothing is lost: reloads, two tabs, saved files, links, and storage that fails."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.lab import INPUTS, ROOT, choose_dataset, give, node, set_option, settled, upload

STORED = ROOT / "tests" / "data" / "stored"


def force(page, attribute):
    page.get_by_label(f"Force a split on {attribute}").click()
    expect(page.locator("[data-verdict]")).to_contain_text(f"You forced “{attribute}”")


def saved_entries(page):
    return page.locator("[name=dataset] optgroup option")


def save_work(page):
    page.locator("[data-menu=work] summary").click()
    with page.expect_download() as saving:
        page.get_by_role("button", name="Save all to a file").click()
    return saving.value.path().read_bytes()


def test_work_comes_back_after_a_reload_and_travels_in_a_file(open_lab):
    page = open_lab()
    force(page, "wind")
    upload(page, "xor.csv", (INPUTS / "xor.csv").read_bytes())
    set_option(page, "max_depth", 1)
    node(page, 2).click()
    expect(page.locator("[data-inspector='2'] [data-verdict]")).to_be_visible()
    page.reload()
    expect(page.locator("[data-inspector='2'] [data-verdict]")).to_contain_text("depth limit of 1")
    expect(saved_entries(page)).to_have_count(2)
    work = save_work(page)

    elsewhere = open_lab(http=True)
    for _ in range(2):
        give(elsewhere, "work.json", work)
        expect(elsewhere.locator("[data-inspector='2'] [data-verdict]")).to_contain_text("depth limit of 1")
    expect(saved_entries(elsewhere)).to_have_count(2)
    elsewhere.locator("[data-menu=work] summary").click()
    elsewhere.get_by_role("button", name="Play tennis", exact=True).click()
    expect(node(elsewhere, 0)).to_contain_text("wind")
    elsewhere.once("dialog", lambda dialog: dialog.accept())
    elsewhere.get_by_label("Delete “xor.csv”").click()
    expect(saved_entries(elsewhere)).to_have_count(1)


@pytest.mark.parametrize("locks", ["", "delete Navigator.prototype.locks"], ids=["locks", "no locks"])
def test_two_tabs_that_change_one_experiment_each_keep_their_own(open_lab, locks):
    first = open_lab(init_script=locks)
    force(first, "wind")
    expect(saved_entries(first)).to_have_count(1)
    second = first.context.new_page()
    second.goto(first.url.partition("?")[0])
    expect(node(second, 0)).to_contain_text("wind")
    force(settled(second), "humidity")
    force(first, "temperature")
    expect(saved_entries(first)).to_have_count(2)
    for tab, root in [(first, "temperature"), (second, "humidity")]:
        tab.reload()
        expect(node(tab, 0)).to_contain_text(root)


def test_a_link_holds_the_experiment_and_a_damaged_one_says_so(open_lab):
    page = choose_dataset(open_lab(), "penguins")
    force(page, "island")
    node(page, 1).click()
    page.locator("[data-menu=work] summary").click()
    page.get_by_role("button", name="Copy link").click()
    link = page.get_by_label("Link to this experiment").input_value()
    expect(page).to_have_url(link)

    other = open_lab(route=link.partition("#/")[2])
    expect(other.locator("[data-inspector='1'] h2")).to_contain_text("island = Biscoe")
    for damaged, message in [(link[:-9], "cut short"), (link.replace("penguins", "owls"), "“owls”")]:
        other.goto(damaged)
        expect(other.get_by_role("alert")).to_contain_text(message)
        expect(node(other, 0)).to_contain_text("island")


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ("IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError') }", "does not let"),
        (
            "IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError') }",
            "is full",
        ),
    ],
    ids=["refused", "full"],
)
def test_storage_that_fails_is_reported_and_the_work_can_still_be_saved_to_a_file(open_lab, fault, message):
    page = open_lab(init_script=fault)
    force(page, "wind")
    expect(page.get_by_role("alert")).to_contain_text(message)
    expect(page.locator("[data-menu=work] summary")).to_contain_text("Not saved")
    page.get_by_label("Dismiss").click()
    choose_dataset(page, "iris")
    titles = [each["title"]["en"] for each in json.loads(save_work(page))["experiments"]]
    assert titles == ["Iris", "Play tennis"]


def test_a_change_survives_a_reload_that_comes_before_it_is_written(open_lab):
    page = settled(open_lab())
    page.evaluate("() => { IDBObjectStore.prototype.get = () => new Promise(() => {}) }")
    force(page, "wind")
    page.reload()
    expect(node(page, 0)).to_contain_text("wind")
    expect(saved_entries(page)).to_have_count(1)


def test_format_1_opens_whole_and_damage_to_it_is_refused(open_lab):
    text = (STORED / "work-1.json").read_text(encoding="utf-8")
    page = open_lab()
    give(page, "work.json", text)
    # The file's copy of its table differs from the lab's, and it has edits, a limit and a forced split.
    expect(page.locator("[data-inspector='1'] h2")).to_contain_text("sky = cloudy")
    expect(page.locator("[data-tree=yours] td")).to_have_text(["3", "2", "1", "80.0%"])
    for damaged, message in [
        (text[:200], "damaged"),
        ('{"a": 1}', "not work saved by the lab"),
        (text.replace('"format": 1', '"format": 99'), "newer lab"),
        (text.replace('"row": 4', '"row": 40'), "damaged"),
        (text.replace('"max_depth": 1', '"max_depth": "deep"'), "max_depth"),
        (text.replace('"rows": 4', '"rows": 7'), "damaged"),
    ]:
        assert damaged != text
        give(page, "bad.json", damaged)
        expect(page.get_by_role("alert")).to_contain_text(message)
        expect(node(page, 0)).to_contain_text("sky")
        page.get_by_label("Dismiss").click()
