"""The code engine's first tab, from `file://`: running, stepping, stopping, and the sandbox."""

import threading
import urllib.request
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.lab import choose_dataset, node, titles

PROGRAMS = Path(__file__).parent / "programs"


def press(page, action):
    page.locator(f"main [data-action={action}]").click()


def run(page, code, action="run"):
    """Types a program in place of the editor's text and starts it. The result is the output."""
    page.locator("main .cm-content").click()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.insert_text(code)
    press(page, action)
    return page.locator("main [data-output]")


def test_the_reference_program_runs_and_can_be_stepped_through(open_lab):
    page = open_lab("code", lang="zh")
    output, lit, stack = (page.locator(each) for each in ("[data-output]", ".lit-line", "[data-stack] li"))
    expect(page.locator(".cm-content")).to_contain_text("样本的类别")
    press(page, "trace")
    press(page, "next_node")
    expect(lit).to_contain_text("ranking = sorted")
    press(page, "next_node")
    expect(stack).to_have_count(3)
    expect(page.locator("[data-variables]")).to_contain_text("['yes', 'yes', 'yes', 'yes']", ignore_case=True)
    expect(page.locator("main [data-node]:not(.unborn)")).to_have_count(2)
    expect(output).not_to_contain_text("H(D)")
    press(page, "out")
    press(page, "back_over")
    expect(stack).to_have_count(2)
    expect(lit).to_contain_text("build_tree(rows, labels")
    page.locator("[name=step]").press("End")
    expect(output).to_contain_text("0.247")
    expect(page.locator("[data-remark]")).to_contain_text("完全相同")
    assert titles(page)[0] == "天气"

    choose_dataset(page, "iris")
    expect(node(page, 0)).to_have_count(0)
    press(page, "run")
    expect(output).to_contain_text("H(D) = 1.585")
    expect(page.locator("[data-remark]")).to_contain_text("150")


def test_numpy_loads_and_one_run_leaves_nothing_to_the_next(open_lab):
    page = open_lab("code")
    output = run(page, (PROGRAMS / "with_numpy.txt").read_text())
    expect(output).to_contain_text("<b>0.940</b> 2.0 10")
    run(page, "import id3core\nprint(len(y), hasattr(id3core, 'mark'))\nimport pandas", "trace")
    expect(output).to_contain_text("14 False")
    expect(output).to_contain_text("pandas is not in the browser")
    expect(page.locator(".lit-line")).to_have_text("import pandas")


def test_endless_loops_printing_and_memory_cost_neither_the_page_nor_the_code(open_lab):
    page = open_lab("code")
    output = run(page, "print('begun', end='')\nwhile True: pass")
    expect(output).to_contain_text("begun")
    press(page, "stop")
    expect(output).to_contain_text("Stopped")
    run(page, "while True: print('again')")
    expect(output).to_contain_text("Only the first 50,000 characters")
    press(page, "stop")
    run(page, "hoard = []\nwhile True: hoard.append(bytes(10**7))")
    expect(output).to_contain_text("used up its memory")
    run(page, "def down(): down()\nprint(6 * 7)\ndown()")
    expect(output).to_contain_text("42")
    expect(output).to_contain_text("The calls went too deep")
    page.reload()
    expect(page.locator(".cm-content")).to_contain_text("6 * 7")
    press(page, "reset")
    expect(page.locator(".cm-content")).to_contain_text("def entropy")
    page.locator("[data-menu=earlier] summary").click()
    page.get_by_role("button", name="Restore this version").click()
    expect(page.locator(".cm-content")).to_contain_text("6 * 7")


def test_a_program_reaches_neither_a_server_nor_the_pages_storage(open_lab, problems):
    heard = []

    class Listener(BaseHTTPRequestHandler):
        def do_GET(self):
            heard.append(self.path)
            self.send_response(204)
            self.send_header("Access-Control-Allow-Origin", "*")
            self.end_headers()

    with ThreadingHTTPServer(("127.0.0.1", 0), Listener) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        address = f"http://127.0.0.1:{server.server_port}"
        page = open_lab("code")
        output = run(page, f"ADDRESS = {address!r}\n" + (PROGRAMS / "reaching_out.txt").read_text())
        expect(output).to_contain_text("all tried")
        urllib.request.build_opener(urllib.request.ProxyHandler({})).open(f"{address}/control").close()
        server.shutdown()
    for way in ("request", "urllib", "local_storage", "database", "document"):
        expect(output).to_contain_text(f"{way} refused")
    assert heard == ["/control"]
    problems[:] = [each for each in problems if address.removeprefix("http://") not in each]
