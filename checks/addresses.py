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
    (?: \? (?: {_PCHAR} | [/?] )* )?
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
_GITHUB_HOSTS = ("github.com", "www.github.com")
_OPEN_TO_ANYONE = ("issues", "pull", "discussions", "wiki")


class _Place(NamedTuple):
    """Where an address leads, in one spelling."""

    scheme: str
    host: str
    port: int | None
    steps: tuple[str, ...]

    def lies_in(self, home: _Place) -> bool:
        return self._replace(steps=self.steps[: len(home.steps)]) == home

    def anyone_can_write(self) -> bool:
        # GitHub's paths run owner, repository, section.
        return self.host in _GITHUB_HOSTS and any(step in _OPEN_TO_ANYONE for step in self.steps[2:3])


# Every result of a source asks the same question.
@lru_cache(maxsize=4096)
def is_own(url: str, publishes_at: tuple[str, ...]) -> bool:
    place = _locate(url)
    if place is None or place.anyone_can_write():
        return False
    return any(home and place.lies_in(home) for home in map(_locate, publishes_at))


def _locate(address: str) -> _Place | None:
    uri = _URI.fullmatch(_as_uri(address))
    if uri is None or int(uri["port"] or 0) > _MAX_PORT:
        return None
    scheme = uri["scheme"].lower()
    port = int(uri["port"]) if uri["port"] else _USUAL_PORTS.get(scheme)
    return _Place(scheme, _plain(uri["host"]), port, _walk(_plain(uri["path"]).split("/")))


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
    octets = re.sub(_PCT_ENCODED.encode(), lambda escape: bytes([int(escape[0][1:], 16)]), text.encode())
    # Octets that are not UTF-8 must stay distinct from one another.
    return octets.decode("utf-8", "surrogateescape").lower()


def _walk(segments: Iterable[str]) -> tuple[str, ...]:
    steps: list[str] = []
    for segment in segments:
        if segment == "..":
            del steps[-1:]
        elif segment not in ("", "."):
            steps.append(segment)
    return tuple(steps)
