"""Serves a built site."""

import sys
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, ClassVar


class SiteHandler(SimpleHTTPRequestHandler):
    # The system's own table can be wrong for these, above all on Windows.
    extensions_map: ClassVar = {  # type: ignore[misc]
        ".css": "text/css",
        ".html": "text/html; charset=utf-8",
        ".js": "text/javascript",
        ".json": "application/json",
        ".mjs": "text/javascript",
        ".svg": "image/svg+xml",
        ".txt": "text/plain; charset=utf-8",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
    }
    cache_control = "no-cache"

    def end_headers(self) -> None:
        self.send_header("Cache-Control", self.cache_control)
        super().end_headers()

    def send_error(self, code: int, message: str | None = None, explain: str | None = None) -> None:
        if code != HTTPStatus.NOT_FOUND:
            return super().send_error(code, message, explain)
        page = Path(self.directory, "404.html").read_bytes()
        self.send_response(code)
        self.send_header("Content-Type", self.extensions_map[".html"])
        self.send_header("Content-Length", str(len(page)))
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(page)
        return None

    def list_directory(self, path: object) -> None:
        self.send_error(HTTPStatus.NOT_FOUND)

    def log_message(self, format: str, *args: Any) -> None:
        """A line for each request would bury the address that people need."""


class SiteServer(ThreadingHTTPServer):
    # Several phones loading at once would overflow the default backlog of five.
    request_queue_size = 64

    def handle_error(self, request: Any, client_address: Any) -> None:
        # Browsers hang up on downloads that they no longer want.
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


def site_server(site: Path, host: str, port: int) -> SiteServer:
    try:
        return SiteServer((host, port), partial(SiteHandler, directory=str(site)))
    except OSError as error:
        advice = "Try another --port or --host."
        raise OSError(f"Cannot serve on {host}:{port}: {error.strerror}. {advice}") from error
