"""Where the templates, lessons, datasets and bundled assets are, in a checkout or an installed package."""

import os
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries these folders inside the package; a checkout keeps them at its top.
INSTALLED = (_PACKAGE / "site_templates").is_dir()
_HOME = _PACKAGE if INSTALLED else _PACKAGE.parents[1]

TEMPLATES = _HOME / "site_templates"
CONTENT = _HOME / "content"
DATASETS = _HOME / "datasets"
ASSETS = Path(os.environ.get("ID3LAB_ASSETS") or _HOME / ("bundled" if INSTALLED else ".assets")).resolve()
