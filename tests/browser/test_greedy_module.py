"""Greedy split in 3D, used as a student would."""

from itertools import combinations, product

from playwright.sync_api import expect

from id3core.analysis.candidates import working
from id3core.locales import rounded
from id3core.tree.grow import grow
from tests.browser.lab import choose_dataset, noise, settled, titles, upload
from tests.tables import table_named

NO_WEBGL = """{
  const real = HTMLCanvasElement.prototype.getContext;
  HTMLCanvasElement.prototype.getContext = function (kind) {
    return kind === "2d" ? real.call(this, kind) : null;
  };
}"""
PRESS = """(element, [key, times]) => {
  while (times--) element.dispatchEvent(new KeyboardEvent("keydown", { key }));
}"""
COUNT_FRAMES = """{
  const real = WebGL2RenderingContext.prototype.clear;
  WebGL2RenderingContext.prototype.clear = function (mask) {
    window.frames_drawn = (window.frames_drawn ?? 0) + 1;
    window.gl = this;
    real.call(this, mask);
  };
}"""


def drawn(page):
    expect(page.locator(".greedy-tab[aria-busy=false] .scene[data-drawn]")).to_be_visible()
    page.evaluate("async () => { for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame); }")
    return page


def step_down(page):
    ahead = page.locator(".scene .node-label.ahead").first.get_attribute("data-row")
    page.click("[data-action=step]")
    expect(page.locator(f".scene [data-row='{ahead}']")).to_have_attribute("aria-current", "true")
    drawn(page)
    return int(ahead)


def column(page, place):
    """The text of one node's cells in the table, by attribute."""
    script = "(rows, place) => rows.map(row => [row.dataset.attribute, row.cells[place + 1].textContent])"
    return dict(page.eval_on_selector_all("[data-attribute]", script, place))


def label_boxes(page):
    script = """labels => labels.filter(label => label.style.visibility !== "hidden")
        .map(label => ({...label.getBoundingClientRect().toJSON(), text: label.textContent}))"""
    return page.eval_on_selector_all(".scene :is(.lane-label, .node-label, .score-label)", script)


def summary(page, tree):
    return page.locator(f"[data-tree={tree}] td")


def test_stepping_down_raises_the_cores_gains_and_the_selection_is_shared(open_page, site):
    page = drawn(open_page(f"{site.as_uri()}/", "index.html#/greedy", COUNT_FRAMES, locale="en-US"))
    expect(page.locator(".score-label.wins")).to_have_text(["outlook0.247", "humidity0.971"])
    step_down(page)
    assert column(page, 1) == {
        "outlook": "used",
        "humidity": "0.971 ✓",
        "windy": "0.020",
        "temperature": "0.571",
    }
    page.locator(".scene [data-row='0']").click()
    page.get_by_role("button", name="rainy").click()
    expect(page.locator("[data-narration]")).to_contain_text("scored 0.048 and ranked 3 of 4")

    choose_dataset(page, "penguins")
    tree = grow(table_named("penguins"))
    drawn(page)
    chosen = step_down(page)
    gains = {
        key.name: rounded(each.gain) for key, each in working(tree, tree.nodes[chosen]).candidates.items()
    }
    assert {name: text[:5] for name, text in column(page, 1).items() if text[0].isdigit()} == gains

    page.wait_for_timeout(900)
    frames = page.evaluate("frames_drawn")
    assert drawn(page).evaluate("frames_drawn") == frames
    page.evaluate("location.hash = '#/tree'")
    expect(page.locator(f"[data-node='{chosen}']")).to_have_attribute("aria-pressed", "true")
    page.wait_for_function("() => gl.isContextLost()")


def test_mouse_keys_and_touch_turn_the_scene_and_it_can_be_reset(open_lab):
    page = drawn(open_lab("greedy", reduced_motion="reduce", has_touch=True))
    home = label_boxes(page)
    touch = page.context.new_cdp_session(page)

    def by_mouse():
        page.mouse.move(600, 400)
        page.mouse.down()
        page.mouse.move(700, 430)
        page.mouse.up()

    def by_keys():
        page.locator(".scene canvas").press("ArrowLeft")

    def by_touch():
        for kind, across in (("Start", [600]), ("Move", [650]), ("Move", [700]), ("End", [])):
            points = [{"x": x, "y": 400} for x in across]
            touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})

    for turn in (by_mouse, by_keys, by_touch):
        turn()
        assert label_boxes(drawn(page)) != home, turn.__name__
        if turn is by_keys:
            page.keyboard.press("Home")
        else:
            page.get_by_role("button", name="Reset view").click()
        assert label_boxes(drawn(page)) == home


