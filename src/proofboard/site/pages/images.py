"""An image of the board's folder, as the site may publish it.

An SVG that is opened by its own address is a document of the site, with no CSP. So it is written anew
from what is known to draw, and refused if it holds anything that runs or fetches.
"""

import re
from pathlib import Path, PurePosixPath
from xml.parsers import expat
from xml.sax.saxutils import escape, quoteattr

from proofboard.evidence import inside
from proofboard.files.problems import Code, Problem, Refused, Unreadable, quoted
from proofboard.files.text import MEBIBYTE, read_bytes

LARGEST_IMAGE = 5 * MEBIBYTE

_JPEG = "JPEG", rb"\xff\xd8\xff"
_BITMAPS = {
    ".png": ("PNG", rb"\x89PNG\r\n\x1a\n"),
    ".jpg": _JPEG,
    ".jpeg": _JPEG,
    ".webp": ("WebP", rb"RIFF(?s:....)WEBP"),
}
IMAGE_SUFFIXES = (*_BITMAPS, ".svg")

_SVG, _XLINK = "http://www.w3.org/2000/svg", "http://www.w3.org/1999/xlink"
_PREFIXES = {"": "", _XLINK: "xlink:", "http://www.w3.org/XML/1998/namespace": "xml:"}
_DRAWS = re.compile(
    "a|animate|animateMotion|animateTransform|circle|clipPath|defs|desc|ellipse|fe[A-Z][A-Za-z]+|filter|g"
    "|image|line|linearGradient|marker|mask|mpath|path|pattern|polygon|polyline|radialGradient|rect|set"
    "|stop|style|svg|switch|symbol|text|textPath|title|tspan|use|view"
)
_HELD_WITHIN = re.compile(r"\s*(#|data:image/(png|jpe?g|gif|webp)[;,])", re.IGNORECASE)
# The last branch is a name that is spelled with escapes, and so could be any of the others.
_FETCHES = re.compile(
    r"""url\((?![\s"']*(#|data:))|@import|image-set\(|@[\w-]*\\|\\[\w\s\\-]{0,60}\(""", re.IGNORECASE
)
_REMEDY = "Export it as a plain SVG with everything embedded, or as a PNG."


def read_image(root: Path, name: str) -> bytes:
    """The bytes to publish, under the same suffix, for the file `name` of the board in `root`."""
    path, suffix = inside(root, name), PurePosixPath(name).suffix.lower()
    try:
        if suffix not in IMAGE_SUFFIXES:
            raise Unreadable("This is not named as a PNG, JPEG, WebP or SVG.", "Save it as one of those.")
        if path.is_file() and path.stat().st_size > LARGEST_IMAGE:
            cause = f"The image is larger than the limit of {LARGEST_IMAGE // MEBIBYTE} MiB."
            raise Unreadable(cause, "Scale it down.")
        content = read_bytes(path, name, LARGEST_IMAGE)
        if suffix == ".svg":
            return _Drawing().rewrite(content, name)
        # A browser tells one bitmap from another by itself, whatever the name.
        if not any(re.match(start, content) for _, start in _BITMAPS.values()):
            kind = _BITMAPS[suffix][0]
            raise Unreadable(f"This is named as a {kind}, but is not one.", f"Save it as a {kind}.")
    except Unreadable as error:
        raise Refused(error.at(name, 1)) from error
    return content


class _Drawing:
    """Comments, instructions to the reader of the XML, and what editors keep for themselves are left out."""

    def __init__(self) -> None:
        self._written: list[str] = []
        self._open: list[str | None] = []  # None for an element that is left out
        self._style = ""

    def rewrite(self, content: bytes, name: str) -> bytes:
        parser = expat.ParserCreate(namespace_separator=" ")
        parser.StartElementHandler = self._start
        parser.EndElementHandler = self._end
        parser.CharacterDataHandler = self._text
        try:
            parser.Parse(content, True)
        except Unreadable as error:
            raise Refused(error.at(name, parser.CurrentLineNumber)) from error
        except (expat.ExpatError, LookupError, ValueError) as error:  # the last two, for its encoding
            cause = f"This cannot be read as an SVG: {error}."
            raise Refused(Problem(name, parser.CurrentLineNumber, Code.INVALID, cause, _REMEDY)) from error
        return "".join([*self._written, "\n"]).encode()

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        space, _, tag = name.rpartition(" ")
        if not self._open and tag != "svg":
            raise Unreadable(f"This is no SVG: it starts with {quoted(tag)}.", _REMEDY)
        if tag == "script":
            raise Unreadable("The image holds a script.", _REMEDY)
        # In a switch, a drawing of the same thing follows.
        if tag == "foreignObject" and self._open[-1] not in ("switch", None):
            raise Unreadable("The image holds HTML, in a foreignObject.", _REMEDY)
        if self._open[-1:] in ([None], ["style"]) or space not in (_SVG, "") or not _DRAWS.fullmatch(tag):
            if not self._open:
                raise Unreadable(f"This is no SVG: its namespace is {quoted(space)}.", _REMEDY)
            self._open.append(None)
            return
        spaces = "" if self._open else f' xmlns="{_SVG}" xmlns:xlink="{_XLINK}"'
        kept = "".join(_attribute(tag, *each) for each in attributes.items())
        self._written.append(f"<{tag}{spaces}{kept}>")
        self._open.append(tag)

    def _text(self, text: str) -> None:
        if self._open[-1]:
            self._written.append(escape(text))
        if self._open[-1] == "style":
            self._style += text

    def _end(self, _: str) -> None:
        if tag := self._open.pop():
            self._written.append(f"</{tag}>")
        if tag == "style":
            _refuse_fetching(self._style)
            self._style = ""


def _attribute(tag: str, name: str, value: str) -> str:
    space, _, key = name.rpartition(" ")
    if space not in _PREFIXES or key in ("base", "ping") or (tag, key) == ("a", "href"):
        return ""
    # An animation can set any attribute that it names.
    target = value.strip().rpartition(":")[2] if key == "attributeName" else key
    if target.lower().startswith("on"):
        raise Unreadable(f"The image holds a script, in {quoted(target)}.", _REMEDY)
    if target == "href" and not _HELD_WITHIN.match(value):
        raise Unreadable(f"The image refers to something outside itself, by {quoted(value)}.", _REMEDY)
    _refuse_fetching(value)
    return f" {_PREFIXES[space]}{key}={quoteattr(value)}"


def _refuse_fetching(style: str) -> None:
    if found := _FETCHES.search(style):
        cause = f"The image refers to something outside itself, by {quoted(style[found.start() :])}."
        raise Unreadable(cause, _REMEDY)
