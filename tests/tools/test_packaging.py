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


def test_the_wheel_needs_no_node_and_builds_the_checkouts_bytes_whatever_the_seed_folder_or_language(
    installed, tmp_path
):
    alone = {"PYTHONPATH": str(installed), "PATH": "", "ID3LAB_ASSETS": "", "PYTHONHASHSEED": "1"}
    where = [sys.executable, "-c", "from id3lab import paths; print(paths.ASSETS)"]
    found = subprocess.check_output(where, cwd=tmp_path, env=os.environ | alone, text=True)
    assert installed in Path(found).parents
    sites = []
    for name, language, settings in [("wheel", "en", alone), ("另一个 b", "zh", {"PYTHONHASHSEED": "2"})]:
        (folder := tmp_path / name).mkdir()
        table = shutil.copy(ROOT / "tests/data/inputs/title_and_offset.xlsx", folder / "成绩.xlsx")
        build = [sys.executable, "-m", "id3lab", "build", "--zip", "--data", table, "--lang", language]
        subprocess.run(build, cwd=folder, env=os.environ | settings, check=True)
        sites.append(files_in(folder / "dist"))
    wheel, checkout = sites
    assert Path("id3-lab.zip") in wheel
    assert [name for name in wheel | checkout if wheel.get(name) != checkout.get(name)] == []


def test_the_bundler_leaves_a_folder_of_other_files_alone(tmp_path):
    (tmp_path / "files").mkdir()
    (tmp_path / "files/marks.csv").write_text("kept")
    command = [shutil.which("npm"), "run", "bundle"]
    settings = os.environ | {"ID3LAB_ASSETS": str(tmp_path)}
    done = subprocess.run(command, cwd=ROOT, env=settings, capture_output=True, text=True, check=False)
    assert done.returncode == 1
    assert "holds other files" in done.stderr
    assert files_in(tmp_path) == {Path("files/marks.csv"): b"kept"}
