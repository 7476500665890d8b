"""Numbers as people type them. Each comes back as text: the same digits, with a decimal point."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from decimal import Decimal
from functools import partial
from statistics import median

from proofboard.engine.methodology import Scale, Test, Unit
from proofboard.engine.records import Interval
from proofboard.files.problems import Unreadable, quoted

MOST_DIGITS = 100
LARGEST_EXPONENT = 400

_NO_VALUE = frozenset({"", "null", "~", "-", "–", "—", "n/a"})
_CLEAN = re.compile(r"-?(0|[1-9][0-9]{0,30})(\.[0-9]{1,30})?")
_NUMBER = re.compile(r"([+\-−]?)([0-9.,' \xa0\u202f]+?)([eE][+-]?[0-9]+)?")
_DECIMAL = re.compile(r"(?=.*[0-9])([0-9]*)(?:[.,]([0-9]*))?")
_GROUPED = re.compile(r"([1-9][0-9]{0,2}([.,' \xa0\u202f])[0-9]{3}(?:\2[0-9]{3})*)(?:(?!\2)[.,]([0-9]+))?")


def is_no_value(text: str) -> bool:
    """Whether `text` says "listed without a result"."""
    return text.strip().lower() in _NO_VALUE


def read_number(text: str) -> str:
    return _only(_readings(text.strip()), text)


def read_value(text: str, test: Test | None) -> str | None:
    """Read a value or component. With its `test`, hold it to that test's unit and range."""
    if is_no_value(text):
        return None
    readings = _readings(_without_percent(text, test))
    if test is None or not isinstance(test.scale, Scale):
        return _only(readings, text)
    low, high = sorted(map(Decimal, test.scale.printed))
    possible = [reading for reading in readings if low <= Decimal(reading) <= high]
    if not possible:
        cause = f"{quoted(text)} is outside the range of {test.name}, {low} to {high}."
        unit = " This test is printed as a fraction." if test.unit is Unit.FRACTION else ""
        raise Unreadable(cause, "Copy the value as the evaluator prints it." + unit)
    return _only(possible, text)


def read_amount(text: str, test: Test | None = None) -> str | None:
    """Read a standard error or a cost, which is shown and never scored."""
    if is_no_value(text):
        return None
    amount = read_number(_without_percent(text, test).lstrip("±$"))
    if Decimal(amount) < 0:
        raise Unreadable(f"{quoted(text)} is below 0.", "Copy the figure as the evaluator prints it.")
    return amount


def _without_percent(text: str, test: Test | None) -> str:
    bare = text.strip()
    if bare.endswith("%") and test is not None and test.unit is Unit.FRACTION:
        cause = f"{quoted(text)} is a percentage, but {test.name} is printed as a fraction."
        raise Unreadable(cause, "Copy the value as the evaluator prints it, from 0 to 1.")
    return bare.removesuffix("%").rstrip()


def _only(readings: list[str], text: str) -> str:
    if len(readings) > 1:
        cause = f"{quoted(text)} is ambiguous: it could be {' or '.join(readings)}."
        raise Unreadable(cause, "Write it with a decimal point and no thousands separator.")
    return readings[0]


def _readings(text: str) -> list[str]:
    """Every number that `text` could mean: one, or two where a comma may group thousands."""
    if _CLEAN.fullmatch(text):
        return [text]
    if len(text) > 2 * MOST_DIGITS or sum(map(str.isdigit, text)) > MOST_DIGITS:
        cause = f"{quoted(text, 20)} is longer than the limit of {MOST_DIGITS} digits."
        raise Unreadable(cause, "Copy the number as it is printed.")
    number = _NUMBER.fullmatch(text)
    sign, digits, exponent = number.groups("") if number else ("", "", "")
    if exponent and abs(int(exponent[1:])) > LARGEST_EXPONENT:
        cause = f"The exponent of {quoted(text)} is beyond the limit of ±{LARGEST_EXPONENT}."
        raise Unreadable(cause, "Copy the number as it is printed.")
    splits = []
    if decimal := _DECIMAL.fullmatch(digits):
        splits.append((decimal[1], decimal[2]))
    # A lone point is always a decimal point, as it is everywhere else in YAML.
    if (grouped := _GROUPED.fullmatch(digits)) and not (decimal and "." in digits):
        splits.append((grouped[1].replace(grouped[2], ""), grouped[3]))
    if not splits:
        raise Unreadable(f"{quoted(text)} is not a number.", "Write a number such as 71.2.")
    minus = "-" if sign in ("-", "−") else ""
    return [f"{minus}{int(whole or 0)}{'.' + part if part else ''}{exponent}" for whole, part in splits]


