"""JSON inside a web page: the text of a script, or the `props` of one of Astro's islands."""

import re
from collections.abc import Callable
from typing import TYPE_CHECKING

from proofboard.files.problems import Code, Problem, quoted
from proofboard.tables.formats import WrongSelection

if TYPE_CHECKING:
    from bs4 import Tag

    from proofboard.tables.page import Page

ISLAND = "astro-island"

# Astro wraps each value as `[kind, value]`, and `undefined` as `[0]`.
_VALUE, _LIST, _MAP, _SET, _INFINITY = 0, 1, 4, 5, 11


def holders(page: "Page") -> list["Tag"]:
    return page.written.select(f"script[type*=json i], {ISLAND}[props]")


def the_holder(page: "Page", selector: str, shown: str) -> "Tag":
    found = page.matching(selector, "inside")
    if len(found) == 1:
        return found[0]
    cause = f"{len(found) or 'No'} elements match {quoted(selector)}."
    remedy = "Give a CSS selector for the one element that holds the JSON."
    raise WrongSelection(
        "inside", Problem(shown, (found[1].sourceline or 1) if found else 1, Code.INVALID, cause, remedy)
    )


def json_in(holder: "Tag") -> str:
    return str(holder.get("props", "")) if holder.name == ISLAND else holder.get_text()


def first_line(holder: "Tag", page: str) -> int:
    """The line on which the JSON starts. That is below its element's, if the start tag spans lines."""
    line = holder.sourceline or 1
    rest = page.replace("\r\n", "\n").split("\n", line - 1)[-1]
    return line + rest.count("\n", 0, max(rest.find(json_in(holder)), 0))


def unwrapped(props: object, parse: Callable[[str], object]) -> object:
    """An island's properties as its component gets them. What Astro would not write is left as it is."""
    if not isinstance(props, dict):
        return props
    return {key: _value(wrapped, parse) for key, wrapped in props.items()}


def _value(wrapped: object, parse: Callable[[str], object]) -> object:
    match wrapped:
        case [_]:
            return None
        case [str() | float() as kind, value] if re.fullmatch(r"[0-9]{1,2}(\.0)?", str(kind)):
            return _of_kind(int(float(kind)), value, parse)
    return wrapped


def _of_kind(kind: int, value: object, parse: Callable[[str], object]) -> object:
    if kind == _VALUE:
        return unwrapped(value, parse)
    if kind == _INFINITY:
        return "-Infinity" if str(value).startswith("-") else "Infinity"
    if kind not in (_LIST, _MAP, _SET):
        return value
    # Early versions of Astro wrote a list as JSON within a string.
    items = parse(value) if isinstance(value, str) else value
    return [_value(item, parse) for item in items] if isinstance(items, list) else items
