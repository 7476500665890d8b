"""Whether an address is an evaluator's own."""

import re
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import parse_qsl, unquote, urlsplit

IN_BOARD = "board:"

_DEFAULT_PORTS = {"http": 80, "https": 443}

# The pages that anyone can write, or that show a fork's work, as matched from the start of the path.
_OPEN_TO_ANYONE = "issues|pull|pulls|discussions|wiki|compare|commit|commits"
_GITHUB_PAGE = rf"^/[^/]+/[^/]+/({_OPEN_TO_ANYONE})/|^/orgs/[^/]+/discussions/"
_GITHUB_API = rf"^/repos/[^/]+/[^/]+/({_OPEN_TO_ANYONE}|comments)/"
# `?+` never gives a prefix back, so `datasets` is not taken for the owner of a repository named `compare`.
_HUB_PAGE = r"^(/api(?=/))?+(/(models|datasets|spaces)(?=/))?+/[^/]+/[^/]+/(discussions|commit|compare)/"
# A pull request's files are served under the name of the repository that it was sent to.
_PULL_HEAD = r"pull/[0-9]+/(head|merge)"
_GITHUB_PULL = rf"/refs/pull/|/{_PULL_HEAD}/"
_HUB_PULL = r"/refs/pr/"
_PULL_IN_QUERY = re.compile(rf"refs/(pull|pr)/|\A{_PULL_HEAD}\Z")

_OPEN_PATHS: dict[str, tuple[str, ...]] = {
    "github.com": (_GITHUB_PAGE, _GITHUB_PULL),
    "www.github.com": (_GITHUB_PAGE, _GITHUB_PULL),
    "api.github.com": (_GITHUB_API, _GITHUB_PULL),
    "codeload.github.com": (_GITHUB_PULL,),
    "raw.githubusercontent.com": (r"^/wiki/", _GITHUB_PULL),
    "media.githubusercontent.com": (_GITHUB_PULL,),
    "huggingface.co": (_HUB_PAGE, _HUB_PULL),
    "www.huggingface.co": (_HUB_PAGE, _HUB_PULL),
    "hf.co": (_HUB_PAGE, _HUB_PULL),
    "datasets-server.huggingface.co": (),  # It names a revision only in the query.
}


class _Address(NamedTuple):
    origin: tuple[str, str, int]
    segments: tuple[str, ...]
    query_values: tuple[str, ...]


@lru_cache(maxsize=4096)
def is_own_address(url: str, publishes_at: tuple[str, ...]) -> bool:
    """Whether `url` is under one of the places where an evaluator publishes."""
    address = _resolve(url)
    if address is None or _anyone_can_write(address):
        return False
    return any(home is not None and _is_under(address, home) for home in map(_resolve, publishes_at))


def board_path(url: str) -> str | None:
    """The path in the board's folder that a `board:` address names. None unless it is a plain one."""
    if not url.startswith(IN_BOARD) or any(character.isspace() for character in url):
        return None
    path = unquote(url.removeprefix(IN_BOARD))
    return path if "\\" not in path and {"", ".", ".."}.isdisjoint(path.split("/")) else None


def _is_under(address: _Address, home: _Address) -> bool:
    return address.origin == home.origin and address.segments[: len(home.segments)] == home.segments


def _anyone_can_write(address: _Address) -> bool:
    _, host, _ = address.origin
    if host not in _OPEN_PATHS:
        return False
    path = "/".join(("", *address.segments, ""))
    by_path = any(re.search(pattern, path) for pattern in _OPEN_PATHS[host])
    return by_path or any(map(_PULL_IN_QUERY.search, address.query_values))


def _resolve(url: str) -> _Address | None:
    """Return where `url` leads, or None if that is unclear or depends on who reads it."""
    if path := board_path(url):
        return _Address((IN_BOARD, "", 0), tuple(path.split("/")), ())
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
    values = tuple(value.lower() for _, value in parse_qsl(parts.query))
    return _Address((parts.scheme, parts.hostname, port), tuple(segments), values)
