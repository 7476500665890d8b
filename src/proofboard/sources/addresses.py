"""The address of a file on GitHub or Hugging Face, as a repository and a place in it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import lru_cache
from urllib.parse import quote, unquote, urlsplit

from proofboard.engine.first_party import IN_BOARD, board_path

_NAME = r"[A-Za-z0-9_.][A-Za-z0-9_.-]*"
_PROJECT = rf"(?P<project>{_NAME}/{_NAME})"
_REST = r"/(?P<rest>[^/]+/.+)"
_GITHUB, _HUGGING_FACE = "github.com", "huggingface.co"
_RAW_GITHUB = "raw.githubusercontent.com"
# By host: the forge that it belongs to, and the form of a file's path there.
_FORMS = {
    _RAW_GITHUB: (_GITHUB, re.compile(f"/{_PROJECT}{_REST}")),
    _GITHUB: (_GITHUB, re.compile(f"/{_PROJECT}/(?:blob|raw){_REST}")),
    _HUGGING_FACE: (
        _HUGGING_FACE,
        re.compile(f"/(?P<project>(?:datasets/|spaces/)?{_NAME}/{_NAME})/(?:blob|raw|resolve){_REST}"),
    ),
}


@dataclass(frozen=True, slots=True)
class GitAddress:
    """`rest` is a ref and then a path. A ref may hold slashes, so only the repository can part the two."""

    forge: str
    project: str
    rest: str

    @property
    def repository(self) -> str:
        return f"https://{self.forge}/{self.project}"

    def is_beside(self, other: "GitAddress") -> bool:
        return self.repository.lower() == other.repository.lower()

    def spellings(self, ref: str, path: str) -> Iterator[str]:
        """The addresses of a file in this repository: its page first, and its bare bytes last."""
        place = quote(f"{ref}/{path}")
        yield f"{self.repository}/blob/{place}"
        yield f"{self.repository}/raw/{place}"
        yield self._download(place)

    def download(self, *, large: bool = False) -> str:
        """Where HTTP gives the bytes. GitHub serves a `large` file, which is kept in LFS, by another way."""
        if large and self.forge == _GITHUB:
            return f"{self.repository}/raw/{quote(self.rest)}"
        return self._download(quote(self.rest))

    def _download(self, place: str) -> str:
        if self.forge == _GITHUB:
            return f"https://{_RAW_GITHUB}/{self.project}/{place}"
        return f"{self.repository}/resolve/{place}"


@lru_cache(maxsize=4096)
def in_git(url: str) -> GitAddress | None:
    """None for any other address, and for one whose path a host might read otherwise than git would."""
    parts = urlsplit(url)
    host = parts.netloc.lower().removesuffix(":443").removeprefix("www.")
    if parts.scheme != "https" or host not in _FORMS:
        return None
    forge, form = _FORMS[host]
    if not (found := form.fullmatch(parts.path)):
        return None
    project, rest = found["project"].removesuffix(".git"), unquote(found["rest"])
    is_plain = rest.isprintable() and {"", ".", ".."}.isdisjoint(f"{project}/{rest}".split("/"))
    return GitAddress(forge, project, rest) if is_plain else None


def in_board(path: str) -> str:
    """The address of a file, a folder or a pattern in the board's own folder."""
    return IN_BOARD + quote(path, safe="/*")


def matches(pattern: str, path: str) -> bool:
    """In a pattern, `*` stands for any letters within one name of the path."""
    wanted, names = pattern.split("/"), path.split("/")
    # Brackets and question marks are letters of a name, as they are in an address.
    literal = (re.sub(r"[\[?]", r"[\g<0>]", each) for each in wanted)
    return len(wanted) == len(names) and all(map(fnmatchcase, names, literal))


def is_pattern(url: str) -> bool:
    return "*" in urlsplit(url).path


def can_read(url: str) -> bool:
    """A web server lists no files, so there a pattern finds none."""
    return bool(in_git(url) or board_path(url) or not is_pattern(url))


def covers(pattern: str, url: str) -> bool:
    """Whether `url` is this address, or one of this pattern's. Only the path may hold a `*`."""
    wanted, found = (urlsplit(each)._replace(fragment="") for each in (pattern, url))
    names = unquote(found.path)
    is_match = ".." not in names.split("/") and matches(unquote(wanted.path), names)
    return wanted == found or (wanted._replace(path="") == found._replace(path="") and is_match)


def below(root: str, path: str) -> str:
    """The address of a file in the folder at `root`, which may be as a forge shows it."""
    parts = urlsplit(root)
    url = parts._replace(path=f"{parts.path.rstrip('/')}/{quote(path)}").geturl()
    return as_file if in_git(as_file := url.replace("/tree/", "/blob/", 1)) and not in_git(url) else url


def path_names(url: str) -> list[str]:
    """The folders and the name of the file at `url`. In a repository they are the same at every commit."""
    if path := board_path(url):
        return path.split("/")
    address = in_git(url)
    return (address.rest if address else unquote(urlsplit(url).path)).split("/")[1:]


def fixed_part(pattern: str) -> str:
    """The folder below which a pattern's matches lie, or the path itself if it is no pattern."""
    return pattern.partition("*")[0].rpartition("/")[0] if "*" in pattern else pattern
