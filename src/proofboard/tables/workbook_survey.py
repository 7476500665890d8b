"""One pass over a workbook's parts that builds nothing, so that the limits hold before openpyxl opens it.

It also notes what openpyxl's streaming reader passes over: merged cells, and formulas with no result.
"""

import io
from dataclasses import dataclass, field
from typing import IO
from xml.parsers import expat
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from openpyxl.utils.cell import coordinate_to_tuple, range_boundaries

from proofboard.files.problems import Code, Problem, Refused
from proofboard.files.text import MEBIBYTE, too_many
from proofboard.tables.table import MOST_COLUMNS

MOST_PARTS = 2000
MOST_SHEETS = 200
LARGEST_UNPACKED = 64 * MEBIBYTE
MOST_ELEMENTS = 1_500_000
MOST_OTHER_ELEMENTS = 200_000
MOST_MERGES = 20_000
MOST_CELLS = 2_000_000
LONGEST_TAG = MEBIBYTE

# openpyxl streams these, and makes a large object of any other.
_STREAMED = frozenset({"row", "c", "v", "f", "is", "si", "t"})


@dataclass(slots=True)
class Layout:
    """A sheet's extent, by the cells that hold anything. Rows and columns count from 1."""

    height: int = 0
    width: int = 0
    merged: list[tuple[int, int, int, int]] = field(default_factory=list)  # left, top, right, bottom
    unsaved: list[tuple[int, int]] = field(default_factory=list)
    zeros: list[tuple[int, int]] = field(default_factory=list)
    zeros_are_unsaved: bool = False

    def uncalculated(self) -> list[tuple[int, int]]:
        """Some writers save 0 for every formula, and ask the spreadsheet to calculate them on opening."""
        return self.unsaved + self.zeros if self.zeros_are_unsaved else self.unsaved

    def check(self, shown: str, most_rows: int) -> None:
        if self.height > most_rows or self.width > MOST_COLUMNS or self.height * self.width > MOST_CELLS:
            cause = (
                f"The sheet reaches row {self.height:,} and column {self.width:,}, past the limit of "
                f"{most_rows:,} rows, {MOST_COLUMNS:,} columns or {MOST_CELLS:,} cells."
            )
            raise Refused(Problem(shown, 1, Code.INVALID, cause, "Delete what lies outside the table."))


def survey(data: bytes, shown: str) -> dict[str, Layout]:
    """The layout of each part, by its name in the archive."""
    if data.count(b"PK\x01\x02") > MOST_PARTS:
        raise too_many(MOST_PARTS, "parts", shown)
    with ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
        if any(part.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for part in parts):
            raise ValueError("It is compressed as no spreadsheet does")
        if sum(part.file_size for part in parts) > LARGEST_UNPACKED:
            raise too_many(LARGEST_UNPACKED // MEBIBYTE, "MiB when unpacked", shown)
        surveyor, layouts = _Surveyor(shown), {}
        for part in parts:
            with archive.open(part) as file:
                layouts[part.filename] = surveyor.layout_of(file)
    for layout in layouts.values():
        layout.zeros_are_unsaved = surveyor.calculates_on_opening
    return layouts


class _Surveyor:
    def __init__(self, shown: str) -> None:
        self.calculates_on_opening = False
        self._shown, self._layout = shown, Layout()
        self._elements = self._others = self._sheets = self._row = self._column = 0
        self._kind = self._value = self._open = ""
        self._in_sheet = self._is_formula = False

    def layout_of(self, file: IO[bytes]) -> Layout:
        self._layout, self._row, self._in_sheet = Layout(), 0, False
        parser = expat.ParserCreate()
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler, parser.StartDoctypeDeclHandler = self._text, self._doctype
        fed, is_whole = 0, False
        try:
            while not is_whole:
                piece = file.read(MEBIBYTE // 4)
                fed, is_whole = fed + len(piece), not piece
                parser.Parse(piece, is_whole)
                if fed - parser.CurrentByteIndex > LONGEST_TAG and not is_whole:
                    raise too_many(LONGEST_TAG, "bytes in one tag", self._shown)
        except expat.ExpatError:
            if self._in_sheet:  # Any other part may be a picture.
                raise
        return self._layout

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        self._open = name = name.rpartition(":")[2]
        self._count(name, len(attributes))
        if name == "c" and self._in_sheet:
            place = attributes.get("r")
            self._column = coordinate_to_tuple(place)[1] if place else self._column + 1
            self._kind, self._value, self._is_formula = attributes.get("t", "n"), "", False
        elif name == "sheetData":
            self._in_sheet = True
        elif name == "row" and self._in_sheet:
            above, self._row, self._column = self._row, int(float(attributes.get("r", self._row + 1))), 0
            if self._row <= above:  # openpyxl would pass over it in silence.
                raise ValueError("Its rows are out of order")
        elif name == "f":
            self._is_formula = True
        elif name == "mergeCell":
            left, top, right, bottom = (edge or 1 for edge in range_boundaries(attributes["ref"]))
            self._layout.merged.append((left, top, right, bottom))
            if len(self._layout.merged) > MOST_MERGES:
                raise too_many(MOST_MERGES, "merges in one sheet", self._shown)
        elif name == "calcPr":
            self.calculates_on_opening = attributes.get("fullCalcOnLoad") in ("1", "true")

    def _count(self, name: str, attributes: int) -> None:
        self._elements += 1 + attributes // 4
        self._others += name not in _STREAMED
        self._sheets += name == "sheet"
        if self._elements > MOST_ELEMENTS:
            raise too_many(MOST_ELEMENTS, "XML elements", self._shown)
        if self._others > MOST_OTHER_ELEMENTS:
            raise too_many(MOST_OTHER_ELEMENTS, "XML elements that are not cells", self._shown)
        if self._sheets > MOST_SHEETS:
            raise too_many(MOST_SHEETS, "sheets", self._shown)

    def _text(self, text: str) -> None:
        if self._open in ("v", "t"):
            self._value = (self._value + text)[:2]

    def _end(self, name: str) -> None:
        self._open = ""
        if name.rpartition(":")[2] != "c" or not self._row or not (self._value or self._is_formula):
            return
        layout = self._layout
        layout.height, layout.width = max(layout.height, self._row), max(layout.width, self._column)
        if self._is_formula and not self._value and self._kind != "str":
            layout.unsaved.append((self._row, self._column))
        elif self._is_formula and self._value == "0":
            layout.zeros.append((self._row, self._column))

    def _doctype(self, *_: object) -> None:
        raise ValueError("It declares XML entities, as no spreadsheet does")
