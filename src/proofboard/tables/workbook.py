"""A sheet of an Excel workbook. A cell gives the value that it stores, however it is rounded for show."""

import io
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, datetime, time
from decimal import Decimal
from functools import cache, lru_cache
from itertools import islice
from statistics import median_low
from typing import Any

from openpyxl.reader.excel import ExcelReader

from proofboard.files.problems import Code, Problem, Refused, quoted, suggestion
from proofboard.files.text import too_many
from proofboard.tables.deadline import Deadline
from proofboard.tables.delimited import HEADER_WITHIN
from proofboard.tables.offers import MOST_OFFERS, Offer, figures_in, offer_of
from proofboard.tables.table import (
    Format,
    Grid,
    Record,
    Selection,
    Table,
    cell_text,
    column_key,
    shortest,
    stacked,
)
from proofboard.tables.workbook_survey import MOST_CELLS, Layout, survey

_UNCALCULATED = "=(a formula with no saved result)"
# In a number's format, a percent sign that is quoted, escaped or padding multiplies nothing.
_LITERAL = re.compile(r'"[^"]*"|[\\_*].|\[[^\[\]]*\]')


def read(data: bytes, shown: str, selection: Selection) -> Table:
    with _opened(data, shown) as book:
        table = book.grid(book.the_sheet(selection), selection).table(shown, selection)
    for name in (*selection.required, *selection.optional):
        if _UNCALCULATED in (cells := table.columns.get(name, [])):
            cause = f"The cell under {quoted(name)} is a formula whose result was never saved."
            remedy = "Open the workbook in a spreadsheet, and save it again."
            raise Refused(
                Problem(shown, table.lines[cells.index(_UNCALCULATED)], Code.INVALID, cause, remedy)
            )
    return table


def offers(data: bytes, shown: str) -> list[Offer]:
    with _opened(data, shown) as book:
        return [
            offer_of(book.grid(name, Selection(())), Format.XLSX, name) for name in book.visible[:MOST_OFFERS]
        ]


@contextmanager
def _opened(data: bytes, shown: str) -> Iterator["_Book"]:
    try:
        with warnings.catch_warnings():
            # openpyxl warns of each feature that it would lose in saving the workbook.
            warnings.simplefilter("ignore")
            yield _Book(data, shown)
    except (Refused, MemoryError):
        raise
    except Exception as error:  # A damaged workbook raises whatever its zip, its XML or a field of it does.
        cause = f"This is not a whole .xlsx workbook: {quoted(str(error), 100)}."
        remedy = "Download it again, or save it as an Excel workbook (.xlsx) with no password."
        raise Refused(Problem(shown, 1, Code.INVALID, cause, remedy)) from None


