"""A table as text, before anything is decided about its columns."""

from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count
from operator import itemgetter

from id3core.errors import InputError
from id3core.locales import Text, listed, quoted, say, sentences
from id3core.table.numbers import Numbers, read_numbers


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

    @cached_property
    def numbers(self) -> Numbers | None:
        """The distinct cells as numbers, or `None` if there is no number among them."""
        return read_numbers(self.coded[0])


@dataclass(frozen=True, eq=False)
class Sheet:
    """Columns of equal length with distinct names."""

    columns: Sequence[TextColumn]
    separator: str = ""
    """What stood between the cells in the file. A semicolon hints at decimal commas."""
    skipped: Sequence[str] = ()
    """The lines of the file that are no part of the table: titles, footnotes, totals."""
    worksheet: str | None = None
    """The name of the workbook's sheet that it came from."""
    other_worksheets: Sequence[str] = ()
    """The workbook's other visible sheets that seem to hold a table."""
    nominal: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """The columns that the file declares to be categories, with their values in the declared order."""
    parts: dict[Hashable, tuple["Sheet", Sequence[int]]] = field(default_factory=dict, init=False, repr=False)
    """What `complete_rows` has lately worked out."""

    def __len__(self) -> int:
        return len(self.columns[0].cells) if self.columns else 0

    @property
    def names(self) -> list[str]:
        """The header row."""
        return [column.name for column in self.columns]


class WorksheetError(InputError):
    """A refusal of one sheet of a workbook. It keeps its key, and names the sheets to try instead."""

    def __init__(self, error: InputError, name: str, others: Sequence[str]) -> None:
        problem = and_other_worksheets(error.text, others)
        super().__init__("reading.in_sheet", name=name, problem=problem)
        self.key, self.others = error.key, others


def and_other_worksheets(text: Text, others: Sequence[str]) -> Text:
    """The text, then a sentence that names the other sheets if there are any."""
    return (
        sentences([text, say("reading.other_sheets", names=listed(map(quoted, others)))]) if others else text
    )
