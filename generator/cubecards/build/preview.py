"""A web server for the output folder, on this machine only, whose pages reload after a build."""

import json
import mimetypes
import os
import re
import secrets
import threading
from contextlib import suppress
from html import escape
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from socketserver import TCPServer
from urllib.parse import quote, unquote

from cubecards.errors import Fault

HOST = "127.0.0.1"
STATE, SCRIPT = "/.cubecards/state", "/.cubecards/reload.js"

_RELOAD = f"""\
const shown = document.currentScript.dataset.state;
setInterval(async () => {{
  const answer = await fetch({json.dumps(STATE)}).catch(() => null);
  if (answer?.ok && (await answer.text()) !== shown) location.reload();
}}, 700);
"""
# The site's own worker would answer from its cache. This one takes its place, and then leaves.
_WORKER = """\
const replacing = Boolean(registration.active);
addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil((async () => {
  const pages = replacing ? await clients.matchAll() : [];
  await registration.unregister();
  for (const page of pages) page.navigate(page.url);
})()));
"""
_BANNER = (
    "position:fixed;inset:auto 0 0;z-index:9999;max-height:50vh;overflow:auto;margin:0;padding:1rem 1.25rem;"
    "background:#7a1c1c;color:#fff;font:15px/1.5 system-ui,sans-serif;white-space:pre-wrap;overflow-wrap:anywhere"
)
# Python's own list has gaps, and on Windows it takes other programs' word for these.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".csv": "text/csv; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}


class Preview(ThreadingHTTPServer):
    allow_reuse_address = os.name != "nt"

    def __init__(self, folder: Path, port: int) -> None:
        super().__init__((HOST, port), _Request)
        self.folder = folder
        self.state: tuple[str, tuple[Fault, ...]] = ("", ())
        self.ready = threading.Event()

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self.server_address[1]}/"

    def server_bind(self) -> None:
        # HTTPServer would look up this machine's name, which is slow without a network.
        TCPServer.server_bind(self)

    def show(self, faults: tuple[Fault, ...]) -> None:
        """Open pages reload, with these faults over them."""
        self.state = (secrets.token_hex(8), faults)
        self.ready.set()


class _Request(BaseHTTPRequestHandler):
    server: Preview

    def handle(self) -> None:
        # A browser drops its requests whenever it leaves a page.
        with suppress(ConnectionError):
            super().handle()

    def do_GET(self) -> None:
        # Another site can point its own name at this machine, and would then read the answers.
        if not re.fullmatch(r"(?i)(localhost|127\.0\.0\.1)(:\d+)?", self.headers.get("Host", HOST)):
            self.send_error(HTTPStatus.FORBIDDEN, explain=f"Open {self.server.url}")
            return
        self.server.ready.wait()
        self._state, self._faults = self.server.state
        address, mark, query = self.path.partition("?")
        path = unquote(address)
        own = {STATE: (self._state, ".txt"), SCRIPT: (_RELOAD, ".js"), "/sw.js": (_WORKER, ".js")}
        if path in own:
            self._send(HTTPStatus.OK, own[path][0].encode(), own[path][1])
        elif found := self._file(path + "index.html" if path.endswith("/") else path):
            self._send(HTTPStatus.OK, *found)
        elif self._file(f"{path}/index.html"):
            self._send(HTTPStatus.FOUND, b"", ".txt", Location=f"/{quote(path.strip('/'))}/{mark}{query}")
        else:
            page = '<!doctype html><html lang="en"><title>No such page</title><p>No such page has been built.</p>'
            page += '<p><a href="/">The front page</a></p>'
            unbuilt = self._faults and path == "/"
            self._send(HTTPStatus.OK if unbuilt else HTTPStatus.NOT_FOUND, page.encode(), ".html")

    do_HEAD = do_GET

    def log_message(self, format: str, *args: object) -> None:
        pass

    def _file(self, path: str) -> tuple[bytes, str] | None:
        """Its contents and suffix. Nothing hidden is served, such as .git, and nothing through a link."""
        parts = [part for part in path.split("/") if part]
        if any(re.search(r"^\.|[\x00\\:]", part) for part in parts):
            return None
        place = self.server.folder.joinpath(*parts)
        with suppress(OSError, ValueError):
            if place.is_file() and Path(os.path.realpath(place)) == place:
                return place.read_bytes(), place.suffix.lower()
        return None

    def _send(self, status: HTTPStatus, body: bytes, suffix: str, **headers: str) -> None:
        if suffix == ".html":
            head, end, tail = body.rpartition(b"</body>")
            body = head + self._extras() + end + tail if end else body + self._extras()
        self.send_response(status)
        kind = _TYPES.get(suffix) or mimetypes.types_map.get(suffix, "application/octet-stream")
        headers |= {"Content-Type": kind, "Content-Length": str(len(body)), "Cache-Control": "no-store"}
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(body)

    def _extras(self) -> bytes:
        script = f'<script src="{SCRIPT}" data-state="{self._state}"></script>'
        if not self._faults:
            return script.encode()
        listed = escape("\n".join(map(str, self._faults)))
        heading = "<strong>The build failed, so the site is as it was. Mend this and save:</strong>"
        banner = f'<div id="cubecards-faults" role="alert" style="{_BANNER}">{heading}\n{listed}</div>'
        return (banner + script).encode(errors="replace")
