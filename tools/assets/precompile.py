"""Zips of Python code compiled to bytecode. This runs inside Pyodide, whose bytecode the browser needs."""

import base64
import importlib.util
import io
import json
import marshal
import re
import zipfile
from collections.abc import Iterable

# Headers that tell Python not to look for the source, or to compare its hash (PEP 552).
_UNCHECKED_HASH = (1).to_bytes(4, "little")
_CHECKED_HASH = (3).to_bytes(4, "little")
_LICENCE = re.compile(r"\.dist-info/(licenses/.+|(LICEN[CS]E|COPYING|NOTICE).*)", re.IGNORECASE)
# Python imports none of these: a library's own tests, type stubs, and what a C compiler would use.
_UNUSED = re.compile(r"^numpy/(.+/)?tests/|\.(pyi|pxd|a|h|c)$")


def precompile(archives: Iterable[str]) -> str:
    """JSON with one zip of all the archives' code, and the licences found in them. Zips are in base64."""
    files: dict[str, bytes] = {}
    for archive in archives:
        with zipfile.ZipFile(io.BytesIO(base64.b64decode(archive))) as source:
            files |= {name: source.read(name) for name in source.namelist() if not name.endswith("/")}

    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as packed:
        for name, content in sorted(files.items()):
            if _UNUSED.search(name):
                continue
            if name.endswith(".py"):
                packed.writestr(zipfile.ZipInfo(f"{name}c"), _bytecode(name, content), zipfile.ZIP_DEFLATED)
            elif ".dist-info/" not in name:
                packed.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return json.dumps({"archive": base64.b64encode(buffer.getvalue()).decode(), "licences": _licences(files)})


def caches(sources: str) -> str:
    """A base64 zip of the `__pycache__` files for some sources, given as JSON by path."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as packed:
        for name, text in json.loads(sources).items():
            entry = zipfile.ZipInfo(importlib.util.cache_from_source(name))
            packed.writestr(entry, _bytecode(name, text.encode(), _CHECKED_HASH))
    return base64.b64encode(buffer.getvalue()).decode()


def _bytecode(name: str, source: bytes, flags: bytes = _UNCHECKED_HASH) -> bytes:
    header = importlib.util.MAGIC_NUMBER + flags + importlib.util.source_hash(source)
    return header + marshal.dumps(compile(source, name, "exec", dont_inherit=True))


def _licences(files: dict[str, bytes]) -> dict[str, str]:
    texts: dict[str, list[str]] = {}
    for name, content in sorted(files.items()):
        if _LICENCE.search(name):
            texts.setdefault(name.partition("-")[0], []).append(content.decode())
    return {component: "\n\n".join(parts) for component, parts in texts.items()}
