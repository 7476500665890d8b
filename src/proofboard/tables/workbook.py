"""A sheet of an Excel workbook. A cell gives the value that it stores, however it is rounded for show."""

from itertools import islice
from statistics import median_low

from proofboard.files.problems import Code, Problem, Refused, quoted, suggestion
from proofboard.files.text import too_many
from proofboard.tables.confined import confined
from proofboard.tables.delimited import HEADER_WITHIN
from proofboard.tables.formats import WrongSelection
from proofboard.tables.offers import MOST_OFFERS, Offer, figures_in, offer_of
from proofboard.tables.table import (
    MOST_COLUMNS,
    MOST_ROWS,
    Format,
    Grid,
    Record,
    Selection,
    Table,
    column_key,
    stacked,
)
from proofboard.tables.workbook_cells import UNCALCULATED, Sheet, sheets_in

MOST_CELLS = 2_000_000


def read(data: bytes, shown: str, selection: Selection) -> Table:
    book = _Book(data, shown, selection.most_rows)
    table = book.grid(book.the_sheet(selection), selection).table(shown, selection)
    for name in (*selection.required, *selection.optional):
        if UNCALCULATED in (cells := table.columns.get(name, [])):
            cause = f"The cell under {quoted(name)} is a formula whose result was never saved."
            remedy = "Open the workbook in a spreadsheet, and save it again."
            raise Refused(Problem(shown, table.lines[cells.index(UNCALCULATED)], Code.INVALID, cause, remedy))
    return table


def offers(data: bytes, shown: str) -> list[Offer]:
    book = _Book(data, shown, MOST_ROWS)
    return [
        offer_of(book.grid(name, Selection(())), Format.XLSX, name) for name in book.visible[:MOST_OFFERS]
    ]


class _Book:
    def __init__(self, data: bytes, shown: str, most_rows: int) -> None:
        self._shown, parsed = shown, confined(sheets_in, data, shown, most_rows)
        self._sheets = {name: Sheet(*sheet) for name, sheet in parsed.items()}
        self.visible = [name for name, sheet in self._sheets.items() if sheet.is_visible]

    def the_sheet(self, selection: Selection) -> str:
        """The sheet named, or else the one visible sheet that has the columns required."""
        name = selection.rows
        alike = [each for each in self._sheets if column_key(each) == column_key(name or "")]
        found = self.visible if name is None else [name] if name in self._sheets else alike
        if name is None and len(found) > 1:
            found = [each for each in found if self._has_columns(each, selection)] or found
        if len(found) == 1:
            return str(found[0])
        named = "" if name is None else f" named {quoted(name)}"
        cause = f"The workbook has {len(found) or 'no'} sheets{named} that hold anything."
        known = ", ".join(quoted(each) for each in islice(self._sheets, 8))
        if not known:
            raise Refused(Problem(self._shown, 1, Code.INVALID, cause, "Check the file."))
        remedy = f"{suggestion(name or '', self._sheets)}Choose one of {known}."
        raise WrongSelection("rows", Problem(self._shown, 1, Code.INVALID, cause, remedy))

    def grid(self, name: str, selection: Selection) -> Grid:
        sheet = self._sheets[name]
        height, width = sheet.cells[-1][0], max(column for _, column, _ in sheet.cells)
        if height > selection.most_rows or width > MOST_COLUMNS or height * width > MOST_CELLS:
            cause = (
                f"The sheet reaches row {height:,} and column {width:,}, past the limit of "
                f"{selection.most_rows:,} rows, {MOST_COLUMNS:,} columns or {MOST_CELLS:,} cells."
            )
            raise Refused(Problem(self._shown, 1, Code.INVALID, cause, "Delete what lies outside the table."))
        rows = [[""] * width for _ in range(height)]
        for row, column, text in sheet.cells:
            rows[row - 1][column - 1] = text
        _fill_merged(rows, sheet, self._shown)
        records = [Record(line, tuple(cells)) for line, cells in enumerate(rows, 1) if any(cells)]
        return _under_its_header(records or [Record(1, ("",))], sheet, selection)

    def _has_columns(self, name: str, selection: Selection) -> bool:
        names = {column_key(column) for column, _ in self.grid(name, selection).names}
        return names.issuperset(map(column_key, selection.required))


def _fill_merged(rows: list[list[str]], sheet: Sheet, shown: str) -> None:
    """Repeat a merged cell in each place that it covers."""
    filled = 0
    for left, top, right, bottom in sheet.merged:
        if top <= len(rows) and left <= len(rows[0]):
            width = min(right, len(rows[0])) - left + 1
            for row in rows[top - 1 : bottom]:
                row[left - 1 : left - 1 + width] = [rows[top - 1][left - 1]] * width
                filled += max(width, 1)
        if filled > MOST_CELLS:
            raise too_many(MOST_CELLS, "merged cells", shown)


def _under_its_header(records: list[Record], sheet: Sheet, selection: Selection) -> Grid:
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
        while end < len(first) and _continues(first[end - 1], first[end], sheet):
            end += 1
        return Grid(records[end - 1], records[end:], stacked(records[top:end]))

    wanted = set(map(column_key, selection.required or selection.optional))
    tops = sorted(range(len(first)), key=is_title)
    grids = map(grid_from, tops if wanted else tops[:1])
    return max(grids, key=lambda grid: len(wanted & {column_key(name) for name, _ in grid.names}))


def _continues(above: Record, below: Record, sheet: Sheet) -> bool:
    """Whether a header goes on: a merged cell reaches down into `below`, or stands over names in it."""
    merges = [
        (left, right, bottom) for left, top, right, bottom in sheet.merged if top <= above.line <= bottom
    ]
    if any(bottom >= below.line for _, _, bottom in merges):
        return True
    return any(right > left for left, right, _ in merges) and not figures_in([below.cells], 1)
