"""A teacher's `lab.yaml`."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal, Self

from pydantic import Field, model_validator

from id3core.errors import InputError
from id3core.locales import say
from id3lab.dataset_card import Card, TableCard, Wording
from id3lab.failures import FileError
from id3lab.yaml_files import Place, read_with_place

CONFIG = Path("lab.yaml")


class OwnTable(TableCard):
    """A teacher's table, or several that are read alike."""

    file: str
    """A file, a folder or a pattern."""
    title: Wording | None = None
    description: Wording | None = None
    source: Wording | None = None
    sheet: str | None = None
    header: bool | None = None

    @classmethod
    def spelt_out(cls, given: object) -> object:
        """A path alone is the `file`."""
        return {"file": given} if isinstance(given, str) else given


class OwnLesson(Card):
    """A teacher's lesson: a page with a `title`, or the text of a `module`."""

    file: Wording
    title: Wording | None = None
    before: str | None = None
    """The module that the page precedes. Without it, the page comes last."""
    module: str | None = None

    @model_validator(mode="after")
    def _page_or_module(self) -> Self:
        if (self.title or self.before) if self.module else not self.title:
            raise InputError("build.page_or_module")
        return self


class LabCard(Card):
    """The keys of `lab.yaml`. With none of them set, it is the standard lab."""

    format: Literal["1"] = "1"
    id: str = "lab"
    """Labs with the same id share a browser's stored work."""
    title: Wording | None = None
    language: Literal["zh", "en"] | None = None
    modules: list[str] | None = None
    datasets: list[str] | None = None
    first: str | None = None
    tables: list[OwnTable] = Field(default_factory=list)
    lessons: list[OwnLesson] = Field(default_factory=list)


@dataclass(frozen=True)
class Config:
    """A lab's settings, and where they were written."""

    card: LabCard
    place: Place

    def path(self, written: str) -> Path:
        """A path from the file. A backslash separates folders on every system."""
        return self.place.path.parent / written.replace("\\", "/")


STANDARD = Config(LabCard(), Place(CONFIG))


def read_config(path: Path | None = None) -> Config:
    """The named file, or else the current folder's `lab.yaml`, or else the standard lab."""
    if path is None and not CONFIG.exists():
        # Building without these would publish the columns that they leave out.
        for misnamed in (Path("lab.yaml.txt"), Path("lab.yml")):
            if misnamed.exists():
                raise FileError(misnamed, say("build.misnamed"))
        return STANDARD
    return Config(*read_with_place(path or CONFIG, LabCard))
