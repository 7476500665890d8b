"""What a site must offer to be audited, and reading one from a folder."""

from __future__ import annotations

import os
from pathlib import Path
from typing import IO, Protocol

from checks.report import Kind, Report

MAX_BYTES = 256 * 2**20


class Unreadable(Exception):
    """One file cannot be read. The message says why."""


class Unreachable(Exception):
    """The host does not answer, so asking it for more files would only repeat the wait."""

    def __init__(self, path: str, reason: object) -> None:
        super().__init__(f"The host did not deliver this file: {reason}.")
        self.path = path


class Site(Protocol):
    readers: int
    """How many files it pays to read at once."""

    def read(self, path: str) -> bytes: ...

    def paths(self) -> list[str]:
        """The files that are known to be there, without dotfiles."""


class Folder:
    readers = 1

    def __init__(self, root: Path) -> None:
        self._root = root.resolve()

    def read(self, path: str) -> bytes:
        try:
            file = Path(os.path.realpath(self._root / path))
            if not file.is_relative_to(self._root):
                raise Unreadable("This is a link that leads out of the site.")
            if not file.is_file():
                raise Unreadable("There is no such file.")
            with file.open("rb") as stream:
                return read_within_limit(stream)
        except (OSError, ValueError) as error:
            raise Unreadable(f"The file cannot be read: {error}.") from None

    def paths(self) -> list[str]:
        found = []
        for parent, folders, files in os.walk(self._root):
            folders[:] = [name for name in folders if not name.startswith(".")]
            # The walk does not enter a linked folder, but a host may serve what is in it.
            links = [name for name in folders if Path(parent, name).is_symlink()]
            found += [Path(parent, name) for name in files + links if not name.startswith(".")]
        return sorted(path.relative_to(self._root).as_posix() for path in found)


def read_or_refuse(site: Site, path: str, report: Report) -> bytes | None:
    try:
        return site.read(path)
    except Unreadable as error:
        report.refuse(path, Kind.UNREADABLE, str(error))
        return None


def read_within_limit(stream: IO[bytes]) -> bytes:
    content = bytearray()
    while chunk := stream.read(2**16):
        content += chunk
        if len(content) > MAX_BYTES:
            raise Unreadable(f"The file is over the limit of {MAX_BYTES:,} bytes.")
    return bytes(content)
