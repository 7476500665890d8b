"""The one way to run git. Repositories are only read: nothing in one is checked out or run."""

import hashlib
import io
import os
import re
import shutil
from collections.abc import Callable, Collection, Iterable, Iterator, KeysView, Sequence
from contextlib import suppress
from datetime import UTC, date, datetime
from pathlib import Path
from typing import NamedTuple

from proofboard.files.problems import Code, Problem, Refused, quoted
from proofboard.files.text import MEBIBYTE
from proofboard.files.writing import locked, user_cache
from proofboard.outside import programs
from proofboard.outside.git_links import Links, Way

MOST_BYTES = 500_000_000
LARGEST_CLONE = 1024 * MEBIBYTE
MOST_LINKED = 100_000

_LINK = "120000"
_LONGEST_LINK = 4096
_HEAD = "refs/default"
_LAST_SECOND = 32_503_679_999  # of 2999. A commit may claim any time at all.
_REFSPECS = ("+refs/heads/*:refs/heads/*", "+refs/tags/*:refs/tags/*", f"+HEAD:{_HEAD}")
_FETCH_OPTIONS = (
    "--quiet",
    "--filter=blob:none",
    "--no-tags",
    "--no-write-fetch-head",
    "--no-recurse-submodules",
)
_SETTINGS = (
    f"core.hooksPath={os.devnull}",
    "fetch.unpackLimit=1",
    "gc.autoDetach=false",
    "maintenance.autoDetach=false",
)
_ENVIRONMENT = {
    # It never asks for a password, which is how a forge answers for a repository that has gone.
    "GIT_TERMINAL_PROMPT": "0",
    "GIT_ASKPASS": "",
    "GCM_INTERACTIVE": "never",
    "SSH_ASKPASS_REQUIRE": "never",
    # A hook that runs Proofboard has these point at the board's own repository.
    **dict.fromkeys(("GIT_DIR", "GIT_WORK_TREE", "GIT_COMMON_DIR", "GIT_INDEX_FILE", "GIT_OBJECT_DIRECTORY")),
}


class Entry(NamedTuple):
    path: str
    is_link: bool
    content: bytes


class Change(NamedTuple):
    """A commit, and its time in seconds since 1970."""

    time: int
    commit: str

    @property
    def day(self) -> date:
        return datetime.fromtimestamp(self.time, UTC).date()


def files_at(root: Path, ref: str, *folders: str) -> Iterator[Entry]:
    """What `folders` held at `ref`. Paths start at `root`, which need not be the repository's top."""
    listing = os.fsdecode(_git(root, "ls-tree", "-r", "-l", "-z", _commit(root, ref), "--", *folders))
    entries = (entry.partition("\t") for entry in filter(None, listing.split("\0")))
    blobs = [(path, *facts.split()) for facts, _, path in entries if facts.split()[1] == "blob"]
    if sum(int(size) for *_, size in blobs) > MOST_BYTES:
        cause = f"The board at {quoted(ref)} is larger than the limit of {MOST_BYTES:,} bytes."
        raise Refused(Problem(str(root), 1, Code.INVALID, cause, "Compare with another commit."))
    batch = _git(root, "cat-file", "--batch", given=_lines(blob for *_, blob, _ in blobs))
    for (path, mode, *_), content in zip(
        blobs, _contents(batch, (int(size) for *_, size in blobs)), strict=True
    ):
        yield Entry(path, mode == _LINK, content)


def versions(root: Path, path: str) -> Iterator[bytes]:
    """What a file has held on this branch, newest first. A merged branch's own commits are not among them."""
    options = ("--first-parent", "-m", "--raw", "--no-abbrev", "--no-renames", "--no-color", "--format=")
    log = _git(root, "--literal-pathspecs", "log", *options, "--", path).decode(errors="replace")
    for blob in dict.fromkeys(re.findall(r"(?m)^:\d+ 100\d+ \w+ (\w+) ", log)):
        yield _git(root, "cat-file", "blob", blob)


