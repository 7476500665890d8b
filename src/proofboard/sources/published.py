"""What evaluators publish: their files, from git, over HTTP or in the board's folder, and what cites each."""

import hashlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date
from pathlib import Path, PurePosixPath
from typing import NamedTuple, TypeVar

from proofboard.engine.first_party import board_path, is_own_address
from proofboard.engine.methodology import Test
from proofboard.files.problems import Code, Problem, Refused, quoted
from proofboard.files.text import LARGEST_FILE, too_many
from proofboard.outside import git
from proofboard.sources.addresses import (
    GitAddress,
    covers,
    fixed_part,
    in_board,
    in_git,
    is_pattern,
    matches,
    path_names,
)
from proofboard.sources.kept import MOST_FILES, Kept
from proofboard.sources.recipe import Recipe
from proofboard.tables import Format, Selection, Table, read_table, tidy

# Fields that every row takes from its file's path, from the name upwards.
PATH_FIELDS = ("@file", "@folder", "@folder2", "@folder3")

_LFS_POINTER = b"version https://git-lfs.github.com/spec/"

_Key = TypeVar("_Key")
_Value = TypeVar("_Value")


@dataclass(frozen=True, slots=True)
class File:
    """`url` is None when nothing says where a local copy came from. A check can do without."""

    shown: str
    data: bytes
    url: str | None
    sha256: str
    as_of: date | None = None  # the day of its commit
    is_whole: bool = True  # so that its lines are the original's
    unpinned: str | None = None  # why its address names no commit
    stands_for: date | None = None  # the day whose results it shows, which says whether it is out of date
    tables: dict[tuple[Format, Selection], Table | Refused] = field(default_factory=dict, compare=False)

    def table(self, form: Format, selection: Selection) -> Table:
        """It is parsed once, however often it is asked for. A field of its own comes before its path's."""
        from_path = [name for name in PATH_FIELDS if name in (*selection.required, *selection.optional)]
        if from_path:
            required = tuple(name for name in selection.required if name not in from_path)
            selection = replace(selection, required=required, optional=(*selection.optional, *from_path))
        table = once(
            self.tables, (form, selection), lambda _: read_table(self.data, self.shown, selection, form)
        )
        filled = {
            name: [text] * len(table.lines) for name, text in self.path_fields().items() if name in from_path
        }
        return replace(table, shown=self.shown, columns=filled | dict(table.columns))

    def path_fields(self) -> dict[str, str]:
        """By its address where it has one, so that `trace` finds the same as `import` did."""
        *folders, name = (path_names(self.url) if self.url else Path(self.shown).absolute().parts[1:]) or [""]
        return dict(zip(PATH_FIELDS, map(tidy, [PurePosixPath(name).stem, *folders[::-1]]), strict=False))


class Place(NamedTuple):
    """A path, or a pattern, in a repository. `commit` is None if its ref is none of that repository's."""

    address: GitAddress
    clone: git.Clone
    ref: str
    commit: str | None
    path: str

    def blobs(self) -> dict[str, str]:
        files = self.clone.files(self.commit, fixed_part(self.path)) if self.commit else {}
        return {path: blob for path, blob in files.items() if matches(self.path, path)}

    def real_path(self, path: str) -> str:
        return self.clone.real_path(self.commit or "", path)

    def in_lfs(self, commit: str, path: str) -> str:
        """Where HTTP gives a large file. A forge follows no link."""
        return replace(self.address, rest=f"{commit}/{self.real_path(path)}").download(large=True)


class _Found(NamedTuple):
    change: git.Change
    path: str
    blob: str
    place: Place


