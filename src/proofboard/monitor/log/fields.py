"""Each field of a log's row, from what JSON or a CSV cell gives to what a `Session` holds."""

import re
from collections.abc import Callable, Mapping
from datetime import UTC, datetime, time
from decimal import Decimal
from functools import partial
from typing import Any
from unicodedata import normalize

from proofboard.files.numbers import is_no_value, read_amount
from proofboard.files.problems import Unreadable, quoted
from proofboard.files.scalars import FIRST_YEAR, LAST_YEAR, read_date, read_exact
from proofboard.monitor.rules.sessions import instant
from proofboard.tables import Table, column_key

LARGEST_NUMBER = 10**12
PART = "session_part"
# A CSV with no column for a part's id has it in the session's cell, after this.
PART_MARK = f"#{PART}="

Readers = Mapping[str, Callable[[Any], Any]]

_may_group = re.compile(r"[$ ]*[1-9]\d{0,2}\.\d{3}").fullmatch
_NUMBER_TYPES = {int, float}
_SAFELY_APART = re.compile(r"[\s;|]+")
_UNIX_SECONDS = re.compile(r"[1-9][0-9]{9}(\.[0-9]{1,9})?")
_UNIX_MILLISECONDS = re.compile(r"[1-9][0-9]{12}")
_CLOCK = re.compile(
    r"(?<=\d)(?:T|,? )(\d\d?)(:\d\d(?::\d\d(?:\.\d+)?)?) ?([AP]M)? ?(?:Z|UTC|GMT|([+-][\d:]+))?$"
)


def _text(cell: Any) -> str | None:
    if type(cell) not in (str, int, float):
        raise Unreadable(f"{quoted(str(cell))} is not a single value.", "Write a number or text.")
    return None if is_no_value(str(cell)) else str(cell)


def _name(cell: Any) -> str | None:
    if type(cell) is str and cell.isprintable() and len(cell) < 200:
        return normalize("NFC", cell.strip()) or None
    # A no-break space that came with a paste would make a second agent that looks like the first.
    return read_exact((_text(cell) or "").replace("\xa0", " ")) or None


def _time(cell: Any) -> int | None:
    text = cell if type(cell) is str and len(cell) > 8 else _text(cell)
    return None if text is None else read_time(text)


def _amount(cell: Any) -> Decimal | None:
    if type(cell) in _NUMBER_TYPES and 0 <= cell <= LARGEST_NUMBER:
        return Decimal(repr(cell))
    if (text := read_amount(_text(cell) or "")) is None:
        return None
    if Decimal(text) > LARGEST_NUMBER:
        raise Unreadable(f"{quoted(text)} is above the limit of {LARGEST_NUMBER:,}.", "Check the number.")
    return Decimal(text)


def _count(cell: Any) -> int | None:
    if type(cell) is int and 0 <= cell <= LARGEST_NUMBER:
        return cell
    if type(cell) is str and re.fullmatch(r"[1-9]\d{0,2}(,\d{3})+", cell):
        cell = cell.replace(",", "")  # A count is whole, so a comma can only group thousands.
    # A flag for a count is a slip, but `safety_violations: true` must not pass for none.
    amount = _amount(int(cell) if type(cell) is bool else cell)
    if amount is not None and amount != int(amount):
        raise Unreadable(f"{amount} is not a whole number.", "Write a count.")
    return None if amount is None else int(amount)


def _latencies(cell: Any) -> list[float] | None:
    if type(cell) is list and _NUMBER_TYPES.issuperset(map(type, cell)):
        cell.sort()
        # A NaN would spoil the order, and shows in the sum.
        if not cell or (cell[0] >= 0 and cell[-1] <= LARGEST_NUMBER and sum(cell) >= 0):
            return cell
    amounts = map(_amount, cell if type(cell) is list else _split(_text(cell) or ""))
    return sorted(float(amount) for amount in amounts if amount is not None) or None


