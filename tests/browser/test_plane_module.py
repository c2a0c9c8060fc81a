import re

import pytest
from playwright.sync_api import expect

from id3core.api import plane
from id3core.api.experiment import Experiment, Setup, Workbench
from id3core.teaching.point_sets import point_set
from id3core.tree.options import Forced
from tests.browser.lab import choose_dataset, node, settled, titles, upload

STORED = """async () => {
  const { name } = (await indexedDB.databases())[0];
  const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const reading = (await done(indexedDB.open(name))).transaction(["experiments", "tables"]);
  const counts = ["experiments", "tables"].map((each) => done(reading.objectStore(each).count()));
  document.body.dataset.stored = await Promise.all(counts);
}"""


def generated(shape, noise, seed=1, forced=()):
    sheet, settings, labels = point_set(shape, noise, seed)
    return Experiment(Workbench(), sheet, labels, Setup(settings, forced=forced))


def drawn(page):
    expect(settled(page).locator(".plane-module[aria-busy=false]")).to_be_attached()
    return page


def generate(page, shape, noise):
    page.click(f"[data-shape={shape}]")
    page.fill("[name=noise]", str(noise))
    expect(page.locator("[name=dataset] option:checked")).to_contain_text(f"noise {noise:.2f}")
    return drawn(page)


def pixel(page, x, y):
    """Where a place of a plot without strips is on the screen."""
    box = page.locator(".plane .border").evaluate("path => path.getBoundingClientRect().toJSON()")
    return box["x"] + x * box["width"], box["y"] + (1 - y) * box["height"]


def drag(page, start, end, release=True):
    page.mouse.move(*pixel(page, *start))
    page.mouse.down()
    page.mouse.move(*pixel(page, *end), steps=3)
    if release:
        page.mouse.up()


def test_each_step_cuts_plot_and_tree_and_a_selection_lights_both(open_lab):
    page = drawn(open_lab("plane"))
    regions = page.locator("[data-region]")
    assert [titles(page)[each] for each in (0, 1)] == ["outlook", "humidity"]
    expect(page.locator("[data-curve] text")).to_have_text(["gain 0.247", "gain 0.152"])
    page.get_by_label("To the start").click()
    for count in (1, 3, 4):
        expect(regions).to_have_count(count)
        page.get_by_label("Step forward").click()
    expect(regions).to_have_count(5)

    page.click("[data-region='2']")
    expect(page.locator("[data-narration]")).to_contain_text("All 3 rows with humidity = high")
    expect(page.locator("main .flagged")).to_have_count(2)
    node(page, 1).click()
    expect(page.locator("[data-lit='1'] .lit")).to_have_attribute("d", re.compile("^M.*H"))
    page.click("nav a[href^='#/tree']")
    expect(page.locator("main .node-path")).to_contain_text("outlook = sunny")

    page.click("nav a[href^='#/plane']")
    page.select_option("[name=y]", "wind")
    expect(page.locator("[data-curve='1'] text")).to_have_text("gain 0.020")
    choose_dataset(page, "penguins")
    expect(page.locator(".axis-labels text", has_text="(missing)")).to_have_count(2)


