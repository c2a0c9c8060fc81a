"""Serving a site from memory to this computer alone, so that no other file is within reach."""

import errno
import mimetypes
import os
from collections.abc import Mapping
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote

from id3core.errors import InputError
from id3lab.site_files import INDEX

_LOOPBACK = "127.0.0.1"
_TYPES = mimetypes.MimeTypes()  # Python's own table: the Windows registry may call a script plain text.


class SiteServer(ThreadingHTTPServer):
    """Serves whatever `site` holds at the moment."""

    allow_reuse_address = os.name != "nt"  # There it would share a port that is taken.

    def __init__(self, port: int) -> None:
        self.site: Mapping[str, bytes] = {}
        try:
            super().__init__((_LOOPBACK, port), _Handler)
        except OSError as error:
            if error.errno in (errno.EADDRINUSE, errno.EACCES):
                raise InputError("cli.port_taken", port=port) from error
            raise

    @property
    def address(self) -> str:
        """The site's URL."""
        return f"http://{_LOOPBACK}:{self.server_port}/"


class _Handler(BaseHTTPRequestHandler):
    server: SiteServer

    def do_GET(self) -> None:
        name = unquote(self.path.partition("?")[0]).removeprefix("/") or INDEX
        content = self.server.site.get(name)
        # A web page could point a name of its own at this computer, and then read the preview.
        if self.headers.get("Host", "").partition(":")[0] not in (_LOOPBACK, "localhost"):
            self.send_error(HTTPStatus.FORBIDDEN)
        elif content is None:
            self.send_error(HTTPStatus.NOT_FOUND)
        else:
            self.send_response(HTTPStatus.OK)
            self.send_header("Content-Type", _TYPES.guess_type(name)[0] or "application/octet-stream")
            self.send_header("Content-Length", str(len(content)))
            self.send_header("Cache-Control", "no-cache")
            self.end_headers()
            self.wfile.write(content)

    def handle(self) -> None:
        with suppress(ConnectionError):  # A reload drops the requests under way.
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        """Requests are not news."""
