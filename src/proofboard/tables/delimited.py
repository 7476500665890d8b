"""Delimited text as spreadsheets and people save it.

The caller names the columns it needs, and the header is the first row that has them all. That
settles the separator and skips any title without a guess from the look of the data.
"""

import _csv
import csv
import re
from collections.abc import Collection, Iterable, Iterator
from itertools import chain, islice

from proofboard.files.problems import Code, Problem, Refused
from proofboard.files.text import check_lines, too_many
from proofboard.tables.offers import Offer, offer_of
from proofboard.tables.table import Format, Grid, Record, Selection, Table, column_key, tidy

SEPARATORS = (",", ";", "\t", "|")
MOST_CELLS = 5_000_000
LONGEST_HEADER = 100_000
HEADER_WITHIN = 50

_LINE = re.compile(r"[^\r\n]*+(?:\r\n?|\n)|[^\r\n]++")


def read(text: str, shown: str, selection: Selection) -> Table:
    return _grid(text, shown, selection).table(shown, selection)


def offers(text: str, shown: str) -> list[Offer]:
    return [offer_of(_grid(text, shown, Selection(())), Format.CSV)]


def _grid(text: str, shown: str, selection: Selection) -> Grid:
    check_lines(text, shown, selection.most_rows)
    separator, header = find_header(text, selection.required or selection.optional)
    if text.count(separator) > MOST_CELLS:
        raise too_many(MOST_CELLS, "cells", shown)
    if header is None:
        cause = f"The file has no rows, or only lines past a header's limit of {LONGEST_HEADER:,} letters."
        cause = cause if len(text) > LONGEST_HEADER else "The file has no rows."
        raise Refused(Problem(shown, 1, Code.INVALID, cause, "Save or download it again."))
    return Grid(header, _records_below(header, text, separator, shown))


def has_header(lines: Iterable[str], required: Collection[str]) -> bool:
    """Whether one of `lines` names two or more of the `required` columns, as no JSON or comment does."""
    plain = "\n".join(line for line in lines if "{" not in line and not line.lstrip().startswith(("#", "//")))
    _, header = find_header(plain, required)
    return header is not None and len({*map(column_key, required)} & {*map(column_key, header.cells)}) > 1


def find_header(text: str, required: Collection[str]) -> tuple[str, Record | None]:
    """The separator and row that hold most of the required names; failing any, the widest row."""
    wanted = {column_key(name) for name in required}
    candidates = [
        (separator, record)
        for separator in SEPARATORS
        for record in islice(_lines_as_records(text, separator), HEADER_WITHIN)
    ]

    def likeness(candidate: tuple[str, Record]) -> tuple[int, int]:
        cells = candidate[1].cells
        return len(wanted.intersection(map(column_key, cells))), len(cells)

    return max(candidates, key=likeness, default=(",", None))


def _lines_as_records(text: str, separator: str) -> Iterator[Record]:
    # Line by line, so that a stray quote in a title cannot swallow the header.
    for number, line in enumerate(_lines(text), start=1):
        if len(line) > LONGEST_HEADER or not line.strip(f"{separator} \r\n"):
            continue
        try:
            cells = tuple(map(tidy, next(_reader([line], separator))))
        except csv.Error:
            continue
        if any(cells):
            yield Record(number, cells)


def _records_below(header: Record, text: str, separator: str, shown: str) -> Iterator[Record]:
    lines = islice(_lines(text), header.line, None)
    # The reader would take an unclosed quote to run to the end, and lose every row after it in
    # silence. An empty line comes back as an empty row only if every quote was closed.
    reader = _reader(chain(lines, ["\n"]), separator)
    start = line = header.line + 1
    cells: list[str] = []
    try:
        for cells in reader:
            yield Record(line, tuple(map(tidy, cells)))
            start, line = line, header.line + reader.line_num + 1
    except csv.Error:
        raise Refused(_unclosed_quote(shown, line)) from None
    if cells:
        raise Refused(_unclosed_quote(shown, start))


def _lines(text: str) -> Iterator[str]:
    return (line[0] for line in _LINE.finditer(text))


def _reader(lines: Iterable[str], separator: str) -> "_csv.Reader":
    return csv.reader(lines, delimiter=separator, skipinitialspace=True)


def _unclosed_quote(shown: str, line: int) -> Problem:
    longest = csv.field_size_limit()
    cause = f"A quotation mark in this row is never closed, or a cell is over {longest:,} letters long."
    return Problem(shown, line, Code.INVALID, cause, "Close the quote, or save the file again.")
