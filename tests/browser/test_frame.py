"""The frame around every module: language, theme, the reader's file, waiting and cancelling."""

import pytest
from playwright.sync_api import expect

from tests.browser.lab import INPUTS, ROOT, choose_dataset, give, node, noise, python_ready, settled, upload


def test_the_language_follows_the_browser_and_switches_in_place(open_lab):
    page = open_lab(lang="zh")
    expect(node(page, 0)).to_contain_text("天气")
    node(page, 1).click()
    page.get_by_role("button", name="English").click()
    expect(page.locator("html")).to_have_attribute("lang", "en")
    expect(page.locator("[data-inspector='1'] [data-verdict]")).to_contain_text("“humidity” wins")
    expect(page.locator(".lesson")).to_contain_text("Why the highest gain goes first")
    page.reload()
    expect(node(page, 0)).to_contain_text("outlook")


def test_the_theme_follows_the_system_and_can_be_switched(open_lab):
    page = open_lab(color_scheme="dark")
    expect(page.locator("body")).to_have_css("background-color", "rgb(22, 23, 27)")
    page.get_by_label("Light or dark").click()
    expect(page.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")


def test_a_dropped_file_becomes_the_experiment(open_lab):
    page = settled(open_lab())
    transfer = page.evaluate_handle(
        """text => {
            const transfer = new DataTransfer();
            transfer.items.add(new File([text], "dropped.csv"));
            return transfer;
        }""",
        (INPUTS / "xor.csv").read_text(),
    )
    page.dispatch_event("main", "dragover", {"dataTransfer": transfer})
    expect(page.get_by_text("Drop the table here")).to_be_visible()
    page.dispatch_event("main", "drop", {"dataTransfer": transfer})
    expect(page.locator("[data-node]")).to_have_count(7)
    expect(page.locator("[data-verdict]")).to_contain_text("No attribute gains anything alone")


def test_a_refused_file_is_named_with_its_fault_and_the_experiment_stays(open_lab):
    page = open_lab()
    give(page, "ragged.csv", (INPUTS / "ragged_row.csv").read_bytes())
    expect(page.get_by_role("alert")).to_contain_text("ragged.csv: Line 6 has 6 cells where the header has 5")
    page.get_by_role("button", name="中文").click()
    expect(page.get_by_role("alert")).to_contain_text("第 6 行")
    expect(node(page, 0)).to_contain_text("天气")


def test_an_identifier_is_left_out_in_plain_sight_and_can_be_brought_back(open_lab):
    page = upload(open_lab(), "days.csv", (INPUTS / "day_names.csv").read_bytes())
    expect(node(page, 0)).to_contain_text("天气")
    page.get_by_label("Use “Day”").check()
    expect(node(page, 0)).to_contain_text("Day")
    expect(page.locator("[data-node]")).to_have_count(15)


def test_markup_in_a_table_stays_text(open_lab):
    page = upload(open_lab(), "<i>name<i>.csv", (INPUTS / "markup_in_values.csv").read_bytes())
    expect(node(page, 0)).to_contain_text("<b>kind</b>")
    expect(page.locator(".rows-table")).to_contain_text("<img src=x onerror=alert(1)>")
    expect(page.locator("#lab :is(img, script, i)")).to_have_count(0)


def test_names_of_javascript_properties_are_ordinary_names(open_lab):
    page = upload(open_lab(), "odd.csv", "constructor,__proto__\ntoString,__proto__\n__proto__,valueOf\n")
    expect(node(page, 0)).to_contain_text("constructor")
    expect(page.locator(".inspector .legend")).to_have_text("__proto__1valueOf1")


def test_an_action_says_that_it_waits_for_python_while_the_page_stays_live(open_lab):
    page = open_lab(http=True)
    held = []
    page.route("**/python-wasm*", lambda route: held.append(route))
    page.reload(wait_until="commit")
    page.get_by_label("Force a split on wind").click()
    expect(page.locator("[data-activity]")).to_contain_text("Python is starting")
    page.get_by_role("button", name="Cancel").click()
    choose_dataset(page, "penguins")
    node(page, 1).click()
    expect(page.locator("[data-inspector='1'] [data-verdict]")).to_be_visible()
    page.get_by_label("Force a split on island").click()
    while not held:
        page.wait_for_timeout(50)
    held[0].continue_()
    expect(node(page, 1)).to_contain_text("island")


def test_long_work_shows_progress_and_can_be_cancelled(open_lab):
    page = python_ready(open_lab())
    give(page, "noise.csv", noise(100_000, columns=16, values="ab"))
    expect(page.locator("[data-activity] progress[value]")).to_be_visible()
    page.get_by_role("button", name="Cancel").click()
    expect(page.locator("[name=dataset]")).to_have_value("play_tennis")
    page.get_by_label("Force a split on wind").click()
    expect(node(page, 0)).to_contain_text("wind")


@pytest.mark.parametrize(("lang", "scheme", "width"), [("en", "light", 1366), ("zh", "dark", 390)])
def test_every_module_fits_the_width_and_passes_the_accessibility_rules(open_lab, lang, scheme, width):
    page = settled(open_lab(lang=lang, viewport=(width, 768), color_scheme=scheme, reduced_motion="reduce"))
    page.evaluate((ROOT / "node_modules" / "axe-core" / "axe.min.js").read_text(encoding="utf-8"))
    for link in page.locator("nav li a").all():
        link.click()
        expect(page.locator("main h1")).to_have_text(link.inner_text())
        settled(page)
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        found = page.evaluate("axe.run({ iframes: false, preload: false })")["violations"]
        serious = [each for each in found if each["impact"] in ("serious", "critical")]
        assert [(each["id"], each["nodes"][0]["html"]) for each in serious] == []
