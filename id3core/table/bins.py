"""A column of numbers as intervals: learning the cut points, and applying them."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise
from math import isfinite

from id3core.errors import InputError
from id3core.table import cutting, limits
from id3core.table.columns import position, rows_in_use, target_settings
from id3core.table.settings import Bins, Settings
from id3core.table.sheet import Sheet
from id3core.table.table import MISSING, Categorical, Numeric, Treatment
from id3core.table.typed import categorical, numeric, recoded

Rows = Sequence[int] | None
"""The rows to learn from, or `None` for all."""


def cut_points(sheet: Sheet, settings: Settings, name: str) -> list[float]:
    """Where the named column's bins cut it, in ascending order. A column without bins has no cuts."""
    index = position(sheet.names, name)
    how, (used, _) = settings.columns[index], rows_in_use(sheet, settings)
    if how.bins is None or not how.is_binned or not len(used):
        return []
    needs_classes = how.bins.method == "entropy" and name != settings.target
    target = classes(used, settings) if needs_classes else None
    return learn_cuts(numeric(used.columns[index], how), how.bins, target)


def classes(used: Sheet, settings: Settings, rows: Rows = None) -> Categorical:
    """The target column of the rows in use, binned if its settings say so."""
    column, how = used.columns[position(used.names, settings.target)], target_settings(settings)
    if how.bins is None or not how.is_binned:
        return categorical(column, how)
    numbers = numeric(column, how)
    cuts = learn_cuts(numbers, how.bins, None, rows)
    return replace(binned(numbers, cuts), treatment=Treatment(how.decimal, cuts=tuple(cuts)))


def learn_cuts(column: Numeric, bins: Bins, target: Categorical | None, rows: Rows = None) -> list[float]:
    """The cut points that the numbers in `rows` call for. Missing cells have no say."""
    if bins.method == "cuts":
        if len(bins.cuts) >= limits.BINS or not all(map(isfinite, bins.cuts)):
            raise InputError("table.bin_cuts", name=column.name, most=limits.BINS)
        return sorted({cut + 0.0 for cut in bins.cuts})
    counts = known_counts(column, rows)
    values = [column.values[code] for code in counts]
    if bins.method == "entropy":
        if target is None:
            raise InputError("table.target_by_entropy", name=column.name)
        by_value: dict[int, Counter[int]] = defaultdict(Counter)
        for code, label in zip(_among(column.codes, rows), _among(target.codes, rows), strict=True):
            by_value[code][label] += 1
        return cutting.by_entropy(values, [by_value[code] for code in counts])
    if not 2 <= bins.count <= limits.BINS:
        raise InputError("table.bin_count", name=column.name, count=bins.count, most=limits.BINS)
    if bins.method == "width":
        return cutting.equal_width(values, bins.count)
    return cutting.equal_frequency(values, list(counts.values()), bins.count)


def binned(column: Numeric, cuts: Sequence[float]) -> Categorical:
    """The column as the intervals that some row falls in, from low to high."""
    names = [*interval_names(cuts), MISSING]
    places = [bisect_left(cuts, value) for value in column.values] + [len(cuts) + 1]
    taken = sorted(set(places if column.has_missing else places[:-1]))
    code_of = {place: code for code, place in enumerate(taken)}
    codes = recoded(column.codes, [code_of.get(place, 0) for place in places], len(taken))
    return Categorical(column.name, [names[place] for place in taken], codes)


def interval_names(cuts: Sequence[float]) -> list[str]:
    """The intervals between ascending cuts, named alike in every language.

    >>> interval_names([2.5, 5.0]), interval_names([])
    (['≤ 2.5', '(2.5, 5]', '> 5'], ['(-∞, +∞)'])
    """
    ends = list(map(figure, cuts))
    if not ends:
        return ["(-∞, +∞)"]
    return [f"≤ {ends[0]}", *(f"({low}, {high}]" for low, high in pairwise(ends)), f"> {ends[-1]}"]


def figure(value: float) -> str:
    """The shortest text that reads back as exactly this number."""
    return repr(value).removesuffix(".0")


def known_counts(column: Categorical | Numeric, rows: Rows = None) -> dict[int, int]:
    """How many of `rows` have each code that is not the missing one, in order of code."""
    known = len(column.values) - (MISSING in column.values[-1:])
    counts = Counter(_among(column.codes, rows))
    return {code: counts[code] for code in sorted(counts) if code < known}


def _among(codes: Sequence[int], rows: Rows) -> Iterable[int]:
    return codes if rows is None else map(codes.__getitem__, rows)
