"""Tables as people bring them, through the page."""

import io

from openpyxl import Workbook
from playwright.sync_api import expect

from tests.browser.lab import INPUTS, give, node, titles, upload


def test_files_as_people_save_them_give_the_clean_tree(open_lab):
    page = upload(open_lab(), "tennis.csv", (INPUTS / "tennis.csv").read_bytes())
    clean = titles(page)
    assert len(clean) == 8
    for name in ["excel_gbk.csv", "excel_unicode_text.txt", "title_and_offset.xlsx", "running_number.csv"]:
        assert titles(upload(page, name, (INPUTS / name).read_bytes())) == clean, name
    page.evaluate(
        """text => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text/plain", text);
            document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
        }""",
        (INPUTS / "markdown_table.md").read_text(encoding="utf-8"),
    )
    expect(page.locator("[name=dataset] option:checked")).to_contain_text("Pasted table")
    expect(page.locator("main")).to_have_attribute("aria-busy", "false")
    assert titles(page) == clean


def test_a_refusal_offers_its_remedy_and_a_workbook_its_other_sheets(open_lab):
    page = open_lab()
    give(page, "huge.csv", b"a,b\n" + b"1,x\n" * 200_001)
    expect(page.get_by_role("alert")).to_contain_text("200,000")
    expect(node(page, 0)).to_contain_text("outlook")

    for name, root in [("no_header.csv", "X1"), ("measurement_as_target.csv", "")]:
        give(page, name, (INPUTS / name).read_bytes())
        expect(page.get_by_role("alert")).to_contain_text(name)
        page.get_by_role("alert").get_by_role("button").first.click()
        expect(page.locator("[name=dataset] option:checked")).to_contain_text(name)
        expect(page.locator("main[aria-busy=false] [data-node='0']")).to_contain_text(root)

    book = Workbook()
    for sheet, attribute in [(book.active, "first"), (book.create_sheet("二班"), "second")]:
        for row in [(attribute, "y"), ("a", "p"), ("b", "q"), ("a", "p")]:
            sheet.append(row)
    saved = io.BytesIO()
    book.save(saved)
    upload(page, "classes.xlsx", saved.getvalue())
    expect(node(page, 0)).to_contain_text("first")
    page.get_by_role("button", name="二班").click()
    expect(node(page, 0)).to_contain_text("second")
