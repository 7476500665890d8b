"""Where a reader can see a value: its file, at its commit and line."""

import re
from collections.abc import Iterable
from typing import NamedTuple
from urllib.parse import unquote

from proofboard.engine.canonical import Json
from proofboard.engine.records import Result

_SHORT_COMMIT = 7
_REPOSITORY = r"(?P<repository>[\w.-]+/[\w.-]+)"
_HUB_REPOSITORY = r"(?P<repository>(?:datasets/|spaces/)?[\w.-]+/[\w.-]+)"
_FILE = r"(?P<commit>[0-9a-f]{40})/(?P<path>[^?#\\\s]*[^?#\\\s/])(?:[?#].*)?"
# Each spelling of a pinned file, and the forge that has a page for it.
_PINNED = (
    (rf"https://(?:www\.)?github\.com/{_REPOSITORY}/(?:blob|raw)/{_FILE}", "github.com"),
    (rf"https://raw\.githubusercontent\.com/{_REPOSITORY}/{_FILE}", "github.com"),
    (
        rf"https://(?:(?:www\.)?huggingface|hf)\.co/{_HUB_REPOSITORY}/(?:blob|raw|resolve)/{_FILE}",
        "huggingface.co",
    ),
)
# A forge renders tables and Markdown, and selects a line only when asked for the text.
_AS_TEXT = {"github.com": "?plain=1", "huggingface.co": "?code=true"}
# The host that gives a file's own bytes to any site's script, and the path there.
_AS_BYTES = {
    "github.com": ("https://raw.githubusercontent.com", "/{repository}/{commit}/{path}"),
    "huggingface.co": ("https://huggingface.co", "/{repository}/resolve/{commit}/{path}"),
}


class _Pinned(NamedTuple):
    forge: str
    repository: str
    commit: str
    path: str


def citation(url: str, line: int | None) -> Json:
    """An address that is not pinned to a commit links as it is: its lines may have moved since."""
    if not (file := _pinned(url)):
        return {"link": url, "line": line, "pinned": None}
    repository = f"{file.forge}/{file.repository}"
    selection = f"{_AS_TEXT[file.forge]}#L{line}" if line else ""
    pinned = {
        "repository": repository,
        "commit": file.commit[:_SHORT_COMMIT],
        "file": unquote(file.path).rpartition("/")[2],
    }
    link = f"https://{repository}/blob/{file.commit}/{file.path}{selection}"
    return {"link": link, "line": line, "pinned": pinned}


def file_to_fetch(url: str, sha256: str | None) -> Json | None:
    """Where a browser gets a file that is cited at a commit, and the hash that it should have."""
    if not (file := _pinned(url)):
        return None
    host, path = _AS_BYTES[file.forge]
    return {"address": host + path.format(**file._asdict()), "sha256": sha256}


def row_to_find(result: Result) -> Json:
    """What the cited file should hold for a result."""
    numbers = [result.value] if result.value is not None else list(result.components.values())
    return {"line": result.line, "label": result.row, "numbers": numbers}


def hosts_to_ask(urls: Iterable[str]) -> list[str]:
    """Those that a page's policy must allow, for a reader to fetch these files."""
    return sorted({_AS_BYTES[file.forge][0] for file in map(_pinned, set(urls)) if file})


def _pinned(url: str) -> _Pinned | None:
    for spelling, forge in _PINNED:
        found = re.fullmatch(spelling, url, re.ASCII | re.IGNORECASE)
        # `..` can lead out of the commit that the address seems to name.
        if found and ".." not in unquote(url).split("/"):
            return _Pinned(forge, **found.groupdict())
    return None
