"""A board as it was in a git commit, and which of the files that a reviewer must look at differ since.

Neither copy has to be a valid board: a refused proposal needs this scrutiny most.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from tempfile import TemporaryDirectory

from proofboard.evidence import (
    LEDGER,
    METHODOLOGIES,
    PRESENTATION,
    RELEASES,
    SIGNERS,
    BoardFiles,
    Seal,
    images_named,
    inside,
    is_extension,
    read_ledger,
)
from proofboard.files.problems import Code, Problem, Refused, quoted
from proofboard.files.text import read_bytes
from proofboard.outside import git

_LOOK = "Templates and pages"
_WATCHED: dict[str, tuple[str, ...]] = {
    "Signers": (SIGNERS,),
    "Methodology": (METHODOLOGIES,),
    _LOOK: ("site_src", "data/pages", PRESENTATION),
    "Recipes": ("data/imports",),
}


class LedgerChange(StrEnum):
    UNTOUCHED = "untouched"
    APPENDED = "appended"
    REWRITTEN = "rewritten"


@dataclass(frozen=True, slots=True)
class Touches:
    """`files` gives, for each watched subject, the paths that were added, changed or removed."""

    ledger: LedgerChange
    newly_sealed: tuple[str, ...]
    files: dict[str, list[str]]


@contextmanager
def board_at(root: Path, ref: str) -> Iterator[Path]:
    """A scratch folder with what `root` held at `ref`. It is empty if there was no board then."""
    with TemporaryDirectory(prefix="proofboard-") as scratch:
        old = Path(scratch)
        _copy_out(root, ref, old, "data", RELEASES, "site_src")
        if images := [name for name in _images(old, root) if not os.path.lexists(old / name)]:
            _copy_out(root, ref, old, *images)
        yield old


def _copy_out(root: Path, ref: str, scratch: Path, *paths: str) -> None:
    for entry in git.files_at(root, ref, *paths):
        path = inside(scratch, entry.path)
        path.parent.mkdir(parents=True, exist_ok=True)
        if entry.is_link:
            path.symlink_to(os.fsdecode(entry.content))
        else:
            path.write_bytes(entry.content)


def _images(*roots: Path) -> tuple[str, ...]:
    """A logo may be anywhere in the board's folder."""
    return tuple(name for root in roots for name in images_named(BoardFiles(root)))


def touches(old: Path, new: Path) -> Touches:
    watched = _WATCHED | {_LOOK: _WATCHED[_LOOK] + _images(old, new)}
    files = {subject: _differing(old, new, paths) for subject, paths in watched.items()}
    try:
        before, after = _seals(old), _seals(new)
    except Refused:
        same = not _differing(old, new, (LEDGER,))
        return Touches(LedgerChange.UNTOUCHED if same else LedgerChange.REWRITTEN, (), files)
    if not is_extension(before, after):
        return Touches(LedgerChange.REWRITTEN, (), files)
    sealed = tuple(seal.release for seal in after[len(before) :])
    return Touches(LedgerChange.APPENDED if sealed else LedgerChange.UNTOUCHED, sealed, files)


def require_only_appended(root: Path, ref: str) -> None:
    """A ledger that was cut short, or sealed anew, is sound in itself. Only an older copy shows it up."""
    with board_at(root, ref) as old:
        try:
            before = _seals(old)
        except Refused:
            cause = f"The ledger at {quoted(ref)} cannot be read, so nothing shows that its seals were kept."
            raise Refused(
                Problem(LEDGER, 1, Code.SEAL_BROKEN, cause, "Compare with an older commit.")
            ) from None
    after = _seals(root)
    if not is_extension(before, after):
        lost = next(seal for seal in before if seal not in after)
        cause = f"Release {lost.release} was sealed at {quoted(ref)}, and that seal is changed or gone."
        remedy = "If that commit is ahead of yours, merge it. Otherwise restore the ledger and its releases."
        raise Refused(Problem(LEDGER, 1, Code.SEAL_BROKEN, cause, remedy))


def _seals(root: Path) -> tuple[Seal, ...]:
    files = BoardFiles(root)
    return read_ledger(files.text(LEDGER)) if files.exists(LEDGER) else ()


def _differing(old: Path, new: Path, watched: tuple[str, ...]) -> list[str]:
    before, after = ({path: _content(root, path) for path in _paths(root, watched)} for root in (old, new))
    return sorted({path for path, _ in before.items() ^ after.items()})


def _paths(root: Path, watched: tuple[str, ...]) -> list[str]:
    """Links are listed and not entered. Dotfiles are passed over, as every reader passes over them."""
    paths = []
    for path in watched:
        found = root / path
        if found.is_dir() and not (found.is_symlink() or found.parent.is_symlink()):
            names = (each.name for each in found.iterdir())
            paths += _paths(root, tuple(f"{path}/{name}" for name in names if name[0] != "."))
        elif os.path.lexists(found):
            paths.append(path)
    return paths


def _content(root: Path, path: str) -> bytes | None:
    try:
        # Git may give a working tree other line ends than it stores.
        return read_bytes(inside(root, path), path).replace(b"\r\n", b"\n")
    except Refused:
        return None
