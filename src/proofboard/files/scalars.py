"""Each kind of scalar that a schema can ask for, from how it is typed to its one spelling."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import UTC, date, datetime
from decimal import Decimal
from functools import lru_cache
from typing import Any
from urllib.parse import quote, unquote, urlsplit

from proofboard.files.numbers import read_number
from proofboard.files.problems import Code, Unreadable, quoted, suggestion

FIRST_YEAR, LAST_YEAR = 1900, 2999

# A weekday, an ordinal's ending, and a time.
_PASSED_OVER = re.compile(
    r"^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? |(?<=\d)(st|nd|rd|th)\b( of\b)?"
    r"|(?<=\d)(t|,? )\d\d?:\d\d(:\d\d(\.\d+)?)? ?([ap]m)? ?(z|utc|gmt|[+-]\d\d(:?\d\d)?)?$"
)
_BETWEEN = re.compile(r"[ ,./\-\u2010-\u2013年月日]+")
_ISO = re.compile(r"(\d{4})( ?)(\d\d)\2(\d\d)")
# dateutil fills in what is missing from a default, so it is given two that share nothing.
_EARLY, _LATE = datetime(2000, 1, 1, 1, tzinfo=UTC), datetime(2004, 3, 28, 2, tzinfo=UTC)
_REMEDY = "Write it as YYYY-MM-DD."


@lru_cache(maxsize=4096)
def read_date(text: str) -> date:
    """Read the day as it is written. A time after it is passed over, and moves it to no other zone."""
    bare = _PASSED_OVER.sub("", " ".join(text.lower().split())) if len(text) <= 100 else ""
    readings = {day for day in _days(_BETWEEN.sub(" ", bare).strip()) if FIRST_YEAR <= day.year <= LAST_YEAR}
    if len(readings) > 1:
        either = " or ".join(day.isoformat() for day in sorted(readings))
        raise Unreadable(f"The date {quoted(text)} is ambiguous: it could be {either}.", _REMEDY)
    if not readings:
        cause = (
            f"{quoted(text)} is not a date with a day, a month and a year from {FIRST_YEAR} to {LAST_YEAR}."
        )
        raise Unreadable(cause, _REMEDY)
    return readings.pop()


def _days(words: str) -> Iterator[date]:
    """Each day that the words give in full, the century too. After a year, the month comes first."""
    if iso := _ISO.fullmatch(words):
        with suppress(ValueError):
            yield date(*map(int, iso.group(1, 3, 4)))
    if iso or len(pieces := words.split()) != 3:
        return
    from dateutil.parser import parse, parserinfo  # Most boards never need it.

    class Abbreviations(parserinfo):
        MONTHS: Any = [tuple(name[:end] for end in range(3, 10)) for *_, name in parserinfo.MONTHS]  # noqa: RUF012

    years = [int(piece) for piece in pieces[::2] if len(piece) == 4 and piece.isdecimal()]
    is_year_first = pieces[0].isdecimal() and int(pieces[0]) >= FIRST_YEAR
    for dayfirst in (False,) if is_year_first else (False, True):
        with suppress(ValueError, ArithmeticError):
            early, late = (
                parse(words, Abbreviations(dayfirst), default=each, ignoretz=True) for each in (_EARLY, _LATE)
            )
            # An hour would be a stray number, or have a zone that nobody read.
            if early.date() == late.date() and early.hour != late.hour and early.year in years:
                yield early.date()


FORMAT = 1
LONGEST_ID = 100
LONGEST_NAME = 300
LONGEST_URL = 4000
LONGEST_TEXT = 50_000

_ID = re.compile(r"[a-z0-9][a-z0-9._-]*")
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com[0-9]|lpt[0-9])(\..*)?")
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_FLAGS = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(("false", "no", "off", "0"), False)
_DERIVED = ("converted", "adjusted", "estimated", "copied", "filled")


def read_prose(text: str, longest: int = LONGEST_TEXT) -> str:
    if len(text) > longest:
        raise Unreadable(f"{quoted(text)} is longer than the limit of {longest:,} letters.", "Shorten it.")
    if control := _CONTROL.search(text):
        raise Unreadable(f"{quoted(text)} holds the control character U+{ord(control[0]):04X}.", "Remove it.")
    return str(text).strip()


def read_name(text: str) -> str:
    """Text that is shown on one line."""
    return " ".join(read_prose(text, LONGEST_NAME).split())


@lru_cache(maxsize=1024)
def read_exact(text: str) -> str:
    """A name that is compared letter for letter, such as a test's version. It stays on one line."""
    name = read_prose(text, LONGEST_NAME).replace("\n", " ")
    if name.startswith(("“", "‘", "„")):
        raise Unreadable(f"{quoted(text)} is in curly quotes, which YAML takes for letters.", 'Use ".')
    return name


