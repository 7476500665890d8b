"""A table in a Markdown page, found by the heading above it. GitHub's parser makes a web page of the text."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice

import cmarkgfm
from turbohtml import Element

from proofboard.files.problems import MOST_PROBLEMS, Code, Problem, quoted, suggestion
from proofboard.files.text import check_lines, too_many
from proofboard.tables.cells import text_of
from proofboard.tables.deadline import Deadline
from proofboard.tables.formats import WrongSelection
from proofboard.tables.html import HEADINGS, Layout, TableRow, line_of, rows_of
from proofboard.tables.offers import MOST_OFFERS, Offer, offer_of
from proofboard.tables.page import MOST_TAGS, Page
from proofboard.tables.table import MOST_ROWS, Format, Selection, Table

MOST_LETTERS = 5_000_000
MOST_CELLS = 500_000
MOST_MARKS = 500_000

# With no `strikethrough`, a value that was struck out keeps its tildes, and so is not taken for a result.
_EXTENSIONS = ["table", "autolink", "tagfilter"]
_OPTIONS = cmarkgfm.Options.CMARK_OPT_SOURCEPOS | cmarkgfm.Options.CMARK_OPT_UNSAFE
_PIPE = re.compile(r"(?<!\\)\|")
_DASHES = re.compile(r"[\s|:]*-[-\s|:]*")
# Each may cost the parser a node, and it cannot be stopped once it has started.
_MARK = re.compile(r"[*_`\[>&\\@]|[-+.)][ \t]++(?!\|)")
_FOOTNOTE = re.compile(r"\[\^[^\[\]\n]*+\]")
# The parser gives the line of what it makes, but not of the HTML that it passes on.
_TYPED_TAG = re.compile(r"<(?:table|tr)(?=[\s>]|$)", re.IGNORECASE)
_SHOWN_AS_TEXT = re.compile(r" data-sourcepos=&quot;[0-9]+:&quot;")


@dataclass(frozen=True, slots=True)
class _Found:
    element: Element
    heading: str  # the last one above it that is written in Markdown
    title: str  # the last one of any kind


def read(text: str, shown: str, selection: Selection) -> Table:
    page, lines = _page(text, shown, selection.most_rows)
    element = _the_table(_tables(page), selection.rows, page.deadline).element
    layout, notices = _layout(element, page, lines)
    return replace(layout.table(selection), notices=tuple(notices[:MOST_PROBLEMS]))


def offers(text: str, shown: str) -> Iterator[Offer]:
    page, lines = _page(text, shown, MOST_ROWS)
    tables = _tables(page)
    for table, rows in islice(zip(tables, _selectors(tables), strict=True), MOST_OFFERS):
        yield offer_of(_layout(table.element, page, lines)[0].grid, Format.MARKDOWN, rows)


def _page(text: str, shown: str, most_rows: int) -> tuple[Page, list[str]]:
    check_lines(text, shown, most_rows)
    if len(text) > MOST_LETTERS:
        raise too_many(MOST_LETTERS, "letters", shown)
    if text.count("<") > MOST_TAGS:
        raise too_many(MOST_TAGS, "tags", shown)
    if next(islice(_MARK.finditer(text), MOST_MARKS, None), None):
        raise too_many(MOST_MARKS, "marks of emphasis, links, lists and the like", shown)
    deadline = Deadline(shown)
    lines = _without_commented_rows(_FOOTNOTE.sub("", text).split("\n"))
    # The parser fills every short row, so each line of a block counts as its widest.
    blocks = (block.split("\n") for block in "\n".join(lines).split("\n\n"))
    if sum(len(block) * max(line.count("|") for line in block) for block in blocks) > MOST_CELLS:
        raise too_many(MOST_CELLS, "cells", shown)
    placed = (
        _TYPED_TAG.sub(rf'\g<0> data-sourcepos="{n}:"', line) if "<" in line else line
        for n, line in enumerate(lines, 1)
    )
    return _rendered("\n".join(placed), deadline), lines


def _rendered(text: str, deadline: Deadline) -> Page:
    html = cmarkgfm.markdown_to_html_with_extensions(text, _OPTIONS, _EXTENSIONS)
    return Page(_SHOWN_AS_TEXT.sub("", html), deadline)


def _without_commented_rows(lines: list[str]) -> list[str]:
    """A comment between two rows would end the table, and lose the rows below. It becomes empty rows."""
    start = None
    for at, line in enumerate(lines[1:-1], 1):
        if start is None and line.lstrip().startswith("<!--") and "|" in lines[at - 1]:
            start = at
        if start is not None and "-->" in line and not lines[at + 1].lstrip().startswith("<!--"):
            if line.rstrip().endswith("-->") and "|" in lines[at + 1]:
                lines[start : at + 1] = ["| |"] * (at + 1 - start)
            start = None
    return lines


def _is_typed(element: Element) -> bool:
    """Whether the page has it as HTML. The parser's own elements have a place such as `3:1-5:20`."""
    return "-" not in (element.attr("data-sourcepos") or "")


