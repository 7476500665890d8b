"""What a browser with a wide window shows of a page, by its attributes and the styles written in it.

A stylesheet in another file is never fetched, since the hash of the page would not cover it.
"""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import pairwise
from typing import Any

import soupsieve
import tinycss2
from bs4 import Tag
from bs4.element import NavigableString

from proofboard.files.text import too_many
from proofboard.tables.page import Page
from proofboard.tables.table import tidy

MOST_LETTERS = 2_000_000
WINDOW_PIXELS = 1280

_PROPERTIES = ("display", "visibility", "opacity", "font-size", "clip", "clip-path")
_MAY_HIDE = re.compile("|".join(_PROPERTIES), re.IGNORECASE)
_EMBEDDED_FILE = re.compile(r"base64,[\w+/=]*+")
_ZERO = re.compile(r"(?:0+\.?0*|\.0+)(?:[a-z]+|%)?")
# How text is kept for screen readers alone.
_CLIPPED_AWAY = re.compile(r"rect\((?:[01](?:px)?[, ]*){4}\)|inset\((?:50|100)%\)")
_WIDTH = re.compile(r"\(\s*(?:(min|max)-width\s*:|width\s*([<>])=?)\s*(\d+(?:\.\d+)?)(px|r?em)\s*\)")
# A superscript is a footnote mark: `17.2<sup>1</sup>` is not 17.21. A table in a cell is another table.
_NEVER_TEXT = frozenset(
    {"sup", "table", "script", "style", "template", "noscript", "title", "desc", "datalist", "rp", "iframe"}
)
_BLOCKS = re.compile(r"br|hr|p|div|li|[uod]l|d[dt]|h[1-6]|pre|blockquote|section|figure|details|summary")
# A rule's rank: whether it is important, whether it is inline, its specificity, and its place.
_Rank = tuple[bool, bool, tuple[int, int, int], int]


class Styles:
    def __init__(self, page: Page) -> None:
        self._page, self._letters = page, 0
        self._ruled: dict[int, dict[str, tuple[_Rank, str]]] = {}
        self._inline: dict[str, list[tuple[str, str, bool]]] = {}
        sheets = [tag for tag in page.find_all("style") if _applies(str(tag.get("media", "")))]
        if sheets:
            self._apply([tag.get_text() for tag in sheets if not tag.find_parent(("noscript", "template"))])

    def is_absent(self, tag: Tag) -> bool:
        """Whether it takes no room, so that the next cell or row takes its place."""
        closed = tag.has_attr("hidden") or (tag.name == "dialog" and not tag.has_attr("open"))
        return self._of(tag).get("display", "none" if closed else "") == "none"

    def text(self, element: Tag, around: Iterable[Tag] = ()) -> str:
        """What can be read in `element`. It inherits from those `around` it, outermost first."""
        unseen: frozenset[str] = frozenset()
        for tag in around:
            unseen = self._unseen(tag, unseen)
        pieces = []
        pending: list[tuple[object, frozenset[str]]] = [(element, unseen)]
        while pending:
            node, unseen = pending.pop()
            if type(node) in (str, NavigableString):  # its subclasses are comments and declarations
                pieces.append("" if unseen else str(node))
            elif isinstance(node, Tag) and node.name not in _NEVER_TEXT and not self.is_absent(node):
                display = self._of(node).get("display", "block" if _BLOCKS.fullmatch(node.name) else "inline")
                edge = "" if display.startswith(("inline", "contents")) else " "
                within = self._unseen(node, unseen)
                pieces.append(edge)
                pending.append((edge, frozenset()))
                pending.extend((child, within) for child in reversed(_shown_children(node)))
        return tidy("".join(pieces))

    def _unseen(self, tag: Tag, inherited: frozenset[str]) -> frozenset[str]:
        """The properties that hide the tag's text. A child can undo only `visibility` and `font-size`."""
        hiding = set(inherited)
        for name, value in self._of(tag).items():
            if _hides(name, value):
                hiding.add(name)
            elif (name, value) == ("visibility", "visible") or (
                name == "font-size" and not re.search(r"\d(em|%)|inherit|unset", value)
            ):
                hiding.discard(name)
        return frozenset(hiding)

    def _of(self, tag: Tag) -> dict[str, str]:
        ranked = dict(self._ruled.get(id(tag), {}))
        if style := str(tag.get("style", "")):
            if style not in self._inline:
                self._inline[style] = list(_declarations(self._counted(style)))
            for name, value, important in self._inline[style]:
                _prefer(ranked, name, value, (important, True, (0, 0, 0), 0))
        return {name: value for name, (_, value) in ranked.items()}

    def _counted(self, css: str) -> str:
        """The part of `css` that is worth parsing, which counts toward the limit."""
        css = _EMBEDDED_FILE.sub("", css) if _MAY_HIDE.search(css) else ""
        self._letters += len(css)
        if self._letters > MOST_LETTERS:
            raise too_many(MOST_LETTERS, "letters of styles", self._page.deadline.shown)
        self._page.deadline.check()
        return css

    def _apply(self, sheets: list[str]) -> None:
        tables = [table for table in self._page.find_all("table") if not table.find_parent("table")]
        classes = {name for tag in self._page.find_all(class_=True) for name in tag["class"]}
        rules = (rule for sheet in sheets for rule in _rules(self._counted(sheet)))
        for place, (tokens, declarations) in enumerate(rules):
            # Most of a framework's rules are for classes that the page never uses.
            if not classes.issuperset(_classes(tokens)):
                continue
            specificity = _specificity(tokens)
            for tag in self._selected(tokens, tables):
                for name, value, important in declarations:
                    rank = (important, False, specificity, place)
                    _prefer(self._ruled.setdefault(id(tag), {}), name, value, rank)

    def _selected(self, tokens: list[Any], tables: list[Tag]) -> Iterator[Tag]:
        # A browser too passes over a selector that it does not know, and `::before` is no element.
        with suppress(soupsieve.SelectorSyntaxError, NotImplementedError, ValueError, RecursionError):
            selector = soupsieve.compile(tinycss2.serialize(tokens))
            for table in tables:
                self._page.deadline.check()
                yield from selector.select(table)


