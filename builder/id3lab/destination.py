"""Putting a site on disk without harming anything that a build did not write."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from id3core.locales import say
from id3lab.archive import ZIP_NAME, is_built_zip, zipped
from id3lab.failures import FileError, concerning
from id3lab.replacing import SCRATCH_PREFIX, replace_files, scratch
from id3lab.site_files import ASSET_FOLDER, INDEX, MARKER, is_built


@dataclass(frozen=True)
class Destination:
    """The site's folder, and whether a zip goes beside it."""

    folder: Path
    with_zip: bool = False

    @property
    def zip_path(self) -> Path:
        """Where the zip goes. Beside `.` or `..` is in the real folder's parent."""
        folder = self.folder.resolve() if self.folder.name in ("", "..") else self.folder
        return folder.parent / ZIP_NAME

    def check(self) -> None:
        """Refuse a folder or a zip that holds someone else's work."""
        with concerning(self.folder):
            if self.folder.exists() and _is_foreign(self.folder):
                raise FileError(self.folder.absolute(), say("build.foreign_folder"))
            _refuse_link(self.folder / ASSET_FOLDER)
        if self.with_zip:
            with concerning(self.zip_path):
                _refuse_link(self.zip_path)
                if self.zip_path.exists() and not (self.zip_path.is_file() and is_built_zip(self.zip_path)):
                    raise FileError(self.zip_path, say("build.foreign_zip"))

    def write(self, site: Mapping[str, bytes]) -> None:
        """Replace the last build's files with these, and leave every other file alone."""
        self.check()
        # Assets never clash with the last build's, so the old page works until the new one goes in, last.
        names = sorted(site, key=lambda name: (name != MARKER, name == INDEX, name))
        files = {self.folder / name: site[name] for name in names}
        for path in files:
            _refuse_link(path)
        replace_files({self.zip_path: zipped(site), **files} if self.with_zip else files)
        for path in [*self.folder.iterdir(), *(self.folder / ASSET_FOLDER).iterdir()]:
            name = path.relative_to(self.folder).as_posix()
            stale = (is_built(name) and name not in site) or path.name.startswith(SCRATCH_PREFIX)
            if stale and path.is_file():
                path.unlink()


def _is_foreign(folder: Path) -> bool:
    names = [path.name for path in folder.iterdir()]
    # The marker is the first file written, so even a killed build leaves it, under its scratch name.
    return bool(names) and MARKER not in names and scratch(folder / MARKER, "new").name not in names


def _refuse_link(path: Path) -> None:
    # Comparing real paths also finds Windows junctions, which `is_symlink` misses.
    if path.is_symlink() or path.resolve() != path.parent.resolve() / path.name:
        raise FileError(path, say("build.link"))
