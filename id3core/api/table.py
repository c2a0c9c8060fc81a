"""Requests about the table itself. They also answer for a table from which no tree can grow."""

from collections.abc import Iterator
from contextlib import suppress

from id3core.analysis.csv_export import to_csv
from id3core.analysis.profile import Profile, RowClasses, reasons, row_classes
from id3core.analysis.trace import Json
from id3core.api.experiment import Experiment
from id3core.api.wire import plain
from id3core.errors import InputError
from id3core.table.bins import cut_points, interval_names
from id3core.table.columns import missing_cells, position, rows_holding
from id3core.table.notes import notes as table_notes
from id3core.table.spelling import case_variants

_AS_CHARACTERS = bytes(range(ord("0"), 256)).ljust(256)


def notes(experiment: Experiment) -> object:
    """What was decided about the table, and why."""
    return plain(table_notes(experiment.sheet, experiment.setup.settings, experiment.labels))


def classes(experiment: Experiment) -> Json:
    """The classes, and a character for each row: `0` for the first class, and so on; then "left out"."""
    found = _classes(experiment)
    return {
        "names": list(found.names),
        "rows": found.codes.translate(_AS_CHARACTERS).decode("latin-1"),
        "counts": [found.codes.count(code) for code in range(len(found.names) + 1)],
    }


def columns(experiment: Experiment) -> list[Json]:
    """For each column, its missing cells, and whether all the others are numbers."""
    settings = experiment.setup.settings
    found = []
    for column, how in zip(experiment.sheet.columns, settings.columns, strict=True):
        is_numeric = how.kind == "numeric" and (column.name != settings.target or how.bins is not None)
        missing = missing_cells(column, is_numeric)
        found.append(
            {
                "name": column.name,
                "missing": sorted(missing),
                "missing_rows": rows_holding(column, missing),
                "all_numbers": bool(column.numbers and not column.numbers.text),
            }
        )
    return found


def profile(experiment: Experiment, name: str) -> Json:
    """A column's values or histogram by class, why it is read so, and which settings would matter."""
    sheet, settings = experiment.sheet, experiment.setup.settings
    index = position(sheet.names, name)
    column, how = sheet.columns[index], settings.columns[index]
    labelled = _classes(experiment)
    counted = Profile(column, how, labelled)
    is_target, is_numeric = name == settings.target, how.kind == "numeric"
    has_values = not is_numeric or (is_target and not how.bins and bool(labelled.names))
    values, more = counted.values() if has_values else ([], 0)
    histogram = counted.histogram() if is_numeric else None
    cuts: list[float] = []
    if histogram and how.bins:
        with suppress(InputError):  # The tree's own request reports it.
            cuts = cut_points(sheet, settings, name)
    return {
        "name": name,
        "classes": list(labelled.names),
        "reasons": list(reasons(column, how, is_target, index == len(sheet.columns) - 1)),
        "values": plain(values),
        "more_values": more,
        "histogram": plain(histogram),
        "cuts": cuts,
        "bins": counted.between(cuts) if histogram and how.bins else [],
        "bin_names": interval_names(cuts),
        "case_matters": not is_numeric and bool(case_variants(column.coded[0])),
        "decimal_matters": bool(column.numbers and column.numbers.doubtful),
    }


def csv(experiment: Experiment, language: str) -> str:
    """The table as the text of a CSV file."""
    return to_csv(experiment.sheet, experiment.setup.settings.target, experiment.labels, language)


def _classes(experiment: Experiment) -> RowClasses:
    try:
        return row_classes(len(experiment.sheet), experiment.table)
    except InputError:
        return row_classes(len(experiment.sheet), None)


METHODS = {"notes": notes, "classes": classes, "columns": columns, "profile": profile, "csv": csv}


def first_requests(experiment: Experiment) -> Iterator[tuple[str, Json]]:
    """The notes, and all that the data panel shows before anything is changed."""
    for method in ("notes", "classes", "columns"):
        yield method, {}
    for name in experiment.sheet.names:
        yield "profile", {"name": name}
