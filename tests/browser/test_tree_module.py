"""Growing the tree, used as a student would."""

import re
from itertools import combinations
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from tests.browser.lab import choose_dataset, node, noise, set_option, settled, titles, upload


@pytest.fixture
def page(open_lab):
    return settled(open_lab(reduced_motion="reduce"))


def ranking(page):
    rows = page.locator("[data-candidate]").all()
    return [(row.get_attribute("data-candidate"), row.locator(".gain").inner_text()) for row in rows]


def test_each_step_lights_its_line_and_says_what_happens(page):
    page.get_by_label("To the start").click()
    for line, words, drawn in [
        ("start", "entropy is 0.940", ["?"]),
        ("gains", "each of the 4 attributes", ["?"]),
        ("choose", "0.247 bits, against 0.152", ["outlook"]),
        ("split", "falls from 0.940 to 0.694", ["outlook", "?", "?", "?"]),
        ("recurse", "The 5 rows with outlook = sunny", ["outlook", "?", "?", "?"]),
    ]:
        expect(page.locator(".pseudocode [aria-current]")).to_have_attribute("data-line", line)
        expect(page.locator("[data-narration]")).to_contain_text(words)
        assert list(titles(page).values()) == drawn
        page.get_by_label("Step forward").click()
    page.locator("[name=step]").fill("3")
    page.get_by_label("Step back").click()
    expect(page.locator("[data-node]")).to_have_count(1)


def test_playing_can_be_paused_and_runs_to_the_whole_tree(page):
    page.get_by_role("button", name="Watch it grow").click()
    page.get_by_role("button", name="Pause").click()
    expect(page.locator("[data-node]")).to_have_count(1)
    page.select_option("[name=speed]", "16")
    page.get_by_role("button", name="Play", exact=True).click()
    expect(page.locator("[data-narration]")).to_contain_text("5 leaves, depth 2")
    expect(page.get_by_role("button", name="Watch it grow")).to_be_visible()


def test_on_a_split_every_mark_travels_from_its_own_place_in_the_parent(page):
    def places(selector):
        script = """marks => marks.map(mark => {
            const box = mark.getBoundingClientRect();
            return [Math.round(box.x), Math.round(box.y), mark.getAttribute("fill")].join();
        }).sort()"""
        return page.eval_on_selector_all(selector, script)

    page.locator("[name=step]").fill("2")
    in_root = places("[data-node='0'] .marks > *")
    assert len(in_root) == 14
    assert places(".card.unborn .marks > *") == in_root
    page.get_by_label("Step forward").click()
    arrived = places("[data-node]:not([data-node='0']) .marks > *")
    assert len(arrived) == 14
    assert not set(arrived) & set(in_root)


def test_a_node_shows_its_rows_its_ranked_gains_and_its_reason(page):
    node(page, 1).click()
    expect(page.locator("[data-inspector='1'] h2")).to_contain_text("outlook = sunny")
    assert ranking(page) == [("humidity", "0.971"), ("temperature", "0.571"), ("windy", "0.020")]
    expect(page.locator(".rows-table [data-row] td:first-child")).to_have_text(["1", "2", "8", "9", "11"])
    node(page, 4).click()
    expect(page.locator("[data-verdict]")).to_contain_text("All 4 rows with outlook = overcast are “yes”")


def test_ties_and_empty_branches_are_shown(page):
    upload(page, "ties.csv", "a,b,c,y\np,p,u,no\np,p,v,yes\np,p,u,no\nq,q,u,yes\nq,q,u,yes\nq,q,w,yes\n")
    expect(page.locator("[data-verdict]")).to_contain_text("“a”, “b” tie for the highest gain")
    expect(page.locator(".ranking .tag")).to_have_count(2)
    node(page, 1).click()
    expect(page.locator(".remark")).to_contain_text("No row here goes to “w”")
    expect(page.locator(".card.empty .title")).to_have_text("no")


@pytest.mark.parametrize(
    ("option", "value", "nodes", "reason"),
    [
        ("max_depth", 1, 4, "depth limit of 1"),
        ("min_rows", 6, 4, "minimum of 6"),
        ("min_gain", "0,3", 1, "0.3"),
    ],
)
def test_a_limit_stops_the_growth_and_the_leaf_says_so(page, option, value, nodes, reason):
    node(page, 1).click()
    set_option(page, option, value)
    expect(page.locator("[data-node]")).to_have_count(nodes)
    expect(page.locator("[data-verdict]")).to_contain_text(reason)


def test_a_limit_that_is_no_number_is_explained_and_changes_nothing(page):
    page.locator("[data-menu=options] summary").click()
    page.locator("input[name=max_depth]").fill("-1")
    expect(page.get_by_role("alert")).to_contain_text("whole number")
    expect(page.get_by_label("Undo")).to_be_disabled()


