"""Follow the symbolic links of one commit as a checkout would, but never out of the repository."""

from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

MOST_HOPS = 40  # as in Linux


class Way(NamedTuple):
    """Where a path leads, and the links that it takes to get there."""

    end: str
    links: tuple[str, ...] = ()


class Links:
    """`targets` has the text of each link. The path of the repository's top is empty."""

    def __init__(self, files: Collection[str], targets: Mapping[str, str]) -> None:
        self._files, self._targets = files, targets
        self._folders: dict[str, dict[str, None]] = {}
        for path in (*files, *targets):
            below = path
            while below:
                below, _, name = below.rpartition("/")
                self._folders.setdefault(below, {})[name] = None

    def walk(self, below: str) -> Iterator[tuple[str, Way]]:
        """Each file and folder at or below a path. A link to a folder that the walk is inside is left out."""
        waiting: list[tuple[str, Way | None, tuple[str, ...]]] = [(below, self._follow(Way(""), below), ())]
        while waiting:
            path, way, inside = waiting.pop()
            if way and way.end not in inside:
                yield path, way
                for name in reversed(self._folders.get(way.end, {})):
                    waiting.append((_joined(path, name), self._follow(way, name), (*inside, way.end)))

    def _follow(self, start: Way, path: str) -> Way | None:
        """None if it leads nowhere, outside, or round in a loop."""
        (here, links), names = start, path.split("/")[::-1]
        while names:
            name = names.pop()
            if here not in self._folders or (name == ".." and not here):
                return None
            if name == "..":
                here = here.rpartition("/")[0]
            elif (target := self._targets.get(step := _joined(here, name))) is not None:
                links = (*links, step)
                if target.startswith("/") or len(links) > MOST_HOPS:
                    return None
                names += reversed(target.split("/"))
            elif name not in ("", "."):
                here = step
        return Way(here, links) if here in self._files or here in self._folders else None


def _joined(folder: str, name: str) -> str:
    return f"{folder}/{name}" if folder else name
