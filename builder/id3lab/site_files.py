"""What the files of a built site are called. A name alone tells whether a build wrote the file."""

import re
from hashlib import sha256
from pathlib import PurePosixPath

INDEX = "index.html"
LICENCES = "licences.txt"
NO_JEKYLL = ".nojekyll"
MARKER = ".id3lab-site"
"""A folder that holds this file was made by a build."""
ASSET_FOLDER = "assets"

_ASSET = re.compile(rf"(?P<hashed>{ASSET_FOLDER}/[^/]+\.[0-9a-f]{{10}})(?P<check>[0-9a-f]{{6}})(\.\w+)?")


def digest(data: bytes, length: int) -> str:
    """A short hexadecimal hash."""
    return sha256(data).hexdigest()[:length]


def asset_path(name: str, content: bytes) -> str:
    """Where a logical file goes: its name, a hash of its content, and check digits of both.

    >>> asset_path("app.js", b"")[:21]
    'assets/app.e3b0c44298'
    """
    path = PurePosixPath(name)
    hashed = f"{ASSET_FOLDER}/{path.stem}.{digest(content, 10)}"
    return hashed + _check_digits(hashed) + path.suffix


def is_built(path: str) -> bool:
    """Whether a path within a site is one that builds write, and not a file that someone added."""
    if asset := _ASSET.fullmatch(path):
        return asset["check"] == _check_digits(asset["hashed"])
    return path in (INDEX, LICENCES, NO_JEKYLL, MARKER)


def _check_digits(hashed: str) -> str:
    return digest(hashed.encode(errors="replace"), 6)
