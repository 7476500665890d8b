"""A pipe table in a Markdown page, found by the heading above it."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, takewhile

from markdown import markdown

from proofboard.files.problems import Code, Problem, Refused, quoted, suggestion
from proofboard.files.text import check_lines, too_many
from proofboard.tables import html
from proofboard.tables.deadline import Deadline
from proofboard.tables.offers import MOST_OFFERS, Offer, offer_of
from proofboard.tables.page import Page
from proofboard.tables.styles import Styles
from proofboard.tables.table import MOST_ROWS, Format, Grid, Record, Selection, Table, tidy

MOST_CELLS = 500_000

_HEADING = re.compile(r"#{1,6}\s+(.*)")
_UNDERLINE = re.compile(r"=+|-{2,}")
_RULE_CELL = re.compile(r":?-+:?")
_PIPE = re.compile(r"(?<!\\)\|")
_MARKUP = re.compile(r"[*_`\[<&\\]")
# The Markdown parser slows badly on long runs of brackets, so a longer cell is taken as typed.
_LONGEST_MARKUP = 500
# Neither an example in a code fence nor a table that was commented out is published.
_HIDDEN = re.compile(r"<!--.*?(?:-->|\Z)|^ {0,3}(```|~~~).*?(?:^ {0,3}\1|\Z)", re.DOTALL | re.MULTILINE)


@dataclass(frozen=True, slots=True)
class _Found:
    heading: str
    start: int  # the index of the header's line


def read(text: str, shown: str, selection: Selection) -> Table:
    lines, deadline = _page(text, shown, selection.most_rows), Deadline(shown)
    start = _the_table(list(_tables(lines, deadline)), shown, selection.rows, deadline).start
    return _grid(lines, start, deadline).table(shown, selection)


def offers(text: str, shown: str) -> Iterator[Offer]:
    lines, deadline = _page(text, shown, MOST_ROWS), Deadline(shown)
    tables = list(_tables(lines, deadline))
    for table, rows in islice(zip(tables, _selectors(tables), strict=True), MOST_OFFERS):
        yield offer_of(_grid(lines, table.start, deadline), Format.MARKDOWN, rows)
    if "<table" in text:
        yield from html.offers(text, shown)


def _selectors(tables: list[_Found]) -> Iterator[str | None]:
    """Each table's heading. Where several share one, they are `Results #1`, `Results #2` and so on."""
    totals, seen = Counter(table.heading.casefold() for table in tables), Counter[str]()
    for table in tables:
        seen[key := table.heading.casefold()] += 1
        if len(tables) == 1 or (key and totals[key] == 1):
            yield table.heading or None
        else:
            yield f"{table.heading or 'table'} #{seen[key]}"


def _page(text: str, shown: str, most_rows: int) -> list[str | None]:
    check_lines(text, shown, most_rows)
    if text.count("|") > MOST_CELLS:
        raise too_many(MOST_CELLS, "cells", shown)
    return _visible_lines(text)


def _grid(lines: list[str | None], start: int, deadline: Deadline) -> Grid:
    header = _record(start + 1, lines[start] or "", deadline)
    below = (
        (number, line) for number, line in enumerate(lines, 1) if number > start + 2 and line is not None
    )
    body = (_record(number, line, deadline) for number, line in takewhile(lambda each: "|" in each[1], below))
    return Grid(header, body)


def _visible_lines(text: str) -> list[str | None]:
    """The page's lines, trimmed. None stands for one that holds only hidden text, and ends no table."""
    shown = _HIDDEN.sub(lambda hidden: "\n" * hidden[0].count("\n"), text)
    pairs = zip(text.split("\n"), shown.split("\n"), strict=True)
    return [None if typed.strip() and not left.strip() else left.strip() for typed, left in pairs]


def _tables(lines: list[str | None], deadline: Deadline) -> Iterator[_Found]:
    heading = ""
    for at, (line, following) in enumerate(zip(lines, [*lines[1:], ""], strict=True)):
        if not line:
            continue
        if marked := _HEADING.fullmatch(line):
            heading = _plain(marked[1].rstrip("#"), deadline)
        elif "|" not in line:
            heading = _plain(line, deadline) if following and _UNDERLINE.fullmatch(following) else heading
        elif following and _is_rule(following) and not (at and "|" in (lines[at - 1] or "")):
            yield _Found(heading, at)


def _is_rule(line: str) -> bool:
    return "|" in line and all(_RULE_CELL.fullmatch(cell.strip()) for cell in _split(line))


def _the_table(tables: list[_Found], shown: str, heading: str | None, deadline: Deadline) -> _Found:
    wanted = None if heading is None else _plain(heading.lstrip("#"), deadline).casefold()
    matches = [table for table in tables if wanted in (None, table.heading.casefold())]
    numbered = zip(tables, _selectors(tables), strict=True)
    matches = matches or [table for table, rows in numbered if rows and rows.casefold() == wanted]
    if len(matches) == 1:
        return matches[0]
    under = "" if heading is None else f" under the heading {quoted(heading)}"
    remedy = "Make the recipe's `rows` the heading directly above the one table to read."
    if matches:
        cause = f"There are {len(matches)} tables{under}."
        remedy += "" if heading is None else f" For the second, write {quoted(f'{heading} #2')}."
        raise Refused(Problem(shown, matches[1].start + 1, Code.INVALID, cause, remedy))
    hint = suggestion(heading or "", (table.heading for table in tables))
    raise Refused(Problem(shown, 1, Code.INVALID, f"There is no table{under}.", hint + remedy))


def _split(line: str) -> list[str]:
    cells = _PIPE.split(line.removeprefix("|"))
    return cells if cells[-1] else cells[:-1]


def _record(number: int, line: str, deadline: Deadline) -> Record:
    return Record(number, tuple(_plain(cell.replace("\\|", "|"), deadline) for cell in _split(line)))


def _plain(cell: str, deadline: Deadline) -> str:
    """What a reader sees of a cell: no emphasis, link targets or footnote marks."""
    cell = re.sub(r"\[\^[^\[\]]*\]", "", cell)
    if len(cell) > _LONGEST_MARKUP or not _MARKUP.search(cell):
        return tidy(cell)
    # A leading word keeps a cell such as `# of _runs_` from being taken for a heading or a list.
    page = Page(markdown(f"cell {cell}"), deadline)
    return Styles(page).text(page).removeprefix("cell").strip()
