"""The tables that a board keeps in its own folder and cites as `board:PATH`, today and in its history."""

import glob
import hashlib
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from proofboard.evidence import inside
from proofboard.files.problems import Code, Problem, Refused
from proofboard.files.text import LARGEST_FILE, MEBIBYTE, read_bytes, too_many
from proofboard.outside import git
from proofboard.sources.addresses import fixed_part

MOST_FILES = 20_000
LARGEST_SET = 256 * MEBIBYTE


def as_committed(data: bytes) -> bytes:
    """With LF line ends, so that text has one hash in every checkout. Git leaves binary files alone."""
    return data if b"\0" in data else data.replace(b"\r\n", b"\n")


def as_glob(pattern: str) -> str:
    """Only `*` is special, as in an address."""
    return glob.escape(pattern).replace("[*]", "*")


class Kept:
    """Paths are relative to `root`, and none leads out of it, even by a link."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self._unseen: dict[str, Iterator[bytes]] = {}
        self._seen: dict[tuple[str, str], bytes] = {}

    def matching(self, pattern: str) -> dict[str, bytes]:
        """The file at a path, or each that matches a pattern, by its path."""
        inside(self._root, fixed_part(pattern))
        names = glob.iglob(as_glob(pattern), root_dir=self._root)  # noqa: PTH207
        found = (Path(name).as_posix() for name in names if (self._root / name).is_file())
        paths = sorted(islice(found, MOST_FILES + 1))
        if not paths:
            remedy = "Put it back, or mend `fetch` in the recipe."
            raise Refused(
                Problem(pattern, 1, Code.UNREADABLE, "The board's folder has no such file.", remedy)
            )
        if len(paths) > MOST_FILES:
            raise too_many(MOST_FILES, "files", pattern)
        require_small([inside(self._root, path) for path in paths], pattern)
        return {path: self._read(path) for path in paths}

    def version(self, path: str, sha256: str) -> bytes | None:
        """The file as it was when it had this hash, if it is so now or the branch's history has it."""
        unseen = self._unseen.setdefault(path, self._versions(path))
        while (path, sha256) not in self._seen and (data := next(unseen, None)) is not None:
            self._seen[path, hashlib.sha256(data).hexdigest()] = data
        return self._seen.get((path, sha256))

    def _versions(self, path: str) -> Iterator[bytes]:
        with suppress(Refused):
            yield self._read(path)
        with suppress(Refused):  # A board need not be in git.
            yield from map(as_committed, git.versions(self._root, path))

    def _read(self, path: str) -> bytes:
        return as_committed(read_bytes(inside(self._root, path), path))


def require_small(paths: list[Path], shown: str) -> None:
    sizes = (path.stat().st_size for path in paths if path.is_file())
    if sum(size for size in sizes if size <= LARGEST_FILE) > LARGEST_SET:  # A larger one is refused by name.
        raise too_many(LARGEST_SET // MEBIBYTE, "MiB in all its files", shown)