def _hides(name: str, value: str) -> bool:
    if name in ("opacity", "font-size"):
        return bool(_ZERO.fullmatch(value))
    return value in ("hidden", "collapse") if name == "visibility" else bool(_CLIPPED_AWAY.fullmatch(value))


def _shown_children(tag: Tag) -> list[Any]:
    if tag.name == "details" and not tag.has_attr("open"):
        return tag.find_all("summary", recursive=False, limit=1)
    if tag.name == "select":
        return tag.select("option[selected]", limit=1) or tag.select("option", limit=1)
    return tag.contents


def _prefer(ranked: dict[str, tuple[_Rank, str]], name: str, value: str, rank: _Rank) -> None:
    if name not in ranked or rank >= ranked[name][0]:
        ranked[name] = rank, value


def _declarations(css: str | list[Any]) -> Iterator[tuple[str, str, bool]]:
    with suppress(RecursionError):
        for each in tinycss2.parse_blocks_contents(css, skip_comments=True):
            if each.type == "declaration" and each.lower_name in _PROPERTIES:
                yield each.lower_name, tinycss2.serialize(each.value).strip().lower(), each.important


def _rules(css: str) -> Iterator[tuple[list[Any], list[tuple[str, str, bool]]]]:
    """Each selector that sets one of the properties, with what it sets, in the order of the sheet."""
    pending = tinycss2.parse_stylesheet(css, skip_comments=True)[::-1]
    while pending:
        rule = pending.pop()
        if rule.type == "at-rule" and rule.content and _holds(rule):
            pending += tinycss2.parse_rule_list(rule.content)[::-1]
        elif rule.type == "qualified-rule" and (declarations := list(_declarations(rule.content))):
            commas = [at for at, token in enumerate(rule.prelude) if token == ","]
            for start, end in zip([-1, *commas], [*commas, None], strict=True):
                yield rule.prelude[start + 1 : end], declarations


def _holds(rule: Any) -> bool:
    with suppress(RecursionError):
        condition = tinycss2.serialize(rule.prelude).strip()
        if rule.lower_at_keyword == "media":
            return _applies(condition)
        return rule.lower_at_keyword in ("layer", "supports") and not condition.startswith("not")
    return False


def _applies(media: str) -> bool:
    def holds(term: str) -> bool:
        if width := _WIDTH.fullmatch(term):
            pixels = float(width[3]) * (1 if width[4] == "px" else 16)
            return (
                pixels <= WINDOW_PIXELS if (width[1] or width[2]) in ("min", ">") else pixels >= WINDOW_PIXELS
            )
        return term in ("", "all", "screen", "only screen", "not print")

    queries = media.lower().split(",")
    return any(all(holds(term.strip()) for term in query.split(" and ")) for query in queries)


def _classes(tokens: list[Any]) -> list[str]:
    return [after.value for dot, after in pairwise(tokens) if dot == "." and after.type == "ident"]


def _specificity(tokens: list[Any]) -> tuple[int, int, int]:
    """Ids, classes and names. `:is()` and `:not()` count as one class, whatever they hold."""
    ids = classes = names = 0
    for before, token in zip([None, *tokens], tokens, strict=False):
        if token.type == "hash":
            ids += 1
        elif token.type == "[] block" or before in (".", ":"):
            classes += getattr(token, "lower_name", "") != "where"
        elif token.type == "ident":
            names += 1
    return ids, classes, names
