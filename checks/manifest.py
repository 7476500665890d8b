"""Holding every file of a site against the manifest, and each page against its rules."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Collection
from concurrent.futures import ThreadPoolExecutor

from checks.audit import reading
from checks.connections import hosts_by_page
from checks.documents import Fields, parse_json, quoted
from checks.pages import CHANGELOG, check_changelog, check_no_figure, check_policy
from checks.report import EVIDENCE, Finding, Kind, Report
from checks.sites import Site, read_or_refuse

MANIFEST = "manifest.json"
_REQUIRED_PAGES = ("index.html", CHANGELOG)
_NEVER_LISTED = (MANIFEST, "manifest.json.sig")


def check_manifest(site: Site, data: dict[str, bytes], report: Report) -> None:
    content = read_or_refuse(site, MANIFEST, report)
    if content is None:
        return
    # Unreadable evidence has its finding already, and vouches for no host.
    hosts: dict[str, set[str]] = {}
    with reading(EVIDENCE, Report()):
        hosts = hosts_by_page(Fields(parse_json(data[EVIDENCE])))
    with reading(MANIFEST, report):
        hashes = _listed_hashes(Fields(parse_json(content)), report)
        for path in sorted({*site.paths(), *data, *_REQUIRED_PAGES}.difference(hashes, _NEVER_LISTED)):
            report.refuse(path, Kind.MANIFEST, "The manifest does not list this file.")

        def findings_in(path: str) -> list[Finding]:
            own = Report(derived=report.derived)
            # The data is not read again, so the bytes that are hashed are the bytes that were audited.
            served = data[path] if path in data else read_or_refuse(site, path, own)
            if served is not None:
                _check_file(path, served, hashes[path], hosts.get(path, ()), own)
            return own.findings

        with ThreadPoolExecutor(site.readers) as pool:
            for findings in pool.map(findings_in, hashes):
                report.findings += findings


def _listed_hashes(manifest: Fields, report: Report) -> dict[str, str]:
    manifest.word("format", ["1"])
    files = manifest.child("files")
    hashes = {}
    for path in files.raw:
        if re.search(r"[\\:\x00-\x1f]", path) or {"", ".", ".."} & set(path.split("/")):
            report.refuse(MANIFEST, Kind.MANIFEST, f"{quoted(path)} is not a plain path inside the site.")
        else:
            hashes[path] = files.text(path)
    return hashes


def _check_file(path: str, content: bytes, listed: str, hosts: Collection[str], report: Report) -> None:
    actual = hashlib.sha256(content).hexdigest()
    if actual != listed:
        report.refuse(path, Kind.MANIFEST, f"Its SHA-256 is {actual}, but the manifest has {quoted(listed)}.")
    with reading(path, report):
        if path.lower().endswith((".html", ".htm")):
            check_no_figure(path, content, report)
            check_policy(path, content, hosts, report)
        # Unreadable evidence leaves no counts to hold the changelog to.
        if path == CHANGELOG and report.derived:
            check_changelog(content, report)
