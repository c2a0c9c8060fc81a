"""The files that a path to a teacher's tables stands for."""

from itertools import takewhile
from pathlib import Path

from id3core.locales import say
from id3lab.failures import FileError

TABLE_SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xls", ".arff")


def table_files(path: Path) -> list[Path]:
    """The file itself, the tables in a folder, or the matches of a pattern, by name."""
    base = fixed_part(path)
    if base != path:
        # Only `*` and `?` are wild: brackets are common in file names.
        found = list(base.glob(path.relative_to(base).as_posix().replace("[", "[[]")))
    elif path.is_dir():
        found = [each for each in path.iterdir() if each.suffix.lower() in TABLE_SUFFIXES]
    else:
        return [path]
    if files := [each for each in found if each.is_file() and not is_temporary(each)]:
        return sorted(files, key=Path.as_posix)
    raise FileError(path, say("build.no_tables_here"))


def fixed_part(path: Path) -> Path:
    """The path up to its first wildcard."""
    return path if path.exists() else Path(*takewhile(lambda part: not {*"*?"} & {*part}, path.parts))


def is_temporary(path: Path) -> bool:
    """Whether it is hidden, or the lock file of an open workbook."""
    return path.name.startswith(("~$", "."))
