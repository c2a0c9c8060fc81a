"""Whether a column of a few whole numbers holds categories depends on the algorithm."""

from dataclasses import replace

from id3core.table.settings import Settings
from id3core.tree.options import Options


def settings_for(settings: Settings, options: Options) -> Settings:
    """The settings as the algorithm reads them. Codes are categories for ID3 alone; the others cut them."""
    if options.algorithm == "id3":
        return settings
    columns = tuple(
        replace(how, kind="numeric", bins=None)
        if how.codes and how.kind == "categorical" and how.name != settings.target
        else how
        for how in settings.columns
    )
    return replace(settings, columns=columns)
