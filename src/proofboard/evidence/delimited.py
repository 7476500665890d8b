"""Delimited text as spreadsheets and people save it.

The caller names the columns it needs, and the header is the first row that has them all. That
settles the separator and skips any title without a guess from the look of the data.
"""

import _csv
import csv
import io
import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice

from proofboard.evidence.problems import Code, Problem, Refused, quoted, suggestion

SEPARATORS = (",", ";", "\t", "|")
_LONGEST_PREAMBLE = 50
_INVISIBLE = re.compile("[\u200b\u2060\ufeff]")


def tidy(text: str) -> str:
    """Drop the differences that nobody can see: padding, kinds of space, and Unicode forms."""
    return " ".join(_INVISIBLE.sub("", unicodedata.normalize("NFC", text)).split())


def column_key(name: str) -> str:
    """The form in which column names are compared, so that `Avg Acc` is `avg_acc`."""
    return re.sub(r"[ _-]+", "_", tidy(name).casefold())


@dataclass(frozen=True, slots=True)
class Record:
    """One row's cells, and the line on which it starts."""

    line: int
    cells: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Table:
    """A header and the rows below it. `columns` gives the position of each name asked for."""

    header: Record
    columns: Mapping[str, int]
    records: tuple[Record, ...]

    def fields(self, record: Record) -> dict[str, str]:
        """A row's cells under the names asked for. A cell that a short row lacks is left out."""
        return {name: record.cells[at] for name, at in self.columns.items() if at < len(record.cells)}

    def misfit(self, record: Record) -> str | None:
        """Say why a row's cells may be under the wrong columns, if they may.

        The caller decides whether that matters: a row that it has no use for can be any shape.
        """
        named = max((at + 1 for at, name in enumerate(self.header.cells) if name), default=0)
        width = len(self.header.cells)
        if len(record.cells) < named or any(record.cells[width:]):
            return f"has {len(record.cells)} cells under a header of {width}"
        return None


def read_delimited(text: str, shown: str, required: Collection[str]) -> Table:
    """Read the table that has the `required` columns, leaving out empty rows and repeats of the header."""
    separator, header = _find_header(text, required)
    if header is None:
        raise Refused(Problem(shown, 1, Code.INVALID, "The file has no rows.", "Save or download it again."))
    columns = locate_columns(
        [(name, at) for at, name in enumerate(header.cells)], required, shown, header.line
    )
    records = _records_below(header, text, separator, shown)
    return Table(header, columns, tuple(record for record in records if record.cells != header.cells))


def locate_columns(
    names: Sequence[tuple[str, int]],
    required: Collection[str],
    shown: str,
    line: int,
) -> dict[str, int]:
    """Find each wanted column among a header's (name, position) pairs, or refuse the header."""
    columns: dict[str, int] = {}
    problems = []
    for wanted in required:
        found = sorted(
            {at for name, at in names if name == wanted}
            or {at for name, at in names if column_key(name) == column_key(wanted)}
        )
        if len(found) == 1:
            columns[wanted] = found[0]
        elif found:
            cause = f"Columns {' and '.join(str(at + 1) for at in found)} are each named {quoted(wanted)}."
            problems.append(Problem(shown, line, Code.DUPLICATE, cause, "Give each a name of its own."))
        else:
            known = [name for name, _ in names if name]
            remedy = f"{suggestion(wanted, known)}The nearest thing to a header has {_some(known)}."
            problems.append(
                Problem(shown, line, Code.INVALID, f"No column is named {quoted(wanted)}.", remedy)
            )
    if problems:
        raise Refused(*problems)
    return columns


def _some(names: Sequence[str], most: int = 8) -> str:
    more = f" and {len(names) - most} more" if len(names) > most else ""
    return ", ".join(quoted(name, 30) for name in names[:most]) + more or "no names"


def _find_header(text: str, required: Collection[str]) -> tuple[str, Record | None]:
    """The separator and row that hold most of the required names; failing any, the widest row."""
    wanted = {column_key(name) for name in required}
    candidates = [
        (separator, record)
        for separator in SEPARATORS
        for record in islice(_lines_as_records(text, separator), _LONGEST_PREAMBLE)
    ]

    def likeness(candidate: tuple[str, Record]) -> tuple[int, int]:
        cells = candidate[1].cells
        return len(wanted.intersection(map(column_key, cells))), len(cells)

    return max(candidates, key=likeness, default=(",", None))


def _lines_as_records(text: str, separator: str) -> Iterator[Record]:
    # Line by line, so that a stray quote in a title cannot swallow the header.
    for number, line in enumerate(io.StringIO(text, newline=None), start=1):
        try:
            cells = tuple(map(tidy, next(_reader([line], separator))))
        except csv.Error:
            continue
        if any(cells):
            yield Record(number, cells)


def _records_below(header: Record, text: str, separator: str, shown: str) -> Iterator[Record]:
    lines = io.StringIO(text, newline=None).readlines()[header.line :]
    # The reader would take an unclosed quote to run to the end, and lose every row after it in
    # silence. An empty line comes back as an empty row only if every quote was closed.
    reader = _reader([*lines, "\n"], separator)
    start = line = header.line + 1
    cells: list[str] = []
    try:
        for cells in reader:
            if any(tidied := tuple(map(tidy, cells))):
                yield Record(line, tidied)
            start, line = line, header.line + reader.line_num + 1
    except csv.Error:
        raise Refused(_unclosed_quote(shown, line)) from None
    if cells:
        raise Refused(_unclosed_quote(shown, start))


def _reader(lines: Iterable[str], separator: str) -> "_csv.Reader":
    return csv.reader(lines, delimiter=separator, skipinitialspace=True)


def _unclosed_quote(shown: str, line: int) -> Problem:
    cause = "A quotation mark in this row is never closed, or a cell is too long to read."
    return Problem(shown, line, Code.INVALID, cause, "Close the quote, or save the file again.")
