"""The built page in Chromium, beside stock Pyodide's start and scikit-learn's fit."""

import subprocess
import sys
import threading
from functools import partial
from http.server import ThreadingHTTPServer
from pathlib import Path
from statistics import geometric_mean, median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.benchmarks.tables import TABLES
from tests.benchmarks.timing import our_fit, peer_fits, seconds
from tests.browser.conftest import QuietHandler
from tests.browser.lab import ROOT, python_ready, settled, upload
from tools.browser import launch

STARTS = 5
REFITTED = [name for name in ("car_evaluation", "mushroom", "rule_10000", "rule_100000") if name in TABLES]

MOMENTS = """
window.moments = {};
new MutationObserver(() => {
  if (document.querySelector("[data-node]")) moments.tree ??= performance.now();
  if (document.documentElement?.dataset.python === "ready") moments.python ??= performance.now();
}).observe(document, { childList: true, subtree: true, attributes: true });
"""

STOCK = """async () => {
  const start = performance.now();
  (await (await import("./pyodide.mjs")).loadPyodide()).runPython("1");
  return performance.now() - start;
}"""

# Each value is new, so that no tree is remembered, and too small to change the tree's size by much.
REFIT = """value => new Promise(done => {
  const [box, main] = ["input[name=min_gain]", "main"].map(each => document.querySelector(each));
  const start = performance.now();
  new MutationObserver((_, observer) => {
    if (main.ariaBusy !== "false") return;
    observer.disconnect();
    done(performance.now() - start);
  }).observe(main, { attributeFilter: ["aria-busy"] });
  box.value = value;
  box.dispatchEvent(new Event("input", { bubbles: true }));
})"""


def starts(browser, index):
    handler = partial(QuietHandler, directory=ROOT / "node_modules" / "pyodide")
    stock, ours = [], []
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        for _ in range(STARTS):
            with browser.new_page() as page:
                page.goto(f"http://127.0.0.1:{server.server_port}/")
                stock.append(page.evaluate(STOCK))
            with browser.new_page() as page:
                page.add_init_script(MOMENTS)
                page.goto(index.as_uri())
                ours.append(python_ready(page).evaluate("moments"))
        server.shutdown()
    print(f"| Start | ms | Share of stock Pyodide's {median(stock):.0f} ms |\n|---|--:|--:|")
    for moment, label in [("tree", "First tree"), ("python", "Python ready")]:
        time = median(each[moment] for each in ours)
        print(f"| {label} | {time:.0f} | {time / median(stock):.2f} |")


def refits(browser, index):
    print("\n| Table | Refit and redraw, ms | scikit-learn, ms | Times as fast |\n|---|--:|--:|--:|")
    ratios = []
    for name in REFITTED:
        columns = TABLES[name]()
        text = "\n".join(map(",".join, [columns, *zip(*columns.values(), strict=True)]))
        with browser.new_page(locale="en") as page:
            page.goto(index.as_uri())
            upload(python_ready(page), f"{name}.csv", text)
            ours = median(settled(page).evaluate(REFIT, f"{step}e-9") for step in range(1, 6))
        peer = 1000 * min(map(seconds, peer_fits(columns, our_fit(columns).table)))
        ratios.append(peer / ours)
        print(f"| {name} | {ours:.0f} | {peer:.0f} | {peer / ours:.2f} |", flush=True)
    print(f"\n- {geometric_mean(ratios):.2f} times as fast (geometric mean)")


def main(sites):
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        site = Path(sites[0] if sites else folder, "" if sites else "site").resolve()
        if not sites:
            subprocess.run([sys.executable, "-m", "id3lab", "build", "--out", site], check=True)
        browser = launch(playwright)
        print(f"Chromium {browser.version}, wall time, medians\n")
        starts(browser, site / "index.html")
        refits(browser, site / "index.html")
