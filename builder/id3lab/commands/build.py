"""`id3lab build`."""

from pathlib import Path
from typing import Annotated

import typer

from id3core.locales import say
from id3lab.failures import reported
from id3lab.options import ConfigOption, DataOption, LanguageOption, OpenOption
from id3lab.terminal import tell


def build(
    *,
    data: DataOption = None,
    config_path: ConfigOption = None,
    out: Annotated[Path, typer.Option(metavar="DIR", readable=False, help="The site's folder.")] = Path(
        "dist/site"
    ),
    with_zip: Annotated[bool, typer.Option("--zip", help="Also write id3-lab.zip beside DIR.")] = False,
    show: OpenOption = False,
    language: LanguageOption,
) -> None:
    """Build the lab as a site that opens by double click or from any web host."""
    import webbrowser

    from id3lab.config import read_config
    from id3lab.datasets import gather_datasets, notices
    from id3lab.destination import Destination
    from id3lab.site import gather_site
    from id3lab.site_files import INDEX

    destination = Destination(out, with_zip)
    with reported(language):
        destination.check()
        config = read_config(config_path)
        datasets = gather_datasets(data or (), config)
        site = gather_site(datasets, lambda step: tell(step[language], style="dim"), config)
        tell(
            say("build.writing", files=len(site), size=sum(map(len, site.values())) / 2**20)[language], "dim"
        )
        destination.write(site)
    for notice in notices(datasets):
        tell(notice[language])
    tell(say("build.site_ready", page=out / INDEX)[language], style="green")
    if with_zip:
        tell(say("build.zip_ready", zip=destination.zip_path)[language], style="green")
    if show and not webbrowser.open((out / INDEX).resolve().as_uri()):
        tell(say("build.no_browser")[language])
