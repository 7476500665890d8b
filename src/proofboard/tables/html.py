"""A table in a web page, with its cells where a browser puts them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice, takewhile

from bs4 import Tag
from turbohtml import Element, Node

from proofboard.files.problems import Code, Problem, Refused, quoted
from proofboard.tables.cells import is_absent, link_in, part_of, text_of, value_of
from proofboard.tables.deadline import Deadline
from proofboard.tables.formats import WrongSelection
from proofboard.tables.json_file import offers_inside
from proofboard.tables.offers import MOST_OFFERS, Offer, offer_of
from proofboard.tables.page import Page, parse_page
from proofboard.tables.table import (
    INTO_CELL,
    MOST_COLUMNS,
    SEAM,
    Format,
    Grid,
    Record,
    Selection,
    Table,
    column_key,
    stacked,
)

MOST_CELLS = 2_000_000

HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")

# A browser reads the digits at the start, and no further: `2;` and `2.5` are 2.
_SPAN = re.compile(r"[ \t\n\f]*\+?(?=[0-9])0*([0-9]{0,6})")
_SAVE_IT = "If a script draws the table, import the data file that the script loads."
_NEAREST = 2
_GROUPS = ("thead", "tbody", "tfoot")

_Cell = tuple[Element | None, str]


@dataclass(frozen=True, slots=True)
class TableRow:
    line: int
    group: Element
    cells: list[tuple[Element, str]]


def read(text: str, shown: str, selection: Selection) -> Table:
    page = parse_page(text, shown)
    table = _the_table(page, shown, selection.rows)
    return Layout(table, rows_of(table, page.deadline), page).table(selection)


def offers(text: str, shown: str) -> Iterator[Offer]:
    page = parse_page(text, shown)
    for tag in page.written.find_all("table", limit=MOST_OFFERS):
        table = page.element(tag)
        if rows := rows_of(table, page.deadline):
            yield offer_of(Layout(table, rows, page).grid, Format.HTML, page.selector_of(tag))
    yield from offers_inside(page, shown)


def _the_table(page: Page, shown: str, selector: str | None) -> Element:
    selector = selector or "table"
    # A selector may name the table, something inside it, or something around it.
    found = (
        each if each.name == "table" else each.find("table") or each.find_parent("table")
        for each in page.deadline.timed(page.matching(selector, "rows"))
    )
    tables = list(dict.fromkeys(page.element(table) for table in found if isinstance(table, Tag)))
    if len(tables) == 1:
        return tables[0]
    if not tables:
        cause = f"No table matches {quoted(selector)}."
        raise WrongSelection(
            "rows", Problem(shown, 1, Code.INVALID, cause, f"{_SAVE_IT} Else mend the selector.")
        )
    cause = f"{len(tables)} tables match {quoted(selector)}."
    remedy = "Give a CSS selector for just one."
    raise WrongSelection("rows", Problem(shown, line_of(tables[1]), Code.INVALID, cause, remedy))


def line_of(element: Element) -> int:
    """In rendered Markdown, `data-sourcepos` has the line. A row with no tag starts at its first cell."""
    if given := re.match(r"[1-9][0-9]{0,8}(?=:)", element.attr("data-sourcepos") or ""):
        return int(given[0])
    return next(filter(None, (each.source_line for each in element.iter_elements(include_self=True))), 1)


def rows_of(table: Element, deadline: Deadline) -> list[TableRow]:
    """The table itself may be hidden, as it is under a tab that is not the first."""
    return [
        TableRow(
            line_of(row), group, [(cell, value_of(cell)) for cell in deadline.timed(_parts(row, "td", "th"))]
        )
        for group in sorted(_parts(table, *_GROUPS), key=lambda group: _GROUPS.index(group.tag))
        for row in _parts(group, "tr")
    ]


def _parts(parent: Node, *tags: str) -> Iterator[Element]:
    return (each for each in parent if isinstance(each, Element) and each.tag in tags and not is_absent(each))


class Layout:
    """A table's cells by row and column, with one that spans rows or columns repeated in each."""

    def __init__(self, table: Element, rows: Sequence[TableRow], page: Page) -> None:
        self._table, self._page, self._shown = table, page, page.deadline.shown
        if not rows:
            raise Refused(
                Problem(self._shown, line_of(table), Code.INVALID, "The table has no rows.", _SAVE_IT)
            )
        depth = sum(1 for _ in takewhile(_is_header, rows)) or 1
        placed = list(page.deadline.timed(_placed(rows, self._shown)))
        records = [
            Record(row.line, tuple(text for _, text in cells))
            for row, cells in zip(rows, placed, strict=True)
        ]
        headers = [
            Record(line, tuple(text.replace(SEAM, "") for text in texts)) for line, texts in records[:depth]
        ]
        self.grid = Grid(headers[-1], records[depth:], stacked(headers))
        self._cells = {
            id(record): cells for record, cells in zip(records[depth:], placed[depth:], strict=True)
        }

    def table(self, selection: Selection) -> Table:
        """A name such as `Score >> .value` is found as `Score`, and read from one element of each cell."""
        names = {column_key(name) for name, _ in self.grid.names}
        asked = {
            name: (name, "", "") if column_key(name) in names else name.partition(INTO_CELL)
            for name in (*selection.required, *selection.optional)
        }
        whole = replace(
            selection,
            required=[asked[name][0] for name in selection.required],
            optional=[asked[name][0] for name in selection.optional],
        )
        table, places = self.grid.table(self._shown, whole), self.grid.places(self._shown, whole)
        body = [self._cells[id(record)] for record in self.grid.body()]
        wanted = {name: (name, "", "") for name in places if selection.others} | asked
        columns: dict[str, list[str | None]] = {}
        links: dict[str, dict[int, str]] = {}
        for name, (column, _, selector) in wanted.items():
            if (at := places.get(column)) is None:
                continue
            cells = {
                n: cell for n, row in enumerate(body) if at < len(row) and (cell := row[at][0]) is not None
            }
            columns[name] = list(table.columns[column])
            for number, cell in self._page.deadline.timed(cells.items()):
                if selector:
                    columns[name][number] = self._part(cell, selector.strip(), name)
                if address := link_in(cell):
                    links.setdefault(name, {})[number] = address
        ordered = dict(sorted(columns.items(), key=lambda each: places[wanted[each[0]][0]]))
        heading, around = self._context()
        return replace(
            table,
            columns=ordered if selection.others else columns,
            links=links,
            heading=heading,
            around=around,
        )

    def _part(self, cell: Element, selector: str, name: str) -> str:
        try:
            return part_of(cell, selector)
        except ValueError:
            cause = f"In the name {quoted(name)}, {quoted(selector)} is not a CSS selector."
            remedy = 'Write one such as "span.value".'
            raise Refused(Problem(self._shown, self.grid.header.line, Code.INVALID, cause, remedy)) from None

    def _context(self) -> tuple[str, str]:
        """Its caption or heading. Then the headings over that one, and the paragraphs on either side."""
        tags = [*HEADINGS, "table", "p", "figcaption"]
        elements = (e for e in self._page.root.iter_elements(tags) if e == self._table or not is_absent(e))
        before = list(takewhile(lambda each: each != self._table, elements))[::-1]
        headings: list[Element] = []
        for each in before:
            if each.tag in HEADINGS and (not headings or each.tag < headings[-1].tag):
                headings.append(each)
        folds = (each for each in self._table.ancestors if isinstance(each, Element))
        summaries = [summary for fold in folds for summary in _parts(fold, "summary")]
        titles = list(_parts(self._table, "caption")) or [*headings[:1], *summaries[:1]]
        near = [
            each
            for side in (before, elements)
            for each in takewhile(lambda each: each.tag in ("p", "figcaption"), islice(side, _NEAREST))
        ]
        return " / ".join(map(text_of, titles)), " ".join(map(text_of, (*headings, *summaries, *near)))


