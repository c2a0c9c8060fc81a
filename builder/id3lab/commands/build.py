"""`id3lab build`."""

from pathlib import Path
from typing import Annotated

import typer

from id3core.locales import say
from id3lab.failures import reported
from id3lab.options import LanguageOption
from id3lab.terminal import tell


def build(
    *,
    data: Annotated[
        list[Path] | None,
        typer.Option(
            metavar="FILE",
            readable=False,
            help="Add a table of your own, without its identifier columns. Repeat it for more.",
        ),
    ] = None,
    out: Annotated[Path, typer.Option(metavar="DIR", readable=False, help="The site's folder.")] = Path(
        "dist/site"
    ),
    with_zip: Annotated[bool, typer.Option("--zip", help="Also write id3-lab.zip beside DIR.")] = False,
    show: Annotated[bool, typer.Option("--open", help="Open the site in a browser.")] = False,
    language: LanguageOption,
) -> None:
    """Build the lab as a site that opens by double click or from any web host."""
    import webbrowser

    from id3lab.datasets import gather_datasets
    from id3lab.destination import Destination
    from id3lab.site import gather_site
    from id3lab.site_files import INDEX

    destination = Destination(out, with_zip)
    with reported(language):
        destination.check()
        datasets = gather_datasets(data or ())
        site = gather_site(datasets, lambda step: tell(step[language], style="dim"))
        tell(
            say("build.writing", files=len(site), size=sum(map(len, site.values())) / 2**20)[language], "dim"
        )
        destination.write(site)
    for dataset in datasets:
        for notice in dataset.notices:
            tell(say("cli.in_file", file=dataset.path, problem=notice)[language])
    tell(say("build.site_ready", page=out / INDEX)[language], style="green")
    if with_zip:
        tell(say("build.zip_ready", zip=destination.zip_path)[language], style="green")
    if show and not webbrowser.open((out / INDEX).resolve().as_uri()):
        tell(say("build.no_browser")[language])
