"""A reader's file as a new experiment."""

from id3core.analysis.trace import Json
from id3core.api.experiment import Setup
from id3core.api.wire import plain, table_to_json
from id3core.table.inference import infer
from id3core.table.labels import Labels
from id3core.table.preparing import prepare
from id3core.table.reading import read_sheet


def open_table(data: bytes, header: bool | None = None, target: str | None = None) -> Json:
    """The table in a file with its inferred setup, refused if no tree can be grown from it."""
    sheet = read_sheet(data, header=header)
    settings = infer(sheet, target)
    prepare(sheet, settings)
    return {"table": table_to_json(sheet, Labels()), "setup": plain(Setup(settings))}