@lru_cache(maxsize=1024)
def read_word(text: str) -> str:
    """A name that is compared without regard to case, such as a setting."""
    return read_exact(text).lower()


@lru_cache(maxsize=65536)
def read_id(text: str) -> str:
    name = read_prose(text, LONGEST_ID).lower()
    if not _ID.fullmatch(name):
        remedy = "Use letters, digits, `.`, `_` and `-`, and start with a letter or a digit."
        raise Unreadable(f"{quoted(text)} is not an id.", remedy)
    if name.endswith(".") or _WINDOWS_DEVICE.fullmatch(name):
        raise Unreadable(f"The id {quoted(text)} cannot name a folder on Windows.", "Choose another id.")
    return name


def read_choice(text: str, choices: list[str]) -> str:
    word = read_word(text)
    if word not in choices:
        remedy = f"{suggestion(word, choices)}Use one of: {', '.join(choices)}."
        raise Unreadable(f"{quoted(text)} is not one of the words allowed here.", remedy)
    return word


def read_origin(text: str) -> str:
    if read_word(text) in _DERIVED:
        cause = f"This value is {read_word(text)}, and a board scores only what an evaluator published."
        raise Unreadable(cause, "Remove the row. The test will show as missing.", Code.DERIVED)
    return read_choice(text, ["evaluator", "lab", "relayed"])


def read_url(text: str) -> str:
    url = read_prose(text, LONGEST_URL)
    try:
        parts = urlsplit(url)
        host = parts.hostname or ""
        usable = parts.scheme in ("http", "https") and parts.port != 0 and bool(host) and "%" not in host
    except ValueError:
        usable = False
    if not usable or "\n" in url or "\t" in url:
        raise Unreadable(f"{quoted(text)} is not a web address.", "Give the whole address, from https://.")
    return url


def read_address(text: str) -> str:
    """Where results are published: on the web, or as `board:PATH` in the board's own folder."""
    scheme, _, path = read_prose(text, LONGEST_URL).partition(":")
    if scheme.lower() != "board":
        return read_url(text)
    names = unquote(path)
    if re.search(r"[\\\x00-\x1f]", names) or not {"", ".", ".."}.isdisjoint(names.split("/")):
        remedy = "Give its path from the board's folder, with `/` and no `..`, as in board:runs/all.csv."
        raise Unreadable(f"{quoted(text)} names no file inside the board.", remedy)
    if mark := re.search(r"[\s?#]", path):
        raise Unreadable(f"{quoted(text)} holds {mark[0]!r}.", f"Write it as {quote(mark[0])}.")
    return f"board:{path}"


def read_flag(text: str) -> bool:
    if (word := read_word(text)) not in _FLAGS:
        raise Unreadable(f"{quoted(text)} is neither true nor false.", "Write `true` or `false`.")
    return _FLAGS[word]


def read_count(text: str) -> str:
    number = Decimal(read_number(text))
    if number < 0 or number != int(number):
        raise Unreadable(f"{quoted(text)} is not a whole number of 0 or more.", "Write one such as 3.")
    return str(int(number))


def read_format(text: str) -> str:
    version = int(read_count(text))
    if version > FORMAT:
        cause = f"The file has format {version}, and this Proofboard reads up to format {FORMAT}."
        raise Unreadable(cause, "Upgrade Proofboard.")
    if version < 1:
        raise Unreadable("There is no format 0.", f"Write `format: {FORMAT}`.")
    return str(version)


def read_sha256(text: str) -> str:
    digest = text.strip().lower()
    if not re.fullmatch(r"[0-9a-f]{64}", digest):
        raise Unreadable(f"{quoted(text)} is not a SHA-256.", "Give all 64 hex digits, or leave it out.")
    return digest


# By the name of its definition in `common.schema.json`.
READERS: dict[str, Callable[[str], str | bool]] = {
    "address": read_address,
    "content": str,
    "count": read_count,
    "date": lambda text: read_date(text).isoformat(),
    "exact": read_exact,
    "flag": read_flag,
    "format": read_format,
    "id": read_id,
    "name": read_name,
    "number": read_number,
    "origin": read_origin,
    "sha256": read_sha256,
    "text": read_prose,
    "url": read_url,
    # How a value reads depends on its test, which the schema cannot know.
    "value": str,
    "weight": lambda text: read_number(text.strip().removesuffix("%")),
    "word": read_word,
}