def _commit(root: Path, ref: str) -> str:
    _git(root, "rev-parse", "--show-prefix")
    with suppress(Refused):
        commit = _git(root, "rev-parse", "--verify", "--end-of-options", f"{ref}^{{commit}}").strip()
        if commit.isalnum():  # Git also verifies `^main`, which names what to leave out.
            return commit.decode()
    cause = f"This repository has no commit {quoted(ref)}."
    remedy = "Name a branch, a tag or a commit. A shallow clone may need `git fetch` first."
    raise Refused(Problem(str(root), 1, Code.UNKNOWN, cause, remedy))


class Clone:
    """Somebody else's repository: bare, without blobs until they are asked for, and kept in the cache.

    A forge serves a fork's commits under the parent's address, and git would fetch any object that it is
    asked about. So it is given only ids that it has listed itself, and paths after `--`.
    """

    def __init__(self, url: str) -> None:
        """Bring the clone up to date. The user's own git decides how to reach `url`, an https address."""
        self._url = url
        self._folder = user_cache() / "git" / hashlib.sha256(url.lower().encode()).hexdigest()[:32]
        self._sizes: dict[str, int] = {}
        self._trees: dict[tuple[str, str], dict[str, str]] = {}
        self._ways: dict[tuple[str, str], Way] = {}  # by commit and path, of the files behind links
        self._fetch()
        listed = self._ask("for-each-ref", "--format=%(refname) %(objectname) %(*objectname)").splitlines()
        self._refs = {name: ids[-1] for name, *ids in map(str.split, listed)}
        self._published = frozenset(self._ask("rev-list", "--branches", "--tags").split())

    def commit(self, ref: str) -> str | None:
        """What a branch, a tag or HEAD names, or a commit if it is in the history of a branch or a tag."""
        if ref.lower() in self._published:
            return ref.lower()
        for name in (f"refs/heads/{ref}", f"refs/tags/{ref}", _HEAD if ref == "HEAD" else ref):
            if name in self._refs:
                return self._refs[name]
        begun = [each for each in self._published if each.startswith(ref.lower())] if is_commit(ref) else []
        return begun[0] if len(begun) == 1 else None

    def is_published(self, commit: str) -> bool:
        return commit in self._published

    def branches(self) -> dict[str, str]:
        """The last commit of each."""
        heads = ((name.removeprefix("refs/heads/"), name, last) for name, last in self._refs.items())
        return {branch: last for branch, name, last in heads if branch != name}

    def paths(self, commit: str) -> KeysView[str]:
        """Of every plain file."""
        return self._listing(commit, "")[0].keys()

    def day_of(self, commit: str) -> date:
        return self._earliest(self._ask("log", "-1", "--format=%ct", commit, "--"))

    def first_day(self, commit: str, path: str, blob: str) -> date:
        """When a path first held these bytes. An old file that is put back is no newer for that."""
        options = ("--format=%ct", "--no-patch", "--no-renames", "--no-follow", f"--find-object={blob}")
        times = self._ask("log", *options, commit, "--", path)
        return self._earliest(times) if times.strip() else self.day_of(commit)

    @staticmethod
    def _earliest(times: str) -> date:
        return Change(min([_LAST_SECOND, *map(int, re.findall(r"(?m)^\d+$", times))]), "").day

    def files(self, commit: str, below: str) -> dict[str, str]:
        """The blob of each file at or below a path. A link gives what it leads to within the repository."""
        if (commit, below) not in self._trees:
            files, links = self._listing(commit, below)
            # Where nothing is listed, a folder above may be a link.
            self._trees[commit, below] = files if files and not links else self._through_links(commit, below)
        return self._trees[commit, below]

    def real_path(self, commit: str, path: str) -> str:
        """Where one of `files` is kept."""
        return self._ways.get((commit, path), Way(path)).end

    def last_changes(self, commit: str, below: str, paths: Collection[str]) -> dict[str, Change]:
        """For each of these `files`, the commit that gave it the bytes that it has."""
        wanted = self.files(commit, below)
        found = {
            path: self._last_change(commit, way) for path in paths if (way := self._ways.get((commit, path)))
        }
        listed = self._ask("rev-list", "--timestamp", commit, "--", below or ".").splitlines()
        times = {each: int(time) for time, each in map(str.split, listed)}
        options = ("--stdin", "-r", "--root", "-c", "--raw", "-z", "--no-renames", "--no-abbrev")
        fields = iter(self._ask("diff-tree", *options, "--", below or ".", given=times).split("\0"))
        current = commit
        for field in fields:
            if not field.startswith(":"):
                current = field
            elif wanted.get(path := next(fields)) == field.split()[-2] and path not in found:
                found[path] = Change(min(times[current], _LAST_SECOND), current)
        return {path: found[path] for path in paths}

    def obtain(self, blobs: Iterable[str]) -> None:
        """Fetch in one request those that the clone lacks, which git would fetch one at a time."""
        wanted = set(blobs)
        if not wanted <= self._sizes.keys() and (missing := wanted - self._list_blobs()):
            self._fetch(sorted(missing))
            if not wanted <= self._list_blobs():
                raise self._unreadable("its server did not send every file")

    def read(self, blobs: Sequence[str], most_bytes: int) -> list[bytes]:
        self.obtain(blobs)
        sizes = [self._sizes[blob] for blob in blobs]
        for size, most in ((max(sizes, default=0), most_bytes), (sum(sizes), MOST_BYTES)):
            if size > most:
                raise self._unreadable(f"what is wanted of it is larger than the limit of {most:,} bytes")
        return list(_contents(self._git("cat-file", "--batch", given=blobs), sizes))

    def _listing(self, commit: str, below: str) -> tuple[dict[str, str], dict[str, str]]:
        """The blobs of the plain files, and those of the links."""
        listing = self._ask("ls-tree", "-r", "-z", commit, "--", below or ".").split("\0")
        entries = [entry.partition("\t") for entry in listing]
        files, links = (
            {path: facts.split()[2] for facts, _, path in entries if facts.startswith(mode)}
            for mode in ("100", _LINK)
        )
        return files, links

    def _through_links(self, commit: str, below: str) -> dict[str, str]:
        files, links = self._listing(commit, "")
        self.obtain(links.values())
        links = {path: blob for path, blob in links.items() if self._sizes[blob] <= _LONGEST_LINK}
        texts = (text.decode(errors="replace") for text in self.read(list(links.values()), _LONGEST_LINK))
        found, linked = {}, 0
        for path, way in Links(files, dict(zip(links, texts, strict=True))).walk(below):
            if (linked := linked + bool(way.links)) > MOST_LINKED:
                raise self._unreadable(f"its links lead to more than the limit of {MOST_LINKED:,} paths")
            if way.end in files:
                found[path] = files[way.end]
                if way.links:
                    self._ways[commit, path] = way
        return found

    def _last_change(self, commit: str, way: Way) -> Change:
        """To the file, or to any link on the way to it."""
        time, last = self._ask("rev-list", "-1", "--timestamp", commit, "--", way.end, *way.links).split()
        return Change(min(int(time), _LAST_SECOND), last)

    def _list_blobs(self) -> KeysView[str]:
        listing = self._ask("cat-file", "--batch-check", "--batch-all-objects", "--unordered")
        objects = map(str.split, listing.splitlines())
        self._sizes = {name: int(size) for name, kind, size in objects if kind == "blob"}
        return self._sizes.keys()

    def _fetch(self, blobs: Sequence[str] = ()) -> None:
        """Fetch these blobs, or else the refs. A clone not as the last fetch left it starts afresh."""
        record = self._folder.with_suffix(".sha256")
        self._folder.parent.mkdir(parents=True, exist_ok=True)
        with locked(self._folder.with_suffix(".lock"), programs.GIT_SECONDS):
            try:
                is_sound = record.read_bytes() == _digest(self._folder)
            except OSError:
                is_sound = False
            if not is_sound:
                shutil.rmtree(self._folder, ignore_errors=True)
                self._git("init", "--bare", "--template=")
            if not (is_sound and blobs):
                self._git("fetch", *_FETCH_OPTIONS, "--prune", "origin", *_REFSPECS, watch=self._check_size)
            if blobs:
                # Told which commits the clone has, a server would leave out the blobs that they hold.
                asking = ("-c", "fetch.negotiationAlgorithm=noop", "fetch", *_FETCH_OPTIONS)
                self._git(*asking, "--stdin", "origin", given=blobs, watch=self._check_size)
            self._check_size()
            record.write_bytes(_digest(self._folder))

    def _check_size(self) -> None:
        size = 0
        for path in self._folder.glob("objects/*/*"):
            with suppress(OSError):  # Git renames what it has received.
                size += path.stat().st_size
        if size > LARGEST_CLONE:
            shutil.rmtree(self._folder, ignore_errors=True)
            raise self._unreadable(f"it is larger than the limit of {LARGEST_CLONE // MEBIBYTE:,} MiB")

    def _ask(self, *arguments: str, given: Iterable[str] = ()) -> str:
        return self._git(*arguments, given=given).decode(errors="replace")

    def _git(
        self, *arguments: str, given: Iterable[str] = (), watch: Callable[[], None] | None = None
    ) -> bytes:
        settings = (part for each in (*_SETTINGS, f"remote.origin.url={self._url}") for part in ("-c", each))
        command = (f"--git-dir={self._folder}", "--literal-pathspecs", *settings, *arguments)
        try:
            done = programs.call(
                "git",
                *command,
                seconds=programs.GIT_SECONDS,
                given=_lines(given),
                env=_ENVIRONMENT,
                watch=watch,
            )
        except programs.TimedOut:
            raise self._unreadable(
                f"it took longer than the limit of {programs.GIT_SECONDS:g} seconds"
            ) from None
        except programs.AttemptFailed as fault:
            raise self._unreadable(str(fault)) from fault
        if done.status != 0:
            raise self._unreadable(f"git said {quoted(done.complaint, 200)}")
        return done.output

    def _unreadable(self, why: str) -> Refused:
        remedy = "Try again later, or mend the address if it has moved."
        return Refused(
            Problem(self._url, 1, Code.UNREADABLE, f"The repository could not be read: {why}.", remedy)
        )


