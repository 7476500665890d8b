"""What every format is read into: rows that know their place, under columns that are found by name."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from enum import StrEnum
from typing import Any, NamedTuple

from proofboard.files.problems import Code, Problem, Refused, Unreadable, quoted, suggestion

MOST_ROWS = 100_000
MOST_COLUMNS = 1000
COLUMN, SECTION = "@column", "@section"

# Stands where a number in a page passes from one element to another, so that nothing takes it for a number.
SEAM = "¦"
# `Score >> .value` names one element in each cell of a page's column, and `::text` is the cell's own text.
INTO_CELL, OWN_TEXT = " >> ", "::text"

_INVISIBLE = re.compile("[\u200b\u2060\ufeff]")
_MOST_STACKED = 8


class Format(StrEnum):
    CSV = "csv"
    JSONL = "jsonl"
    JSON = "json"
    YAML = "yaml"
    MARKDOWN = "markdown"
    HTML = "html"
    XLSX = "xlsx"
    PARQUET = "parquet"


def tidy(text: str) -> str:
    """Drop the differences that nobody can see: padding, kinds of space, and Unicode forms."""
    visible = text if text.isascii() else _INVISIBLE.sub("", unicodedata.normalize("NFC", text))
    return " ".join(visible.split())


def column_key(name: str) -> str:
    """The form in which column names are compared, so that `Avg Acc` is `avg_acc`."""
    return re.sub(r"[ _-]+", "_", tidy(name).casefold())


@dataclass(frozen=True, slots=True)
class Selection:
    """The part of a file that is wanted. With `others`, that is every column, under its own name.

    `rows` says where the table is: a CSS selector, the heading above it, a path, or a sheet's name.
    `inside` is the CSS selector of the element that holds the JSON, where the file is a page.
    With `turned`, each column is read as a row, whose field `@column` is its name. The cells under these
    columns then name the fields. The field `@section` is the last row above that holds only a heading.
    """

    required: Collection[str]
    optional: Collection[str] = ()
    rows: str | None = None
    others: bool = False
    most_rows: int = MOST_ROWS
    inside: str | None = None
    turned: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Row:
    """`fields` is keyed by the names asked for, and lacks those that this row does not have."""

    shown: str
    line: int
    fields: Mapping[str, str]
    # The way to the row in JSON, where one line may hold many. Its `line` is 1 if it is not known.
    path: str = ""
    # Why the fields cannot be trusted. It matters only if the row is wanted.
    misfit: str | None = None
    # The address of each cell's first link, as the file writes it.
    links: Mapping[str, str] = field(default_factory=dict)

    def number(self, name: str) -> str:
        """The text of a field that is wanted as a number."""
        text, (column, into, _) = self.fields.get(name, ""), name.partition(INTO_CELL)
        if SEAM not in text:
            return text
        if into:
            cause = f"{quoted(text)} is ambiguous: the selector does not match just one element of the cell."
        else:
            cause = f"{quoted(text)} is ambiguous: its digits lie in several elements."
        part = column + INTO_CELL
        remedy = (
            f"Name the column with the element that has the value, as in `{part}span.value`. "
            f"`{part}{OWN_TEXT}` reads the text outside the cell's elements, and `{part}td` all of it."
        )
        raise Unreadable(cause, remedy)

    @property
    def place(self) -> str:
        return f"{self.shown} at {self.path}" if self.path else f"{self.shown}:{self.line}"

    def problem(self, code: Code, cause: str, remedy: str) -> Problem:
        return Problem(
            self.shown, self.line, code, f"At {self.path}: {cause}" if self.path else cause, remedy
        )


@dataclass(frozen=True, slots=True)
class Table:
    """Kept by column, which a long log is quickest to read by. Going through it gives its rows.

    Each column has a cell for each of `lines`: text, or None where the row has none. JSON Lines keeps its
    truth values, lists and objects as they are. `misfits`, `paths` and each column of `links` go by a
    row's position. `heading` is the caption or the heading above, and `around` the other text near it.
    `stacks` has all the headers over each column. `notices` say what text was left out.
    """

    shown: str
    lines: list[int]
    columns: Mapping[str, list[Any]]
    header: tuple[str, ...] = ()
    header_line: int = 1
    misfits: Mapping[int, str] = field(default_factory=dict)
    paths: Mapping[int, str] = field(default_factory=dict)
    links: Mapping[str, Mapping[int, str]] = field(default_factory=dict)
    heading: str = ""
    notices: tuple[Problem, ...] = ()
    around: str = ""
    stacks: Mapping[str, str] = field(default_factory=dict)

    def __iter__(self) -> Iterator[Row]:
        for at, line in enumerate(self.lines):
            cells = ((name, column[at]) for name, column in self.columns.items())
            fields = {name: cell_text(cell) for name, cell in cells if cell is not None}
            links = {name: column[at] for name, column in self.links.items() if at in column}
            yield Row(self.shown, line, fields, self.paths.get(at, ""), self.misfits.get(at), links)


def cell_text(value: object) -> str:
    """What JSON or YAML holds, as a cell would show it."""
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, list | dict):
        return "[…]" if isinstance(value, list) else "{…}"
    return "" if value is None else tidy(str(value))


def shortest(number: Decimal) -> str:
    """Spell a number that was stored as a float, and so has no digits of the evaluator's to keep."""
    if not number.is_finite() or abs(number.adjusted()) > 20:
        return str(number).lower().replace("nan", "NaN")
    digits = f"{number:f}"
    return digits.rstrip("0").rstrip(".") if "." in digits else digits


