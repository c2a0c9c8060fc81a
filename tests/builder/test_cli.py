import errno
import locale
import os
import subprocess
import sys
from pathlib import Path

import pytest

from id3lab.options import default_language


def test_starting_the_command_loads_no_heavy_library():
    command = [sys.executable, "-X", "importtime", "-m", "id3lab", "build", "--help"]
    log = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    loaded = {line.rpartition("|")[2].strip() for line in log.splitlines()}
    assert "id3lab.cli" in loaded
    assert not loaded & {"jinja2", "yaml", "latex2mathml", "id3core.api"}


def test_piped_output_is_utf8_under_a_windows_code_page(tmp_path):
    command = [sys.executable, "-m", "id3lab", "build", "--data", "成绩.csv", "--lang", "zh"]
    done = subprocess.run(
        command, capture_output=True, cwd=tmp_path, env={**os.environ, "PYTHONIOENCODING": "cp1252"}
    )
    assert (done.returncode, done.stdout) == (2, b"")
    assert done.stderr.decode().startswith("成绩.csv：找不到这个文件。")


@pytest.mark.parametrize(
    ("environment", "language"),
    [
        ({}, "en"),
        ({"LANG": "zh_CN.UTF-8"}, "zh"),
        ({"LANG": "de_DE.UTF-8"}, "en"),
        ({"LANG": "zh_CN.UTF-8", "LC_ALL": "C"}, "en"),
        ({"LANG": "en_GB", "LC_MESSAGES": "zh_TW", "LC_ALL": ""}, "zh"),
    ],
)
def test_the_language_follows_the_locale(monkeypatch, environment, language):
    monkeypatch.setattr(os, "environ", environment)
    monkeypatch.setattr(locale, "setlocale", lambda category: "C")
    assert default_language() == language


@pytest.mark.parametrize(
    ("name", "language"),
    [("Chinese (Simplified)_China.936", "zh"), ("zh-TW", "zh"), ("English_United States.1252", "en")],
)
def test_without_variables_the_language_follows_the_name_that_windows_gives(monkeypatch, name, language):
    monkeypatch.setattr(os, "environ", {})
    monkeypatch.setattr(locale, "setlocale", lambda category: name)
    assert default_language() == language


def test_messages_are_chinese_under_a_chinese_locale(small_lab, id3lab, monkeypatch):
    monkeypatch.setenv("LC_ALL", "zh_CN.UTF-8")
    assert "找不到这个文件" in id3lab("build", "--data", "absent.csv").stderr


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: None, "no such file"),
        (Path.mkdir, "No table was found here"),
        (Path.touch, "empty"),
        (lambda path: (path.touch(), os.truncate(path, 2**30)), "larger than the limit of 50 MB"),
    ],
)
def test_a_bad_file_is_one_line_that_names_it(small_lab, id3lab, make, cause):
    make(Path("t.csv"))
    result = id3lab("build", "--data", "t.csv")
    (line,) = result.stderr.splitlines()
    assert (result.exit_code, result.stdout) == (2, "")
    assert line.startswith("t.csv: ") and cause in line
    assert not Path("dist").exists()


def test_a_file_that_may_not_be_read_is_named(small_lab, id3lab, monkeypatch):
    Path("t.csv").touch()
    real = Path.open

    def locked(path, *arguments, **options):
        if path.name == "t.csv":
            raise PermissionError(errno.EACCES, "Permission denied")
        return real(path, *arguments, **options)

    monkeypatch.setattr(Path, "open", locked)
    result = id3lab("build", "--data", "t.csv")
    assert result.exit_code == 2
    assert result.stderr.startswith("t.csv: Permission was denied.")


def test_markup_and_control_characters_in_a_name_are_shown_and_not_obeyed(small_lab, id3lab):
    result = id3lab("build", "--data", "[red]:smile:\x1b[2J\x9b\n\u202e.csv")
    assert result.stderr.startswith(r"[red]:smile:\x1b[2J\x9b\n\u202e.csv: There is no such file.")
