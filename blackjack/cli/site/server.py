"""Serves the site from memory, and builds it again when a reload follows an edit."""

import os
import sys
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path, PurePosixPath
from socketserver import ThreadingTCPServer
from threading import Lock
from urllib.parse import unquote

from blackjack.cli.errors import CommandError
from blackjack.cli.site.assemble import assemble
from blackjack.cli.site.files import Files
from blackjack.cli.site.sources import read_sources

HOST = "127.0.0.1"

# Not `mimetypes`: on Windows it trusts the registry, which often has .js wrong.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".ico": "image/x-icon",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".toml": "application/toml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".zip": "application/zip",
}


class LiveSite:
    def __init__(self, source: Path) -> None:
        self.files: Files = {}
        self._source = source
        self._built_from: Files = {}
        self._lock = Lock()

    def refresh(self) -> None:
        with self._lock:
            sources = read_sources(self._source)
            if sources != self._built_from:
                # A page that is still open may ask for the folders of an earlier build.
                earlier = {name: data for name, data in self.files.items() if _is_hashed(name)}
                self.files = earlier | assemble(self._source, live=True)
                self._built_from = sources


class SiteServer(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64
    allow_reuse_address = os.name != "nt"  # There it would let two servers share the port.

    def __init__(self, port: int, site: LiveSite) -> None:
        super().__init__((HOST, port), _Handler)
        self.site = site


class _Handler(BaseHTTPRequestHandler):
    server: SiteServer
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self) -> None:
        with suppress(ConnectionError):  # A reload drops the downloads under way.
            super().handle()

    def do_GET(self) -> None:
        name = unquote(self.path.partition("?")[0]).removeprefix("/") or "index.html"
        if name == "index.html":
            try:
                self.server.site.refresh()
            except CommandError as error:
                print(f"The build failed: {error}", file=sys.stderr, flush=True)
                advice = f"The build failed: {error}\n\nFix that, then reload.\n"
                self._send(HTTPStatus.INTERNAL_SERVER_ERROR, "error.txt", advice.encode())
                return
        if (data := self.server.site.files.get(name)) is None:
            self._send(HTTPStatus.NOT_FOUND, "error.txt", b"Not found.\n")
        else:
            self._send(HTTPStatus.OK, name, data)

    def do_HEAD(self) -> None:
        self.do_GET()

    def log_message(self, *_: object, **__: object) -> None:
        """Keeps the terminal for the address and for failed builds."""

    def _send(self, status: HTTPStatus, name: str, data: bytes) -> None:
        kind = _TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")
        caching = "max-age=31536000, immutable" if _is_hashed(name) else "no-cache"
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(data)))
        self.send_header("Cache-Control", caching)
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(data)


def _is_hashed(name: str) -> bool:
    return "/" in name
