"""Missing cells filled with a typical value: learning the value, and putting it in."""

from bisect import bisect_right
from fractions import Fraction
from itertools import accumulate

from id3core.table.bins import Rows, known_counts
from id3core.table.table import MISSING, Attribute, Categorical, Numeric
from id3core.table.typed import recoded


def learn_fill(column: Attribute, rows: Rows = None) -> str | float | None:
    """The median of `rows`, or their most frequent category (the first, in a tie); `None` if all lack one."""
    counts = known_counts(column, rows)
    if not counts:
        return None
    if isinstance(column, Categorical):
        return column.values[max(counts, key=counts.__getitem__)]
    codes, so_far = list(counts), list(accumulate(counts.values()))
    middle = [codes[bisect_right(so_far, place)] for place in ((so_far[-1] - 1) // 2, so_far[-1] // 2)]
    return float(sum(Fraction(repr(column.values[code])) for code in middle) / 2)


def filled(column: Attribute, fill: str | float | None) -> Attribute:
    """The column with `fill` in each missing cell."""
    if isinstance(column, Categorical):
        if not isinstance(fill, str) or column.values[-1] != MISSING:
            return column
        names = list(column.values[:-1])
        codes = recoded(column.codes, [*range(len(names)), names.index(fill)], len(names))
        return Categorical(column.name, names, codes)
    if not isinstance(fill, float) or not column.has_missing:
        return column
    values = sorted({*column.values, fill})
    code_of = {value: code for code, value in enumerate(values)}
    new_codes = [code_of[value] for value in (*column.values, fill)]
    return Numeric(column.name, values, recoded(column.codes, new_codes, len(values) + 1))
