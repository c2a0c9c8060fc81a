"""The data panel, as a reader uses it."""

import csv
from io import StringIO

from playwright.sync_api import expect

from tests.browser.lab import choose_dataset, noise, settled, titles, upload


def open_panel(page):
    settled(page).click("[data-action=data]")
    return page


def cell(page, row, column):
    return page.locator(f".data-grid [data-row='{row}'] [data-column='{column}']")


def pick(page, row, column):
    """Makes a cell the active one. The text box may already lie on it."""
    cell(page, row, column).dispatch_event("mousedown")


def figure(page, name):
    return page.locator(f".tree-line[aria-busy=false] [data-figure={name}]")


def card(page):
    return page.locator(".column-card[aria-busy=false]")


def paste(page, text):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    page.keyboard.press("Control+v")


def enter(field, text):
    field.fill(text)
    field.press("Enter")


def exported(page):
    with page.expect_download() as download:
        page.click("[data-action=export]")
    return download.value.path().read_bytes()


def rows_of(data):
    return list(csv.reader(StringIO(data.decode("utf-8-sig"))))


def test_a_bundled_table_is_edited_in_chinese_and_the_tree_follows(open_lab):
    page = open_panel(open_lab(lang="zh"))
    expect(figure(page, "nodes")).to_have_text("8")
    expect(card(page).get_by_role("img").first).to_have_attribute("aria-label", "否 3、是 2")

    cell(page, 2, 0).click()
    method = page.context.new_cdp_session(page)
    method.send("Input.imeSetComposition", {"text": "qing", "selectionStart": 4, "selectionEnd": 4})
    method.send(
        "Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": "Enter", "windowsVirtualKeyCode": 229}
    )
    expect(cell(page, 2, 0)).to_have_text("阴")
    method.send("Input.insertText", {"text": "晴"})
    page.keyboard.press("Enter")
    expect(card(page).locator(".rows")).to_have_text(["6", "3", "5"])
    page.click("button[lang=en]")
    expect(cell(page, 2, 0)).to_have_text("sunny")
    pick(page, 0, 0)
    page.keyboard.press("Control+z")
    expect(cell(page, 2, 0)).to_have_text("overcast")

    page.keyboard.type("typo")
    page.keyboard.press("Escape")
    expect(cell(page, 0, 0)).to_have_text("sunny")
    enter(page.locator("[name=column]"), "humidity")
    expect(page.get_by_role("alert")).to_contain_text("already a column called “humidity”")
    pick(page, 0, 3)
    expect(page.locator("[name=column]")).to_have_value("wind")
    enter(page.locator("[name=column]"), "breeze")
    expect(cell(page, -1, 3)).to_contain_text("breeze")
    expect(cell(page, 0, 3)).to_have_text("weak")

    pick(page, 0, 4)
    enter(card(page).get_by_role("textbox", name="Rename “no”"), "zero")
    expect(cell(page, 0, 4)).to_have_text("zero")
    expect(card(page).locator(".rows")).to_have_text(["5", "9"])
    page.get_by_label("Move “yes” up").click()
    expect(card(page).locator(".rows")).to_have_text(["9", "5"])
    page.keyboard.press("Escape")
    expect(page.locator("[data-action=data]")).to_be_focused()
    assert {"breeze", "zero"} <= set(titles(settled(page)).values())

    page.get_by_label("Force a split on temperature").click()
    open_panel(page)
    pick(page, -1, 1)
    page.keyboard.type("heat\n")
    expect(figure(page, "root")).to_have_text("heat")
    page.click("[data-action=delete_columns]")
    expect(figure(page, "root")).to_have_text("outlook")


def test_an_empty_table_is_filled_by_typing_and_pasting(open_lab):
    page = open_panel(open_lab())
    page.click("[data-action=blank]")
    expect(page.locator(".tree-line .problem")).to_contain_text("No row has a class")
    pick(page, -1, 0)
    paste(page, 'mass\tnote\tsize\r\n1.5\t"a\nb"\tsmall\r\n2\t"c"\tsmall\r\n7\t"c"\tlarge\r\n')
    expect(cell(page, 0, 1)).to_have_text("a b")
    pick(page, 3, 0)
    for key in ["9", "Tab", "Tab", *"large", "Enter"]:
        page.keyboard.press(key)
    page.click("[data-action=numeric]")
    expect(figure(page, "nodes")).to_have_text("3")
    expect(cell(page, 3, 1)).to_contain_class("missing")
    page.check("[name=missing][value=drop]")
    expect(page.locator(".data-grid [data-row='3']")).to_contain_class("left-out")

    pick(page, 0, 0)
    page.keyboard.type("heavy\n")
    expect(cell(page, 0, 0)).to_contain_class("missing")
    expect(cell(page, -1, 0)).to_contain_text("numeric")
    page.keyboard.press("Shift+ArrowUp")
    page.keyboard.press("Control+x")
    page.click("[data-action=delete_rows]")
    pick(page, 0, 1)
    page.click("[data-action=delete_columns]")
    page.click("[data-action=add_column]")
    page.keyboard.type("colour\n")
    page.click("[data-action=add_row]")
    page.keyboard.press("Control+v")
    assert rows_of(exported(page))[:4] == [
        ["mass", "colour", "size"],
        ["7", "", "large"],
        ["heavy", "", ""],
        ["2", "", "large"],
    ]


