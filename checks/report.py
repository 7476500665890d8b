"""What an audit finds."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import Enum

EVIDENCE = "api/v1/evidence.json"
BOARD = "api/v1/board.json"
TABLE = "api/v1/board.csv"
TRIALS = "api/v1/trials.json"
LEADERBOARD = "api/v1/leaderboard.json"
LEADERBOARD_TABLE = "api/v1/leaderboard.csv"


class Kind(Enum):
    """A reason to refuse, with its remedy. The name, in lower case, is the finding's `kind`."""

    DERIVED = "Publish only figures that follow from evaluators' own results or from trials, and build again."
    INCOMPLETE_SCORE = "A model with a missing test has no score. Build again."
    RANKED_AT_LEAST = "An at-least or early row has no rank. Build again."
    HELD_FIGURE = "A held model has no figure until its hold is lifted. Build again."
    SIMULATED_AS_REAL = "A simulated run keeps its state, its mark and ranks of its own. Build again."
    FALSE_CERTIFICATE = "List only the certificate that `proofboard screen` wrote for these very trials."
    NOT_VERIFIED = "Only a true certificate with a good signature verifies a run. Build again."
    SECRET_PUBLISHED = (
        "Publish only what `proofboard suite commit` wrote. If this was served, commit new tasks."
    )
    OUTSIDE_DATES = "Withdraw the run. A secret suite takes only runs that were certified while it was open."
    FALSE_REVEAL = "Publish only what `proofboard suite reveal` wrote, after the suite has closed."
    SILENT_REVISION = "Add `revision:` with the reason, or restore what was there."
    UNCALIBRATED = "Change the methodology only in a release with `calibration: true`."
    SEAL_BROKEN = "Restore the ledger and all that it sealed, and build again. A change needs a new release."
    INVALID = "Run `proofboard board` on the releases to find the line, mend it, and build again."
    MISMATCH = "Do not rely on this board. Build it again from its releases, and edit no published file."
    MALFORMED = "Replace the file with the one that `proofboard build` writes."
    UNREADABLE = "Name the folder or URL that holds the site's index.html, and check that all of it is there."
    MANIFEST = "Publish one whole build, unchanged. If a deployment is under way, try again after it."
    SERVED_FIGURE = "Take the figure out of the template: only the reader's browser may put one on a page."
    POLICY = "Restore the policy in base.html: a page may ask only the hosts of the files that it cites."
    CHANGELOG = "Build again, so that each entry states the auditor's count."


@dataclass(frozen=True)
class Finding:
    path: str
    kind: str
    message: str
    remedy: str


@dataclass
class Report:
    findings: list[Finding] = field(default_factory=list)
    derived: dict[str, int] = field(default_factory=dict)
    """The number of derived figures, by release id, in the order of replay."""
    sealed: set[str] = field(default_factory=set)
    """The ids of the releases that the ledger covers."""
    seal: str | None = None
    """The last of their seals, as published."""

    def refuse(self, path: str, kind: Kind, message: str) -> None:
        self.findings.append(Finding(path, kind.name.lower(), message, kind.value))