def test_a_forced_split_regrows_the_rest_beside_id3s_own_and_can_be_undone(page):
    page.get_by_label("Force a split on temperature").click()
    expect(page.locator("[data-tree=yours] td")).to_have_text(["18", "11", "4", "100.0%"])
    expect(page.locator("[data-tree=own] td")).to_have_text(["8", "5", "2", "100.0%"])
    node(page, 1).click()
    page.get_by_label("Force a split on wind").click()
    expect(node(page, 1)).to_contain_text("wind")
    page.get_by_label("Undo").click()
    expect(node(page, 1)).to_contain_text("outlook")
    page.keyboard.press("Control+z")
    expect(page.locator("[data-node]")).to_have_count(8)
    page.get_by_label("Redo").click()
    page.get_by_role("button", name="Back to ID3's tree").click()
    expect(node(page, 0)).to_contain_text("outlook")


def test_the_tree_pans_zooms_and_fits(page):
    fitted = node(page, 0).bounding_box()
    figure = page.locator("svg.tree").bounding_box()
    page.mouse.move(figure["x"] + 20, figure["y"] + 20)
    page.mouse.down()
    page.mouse.move(figure["x"] + 120, figure["y"] + 20)
    page.mouse.up()
    assert node(page, 0).bounding_box()["x"] == pytest.approx(fitted["x"] + 100, abs=1)
    page.get_by_label("Zoom out").click()
    assert node(page, 0).bounding_box()["width"] < 0.8 * fitted["width"]
    page.get_by_label("Fit the whole tree").click()
    assert node(page, 0).bounding_box() == pytest.approx(fitted, abs=1)


def test_the_keyboard_walks_and_folds_the_tree(page):
    node(page, 0).focus()
    for key, reached in [("ArrowDown", 1), ("ArrowRight", 4), ("ArrowRight", 5)]:
        page.keyboard.press(key)
        expect(node(page, reached)).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("[data-node]")).to_have_count(6)
    page.locator("[data-fold='5']").click()
    expect(page.locator("[data-node]")).to_have_count(8)


def test_a_tree_of_5000_nodes_opens_folded_and_never_draws_them_all(page):
    upload(page, "noise.csv", noise(7000))
    size = re.search(r"([\d,]+) nodes", page.locator("svg.tree").get_attribute("aria-label"))[1]
    assert int(size.replace(",", "")) > 5000
    assert 4 <= page.locator("[data-node]").count() < 30
    page.locator("[name=step]").fill("6000")
    expect(page.locator(".card.selected")).to_be_in_viewport()
    page.get_by_label("To the end").click()
    page.get_by_role("button", name="Unfold all").click()
    assert page.locator("[data-node]").count() <= 160
    page.get_by_label("Fit the whole tree").click()
    expect(page.locator(".silhouette")).to_be_attached()


def test_many_rows_are_a_bar_in_the_proportions_of_the_classes(page):
    choose_dataset(page, "telco_churn")
    stay, leave = (float(bar.get_attribute("width")) for bar in node(page, 0).locator(".marks rect").all())
    assert leave / (stay + leave) == pytest.approx(1869 / 7043)


def test_the_deepest_working_of_a_bundled_table_needs_no_python(open_lab):
    page = open_lab(http=True)
    page.route("**/python-wasm*", lambda route: route.fulfill(body=""))
    page.reload()
    expect(page.locator("html")).to_have_attribute("data-python", "failed")
    choose_dataset(page, "south_german_credit")
    page.get_by_label("Step back").click()
    expect(page.locator("[data-narration]")).to_contain_text("is a leaf")


def test_long_names_wrap_whole_and_overlap_nothing(page):
    name = "一个非常非常长的属性名称 with an_unbreakable_word_of_very_great_length in it"
    upload(page, "long.csv", f"{name},y\n" + "".join(f"{name} {n % 3},{name}{n % 3}\n" for n in range(9)))
    assert titles(page)[0].replace(" ", "") == name.replace(" ", "")
    boxes = [
        each.bounding_box() for each in page.locator(".card :is(.face, .branch:has(tspan:not(:empty)))").all()
    ]
    assert len(boxes) == 7
    for a, b in combinations(boxes, 2):
        across = min(a["x"] + a["width"], b["x"] + b["width"]) - max(a["x"], b["x"])
        down = min(a["y"] + a["height"], b["y"] + b["height"]) - max(a["y"], b["y"])
        assert min(across, down) <= 1
    assert page.evaluate("document.documentElement.scrollWidth") <= 1366


def test_the_tree_is_saved_as_svg_and_png_with_its_chinese(open_lab):
    page = open_lab(lang="zh")
    page.locator("[data-menu=save] summary").click()
    files = {}
    for kind in ("SVG", "PNG"):
        with page.expect_download() as saving:
            page.get_by_role("button", name=f"保存为 {kind}").click()
        files[saving.value.suggested_filename] = saving.value.path().read_bytes()
    picture = ElementTree.fromstring(files["打网球.svg"])
    assert {"天气", "湿度", "晴", "是"} <= {text.strip() for text in picture.itertext()}
    png = files["打网球.png"]
    assert png.startswith(b"\x89PNG")
    assert int.from_bytes(png[16:20]) == pytest.approx(2 * float(picture.get("width")), abs=1)