class Upstreams:
    """Each repository is fetched once, and each address read once. What failed fails again the same way."""

    def __init__(self, root: Path, progress: Callable[[str], None] = lambda _: None) -> None:
        self._kept = Kept(root)
        self._progress = progress
        self._has_git = git.is_installed()
        self._clones: dict[str, git.Clone | Refused] = {}
        self._downloads: dict[str, bytes | Refused] = {}
        self._tables: dict[str, dict[tuple[Format, Selection], Table | Refused]] = {}

    def clone(self, repository: str) -> git.Clone:
        def fetch(_: str) -> git.Clone:
            self._progress(f"Fetching {repository}")
            return git.Clone(repository)

        return once(self._clones, repository.lower(), fetch)

    def place(self, url: str) -> Place | None:
        """None if the address is not read through git."""
        if not self._has_git or (address := in_git(url)) is None:
            return None
        clone, names = self.clone(address.repository), address.rest.split("/")
        for length in range(1, len(names)):
            if commit := clone.commit(ref := "/".join(names[:length])):
                return Place(address, clone, ref, commit, "/".join(names[length:]))
        return Place(address, clone, names[0], None, "/".join(names[1:]))

    def today(self, recipe: Recipe, tests: Mapping[str, Test]) -> list[File]:
        """The files at the recipe's addresses. It is all of them or nothing."""
        if not recipe.can_fetch:
            cause = (
                "Only in a repository can a pattern be listed."
                if recipe.fetch
                else "The recipe has no address to read."
            )
            remedy = "Give the files with --file" + (
                "." if recipe.fetch else ", or add `fetch` to the recipe."
            )
            raise Refused(recipe.problem(recipe.lines.get("fetch", 1), Code.INVALID, cause, remedy))
        return self._files(recipe.fetch, tests, recipe if recipe.newest else None)

    def at(self, url: str) -> list[File]:
        """The file at an address, or the matches of a pattern."""
        if is_pattern(url) and not in_git(url):
            cause = "Only in a repository can a pattern be listed."
            raise Refused(Problem(url, 1, Code.INVALID, cause, "Download the files, and name their folder."))
        return self._files([url], {}, None)

    def _files(self, urls: Sequence[str], tests: Mapping[str, Test], newest_of: Recipe | None) -> list[File]:
        places = dict(zip(urls, all_of(urls, self.place), strict=True))
        found = _found({url: place for url, place in places.items() if place}, newest_of)
        elsewhere = all_of([url for url, place in places.items() if not place], self._outside_git)
        files = list({file.url: file for each in elsewhere for file in each}.values())
        for clone in dict.fromkeys(each.place.clone for each in found):
            here = [each for each in found if each.place.clone is clone]
            contents = clone.read([each.blob for each in here], LARGEST_FILE)
            first, commit = here[0], here[0].place.commit or ""
            # Of a set, the newest file may since have been removed. So the set is as new as its branch.
            is_alone = newest_of or (len(found) == 1 and "*" not in first.place.path)
            day = (
                clone.first_day(first.change.commit, first.path, first.blob)
                if is_alone
                else clone.day_of(commit)
            )
            files += (
                replace(self._pinned(each, data, tests), stands_for=day)
                for each, data in zip(here, contents, strict=True)
            )
        return files

    def is_named(self, url: str, recipe: Recipe) -> bool:
        """Whether `url` is a file of the recipe's, at any commit. Another version's file proves nothing."""
        named, cited = (*recipe.fetch, *recipe.formerly), in_git(url)
        beside = [each for each in named if cited and (own := in_git(each)) and own.is_beside(cited)]
        if not beside or not self._has_git:
            return any(covers(each, url) for each in named)
        file, *patterns = filter(None, map(self.place, (url, *beside)))
        return any(matches(pattern.path, file.path) for pattern in patterns)

    def cited(self, url: str, sha256: str) -> File | None:
        """The file at `url`. None if nothing shows that a branch or tag of the repository ever held it.

        An address in the board names no commit, so there the hash says which version is meant.
        """
        if path := board_path(url):
            kept = self._kept.version(path, sha256)
            return None if kept is None else replace(self._file(url, kept), shown=path)
        if (place := self.place(url)) is None:
            return None if names_commit(url) else self._over_http(url)
        if not place.commit or not place.clone.is_published(place.commit):
            return None
        if (blob := place.clone.files(place.commit, place.path).get(place.path)) is None:
            return None
        [data] = place.clone.read([blob], LARGEST_FILE)
        if data.startswith(_LFS_POINTER):
            data = self._download(place.in_lfs(place.commit, place.path))
        return self._file(url, data)

    def prepare(self, urls: Iterable[str]) -> None:
        """Fetch these files in one request to each repository. Whoever reads one hears of any fault."""
        blobs: dict[git.Clone, list[str]] = {}
        for url in urls:
            with suppress(Refused):
                if place := self.place(url):
                    blobs.setdefault(place.clone, []).extend(place.blobs().values())
        for clone, wanted in blobs.items():
            with suppress(Refused):
                clone.obtain(wanted)

    def _pinned(self, found: _Found, data: bytes, tests: Mapping[str, Test]) -> File:
        address, ref = found.place.address, found.place.ref
        as_typed = list(address.spellings(ref, found.path))
        if data.startswith(_LFS_POINTER):
            large = found.place.in_lfs(found.change.commit, found.path)
            url = _first_own(as_typed, tests) or as_typed[0]
            return replace(self._file(url, self._download(large)), unpinned="it is kept in Git LFS")
        pinned = list(address.spellings(found.change.commit, found.path))
        # Pinning must never stop a result from counting.
        url = _first_own([*pinned, *as_typed], tests) or pinned[0]
        why = None if url in pinned else "the evaluator's `publishes_at` covers only this branch"
        return replace(self._file(url, data), as_of=found.change.day, unpinned=why)

    def _outside_git(self, url: str) -> list[File]:
        if (pattern := board_path(url)) is None:
            return [self._over_http(url)]
        found = self._kept.matching(pattern).items()
        return [replace(self._file(in_board(path), data), shown=path) for path, data in found]

    def _over_http(self, url: str) -> File:
        if (address := in_git(url)) is None:
            return replace(self._file(url, self._download(url)), unpinned="it is in no repository")
        if "*" in address.rest:
            cause = "A pattern is read through git, which is not installed."
            raise Refused(Problem(url, 1, Code.UNREADABLE, cause, "Install git."))
        return replace(self._file(url, self._download(address.download())), unpinned="git is not installed")

    def _download(self, url: str) -> bytes:
        from proofboard.outside import http  # Slow to import, and most files are in git.

        self._progress(f"Reading {url}")
        return once(self._downloads, url, http.fetch)

    def _file(self, url: str, data: bytes) -> File:
        digest = hashlib.sha256(data).hexdigest()
        return File(url, data, url, digest, tables=self._tables.setdefault(digest, {}))