def _is_header(row: TableRow) -> bool:
    return row.group.tag == "thead" or not any(cell.tag == "td" and text for cell, text in row.cells)


def _placed(rows: Sequence[TableRow], shown: str) -> Iterator[list[_Cell]]:
    reaching_down: dict[int, tuple[_Cell, int]] = {}  # column: its cell, and the last row it covers
    for number, row in enumerate(rows):
        if row.group != rows[number - 1].group:
            reaching_down.clear()
        cells = {at: cell for at, (cell, last) in reaching_down.items() if last >= number}
        at = 0
        for cell in row.cells:
            # `rowspan="0"` reaches to the end of the group.
            last = number + (_span(cell[0], "rowspan") or len(rows)) - 1
            while at in cells:
                at += 1
            # Pages write `colspan="1000"` for "the whole row", and browsers stop at that too.
            for _ in range(min(_span(cell[0], "colspan") or 1, MOST_COLUMNS)):
                if at not in cells:
                    cells[at], reaching_down[at] = cell, (cell, last)
                at += 1
            if at > MOST_COLUMNS or (at - 1) * len(rows) > MOST_CELLS:
                cause = f"The table is past the limit of {MOST_COLUMNS:,} columns or {MOST_CELLS:,} cells."
                raise Refused(Problem(shown, row.line, Code.INVALID, cause, "Import a cut-down copy."))
        yield [cells.get(at, (None, "")) for at in range(max(cells, default=-1) + 1)]


def _span(cell: Element, attribute: str) -> int:
    typed = _SPAN.match(cell.attr(attribute) or "")
    return int(typed[1] or 0) if typed else 1
