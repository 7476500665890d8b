"""Change the methodology. The change is tried on a copy of the board, and then written whole or not at all.

Hold the board's lock from loading the folder until the change is written.
"""

import re
import shutil
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from datetime import date
from itertools import count
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from proofboard.editing.drafts import Draft
from proofboard.editing.signing import Signed
from proofboard.engine.replay import Board, replay
from proofboard.evidence import METHODOLOGIES, RELEASES, SIGNERS, BoardFiles, BoardFolder, inside, load_board
from proofboard.files.problems import Refused
from proofboard.files.writing import PENDING, write_atomically, write_together
from proofboard.files.yaml_writer import inline, with_values
from proofboard.outside.ssh import Namespace, key_in, sign, sign_once, usual_key

_FIRST_SIGNER = "maintainer"


@dataclass(frozen=True, slots=True)
class Signing:
    """`key` is None if there was none. `unlisted` is its public half, if the board does not allow it.

    With `is_first`, the board had no list of signers, and now has one with this key.
    """

    key: Path | None
    unlisted: str | None = None
    is_first: bool = False

    @property
    def counts(self) -> bool:
        return self.key is not None and self.unlisted is None


@dataclass(frozen=True, slots=True)
class Calibrated:
    """`signing` is None if the methodology was edited in place, which needs no signature."""

    before: Board
    after: Board
    written: tuple[str, ...]
    signing: Signing | None


class Calibration:
    """`copy` is the copy's root. `text` is the methodology at `in_force`, and the next goes to `path`."""

    def __init__(self, folder: BoardFolder, copy: Path, today: date) -> None:
        self.copy, self.before = copy, replay(folder.evidence)[-1]
        self._folder, self._today, self._files = folder, today, BoardFiles(folder.root)
        paths = {PurePosixPath(path).stem.lower(): path for path in self._files.yaml_files(METHODOLOGIES)}
        self._version = self.before.methodology.version
        self.path = self.in_force = paths[self._version]
        self.text = self._files.text(self.path)
        self._in_place = not folder.seals and not folder.signed_changes
        if not self._in_place:
            self._version = next(each for each in _versions_after(self._version) if each not in paths)
            self.path = f"{METHODOLOGIES}/{self._version}.yaml"
        self._changed: list[str] = []

    def begin(self, methodology: str, summary: str) -> str:
        """Put this methodology in force on the copy. Returns the id of the draft that is to follow it."""
        draft = Draft(self._folder, None, today=self._today, summary=summary).checked()
        release = draft.text
        if not self._in_place:
            methodology = with_values(methodology, self.path, {("version",): self._version})
            release += f"methodology: {inline(self._version)}\ncalibration: true\n"
            # The copy takes a key that is thrown away, so that yours signs only what has been tried.
            signature = sign_once(methodology.encode(), Namespace.METHODOLOGY)
            signers = self._files.text(SIGNERS) if self._files.exists(SIGNERS) else ""
            write_atomically(self.copy / f"{self.path}.sig", signature.encode())
            write_atomically(self.copy / SIGNERS, f"trial {key_in(signature)}\n{signers}".encode())
        self.put(self.path, methodology)
        self.put(draft.path, release)
        return PurePosixPath(draft.path).stem

    def put(self, path: str, text: str) -> None:
        """Write a file on the copy. The board gets it as it then is."""
        inside(self._folder.root, path)
        write_atomically(self.copy / path, text.encode())
        self._changed.append(path)

    def write(self, key: Path | None, tables: Mapping[str, bytes]) -> Calibrated:
        """Change the board itself. `tables` are new files that the change cites."""
        root, after = self._folder.root, replay(load_board(self.copy).evidence)[-1]
        texts = {path: BoardFiles(self.copy).text(path) for path in self._changed}
        signing = None if self._in_place else self._sign(texts, key, after.release.date)
        with ExitStack() as undo:
            for path, data in tables.items():
                if not (file := inside(root, path)).exists():
                    for folder in reversed([each for each in file.parents if not each.exists()]):
                        undo.callback(_take_back, root, folder)
                    undo.callback(_take_back, root, file)
                    write_atomically(file, data)
            write_together(root, texts)
            undo.pop_all()
        return Calibrated(self.before, after, (*tables, *texts), signing)

    def _sign(self, texts: dict[str, str], key: Path | None, day: date) -> Signing:
        """Adds the signature to `texts`."""
        with suppress(Refused):
            key = key or usual_key()
        if key is None:
            return Signing(None)
        message = texts[self.path].encode()
        texts[f"{self.path}.sig"] = signature = sign(message, key, Namespace.METHODOLOGY)
        if self._files.exists(SIGNERS):
            return Signing(
                key, Signed(message, Namespace.METHODOLOGY, signature).key_to_allow(self._files, day)
            )
        texts[SIGNERS] = f"{_FIRST_SIGNER} {key_in(signature)}\n"
        return Signing(key, is_first=True)


@contextmanager
def calibrating(folder: BoardFolder, today: date) -> Iterator[Calibration]:
    with TemporaryDirectory() as name:
        for part in (PurePosixPath(METHODOLOGIES).parent, RELEASES):
            shutil.copytree(folder.root / part, Path(name, part), ignore_dangling_symlinks=True)
        yield Calibration(folder, Path(name), today)


def _versions_after(version: str) -> Iterator[str]:
    """After 1.0 come 1.1 and 1.2. After `spring`, `spring.1`."""
    numbered = re.fullmatch(r"(.*?)([0-9]+)", version)
    stem, last = (numbered[1], int(numbered[2])) if numbered else (f"{version}.", 0)
    return (f"{stem}{number}" for number in count(last + 1))


def _take_back(root: Path, path: Path) -> None:
    if not (root / PENDING).exists():  # From then on the change counts as written, and needs its files.
        with suppress(OSError):
            (path.rmdir if path.is_dir() else path.unlink)()
