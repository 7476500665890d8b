"""The ledger: a chain of seals over the first releases. The releases after those are drafts."""

from __future__ import annotations

from checks.documents import Fields, digest, quoted
from checks.methodology import Methodology
from checks.releases import Release
from checks.report import EVIDENCE, Kind, Report


def check_ledger(
    ledger: list[Fields], releases: list[Release], methodologies: dict[str, Methodology], report: Report
) -> None:
    faults = []
    in_force = methodologies[str(releases[0].methodology)]
    previous = None
    for entry, release in zip(ledger, releases):
        before = in_force
        if release.methodology is not None:
            in_force = methodologies[release.methodology]
        own = _differences(entry, release, in_force, previous)
        own += _signature_faults(entry, changes_methodology=in_force is not before)
        faults += [f"The ledger's entry for release {release.id} {fault}." for fault in own]
        previous = entry.raw.get("seal")
        report.sealed.add(release.id)
    report.seal = previous if isinstance(previous, str) else None

    for entry in ledger[len(releases) :]:
        faults.append(f"The ledger seals {quoted(entry.raw.get('release'))} after the last release.")
    drafts = releases[len(ledger) :]
    for draft, following in zip(drafts, drafts[1:]):
        if (draft.date, draft.id) > (following.date, following.id):
            faults.append(f"Draft {draft.id} stands before {following.id}, but drafts go by date, then id.")
    for fault in faults:
        report.refuse(EVIDENCE, Kind.SEAL_BROKEN, fault)


def _differences(entry: Fields, release: Release, methodology: Methodology, previous: object) -> list[str]:
    due = {
        "format": "1",
        "release": release.id,
        "release_sha256": release.sha256,
        "methodology": methodology.version,
        "methodology_sha256": methodology.sha256,
        "previous": previous,
        "seal": digest({key: value for key, value in entry.raw.items() if key != "seal"}),
    }
    faults = []
    for key, value in due.items():
        if key not in entry:
            faults.append(f"has no {key}")
        elif entry.raw[key] != value:
            faults.append(f"has {key} {quoted(entry.raw[key])}, where {quoted(value)} belongs")
    return faults


def _signature_faults(entry: Fields, *, changes_methodology: bool) -> list[str]:
    if changes_methodology and not isinstance(entry.raw.get("signature"), dict):
        return ["has no signature object, though the release changes the methodology"]
    if not changes_methodology and "signature" in entry:
        return ["has a signature, though the release changes no methodology"]
    return []
