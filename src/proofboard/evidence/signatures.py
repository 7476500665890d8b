"""SSH signatures, made and checked by `ssh-keygen -Y` as git's are."""

import subprocess
import tempfile
from datetime import date
from enum import StrEnum
from pathlib import Path

from proofboard.evidence.problems import Code, Problem, Refused

_PATIENCE_SECONDS = 30


class Namespace(StrEnum):
    """What a signature is for. One made for one purpose is void for any other."""

    METHODOLOGY = "proofboard-methodology"


def signer_of(message: bytes, signature: str, signers: str, namespace: Namespace, day: date) -> str | None:
    """Return who, among the allowed `signers` on `day`, made `signature` of `message`, if anyone did."""
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "signature").write_bytes(signature.strip().encode() + b"\n")
        Path(scratch, "signers").write_bytes(signers.encode() + b"\n")
        # Without a time, ssh-keygen would read the clock and the zone.
        common = ["-s", "signature", "-f", "signers", f"-Overify-time={day:%Y%m%d}Z"]
        # `find-principals` looks at the key alone: neither at the namespace nor at the message.
        for principal in _ssh_keygen(["find-principals", *common], b"", scratch).stdout.splitlines():
            name = principal.decode(errors="replace")
            if (
                _ssh_keygen(["verify", *common, "-n", namespace, "-I", name], message, scratch).returncode
                == 0
            ):
                return name
    return None


def _ssh_keygen(arguments: list[str], message: bytes, folder: str) -> subprocess.CompletedProcess[bytes]:
    command = ["ssh-keygen", "-Y", *arguments]
    try:
        return subprocess.run(
            command, input=message, capture_output=True, cwd=folder, timeout=_PATIENCE_SECONDS
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        cause = "Signatures need ssh-keygen, which could not be run."
        remedy = "Install OpenSSH 9.1 or later, such as Debian's package openssh-client."
        raise Refused(Problem("ssh-keygen", 1, Code.UNAVAILABLE, cause, remedy)) from error
