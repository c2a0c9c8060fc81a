"""A table as text, before anything is decided about its columns."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from operator import itemgetter


@dataclass(frozen=True, eq=False)
class TextColumn:
    """A named column of cells. A cell has no line break and no space at either end."""

    name: str
    cells: Sequence[str]

    @cached_property
    def coded(self) -> tuple[list[str], Sequence[int]]:
        """The distinct cells in order of appearance, and each row's index among them.

        This is the only pass over the text. Everything else works on the distinct cells.
        """
        index: dict[str, int] = defaultdict(count().__next__)
        cells = self.cells
        codes = itemgetter(*cells)(index) if len(cells) > 1 else [index[cell] for cell in cells]
        return list(index), bytes(codes) if len(index) <= 256 else codes


@dataclass(frozen=True, eq=False)
class Sheet:
    """Columns of equal length with distinct names."""

    columns: Sequence[TextColumn]

    def __len__(self) -> int:
        return len(self.columns[0].cells) if self.columns else 0

    @property
    def names(self) -> list[str]:
        """The header row."""
        return [column.name for column in self.columns]
