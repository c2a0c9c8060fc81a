"""A whole site, gathered in memory."""

from collections.abc import Callable, Mapping, Sequence

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from id3core.locales import LANGUAGES, Text, say
from id3lab import assets, paths
from id3lab.config import STANDARD, Config
from id3lab.datasets import Dataset
from id3lab.failures import concerning
from id3lab.lessons import read_modules
from id3lab.page_labels import read_labels
from id3lab.programs import program_files
from id3lab.recordings import card_file, fingerprint, first_file, recordings
from id3lab.site_files import INDEX, LICENCES, MARKER, NO_JEKYLL, asset_path

Recorded = dict[str, dict[str, bytes]]
"""Each table's files, by its fingerprint."""


def gather_site(
    datasets: Sequence[Dataset],
    progress: Callable[[Text], None],
    config: Config = STANDARD,
    recorded: Recorded | None = None,
) -> dict[str, bytes]:
    """Every file of the site, by its path. Pass the same `recorded` again to skip the unchanged tables."""
    progress(say("build.gathering"))
    labels = read_labels(paths.CONTENT)
    modules = read_modules(paths.CONTENT, config)
    titles = {f"{module.id}.title": module.title for module in modules if module.title}
    if config.card.title:
        titles["frame.title"] = config.card.title.text
    for language in LANGUAGES:
        labels[language].update({key: title[language] for key, title in titles.items()})
    with_rival = any(module.id == "code" for module in modules)
    kept = {} if recorded is None else recorded
    contents = assets.runtime_files() | _recorded(datasets, progress, kept, with_rival)
    contents |= program_files(paths.CONTENT)
    files = {name: asset_path(name, contents[name]) for name in sorted(contents)}
    boot = {
        "lab": config.card.id,
        "language": config.card.language,
        "files": files,
        "labels": labels,
        "modules": [module.id for module in modules],
        "pages": [module.id for module in modules if module.title],
        "datasets": [_listing(dataset) for dataset in datasets],
        "cases": _cases(datasets),
    }
    languages = sorted(LANGUAGES, key=lambda language: language != config.card.language)
    page = _page({"languages": languages, "labels": labels, "modules": modules, "files": files, "boot": boot})
    return {
        MARKER: _in_both_languages(say("build.marker")).encode(),
        NO_JEKYLL: b"",
        LICENCES: _licences(datasets).encode("utf-8-sig"),  # Browsers guess at a text file without the mark.
        INDEX: page.encode(),
        **{path: contents[name] for name, path in files.items()},
        **{path: image for module in modules for path, image in module.images.items()},
    }


def _recorded(
    datasets: Sequence[Dataset], progress: Callable[[Text], None], kept: Recorded, with_rival: bool
) -> dict[str, bytes]:
    keys = [f"{fingerprint(dataset)} {with_rival}" for dataset in datasets]
    for number, (key, dataset) in enumerate(zip(keys, datasets, strict=True), 1):
        if key not in kept:
            rows = len(dataset.sheet)
            progress(say("build.growing", number=number, total=len(keys), title=dataset.title, rows=rows))
            with concerning(dataset.path):
                kept[key] = recordings(dataset, with_rival)
    for key in kept.keys() - keys:
        del kept[key]
    return {name: content for key in keys for name, content in kept[key].items()}


def _cases(datasets: Sequence[Dataset]) -> list[dict[str, str]]:
    """The bundled cases in their own order, and then the teacher's tables."""
    cases = [each for each in datasets if each.is_case]
    cases.sort(key=lambda each: (each.own, each.case.number if each.case else 0))
    return [{"dataset": each.id, "card": card_file(each)} for each in cases]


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
