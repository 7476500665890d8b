"""Was the manifest signed with a key that the caller trusts? No key ever comes from the site."""

import re
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from proofboard.evidence.paths import SIGNERS, inside
from proofboard.evidence.problems import Code, Problem, Refused
from proofboard.evidence.signatures import Namespace, signer_of
from proofboard.evidence.text import MEBIBYTE, read_text
from proofboard.site.manifest import SIGNATURE
from proofboard.site.verifying.outcome import Check, Status
from proofboard.site.verifying.snapshot import Snapshot

_PUBLIC_KEY = re.compile(r"(?<!\S)(?:ssh|ecdsa|sk)-\S+\s+AAAA\S+")
_UNNAMED = "trusted-key"
_NAME_KEYS = "Give the maintainer's public key, such as id_ed25519.pub, or an allowed_signers file."


@dataclass(frozen=True, slots=True)
class TrustedKeys:
    path: Path
    allowed_signers: str


def trusted_keys(signers: Path | None, root: Path | None) -> TrustedKeys | None:
    """Return the keys in `signers` or, without it, the ones that the board in `root` allows."""
    if signers:
        if keys := _read_keys(signers):
            return keys
        raise Refused(Problem(str(signers), 1, Code.INVALID, "This file holds no key.", _NAME_KEYS))
    return _read_keys(root / SIGNERS) if root and inside(root, SIGNERS).exists() else None


def _read_keys(path: Path) -> TrustedKeys | None:
    entries = []
    for number, line in enumerate(map(str.strip, read_text(path, str(path), MEBIBYTE).split("\n")), 1):
        if not line or line.startswith("#"):
            continue
        if not (key := _PUBLIC_KEY.search(line)):
            cause = "This is a private key." if "PRIVATE KEY" in line else "This line holds no public key."
            raise Refused(Problem(str(path), number, Code.INVALID, cause, _NAME_KEYS))
        # A line of a .pub file starts with the key, where allowed_signers has a name first.
        entries.append(line if key.start() else f"{_UNNAMED} {key[0]}")
    return TrustedKeys(path, "\n".join(entries)) if entries else None


def check_signature(snapshot: Snapshot, keys: TrustedKeys | None, today: date) -> Check:
    if keys is None:
        if snapshot.signature is None:
            return Check(Status.NOT_CHECKED, "The site is unsigned.")
        return Check(
            Status.NOT_CHECKED, "The site has a signature, but you gave no key to trust: see --signers."
        )
    if snapshot.signature is None:
        return _failed("The site is unsigned.", "The site has no signature here.")
    # Today, and no date that the site gives: whoever holds a retired key could choose that one.
    signer = signer_of(
        snapshot.manifest_bytes, snapshot.signature, keys.allowed_signers, Namespace.MANIFEST, today
    )
    if signer is None:
        cause = (
            f"This is not a signature of this manifest, in the namespace {Namespace.MANIFEST},"
            f" by a key that {keys.path} allows for it on {today}."
        )
        return _failed("No key that you trust signed this manifest.", cause)
    who = "a key" if signer.name == _UNNAMED else f"{signer.name}, with a key"
    return Check(Status.PASSED, f"The manifest was signed by {who} in {keys.path}.")


def _failed(summary: str, cause: str) -> Check:
    remedy = (
        "Do not rely on this site until its maintainer signs it, with `proofboard sign`, by a key you trust."
    )
    return Check(Status.FAILED, summary, (Problem(SIGNATURE, 1, Code.UNSIGNED, cause, remedy),))
