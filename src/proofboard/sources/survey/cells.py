"""A table's cells as numbers, column by column, before anything says which columns are tests."""

import re
import unicodedata
from collections.abc import Hashable, Iterable, Iterator, Mapping
from decimal import Decimal
from typing import NamedTuple

from proofboard.files.numbers import NumberReader, error_in, interval_in, is_empty_cell, readers_of
from proofboard.files.problems import Unreadable
from proofboard.files.yaml_writer import Bare, Content
from proofboard.sources.survey.columns import LeftOut, Numbers, by_name, total_words
from proofboard.sources.survey.grids import Grid
from proofboard.sources.survey.layout import Layout
from proofboard.tables import SEAM, Row

_MEDALS = str.maketrans({"🥇": " 1 ", "🥈": " 2 ", "🥉": " 3 "})
_FIRST_NUMBER = re.compile(r"[0-9]{1,30}(\.[0-9]{1,30})?")


class Candidate(NamedTuple):
    """What may be a test: a column, or the rows that name one test."""

    field: str
    where: Mapping[str, Content]
    rows: list[Row]

    def cells(self) -> Iterator[tuple[Row, str]]:
        cells = ((row, row.fields.get(self.field, "")) for row in self.rows)
        return ((row, cell) for row, cell in cells if not is_empty_cell(cell))


class Cells:
    """`numbers` are read leniently: a column with faults must still be seen for what it is, and refused."""

    def __init__(self, grid: Grid, layout: Layout, decimal: str | None) -> None:
        self._grid, self.layout = grid, layout
        self.candidates = self._in_rows() if layout.tests else self._in_columns()
        self.keys = {id(row): layout.key_of(row) for row in layout.rows}
        columns = {name: [row.fields.get(name, "") for row in layout.rows] for name in grid.names}
        self._readers = readers_of({name: columns[name] for name in grid.numeric}, decimal)
        self._plain = NumberReader(decimal)
        self.sound: set[str] = set()  # those of `numbers` whose every cell could be read
        self.numbers = {name: self._numbers(name) for name in self.candidates if self._has_numbers(name)}

    def read(self, name: str, row: Row) -> str | None:
        """As the importer will. An interval may stand beside the value."""
        field = self.candidates[name].field
        cell = row.number(field)
        bare = found[0] if (found := interval_in(cell)) and found[0] else cell
        return self._readers.get(field, self._plain).value(bare, None)

    def has_errors(self, name: str) -> bool:
        """Whether its cells have an error or an interval after the value."""
        cells = (cell for _, cell in self.candidates[name].cells())
        return any(error_in(cell) or ((found := interval_in(cell)) and found[0]) for cell in cells)

    def _has_numbers(self, name: str) -> bool:
        candidate = self.candidates[name]
        if candidate.field in self._grid.numeric:
            return any(candidate.cells())
        # "1st" is a rank, and a total of "81 points" is still the total.
        with_digits = [bool(re.search(r"\d", cell.translate(_MEDALS))) for _, cell in candidate.cells()]
        is_telling = by_name(name) is LeftOut.POSITION or total_words(name)
        return bool(is_telling and with_digits) and 2 * sum(with_digits) > len(with_digits)

    def _numbers(self, name: str) -> Numbers:
        values: dict[Hashable, Decimal] = {}
        self.sound.add(name)
        for row, cell in self.candidates[name].cells():
            try:
                number = self.read(name, row)
            except Unreadable:
                number = None
                self.sound.discard(name)
            if number is None and (found := _FIRST_NUMBER.search(_roughly(cell))):
                number = found[0]
            if number is not None:
                values[self.keys[id(row)]] = Decimal(number)
        return values

    def _in_columns(self) -> dict[str, Candidate]:
        taken = self.layout.columns
        return {name: Candidate(name, {}, self.layout.rows) for name in self._grid.names if name not in taken}

    def _in_rows(self) -> dict[str, Candidate]:
        layout, groups = self.layout, dict[str, list[Row]]()
        for row in layout.rows:
            if test := layout.test_of(row):
                # Else one slip in a name would make a test of its own, which every other model lacks.
                groups.setdefault(unicodedata.normalize("NFKC", test).casefold().rstrip("."), []).append(row)
        candidates = {}
        for _, rows in sorted(groups.items()):
            where = {name: _spellings(row.fields.get(name, "") for row in rows) for name in layout.tests}
            candidates[min(map(layout.test_of, rows))] = Candidate(layout.value or "", where, rows)
        return candidates


def _roughly(cell: str) -> str:
    return unicodedata.normalize("NFKC", cell).translate(_MEDALS).replace(SEAM, "").replace(",", "")


def _spellings(cells: Iterable[str]) -> Content:
    """The condition that these cells meet."""
    spelled = tuple(sorted({cell.casefold(): cell for cell in cells}.values()))
    return spelled if len(spelled) > 1 else spelled[0] or {"absent": Bare("true")}
