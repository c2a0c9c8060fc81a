"""The built site, unzipped as a student would have it, and a Chromium to open it in."""

import os
import subprocess
import sys
import threading
import zipfile
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import quote

import pytest
from filelock import FileLock
from playwright.sync_api import sync_playwright

from tools.browser import launch

LOCALES = {"en": "en-US", "zh": "zh-CN"}


@pytest.fixture(scope="session")
def run_folder(tmp_path_factory):
    """A folder that all the workers of this test run share."""
    own = tmp_path_factory.getbasetemp()
    return own.parent if "PYTEST_XDIST_WORKER" in os.environ else own


@pytest.fixture(scope="session")
def site(run_folder):
    """The folder that holds index.html, from the real `id3lab build --zip`, built once a run."""
    built, unzipped = run_folder / "built", run_folder / "served" / "决策树 实验"
    with FileLock(run_folder / "site.lock"):
        if not unzipped.exists():
            built.mkdir(exist_ok=True)
            command = [sys.executable, "-m", "id3lab", "build", "--out", built / "site", "--zip"]
            subprocess.run(command, cwd=built, check=True)
            with zipfile.ZipFile(built / "id3-lab.zip") as archive:
                archive.extractall(unzipped)
    [index] = unzipped.rglob("index.html")
    return index.parent


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def site_over_http(site, run_folder):
    """The address of the site's folder, on a sub-path of a loopback server."""
    root = run_folder / "served"
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=root)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/{quote(site.relative_to(root).as_posix())}/"
        server.shutdown()


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        # Optimising Python's WebAssembly in the background costs a short test more than it saves.
        chromium = launch(playwright, "--js-flags=--liftoff-only")
        yield chromium
        chromium.close()


@pytest.fixture
def problems():
    """What went wrong in the test's pages. A test that causes an error on purpose checks and clears this."""
    found = []
    yield found
    assert not found, "\n".join(found)


@pytest.fixture
def open_page(browser, problems):
    """Opens `base + path` in a fresh context. Errors, and requests outside `base`, fail the test."""
    contexts = []

    def open_page(base, path, init_script=None, **context_options):
        def on_request(request):
            if not request.url.startswith((base, "data:", "blob:", "about:")):
                problems.append(f"request that leaves the site: {request.url[:200]}")

        def on_console(message):
            if message.type == "error":
                problems.append(f"console error: {message.text[:500]}")

        context = browser.new_context(**context_options)
        contexts.append(context)
        context.on("request", on_request)
        context.on("console", on_console)
        context.on("weberror", lambda event: problems.append(f"page error: {event.error.message[:500]}"))
        if init_script:
            context.add_init_script(init_script)
        page = context.new_page()
        page.goto(base + path)
        return page

    yield open_page
    for context in contexts:
        context.close()


@pytest.fixture
def open_lab(open_page, site, site_over_http):
    """Opens a route of the built site, for a reader whose browser speaks `lang`, and returns the page."""

    def open_lab(route="tree", lang="en", viewport=(1366, 768), http=False, **context_options):
        width, height = viewport
        options = {"locale": LOCALES[lang], "viewport": {"width": width, "height": height}} | context_options
        base, document = (site_over_http, "") if http else (f"{site.as_uri()}/", "index.html")
        return open_page(base, f"{document}#/{route}" if route else document, **options)

    return open_lab
