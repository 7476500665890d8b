"""The text of a workbook's cells, by openpyxl. It is to be run `confined`."""

import io
import re
from datetime import date, datetime, time
from decimal import Decimal
from functools import cache
from typing import Any, NamedTuple
from zipfile import ZipFile

from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.reader.excel import ExcelReader
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser
from openpyxl.xml.functions import fromstring

from proofboard.files.problems import Code, Problem, Refused, quoted
from proofboard.files.text import MEBIBYTE, too_many
from proofboard.tables.confined import LARGEST_UNPACKED
from proofboard.tables.table import cell_text, shortest

MOST_PARTS = 2000
MOST_SHEETS = 200
MOST_ELEMENTS = 1_500_000
MOST_OTHER_ELEMENTS = 200_000
MOST_ATTRIBUTES = 6_000_000
MOST_MERGES = 20_000
LONGEST_TAG = MEBIBYTE

UNCALCULATED = "=(a formula with no saved result)"

# openpyxl streams the elements of cells, and makes a large object of any other.
_OTHER_ELEMENT = re.compile(rb"<(?!/|(?:\w++:)?(?:row|c|v|f|is|si|t)\b)")
# In a number's format, a percent sign that is quoted, escaped or padding multiplies nothing.
_LITERAL = re.compile(r'"[^"]*"|[\\_*].|\[[^\[\]]*\]')
# One long text may stand in every cell.
_tidied = cache(cell_text)


class Sheet(NamedTuple):
    """Rows and columns count from 1."""

    is_visible: bool
    cells: list[tuple[int, int, str]]  # row, column and text, of those that hold anything
    merged: list[tuple[int, int, int, int]]  # left, top, right, bottom


def sheets_in(data: bytes, shown: str, most_rows: int) -> dict[str, Sheet]:
    """Each sheet that holds anything, by its name. One that is too long ends a row past `most_rows`."""
    try:
        _check_size(data, shown)
        reader: Any = ExcelReader(io.BytesIO(data), read_only=True, keep_links=False)
        reader.read_manifest()
        reader.read_workbook()
        if len(reader.parser.sheets) > MOST_SHEETS:
            raise too_many(MOST_SHEETS, "sheets", shown)
        if any(part.target not in reader.valid_files for _, part in reader.parser.find_sheets()):
            raise ValueError("A sheet is missing")
        reader.read()
        # Some writers save 0 for every formula, and ask the spreadsheet to calculate them on opening.
        # openpyxl takes that for the default, so only the XML can say.
        settings = fromstring(reader.archive.read(reader.parser.workbook_part_name)).iterfind("{*}calcPr")
        has_zeros = any(each.get("fullCalcOnLoad") in ("1", "true") for each in settings)
        unsaved = (None, 0) if has_zeros else (None,)
        sheets = {sheet.title: _Parser(sheet, unsaved).sheet(most_rows) for sheet in reader.wb.worksheets}
    except (Refused, MemoryError):
        raise
    except Exception as error:  # A damaged workbook raises whatever its zip, its XML or a field of it does.
        cause = f"This is not a whole .xlsx workbook: {quoted(str(error.__cause__ or error), 100)}."
        remedy = "Download it again, or save it as an Excel workbook (.xlsx) with no password."
        raise Refused(Problem(shown, 1, Code.INVALID, cause, remedy)) from None
    return {name: sheet for name, sheet in sheets.items() if sheet.cells}


def _check_size(data: bytes, shown: str) -> None:
    """Refuse at once what would take long to reach the limit of time."""
    with ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
        if len(parts) > MOST_PARTS:
            raise too_many(MOST_PARTS, "parts", shown)
        if sum(part.file_size for part in parts) > LARGEST_UNPACKED:
            raise too_many(LARGEST_UNPACKED // MEBIBYTE, "MiB when unpacked", shown)
        texts = [archive.read(part) for part in parts if part.filename.endswith((".xml", ".rels"))]
    xml = b"".join(texts)
    if xml.count(b"<") - xml.count(b"</") > MOST_ELEMENTS:
        raise too_many(MOST_ELEMENTS, "XML elements", shown)
    if len(_OTHER_ELEMENT.findall(xml)) > MOST_OTHER_ELEMENTS:
        raise too_many(MOST_OTHER_ELEMENTS, "XML elements that are not cells", shown)
    if xml.count(b"=") > MOST_ATTRIBUTES:
        raise too_many(MOST_ATTRIBUTES, "XML attributes", shown)
    if re.search(b"<[^<>]{%d}" % LONGEST_TAG, xml):
        raise too_many(LONGEST_TAG, "bytes in one tag", shown)
    if any(text.count(b"mergeCell ") > MOST_MERGES for text in texts):
        raise too_many(MOST_MERGES, "merges in one sheet", shown)


class _Parser(WorkSheetParser):
    """What openpyxl's streamed sheets are read by. They keep back merges, and whether a cell is a formula."""

    def __init__(self, sheet: Any, unsaved: tuple[int | None, ...]) -> None:
        self._sheet, self._unsaved, book = sheet, unsaved, sheet.parent
        formats = book._date_formats, book._timedelta_formats
        super().__init__(sheet._get_source(), sheet._shared_strings, True, book.epoch, *formats)

    def sheet(self, most_rows: int) -> Sheet:
        cells, above = [], 0
        for row, found in self.parse():
            if row <= above:
                raise ValueError("Its rows are out of order")
            above = row
            held = (ReadOnlyCell(self._sheet, **cell) for cell in found if cell["value"] not in (None, ""))
            cells += [(row, cell.column, _text(cell)) for cell in held]
            if cells and cells[-1][0] > most_rows:
                break
        merged = [each.bounds for each in self.merged_cells.mergeCell] if self.merged_cells else []
        return Sheet(self._sheet.sheet_state == "visible", cells, merged)

    def parse_cell(self, element: Any) -> Any:
        cell: Any = super().parse_cell(element)
        is_formula = element.find(FORMULA_TAG) is not None
        # A formula whose result is text may rightly give none.
        if is_formula and element.get("t") != "str" and cell["value"] in self._unsaved:
            cell["value"] = UNCALCULATED
        return cell


def _text(cell: Any) -> str:
    value = cell.value
    if isinstance(value, datetime) and value.time() == time():
        value = value.date()
    if isinstance(value, date | time):
        return value.isoformat()
    if type(value) not in (int, float):
        return _tidied(value)
    if _is_percent(cell.number_format):
        return shortest(Decimal(repr(value)).scaleb(2)) + "%"
    return shortest(Decimal(repr(value)))


@cache
def _is_percent(number_format: str) -> bool:
    return "%" in _LITERAL.sub("", number_format).partition(";")[0]
