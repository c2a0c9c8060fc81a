"""The scripts, styles and licence texts that every built site carries."""

import base64
import io
import json
import zipfile
from pathlib import Path

import id3core
from id3lab import paths

CORE = Path(id3core.__file__).parent


class AssetsMissingError(FileNotFoundError):
    """The checkout's TypeScript and Python runtime have not been bundled."""


def script(name: str, content: object) -> bytes:
    """A classic script that hands `content` to the page, where `load(name)` receives it."""
    # JSON.parse is quicker than an object literal, and keeps a key named "__proto__" as a key.
    text = json.dumps(content, ensure_ascii=False, allow_nan=False, separators=(",", ":"))
    return f"id3labDeliver({_literal(name)},JSON.parse({_literal(text)}));\n".encode("ascii")


def runtime_files() -> dict[str, bytes]:
    """The page's scripts and styles by logical name, with `id3core` packed afresh from its source."""
    files = {path.name: path.read_bytes() for path in _bundled("files")}
    files["id3core.js"] = script("id3core.js", base64.b64encode(core_archive()).decode("ascii"))
    return files


def licences() -> dict[str, str]:
    """The licence text of each component that the site ships."""
    return {path.stem: path.read_text(encoding="utf-8") for path in _bundled("licences")}


def core_archive() -> bytes:
    """The browser's share of `id3core` as a zip whose bytes depend only on the files' names and content."""
    shipped = {
        path.relative_to(CORE.parent).as_posix(): path
        for path in CORE.rglob("*")
        if path.is_file() and _is_shipped(path.relative_to(CORE))
    }
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, path in sorted(shipped.items()):
            entry = zipfile.ZipInfo(name)
            entry.create_system = 3  # The default differs on Windows.
            archive.writestr(entry, path.read_bytes())
    return buffer.getvalue()


def _is_shipped(path: Path) -> bool:
    hidden = any(part.startswith(".") or part == "__pycache__" for part in path.parts)
    return not hidden and path.parts[0] != "estimator"


def _literal(text: str) -> str:
    """A JavaScript string in ASCII, so it reads the same under any encoding and cannot end a script tag."""
    return json.dumps(text).replace("<", "\\u003c")


def _bundled(folder: str) -> list[Path]:
    if not (paths.ASSETS / "files" / "app.js").is_file():
        raise AssetsMissingError(f"{paths.ASSETS} holds no bundled page. Run `npm ci` and `npm run bundle`.")
    return sorted((paths.ASSETS / folder).iterdir(), key=lambda path: path.name)
