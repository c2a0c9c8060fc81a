import errno
import zipfile
from itertools import count
from pathlib import Path

import pytest

from id3core.errors import InputError
from id3lab.destination import Destination
from id3lab.replacing import SCRATCH_PREFIX
from id3lab.site_files import INDEX, LICENCES, MARKER, asset_path


def site(version):
    return {MARKER: b"made", INDEX: version, LICENCES: version, asset_path("app.js", version): version}


OLD, NEW = site(b"old"), site(b"new")


@pytest.fixture
def place(tmp_path):
    return Destination(tmp_path / "dist/site", with_zip=True)


def test_a_rebuild_replaces_its_own_files_and_keeps_everything_added(place, snapshot):
    place.write(OLD)
    added = {"CNAME": b"lab", ".git/HEAD": b"main", "assets/logo.0123456789abcdef.png": b"logo"}
    (place.folder / ".git").mkdir()
    for name, content in added.items():
        (place.folder / name).write_bytes(content)
    place.write(NEW)
    assert snapshot(place.folder) == {**NEW, **added, ".git": None, "assets": None}
    with zipfile.ZipFile(place.zip_path) as archive:
        assert {name: archive.read(name) for name in archive.namelist()} == {
            f"id3-lab/{name}": content for name, content in NEW.items()
        }


def test_the_zip_has_fixed_times_modes_and_order(place):
    place.write(NEW)
    with zipfile.ZipFile(place.zip_path) as archive:
        assert archive.namelist() == sorted(archive.namelist())
        assert {(entry.date_time, entry.external_attr >> 16) for entry in archive.infolist()} == {
            ((1980, 1, 1, 0, 0, 0), 0o100644)
        }


@pytest.mark.parametrize("first_build", [True, False])
@pytest.mark.parametrize("operation", ["write_bytes", "replace"])
@pytest.mark.parametrize("failure", [OSError(errno.ENOSPC, "full"), KeyboardInterrupt()])
def test_a_failure_at_any_step_of_writing_changes_nothing(
    place, tmp_path, snapshot, monkeypatch, first_build, operation, failure
):
    if not first_build:
        place.write(OLD)
    before, real = snapshot(tmp_path), getattr(Path, operation)
    for step in count():
        calls = count()

        def fail_once(path, argument, step=step, calls=calls):
            if next(calls) != step:
                return real(path, argument)
            if operation == "write_bytes":
                real(path, argument[:1])
            raise failure

        monkeypatch.setattr(Path, operation, fail_once)
        try:
            place.write(NEW)
            break
        except (InputError, KeyboardInterrupt):
            assert snapshot(tmp_path) == before
    assert step > len(NEW)
    assert snapshot(place.folder) == {**NEW, "assets": None}


def test_what_a_killed_first_build_left_does_not_block_the_next(place, snapshot):
    (place.folder / "assets").mkdir(parents=True)
    for name in (f"{SCRATCH_PREFIX}new-{MARKER}", f"assets/{SCRATCH_PREFIX}new-other.js"):
        (place.folder / name).write_bytes(b"half")
    place.write(NEW)
    assert snapshot(place.folder) == {**NEW, "assets": None}


@pytest.mark.parametrize("name", ["thesis.docx", "index.html", ".git", "assets"])
def test_a_folder_of_someone_elses_is_refused_untouched(place, tmp_path, snapshot, name):
    place.folder.mkdir(parents=True)
    (place.folder / name).write_text("mine")
    before = snapshot(tmp_path)
    with pytest.raises(InputError, match="did not make it"):
        place.write(NEW)
    assert snapshot(tmp_path) == before


@pytest.mark.parametrize("kind", ["not a zip", "another zip", "added to"])
def test_a_zip_of_someone_elses_is_refused_untouched(place, tmp_path, snapshot, kind):
    place.write(OLD)
    if kind == "not a zip":
        place.zip_path.write_text("mine")
    else:
        with zipfile.ZipFile(place.zip_path, "a" if kind == "added to" else "w") as archive:
            archive.writestr("id3-lab/homework.txt", "mine")
    before = snapshot(tmp_path)
    with pytest.raises(InputError, match=r"id3-lab\.zip: .*did not put there"):
        place.write(NEW)
    assert snapshot(tmp_path) == before


@pytest.mark.parametrize("name", ["site/assets", "site/index.html", "id3-lab.zip"])
def test_a_link_is_neither_followed_nor_replaced(place, tmp_path, snapshot, name):
    place.write(OLD)
    link = tmp_path / "dist" / name
    link.symlink_to(link.rename(tmp_path / "elsewhere"))
    before = snapshot(tmp_path)
    with pytest.raises(InputError, match="is a link"):
        place.write(NEW)
    assert snapshot(tmp_path) == before
    assert link.is_symlink()


def test_the_folder_itself_may_be_a_link_under_the_same_rules(tmp_path):
    for name in ("empty", "full"):
        (tmp_path / name).mkdir()
        (tmp_path / f"to-{name}").symlink_to(tmp_path / name)
    (tmp_path / "full/notes").write_text("mine")
    Destination(tmp_path / "to-empty").write(NEW)
    assert (tmp_path / "empty" / INDEX).read_bytes() == b"new"
    with pytest.raises(InputError, match="did not make it"):
        Destination(tmp_path / "to-full").write(NEW)


def test_an_empty_working_folder_can_be_the_site_with_the_zip_outside_it(tmp_path, monkeypatch):
    (tmp_path / "here").mkdir()
    monkeypatch.chdir(tmp_path / "here")
    for version in (OLD, NEW):
        Destination(Path(), with_zip=True).write(version)
    assert Path(INDEX).read_bytes() == b"new"
    assert sorted(path.name for path in tmp_path.iterdir()) == ["here", "id3-lab.zip"]