def is_installed() -> bool:
    return shutil.which("git") is not None


def is_commit(ref: str) -> bool:
    """Whether `ref` has the form of a commit's id."""
    return re.fullmatch(r"[0-9a-fA-F]{7,64}", ref) is not None


def _digest(folder: Path) -> bytes:
    """Of every name and byte. `git fsck` would also fail for flaws in the evaluator's own history."""
    digest = hashlib.sha256()
    for path in sorted(folder.rglob("*")):
        digest.update(os.fsencode(path.relative_to(folder)) + b"\0")
        if path.is_file():
            with path.open("rb") as file:
                digest.update(hashlib.file_digest(file, "sha256").digest())
    return digest.hexdigest().encode()


def _lines(names: Iterable[str]) -> bytes:
    return "".join(f"{name}\n" for name in names).encode()


def _contents(batch: bytes, sizes: Iterable[int]) -> Iterator[bytes]:
    """Raw objects, unlike a checkout or an archive, are subject to no filter, hook or attribute."""
    stream = io.BytesIO(batch)
    for size in sizes:
        stream.readline()
        yield stream.read(size + 1)[:-1]


def _git(root: Path, *arguments: str, given: bytes = b"") -> bytes:
    try:
        done = programs.call("git", *arguments, seconds=programs.GIT_SECONDS, cwd=root, given=given)
    except programs.NotInstalled as fault:
        raise Refused(Problem("git", 1, Code.UNAVAILABLE, "Git is not installed.", "Install it.")) from fault
    except programs.AttemptFailed as fault:
        raise Refused(Problem(str(root), 1, Code.UNAVAILABLE, f"{fault}.", "Try again.")) from fault
    if done.status != 0:
        cause = f"Git cannot read this board's history: {quoted(done.complaint, 200)}."
        raise Refused(Problem(str(root), 1, Code.UNAVAILABLE, cause, "Run this in a git clone of the board."))
    return done.output
