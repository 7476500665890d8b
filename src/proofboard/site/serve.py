"""A preview server that behaves as a good static host does, on this machine only."""

import errno
import gzip
import hashlib
import os
import re
from contextlib import suppress
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path, PurePosixPath
from socketserver import ThreadingTCPServer
from urllib.parse import quote, unquote

from proofboard.files.problems import Code, Problem, Refused

LOOPBACK = "127.0.0.1"

# The system's own table will not do: Windows can call .mjs plain text, which no browser then runs.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".csv": "text/csv; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".ico": "image/vnd.microsoft.icon",
    ".jpeg": "image/jpeg",
    ".jpg": "image/jpeg",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".py": "text/plain; charset=utf-8",
    ".pyz": "application/zip",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
    ".xml": "application/xml",
    ".zip": "application/zip",
}
_COMPRESSIBLE = re.compile(r"text/|.*(?:json|xml|wasm)")
_NAMED_BY_CONTENT = re.compile(r"/assets/[0-9a-f]{12}/")
_ACCEPTS_GZIP = re.compile(r"(?:^|,)\s*gzip\s*(?:$|,|;\s*q=0?\.?0*[1-9])", re.IGNORECASE)


class SiteServer(ThreadingTCPServer):
    """Serves `folder` under `prefix`. Files are looked up at each request, so a rebuild shows at once."""

    # On loopback, time spent compressing is never won back, so take gzip's quickest level.
    compression = 1
    daemon_threads = True
    request_queue_size = 128
    # On Windows this option would let two servers share a port.
    allow_reuse_address = os.name != "nt"

    def __init__(self, folder: Path, port: int, prefix: str) -> None:
        self.folder = folder.resolve()
        self.prefix = _segments(prefix)
        try:
            super().__init__((LOOPBACK, port), _Handler)
        except OSError as error:
            reason = "another program is using it" if error.errno == errno.EADDRINUSE else error.strerror
            cause = f"Port {port} is not available: {reason}."
            remedy = "Choose another with --port, or pass --port 0 for any free one."
            raise Refused(Problem(f"port {port}", 1, Code.UNAVAILABLE, cause, remedy)) from error
        self.server_port: int = self.server_address[1]

    @property
    def url(self) -> str:
        return f"http://{LOOPBACK}:{self.server_port}{_folder_address(self.prefix)}"

    def find(self, segments: list[str]) -> Path | None:
        """Return the file or folder that an address names, if it is inside the site."""
        inside = segments[len(self.prefix) :]
        # Hosts drop dotfiles, and this rules out `..` too.
        if segments[: len(self.prefix)] != self.prefix or any(name.startswith(".") for name in inside):
            return None
        try:
            path = self.folder.joinpath(*inside).resolve(strict=True)
        except (OSError, RuntimeError, ValueError):
            return None
        return path if path.is_relative_to(self.folder) else None

    def made_up(self, address: str) -> bytes | None:
        """What is served at an address that is no file of the site."""
        return None

    def page(self, html: bytes) -> bytes:
        return html


def make_server(folder: Path, port: int, prefix: str = "/") -> SiteServer:
    """Return a server that is listening, and answers once `serve_forever` runs. Port 0 picks a free one."""
    return SiteServer(folder, port, prefix)


class _Handler(BaseHTTPRequestHandler):
    server: SiteServer
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    timeout = 60

    def handle(self) -> None:
        # A reader who leaves a page hangs up in the middle of a download.
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        """Say nothing: the browser's own tools show requests better."""

    def do_GET(self) -> None:
        address, mark, query = self.path.partition("?")
        if (made_up := self.server.made_up(address)) is not None:
            self._answer_with(made_up, _TYPES[PurePosixPath(address).suffix])
            return
        segments = _segments(unquote(address))
        path = self.server.find(segments)
        if path and path.is_dir() and not address.endswith("/"):
            # Links are relative, so a page works only from the address with the final slash.
            location = _folder_address(segments) + mark + quote(query, safe="%&=+,:/")
            self._answer(HTTPStatus.FOUND, {"Location": location})
            return
        if address.endswith("/"):
            path = self.server.find([*segments, "index.html"])
        try:
            content = path.read_bytes() if path and path.is_file() else None
        except OSError:
            content = None
        if path is None or content is None:
            self._answer(HTTPStatus.NOT_FOUND, {"Content-Type": _TYPES[".txt"]}, b"Not found.\n")
        else:
            content = self.server.page(content) if path.suffix == ".html" else content
            self._answer_with(content, _TYPES.get(path.suffix.lower(), "application/octet-stream"))

    def do_HEAD(self) -> None:
        self.do_GET()

    def _answer_with(self, content: bytes, media_type: str) -> None:
        tag = f'W/"{hashlib.sha256(content).hexdigest()}"'
        headers = {"Content-Type": media_type, "ETag": tag, "Vary": "Accept-Encoding"}
        if _NAMED_BY_CONTENT.search(self.path):
            headers["Cache-Control"] = "max-age=600"
        if tag in self.headers.get("If-None-Match", ""):
            self._answer(HTTPStatus.NOT_MODIFIED, headers)
        elif _COMPRESSIBLE.match(media_type) and _ACCEPTS_GZIP.search(
            self.headers.get("Accept-Encoding", "")
        ):
            packed = _compressed(content, self.server.compression)
            self._answer(HTTPStatus.OK, headers | {"Content-Encoding": "gzip"}, packed)
        else:
            self._answer(HTTPStatus.OK, headers, content)

    def _answer(self, status: HTTPStatus, headers: dict[str, str], body: bytes = b"") -> None:
        self.send_response(status)
        self.send_header("X-Content-Type-Options", "nosniff")
        if status is not HTTPStatus.NOT_MODIFIED:
            self.send_header("Content-Length", str(len(body)))
        # The browser may keep a file but must ask each time, since any build can replace it.
        for name, value in ({"Cache-Control": "no-cache"} | headers).items():
            self.send_header(name, value)
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)


def _segments(address: str) -> list[str]:
    return [segment for segment in address.split("/") if segment]


def _folder_address(segments: list[str]) -> str:
    return "/" + "".join(f"{quote(segment)}/" for segment in segments)


@lru_cache(maxsize=256)
def _compressed(content: bytes, level: int) -> bytes:
    return gzip.compress(content, compresslevel=level, mtime=0)