def _tables(page: Page) -> list[_Found]:
    """Those in Markdown come first, so that one in HTML does not change their numbers."""
    tables, heading, title = [], "", ""
    for element in page.deadline.timed(page.root.iter_elements([*HEADINGS, "table"])):
        if element.tag != "table":
            title = text_of(element)
            heading = heading if _is_typed(element) else title
        elif element.select_one(":scope > * > tr") is not None:
            tables.append(_Found(element, heading, title))
    return sorted(tables, key=lambda table: _is_typed(table.element))


def _selectors(tables: list[_Found]) -> Iterator[str | None]:
    """Each table's heading. Where several share one, they are `Results #1`, `Results #2` and so on."""
    totals, seen = Counter(table.heading.casefold() for table in tables), Counter[str]()
    for table in tables:
        seen[key := table.heading.casefold()] += 1
        if len(tables) == 1 or (key and totals[key] == 1):
            yield table.heading or None
        else:
            yield f"{table.heading or 'table'} #{seen[key]}"


def _the_table(tables: list[_Found], heading: str | None, deadline: Deadline) -> _Found:
    wanted = None
    if heading is not None:
        typed = _rendered(f"# {_FOOTNOTE.sub('', heading.lstrip('#'))}", deadline)
        wanted = text_of(next(typed.root.iter_elements("h1"))).casefold()
    numbered = zip(tables, _selectors(tables), strict=True)
    matches = (
        [table for table in tables if wanted in (None, table.heading.casefold())]
        or [table for table, rows in numbered if rows and rows.casefold() == wanted]
        or [table for table in tables if table.title.casefold() == wanted]
    )
    # READMEs use tables in HTML to lay out their logos and links too.
    matches = [table for table in matches if not _is_typed(table.element)] or matches
    if len(matches) == 1:
        return matches[0]
    under = "" if heading is None else f" under the heading {quoted(heading)}"
    remedy = "Name the heading directly above the one table to read."
    if matches:
        cause = f"There are {len(matches)} tables{under}."
        second = list(_selectors(tables))[tables.index(matches[1])]
        remedy += f" For the second, write {quoted(second or '')}."
        raise WrongSelection(
            "rows", Problem(deadline.shown, line_of(matches[1].element), Code.INVALID, cause, remedy)
        )
    hint = suggestion(heading or "", (table.heading for table in tables))
    remedy = f"GitHub shows a table only if the row below its header has dashes, and as many cells. {remedy}"
    raise WrongSelection(
        "rows", Problem(deadline.shown, 1, Code.INVALID, f"There is no table{under}.", hint + remedy)
    )


def _layout(table: Element, page: Page, lines: list[str]) -> tuple[Layout, list[Problem]]:
    """With a notice for text that is lost: past the header's last column, or below the table's end."""
    rows = rows_of(table, page.deadline)
    if _is_typed(table) or len(rows) < 2:
        return Layout(table, rows, page), []
    header, *body = rows
    # Where a header follows a paragraph with no empty line, the parser gives it the paragraph's line.
    kept: list[TableRow] = [replace(header, line=body[0].line - 2)]
    width, notices = len(header.cells), []
    for row in body:
        line = "".join(lines[row.line - 1 : row.line]).lstrip("> \t").rstrip()
        cells = _PIPE.split(line.removeprefix("|"))
        if lost := " | ".join(filter(None, map(str.strip, cells[width:]))):
            cause = f"This row has more cells than the header, so {quoted(lost)} is left out, as on GitHub."
            remedy = (
                "Check that its values are under the right columns. A `|` within a cell is written `\\|`."
            )
            notices.append(Problem(page.deadline.shown, row.line, Code.IGNORED, cause, remedy))
        # A note directly below the table is no row. One that breaks off where the file ends stays short.
        if "|" in line or width == 1:
            is_torn = row.line == len(lines) and not line.endswith("|")
            kept.append(replace(row, cells=row.cells[: len(cells)]) if is_torn else row)
    return Layout(table, kept, page), [*notices, *_cut_off(lines, body[-1].line, page.deadline.shown)]


def _cut_off(lines: list[str], last: int, shown: str) -> Iterator[Problem]:
    """Rows that go on below an empty line, with no header of their own."""
    at = next((at for at in range(last, len(lines)) if lines[at].strip()), len(lines))
    row, below, *_ = (*lines[at : at + 2], "", "")
    if row.lstrip().startswith("|") and not _DASHES.fullmatch(below):
        cause = "An empty line ends the table above, so the rows from here on are left out, as on GitHub."
        yield Problem(shown, at + 1, Code.IGNORED, cause, "If they belong to it, remove the empty line.")
