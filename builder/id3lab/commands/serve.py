"""`id3lab serve`."""

from contextlib import suppress
from threading import Thread
from typing import Annotated

import typer

from id3core.locales import say
from id3lab.failures import reported
from id3lab.options import ConfigOption, DataOption, LanguageOption, OpenOption
from id3lab.terminal import tell


def serve(
    *,
    data: DataOption = None,
    config_path: ConfigOption = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="The port; 0 picks a free one.")] = 8000,
    show: OpenOption = False,
    language: LanguageOption,
) -> None:
    """Preview the lab on this computer, and rebuild it whenever its files change."""
    import webbrowser

    from id3lab.preview import Preview
    from id3lab.server import SiteServer

    with suppress(KeyboardInterrupt), reported(language), SiteServer(port) as server:
        sites = Preview(config_path, data or (), language).sites()
        server.site = next(sites)
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            tell(say("cli.serving", address=server.address)[language], style="green")
            if show:
                webbrowser.open(server.address)
            for site in sites:
                server.site = site
                tell(say("cli.rebuilt")[language], style="green")
        finally:
            server.shutdown()
