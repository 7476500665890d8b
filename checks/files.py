"""Auditing a site's files: the data, then the manifest and the pages."""

from __future__ import annotations

from checks.audit import audit_data, check_fitness, reading
from checks.documents import parse_json
from checks.report import BOARD, EVIDENCE, LEADERBOARD, LEADERBOARD_TABLE, TABLE, TRIALS, Kind, Report
from checks.sites import Site, Unreachable, read_or_refuse

_JSON = (EVIDENCE, BOARD, TRIALS, LEADERBOARD)
_DATA = (*_JSON, TABLE, LEADERBOARD_TABLE)


def audit_site(site: Site, *, data_only: bool = False) -> Report:
    report = Report()
    try:
        data = {
            path: content for path in _DATA if (content := read_or_refuse(site, path, report)) is not None
        }
        if len(data) == len(_DATA):
            report = _audit_data_files(data)
            if not data_only:
                # Every build audits its data alone, and need not load a thread pool and an HTML parser.
                from checks.manifest import check_manifest

                check_manifest(site, data, report)
    except Unreachable as error:
        report.refuse(error.path, Kind.UNREADABLE, str(error))
    return report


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
