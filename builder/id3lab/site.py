"""A whole site, gathered in memory."""

import json
from collections.abc import Callable, Mapping, Sequence

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from id3core.locales import LANGUAGES, Text, say
from id3lab import assets, paths
from id3lab.datasets import Dataset
from id3lab.failures import concerning
from id3lab.lessons import read_modules
from id3lab.page_labels import read_labels
from id3lab.recordings import first_file, recordings
from id3lab.site_files import INDEX, LICENCES, MARKER, NO_JEKYLL, asset_path, digest


def gather_site(datasets: Sequence[Dataset], progress: Callable[[Text], None]) -> dict[str, bytes]:
    """Every file of the site, by its path within the site."""
    progress(say("build.gathering"))
    labels = read_labels(paths.CONTENT)
    modules = read_modules(paths.CONTENT)
    contents = dict(assets.runtime_files())
    for number, dataset in enumerate(datasets, 1):
        rows = len(dataset.sheet)
        progress(say("build.growing", number=number, total=len(datasets), title=dataset.title, rows=rows))
        with concerning(dataset.path):
            contents.update(recordings(dataset))
    files = {name: asset_path(name, contents[name]) for name in sorted(contents)}
    boot = {
        "lab": _lab_id(datasets),
        "files": files,
        "labels": labels,
        "modules": [module.id for module in modules],
        "datasets": [_listing(dataset) for dataset in datasets],
    }
    page = _page({"languages": LANGUAGES, "labels": labels, "modules": modules, "files": files, "boot": boot})
    return {
        MARKER: _in_both_languages(say("build.marker")).encode(),
        NO_JEKYLL: b"",
        LICENCES: _licences(datasets).encode("utf-8-sig"),  # Browsers guess at a text file without the mark.
        INDEX: page.encode(),
        **{path: contents[name] for name, path in files.items()},
    }


def _listing(dataset: Dataset) -> dict[str, object]:
    return {
        "id": dataset.id,
        "file": first_file(dataset),
        "title": dataset.title,
        "description": dataset.description,
        "source": dataset.source,
        "rows": len(dataset.sheet),
        "own": dataset.own,
    }


def _lab_id(datasets: Sequence[Dataset]) -> str:
    """An id from the names of the teacher's tables, so it outlasts new rows, new lessons and upgrades."""
    return digest(json.dumps(sorted(dataset.title["en"] for dataset in datasets if dataset.own)).encode(), 8)


def _page(context: Mapping[str, object]) -> str:
    environment = Environment(
        loader=FileSystemLoader(paths.TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        keep_trailing_newline=True,
    )
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    return environment.get_template("index.html.j2").render(context)


def _licences(datasets: Sequence[Dataset]) -> str:
    sections = [
        ("ID3 Decision Tree Lab", (paths.TEMPLATES.parent / "LICENSE").read_text(encoding="utf-8")),
        *(
            (" / ".join(dict.fromkeys(each.title.values())), _in_both_languages(each.source))
            for each in datasets
        ),
        *sorted(assets.licences().items()),
    ]
    rule = "=" * 72
    return "\n".join(f"{rule}\n{heading}\n{rule}\n\n{text.strip()}\n" for heading, text in sections)


def _in_both_languages(text: Text) -> str:
    return "".join(f"{text[language]}\n" for language in LANGUAGES)
