"""A lab small enough to build many times, and a way to run the command."""

import shutil

import pytest
from typer.testing import CliRunner

from id3lab import paths
from id3lab.cli import app


@pytest.fixture
def small_lab(tmp_path, tmp_path_factory, monkeypatch):
    """An empty working folder, with tennis as the only dataset and a few bytes for the bundled page."""
    home = tmp_path_factory.mktemp("lab")
    for folder in ("datasets", "assets/files", "assets/licences"):
        (home / folder).mkdir(parents=True)
    for path in paths.DATASETS.glob("play_tennis.*"):
        shutil.copy(path, home / "datasets")
    (home / "assets/files/app.js").write_text("void 0;")
    (home / "assets/files/app.css").write_text("p{}")
    (home / "assets/licences/widget.txt").write_text("The widget may be copied.")
    monkeypatch.setattr(paths, "DATASETS", home / "datasets")
    monkeypatch.setattr(paths, "ASSETS", home / "assets")
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def id3lab(monkeypatch):
    """Runs the command in this process, under an English locale."""
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    return lambda *arguments: CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


@pytest.fixture
def snapshot():
    """Gives everything under a folder: each file's bytes, and None for each folder."""
    return lambda folder: {
        path.relative_to(folder).as_posix(): path.read_bytes() if path.is_file() else None
        for path in folder.rglob("*")
    }
