"""SSH signatures, made and checked by `ssh-keygen -Y` as git's are."""

import base64
import tempfile
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from pathlib import Path

from proofboard.engine.fitness import certificate
from proofboard.engine.fitness.sshsig import wire_fields
from proofboard.files.problems import Code, Problem, Refused, quoted
from proofboard.outside import programs

_USUAL_KEYS = ("id_ed25519", "id_ecdsa", "id_rsa", "id_ed25519_sk", "id_ecdsa_sk")


class Namespace(StrEnum):
    """What a signature is for. One made for one purpose is void for any other."""

    METHODOLOGY = "proofboard-methodology"
    MANIFEST = "proofboard-manifest"
    CERTIFICATE = certificate.NAMESPACE


@dataclass(frozen=True, slots=True)
class Signer:
    """A name from a file of allowed signers, and the public key as that file spells it."""

    name: str
    key: str


def sign(message: bytes, key: Path, namespace: Namespace) -> str:
    """Sign with a private key, or with the public half of one that ssh-agent holds."""
    # Given a file's name, ssh-keygen would keep an old signature beside it and still report success.
    done = _ssh_keygen(["sign", "-n", namespace, "-f", str(key.absolute())], message)
    if done.status != 0:
        said = done.errors.strip().splitlines() or ["nothing"]
        cause = f"ssh-keygen could not sign with this key. It said {quoted(said[-1], 200)}."
        remedy = "Give --key a private SSH key that only you can read, or a .pub whose key ssh-agent holds."
        raise Refused(Problem(str(key), 1, Code.UNSIGNED, cause, remedy))
    return done.output.decode().replace("\r\n", "\n")


def sign_once(message: bytes, namespace: Namespace) -> str:
    """Sign with a new key, which is thrown away."""
    with tempfile.TemporaryDirectory() as scratch:
        key = Path(scratch, "key")
        with suppress(programs.AttemptFailed):  # Signing says why.
            programs.call("ssh-keygen", "-t", "ed25519", "-N", "", "-f", str(key), seconds=None)
        return sign(message, key, namespace)


def usual_key() -> Path:
    """The first of the keys that `ssh-keygen` makes by default."""
    keys = (Path.home() / ".ssh" / name for name in _USUAL_KEYS)
    if found := next(filter(Path.is_file, keys), None):
        return found
    remedy = "Name one with --key, or make one: ssh-keygen -t ed25519"
    raise Refused(Problem("~/.ssh", 1, Code.UNAVAILABLE, "There is no SSH key here.", remedy))


def signer_of(message: bytes, signature: str, signers: str, namespace: Namespace, day: date) -> Signer | None:
    """Return who, among the allowed `signers` on `day`, made `signature` of `message`, if anyone did."""
    files = {"signature": signature, "signers": signers}
    # Without a time, ssh-keygen would read the clock and the zone.
    common = ["-s", "signature", "-f", "signers", f"-Overify-time={day:%Y%m%d}Z"]
    # `find-principals` looks at the key alone: neither at the namespace nor at the message.
    for name in (
        _ssh_keygen(["find-principals", *common], b"", files).output.decode(errors="replace").splitlines()
    ):
        if _ssh_keygen(["verify", *common, "-n", namespace, "-I", name], message, files).status == 0:
            return Signer(name, key_in(signature))
    return None


def is_made_by(key: str, message: bytes, signature: str, namespace: Namespace) -> bool:
    """Whether `key` made `signature` of `message`, be it an allowed key today or not."""
    arguments = ["check-novalidate", "-s", "signature", "-n", namespace]
    return _ssh_keygen(arguments, message, {"signature": signature}).status == 0 and key_in(signature) == key


def key_in(signature: str) -> str:
    """The public key that a well-formed signature carries, such as `ssh-ed25519 AAAA…`."""
    armoured = signature.partition("-----BEGIN SSH SIGNATURE-----")[2].partition("-----END")[0]
    # After "SSHSIG" and a version comes the key, whose own first field is its type.
    key = next(wire_fields(base64.b64decode(armoured)[10:]), b"")
    return f"{next(wire_fields(key), b'').decode()} {base64.b64encode(key).decode()}"


def _ssh_keygen(arguments: list[str], message: bytes, files: dict[str, str] | None = None) -> programs.Done:
    with tempfile.TemporaryDirectory() as scratch:
        for name, text in (files or {}).items():
            # It refuses a signature with CRLF, which is how git may check one out.
            Path(scratch, name).write_bytes(
                text.replace("\r\n", "\n").strip().encode(errors="replace") + b"\n"
            )
        try:
            # Only signing may wait for a person to type a passphrase or touch a key.
            seconds = programs.SIGNATURE_SECONDS if files else None
            return programs.call(
                "ssh-keygen", "-Y", *arguments, seconds=seconds, given=message, cwd=Path(scratch)
            )
        except programs.TimedOut as error:
            cause = f"Checking a signature took longer than the limit of {seconds} seconds."
            remedy = "Check the signature's file and the file of allowed signers."
            raise Refused(Problem("ssh-keygen", 1, Code.UNAVAILABLE, cause, remedy)) from error
        except programs.AttemptFailed as error:
            cause = "Signatures need ssh-keygen, which could not be run."
            remedy = "Install OpenSSH 9.1 or later, such as Debian's package openssh-client."
            raise Refused(Problem("ssh-keygen", 1, Code.UNAVAILABLE, cause, remedy)) from error
