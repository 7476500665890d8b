"""Whether an address is an evaluator's own."""

from functools import lru_cache
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

_DEFAULT_PORTS = {"http": 80, "https": 443}
_GITHUB = ("github.com", "www.github.com")
_OPEN_TO_ANYONE = ("issues", "pull", "discussions", "wiki")


class _Address(NamedTuple):
    origin: tuple[str, str, int]
    segments: tuple[str, ...]


@lru_cache(maxsize=4096)
def is_own_address(url: str, publishes_at: tuple[str, ...]) -> bool:
    """Whether `url` is under one of the places where an evaluator publishes."""
    address = _resolve(url)
    if address is None or _anyone_can_write(address):
        return False
    return any(home is not None and _is_under(address, home) for home in map(_resolve, publishes_at))


def _is_under(address: _Address, home: _Address) -> bool:
    return address.origin == home.origin and address.segments[: len(home.segments)] == home.segments


def _anyone_can_write(address: _Address) -> bool:
    _, host, _ = address.origin
    return host in _GITHUB and len(address.segments) > 2 and address.segments[2] in _OPEN_TO_ANYONE


def _resolve(url: str) -> _Address | None:
    """Return where `url` leads, or None if that is unclear or depends on who reads it."""
    if "\\" in url or any(character.isspace() for character in url):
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
    return _Address((parts.scheme, parts.hostname, port), tuple(segments))
