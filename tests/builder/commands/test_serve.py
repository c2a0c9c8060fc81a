import os
import re
import socket
import subprocess
import sys
from http.client import HTTPConnection
from pathlib import Path

import pytest

from id3lab import paths
from id3lab.datasets import gather_datasets
from id3lab.site import gather_site

pytestmark = pytest.mark.usefixtures("small_lab")


@pytest.mark.timeout(60)
def test_the_site_alone_is_served_follows_changes_and_outlasts_a_mistake():
    settings = "datasets: []\ntables: [t.csv]\nlessons: [{file: a.md, title: A}]\n"
    Path("lab.yaml").write_text(settings)
    Path("t.csv").write_text("x,y\na,p\nb,q\n")
    Path("a.md").write_text("Early words")
    command = [sys.executable, "-m", "id3lab", "serve", "--port", "0", "--lang", "en"]
    environment = {**os.environ, "ID3LAB_ASSETS": str(paths.ASSETS)}

    def until(words):
        return next(line for line in server.stderr if words in line)

    def get(path="/", **headers):
        connection = HTTPConnection("127.0.0.1", port)
        connection.request("GET", path, headers=headers)
        with connection.getresponse() as response:
            return response.status, response.read().decode()

    def shows(words):
        until("Rebuilt")
        return words in get()[1] or shows(words)

    with subprocess.Popen(command, stderr=subprocess.PIPE, encoding="utf-8", env=environment) as server:
        try:
            port = int(re.search(r"127\.0\.0\.1:(\d+)", until("The lab is at"))[1])
            assert "Early words" in get()[1]
            assert [get(path)[0] for path in ("/t.csv", "/lab.yaml", "/../../t.csv", "/assets/")] == [404] * 4
            assert get(Host="elsewhere.example")[0] == 403
            Path("a.md").write_text("Later words")
            assert shows("Later words")
            Path("lab.yaml").write_text(settings + "titel: Mended")
            assert "nearest is “title”" in until("line 4")
            assert "Later words" in get()[1]
            Path("lab.yaml").write_text(settings + "title: Mended")
            assert shows("Mended")
            Path("t.csv").write_text("x,y\na,p\nb,q\nb,q\n")
            assert shows("A table of 3 rows")
        finally:
            server.terminate()


def test_a_taken_port_is_named(id3lab):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = id3lab("serve", "--port", port)
    assert result.exit_code == 2 and result.stderr.startswith(f"Port {port} is in use")


def test_only_a_changed_table_is_recorded_again():
    recorded = {}
    for rows in ("a,p\nb,q\n", "a,q\nb,p\n"):
        Path("t.csv").write_text("x,y\n" + rows)
        datasets, steps = gather_datasets([Path("t.csv")]), []
        site = gather_site(datasets, steps.append, recorded=recorded)
    assert [step["en"] for step in steps[1:]] == ["Growing tree 2 of 2: t, 2 rows"]
    assert site == gather_site(datasets, steps.append) and len(recorded) == 2
