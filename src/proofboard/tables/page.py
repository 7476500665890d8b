"""A web page, parsed as a browser would, and the selectors that find its elements."""

import json
import re
from collections.abc import Iterator
from functools import cached_property

import soupsieve
import turbohtml
from bs4 import BeautifulSoup, Tag
from turbohtml import Element, Node, Text

from proofboard.files.problems import Code, Problem, quoted
from proofboard.files.text import too_many
from proofboard.tables.deadline import Deadline
from proofboard.tables.formats import WrongSelection

MOST_TAGS = 300_000
MOST_ATTRIBUTES = 100_000

_ATTRIBUTE = r"""[\s/]*+[^\s/>][^\s/>=]*+(?:\s*+=++\s*+(?:"[^"]*+"|'[^']*+'|[^\s>]*+))?+"""
_CROWDED_TAG = re.compile(rf".[^\s/>]++(?:{_ATTRIBUTE}){{{MOST_ATTRIBUTES + 1}}}+")


class Page:
    """`root` is the browser's tree. Recipes' selectors are Soup Sieve's, which search a copy, of `Tag`s."""

    def __init__(self, text: str, deadline: Deadline) -> None:
        self.root, self.deadline = turbohtml.parse(text), deadline
        self._elements: dict[int, Element] = {}

    def element(self, tag: Tag) -> Element:
        return self._elements[id(tag)]

    def matching(self, selector: str, key: str) -> list[Tag]:
        """The elements that `selector` finds. `key` says which part of the selection it is.

        A browser adds the `<body>` or `<tbody>` that a page leaves out. A selector may go by either tree.
        """
        try:
            compiled = soupsieve.compile(selector)
        except (soupsieve.SelectorSyntaxError, NotImplementedError, ValueError, RecursionError):
            cause = f"{quoted(selector)} is not a CSS selector."
            remedy = 'Write one such as "#results".'
            raise WrongSelection(key, Problem(self.deadline.shown, 1, Code.INVALID, cause, remedy)) from None
        return compiled.select(self.written) or compiled.select(self._completed)

    def selector_of(self, element: Tag) -> str:
        """A selector for just this element, by a name if it has one, since positions move."""
        for selector in _named(element):
            self.deadline.check()
            if [id(each) for each in self.written.select(selector, limit=2)] == [id(element)]:
                return selector
        steps = []
        for tag in (element, *element.parents):
            if tag is not self.written:
                place = len(tag.find_previous_siblings(tag.name)) + 1
                steps.append(f"{soupsieve.escape(tag.name)}:nth-of-type({place})")
        # The first step is inside no element. `:root` would not do, since a fragment has many at its top.
        return " > ".join(reversed(steps)).replace(":", ":not(* *):", 1)

    @cached_property
    def written(self) -> BeautifulSoup:
        """Only the elements that have a tag in the page."""
        return self._copy(with_implied=False)

    @cached_property
    def _completed(self) -> BeautifulSoup:
        return self._copy(with_implied=True)

    def _copy(self, *, with_implied: bool) -> BeautifulSoup:
        soup = BeautifulSoup("", "html.parser")
        pending: list[Node | str] = [self.root]  # a string is the name of an element that ends there
        while pending:
            self.deadline.check()
            node = pending.pop()
            if isinstance(node, str):
                soup.handle_endtag(node)
            elif isinstance(node, Text):
                soup.handle_data(node.data)
            else:
                if isinstance(node, Element) and (node.source_line or with_implied):
                    attributes = {name: node.attr(name) or "" for name in node.attrs}
                    tag = soup.handle_starttag(node.tag, None, None, attributes, node.source_line)
                    self._elements[id(tag)] = node
                    pending.append(node.tag)
                pending.extend(reversed(node.children))
        soup.endData()
        return soup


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
    # The parser spends memory on each attribute of a tag, before anything could count them.
    for tag in re.finditer("</?[a-zA-Z]", text):
        deadline.check()
        if _CROWDED_TAG.match(text, tag.end() - 2):
            raise too_many(MOST_ATTRIBUTES, "attributes in one tag", shown)
    return Page(text, deadline)