def names_commit(url: str) -> bool:
    """Read over HTTP, such an address shows nothing: a forge serves a fork's commit there too."""
    return (address := in_git(url)) is not None and git.is_commit(address.rest.partition("/")[0])


def all_of(keys: Iterable[_Key], read: Callable[[_Key], _Value]) -> list[_Value]:
    """Read each, or refuse with the problems of all."""
    values: list[_Value] = []
    problems: list[Problem] = []
    for key in keys:
        try:
            values.append(read(key))
        except Refused as refusal:
            problems += refusal.problems
    if problems:
        raise Refused(*problems)
    return values


def once(known: dict[_Key, _Value | Refused], key: _Key, make: Callable[[_Key], _Value]) -> _Value:
    """What `make` gave for this key the first time, be it a value or a refusal."""
    if key not in known:
        try:
            known[key] = make(key)
        except Refused as refusal:
            known[key] = refusal
    if isinstance(outcome := known[key], Refused):
        raise outcome.with_traceback(None)
    return outcome


def _found(places: Mapping[str, Place], newest_of: Recipe | None) -> list[_Found]:
    """Every match or, with `newest_of`, the one that changed last. Then only one address has to match."""
    found: dict[tuple[git.Clone, str, str], _Found] = {}
    problems = []
    for url, place in places.items():
        if not place.commit or not (blobs := place.blobs()):
            lacking = "such file" if place.commit else f"branch, tag or commit {quoted(place.ref)} of its own"
            remedy = "Mend the address if the file has moved, and list the old one under `formerly`."
            problems.append(Problem(url, 1, Code.UNREADABLE, f"The repository has no {lacking}.", remedy))
            continue
        if len(found) + len(blobs) > MOST_FILES:
            raise too_many(MOST_FILES, "files that the recipe names", url)
        found.update(((place.clone, each.path, each.blob), each) for each in _changed(place))
    if problems and not (newest_of and found):
        raise Refused(*problems)
    if not (newest_of and found):
        return list(found.values())
    last = max(each.change.time for each in found.values())
    newest, *tied = (each for each in found.values() if each.change.time == last)
    if other := next((each for each in tied if each.blob != newest.blob), None):
        cause = (
            f"{quoted(newest.path, 200)} and {quoted(other.path, 200)} changed together: neither is newest."
        )
        raise Refused(newest_of.problem(1, Code.UNREADABLE, cause, "Make `fetch` name only one of the two."))
    return [newest]


def _changed(place: Place) -> list[_Found]:
    if not place.commit or not (blobs := place.blobs()):
        return []
    # A pattern may match a file, and also a link to it such as `latest`. That is one file.
    paths = [path for path in blobs if (real := place.real_path(path)) == path or real not in blobs]
    changes = place.clone.last_changes(place.commit, fixed_part(place.path), paths)
    return [_Found(change, path, blobs[path], place) for path, change in changes.items()]


def _first_own(urls: Iterable[str], tests: Mapping[str, Test]) -> str | None:
    homes = [test.evaluator.publishes_at for test in tests.values()]
    return next((url for url in urls if all(is_own_address(url, home) for home in homes)), None)
