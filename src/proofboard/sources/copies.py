"""An evaluator's files on the disk: one, a folder of them or a pattern, and the address that cites each."""

import glob
import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, takewhile
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit

from proofboard.engine.first_party import board_path
from proofboard.files.problems import Code, Problem, Refused
from proofboard.files.text import read_bytes, too_many
from proofboard.sources.addresses import below, is_pattern, matches
from proofboard.sources.kept import MOST_FILES, as_committed, as_glob, require_small
from proofboard.sources.published import File, Upstreams, all_of
from proofboard.sources.recipe import Recipe
from proofboard.tables import Format, format_named


@dataclass(frozen=True, slots=True)
class LocalCopy:
    """`sha256` is the original's, where this copy is cut down. A folder's `url` is its root's."""

    path: Path
    url: str | None = None
    sha256: str | None = None


def files_at(source: str) -> list[File]:
    """The files at a path, a folder, a pattern or an address, for a caller that has no recipe yet."""
    if urlsplit(source).scheme in ("http", "https"):
        return Upstreams(Path()).at(source)
    return from_disk([LocalCopy(Path(source))], None)


def from_disk(copies: Sequence[LocalCopy], recipe: Recipe | None) -> list[File]:
    def read(copy: LocalCopy) -> File:
        data = read_bytes(copy.path, shown := str(copy.path))
        data = as_committed(data) if board_path(copy.url or "") else data
        digest = hashlib.sha256(data).hexdigest()
        return File(shown, data, copy.url, copy.sha256 or digest, is_whole=copy.sha256 in (None, digest))

    singles = [each for found in all_of(copies, lambda copy: _singles(copy, recipe)) for each in found]
    require_small([each.path for each in singles], str(copies[0].path))
    return all_of(singles, read)


def _singles(copy: LocalCopy, recipe: Recipe | None) -> list[LocalCopy]:
    """Each file that `copy` stands for, with its own address."""
    addresses, shown = recipe.fetch if recipe else (), str(copy.path)
    if not copy.path.is_dir() and (copy.path.exists() or "*" not in shown):
        only = addresses[0] if len(addresses) == 1 and not is_pattern(addresses[0]) else None
        return [LocalCopy(copy.path, copy.url or only or _address_of(copy.path, addresses), copy.sha256)]
    if copy.sha256:
        cause = "One --sha256 cannot be the hash of a whole folder or pattern."
        raise Refused(Problem(shown, 1, Code.INVALID, cause, "Give each cut-down copy a --file of its own."))
    root = (
        copy.path if copy.path.is_dir() else Path(*takewhile(lambda name: "*" not in name, copy.path.parts))
    )
    names = sorted(islice(_below(root, copy.path.relative_to(root), recipe), MOST_FILES + 1))
    if len(names) > MOST_FILES:
        raise too_many(MOST_FILES, "files", shown)
    if not names:
        cause = f"There is no {f'file that {recipe.path} reads' if recipe else 'table'} here."
        remedy = "Check the path, or name the files with a pattern such as 'runs/*/results.json'."
        raise Refused(Problem(shown, 1, Code.UNREADABLE, cause, remedy))

    def address(name: Path) -> str | None:
        return below(copy.url, name.as_posix()) if copy.url else _address_of(root / name, addresses)

    return [LocalCopy(root / name, address(name)) for name in names]


def _below(root: Path, pattern: Path, recipe: Recipe | None) -> Iterator[Path]:
    """A pattern's matches or, with none, a folder's files that look like the recipe's. None is hidden."""
    wanted = as_glob(str(pattern)) if pattern.parts else "**"
    for name in map(Path, glob.iglob(wanted, root_dir=root, recursive=True)):  # noqa: PTH207
        if (root / name).is_file() and (pattern.parts or _is_wanted(name.name, recipe)):
            yield name


def _is_wanted(name: str, recipe: Recipe | None) -> bool:
    form = format_named(name)
    if recipe is None:
        return form not in (None, Format.MARKDOWN)
    endings = [unquote(urlsplit(address).path).rpartition("/")[2] for address in recipe.fetch]
    if any(map(is_pattern, recipe.fetch)):
        return any(matches(ending, name) for ending in endings)
    return form is (Format.HTML if recipe.inside else recipe.reads)


def _address_of(path: Path, addresses: Sequence[str]) -> str | None:
    """The one address that ends most like the path. The path fills in any `*`."""
    own = path.absolute().parts[::-1]

    def filled_in(address: str) -> tuple[int, str]:
        scheme, colon, rest = address.partition(":")
        names = rest.split("/")[::-1]
        pairs = zip(unquote(urlsplit(address).path).split("/")[::-1], own, strict=False)
        alike = sum(1 for _ in takewhile(lambda pair: matches(*pair), pairs))
        names[:alike] = (quote(own[at]) if "*" in name else name for at, name in enumerate(names[:alike]))
        return alike, scheme + colon + "/".join(names[::-1])

    candidates = [each for each in map(filled_in, addresses) if each[0] and not is_pattern(each[1])]
    likeliest = [address for alike, address in candidates if alike == max(candidates)[0]]
    return likeliest[0] if len(likeliest) == 1 else None
