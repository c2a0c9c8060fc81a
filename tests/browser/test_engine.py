"""The page's way to Python, driven from `file://` on a page that holds nothing else."""

import base64
import io
import json
import os
import shutil
import socket
import subprocess
import zipfile
from pathlib import Path

import pytest
from filelock import FileLock

from id3lab import assets

HERE = Path(__file__).parent / "engine_page"
# How a call ended, in a form that crosses to Python.
OUTCOME = """window.outcome = (...given) => call(...given).then(
    (result) => ({ result }), ({ name, text, key, detail }) => ({ name, text, key, detail }))"""


@pytest.fixture(scope="session")
def bundled(run_folder):
    folder = run_folder / "engine"
    with FileLock(run_folder / "engine.lock"):
        if not folder.exists():
            command = [shutil.which("npm"), "run", "bundle", "--", HERE / "main.ts"]
            subprocess.run(command, cwd=HERE, env=os.environ | {"ID3LAB_ASSETS": str(folder)}, check=True)
    return folder / "files"


@pytest.fixture
def open_engine(open_page, bundled, tmp_path):
    """Opens the engine's page with these payloads, and with these files listed but absent."""

    def open_engine(payloads=(), absent=()):
        core = io.BytesIO()
        with zipfile.ZipFile(core, "w") as archive:
            archive.write(HERE / "api.py", "id3core/api.py")
        shutil.copytree(bundled, tmp_path, dirs_exist_ok=True)
        for name, content in {
            "id3core.js": base64.b64encode(core.getvalue()).decode(),
            **dict(payloads),
        }.items():
            (tmp_path / name).write_bytes(assets.script(name, content))
        boot = json.dumps({"files": {path.name: path.name for path in tmp_path.iterdir()}})
        for name in absent:
            (tmp_path / name).rename(tmp_path / f"{name}.away")
        (tmp_path / "index.html").write_text(
            f'<!doctype html><body><script type="application/json" id="boot">{boot}</script>'
            '<script src="app.js"></script>'
        )
        return open_page(f"{tmp_path.as_uri()}/", "index.html", init_script=OUTCOME)

    return open_engine


@pytest.fixture
def page(open_engine):
    page = open_engine()
    page.evaluate("startPython()")
    page.wait_for_selector("html[data-python=ready]", state="attached")
    return page


def outcome(page, method):
    return page.evaluate("(method) => outcome({ method })", method)


def test_a_call_made_before_python_starts_waits_and_runs_in_a_sandbox_on_bytecode(open_engine):
    page = open_engine()
    page.evaluate("() => { window.early = call({ method: 'surroundings' }) }")
    assert page.evaluate("activity.value") == {"waitingForPython": True, "progress": None}
    assert page.get_attribute("html", "data-python") == "starting"
    assert page.evaluate("startPython(), early") == ["emscripten", "null", "pyc"]
    assert page.evaluate("activity.value") is None


def test_the_core_gets_text_bytes_tables_and_libraries_as_it_needs_them(page):
    assert page.evaluate("call({ method: 'echo', args: '西瓜🍉' })") == ["西瓜🍉", "NoneType", []]
    echo = "call({ method: 'echo', args: 1 }, { attachment: new Uint8Array([9, 0, 255]).subarray(1) })"
    assert page.evaluate(echo) == [1, "bytes", [0, 255]]
    assert page.evaluate("call({ method: 'table', table: 'a' }, { table: () => ['色泽'] })") == ["色泽"]
    assert page.evaluate("call({ method: 'table', table: 'a' }, { table: () => 'unasked' })") == ["色泽"]
    decode = "(bytes) => call({ method: 'decode' }, { attachment: new Uint8Array(bytes) })"
    assert page.evaluate(decode, list("青绿的西瓜是好瓜".encode("gbk"))) == "青绿的西瓜是好瓜"


def test_a_refusal_or_an_exception_rejects_the_call_and_keeps_the_same_python(page):
    refusal = outcome(page, "refuse")
    assert (refusal["name"], refusal["text"]["zh"], refusal["key"]) == ("CoreError", "不行", "test.no")
    failure = outcome(page, "divide")
    assert (failure["name"], failure["detail"]) == ("EngineFailure", "ZeroDivisionError: division by zero")
    assert outcome(page, "insatiable")["name"] == "EngineFailure"
    assert outcome(page, "seen")["result"][:2] == ["refuse", "divide"]


