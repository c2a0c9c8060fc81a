import subprocess
import sys

from playwright.sync_api import expect

from tests.browser.lab import settled

FILES = {
    "lab.yaml": """
title: {zh: '三班 {x} <b>实验</b>', en: Class 3}
language: zh
modules: [tree]
datasets: [play_tennis]
first: 成绩.csv
tables: [成绩.csv]
lessons:
  - {file: 须知.md, title: {zh: 课前须知, en: Read first}, before: tree}
  - {file: 建树.md, module: tree}
""",
    "成绩.csv": "姓名,出勤,结果\n" + "张三,高,及格\n李四,低,补考\n" * 3,
    "须知.md": "信息熵是 $-\\sum_k p_k \\log_2 p_k$。<script>alert(1)</script>\n\n![图](图.svg)",
    "图.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="900" height="90"><circle r="90"/></svg>',
    "建树.md": "先看出勤。",
}


def test_a_teachers_lab_opens_on_their_page_language_and_table(open_page, tmp_path):
    for name, text in FILES.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    subprocess.run([sys.executable, "-m", "id3lab", "build"], cwd=tmp_path, check=True)
    base, phone = f"{(tmp_path / 'dist/site').as_uri()}/", {"width": 390, "height": 800}
    page = settled(open_page(base, "index.html", locale="en-US", viewport=phone))

    expect(page).to_have_title("课前须知 · 三班 {x} <b>实验</b>")
    expect(page.locator("main .prose")).to_contain_text("<script>alert(1)</script>")
    expect(page.locator("main .katex")).to_have_count(1)
    expect(page.locator("main img")).to_have_js_property("naturalWidth", 900)
    assert page.evaluate("document.documentElement.scrollWidth") == 390

    expect(page.locator("nav li")).to_have_count(2)
    page.locator("nav a[href='#/tree']").click()
    expect(page.locator("main [data-node='0'] .title")).to_have_text("出勤")
    expect(page.locator("main .prose")).to_have_text("先看出勤。")

    page.get_by_role("button", name="English").click()
    page.reload()
    expect(page.locator("nav li").first).to_have_text("Read first")
    expect(page.locator("main .prose")).to_have_text("先看出勤。")
