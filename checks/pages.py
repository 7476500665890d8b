"""What the HTML may and must say as it is served."""

from __future__ import annotations

import re
from collections.abc import Collection
from dataclasses import dataclass, field
from html.parser import HTMLParser
from typing import NamedTuple

from checks.documents import Malformed, quoted
from checks.report import Kind, Report

CHANGELOG = "changelog/index.html"
_COPIED = ("assets/", "previews/")  # A board's own files, published as they are. They are not its pages.
_OF_THE_HEAD = {"html", "head", "base", "link", "meta", "noscript", "script", "style", "template", "title"}
_VOID = {"area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track", "wbr"}


def check_no_figure(path: str, content: bytes, report: Report) -> None:
    # An attribute's name cannot be escaped, so most pages need no parsing.
    if b"data-figure" in content.lower() and (line := _Page(content).first_figure_line):
        report.refuse(path, Kind.SERVED_FIGURE, f"Line {line} has an element with data-figure.")


def check_policy(path: str, content: bytes, needed: Collection[str], report: Report) -> None:
    """`needed` are the hosts, beside its own, that this page may let a browser ask."""
    if path.startswith(_COPIED):
        return
    policies = _Page(content.partition(b"</head>")[0]).policies
    if not policies:
        report.refuse(path, Kind.POLICY, "Its head has no Content-Security-Policy, so it may ask any host.")
    for policy in policies:
        directives = [words for each in policy.lower().split(";") if (words := each.split())]
        sources = {name: allowed for name, *allowed in reversed(directives)}  # The first of a name holds.
        allowed = sources.get("connect-src", sources.get("default-src", ["*"]))
        for host in sorted(set(allowed).difference(needed, ("'self'", "'none'"))):
            says = f"Its policy allows requests to {quoted(host)}, where none of its values is cited."
            report.refuse(path, Kind.POLICY, says)


def check_changelog(content: bytes, report: Report) -> None:
    entries = _Page(content).entries
    for release in sorted(entries.keys() - report.derived.keys()):
        report.refuse(CHANGELOG, Kind.CHANGELOG, f"There is an entry for {release}, which is no release.")
    for release, derived in report.derived.items():
        if not entries.get(release):
            report.refuse(CHANGELOG, Kind.CHANGELOG, f"No entry states a count for release {release}.")
        for count in entries.get(release, []):
            words = " ".join("".join(count.text).split())
            stated = re.findall(r"Derived values scored: ([0-9]+)", words)
            if count.attribute != str(derived) or stated != [str(derived)]:
                says = f"says {quoted(words)} with data-derived={quoted(count.attribute)}"
                report.refuse(
                    CHANGELOG, Kind.CHANGELOG, f"Entry {release} {says}, but the count is {derived}."
                )


@dataclass
class _Count:
    attribute: str | None
    text: list[str] = field(default_factory=list)


class _Element(NamedTuple):
    """An open element, with the entry and the count that it lies in."""

    tag: str
    release: str | None
    within: _Count | None


class _Page(HTMLParser):
    def __init__(self, content: bytes) -> None:
        super().__init__()
        self.first_figure_line: int | None = None
        self.policies: list[str] = []
        self._in_body = False
        self.entries: dict[str, list[_Count]] = {}
        self._open = [_Element("", None, None)]
        try:
            self.feed(content.decode("utf-8", "replace"))
            self.close()
        except (AssertionError, NotImplementedError, ValueError) as error:  # html.parser's ways to give up
            raise Malformed(f"This cannot be read as HTML: {error}.") from None

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = dict(reversed(attrs))  # Of two equal names, a browser keeps the first.
        if "data-figure" in attributes and self.first_figure_line is None:
            self.first_figure_line = self.getpos()[0]
        # A browser heeds only a policy that is a child of the head, whose own tags may be left out.
        self._in_body |= tag not in _OF_THE_HEAD
        is_heeded = tag == "meta" and not self._in_body and self._open[-1].tag in ("", "html", "head")
        if is_heeded and (attributes.get("http-equiv") or "").lower() == "content-security-policy":
            self.policies.append(attributes.get("content") or "")
        release, count = attributes.get("data-release") or self._open[-1].release, self._open[-1].within
        if release:
            counts = self.entries.setdefault(release, [])
            if "data-derived" in attributes:
                count = _Count(attributes["data-derived"])
                counts.append(count)
        if tag not in _VOID:
            self._open.append(_Element(tag, release, count))

    def handle_endtag(self, tag: str) -> None:
        for depth in range(len(self._open) - 1, 0, -1):
            if self._open[depth].tag == tag:
                del self._open[depth:]
                return

    def handle_data(self, data: str) -> None:
        if count := self._open[-1].within:
            count.text.append(data)