def test_labels_are_never_covered_or_cut_from_any_angle(open_lab):
    page = settled(open_lab("greedy", reduced_motion="reduce"))
    names = [
        f"a_very_long_name_for_question_{index}" if index % 3 else f"第{index}个很长的属性名称"
        for index in range(19)
    ]
    _, rows = noise(300, 19, "ab").split("\n", 1)
    drawn(upload(page, "wide.csv", ",".join([*names, "y"]) + "\n" + rows))
    for _ in range(4):
        step_down(page)
    turns = [("Home", 1), ("ArrowLeft", 9), ("ArrowUp", 6), ("ArrowLeft", 17), ("ArrowDown", 14)]
    for width, (key, times) in product((1366, 390), turns):
        page.set_viewport_size({"width": width, "height": 768})
        page.locator(".scene canvas").evaluate(PRESS, [key, times])
        boxes, frame = label_boxes(drawn(page)), page.locator(".scene").bounding_box()
        assert len(boxes) > 19 + 5
        for box in boxes:
            for start, size in (("x", "width"), ("y", "height")):
                assert -1 <= box[start] - frame[start] <= frame[size] - box[size] + 1, box["text"]
        for one, other in combinations(boxes, 2):
            across = min(one["right"], other["right"]) - max(one["left"], other["left"])
            down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
            assert min(across, down) < 1, (one["text"], other["text"])


def test_without_webgl_the_same_figures_are_drawn_in_2d(open_page, site):
    page = open_page(f"{site.as_uri()}/", "index.html#/greedy", NO_WEBGL, locale="zh-CN")
    expect(page.locator(".score-table:not(.unseen) .wins")).to_have_text(["0.247 ✓", "0.971 ✓"])
    expect(page.locator("main canvas")).to_have_count(0)
    page.locator(".node-label.ahead").click()
    expect(page.locator(".node-label[aria-current=true]")).to_contain_text("天气 = 晴")


def test_an_attribute_switched_off_changes_the_experiment_and_the_difference_is_marked(open_lab):
    page = settled(open_lab("greedy", reduced_motion="reduce"))
    page.click("[data-tab=removal]")
    page.locator("[data-side=before] [data-node='7']").click()
    page.uncheck("[data-switch=humidity]")
    marked = page.locator("[data-side=before] .flagged .title")
    expect(marked).to_have_text(["humidity", "no", "yes"])
    expect(summary(page, "before")).to_have_text(["8", "5", "2", "100.0%"])
    page.get_by_role("button", name="Switch them back on").click()
    page.get_by_role("button", name="Switch off outlook").click()
    # Without outlook, four pairs of days are alike but for their class.
    expect(summary(page, "after").last).to_have_text("71.4%")
    page.evaluate("location.hash = '#/tree'")
    expect(page.locator(".pseudocode")).to_be_visible()
    assert titles(page)[0] == "humidity"


def test_the_smallest_tree_stands_beside_id3s_or_the_page_says_why_not(open_lab):
    page = settled(open_lab("greedy", reduced_motion="reduce"))
    page.click("[data-tab=smallest]")
    expect(page.locator("[data-narration]")).to_contain_text("already the smallest")
    for dataset, own, fewest in (("stair_light", "13", "7"), ("late_parcels", "9", "5")):
        page.click(f"[data-trap={dataset}]")
        expect(summary(page, "id3").first).to_have_text(own)
        expect(summary(page, "smallest").first).to_have_text(fewest)
        expect(page.locator("[data-side=smallest] [data-node]")).to_have_count(int(fewest))
    choose_dataset(page, "penguins")
    expect(page.locator("[data-narration]")).to_contain_text("past the bound")
