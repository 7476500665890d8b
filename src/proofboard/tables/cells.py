"""The text of a page's cell. Only `hidden` and an inline `display` count: no style sheet is interpreted."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from turbohtml import Element, Node, Text
from turbohtml.cssom import StyleDeclaration

from proofboard.files.numbers import MOST_DIGITS
from proofboard.tables.table import OWN_TEXT, SEAM, tidy

# A table in a cell is another table.
_NEVER_TEXT = frozenset(
    {"table", "script", "style", "template", "noscript", "title", "desc", "datalist", "rp", "iframe"}
)
_BLOCKS = re.compile(r"br|hr|p|div|li|[uod]l|d[dt]|h[1-6]|pre|blockquote|section|figure|details|summary")
_LONGEST_VALUE = 10 * MOST_DIGITS
_FOOTNOTE_MARK = re.compile(r".|\W+|\[.*\]")
_LETTER = re.compile(r"[^\W\d_eEUSD]")  # but for those of `1e3 USD`
_NUMBER = re.compile(r"(?:^[-−])?[.,]?\d(?:[.,' ]*+(?:[eE][-+]?)?\d)*+")


class _Piece(NamedTuple):
    text: str
    owner: Node | None
    raised: int  # how many `<sup>` are around it


def is_absent(element: Element) -> bool:
    """Whether it takes no room, so that the next cell or row takes its place."""
    return _display(element) == "none"


def text_of(element: Element) -> str:
    return _joined(_pieces(element))


def value_of(cell: Element) -> str:
    """As `text_of`, with a `SEAM` wherever a number passes from one element to another.

    A cell with words in it is no value, and is left as it is.
    """
    pieces = _pieces(cell)
    text = _joined(pieces)
    if len(pieces) < 2 or len(text) > _LONGEST_VALUE or _LETTER.search(text):
        return text
    # The owner of each sign of the text, in order.
    owners = iter([piece.owner for piece in pieces for _ in tidy(piece.text).replace(" ", "")])
    signs = [(sign, None if sign == " " else next(owners, None)) for sign in text]

    def seamed(number: re.Match[str]) -> str:
        own = (each for each in signs[number.start() : number.end()] if each[0] != " ")
        runs = ["".join(sign for sign, _ in run) for _, run in groupby(own, key=lambda each: each[1])]
        return SEAM.join(runs) if len(runs) > 1 else number[0]

    return _NUMBER.sub(seamed, text)


def part_of(cell: Element, selector: str) -> str:
    """The text of the one element that `selector` matches, which may be the cell. Else it has a `SEAM`."""
    if selector == OWN_TEXT:
        found = (
            [text]
            if (text := _joined([each for each in _pieces(cell) if each.owner in (cell, None)]))
            else []
        )
    elif cell.matches(selector):
        found = [text_of(cell)]
    else:
        shown = {node for node, _ in _shown(cell)}
        found = [text_of(element) for element in cell.select(selector) if element in shown]
    if found:
        return SEAM.join(found)
    text = text_of(cell)
    return SEAM + text if _NUMBER.search(text) else text


def link_in(cell: Element) -> str | None:
    if cell.find("a") is None:
        return None
    links = (node for node, _ in _shown(cell) if isinstance(node, Element) and node.tag == "a")
    # A footnote's link has no text that counts, and nor has a badge's, which is kept.
    owners = {piece.owner for piece in _pieces(cell)}
    for link in links:
        is_footnote = link.text.strip() and owners.isdisjoint((link, *link.descendants))
        if (address := (link.attr("href") or "").strip()) and not is_footnote:
            return address
    return None


def _joined(pieces: list[_Piece]) -> str:
    return tidy("".join(piece.text for piece in pieces))


def _pieces(element: Element) -> list[_Piece]:
    """`17.2<sup>1</sup>` is not 17.21. Around all of the text, `<sup>` is only its size."""
    if len(element) == 1 and isinstance(only := element[0], Text):
        return [_Piece(only.data, element, 0)]
    pieces = [
        _Piece(node.data, node.parent, raised) if isinstance(node, Text) else _Piece(" ", None, raised)
        for node, raised in _shown(element)
        if not isinstance(node, Element)
    ]
    lowest = min((piece.raised for piece in pieces if tidy(piece.text)), default=0)
    pieces = [piece for piece in pieces if piece.raised <= lowest]
    is_mark = lowest and _FOOTNOTE_MARK.fullmatch(_joined(pieces)) and element.find("sub") is None
    return [] if is_mark else pieces


def _shown(element: Element) -> Iterator[tuple[Element | Text | None, int]]:
    """Each node that is shown, with how many `<sup>` are around it. None is the edge of a block."""
    pending: list[tuple[Node | None, int]] = [(child, 0) for child in reversed(_children(element))]
    while pending:
        node, raised = pending.pop()
        if node is None or isinstance(node, Text):
            yield node, raised
        elif isinstance(node, Element) and node.tag not in _NEVER_TEXT and not is_absent(node):
            yield node, raised
            edge = [] if _display(node).startswith(("inline", "contents")) else [None]
            within = (*edge, *reversed(_children(node)), *edge)
            pending.extend((child, raised + (node.tag == "sup")) for child in within)


def _children(element: Element) -> list[Node]:
    if element.tag == "details" and "open" not in element.attrs:
        return [*element.select(":scope > summary")[:1]]
    if element.tag == "select":
        return [*(element.select("option[selected]") or element.select("option"))[:1]]
    return [*element]


def _display(element: Element) -> str:
    if (style := element.attr("style")) and (display := _display_in(style)):
        return display
    if "hidden" in element.attrs or (element.tag == "dialog" and "open" not in element.attrs):
        return "none"
    return "block" if _BLOCKS.fullmatch(element.tag) else "inline"


@lru_cache(maxsize=256)
def _display_in(style: str) -> str:
    return (StyleDeclaration.parse(style).get("display") or "").lower()