def test_cut_points_are_dragged_nudged_and_typed_on_a_phone(open_lab):
    page = open_panel(choose_dataset(open_lab(viewport=(390, 800), has_touch=True), "iris"))
    pick(page, -1, 2)
    page.check("[name=bins][value=width]")
    expect(card(page).get_by_role("slider")).to_have_count(2)
    cuts = page.locator("[name=cuts]")
    enter(cuts, "5，2.5")
    expect(card(page).locator(".bins .rows")).to_have_text(["50", "58", "42"])

    first = page.locator(".cut").first
    first.press("ArrowRight")
    expect(cuts).to_have_value("2.6, 5")
    first.hover()
    plot = page.locator(".plot").bounding_box()
    y = plot["y"] + 50

    def x(length):
        return plot["x"] + plot["width"] * (length - 0.95) / 6

    page.mouse.down()
    page.mouse.move(x(3.5), y, steps=3)
    page.mouse.up()
    expect(cuts).to_have_value("3.5, 5")
    finger = page.context.new_cdp_session(page)
    for kind, lengths in [("Start", [5]), ("Move", [4]), ("Move", [1]), ("End", [])]:
        points = [{"x": x(length), "y": y} for length in lengths]
        finger.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    expect(cuts).to_have_value("3.5, 3.6")
    enter(cuts, "2, tall")
    expect(page.get_by_role("alert")).to_contain_text("“tall” is not a number")
    assert page.evaluate("document.documentElement.scrollWidth") == 390

    enter(cuts, "2.5")
    page.check("[name=use][value=target]")
    page.keyboard.press("Escape")
    settled(page).locator("main [data-node='0']").click()
    expect(page.locator(".rows-table [data-row='0'] .swatch path")).to_have_attribute(
        "fill", "var(--class-0)"
    )


def test_markup_and_formulas_stay_text_in_the_panel_and_the_export(open_lab):
    names = ["<img src=x onerror=alert(1)>", "__proto__", "=SUM(A1)"]
    rows = [['<b>"x"</b>', "-1.5", "=1+1"], [r"$\frac{a}{b}$", "-2.5", "**{name}**"]] * 2
    page = open_panel(open_lab())
    page.click("[data-menu=paste] summary")
    page.fill("[name=pasted]", "\n".join(map("\t".join, [names, *rows])))
    page.click("[data-action=open_pasted]")
    expect(figure(page, "root")).to_have_text(names[0])
    for column, name in enumerate(names):
        pick(page, 0, column)
        expect(card(page).locator("[name=column]")).to_have_value(name)
        expect(cell(page, 0, column)).to_have_text(rows[0][column])
        expect(cell(page, 1, column)).to_have_text(rows[1][column])
        expect(page.locator(".data-panel :is(img, .katex, td b)")).to_have_count(0)
    data = exported(page)
    assert data.startswith(b"\xef\xbb\xbf")
    assert rows_of(data)[:2] == [[*names[:2], "'=SUM(A1)"], ['<b>"x"</b>', "-1.5", "'=1+1"]]


def test_a_long_table_and_a_wide_one_draw_only_what_is_in_sight(open_lab):
    page = open_panel(open_lab())
    for rows, columns in [(100_000, 1), (30, 999)]:
        text = noise(rows, columns)
        upload(page, f"{rows}.csv", text)
        pick(page, 0, 0)
        page.keyboard.press("Control+End")
        last = cell(page, rows - 1, columns)
        expect(last).to_be_in_viewport()
        expect(last).to_have_text(text[-1])
        page.keyboard.type("r\n")
        expect(card(page).locator(".rows").last).to_have_text("1")
        assert page.locator(".data-grid td").count() < 500