class _Book:
    def __init__(self, data: bytes, shown: str) -> None:
        self._shown, self._deadline = shown, Deadline(shown, "workbook")
        # One long text may stand in every cell, and is tidied and kept once.
        self._tidied = cache(cell_text)
        layouts = survey(data, shown)
        reader: Any = ExcelReader(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
        reader.read_manifest()
        reader.read_workbook()
        # A layout is taken, so that no part can be read over and over as many sheets.
        sheets = [(sheet, layouts.pop(part.target)) for sheet, part in reader.parser.find_sheets()]
        reader.read()
        self._book = reader.wb
        self._layouts = {sheet.name: layout for sheet, layout in sheets if layout.height}
        self.visible = [sheet.name for sheet, layout in sheets if layout.height and sheet.state == "visible"]

    def the_sheet(self, selection: Selection) -> str:
        """The sheet named, or else the one visible sheet that has the columns required."""
        name = selection.rows
        alike = [each for each in self._layouts if column_key(each) == column_key(name or "")]
        found = self.visible if name is None else [name] if name in self._layouts else alike
        if name is None and len(found) > 1:
            found = [each for each in found if self._has_columns(each, selection)] or found
        if len(found) == 1:
            return str(found[0])
        named = "" if name is None else f" named {quoted(name)}"
        cause = f"The workbook has {len(found) or 'no'} sheets{named} that hold anything."
        known = ", ".join(quoted(each) for each in islice(self._layouts, 8))
        remedy = f"{suggestion(name or '', self._layouts)}Make the recipe's `rows` one of {known}."
        raise Refused(Problem(self._shown, 1, Code.INVALID, cause, remedy if known else "Check the file."))

    def grid(self, name: str, selection: Selection) -> Grid:
        layout, sheet = self._layouts[name], self._book[name]
        layout.check(self._shown, selection.most_rows)
        rows = []
        # The size that a sheet states for itself may be wrong either way.
        for row in sheet.iter_rows(1, layout.height, 1, layout.width):
            self._deadline.check()
            rows.append([self._text(cell) for cell in row])
        for row, column in layout.uncalculated():
            rows[row - 1][column - 1] = _UNCALCULATED
        _fill_merged(rows, layout, self._shown)
        records = [Record(line, tuple(cells)) for line, cells in enumerate(rows, 1) if any(cells)]
        return _under_its_header(records or [Record(1, ("",))], layout, selection)

    def _has_columns(self, name: str, selection: Selection) -> bool:
        names = {column_key(column) for column, _ in self.grid(name, selection).names}
        return names.issuperset(map(column_key, selection.required))

    def _text(self, cell: Any) -> str:
        value = cell.value
        if isinstance(value, datetime) and value.time() == time():
            value = value.date()
        if isinstance(value, date | time):
            return value.isoformat()
        if type(value) not in (int, float):
            return self._tidied(value)
        if _is_percent(cell.number_format):
            return shortest(Decimal(repr(value)).scaleb(2)) + "%"
        return shortest(Decimal(repr(value)))


@lru_cache(maxsize=256)
def _is_percent(number_format: str) -> bool:
    return "%" in _LITERAL.sub("", number_format).partition(";")[0]


def _fill_merged(rows: list[list[str]], layout: Layout, shown: str) -> None:
    """Repeat a merged cell in each place that it covers."""
    filled = 0
    for left, top, right, bottom in layout.merged:
        if top <= len(rows) and left <= layout.width:
            width = min(right, layout.width) - left + 1
            for row in rows[top - 1 : bottom]:
                row[left - 1 : left - 1 + width] = [rows[top - 1][left - 1]] * width
                filled += max(width, 1)
        if filled > MOST_CELLS:
            raise too_many(MOST_CELLS, "merged cells", shown)


def _under_its_header(records: list[Record], layout: Layout, selection: Selection) -> Grid:
    """The header is the first row as wide as the table, unless another has more of the names wanted."""
    first = records[:HEADER_WITHIN]
    filled = [[at for at, cell in enumerate(record.cells) if cell] or [0] for record in first]
    left = min(places[0] for places in filled)
    right, usual = median_low(places[-1] for places in filled), median_low(map(len, filled))

    def is_title(at: int) -> bool:
        alone = len({*first[at].cells} - {""}) == 1 and filled[at][0] == left
        return alone or filled[at][-1] < right or 2 * len(filled[at]) < usual

    def grid_from(top: int) -> Grid:
        end = top + 1
        while end < len(first) and _continues(first[end - 1], first[end], layout):
            end += 1
        return Grid(records[end - 1], records[end:], stacked(records[top:end]))

    wanted = set(map(column_key, selection.required or selection.optional))
    tops = sorted(range(len(first)), key=is_title)
    grids = map(grid_from, tops if wanted else tops[:1])
    return max(grids, key=lambda grid: len(wanted & {column_key(name) for name, _ in grid.names}))


def _continues(above: Record, below: Record, layout: Layout) -> bool:
    """Whether a header goes on: a merged cell reaches down into `below`, or stands over names in it."""
    merges = [
        (left, right, bottom) for left, top, right, bottom in layout.merged if top <= above.line <= bottom
    ]
    if any(bottom >= below.line for _, _, bottom in merges):
        return True
    return any(right > left for left, right, _ in merges) and not figures_in([below.cells], 1)
