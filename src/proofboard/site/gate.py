"""The gate: nothing is published until the very auditor that the site ships has passed it."""

import json
import subprocess
import sys
import zipfile
from collections.abc import Sequence
from pathlib import Path

from proofboard.evidence.problems import Code, Problem, Refused, quoted
from proofboard.site.bundled import CHECKS
from proofboard.site.zipping import pack

AUDITOR = "audit.pyz"

_MAIN = b"import sys\n\nfrom checks.main import main\n\nraise SystemExit(main(sys.argv[1:]))\n"


def auditor_archive() -> bytes:
    """Return audit.pyz, the same on every host."""
    sources = {
        # Reading as text undoes the line ends that git gives a checkout on Windows.
        f"checks/{path.relative_to(CHECKS).as_posix()}": path.read_text(encoding="utf-8").encode()
        for path in CHECKS.rglob("[!.]*.py")
    }
    # Not compressed, because builds of zlib differ in the bytes that they write.
    return pack({"__main__.py": _MAIN, **sources}, zipfile.ZIP_STORED)


def audit(site: Path, releases: Sequence[str]) -> dict[str, int]:
    """Return the count of derived values that the auditor found in each release, or raise `Refused`.

    Only a clean exit with a count for every release opens the gate: silence is not a pass.
    """
    # -I and -S leave it the standard library alone, so it cannot borrow an answer from the engine.
    python = [sys.executable, "-I", "-S", "-X", "utf8"]
    command = [*python, str(site / AUDITOR), str(site), "--data-only", "--json"]
    done = subprocess.run(
        command, stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8", errors="replace"
    )
    try:
        verdict = json.loads(done.stdout)
        derived = {release["id"]: int(release["derived"]) for release in verdict["releases"]}
        problems = [
            Problem(each["path"], 1, Code.AUDIT, each["message"], each["remedy"])
            for each in verdict["findings"]
        ]
    except (ValueError, LookupError, TypeError) as error:
        raise _no_pass(done) from error
    if problems:
        raise Refused(*problems)
    if done.returncode != 0 or derived != dict.fromkeys(releases, 0):
        raise _no_pass(done)
    return derived


def _no_pass(done: subprocess.CompletedProcess[str]) -> Refused:
    last_words = "".join(f" It said {quoted(line, 200)}." for line in done.stderr.strip().splitlines()[-1:])
    cause = f"The auditor ended with status {done.returncode}, and did not pass every release.{last_words}"
    remedy = "Nothing was published. Build again; if this repeats, report it as a fault in Proofboard."
    return Refused(Problem(AUDITOR, 1, Code.AUDIT, cause, remedy))