def _split(text: str) -> list[str]:
    """A CSV cell's list: `[12.1, 30.5]`, `12.1 30.5` or `12,1; 30,5`."""
    bare = text.strip()
    if re.fullmatch(r"\d+,\d+", bare):
        raise Unreadable(
            f"{quoted(text)} is ambiguous: one number, or two.", "Put it in [ ], with decimal points."
        )
    if bare.startswith("[") or "." in bare or not _SAFELY_APART.search(bare):
        bare = bare.strip("[]").replace(",", " ")
    return [piece.rstrip(",") for piece in _SAFELY_APART.split(bare)]


READERS: Readers = {
    "timestamp": _time,
    "agent_id": _name,
    "session_id": _name,
    "tasks_attempted": _count,
    "tasks_completed": _count,
    "outputs_reviewed": _count,
    "outputs_correct": _count,
    "cost_usd": _amount,
    "value": _amount,
    "latencies": _latencies,
    "safety_violations": _count,
    PART: _name,
}


def decimal_mark_of(table: Table, separator: str) -> str:
    """What a CSV's amounts show that no mark between thousands could, as `12,5` does. Else nothing."""
    amounts = (cells for name, cells in table.columns.items() if READERS.get(column_key(name)) is _amount)
    written = " ".join(cell for cells in amounts for cell in cells if cell)
    marks = [mark for mark in ",." if re.search(rf"\b0[{mark}]\d|[{mark}](\d\d?|\d{{4,}})\b", written)]
    return marks[0] if marks else "." if separator == "," else ""


def csv_readers(separator: str, decimal_mark: str) -> Readers:
    """A spreadsheet that writes `12,5` also writes `2.000` for two thousand.

    Programs add rows to its file with decimal points, so only a count, being whole, can be settled.
    """
    changed: dict[object, Callable[[str], object]] = {}
    if decimal_mark != ".":
        changed = {read: partial(_unmistaken, read) for read in (_amount, _latencies)}
    if decimal_mark == ",":
        changed[_count] = lambda cell: _count(cell.replace(".", "") if _may_group(cell) else cell)
    elif separator != ",":
        changed[_count] = partial(_unmistaken, _count)
    return {key: changed.get(read, read) for key, read in READERS.items()}


def _unmistaken(read: Callable[[str], object], cell: str) -> object:
    if _may_group(cell):
        cause = f"{quoted(cell)} is ambiguous: its point could mark thousands or decimals."
        raise Unreadable(cause, f"Write {cell.replace('.', '')} or {cell}0.")
    return read(cell)


def as_cell(value: object) -> str:
    """As a CSV's cell, which reads back the same whatever the file's decimal mark."""
    if isinstance(value, list):
        return f"[{' '.join(map(as_cell, value))}]"
    if not isinstance(value, float):
        return str(value)
    digits = f"{Decimal(repr(value)):f}"
    return f"{digits}0" if _may_group(digits) else digits


def now() -> int:
    return instant(datetime.now(UTC))


def read_time(text: str) -> int:
    """ISO 8601, Unix time, or any date with one reading and a time of day."""
    # Ten or thirteen bare digits could pass for a compact ISO date with an hour.
    if text[4:5] != "-" and (unix := _unix_time(text.strip())) is not None:
        return unix
    try:
        moment = datetime.fromisoformat(text)
    except ValueError:
        moment = _spelled(text.strip().upper())
    if not FIRST_YEAR <= moment.year <= LAST_YEAR:
        raise _no_time(text)
    return instant(moment)


def _unix_time(text: str) -> int | None:
    if _UNIX_SECONDS.fullmatch(text):
        return int(Decimal(text) * 1_000_000)
    return int(text) * 1000 if _UNIX_MILLISECONDS.fullmatch(text) else None


def _spelled(text: str) -> datetime:
    day, clock = read_date(text), _CLOCK.search(text)
    if clock is None:
        return datetime.combine(day, time())
    hour = int(clock[1]) % 12 + 12 * (clock[3] == "PM") if clock[3] else int(clock[1])
    try:
        return datetime.combine(day, time.fromisoformat(f"{hour:02}{clock[2]}{clock[4] or ''}"))
    except ValueError:
        raise _no_time(text) from None


def _no_time(text: str) -> Unreadable:
    return Unreadable(f"{quoted(text)} is not a time.", "Write one such as 2026-03-01T10:00:00Z.")