_DOLLARS = re.compile(r"^(?:US)?\$ ?| ?(?:\$|USD)$")


_EMPTY = frozenset({"nan", ".nan", "na", "<na>", "#n/a", "--", "---"})
_ERROR = r"[0-9.,]+(?:[eE][-+]?[0-9]+)? ?%?"
_MARKS = "*†‡§"
_ANNOTATED = re.compile(
    rf"(?P<value>[^{_MARKS}(±]*?[0-9] ?%?) ?(?P<mark>[{_MARKS}]*) ?"
    rf"(?:(?:±|\+/?[-−]) ?(?P<after>{_ERROR})|\((?:±|\+/?[-−])? ?(?P<within>{_ERROR})\)|\([-–—]\)|± ?\?)?"
    rf" ?(?P<last>[{_MARKS}]*)"
)


_PART = r"[0-9]*\.?[0-9]+|[0-9]+,[0-9]+"
_BETWEEN = r" ?%? ?(?:[,;/]|to|–|~|\.\.)? ?"
_INTERVALS = tuple(
    re.compile(rf"(?P<rest>|.*?[0-9] ?%?) ?{inner}")
    for inner in (
        rf"[(\[]? ?[-−](?P<minus>{_PART}){_BETWEEN}\+(?P<plus>{_PART}) ?%? ?[)\]]?",
        rf"[(\[]? ?\+(?P<plus>{_PART}){_BETWEEN}[-−](?P<minus>{_PART}) ?%? ?[)\]]?",
        rf"[(\[]? ?(?:±|\+/?[-−]) ?(?P<plus>(?P<minus>{_PART})) ?%? ?[)\]]?",
        rf"[(\[] ?(?P<low>-?(?:{_PART})) ?%? ?(?:[,;–-]|to) ?(?P<high>-?(?:{_PART})) ?%? ?[)\]]",
        rf"^(?P<low>{_PART}) ?%? ?(?:[–-]|to) ?(?P<high>{_PART}) ?%?",
    )
)
# Its one mark may stand before the decimals, or between thousands.
_EITHER = re.compile(r"[-+−]?[1-9][0-9]{0,2}([.,])[0-9]{3}")
_LAST_MARK = re.compile(r"[-+−]?[0-9.,]*?([.,])[0-9]+(?:[eE][-+]?[0-9]+)?")
# A number is of a column's size if it is within this factor of the column's usual one.
_SAME_SIZE = 20


class Ambiguous(Unreadable):
    """Only a statement of the file's decimal mark can settle this number."""


def is_empty_cell(cell: str) -> bool:
    """As `is_no_value`, and also what data frames and spreadsheets write for a gap."""
    return is_no_value(cell) or cell.strip().lower() in _EMPTY


def error_in(cell: str) -> str | None:
    """The 1.3 of `81.2 ± 1.3` or `81.2 (1.3)`. Only a recipe can say that it is a standard error."""
    parts = _parts(cell)
    return (parts["after"] or parts["within"]) if parts else None


def mark_in(cell: str) -> str | None:
    """The footnote mark of `81.2*`."""
    parts = _parts(cell)
    return (parts["mark"] or parts["last"] or None) if parts else None


def interval_in(cell: str) -> tuple[str, Interval] | None:
    """What stands before `(-1.9, +2.0)`, `+5/-4`, `±1.3` or `[76.0, 80.1]`, and that interval."""
    for pattern in _INTERVALS if len(cell) <= 4 * MOST_DIGITS and not _CLEAN.fullmatch(cell) else ():
        if found := pattern.fullmatch(cell):
            ends = found.groupdict()
            return ends.pop("rest"), Interval(**ends)
    return None


