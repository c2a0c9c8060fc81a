"""The code engine's programs and exercises, which the page loads with that module."""

from pathlib import Path

from id3lab.assets import script

FILE = "programs.js"


def program_files(content: Path) -> dict[str, bytes]:
    """One script with the text of every file under `content/code`, by its path there."""
    folder = content / "code"
    paths = sorted(path for path in folder.rglob("*") if path.suffix in (".py", ".md", ".yaml", ".json"))
    texts = {path.relative_to(folder).as_posix(): path.read_text(encoding="utf-8") for path in paths}
    return {FILE: script(FILE, texts)}
