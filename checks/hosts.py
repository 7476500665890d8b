"""Reading a site's files over HTTP, within limits."""

from __future__ import annotations

import http.client
import threading
import urllib.error
import urllib.request
from concurrent import futures
from typing import IO
from urllib.parse import quote, urlsplit, urlunsplit

from checks.sites import Unreachable, Unreadable, read_within_limit

MAX_SILENCE_SECONDS = 30.0
MAX_FILE_SECONDS = 300.0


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
                return read_within_limit(response)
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
