"""How bad input ends a command: one plain message that names the file, and exit status 2."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import typer

from id3core.errors import InputError
from id3core.locales import Text, say
from id3lab.terminal import tell

_CAUSES = {
    errno.ENOENT: "cli.not_found",
    errno.EISDIR: "cli.is_folder",
    errno.ENOTDIR: "cli.not_folder",
    errno.EACCES: "cli.no_permission",
    errno.EPERM: "cli.no_permission",
    errno.ENOSPC: "cli.disk_full",
}


class FileError(InputError):
    """Bad input, with the file that it came from."""

    def __init__(self, path: Path | str, problem: Text) -> None:
        super().__init__("cli.in_file", file=path, problem=problem)


@contextmanager
def concerning(path: Path) -> Iterator[None]:
    """Name `path` in any `InputError` or `OSError` that does not name its file yet."""
    try:
        yield
    except FileError:
        raise
    except InputError as error:
        raise FileError(path, error.text) from error
    except BrokenPipeError:
        raise
    except OSError as error:
        raise FileError(path, _cause(error)) from error


@contextmanager
def reported(language: str) -> Iterator[None]:
    """End the command with a message in `language` if its input is bad."""
    try:
        yield
    except BrokenPipeError:
        raise  # The reader of a pipe has seen enough, and Typer ends quietly.
    except (InputError, OSError) as error:
        tell(message(error)[language], style="red")
        raise typer.Exit(2) from error


def message(error: InputError | OSError) -> Text:
    """What a person is told of a failure."""
    if isinstance(error, InputError):
        return error.text
    return FileError(error.filename, _cause(error)).text if error.filename else _cause(error)


def _cause(error: OSError) -> Text:
    return say(_CAUSES.get(error.errno or 0, "cli.system_error"), reason=error.strerror or error)
