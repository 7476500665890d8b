"""Which hosts a page may let a reader's browser ask: those that serve the files which its values cite."""

from __future__ import annotations

import re
from collections.abc import Iterator

from checks.documents import Fields

_ABOUT_EVERY_MODEL = ("index.html", "embed/index.html", "revise/index.html")
_GITHUB_FILES, _HUGGING_FACE = "https://raw.githubusercontent.com", "https://huggingface.co"
_SERVED_BY = {
    "github.com": _GITHUB_FILES,
    "www.github.com": _GITHUB_FILES,
    "raw.githubusercontent.com": _GITHUB_FILES,
    "huggingface.co": _HUGGING_FACE,
    "www.huggingface.co": _HUGGING_FACE,
    "hf.co": _HUGGING_FACE,
}
_AT_A_COMMIT = re.compile(r"https://([^/]+)/[^?#]+/[0-9a-f]{40}/")


def hosts_by_page(evidence: Fields) -> dict[str, set[str]]:
    """A page that is not listed may ask only its own site."""
    hosts: dict[str, set[str]] = {}
    for model, host in _cited(evidence):
        for page in (*_ABOUT_EVERY_MODEL, f"models/{model}/index.html"):
            hosts.setdefault(page, set()).add(host)
    return hosts


def _cited(evidence: Fields) -> Iterator[tuple[str, str]]:
    """Of every release, since a page can show any past board."""
    for release in evidence.children("releases"):
        for source in release.children("sources"):
            pinned = _AT_A_COMMIT.match(source.text("url").lower())
            if pinned and (host := _SERVED_BY.get(pinned[1])):
                yield from ((result.text("model"), host) for result in source.children("results"))
