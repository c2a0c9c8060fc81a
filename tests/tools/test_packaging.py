"""The bundle, and the wheel that carries it."""

import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def files_in(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """A folder with the wheel unpacked in it, as pip would leave it."""
    folder = tmp_path_factory.mktemp("wheel")
    command = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", folder]
    subprocess.run(command, cwd=ROOT, check=True)
    [wheel] = folder.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(folder / "installed")
    return folder / "installed"


def test_the_wheel_installs_two_names_with_the_licences_of_what_it_ships(installed):
    assert {path.name for path in installed.iterdir() if path.suffix != ".dist-info"} == {"id3core", "id3lab"}
    assert not (installed / "id3lab/site_templates/src").exists()
    licences = {path.stem for path in (installed / "id3lab/bundled/licences").iterdir()}
    assert licences >= {"Pyodide", "CPython", "preact", "katex", "KaTeX fonts", "charset_normalizer"}
    assert not licences & {"esbuild", "typescript", "axe-core"}


def test_the_wheel_builds_the_checkouts_site_without_node(installed, tmp_path):
    build = [sys.executable, "-m", "id3lab", "build", "--out"]
    alone = os.environ | {"PYTHONPATH": str(installed), "PATH": "", "ID3LAB_ASSETS": ""}
    where = [sys.executable, "-c", "from id3lab import paths; print(paths.ASSETS)"]
    assert installed in Path(subprocess.check_output(where, cwd=tmp_path, env=alone, text=True)).parents
    subprocess.run([*build, "from-wheel"], cwd=tmp_path, env=alone, check=True)
    subprocess.run([*build, "from-checkout"], cwd=tmp_path, check=True)
    wheel, checkout = files_in(tmp_path / "from-wheel"), files_in(tmp_path / "from-checkout")
    assert wheel.keys() == checkout.keys()
    assert [name for name in wheel if wheel[name] != checkout[name]] == []


def test_the_bundler_leaves_a_folder_of_other_files_alone(tmp_path):
    (tmp_path / "files").mkdir()
    (tmp_path / "files/marks.csv").write_text("kept")
    command = [shutil.which("npm"), "run", "bundle"]
    settings = os.environ | {"ID3LAB_ASSETS": str(tmp_path)}
    done = subprocess.run(command, cwd=ROOT, env=settings, capture_output=True, text=True, check=False)
    assert done.returncode == 1
    assert "holds other files" in done.stderr
    assert files_in(tmp_path) == {Path("files/marks.csv"): b"kept"}