def _parts(cell: str) -> re.Match[str] | None:
    return None if _CLEAN.fullmatch(cell) or len(cell) > 4 * MOST_DIGITS else _ANNOTATED.fullmatch(cell)


def _bare(cell: str) -> str:
    return parts["value"] if (parts := _parts(cell)) else cell


class NumberReader:
    """Reads one column. `mark` is the file's decimal mark: ".", ",", or None if nothing shows it."""

    def __init__(self, mark: str | None, *, doubts_points: bool = False) -> None:
        self.mark, self._doubts_points = mark, doubts_points

    def value(self, cell: str, test: Test | None) -> str | None:
        return self._read(_bare(cell), partial(read_value, test=test))

    def stderr(self, cell: str, test: Test | None) -> str | None:
        return self._read(cell, partial(read_amount, test=test))

    def cost(self, cell: str) -> str | None:
        """Evaluators write 0 where they do not know, and no run is free."""
        amount = self._read(_DOLLARS.sub("", cell), read_amount)
        return amount if amount and Decimal(amount) else None

    def respelled(self, cell: str) -> str:
        """A cell that is only shown. A number in it gets a decimal point and no other mark, if it can."""
        digits = cell.strip("$% ")
        if re.search("[0-9][,' ][0-9]", digits) or (self.mark == "," and "." in digits):
            with suppress(Unreadable):
                return cell.replace(digits, self._read(digits, read_number) or digits)
        return cell

    def _read(self, cell: str, read: Callable[[str], str | None]) -> str | None:
        if is_empty_cell(cell):
            return None
        either = _EITHER.match(cell) if self.mark == "," or self._doubts_points or "," in cell else None
        if not either or cell[either.end() :].strip("% "):
            return read(cell)
        decimal, grouped = (cell.replace(either[1], mark) for mark in (".", ""))
        possible = {}
        for spelling in (decimal, grouped):
            with suppress(Unreadable):
                possible[spelling] = read(spelling)
        if len(possible) < 2:
            return next(iter(possible.values())) if possible else read(decimal)
        if self.mark is None:
            cause = f"{quoted(cell)} could be {decimal} or {grouped}, and no other number here shows which."
            raise Ambiguous(cause, "Say whether the file has decimal points or decimal commas.")
        return possible[decimal if either[1] == self.mark else grouped]


def readers_of(columns: Mapping[str, Iterable[str]], stated: str | None = None) -> dict[str, NumberReader]:
    """What `1,312` means is settled by its column's other numbers, or else by the file's."""
    if stated:
        return dict.fromkeys(columns, NumberReader(stated))
    numbers = {
        name: [part.strip("$% ") for cell in set(cells) for part in (_bare(cell), error_in(cell)) if part]
        for name, cells in columns.items()
    }
    marks = {name: set(filter(None, map(_decimal_mark, each))) for name, each in numbers.items()}
    of_file = set[str]().union(*marks.values())
    return {name: _reader(each, marks[name] or of_file) for name, each in numbers.items()}


def _reader(numbers: Sequence[str], marks: set[str]) -> NumberReader:
    if len(marks) == 1:
        return NumberReader(*marks)
    grouping = _grouping_by_size(numbers)
    # A point is nearly always a decimal point, so the size of its neighbours is only a reason to ask.
    return NumberReader("." if grouping == "," else None, doubts_points=grouping == ".")


def _decimal_mark(number: str) -> str | None:
    """The mark that this number shows beyond doubt. In `1,312,000` that is the point."""
    if _EITHER.fullmatch(number) or not (found := _LAST_MARK.fullmatch(number)):
        return None
    return found[1] if number.count(found[1]) == 1 else ".,".replace(found[1], "")


def _grouping_by_size(numbers: Sequence[str]) -> str | None:
    """The mark of `1,312`, where it stands among numbers such as `987`."""
    either = [found for found in map(_EITHER.fullmatch, numbers) if found]
    whole = [int(number) for number in numbers if number.isascii() and number.isdigit() and len(number) < 9]
    if not either or not whole or len({found[1] for found in either}) > 1:
        return None
    least = min(int(re.sub("[^0-9]", "", found[0])) for found in either)
    return either[0][1] if least / _SAME_SIZE < median(whole) and max(whole) > 100 else None
