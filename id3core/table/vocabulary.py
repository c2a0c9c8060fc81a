"""What a column teaches about reading a new cell: the spellings of its values, and its scale."""

from dataclasses import dataclass
from functools import cached_property

from id3core.table.columns import numbers_in
from id3core.table.numbers import BLANKS, NO_NUMBER, Mark, Scale, is_percentage, number
from id3core.table.settings import ColumnSettings
from id3core.table.sheet import TextColumn
from id3core.table.spelling import case_variants, caseless, value_names


@dataclass(frozen=True, eq=False)
class Vocabulary:
    """A column of categories, as look-up tables that are made when a sample first needs them."""

    column: TextColumn
    settings: ColumnSettings

    @cached_property
    def names(self) -> dict[str | float, str]:
        """The value that each cell stands for, and each whole number however it is written."""
        column = self.column
        values = value_names(column, self.settings)
        numbers = column.numbers.by_mark[self.settings.decimal] if column.numbers else []
        pairs = zip(numbers, values, strict=False)
        codes = [(x, name) for x, name in pairs if x is not None and x.is_integer() and abs(x) < 2**53]
        return dict([*zip(values, values, strict=True), *zip(column.coded[0], values, strict=True), *codes])

    @cached_property
    def any_case(self) -> dict[str, str]:
        """The values that may be written in any letter case, by their folded spelling.

        The settings decide, unless the column never raised the question.
        """
        cells, numbers = self.column.coded[0], self.column.numbers
        if numbers and not numbers.text:
            return dict.fromkeys(sorted(NO_NUMBER - BLANKS), "")
        loose = cells if self.settings.merge_case else [] if case_variants(cells) else caseless(cells)
        return {cell.casefold(): self.names[cell] for cell in loose if cell.upper() != cell.lower()}


def scale_of(column: TextColumn, decimal: Mark) -> Scale:
    """Whether a column of numbers makes one quantity of `40%` and `0.4`, and which it then calls it."""
    if column.numbers is None:
        return None
    if is_percentage("".join(column.coded[0])):
        return None if counts_in_points(column, decimal) else "percent"
    values = column.numbers.by_mark[decimal]
    return "share" if all(not x or abs(x) <= 1 for x in values) and any(numbers_in(column, decimal)) else None


def counts_in_points(column: TextColumn, decimal: Mark) -> bool:
    """Whether a number without a percent sign is beyond 1, which shows that such numbers are not shares."""
    return any(abs(number(cell, decimal) or 0) > 1 for cell in column.coded[0] if not is_percentage(cell))
