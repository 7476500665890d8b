"""Do the figures follow from the evidence? The caller's own auditor says, and never the site's."""

import json
import subprocess
import sys
from collections.abc import Collection
from pathlib import Path

from proofboard.evidence.problems import Code, Problem
from proofboard.site.gate import AUDITOR, auditor_archive
from proofboard.site.verifying.outcome import Check, Status
from proofboard.site.verifying.snapshot import Snapshot

_PATIENCE_SECONDS = 1800
_ABOUT_FILES = ("manifest", "unreadable")


def check_audit(snapshot: Snapshot, scratch: Path, reported: Collection[str]) -> Check:
    """`reported` has the paths that are already known to disagree with the manifest."""
    auditor = scratch / AUDITOR
    auditor.write_bytes(auditor_archive())
    command = [sys.executable, "-I", "-S", "-X", "utf8", str(auditor), str(snapshot.folder), "--json"]
    try:
        done = subprocess.run(
            command, stdin=subprocess.DEVNULL, capture_output=True, timeout=_PATIENCE_SECONDS
        )
        verdict = json.loads(done.stdout)
    except subprocess.TimeoutExpired:
        return Check(Status.FAILED, f"The auditor took longer than the limit of {_PATIENCE_SECONDS} seconds.")
    except ValueError:
        return Check(Status.FAILED, f"The auditor ended with status {done.returncode}, and gave no verdict.")
    releases, findings = verdict["releases"], verdict["findings"]
    if done.returncode == 0 and releases:
        summary = f"Every figure follows from the published evidence, up to release {releases[-1]['id']}."
        return Check(Status.PASSED, summary)
    problems = tuple(
        Problem(each["path"], 1, Code.AUDIT, each["message"], each["remedy"])
        for each in findings
        if not (each["kind"] in _ABOUT_FILES and each["path"] in reported)
    )
    return Check(
        Status.FAILED, f"The auditor refuses the site{'' if problems else ' for those files'}.", problems
    )
