"""The scripts and archives that the builder puts in a site."""

import io
import os
import zipfile

import pytest

from id3lab import assets, paths


def test_a_script_is_ascii_and_cannot_end_its_tag():
    text = assets.script("</script>", {"色泽": "</script><!--\u2028"})
    assert text.isascii()
    assert b"<" not in text


def test_a_number_that_json_lacks_is_refused_at_build_time():
    with pytest.raises(ValueError, match="JSON"):
        assets.script("data.js", [float("nan")])


def test_the_core_is_packed_without_the_estimator_or_litter_whatever_the_files_dates(tmp_path, monkeypatch):
    core = tmp_path / "id3core"
    for name in ["b.py", "locales/zh/a.json", "estimator/a.py", "__pycache__/b.pyc", ".DS_Store"]:
        (core / name).parent.mkdir(parents=True, exist_ok=True)
        (core / name).write_text(name)
    monkeypatch.setattr(assets, "CORE", core)
    packed = assets.core_archive()
    assert zipfile.ZipFile(io.BytesIO(packed)).namelist() == ["id3core/b.py", "id3core/locales/zh/a.json"]

    os.utime(core / "b.py", (10**9, 10**9))
    assert assets.core_archive() == packed
    (core / "b.py").write_text("edited")
    assert zipfile.ZipFile(io.BytesIO(assets.core_archive())).read("id3core/b.py") == b"edited"


def test_a_checkout_that_was_never_bundled_is_told_the_command(tmp_path, monkeypatch):
    monkeypatch.setattr(paths, "ASSETS", tmp_path)
    with pytest.raises(assets.AssetsMissingError, match="npm run bundle"):
        assets.runtime_files()
