"""Where a new board's results are read from today, where they are fetched from later, and whose that is."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path, PurePath
from urllib.parse import quote, urlsplit

from proofboard.sources.addresses import below, in_git
from proofboard.sources.copies import LocalCopy, files_at
from proofboard.sources.published import File


@dataclass(frozen=True, slots=True)
class Origin:
    """`copies` is empty if the files came from `fetch` itself."""

    files: Sequence[File]
    copies: Sequence[LocalCopy]
    url: str
    fetch: tuple[str, ...]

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
        return all(in_git(url) or "*" not in urlsplit(url).path for url in self.fetch)


def is_address(source: str) -> bool:
    return source.lower().startswith(("http://", "https://"))


def origin_of(source: str, url: str) -> Origin:
    """`url` is the address of the file at `source`, or of the root of a folder or a pattern."""
    files, path = files_at(source), Path(source)
    if is_address(source):
        return Origin(files, (), url, (url,))
    if path.exists() and not path.is_dir():
        return Origin(files, [LocalCopy(path, url)], url, (url,))
    # One recipe reads one format, and a folder may have a file of notes or settings.
    [(suffix, _)] = Counter(PurePath(file.shown).suffix for file in files).most_common(1)
    files = [file for file in files if PurePath(file.shown).suffix == suffix]
    root = path if path.is_dir() else Path(*takewhile(lambda name: "*" not in name, path.parts))
    names = [PurePath(file.shown).relative_to(root) for file in files]
    patterns = _patterns(names, path.relative_to(root))
    fetch = tuple(below(url, pattern).replace("%2A", "*") for pattern in patterns)
    return Origin(files, [LocalCopy(root / name, below(url, name.as_posix())) for name in names], url, fetch)


def _patterns(names: Sequence[PurePath], typed: PurePath) -> list[str]:
    """What matches these files and those of the runs to come. An address has no `**`."""
    if typed.parts and "**" not in typed.parts:
        return [typed.as_posix()]
    first = names[0]
    is_fixed = len(names) > 1 and all(name.name == first.name for name in names)
    ending = typed.name.replace("**", "") or (first.name if is_fixed else f"*{first.suffix}")
    return ["*/" * depth + ending for depth in sorted({len(name.parts) - 1 for name in names})]
