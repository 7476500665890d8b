"""Markdown from a board's files, made safe to publish. Strangers write some of it."""

from collections.abc import Callable
from html import unescape
from typing import ClassVar, NamedTuple
from xml.etree.ElementTree import Element

import nh3
from bs4 import BeautifulSoup
from markdown import Markdown
from markdown.extensions.tables import TableExtension
from markdown.extensions.toc import slugify_unicode, unique
from markdown.treeprocessors import Treeprocessor
from markupsafe import Markup

_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_TAGS = {
    *_HEADINGS,
    *("p", "br", "hr", "blockquote", "pre", "ul", "ol", "li"),
    *("a", "em", "strong", "code"),
    *("table", "thead", "tbody", "tr", "th", "td"),
}
# For each link that is left open, Markdown reads the rest of its paragraph again. This allows for one
# paragraph of 300 links in 30,000 characters, and about a second's work at worst.
_MOST_LINK_WORK = 10_000_000
# Styles and scripts find parts of every page by these, so no heading may take one.
_FRAME_IDS = ("main", "pages", "verdict", "progress", "wait", "wait-words", "wait-progress", "cause", "retry")

Resolve = Callable[[str], str | None]
"""From an address as it is written to the one in the site, if there is one."""


class Outline(NamedTuple):
    """A page's first heading, and the ids of them all."""

    title: str
    ids: frozenset[str]


def is_web_address(url: str) -> bool:
    """Only these become links."""
    return url.lower().startswith(("http://", "https://"))


def render_markdown(text: str, top_heading: int = 2) -> Markup:
    """Return HTML whose highest heading is at level `top_heading`. Raw HTML in `text` stays text."""
    return _render(text, _FitIntoPage(top_heading))


def render_page(text: str, link: Resolve, image: Resolve) -> Markup:
    """The same for a whole page, without its title. What is not on the web goes to `link` or `image`."""
    return _render(text, _WholePage(link, image))


def outline_of(text: str) -> Outline:
    page = _WholePage(_nowhere, _nowhere)
    _render(text, page)
    return Outline(page.title, frozenset(page.ids))


def _render(text: str, fit: "_FitIntoPage") -> Markup:
    if sum(block.count("](") * len(block) for block in text.split("\n\n")) > _MOST_LINK_WORK:
        return _as_plain_text(text)
    markdown = Markdown(extensions=["fenced_code", "sane_lists", TableExtension(use_align_attribute=True)])
    markdown.preprocessors.deregister("html_block")
    markdown.inlinePatterns.deregister("html")
    markdown.inlinePatterns.deregister("automail")
    # Last, when the links and images are made and their escapes undone.
    fit.md = markdown
    markdown.treeprocessors.register(fit, "fit_into_page", -1)
    try:
        html = markdown.convert(text)
    except RecursionError:
        return _as_plain_text(text)
    safe = nh3.clean(
        html,
        tags=_TAGS | fit.attributes.keys(),
        attributes=fit.attributes,
        url_schemes={"http", "https"},
        link_rel=fit.link_rel,
    )
    return Markup(safe)


def first_paragraph(text: str) -> str:
    """The words of the Markdown's first paragraph, as plain text."""
    paragraph = BeautifulSoup(render_markdown(text), "html.parser").p
    return paragraph.get_text() if paragraph else ""


def _as_plain_text(text: str) -> Markup:
    return Markup("<p>{}</p>").format(text)


def _nowhere(_target: str) -> None:
    return None


class _FitIntoPage(Treeprocessor):
    attributes: ClassVar[dict[str, set[str]]] = {"a": {"href", "title"}, "ol": {"start"}}
    link_rel = "nofollow noopener noreferrer"

    def __init__(self, top_heading: int, link: Resolve = _nowhere, image: Resolve = _nowhere) -> None:
        super().__init__()
        self._top_heading, self._link, self._image = top_heading, link, image

    def run(self, root: Element) -> None:
        levels = sorted({element.tag for element in root.iter() if element.tag in _HEADINGS})
        for element in root.iter():
            if element.tag in levels:
                element.tag = f"h{min(self._top_heading + levels.index(element.tag), 6)}"
            elif element.tag == "img":
                self._show(element, element.get("src", ""))
            elif element.tag == "a" and not is_web_address(target := element.get("href", "")):
                if address := self._link(target):
                    element.set("href", address)
                else:
                    element.tag = "span"  # not an allowed tag, so only its text is kept

    def _show(self, image: Element, source: str) -> None:
        if not is_web_address(source) and (address := self._image(source)):
            image.set("src", address)
        else:
            # Loading it would tell another host who reads the page.
            image.tag, image.text = "a" if is_web_address(source) else "span", image.get("alt") or source
            image.attrib = {"href": source}


class _WholePage(_FitIntoPage):
    attributes: ClassVar[dict[str, set[str]]] = {
        **_FitIntoPage.attributes,
        **{heading: {"id"} for heading in _HEADINGS},
        "img": {"src", "alt", "title"},
        "div": {"tabindex"},
        "th": {"align"},
        "td": {"align"},
    }
    link_rel = "noopener"

    def __init__(self, link: Resolve, image: Resolve) -> None:
        super().__init__(2, link, image)
        self.title = ""
        self.ids: set[str] = set()

    def run(self, root: Element) -> None:
        taken = set(_FRAME_IDS)
        for element in list(root):
            if element.tag in _HEADINGS:
                words = self._words(element)
                element.set("id", unique(slugify_unicode(words, "-"), taken))
                self.ids.add(element.attrib["id"])
                if not self.title and (element is root[0] or element.tag == "h1") and words:
                    root.remove(element)
                self.title = self.title or words
            elif element.tag == "table":
                # A wide one scrolls in its own box, which the keyboard can reach.
                table = Element("table")
                table[:], element[:] = list(element), [table]
                element.tag, element.attrib = "div", {"tabindex": "0"}
        super().run(root)

    def _words(self, heading: Element) -> str:
        text = "".join(heading.itertext())
        for postprocessor in self.md.postprocessors:
            text = postprocessor.run(text)
        return " ".join(unescape(text).split())