def test_a_cut_dragged_by_hand_shows_its_gain_and_can_beat_the_algorithm(open_lab):
    page = generate(drawn(open_lab("plane")), "xor", 0)
    experiment = generated("xor", 0)
    own = plane.partition(experiment)
    along, (at,) = own["regions"][0]["axis"], own["regions"][0]["cuts"]
    cuts = plane.node(experiment, 0)["gains"][along]
    middle = min(cuts, key=lambda cut: abs(cut["threshold"] - 5))
    order = -1 if along else 1
    drag(page, (at, 0.01)[::order], (middle["at"], 0.01)[::order], release=False)
    reading = page.locator(f"[data-curve='{along}'] text")
    expect(reading).to_have_text(f"gain {middle['gain']:.3f} at {middle['threshold']}")
    page.mouse.up()
    yours = plane.partition(generated("xor", 0, forced=(Forced((), "xy"[along], middle["threshold"]),)))
    expect(page.locator("[data-verdict]")).to_have_text(yours["contest"]["verdict"]["en"])
    expect(page.locator("[data-region]")).to_have_count(4)
    expect(page.locator("[data-tree=own] td").nth(1)).to_have_text(str(own["tree"]["summary"]["leaves"]))

    slider = drawn(page).locator(f"[data-curve='{along}'] [role=slider]")
    slider.press("ArrowRight")
    slider.press("Enter")
    expect(page.locator("[data-narration]")).to_contain_text(
        f"at {cuts[cuts.index(middle) + 1]['threshold']}"
    )
    page.get_by_role("button", name="Back to ID3").click()
    expect(page.locator("[data-overview]")).to_have_text(own["overview"]["en"])


def test_points_are_added_moved_relabelled_and_undone(open_lab):
    page = upload(open_lab("plane"), "line.csv", "a,b,c\n1.5,1.5,p\n2.5,8.5,p\n7.5,2.5,q\n8.5,7.5,q\n")
    page.click("[data-tab=points]")
    sentence = drawn(page).locator("[data-narration]")
    page.mouse.click(*pixel(page, 0.25, 0.5))
    expect(sentence).to_have_text("2 regions, right on 5 of 5 points.")
    expect(page.locator("[name=point-x]")).to_have_value("3")
    drag(page, (0.25, 0.5), (0.99, 0.5))
    expect(sentence).to_have_text("3 regions, right on 5 of 5 points.")
    assert float(page.input_value("[name=point-x]")) == pytest.approx(8.92, abs=0.03)
    page.select_option("[name=point-class]", label="q")
    expect(sentence).to_have_text("2 regions, right on 5 of 5 points.")
    page.fill("[name=point]", "1")
    page.click("[data-action=delete-point]")
    expect(sentence).to_contain_text("4 of 4")
    page.click("[data-action=add-point]")
    expect(sentence).to_contain_text("5 of 5")
    for _ in range(5):
        page.keyboard.press("Control+z")
    expect(sentence).to_have_text("2 regions, right on 4 of 4 points.")


def test_depth_overfits_and_a_new_seed_replaces_the_generated_set(open_lab):
    page = generate(drawn(open_lab("plane")), "moons", 0.8)
    page.fill("[name=seed]", "2")
    expect(page.locator("[name=dataset] option:checked")).to_contain_text("seed 2")
    page.click("[data-tab=overfitting]")
    for depth, holdout in ((2, 1), (9, 1), (9, 2)):
        if holdout == 2:
            page.click("[data-action=reshuffle]")
        drawn(page).fill("[name=depth]", str(depth))
        reply = plane.partition(generated("moons", 0.8, 2), depth=depth, holdout=holdout)
        expect(page.locator("[data-narration]")).to_have_text(reply["holdout"]["sentence"]["en"])
        expect(page.locator("[data-region]")).to_have_count(reply["tree"]["summary"]["leaves"])
    expect(page.locator("[data-narration]")).to_contain_text("overfits")
    page.evaluate(STORED)
    expect(page.locator("body")).to_have_attribute("data-stored", "1,1")


def test_on_a_phone_a_tap_cuts_and_adds_a_point(open_lab):
    page = drawn(open_lab("plane", lang="zh", viewport=(390, 800), has_touch=True))
    page.tap("[data-curve='1'] [role=slider]")
    expect(page.locator("[data-verdict]")).to_be_attached()
    assert titles(page)[0] == "湿度"
    page.tap("[data-tab=points]")
    page.tap(".point-layer", position={"x": 8, "y": 8})
    expect(page.locator("[data-points='15']")).to_be_attached()
    assert page.evaluate("document.documentElement.scrollWidth") == 390
