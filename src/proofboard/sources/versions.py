"""A recipe's `watch`: the files of a test's later versions, on any branch and in any folder."""

import re
from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import NamedTuple

from proofboard.files.problems import Code, Refused
from proofboard.outside import git
from proofboard.sources.addresses import in_git, is_pattern, matches
from proofboard.sources.published import Place, Upstreams
from proofboard.sources.recipe import Recipe

_VERSION = re.compile(r"(?:(?<=(?<![a-z])v)|(?<!\d)(?=20\d\d|\d+\.\d))\d+(?:[._-]\d+)*", re.IGNORECASE)


class Newer(NamedTuple):
    """`version` is what its path suggests, if anything."""

    path: str
    branch: str
    url: str
    version: str | None


def pattern_for(url: str) -> str | None:
    """What to watch, if the name of the file at `url` has a version or a date."""
    if not (address := in_git(url)) or is_pattern(url) or not git.is_installed():
        return None
    path = PurePosixPath(address.rest.partition("/")[2])
    stem, count = _VERSION.subn("*", path.stem)
    return str(path.with_stem(stem)) if count else None


def newer_versions(recipe: Recipe, upstreams: Upstreams) -> list[Newer]:
    """The files that `watch` finds, and that come after the recipe's own."""
    if not recipe.watch:
        return []
    places = [place for url in recipe.fetch if (place := upstreams.place(url))]
    if not places:
        cause = "`watch` needs an address that is read through git."
        remedy = "Install git, or remove `watch`."
        raise Refused(recipe.problem(recipe.lines["watch"], Code.UNREADABLE, cause, remedy))
    own = [place._replace(path=path) for place in places for path in place.blobs()]
    paths, found = {each.path for each in own}, dict[str, Newer]()
    for other in _watched(places[0], recipe.watch.strip("/")) if own else ():
        if other.path not in paths and all(_is_after(other, each) for each in own):
            url = next(other.address.spellings(other.ref, other.path))
            found.setdefault(other.path, Newer(other.path, other.ref, url, _version_in(other.path)))
    return list(found.values())


def _watched(place: Place, pattern: str) -> Iterator[Place]:
    """The pattern's folder matters only where the name alone, such as `*.csv`, says nothing."""
    name = PurePosixPath(pattern)
    is_telling = any(map(str.isalpha, name.stem))
    for ref, commit in ({place.ref: place.commit} | place.clone.branches()).items():
        for path in place.clone.paths(commit) if commit else ():
            if matches(name.name, path.rpartition("/")[2]) if is_telling else matches(pattern, path):
                yield place._replace(ref=ref, commit=commit, path=path)


def _is_after(other: Place, own: Place) -> bool:
    """An old version may be added late. So numbers decide, and the last change only between equal ones."""
    paths = PurePosixPath(other.path), PurePosixPath(own.path)
    names = [_numbers(each.stem) for each in paths]
    folders = [_numbers(str(each.parent)) for each in paths]
    for theirs, ours in (folders, names) if all(folders) else (names, folders):
        if theirs != ours:
            return theirs > ours
    # Under the same name in another folder, it is a copy.
    return paths[0].name != paths[1].name and _changed(other) > _changed(own)


def _changed(place: Place) -> int:
    return place.clone.last_changes(place.commit or "", place.path, [place.path])[place.path].time


def _numbers(text: str) -> list[int]:
    return [int(number) for number in re.findall("[0-9]{1,20}", text)]


def _version_in(path: str) -> str | None:
    found = re.findall(r"\d+(?:[._-]\d+)*", str(PurePosixPath(path).with_suffix("")))
    return found[-1].replace("_", "-") if found else None
