"""A board's own pages: each `data/pages/NAME.md` is published as `NAME/`, with the images that it shows."""

import hashlib
import posixpath
import re
import unicodedata
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath
from urllib.parse import quote, unquote

from proofboard.evidence import BoardFiles
from proofboard.files.problems import Code, Problem, Refused, Unreadable, quoted, suggestion
from proofboard.files.text import MEBIBYTE
from proofboard.site.pages.images import read_image
from proofboard.site.pages.prose import Outline, outline_of, render_page

FOLDER = "data/pages"
# Whether or not this board's site has each, so that a page keeps its address as the board grows.
SITE_PATHS = frozenset(
    {"api", "assets", "changelog", "charts", "compare", "coverage", "embed", "fitness", "index"}
    | {"methodology", "models", "previews", "revise", "runtime", "tests", "trust"}
)

_NOTES = (f"{FOLDER}/methodology.md", f"{FOLDER}/tests")  # These are parts of the site's pages.
_NAME = re.compile(r"[\w-]{1,60}")
_FRONT_MATTER = re.compile(r"\A---[ \t]*\n[\w-]+:.*?\n---[ \t]*\n", re.DOTALL)
_TARGET = re.compile(r"(?P<path>[^?#]*)(?P<query>\?[^#]*)?(#(?P<fragment>.*))?", re.DOTALL)
_ELSEWHERE = re.compile(r"[a-z][a-z\d+.-]*:|//", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class OwnPage:
    path: str
    name: str
    text: str
    outline: Outline

    @property
    def address(self) -> str:
        return f"{self.name}/"

    @property
    def title(self) -> str:
        return self.outline.title or self.name.replace("-", " ").replace("_", " ").capitalize()

    def lines_with(self, target: str) -> list[int]:
        """Markdown keeps no positions, so a link is found again by its address."""
        written = re.compile(rf"\][(:]\s*<?{re.escape(target)}(?![^\s)>])")
        lines = list(enumerate(self.text.split("\n"), 1))
        found = [number for number, line in lines if written.search(line)]
        return found or [next((number for number, line in lines if target in line.replace("\\", "")), 1)]


class OwnPages:
    """A bad name, link or image is left out, and added to `warnings`. An unreadable page is refused."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self._images: dict[str, bytes] = {}
        self.pages: list[OwnPage] = []
        self.warnings: set[Problem] = set()
        files = BoardFiles(root)
        for path in files.listing(FOLDER):
            try:
                self._take(files, path)
            except Unreadable as fault:
                self.warnings.add(fault.at(path, 1))

    def files(self, site: Collection[str], render: Callable[..., str]) -> Iterator[tuple[str, bytes]]:
        """`site` has every other file's path. `render(address, template, **context)` makes a page."""
        for page in self.pages:
            link = partial(self._or_warn, page, partial(self._link, site))
            body = render_page(page.text, link, partial(self._or_warn, page, self._image))
            yield (
                f"{page.address}index.html",
                render(page.address, "page.html", page=page, body=body).encode(),
            )
        yield from self._images.items()

    def _take(self, files: BoardFiles, path: str) -> None:
        file = PurePosixPath(path)
        if path in _NOTES:
            return
        if file.suffix.lower() != ".md":
            if file.suffix.lower() in (".markdown", ".html", ".txt") or any((self._root / path).glob("*.md")):
                remedy = f"Save each page as {FOLDER}/NAME.md."
                raise Unreadable("No page is made from this.", remedy, Code.IGNORED)
            return
        name = unicodedata.normalize("NFC", file.stem).replace(" ", "-")
        text = files.text(path, MEBIBYTE)
        text = _FRONT_MATTER.sub(lambda found: "\n" * found[0].count("\n"), text)
        if not _NAME.fullmatch(name):
            cause = f"{quoted(name)} cannot be a page's address, so this is not published."
            raise Unreadable(cause, "Name it with up to 60 letters, digits and hyphens.", Code.IGNORED)
        # Some hosts and disks do not tell capitals apart.
        if name.lower() in SITE_PATHS | {page.name.lower() for page in self.pages}:
            cause = f"The site already uses the name {quoted(name.lower())}, so this is not published."
            raise Unreadable(cause, "Rename the file.", Code.DUPLICATE)
        if not text.strip():
            raise Unreadable(
                "This is empty, so it is not published.", "Write it, or remove it.", Code.IGNORED
            )
        self.pages.append(OwnPage(path, name, text, outline_of(text)))

    def _or_warn(self, page: OwnPage, find: Callable[[OwnPage, str], str], target: str) -> str | None:
        try:
            return find(page, target)
        except Unreadable as fault:
            self.warnings.update(fault.at(page.path, line) for line in page.lines_with(target))
            return None

    def _link(self, site: Collection[str], page: OwnPage, target: str) -> str:
        """A link may be written from the page's file, from its address, or from the top of the site."""
        parts = _TARGET.fullmatch(target)
        if not parts or _ELSEWHERE.match(target):
            cause = f"The link to {quoted(target)} is shown as plain text."
            raise Unreadable(cause, "Link to an http(s) address, or to a page of the site.", Code.IGNORED)
        path, fragment = unquote(parts["path"]), unquote(parts["fragment"] or "")
        ending = (parts["query"] or "") + (f"#{quote(fragment)}" if fragment else "")
        source, places = _from(FOLDER, path), (_from(page.name, path), _from("", path))
        for other in self.pages:
            if source == other.path or {other.name, f"{other.address}index.html"} & {
                *places[: 1 + bool(path)]
            }:
                if fragment and fragment not in other.outline.ids:
                    cause = f"{other.path} has no heading {quoted('#' + fragment)}."
                    remedy = f"{suggestion(fragment, other.outline.ids)}Name one of its headings."
                    raise Unreadable(cause, remedy, Code.UNKNOWN)
                return f"../{quote(other.address)}{ending}"
        noted = [source.removeprefix(f"{FOLDER}/").removesuffix(".md")] if source.endswith(".md") else []
        for place in (*places, *noted):
            if place in site:
                return f"../{quote(place)}{ending}"
            if (folder := "" if place == "." else f"{place}/") + "index.html" in site:
                return f"../{quote(folder)}{ending}"
        known = [*SITE_PATHS, *(other.name for other in self.pages)]
        remedy = f"{suggestion(PurePosixPath(path).stem, known)}Until it is mended, the link is plain text."
        raise Unreadable(f"The site has nothing at {quoted(target)}.", remedy, Code.UNKNOWN)

    def _image(self, page: OwnPage, target: str) -> str:
        """An image is looked for beside the page's file, and then from the top of the board."""
        path = unquote(re.split("[?#]", target)[0])
        names = (name for name in (_from(FOLDER, path), _from("", path)) if not name.startswith("../"))
        name = next((name for name in names if posixpath.isfile(self._root / name)), None)
        if name is None:
            remedy = f"Put it in the board's folder, and give its path from {FOLDER}/."
            raise Unreadable(f"The board has no image {quoted(target)}.", remedy, Code.UNKNOWN)
        try:
            content = read_image(self._root, name)
        except Refused as refusal:
            fault = refusal.problems[0]
            cause = f"{fault.path} is not shown. {fault.cause}"
            raise Unreadable(cause, fault.remedy, fault.code) from refusal
        published = hashlib.sha256(content).hexdigest()[:12] + PurePosixPath(name).suffix.lower()
        self._images[page.address + published] = content
        return published


def _from(folder: str, path: str) -> str:
    """Where `path` leads from `folder`. A leading slash means the top."""
    return posixpath.normpath(posixpath.join(folder, path).lstrip("/"))
