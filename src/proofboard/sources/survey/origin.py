"""Where a new board's results are read from today, where they are fetched from later, and whose that is."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from hashlib import sha256
from itertools import takewhile
from pathlib import Path, PurePath
from urllib.parse import quote, urlsplit

from proofboard.engine.first_party import board_path
from proofboard.evidence import inside
from proofboard.files.problems import Code, Problem, Refused
from proofboard.sources.addresses import below, can_read, in_board, in_git
from proofboard.sources.copies import LocalCopy, files_at
from proofboard.sources.kept import as_committed
from proofboard.sources.published import File
from proofboard.sources.versions import pattern_for

_COPIED_TO = "results"


@dataclass(frozen=True, slots=True)
class Origin:
    """`copies` is empty if the files come from `fetch` itself.

    `kept` has those that belong in the board's folder, by their paths there. With `is_copied`, they are not
    there yet.
    """

    files: Sequence[File]
    copies: Sequence[LocalCopy]
    url: str
    fetch: tuple[str, ...]
    kept: Mapping[str, bytes] = field(default_factory=dict)
    is_copied: bool = False

    def cited(self) -> list[File]:
        """The files, with the address and the hash that results will cite."""
        if self.kept:
            committed = ((file, as_committed(file.data)) for file in self.files)
            return [replace(file, data=data, sha256=sha256(data).hexdigest()) for file, data in committed]
        urls = [copy.url for copy in self.copies] or [file.url for file in self.files]
        return [replace(file, url=url) for file, url in zip(self.files, urls, strict=True)]

    @property
    def path_in_board(self) -> str | None:
        return board_path(self.url)

    @property
    def watch(self) -> str | None:
        return pattern_for(self.fetch[0]) if len(self.fetch) == 1 else None

    @property
    def publishes_at(self) -> tuple[str, ...]:
        """In a repository, a result cites its commit. So the evaluator's place is more than one branch."""
        if address := in_git(self.fetch[0]):
            # GitHub gives a file's bare bytes at another host.
            bare = address.download().removesuffix(f"/{quote(address.rest)}")
            return (
                (address.repository,) if bare.startswith(address.repository) else (address.repository, bare)
            )
        folder, star, _ = self.url.partition("*")
        return (folder.rpartition("/")[0] if star else self.url,)

    @property
    def publisher(self) -> str:
        address = in_git(self.fetch[0])
        return address.project.split("/")[-2] if address else str(urlsplit(self.url).hostname)

    @property
    def can_update(self) -> bool:
        return all(map(can_read, self.fetch))


def is_address(source: str) -> bool:
    return source.lower().startswith(("http://", "https://"))


def origin_of(source: str, url: str | None, board: Path, into: str | None = None) -> Origin:
    """`url` is the address of the file at `source`, or of the root of a folder or a pattern.

    With none, the files are kept in the folder `board`. Any copies go `into` that subfolder.
    """
    files, path = files_at(source), Path(source)
    if is_address(source):
        return Origin(files, (), source, (source,))
    is_single = path.exists() and not path.is_dir()
    root = path if path.exists() else Path(*takewhile(lambda name: "*" not in name, path.parts))
    copied_to = PurePath(into or "", path.name).as_posix() if is_single else into or _COPIED_TO
    home = url or in_board(_place_in(board, root) or copied_to)
    if is_single:
        origin = Origin(files, [LocalCopy(path, home)], home, (home,))
    else:
        origin = _of_several(files, root, path.relative_to(root), home)
    return origin if url else _kept(origin, board, is_copied=_place_in(board, root) is None)


def _of_several(files: Sequence[File], root: Path, typed: PurePath, url: str) -> Origin:
    # One recipe reads one format, and a folder may have a file of notes or settings.
    [(suffix, _)] = Counter(PurePath(file.shown).suffix for file in files).most_common(1)
    files = [file for file in files if PurePath(file.shown).suffix == suffix]
    names = [PurePath(file.shown).relative_to(root) for file in files]
    fetch = tuple(below(url, pattern).replace("%2A", "*") for pattern in _patterns(names, typed))
    return Origin(files, [LocalCopy(root / name, below(url, name.as_posix())) for name in names], url, fetch)


def _place_in(board: Path, path: Path) -> str | None:
    """None if `path` is outside the board."""
    real, folder = path.resolve(), board.resolve()
    if real == folder:
        cause = "A board cites one file or one folder of its own, and these files lie at its very top."
        remedy = "Name one file, or move them to a folder such as results/ and name that."
        raise Refused(Problem(str(path), 1, Code.INVALID, cause, remedy))
    return real.relative_to(folder).as_posix() if real.is_relative_to(folder) else None


def _kept(origin: Origin, board: Path, *, is_copied: bool) -> Origin:
    files = [replace(file, url=copy.url) for file, copy in zip(origin.files, origin.copies, strict=True)]
    kept = {}
    for file in files:
        if (path := board_path(file.url or "")) is None:
            cause = "A board cannot cite a file with a backslash in its name."
            raise Refused(Problem(file.shown, 1, Code.INVALID, cause, "Rename it."))
        inside(board, path)
        kept[path] = file.data
    return replace(origin, files=files, copies=(), kept=kept, is_copied=is_copied)


def _patterns(names: Sequence[PurePath], typed: PurePath) -> list[str]:
    """What matches these files and those of the runs to come. An address has no `**`."""
    if typed.parts and "**" not in typed.parts:
        return [typed.as_posix()]
    first = names[0]
    is_fixed = len(names) > 1 and all(name.name == first.name for name in names)
    ending = typed.name.replace("**", "") or (first.name if is_fixed else f"*{first.suffix}")
    return ["*/" * depth + ending for depth in sorted({len(name.parts) - 1 for name in names})]
