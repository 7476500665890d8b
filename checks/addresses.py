"""Whether an address is an evaluator's own, by the grammar of RFC 3986 and with no URL library."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

# The productions of RFC 3986, appendix A, under their own names.
_UNRESERVED = r"A-Za-z0-9._~\-"
_SUB_DELIMS = r"!$&'()*+,;="
_PCT_ENCODED = r"%[0-9A-Fa-f]{2}"
_PCHAR = rf"(?:[{_UNRESERVED}{_SUB_DELIMS}:@]|{_PCT_ENCODED})"
_REG_NAME = rf"(?:[{_UNRESERVED}{_SUB_DELIMS}]|{_PCT_ENCODED})+"
_DEC_OCTET = r"(?:25[0-5]|2[0-4][0-9]|1[0-9]{2}|[1-9]?[0-9])"
_H16 = r"[0-9A-Fa-f]{1,4}"
_LS32 = rf"(?:{_H16}:{_H16}|{_DEC_OCTET}(?:\.{_DEC_OCTET}){{3}})"
_IPV6_ADDRESS = "|".join(
    [
        rf"(?:{_H16}:){{6}}{_LS32}",
        rf"::(?:{_H16}:){{5}}{_LS32}",
        *(rf"(?:(?:{_H16}:){{0,{n}}}{_H16})?::(?:{_H16}:){{{4 - n}}}{_LS32}" for n in range(5)),
        rf"(?:(?:{_H16}:){{0,5}}{_H16})?::{_H16}",
        rf"(?:(?:{_H16}:){{0,6}}{_H16})?::",
    ]
)
# The grammar's `userinfo` is left out, since an address with a user name is nobody's own.
_URI = re.compile(
    rf"""
    (?P<scheme> [A-Za-z][A-Za-z0-9+.\-]* ) ://
    (?P<host> \[(?:{_IPV6_ADDRESS})\] | {_REG_NAME} )
    (?: : 0* (?P<port> 0 | [1-9][0-9]{{0,4}} ) | : )?
    (?P<path> (?: / {_PCHAR}* )* )
    (?: \? (?P<query> (?: {_PCHAR} | [/?] )* ) )?
    (?: \# (?: {_PCHAR} | [/?] )* )?
    """,
    re.VERBOSE,
)

# Browsers show these unescaped, so people paste them so, and the rules do not bar them.
_SHOWN_UNESCAPED = re.compile(r'[^\x00-\x9f\s\ud800-\udfff]|["<>^`{|}]')
_LITERAL_AFTER_HOST = re.compile(r"[\[\]#]|%(?![0-9A-Fa-f]{2})")
_UP_TO_PATH = re.compile(r"[^/]*//[^/?#]*|")

_MAX_PORT = 65535
_USUAL_PORTS = {"http": 80, "https": 443}

_GITHUB = ("github.com", "www.github.com")
_GITHUB_RAW = "raw.githubusercontent.com"
_GITHUB_API = "api.github.com"
_ALL_GITHUB = (*_GITHUB, _GITHUB_RAW, _GITHUB_API, "media.githubusercontent.com", "codeload.github.com")
_HUGGING_FACE = ("huggingface.co", "www.huggingface.co", "hf.co")
_FORGES = (*_ALL_GITHUB, *_HUGGING_FACE, "datasets-server.huggingface.co")

_REPOSITORY = "[^/]+/[^/]+"
_GITHUB_SECTION = "issues|pulls?|discussions|wiki|compare|commits?"
_PULL_REQUEST = "pull/[0-9]+/(?:head|merge)"
# A prefix that is there is never taken for an owner: `datasets/north/compare` names a repository.
_HUGGING_FACE_PREFIX = "(?:api/|(?!api/))(?:(?:models|datasets|spaces)/|(?!(?:models|datasets|spaces)/))"
# Where others can write under an evaluator's name. Each is sought in a path with a slash at both ends.
_OPEN_PATHS = (
    (_GITHUB, re.compile(f"^/{_REPOSITORY}/(?:{_GITHUB_SECTION})/")),  # With `orgs/NAME/discussions`.
    (_ALL_GITHUB, re.compile(f"/(?:refs/pull|{_PULL_REQUEST})/")),
    ((_GITHUB_RAW,), re.compile("^/wiki/")),
    ((_GITHUB_API,), re.compile(f"^/repos/{_REPOSITORY}/(?:{_GITHUB_SECTION}|comments)/")),
    (_HUGGING_FACE, re.compile("/refs/pr/")),
    (_HUGGING_FACE, re.compile(f"^/{_HUGGING_FACE_PREFIX}{_REPOSITORY}/(?:discussions|commit|compare)/")),
)
_OPEN_QUERY_VALUE = re.compile(rf"refs/(?:pull|pr)/|\A{_PULL_REQUEST}\Z")


class _Place(NamedTuple):
    """Where an address leads, in one spelling."""

    scheme: str
    host: str
    port: int | None
    path: str
    """With a slash at both ends, so that a path which starts with another shares whole segments."""
    query_values: tuple[str, ...]

    def lies_in(self, home: _Place) -> bool:
        same_origin = (self.scheme, self.host, self.port) == (home.scheme, home.host, home.port)
        return same_origin and self.path.startswith(home.path)

    def anyone_can_write(self) -> bool:
        by_path = any(self.host in hosts and pattern.search(self.path) for hosts, pattern in _OPEN_PATHS)
        return by_path or (self.host in _FORGES and any(map(_OPEN_QUERY_VALUE.search, self.query_values)))


# Every result of a source asks the same question.
@lru_cache(maxsize=4096)
def is_own(url: str, publishes_at: tuple[str, ...]) -> bool:
    if file := _board_path(url):
        return any(home and file.startswith(home) for home in map(_board_path, publishes_at))
    place = _locate(url)
    if place is None or place.anyone_can_write():
        return False
    return any(home and place.lies_in(home) for home in map(_locate, publishes_at))


def _board_path(address: str) -> str | None:
    """The path that a `board:` address names, with a slash at its end."""
    scheme, _, path = address.partition(":")
    if scheme != "board" or re.search(r"\s", path):
        return None
    path = _unescaped(path)
    return None if "\\" in path or {"", ".", ".."} & set(path.split("/")) else path + "/"


def _locate(address: str) -> _Place | None:
    uri = _URI.fullmatch(_as_uri(address))
    if uri is None or int(uri["port"] or 0) > _MAX_PORT:
        return None
    scheme = uri["scheme"].lower()
    port = int(uri["port"]) if uri["port"] else _USUAL_PORTS.get(scheme)
    values = tuple(_plain(pair.partition("=")[2]) for pair in (uri["query"] or "").split("&"))
    return _Place(scheme, _plain(uri["host"]), port, _walk(_plain(uri["path"]).split("/")), values)


def _as_uri(address: str) -> str:
    """Escape what can only stand for itself. Spaces, backslashes and controls stay, to fail the grammar."""
    address = _SHOWN_UNESCAPED.sub(_escaped, address)
    rest = _UP_TO_PATH.sub("", address, count=1)
    start = address.removesuffix(rest)
    return start + "#".join(_LITERAL_AFTER_HOST.sub(_escaped, piece) for piece in rest.split("#", 1))


def _escaped(character: re.Match[str]) -> str:
    return "".join(f"%{octet:02X}" for octet in character[0].encode())


def _plain(text: str) -> str:
    """Text without its escapes or its case."""
    return _unescaped(text).lower()


def _unescaped(text: str) -> str:
    octets = re.sub(_PCT_ENCODED.encode(), lambda escape: bytes([int(escape[0][1:], 16)]), text.encode())
    # Octets that are not UTF-8 must stay distinct from one another.
    return octets.decode("utf-8", "surrogateescape")


def _walk(segments: Iterable[str]) -> str:
    steps: list[str] = []
    for segment in segments:
        if segment == "..":
            del steps[-1:]
        elif segment not in ("", "."):
            steps.append(segment)
    return "/".join(["", *steps, ""])
