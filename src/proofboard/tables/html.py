"""A table in a web page, read as a browser shows it."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import takewhile

from bs4 import Tag

from proofboard.files.problems import Code, Problem, Refused, quoted
from proofboard.tables.json_file import offers_inside
from proofboard.tables.offers import MOST_OFFERS, Offer, offer_of
from proofboard.tables.page import CELLS, ROW_GROUPS, Page, parse_page
from proofboard.tables.styles import Styles
from proofboard.tables.table import MOST_COLUMNS, Format, Grid, Record, Selection, Table, stacked

MOST_CELLS = 2_000_000

# A browser reads the digits at the start, and no further: `2;` and `2.5` are 2.
_SPAN = re.compile(r"[ \t\n\f]*\+?(?=[0-9])0*([0-9]{0,6})")
_SAVE_IT = "If a script draws the table, import the data file that the script loads."


@dataclass(frozen=True, slots=True)
class _TableRow:
    line: int
    group: Tag
    cells: list[tuple[Tag, str]]


def read(text: str, shown: str, selection: Selection) -> Table:
    page = parse_page(text, shown)
    return _grid(_the_table(page, shown, selection.rows), Styles(page), shown).table(shown, selection)


def offers(text: str, shown: str) -> Iterator[Offer]:
    page = parse_page(text, shown)
    styles = Styles(page)
    for table in page.find_all("table", limit=MOST_OFFERS):
        page.deadline.check()
        if table.find(CELLS):
            with suppress(_NoRows):
                offer = offer_of(_grid(table, styles, shown), Format.HTML)
                yield replace(offer, rows=page.selector_of(table))
    yield from offers_inside(page, shown)


class _NoRows(Refused):
    pass


def _the_table(page: Page, shown: str, selector: str | None) -> Tag:
    selector = selector or "table"
    # A selector may name the table, something inside it, or something around it.
    found = (
        each if each.name == "table" else each.find("table") or each.find_parent("table")
        for each in page.matching(selector, "rows")
    )
    tables = list({id(table): table for table in found if isinstance(table, Tag)}.values())
    if len(tables) == 1:
        return tables[0]
    if not tables:
        cause = f"No table matches {quoted(selector)}."
        raise Refused(Problem(shown, 1, Code.INVALID, cause, f"Mend the recipe's `rows`. {_SAVE_IT}"))
    cause = f"{len(tables)} tables match {quoted(selector)}."
    remedy = "Make the recipe's `rows` a CSS selector for just one."
    raise Refused(Problem(shown, tables[1].sourceline or 1, Code.INVALID, cause, remedy))


def _grid(table: Tag, styles: Styles, shown: str) -> Grid:
    """The table itself may be hidden, as it is under a tab that is not the first."""
    rows = sorted(_rows(table, styles), key=lambda row: {"thead": 0, "tfoot": 2}.get(row.group.name, 1))
    records = list(_records(rows, shown))
    if not records:
        raise _NoRows(Problem(shown, table.sourceline or 1, Code.INVALID, "The table has no rows.", _SAVE_IT))
    depth = sum(1 for _ in takewhile(_is_header, rows)) or 1
    return Grid(records[depth - 1], records[depth:], stacked(records[:depth]))


def _rows(table: Tag, styles: Styles) -> Iterator[_TableRow]:
    for part in _parts(table):
        if styles.is_absent(part):
            continue
        group = part if part.name in ROW_GROUPS else table
        for row in _rows_of(part):
            if styles.is_absent(row):
                continue
            around = [tag for tag in (group, row) if tag is not table]
            cells = [cell for cell in _parts(row) if cell.name in CELLS and not styles.is_absent(cell)]
            yield _TableRow(row.sourceline or 1, group, [(cell, styles.text(cell, around)) for cell in cells])


def _rows_of(part: Tag) -> list[Tag]:
    return [part] if part.name == "tr" else [row for row in _parts(part) if row.name == "tr"]


def _parts(element: Tag) -> Iterator[Tag]:
    """The groups, rows or cells next below `element`, through any `<form>` or `<div>` around them."""
    pending = list(reversed(element.contents))
    while pending:
        tag = pending.pop()
        if isinstance(tag, Tag) and tag.name in (*ROW_GROUPS, "tr", *CELLS):
            yield tag
        elif isinstance(tag, Tag) and tag.name not in ("table", "template", "noscript"):
            pending.extend(reversed(tag.contents))


def _is_header(row: _TableRow) -> bool:
    return row.group.name == "thead" or not any(cell.name == "td" and text for cell, text in row.cells)


def _records(rows: Sequence[_TableRow], shown: str) -> Iterator[Record]:
    """Each row's text by column, with a cell that spans rows or columns repeated in each."""
    reaching_down: dict[int, tuple[str, int]] = {}  # column: its text, and the last row it covers
    for number, row in enumerate(rows):
        if row.group is not rows[number - 1].group:
            reaching_down.clear()
        texts = {at: text for at, (text, last) in reaching_down.items() if last >= number}
        at = 0
        for cell, text in row.cells:
            # `rowspan="0"` reaches to the end of the group.
            last = number + (_span(cell, "rowspan") or len(rows)) - 1
            while at in texts:
                at += 1
            # Pages write `colspan="1000"` for "the whole row", and browsers stop at that too.
            for _ in range(min(_span(cell, "colspan") or 1, MOST_COLUMNS)):
                if at not in texts:
                    texts[at], reaching_down[at] = text, (text, last)
                at += 1
            if at > MOST_COLUMNS or (at - 1) * len(rows) > MOST_CELLS:
                cause = f"The table is past the limit of {MOST_COLUMNS:,} columns or {MOST_CELLS:,} cells."
                raise Refused(Problem(shown, row.line, Code.INVALID, cause, "Import a cut-down copy."))
        width = max(texts, default=-1) + 1
        yield Record(row.line, tuple(texts.get(at, "") for at in range(width)))


def _span(cell: Tag, attribute: str) -> int:
    typed = _SPAN.match(str(cell.get(attribute, "")))
    return int(typed[1] or 0) if typed else 1
