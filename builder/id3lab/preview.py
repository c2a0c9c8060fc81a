"""A site that is built again whenever what it is made from changes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from watchfiles import Change, DefaultFilter, watch

from id3core.errors import InputError
from id3core.locales import Text, say
from id3lab import paths
from id3lab.config import Config, read_config
from id3lab.datasets import gather_datasets, notices
from id3lab.failures import message
from id3lab.site import Recorded, gather_site
from id3lab.table_files import fixed_part, is_temporary
from id3lab.terminal import tell

_NOT_NOISE = DefaultFilter()


@dataclass
class Preview:
    """A lab's inputs, and what is kept from one build to the next."""

    config_path: Path | None
    data: Sequence[Path]
    language: str
    _config: Config = field(init=False)
    _recorded: Recorded = field(init=False, default_factory=dict)
    _told: list[Text] = field(init=False, default_factory=list)
    _site: dict[str, bytes] = field(init=False, default_factory=dict)
    _failure: Text | None = field(init=False, default=None)

    def sites(self) -> Iterator[dict[str, bytes]]:
        """The site, and then each new version of it. Only the first build's failure is raised."""
        self._config = read_config(self.config_path)
        while True:
            folders = self._folders()
            # The first build follows the first timeout, when the watch has begun, so no change is missed.
            batches = watch(
                *folders,
                watch_filter=_matters,
                rust_timeout=200,
                yield_on_timeout=True,
                ignore_permission_denied=True,
            )
            for number, changes in enumerate(batches):
                if (changes or number == 0) and self._rebuilt():
                    yield self._site
                if self._folders() != folders:
                    break

    def _rebuilt(self) -> bool:
        """Whether there is news: a different site, or the end of a failure."""
        before = (self._site, self._failure)
        try:
            self._build()
            self._failure = None
        except (InputError, OSError) as error:
            if not self._site:
                raise
            if message(error) != self._failure:
                self._failure = message(error)
                tell(self._failure[self.language], style="red")
                tell(say("cli.still_serving")[self.language])
            return False
        return (self._site, None) != before

    def _build(self) -> None:
        self._config = read_config(self.config_path)
        datasets = gather_datasets(self.data, self._config)
        self._site = gather_site(datasets, self._progress, self._config, self._recorded)
        told, self._told = self._told, notices(datasets)
        for notice in self._told:
            if notice not in told:
                tell(notice[self.language])

    def _progress(self, step: Text) -> None:
        if not self._site:
            tell(step[self.language], style="dim")

    def _folders(self) -> set[Path]:
        """The lab's own folder, and those of the inputs that lie outside it."""
        card = self._config.card
        written = [table.file for table in card.tables]
        written += [file for lesson in card.lessons for file in lesson.file.text.values()]
        inputs = [self._config.place.path, *self.data, *map(self._config.path, written)]
        if not paths.INSTALLED:
            inputs += [paths.CONTENT, paths.TEMPLATES, paths.DATASETS, paths.ASSETS]
        found = (fixed_part(path).resolve() for path in inputs)
        folders = {path if path.is_dir() else path.parent for path in found}
        return {folder for folder in folders if folder.is_dir() and folders.isdisjoint(folder.parents)}


def _matters(change: Change, path: str) -> bool:
    return _NOT_NOISE(change, path) and not is_temporary(Path(path))
