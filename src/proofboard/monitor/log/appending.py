"""How a log is written, and adding rows to one that others may be adding to, or died while adding to."""

import csv
import io
import json
import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple

from filelock import FileLock

from proofboard.files.problems import Code, Problem, Refused
from proofboard.files.text import decode, encoding_of
from proofboard.monitor.log.fields import PART, PART_MARK, READERS, as_cell, decimal_mark_of
from proofboard.tables import Format, Selection, Table, column_key, find_header, format_of, read_table

REQUIRED = ("timestamp", "session_id", "tasks_attempted", "tasks_completed")
MOST_LINES = 5_000_000

_HEAD = 2**16
_LONG_HEAD = 2**20
_LINE_START = 2000
_PATIENCE_SECONDS = 2

Row = Mapping[str, object]


class LogFormat(NamedTuple):
    """JSON Lines has no `header`. `decimal_mark` is empty where the first rows leave it open."""

    encoding: str = "utf-8"
    newline: str = "\n"
    header: str = ""
    separator: str = ","
    columns: tuple[str, ...] = ()
    decimal_mark: str = "."

    @property
    def names_agents(self) -> bool:
        """A CSV with no column for agents has only the default one."""
        return not self.header or "agent_id" in self.columns

    def lines(self, data: bytes) -> list[str]:
        return decode(data, "", len(data), lenient=True, encoding=self.encoding).split("\n")

    def whole_lines(self, data: bytes) -> int:
        """How many bytes there are up to the last line end."""
        ends = [0]
        for mark in ("\n".encode(self.encoding), "\r".encode(self.encoding)):
            at = data.rfind(mark)
            while at > 0 and at % len(mark):  # Halves of two other characters.
                at = data.rfind(mark, 0, at + len(mark) - 1)
            ends.append(at + len(mark) if at >= 0 else 0)
        return max(ends)


def log_format(file: BinaryIO, shown: str) -> LogFormat:
    """Refuses a file that is no log, which adding a row would only spoil."""
    file.seek(0)
    # The start, with no row cut short, and one more in case the first is a long one that is torn.
    head = file.read(_HEAD) + file.readline(_LONG_HEAD) + file.readline(_LONG_HEAD)
    encoding = encoding_of(head)
    found = LogFormat(encoding, "\r\n" if "\r\n".encode(encoding) in head else "\n")
    lines = found.lines(head)
    # A log goes by any name, and a row may come after a comment or after what a torn write left.
    said = (line for line in lines if line.strip("\0 \t")[:1] not in ("", "#"))
    starts = "\n".join(line[max(line.find("{"), 0) :][:_LINE_START] for line in said)
    if not starts or format_of("", starts, REQUIRED) in (Format.JSONL, Format.JSON):
        return found
    table = csv_table(lines, shown)
    header = lines[table.header_line - 1]
    separator, _ = find_header(header, REQUIRED)
    columns, mark = tuple(map(column_key, table.header)), decimal_mark_of(table, separator)
    return found._replace(header=header, separator=separator, columns=columns, decimal_mark=mark)


def names_agents(log: Path) -> bool:
    """As a log that is yet to be made will."""
    if log.is_file():
        with suppress(OSError), log.open("rb") as file:
            return log_format(file, str(log)).names_agents
    return True


def csv_table(lines: list[str], shown: str) -> Table:
    """Without the lines that are torn: left in, an open quote would swallow every row after it."""
    whole = "\n".join("" if is_torn(line) else line for line in lines)
    return read_table(whole, shown, Selection(REQUIRED, others=True, most_rows=MOST_LINES), Format.CSV)


def is_torn(csv_line: str) -> bool:
    return csv_line.count('"') % 2 == 1


def append_rows(path: Path, rows: Sequence[Row], permissions: int = 0o666) -> dict[str, Problem]:
    """Add `rows` in one write, in the file's own format. Returns the fields that a CSV cannot hold."""
    if path.exists() and not path.is_file():
        raise Refused(Problem(str(path), 1, Code.UNWRITABLE, "It is not an ordinary file.", "Name a file."))
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with (
            _turn(path),
            open(path, "a+b", opener=lambda name, flags: os.open(name, flags, permissions)) as file,
        ):
            form, size = log_format(file, str(path)), file.seek(0, os.SEEK_END)
            lines = []
            if not size and path.suffix.lower() == ".csv":
                form = LogFormat(header=",".join(READERS), columns=tuple(READERS))
                lines.append(form.header)
            lines += [_csv_line(row, form, path) if form.header else json.dumps(row) for row in rows]
            file.seek(max(0, size - 4))
            added = "".join(line + form.newline for line in lines).encode(form.encoding, "replace")
            file.write(_mending(file.read(4), size, form) + added)
            file.flush()
            os.fsync(file.fileno())
    except OSError as error:
        cause, remedy = (
            f"It cannot be written: {error.strerror}.",
            "Check its permissions and the free space.",
        )
        raise Refused(Problem(str(path), 1, Code.UNWRITABLE, cause, remedy)) from error
    lost = {key for row in rows for key in row if _says_something(row, key)} - {PART, *form.columns}
    return {
        key: Problem(
            str(path), 1, Code.IGNORED, f"`{key}` is not logged: it has no column.", "Add the column."
        )
        for key in (sorted(lost) if form.header else ())
    }


@contextmanager
def _turn(path: Path) -> Iterator[None]:
    """Windows and network disks need the lock. Elsewhere a write is whole, so no row waits long for it."""
    with ExitStack() as held:
        with suppress(OSError, NotImplementedError):  # A timeout is an OSError.
            held.enter_context(FileLock(f"{path}.append.lock", timeout=_PATIENCE_SECONDS))
        yield


def _mending(last_bytes: bytes, size: int, form: LogFormat) -> bytes:
    """What ends a torn last line, and in UTF-16 a torn last character."""
    line_end = "\n".encode(form.encoding)
    padding = b"\0" * (-size % len(line_end))
    is_whole = not size or (not padding and last_bytes.endswith(line_end))
    return b"" if is_whole else padding + form.newline.encode(form.encoding)


def _says_something(row: Row, key: str) -> bool:
    return (key, row[key]) not in (("agent_id", "default"), ("safety_violations", 0))


def _csv_line(row: Row, form: LogFormat, path: Path) -> str:
    if PART in row and PART not in form.columns:
        row = {**row, "session_id": f"{row['session_id']}{PART_MARK}{row[PART]}"}
    cells = [as_cell(row.get(column, "")) for column in form.columns]
    if any("{" in cell for cell in cells):
        cause = "A name with `{` would make this CSV look like JSON."
        raise Refused(Problem(str(path), 1, Code.INVALID, cause, "Use another name, or a JSON Lines log."))
    line = io.StringIO()
    csv.writer(line, delimiter=form.separator, lineterminator="").writerow(cells)
    return line.getvalue()
