"""Auditing a site's files: the data, then the manifest and the pages."""

from __future__ import annotations

import hashlib
import re
from concurrent.futures import ThreadPoolExecutor

from checks.audit import audit_data, check_fitness, reading
from checks.documents import Fields, parse_json, quoted
from checks.pages import CHANGELOG, check_changelog, check_no_figure
from checks.report import (
    BOARD,
    EVIDENCE,
    LEADERBOARD,
    LEADERBOARD_TABLE,
    TABLE,
    TRIALS,
    Finding,
    Kind,
    Report,
)
from checks.sites import Site, Unreachable, Unreadable

MANIFEST = "manifest.json"
_JSON = (EVIDENCE, BOARD, TRIALS, LEADERBOARD)
_DATA = (*_JSON, TABLE, LEADERBOARD_TABLE)
_ALWAYS_LISTED = (*_DATA, "index.html", CHANGELOG)
_NEVER_LISTED = (MANIFEST, "manifest.json.sig")


def audit_site(site: Site, *, data_only: bool = False) -> Report:
    report = Report()
    try:
        data = {path: content for path in _DATA if (content := _read(site, path, report)) is not None}
        if len(data) == len(_DATA):
            report = _audit_data_files(data)
            if not data_only:
                _check_manifest(site, data, report)
    except Unreachable as error:
        report.refuse(error.path, Kind.UNREADABLE, str(error))
    return report


def _read(site: Site, path: str, report: Report) -> bytes | None:
    try:
        return site.read(path)
    except Unreadable as error:
        report.refuse(path, Kind.UNREADABLE, str(error))
        return None


def _audit_data_files(data: dict[str, bytes]) -> Report:
    report = Report()
    parsed = {}
    for path in _JSON:
        with reading(path, report):
            parsed[path] = parse_json(data[path])
    if report.findings:
        return report
    report = audit_data(parsed[EVIDENCE], parsed[BOARD], data[TABLE])
    # Evidence too malformed to replay has its finding already.
    if report.derived:
        check_fitness(parsed[EVIDENCE], parsed[TRIALS], parsed[LEADERBOARD], data[LEADERBOARD_TABLE], report)
    return report


def _check_manifest(site: Site, data: dict[str, bytes], report: Report) -> None:
    content = _read(site, MANIFEST, report)
    if content is None:
        return
    with reading(MANIFEST, report):
        hashes = _listed_hashes(Fields(parse_json(content)), report)
        for path in sorted({*site.paths(), *_ALWAYS_LISTED}.difference(hashes, _NEVER_LISTED)):
            report.refuse(path, Kind.MANIFEST, "The manifest does not list this file.")

        def findings_in(path: str) -> list[Finding]:
            own = Report(derived=report.derived)
            # The data is not read again, so the bytes that are hashed are the bytes that were audited.
            served = data[path] if path in data else _read(site, path, own)
            if served is not None:
                _check_file(path, served, hashes[path], own)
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


def _check_file(path: str, content: bytes, listed: str, report: Report) -> None:
    actual = hashlib.sha256(content).hexdigest()
    if actual != listed:
        report.refuse(path, Kind.MANIFEST, f"Its SHA-256 is {actual}, but the manifest has {quoted(listed)}.")
    with reading(path, report):
        if path.lower().endswith((".html", ".htm")):
            check_no_figure(path, content, report)
        # Unreadable evidence leaves no counts to hold the changelog to.
        if path == CHANGELOG and report.derived:
            check_changelog(content, report)
