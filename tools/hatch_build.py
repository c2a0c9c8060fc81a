"""The build hook: bundles the page with Node, so that whoever installs the wheel needs no Node."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BundleHook(BuildHookInterface[Any]):
    """Puts the assets, templates, content and datasets beneath `id3lab`, where `id3lab.paths` looks."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        self._scratch = tempfile.TemporaryDirectory()
        # An editable install reads everything from the checkout.
        assets = root / ".assets" if version == "editable" else Path(self._scratch.name)
        _bundle(root, assets)
        if version != "editable":
            templates = [path for path in (root / "site_templates").iterdir() if path.name != "src"]
            for path in [*templates, root / "content", root / "datasets", root / "LICENSE"]:
                build_data["force_include"][str(path)] = f"id3lab/{path.relative_to(root).as_posix()}"
            for folder in ("files", "licences"):
                build_data["force_include"][str(assets / folder)] = f"id3lab/bundled/{folder}"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()


def _bundle(root: Path, assets: Path) -> None:
    npm = shutil.which("npm")
    if npm is None:
        raise SystemExit("Building id3lab from source needs Node 20 or later, and npm is not on the PATH.")
    installed = root / "node_modules" / ".package-lock.json"
    if not installed.exists() or installed.stat().st_mtime < (root / "package-lock.json").stat().st_mtime:
        subprocess.run([npm, "ci"], cwd=root, check=True)
    settings = {"ID3LAB_ASSETS": str(assets), "ID3LAB_PYTHON": sys.executable}
    subprocess.run([npm, "run", "bundle"], cwd=root, env=os.environ | settings, check=True)
