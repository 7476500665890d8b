"""Load a board's folder: all of its evidence, or all of its problems."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import TypeVar

from proofboard.engine.canonical import Json
from proofboard.engine.decode import decode_release
from proofboard.engine.records import Evidence, Key, Release, Result, Withdrawal
from proofboard.evidence.adoption import Adoptions
from proofboard.evidence.layout import LEDGER, METHODOLOGIES, PRESENTATION, RELEASES, BoardFiles
from proofboard.evidence.leaks import find_leaks
from proofboard.evidence.ledger import Seal, SignedChange, broken_seals, read_ledger
from proofboard.evidence.methodologies import read_methodology
from proofboard.evidence.presentation import Presentation, read_presentation, stray_marks
from proofboard.evidence.problems import Doubts, Referee, lookalikes, misnamed_releases, respelled_providers
from proofboard.evidence.releases import ReleaseFile, read_release
from proofboard.evidence.reveals import Reveals
from proofboard.evidence.runs import Runs
from proofboard.evidence.suites import BoardSuites
from proofboard.files.problems import Code, Problem, Refused
from proofboard.files.scalars import FORMAT
from proofboard.files.schema import Reading

_File = TypeVar("_File")


@dataclass(frozen=True, slots=True)
class BoardFolder:
    root: Path
    presentation: Presentation
    document: Json  # what `evidence.json` holds
    trials: Json  # what `trials.json` holds
    evidence: Evidence
    release_paths: Mapping[str, str]
    seals: tuple[Seal, ...]
    signed_changes: Mapping[str, SignedChange]  # by the calibration release that adopts each
    warnings: tuple[Problem, ...]

    def with_files(self, overrides: Mapping[str, str]) -> "BoardFolder":
        """The board as it would be with these files, which must not change a methodology or its adoption."""
        known = {
            path: ReleaseFile(release.id, document, Reading(path), release)
            for document, release in zip(self.document["releases"], self.evidence.releases, strict=True)
            if (path := self.release_paths[release.id]) not in overrides
            and document.keys().isdisjoint({"runs", "reveals"})  # These rest on other files.
        }
        return _load(BoardFiles(self.root, overrides), known)

    def places(self) -> dict[Key, tuple[str, int]]:
        """The file and line that last listed, or withdrew, each result."""
        places = {}
        for document, release in zip(self.document["releases"], self.evidence.releases, strict=True):
            gone = [entry for entry in document.get("withdrawals", ()) if "model" in entry]
            rows = [row for source in document.get("sources", ()) for row in source.get("results", ())]
            records: list[Withdrawal | Result] = [*release.withdrawals, *release.results]
            for entry, record in zip(gone + rows, records, strict=True):
                if record.key:
                    places[record.key] = self.release_paths[release.id], entry.line
        return places

    @property
    def drafts(self) -> tuple[str, ...]:
        """The ids of the releases that are not sealed. They follow all that are."""
        return tuple(release.id for release in self.evidence.releases[len(self.seals) :])


def load_board(root: Path, overrides: Mapping[str, str] | None = None) -> BoardFolder:
    """Read and check the board in `root`. `overrides` gives text to use in place of files, by path."""
    return _load(BoardFiles(root, overrides or {}), {})


def _load(files: BoardFiles, known: Mapping[str, ReleaseFile]) -> BoardFolder:
    """`known` gives releases by path. They are checked in their turn, but not read again."""
    root = files.root
    if not files.exists(PRESENTATION) and not files.exists(RELEASES):
        cause = f"There is no board in {root.absolute()}."
        remedy = f"Run this in a folder that has data/ and {RELEASES}/, or name one with --root."
        raise Refused(Problem(PRESENTATION, 1, Code.UNREADABLE, cause, remedy))

    problems: list[Problem] = []
    presentation = read_presentation(files, problems)
    methodologies, lost_methodology = _read_each(
        files, METHODOLOGIES, lambda path: read_methodology(files.yaml(path), path), problems
    )
    strays, lapsed = stray_marks(presentation, [each.methodology for each in methodologies.values()])
    problems += () if lost_methodology else strays
    found, lost_release = _read_each(
        files, RELEASES, lambda path: known.get(path) or read_release(files.yaml(path), path), problems
    )
    seals = _read_seals(files, problems)
    ordered = _in_replay_order(found, seals)
    lost_release |= len(ordered) < len(found) or any(seal.release not in found for seal in seals)
    doubts = Doubts(whole_release=lost_release, methodology=lost_methodology)

    adoptions = Adoptions(files, methodologies, seals, doubts)
    referee = Referee({version: each.methodology for version, each in methodologies.items()}, doubts)
    suites = BoardSuites(files)
    runs, reveals = Runs(files, suites), Reveals(files, suites)
    try:
        releases = {file.id: _admit(file, adoptions, referee, runs, reveals) for file in ordered}
        problems += broken_seals(seals, found, releases, methodologies)
    except Refused as refusal:
        problems += refusal.problems
    secret = suites.secret(problems)
    leaks = find_leaks(root, secret, reveals.listed_in)
    problems += leaks.refusals
    problems += () if lost_release else reveals.unlisted()
    problems += (problem for file in found.values() for problem in file.reading.problems)
    if problems or presentation is None:
        raise Refused(*problems)

    document = {
        "format": str(FORMAT),
        "methodologies": [each.document for each in adoptions.adopted.values()],
        "releases": [file.document for file in ordered],
        "ledger": [seal.entry() for seal in seals],
    }
    adopted = {version: each.methodology for version, each in adoptions.adopted.items()}
    return BoardFolder(
        root=root,
        presentation=presentation,
        document=document,
        trials=runs.document(secret, reveals.published),
        evidence=Evidence(adopted, tuple(releases.values())),
        release_paths={file.id: file.path for file in ordered},
        seals=seals,
        signed_changes=adoptions.signed_changes,
        warnings=(
            *lookalikes(ordered, referee.standing.models),
            *respelled_providers(ordered, referee.standing.models.values()),
            *misnamed_releases(files),
            *leaks.warnings,
            *lapsed,
        ),
    )


def _read_each(
    files: BoardFiles, folder: str, read: Callable[[str], _File], problems: list[Problem]
) -> tuple[dict[str, _File], bool]:
    """Return the readable files of `folder` by name, and whether any other was lost."""
    paths, found = files.yaml_files(folder), {}
    if not paths:
        problems.append(Problem(folder, 1, Code.UNKNOWN, "There is no YAML file here.", "Add the first one."))
    first_paths: dict[str, str] = {}
    for path in paths:
        name = PurePosixPath(path).stem.lower()
        try:
            if first_paths.setdefault(name, path) != path:
                cause = f"{first_paths[name]} has the same name."
                raise Refused(Problem(path, 1, Code.DUPLICATE, cause, "Rename or remove one of the two."))
            found[name] = read(path)
        except Refused as refusal:
            problems += refusal.problems
    return found, not found or len(found) < len(paths)


def _read_seals(files: BoardFiles, problems: list[Problem]) -> tuple[Seal, ...]:
    try:
        return read_ledger(files.text(LEDGER)) if files.exists(LEDGER) else ()
    except Refused as refusal:
        # With no ledger the order is unknown, and whatever replay found could be false.
        raise Refused(*problems, *refusal.problems) from None


def _in_replay_order(found: Mapping[str, ReleaseFile], seals: tuple[Seal, ...]) -> list[ReleaseFile]:
    """Sealed releases as the ledger lists them, then drafts. One whose date is refused must wait."""
    place = {seal.release: number for number, seal in enumerate(seals)}
    dated = (file for file in found.values() if "date" in file.document)
    return sorted(dated, key=lambda file: (place.get(file.id, len(seals)), file.document["date"], file.id))


def _admit(
    file: ReleaseFile, adoptions: Adoptions, referee: Referee, runs: Runs, reveals: Reveals
) -> Release:
    in_force = adoptions.in_force(file)
    methodology = in_force.methodology if in_force else None
    runs.settle(file)
    reveals.settle(file)
    if file.decoded is None:
        file.settle(methodology)
    referee.doubts.entries |= file.lost_entries()
    # A missing summary is already reported, and need not hide the release's other problems.
    release = file.decoded or decode_release({"summary": ""} | file.document)
    referee.admit(file, release, methodology)
    runs.admit(file, release, quiet=referee.doubts.whole_release)
    return release