class Record(NamedTuple):
    """One row's cells, and the line on which it starts."""

    line: int
    cells: tuple[str, ...]


class Grid:
    """Rows of cells under a header. `names` gives each column's names, where the header is stacked."""

    def __init__(
        self, header: Record, records: Iterable[Record], names: Sequence[tuple[str, int]] = ()
    ) -> None:
        self.header, self._records = header, records
        self.names = names or [(name, at) for at, name in enumerate(header.cells)]

    def body(self) -> list[Record]:
        """Without empty rows and repeats of the header."""
        return [record for record in self._records if any(record.cells) and record.cells != self.header.cells]

    def fields(self) -> tuple[str, ...]:
        """For each column, the shortest name that no other answers to."""
        owners: dict[str, set[int]] = {}
        for name, at in self.names:
            owners.setdefault(name, set()).add(at)
        own = {at: name for name, at in reversed(self.names) if name and len(owners[name]) == 1}
        return tuple(own.get(at, _by_position(at)) for at in range(len(self.header.cells)))

    def places(self, shown: str, selection: Selection) -> dict[str, int]:
        """The position of each column that is wanted."""
        width, line = len(self.header.cells), self.header.line
        keys = {column_key(name) for name, _ in self.names}
        asked = {column_key(name) for name in (*selection.required, *selection.optional)} - keys
        positions = [(_by_position(at), at) for at in range(width) if f"column_{at + 1}" in asked]
        keys |= {column_key(name) for name, _ in positions}
        present = [name for name in selection.optional if column_key(name) in keys]
        wanted = dict.fromkeys((*selection.required, *present))
        places = locate_columns([*self.names, *positions], wanted, shown, line)
        if not selection.others:
            return places
        if width > MOST_COLUMNS:
            cause = f"The header is over the limit of {MOST_COLUMNS:,} columns."
            raise Refused(Problem(shown, line, Code.INVALID, cause, "Remove some."))
        fields = self.fields()
        for at in sorted(set(range(width)) - set(places.values())):
            # Of two columns with one name, the first keeps it.
            names = [self.header.cells[at]] if fields[at] == _by_position(at) else [fields[at]]
            places[next((name for name in names if name and name not in places), _by_position(at))] = at
        return dict(sorted(places.items(), key=lambda place: place[1]))

    def table(self, shown: str, selection: Selection) -> Table:
        places, body, header = self.places(shown, selection), self.body(), self.header
        # A short or long row may have its cells under the wrong columns. Empty ones at the end do not count.
        width = len(header.cells)
        named = max((at + 1 for at, name in enumerate(header.cells) if name), default=0)
        misfits = {
            at: f"has {len(cells)} cells under a header of {width}"
            for at, (_, cells) in enumerate(body)
            if len(cells) < named or any(cells[width:])
        }
        columns = {
            name: [cells[at] if at < len(cells) else None for _, cells in body] for name, at in places.items()
        }
        lines, longest = [record.line for record in body], {at: name for name, at in self.names}
        stacks = {name: longest.get(at, "") for name, at in places.items()}
        return Table(shown, lines, columns, header.cells, header.line, misfits, stacks=stacks)


def sections_of(table: Table) -> list[str]:
    """`table` has all its columns. A heading stands in no section itself."""
    sections, last = [], ""
    for cells in zip(*table.columns.values(), strict=True):
        texts = set(filter(None, map(cell_text, cells)))
        is_heading = len(cells) > 1 and len(texts) == 1 and any(map(str.isalpha, min(texts)))
        last = min(texts) if is_heading else last
        sections.append("" if is_heading else last)
    return sections


def turn(table: Table, selection: Selection) -> Table:
    """`table` has all its columns. Each becomes a row, which stands on the header's line."""
    rows = [row for row in table if any(map(row.fields.get, selection.turned))]
    if torn := next((row for row in rows if row.misfit and len(set(row.fields.values())) > 1), None):
        raise Refused(
            torn.problem(Code.INVALID, f"This row {torn.misfit}.", "Give it a cell under each column.")
        )
    names = (" / ".join(filter(None, map(row.fields.get, selection.turned))) for row in rows)
    records = [
        Record(table.header_line, (name, *(row.fields.get(name, "") for row in rows)))
        for name in table.columns
        if name not in selection.turned
    ]
    turned = Grid(Record(table.header_line, (COLUMN, *names)), records).table(table.shown, selection)
    return replace(turned, heading=table.heading, notices=table.notices)


def _by_position(at: int) -> str:
    return f"column {at + 1}"


def stacked(headers: Sequence[Record]) -> list[tuple[str, int]]:
    """Under stacked headers, a column answers to `pass@1` and to `Main questions/pass@1`."""
    names = []
    for at in range(max(len(header.cells) for header in headers)):
        above = (header.cells[at] for header in headers if at < len(header.cells))
        stack = list(dict.fromkeys(filter(None, above)))[-_MOST_STACKED:]
        names += [("/".join(stack[top:]), at) for top in reversed(range(len(stack)))]
    return names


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
