"""Which methodology is in force. It changes only by a signature and a calibration release."""

from datetime import date

from proofboard.evidence.files import BoardFiles
from proofboard.evidence.methodology_file import MethodologyFile
from proofboard.evidence.paths import METHODOLOGIES, SIGNERS
from proofboard.evidence.problems import Code, Unreadable, quoted, suggestion
from proofboard.evidence.refusals import Doubts
from proofboard.evidence.release_file import ReleaseFile
from proofboard.evidence.signatures import Namespace, signer_of


class Adoptions:
    """Takes the releases in replay order, and reports into each what is wrong with its methodology."""

    def __init__(self, files: BoardFiles, available: dict[str, MethodologyFile], doubts: Doubts) -> None:
        self._files, self._available, self._doubts = files, available, doubts
        self._version: str | None = None
        self._first = True
        self.adopted: dict[str, MethodologyFile] = {}

    def in_force(self, release: ReleaseFile) -> MethodologyFile | None:
        named = release.document.get("methodology")
        changes = None not in (named, self._version) and named != self._version
        fault = self._fault(release, named, changes)
        if fault is not None and not self._doubts.whole_release:
            key = "methodology" if named else "calibration"
            release.reading.report(fault, release.document.line_of(key))
        if changes and named in self._available and (unsigned := self._unsigned(release, named)):
            release.reading.report(unsigned, release.document.line_of("methodology"))
        self._version, self._first = named or self._version, False
        if self._version not in self._available:
            return None
        return self.adopted.setdefault(self._version, self._available[self._version])

    def _fault(self, release: ReleaseFile, named: str | None, changes: bool) -> Unreadable | None:
        calibration = release.document.get("calibration", False)
        if named is None and self._first:
            remedy = f'Add `methodology: "{next(iter(self._available), "1.0")}"`, or check this date.'
            return Unreadable("The earliest release names no methodology.", remedy, Code.UNKNOWN)
        if named is not None and named not in self._available and not self._doubts.methodology:
            remedy = f"{suggestion(named, self._available)}Add {METHODOLOGIES}/{named}.yaml, or name another."
            return Unreadable(f"There is no methodology {quoted(named)}.", remedy, Code.UNKNOWN)
        if changes and not calibration:
            cause = f"This release changes the methodology from {self._version} to {named}."
            return Unreadable(cause, "Add `calibration: true`, or keep the methodology.", Code.UNCALIBRATED)
        if calibration and not changes:
            cause = "This release has `calibration: true`, but does not change the methodology."
            return Unreadable(cause, "Remove `calibration`, or name the new methodology.")
        return None

    def _unsigned(self, release: ReleaseFile, version: str) -> Unreadable | None:
        path = self._available[version].path
        remedy = f"A maintainer whose key is in {SIGNERS} signs it, in the namespace {Namespace.METHODOLOGY}."
        for needed in (f"{path}.sig", SIGNERS):
            if not self._files.exists(needed):
                cause = f"The change to methodology {version} needs {needed}, which is missing."
                return Unreadable(cause, remedy, Code.UNSIGNED)
        message, signature, signers = map(self._files.text, (path, f"{path}.sig", SIGNERS))
        day = date.fromisoformat(release.document["date"])
        if signer_of(message.encode(), signature, signers, Namespace.METHODOLOGY, day) is None:
            cause = f"{path}.sig is not a signature of that file, as it is now, by a key in {SIGNERS}."
            return Unreadable(cause, remedy, Code.UNSIGNED)
        return None