def test_after_a_crash_the_next_call_runs_in_a_fresh_python(page, problems):
    crashed, after = page.evaluate("Promise.all([outcome({ method: 'crash' }), outcome({ method: 'seen' })])")
    assert crashed["name"] == "EngineFailure"
    assert after == {"result": ["seen"]}
    assert not [problem for problem in problems if "data:" in problem or "console" not in problem]
    problems.clear()


@pytest.mark.parametrize(("running", "history"), [("nap", ["nap", "seen"]), ("spin", ["seen"])])
def test_aborted_calls_are_dropped_and_python_restarts_only_for_work_that_goes_on(page, running, history):
    first, queued, last = page.evaluate(
        """(method) => {
            const controller = new AbortController(), { signal } = controller;
            const all = [outcome({ method }, { signal }), outcome({ method: 'refuse' }, { signal }),
                         outcome({ method: 'seen' })];
            controller.abort();
            return Promise.all(all);
        }""",
        running,
    )
    assert (first["name"], queued["name"], last) == ("Cancelled", "Cancelled", {"result": history})


def test_progress_is_throttled_and_cancelling_everything_leaves_a_working_engine(page):
    count = """async () => {
        let changes = 0;
        activity.subscribe(() => changes++);
        await call({ method: 'flood' });
        return changes;
    }"""
    assert 3 < page.evaluate(count) < 1000
    page.evaluate("() => { window.both = Promise.all([outcome({ method: 'spin' }), outcome({})]) }")
    page.wait_for_function("activity.value?.progress === 0.25")
    assert [each["name"] for each in page.evaluate("cancelAll(), both")] == ["Cancelled", "Cancelled"]
    assert page.evaluate("activity.value") is None
    assert outcome(page, "seen") == {"result": ["seen"]}


@pytest.mark.parametrize("name", ["python-wasm.js", "worker-lab.js", "id3core.js"])
def test_a_missing_file_fails_the_start_by_name_and_a_restart_tries_again(
    open_engine, problems, tmp_path, name
):
    page = open_engine(absent=[name])
    assert name in page.evaluate("startPython(), outcome({ method: 'seen' })")["detail"]
    assert page.get_attribute("html", "data-python") == "failed"
    assert all("ERR_FILE_NOT_FOUND" in problem for problem in problems)
    problems.clear()
    (tmp_path / f"{name}.away").rename(tmp_path / name)
    assert page.evaluate("restartPython(), call({ method: 'seen' })") == ["seen"]


def test_a_start_that_stays_silent_fails_at_the_time_limit(open_engine):
    page = open_engine({"python-wasm.js": ""})
    page.clock.install()
    with page.expect_console_message(lambda message: "wasm instantiation failed" in message.text):
        page.evaluate("startPython()")
    page.clock.fast_forward("01:00")
    assert outcome(page, "seen")["detail"] == "start timed out"


def test_python_cannot_open_a_connection(page, problems):
    with socket.create_server(("127.0.0.1", 0)) as server:
        address = f"http://127.0.0.1:{server.getsockname()[1]}/"
        ended = page.evaluate("(args) => outcome({ method: 'connect', args })", address)
        assert "NetworkError" in ended["detail"]
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()
    problems.clear()


def test_a_payload_reaches_the_page_unchanged(open_engine):
    content = {"__proto__": ["</script><!--", "好瓜🍉\u2028", "\\\"'`${x}\n\0"], "gain": 0.1 + 0.2}
    page = open_engine({"data.js": content})
    assert json.loads(page.evaluate("load('data.js').then(JSON.stringify)")) == content


def test_formulas_are_typeset_in_inlined_fonts_and_cannot_make_links(open_engine):
    page = open_engine()
    typeset = "async (tex) => (await loadChunk('math')).render(tex, document.body, true)"
    page.evaluate(typeset, r"H(D)=-\sum_k p_k\log_2 p_k \text{色泽} \href{page.html}{x}")
    page.wait_for_function(
        "[...document.fonts].some((f) => f.family == 'KaTeX_Math' && f.status == 'loaded')"
    )
    assert page.locator(".katex-display").count() == 1
    assert page.locator("[href]").count() == 0


def test_the_fixtures_notice_errors_and_requests_that_leave_the_site(open_engine, problems, bundled):
    page = open_engine()
    with page.expect_event("pageerror"):
        page.evaluate("console.error('logged'); setTimeout(() => { throw new Error('thrown') })")
    page.add_script_tag(url=(bundled / "math.js").as_uri())
    assert [problem.partition(":")[0] for problem in problems] == [
        "console error",
        "page error",
        "request that leaves the site",
    ]
    problems.clear()
