"""The images of a lesson, copied into the site."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import unquote

from id3core.errors import InputError
from id3core.locales import quoted
from id3lab.failures import concerning
from id3lab.site_files import asset_path

IMAGE_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg")

_REMOTE = re.compile(r"//|[a-z][a-z0-9+.-]+:", re.IGNORECASE)  # One letter and a colon is a Windows drive.


@dataclass(frozen=True)
class Images:
    """Image files by their paths within the site."""

    files: dict[str, bytes] = field(default_factory=dict)

    def add(self, address: str, folder: Path) -> str:
        """Take in the image that a lesson in `folder` refers to, and give its address in the site."""
        if address.startswith("data:image/"):
            return address
        written = unquote(address).replace("\\", "/")
        if _REMOTE.match(written):
            raise InputError("build.remote_image", image=quoted(written))
        path = folder / written
        if path.suffix.lower() not in IMAGE_SUFFIXES:
            raise InputError("build.not_image", image=quoted(written))
        with concerning(path):
            content = path.read_bytes()
        name = asset_path(f"image{path.suffix.lower()}", content)
        self.files[name] = content
        return name
