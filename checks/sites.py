"""Reading a site's files, from a folder or over HTTP, within limits."""

from __future__ import annotations

import http.client
import os
import threading
import urllib.error
import urllib.request
from concurrent import futures
from pathlib import Path
from typing import IO, Protocol
from urllib.parse import quote, urlsplit, urlunsplit

MAX_BYTES = 256 * 2**20
MAX_SILENCE_SECONDS = 30.0
MAX_FILE_SECONDS = 300.0


class Unreadable(Exception):
    """One file cannot be read. The message says why."""


class Unreachable(Exception):
    """The host does not answer, so asking it for more files would only repeat the wait."""

    def __init__(self, path: str, reason: object) -> None:
        super().__init__(f"The host did not deliver this file: {reason}.")
        self.path = path


class Site(Protocol):
    readers: int
    """How many files it pays to read at once."""

    def read(self, path: str) -> bytes: ...

    def paths(self) -> list[str]:
        """The files that are known to be there, without dotfiles."""


class Folder:
    readers = 1

    def __init__(self, root: Path) -> None:
        self._root = root.resolve()

    def read(self, path: str) -> bytes:
        try:
            file = Path(os.path.realpath(self._root / path))
            if not file.is_relative_to(self._root):
                raise Unreadable("This is a link that leads out of the site.")
            if not file.is_file():
                raise Unreadable("There is no such file.")
            with file.open("rb") as stream:
                return _read_within_limit(stream)
        except (OSError, ValueError) as error:
            raise Unreadable(f"The file cannot be read: {error}.") from None

    def paths(self) -> list[str]:
        found = []
        for parent, folders, files in os.walk(self._root):
            folders[:] = [name for name in folders if not name.startswith(".")]
            # The walk does not enter a linked folder, but a host may serve what is in it.
            links = [name for name in folders if Path(parent, name).is_symlink()]
            found += [Path(parent, name) for name in files + links if not name.startswith(".")]
        return sorted(path.relative_to(self._root).as_posix() for path in found)


class Host:
    readers = 8

    def __init__(self, url: str) -> None:
        """Raise ValueError unless `url` names a host."""
        parts = urlsplit(url)
        if not parts.hostname or parts.port == 0 or "@" in parts.netloc:
            raise ValueError("it needs a host, and takes no user name")
        folder = quote(parts.path, safe="/%:@+,;=").removesuffix("/index.html").rstrip("/")
        self._base = urlunsplit((parts.scheme, parts.netloc, folder + "/", "", ""))
        self._opener = urllib.request.build_opener(_SameHostRedirects)

    def read(self, path: str) -> bytes:
        outcome: futures.Future[bytes] = futures.Future()

        def fetch() -> None:
            try:
                outcome.set_result(self._fetch(path))
            except Exception as error:
                outcome.set_exception(error)

        # A socket's timeout starts again with each byte, so only a second thread can bound the whole wait.
        threading.Thread(target=fetch, daemon=True).start()
        try:
            return outcome.result(MAX_FILE_SECONDS)
        except futures.TimeoutError:
            raise Unreachable(path, f"it took over the limit of {MAX_FILE_SECONDS:g} seconds") from None

    def paths(self) -> list[str]:
        return []

    def _fetch(self, path: str) -> bytes:
        try:
            request = urllib.request.Request(
                self._base + quote(path), headers={"User-Agent": "proofboard-audit"}
            )
            with self._opener.open(request, timeout=MAX_SILENCE_SECONDS) as response:
                return _read_within_limit(response)
        except urllib.error.HTTPError as error:
            error.close()
            raise Unreadable(f"The host answered with status {error.code}.") from None
        except (OSError, ValueError, http.client.HTTPException) as error:
            raise Unreachable(path, getattr(error, "reason", error)) from None


class _SameHostRedirects(urllib.request.HTTPRedirectHandler):
    """Hosts redirect `index.html` to its folder, and HTTP to HTTPS. Nothing else is the site asked about."""

    def redirect_request(
        self,
        req: urllib.request.Request,
        fp: IO[bytes],
        code: int,
        msg: str,
        headers: http.client.HTTPMessage,
        newurl: str,
    ) -> urllib.request.Request | None:
        # Left open, the redirect's body would be read with no limit on its size.
        fp.close()
        old, new = urlsplit(req.full_url), urlsplit(newurl)
        if new.netloc.lower() != old.netloc.lower() or new.scheme not in (old.scheme, "https"):
            raise Unreadable(f"The host redirects to {newurl}. If the site has moved, audit it there.")
        return super().redirect_request(req, fp, code, msg, headers, newurl)


def _read_within_limit(stream: IO[bytes]) -> bytes:
    content = bytearray()
    while chunk := stream.read(2**16):
        content += chunk
        if len(content) > MAX_BYTES:
            raise Unreadable(f"The file is over the limit of {MAX_BYTES:,} bytes.")
    return bytes(content)
