"""A web page, parsed within limits into the tree that a browser would build for its tables."""

import json
import re
import warnings
from collections.abc import Iterator
from typing import Any

import soupsieve
from bs4 import BeautifulSoup, Tag, UnusualUsageWarning

from proofboard.files.problems import Code, Problem, Refused, quoted
from proofboard.files.text import too_many
from proofboard.tables.deadline import Deadline

MOST_TAGS = 300_000
MOST_ATTRIBUTES = 100_000

CELLS = ("td", "th")
ROW_GROUPS = ("thead", "tbody", "tfoot")

_ATTRIBUTE = r"""[\s/]*+[^\s/>][^\s/>=]*+(?:\s*+=++\s*+(?:"[^"]*+"|'[^']*+'|[^\s>]*+))?+"""
_CROWDED_TAG = re.compile(rf".[^\s/>]++(?:{_ATTRIBUTE}){{{MOST_ATTRIBUTES + 1}}}+")
# HTML lets these end tags be left out: each part of a table ends any open part of its own level or below.
_LEVELS = dict.fromkeys(CELLS, 1) | {"tr": 2} | dict.fromkeys(ROW_GROUPS, 3) | {"table": 4, "template": 4}
_HEADINGS = ("caption", "colgroup")


class Page(BeautifulSoup):
    def __init__(self, text: str, deadline: Deadline) -> None:
        self.deadline = deadline
        with warnings.catch_warnings():
            # Text that looks like an address or like XML is reported as having no table.
            warnings.simplefilter("ignore", UnusualUsageWarning)
            # A browser takes `<![` for the start of a comment, where Python's parser may give up.
            super().__init__(text.replace("<![", "<! ["), "html.parser", on_duplicate_attribute="ignore")

    def handle_starttag(self, name: str, *args: Any, **options: Any) -> Tag | None:
        self.endData()
        for _ in range(self._ended_by(name)):
            self.popTag()
        if name in CELLS and self.tagStack[-1].name in ("table", *ROW_GROUPS):
            super().handle_starttag("tr", None, None, {}, **options)
        return super().handle_starttag(name, *args, **options)

    def handle_data(self, data: str) -> None:
        self.deadline.check()
        super().handle_data(data)

    def endData(self, *args: Any, **options: Any) -> None:  # noqa: N802 (the parser calls it at every tag)
        self.deadline.check()
        super().endData(*args, **options)

    def _ended_by(self, name: str) -> int:
        """How many of the open elements end where a `name` starts."""
        if name in ("p", "li"):
            return int(self.tagStack[-1].name == name)
        ended, level = 0, _LEVELS.get(name, 4)
        if level < 4:
            for depth, tag in enumerate(reversed(self.tagStack), 1):
                if _LEVELS.get(tag.name, 0) > level:
                    break
                if tag.name in _LEVELS or tag.name in _HEADINGS:
                    ended = depth
        return ended

    def matching(self, selector: str, key: str) -> list[Tag]:
        """The elements that the recipe's `key` selects."""
        try:
            compiled = soupsieve.compile(selector)
        except (soupsieve.SelectorSyntaxError, NotImplementedError, ValueError, RecursionError):
            cause = f"The recipe's `{key}`, {quoted(selector)}, is not a CSS selector."
            remedy = 'Write one such as "#results".'
            raise Refused(Problem(self.deadline.shown, 1, Code.INVALID, cause, remedy)) from None
        return compiled.select(self)

    def selector_of(self, element: Tag) -> str:
        """A selector for just this element, by a name if it has one, since positions move."""
        for selector in _named(element):
            self.deadline.check()
            if [id(each) for each in self.select(selector, limit=2)] == [id(element)]:
                return selector
        steps = []
        for tag in (element, *element.parents):
            if tag is not self:
                place = len(tag.find_previous_siblings(tag.name)) + 1
                steps.append(f"{soupsieve.escape(tag.name)}:nth-of-type({place})")
        # The first step is inside no element. `:root` would not do, since a fragment has many at its top.
        return " > ".join(reversed(steps)).replace(":", ":not(* *):", 1)


def _named(element: Tag) -> Iterator[str]:
    name = element.name
    if element.get("id"):
        yield f"{name}#{soupsieve.escape(str(element['id']))}"
    yield name
    for attribute in ("type", "aria-label", "data-name", "component-export"):
        if value := element.get(attribute):
            yield f"{name}[{attribute}={_string(str(value))}]"
    # Astro's build adds a hash, which changes with the component's code: `/_astro/Board.Bx1z.js`.
    if component := re.search(r"/[^/.]+\.", str(element.get("component-url", "")).rpartition("_astro")[2]):
        yield f"{name}[component-url*={_string(component[0])}]"
    for each in element.get_attribute_list("class")[:8]:
        yield f"{name}.{soupsieve.escape(each)}" if each else name
    if around := element.find_parent(id=re.compile(".")):
        yield f"#{soupsieve.escape(str(around['id']))} {name}"
    if (caption := element.find("caption")) and (words := caption.get_text().strip()):
        yield f"{name}:has(> caption:-soup-contains({_string(words)}))"
    heading = element.find_previous_sibling(re.compile("^h[1-6]$"))
    if heading and (words := heading.get_text().strip()):
        for between in "+~":
            yield f"{heading.name}:-soup-contains({_string(words)}) {between} {name}"


def _string(text: str) -> str:
    return json.dumps(text[:100], ensure_ascii=False)


def parse_page(text: str, shown: str) -> Page:
    if text.count("<") > MOST_TAGS:
        raise too_many(MOST_TAGS, "tags", shown)
    deadline = Deadline(shown)
    # The parser spends hundreds of bytes on each attribute of a tag, before anything could count them.
    for tag in re.finditer("</?[a-zA-Z]", text):
        deadline.check()
        if _CROWDED_TAG.match(text, tag.end() - 2):
            raise too_many(MOST_ATTRIBUTES, "attributes in one tag", shown)
    return Page(text, deadline)
