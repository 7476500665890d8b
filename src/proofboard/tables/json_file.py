"""One JSON document, in a file of its own or inside a page."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from typing import TYPE_CHECKING

from proofboard.files.problems import Code, Problem, Refused, quoted
from proofboard.files.text import check_json_size, too_deep
from proofboard.tables import embedded
from proofboard.tables.nested import Document, offers_in
from proofboard.tables.offers import MOST_OFFERS, Offer
from proofboard.tables.table import Format, Selection, Table

if TYPE_CHECKING:
    from bs4 import Tag

    from proofboard.tables.page import Page

# All up to the next brace that is outside a string.
_TO_A_BRACE = re.compile(r'(?:[^"{}]++|"(?:[^"\\]++|\\.)*+")*+([{}]|\Z)')


def read(text: str, shown: str, selection: Selection) -> Table:
    if selection.inside is None:
        return _document(text, shown).table(selection)
    # Plain JSON does not wait for a parser of HTML.
    from proofboard.tables.page import parse_page

    holder = embedded.the_holder(parse_page(text, shown), selection.inside, shown)
    return _inside(holder, shown, embedded.first_line(holder, text)).table(selection)


def offers(text: str, shown: str) -> Iterator[Offer]:
    return offers_in(_document(text, shown), Format.JSON)


def offers_inside(page: "Page", shown: str) -> Iterator[Offer]:
    holders = sorted(embedded.holders(page), key=lambda holder: -len(embedded.json_in(holder)))
    for holder in holders[:MOST_OFFERS]:
        page.deadline.check()
        found = []
        # A page's other scripts are no reason to refuse its tables.
        with suppress(Refused):
            found = [offer for offer in offers_in(_inside(holder, shown, 1), Format.JSON) if offer.figures]
        if found:
            inside = page.selector_of(holder)
            yield from (replace(offer, inside=inside) for offer in found)


def _inside(holder: "Tag", shown: str, line: int) -> Document:
    return _document(embedded.json_in(holder), shown, line, holder.name == embedded.ISLAND)


def _document(text: str, shown: str, line: int = 1, wrapped: bool = False) -> Document:
    objects: list[object] = []  # in the order in which they end

    def without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
        if len(mapping := dict(pairs)) < len(pairs):
            [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
            cause = f"An object has the key {quoted(key)} twice."
            raise Refused(Problem(shown, line, Code.DUPLICATE, cause, "Keep only one."))
        objects.append(mapping)
        return mapping

    def parse(text: str, number: Callable[[str], object]) -> object:
        check_json_size(text, shown)
        return json.loads(
            text,
            parse_int=number,
            parse_float=number,
            parse_constant=number,
            object_pairs_hook=without_repeats,
        )

    def tree(number: Callable[[str], object]) -> object:
        try:
            parsed = parse(text, number)
            return embedded.unwrapped(parsed, partial(parse, number=number)) if wrapped else parsed
        except json.JSONDecodeError as error:
            cause = f"This is not JSON: {error.msg}, at column {error.colno}."
            remedy = "Download it again if it was cut off, or read it as another format."
            raise Refused(Problem(shown, line + error.lineno - 1, Code.INVALID, cause, remedy)) from None
        except RecursionError:
            raise Refused(too_deep().at(shown, line)) from None

    @cache
    def starts() -> dict[int, int]:
        return dict(zip(map(id, objects), _object_lines(text, line), strict=False))

    def line_of(node: object) -> int:
        # An island's JSON is one attribute, whose own line breaks are not the page's.
        return line if wrapped else starts().get(id(node), 1)

    return Document(tree(str), partial(tree, float), shown, line_of)


def _object_lines(text: str, line: int) -> Iterator[int]:
    """The line on which each object of sound JSON starts, in the order in which they end."""
    opened = []
    for found in _TO_A_BRACE.finditer(text):
        line += text.count("\n", *found.span())
        if found[1] == "{":
            opened.append(line)
        elif found[1]:
            yield opened.pop()
