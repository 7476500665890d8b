"""The command line of `audit.pyz`."""

from __future__ import annotations

import argparse
import dataclasses
import json
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TextIO

from checks.files import audit_site
from checks.report import Report
from checks.sites import Folder, Site

MAX_FINDINGS_SHOWN = 50


def main(argv: Sequence[str]) -> int:
    """Return 0 if the site passes, 1 if it is refused, and 2 for a wrong call."""
    try:
        options = _parser().parse_args(argv)
    except SystemExit as stop:
        return 2 if stop.code else 0
    report = audit_site(options.site, data_only=options.data_only)
    if options.json:
        _print_json(report)
    else:
        _print_for_people(report, data_only=options.data_only)
    return 1 if report.findings else 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="audit.pyz",
        description="Recompute every figure of a Proofboard site from the evidence that it publishes.",
        epilog="Example: python audit.pyz https://board.example/. Exit 0: passed. 1: refused. 2: wrong call.",
        allow_abbrev=False,
    )
    parser.add_argument("site", metavar="SITE_FOLDER_OR_URL", type=_site, help="where index.html is")
    parser.add_argument("--json", action="store_true", help="print the counts and all findings as JSON")
    parser.add_argument("--data-only", action="store_true", help="leave out the manifest and the pages")
    return parser


def _site(argument: str) -> Site:
    if argument.lower().startswith(("http://", "https://")):
        # The HTTP library is slow to load, and a folder has no use for it.
        from checks.hosts import Host

        try:
            return Host(argument)
        except ValueError as error:
            raise argparse.ArgumentTypeError(f"{argument!r} is no site's URL: {error}") from None
    # Unlike Path.is_dir, this takes "" for no folder, and never raises.
    if not os.path.isdir(argument):  # noqa: PTH112
        raise argparse.ArgumentTypeError(f"{argument!r} is neither a folder nor an http(s):// URL")
    return Folder(Path(argument))


def _print_json(report: Report) -> None:
    releases = [
        {"id": release, "derived": count, "sealed": release in report.sealed}
        for release, count in report.derived.items()
    ]
    findings = [dataclasses.asdict(finding) for finding in report.findings]
    print(json.dumps({"releases": releases, "seal": report.seal, "findings": findings}))


def _print_for_people(report: Report, *, data_only: bool) -> None:
    for release, count in report.derived.items():
        _say(f"{release}  Derived values scored: {count}", sys.stdout)
    if report.derived:
        drafts = len(report.derived) - len(report.sealed)
        counts = f"{len(report.sealed)} sealed, {drafts} draft{'s' * (drafts != 1)}"
        _say(f"Releases: {counts}. Last seal: {report.seal or 'none'}", sys.stdout)
    if not report.findings:
        rest = "The manifest and pages were not checked." if data_only else "Every file matches the manifest."
        _say(f"Passed. Every figure follows from the published evidence. {rest}", sys.stdout)
        return
    for finding in report.findings[:MAX_FINDINGS_SHOWN]:
        _say(f"{finding.path}: {finding.kind}: {finding.message}", sys.stderr)
        _say(f"  {finding.remedy}", sys.stderr)
    total = len(report.findings)
    more = f" These are the first {MAX_FINDINGS_SHOWN}; --json has all." if total > MAX_FINDINGS_SHOWN else ""
    _say(f"Refused, with {total} finding{'s' * (total != 1)}.{more}", sys.stderr)


def _say(line: str, stream: TextIO) -> None:
    # The site's own text is in these lines, and must not steer the terminal or forge a line.
    printable = "".join(char if char.isprintable() else ascii(char)[1:-1] for char in line)
    encoding = stream.encoding or "utf-8"
    print(printable.encode(encoding, "backslashreplace").decode(encoding), file=stream, flush=True)
