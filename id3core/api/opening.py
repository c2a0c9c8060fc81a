"""A reader's file as a new experiment, or the ways forward when it cannot be one yet."""

from collections.abc import Sequence

from id3core.analysis.trace import Json
from id3core.api.experiment import Setup
from id3core.api.wire import plain, table_to_json
from id3core.errors import InputError
from id3core.locales import Text, say
from id3core.table.columns import missing_cells, target_settings
from id3core.table.inference import adjusted, infer
from id3core.table.labels import Labels
from id3core.table.notes import worksheet_note
from id3core.table.preparing import prepare
from id3core.table.reading import read_sheet
from id3core.table.settings import DEFAULT_BINS, Settings
from id3core.table.sheet import Sheet, WorksheetError

_MOST_TARGETS = 4
_MOST_CLASSES_OFFERED = 20
_MOST_WORKSHEETS = 12


def open_table(
    data: bytes,
    header: bool | None = None,
    target: str | None = None,
    sheet: str | None = None,
    bin_target: bool = False,
) -> Json:
    """The table in a file with its inferred setup, and any `choices`: other arguments to open it with.

    A refusal that some choice would remedy is a `message` with no table. Any other is raised.
    """
    try:
        found = read_sheet(data, header=header, sheet=sheet)
    except InputError as error:
        others = error.others if isinstance(error, WorksheetError) else ()
        return _refusal(error, _headers(error) + _worksheets(others))
    choices = _worksheets(found.other_worksheets)
    settings = infer(found, target)
    if bin_target:
        settings = adjusted(settings, bins={settings.target: DEFAULT_BINS})
    try:
        prepare(found, settings)
    except InputError as error:
        return _refusal(error, _targets(error, found, settings) + choices)
    result = {"table": table_to_json(found, Labels()), "setup": plain(Setup(settings)), "choices": choices}
    if found.worksheet is not None:
        result["sheet"] = found.worksheet
    if choices:
        result["message"] = worksheet_note(found)
    return result


def _refusal(error: InputError, choices: list[Json]) -> Json:
    if not choices:
        raise error
    return {"message": error.text, "choices": choices}


def _choice(label: Text, **args: object) -> Json:
    return {"label": label, "args": args}


def _headers(error: InputError) -> list[Json]:
    without = _choice(say("reading.choose_no_header"), header=False)
    if error.key == "reading.no_header":
        return [without, _choice(say("reading.choose_header"), header=True)]
    return []


def _worksheets(names: Sequence[str]) -> list[Json]:
    # What was chosen for one worksheet does not hold for another.
    return [
        _choice(
            say("reading.choose_sheet", name=name), sheet=name, header=None, target=None, bin_target=False
        )
        for name in names[:_MOST_WORKSHEETS]
    ]


def _targets(error: InputError, sheet: Sheet, settings: Settings) -> list[Json]:
    """Binning the target if it holds numbers, then the last few columns that could be classes."""
    if error.key not in ("table.measurement", "table.many_classes"):
        return []
    choices = []
    if target_settings(settings).kind == "numeric":
        label = say("reading.choose_bins", name=settings.target, count=DEFAULT_BINS.count)
        choices.append(_choice(label, target=settings.target, bin_target=True))
    names = [
        how.name
        for column, how in zip(sheet.columns, settings.columns, strict=True)
        if how.use and how.kind == "categorical" and how.name != settings.target
        if 2 <= len(column.coded[0]) - len(missing_cells(column)) <= _MOST_CLASSES_OFFERED
    ]
    return choices + [
        _choice(say("reading.choose_target", name=name), target=name, bin_target=False)
        for name in reversed(names[-_MOST_TARGETS:])
    ]
