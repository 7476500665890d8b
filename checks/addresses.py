"""Whether a URL is an evaluator's own."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

_DEFAULT_PORTS = {"http": 80, "https": 443}
_GITHUB = {"github.com", "www.github.com"}
_OPEN_TO_ANYONE = {"issues", "pull", "discussions", "wiki"}


class _Address(NamedTuple):
    scheme: str
    host: str
    port: int
    segments: tuple[str, ...]


@lru_cache(maxsize=4096)
def is_own(url: str, publishes_at: tuple[str, ...]) -> bool:
    address = _resolve(url)
    if address is None or _anyone_can_write(address):
        return False
    return any(
        home and address._replace(segments=address.segments[: len(home.segments)]) == home
        for home in map(_resolve, publishes_at)
    )


def _anyone_can_write(address: _Address) -> bool:
    return address.host in _GITHUB and not _OPEN_TO_ANYONE.isdisjoint(address.segments[2:3])


def _resolve(url: str) -> _Address | None:
    # Browsers and libraries disagree on where these lead, so such a URL is nobody's own.
    if re.search(r"[\\\s]", url):
        return None
    try:
        parts = urlsplit(url)
        port = parts.port
    except ValueError:
        return None
    if parts.scheme not in _DEFAULT_PORTS or not parts.hostname or "@" in parts.netloc:
        return None
    segments: list[str] = []
    for segment in unquote(parts.path).lower().split("/"):
        if segment == "..":
            del segments[-1:]
        elif segment not in ("", "."):
            segments.append(segment)
    port = _DEFAULT_PORTS[parts.scheme] if port is None else port
    return _Address(parts.scheme, parts.hostname, port, tuple(segments))
