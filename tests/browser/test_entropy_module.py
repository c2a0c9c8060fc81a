from math import log2

from playwright.sync_api import expect
from pytest import approx

from id3core.analysis.trace import trace
from id3core.tree.grow import grow
from id3core.tree.measures import entropy
from tests.browser.lab import choose_dataset, node, settled, upload
from tests.tables import table_named


def shows_entropy(page, counts):
    expect(page.locator(".rider")).to_have_text(f"H = {entropy(counts):.3f}")


def jar(page, classes):
    return [page.locator(f".jar [data-class='{index}']").count() for index in range(classes)]


def lit_rows(page):
    return page.eval_on_selector_all("[data-row][data-lit]", "rows => rows.map(row => +row.dataset.row)")


def test_the_jar_the_plot_and_the_formula_follow_the_mixture(open_lab):
    page = settled(open_lab("entropy"))
    shows_entropy(page, [5, 9])
    assert jar(page, 2) == [36, 64]
    assert float(page.get_attribute("[data-mark]", "data-mark")) == approx(entropy([5, 9]))
    page.locator("[name=share]").last.fill("0.2")
    shows_entropy(page, [8, 2])
    assert jar(page, 2) == [80, 20]
    expect(page.locator("[data-term='1'] annotation")).to_have_text(r"-0.20\log_2 0.20 = 0.464")
    page.check("[name=gini]")
    expect(page.locator("[data-gini]")).to_contain_text("0.320")
    expect(page.locator("polyline.gini")).to_be_visible()

    box = page.locator("[data-plot=curve]").bounding_box()
    page.mouse.move(box["x"] + 200, box["y"] + 100)
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"] + 50, box["y"] + 100)
    page.mouse.up()
    expect(page.locator("[data-narration]")).to_contain_text("one class")
    assert jar(page, 2) == [0, 100]
    page.click("[data-action=play]")
    expect(page.locator("[data-narration]")).to_contain_text("Draw a dot")
    page.click("[data-action=reset]")
    shows_entropy(page, [5, 9])
    page.get_by_role("button", name="sunny").click()
    shows_entropy(page, [3, 2])
    expect(page.locator("[data-mark]")).to_have_text(["whole table", "this node"])

    page.select_option("[name=classes]", "3")
    corner = page.locator("[data-plot=triangle][aria-busy=false] .edge").bounding_box()
    page.mouse.click(corner["x"] + corner["width"] / 2, corner["y"] + corner["height"] * 2 / 3)
    expect(page.locator(".rider")).to_have_text(f"H = {log2(3):.3f}")
    expect(page.locator("polygon.gini")).to_have_count(3)
    page.select_option("[name=classes]", "4")
    expect(page.locator("[data-plot=bars] > span")).to_have_text(["40%", "30%", "20%", "10%"])
    page.locator("[name=share]").nth(3).fill("0.55")
    shows_entropy(page, [20, 15, 10, 55])


def test_the_chain_is_built_in_steps_and_terms_bars_and_rows_light_each_other(open_lab):
    page = settled(open_lab("entropy"))
    page.get_by_role("tab", selected=True).press("ArrowRight")
    figures = page.locator("[data-figure]")
    whole = ["H(D) 0.940", "H(D|A) 0.694", "Gain 0.247"]
    expect(figures).to_have_text(whole)
    page.click("[data-action=play]")
    expect(figures).to_have_text(whole[:1])
    for lines, shown in ((4, 1), (5, 2), (7, 3)):
        page.get_by_label("Step forward").click()
        expect(page.locator(".calculation li")).to_have_count(lines)
        expect(figures).to_have_text(whole[:shown])

    page.wait_for_function("document.getAnimations().length === 0")
    sizes = [area.bounding_box() for area in page.locator(".chain .area").all()]
    gap = page.locator(".chain .gap").bounding_box()
    assert [size["width"] / sizes[0]["width"] for size in sizes] == approx([1, 4 / 5, 1], abs=0.01)
    assert gap["height"] / sizes[0]["height"] == approx(0.2467 / 0.9710, abs=0.01)

    page.hover(".calculation [data-step='2'] [data-bar='1']")
    expect(page.locator(".chain [data-lit]")).to_contain_text("overcast")
    assert lit_rows(page) == [2, 6, 11, 12]
    page.hover("[data-row='0']")
    expect(page.locator(".calculation [data-lit]").first).to_contain_text("outlook = sunny")
    page.hover("h1")
    page.focus(".chain [data-bar='2']")
    expect(page.locator(".calculation [data-lit]").first).to_contain_text("outlook = rainy")
    assert lit_rows(page) == [3, 4, 5, 9, 13]

    page.select_option("[name=attribute]", "humidity")
    expect(figures.last).to_have_text("Gain 0.152")
    page.locator(".node-picker").get_by_role("button", name="sunny").click()
    expect(figures.last).to_have_text("Gain 0.971")
    page.locator(".node-picker").get_by_role("button", name="high").click()
    expect(page.locator("[data-narration]")).to_contain_text("only one class")
    picked = page.get_attribute("[data-picked]", "data-picked")
    page.get_by_role("link", name="Growing the tree").click()
    expect(node(page, picked)).to_be_attached()
    expect(page.locator("[data-inspector]")).to_have_attribute("data-inspector", picked)


def test_candidates_stand_in_the_cores_order_and_a_crowded_table_fits_a_phone(open_lab):
    page = settled(open_lab("entropy", lang="zh", viewport=(390, 844), has_touch=True))
    choose_dataset(page, "penguins")
    page.tap("[data-tab=compare]")
    gains = {
        each["attribute"]: each["gain"]
        for each in trace(grow(table_named("penguins")))["nodes"][0]["candidates"]
    }
    expect(page.locator("[data-candidate]").first).to_be_visible()
    cards = page.locator("[data-candidate]").all()
    names = [card.get_attribute("data-candidate") for card in cards]
    assert names == sorted(names, key=lambda name: -gains[name])
    scores = [f"信息增益 {gains[name]:.3f}" for name in names]
    expect(page.locator("[data-candidate] .gain")).to_have_text(scores)
    cards[1].tap()
    expect(page.locator(".calculation [data-step='3'] annotation")).to_contain_text(f"{gains[names[1]]:.3f}")

    rows = [f"{'long' * 20}{row % 150},class{row % 11}" for row in range(600)]
    upload(page, "crowded.csv", "\n".join([f"{'name' * 30},y", *rows]))
    page.tap("[data-tab=chain]")
    page.locator(".chain [data-bar]").last.tap()
    expect(page.locator(".calculation [data-lit]").first).to_contain_text("其余 136 个不纯的子集")
    for tab, figure in (
        ("mix", "[data-plot=bars]"),
        ("compare", "[data-candidate]"),
        ("chain", ".chain .gap"),
    ):
        page.tap(f"[data-tab={tab}]")
        expect(page.locator(figure)).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") == 390
    page.select_option("[name=branch]", index=150)
    expect(page.locator("[data-narration]")).to_contain_text("完全相同")
