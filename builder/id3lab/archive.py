"""The site as a download."""

import io
import stat
import zipfile
from collections.abc import Mapping
from pathlib import Path

from id3lab.site_files import MARKER, is_built

ZIP_NAME = "id3-lab.zip"
_TOP = "id3-lab/"


def zipped(site: Mapping[str, bytes]) -> bytes:
    """A zip with one top folder, whose bytes depend on nothing but the files' names and content."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(site):
            entry = zipfile.ZipInfo(_TOP + name, date_time=(1980, 1, 1, 0, 0, 0))
            entry.create_system = 3  # Unix, so that the mode below counts wherever the zip is made.
            entry.external_attr = (stat.S_IFREG | 0o644) << 16
            archive.writestr(entry, site[name], zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def is_built_zip(path: Path) -> bool:
    """Whether the file is a build's zip, with nothing added to it."""
    try:
        with zipfile.ZipFile(path) as archive:
            names = archive.namelist()
    except zipfile.BadZipFile:
        return False
    return _TOP + MARKER in names and all(
        name.startswith(_TOP) and is_built(name.removeprefix(_TOP)) for name in names
    )
