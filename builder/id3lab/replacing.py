"""Writing several files so that all of them change, or none."""

from collections.abc import Callable, Mapping
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path

from id3lab.failures import concerning

SCRATCH_PREFIX = ".id3lab-scratch-"
"""How the names of half-finished files start. Only a killed build leaves any."""


def replace_files(files: Mapping[Path, bytes]) -> None:
    """Write each file beside its place, then move them all in, in order. A failure undoes everything."""
    with ExitStack() as undo:
        for path, content in files.items():
            with concerning(path):
                _make_folder(path.parent, undo)
                _write_new(scratch(path, "new"), content, undo)
        for path in files:
            with concerning(path):
                if path.exists():
                    # A copy, so that there is no moment at which the file is absent.
                    _write_new(scratch(path, "old"), path.read_bytes(), undo)
                    restore: Callable[[], object] = partial(scratch(path, "old").replace, path)
                else:
                    restore = path.unlink
                undo.callback(_attempt, restore)
                scratch(path, "new").replace(path)
        undo.pop_all()
    for path in files:
        _attempt(scratch(path, "old").unlink)


def scratch(path: Path, stage: str) -> Path:
    """Where the "new" or the "old" content of a file waits."""
    return path.with_name(f"{SCRATCH_PREFIX}{stage}-{path.name}")


def _make_folder(folder: Path, undo: ExitStack) -> None:
    if not folder.exists():
        _make_folder(folder.parent, undo)
        folder.mkdir()
        undo.callback(_attempt, folder.rmdir)


def _write_new(path: Path, content: bytes, undo: ExitStack) -> None:
    path.unlink(missing_ok=True)  # Whatever is left there, a link included, is not written through.
    undo.callback(_attempt, path.unlink)
    path.write_bytes(content)


def _attempt(tidy: Callable[[], object]) -> None:
    """Tidy up without hiding the failure that made it necessary."""
    with suppress(OSError):
        tidy()
