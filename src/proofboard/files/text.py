"""From a file as an editor saved it to text with LF line ends, within stated limits."""

import codecs
import gc
import json
import re
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from proofboard.files.problems import Code, Problem, Refused, Unreadable

MEBIBYTE = 2**20
LARGEST_FILE = 32 * MEBIBYTE
# `{}` is two bytes in a file, and sixty in memory.
MOST_JSON_VALUES = 4_000_000
MOST_JSON_CONTAINERS = 1_000_000


def read_text(path: Path, shown: str, limit: int = LARGEST_FILE) -> str:
    """Read a user's file. `shown` is its path as the user knows it."""
    return decode(read_bytes(path, shown, limit), shown, limit)


def read_bytes(path: Path, shown: str, limit: int = LARGEST_FILE) -> bytes:
    try:
        status = path.stat()
        if stat.S_ISDIR(status.st_mode):
            raise Refused(Problem(shown, 1, Code.UNREADABLE, "This is a folder.", "Name a file."))
        check_size(status.st_size, shown, limit)
        with path.open("rb") as file:
            # A pipe has no size until it is read.
            data = file.read(status.st_size + 1 if stat.S_ISREG(status.st_mode) else limit + 1)
    except OSError as error:
        cause = f"The file cannot be read: {error.strerror}."
        remedy = "Check its path and its permissions."
        raise Refused(Problem(shown, 1, Code.UNREADABLE, cause, remedy)) from error
    check_size(len(data), shown, limit)
    return data


def check_size(size: int, shown: str, limit: int = LARGEST_FILE) -> None:
    if size > limit:
        cause = f"The file is larger than the limit of {limit / MEBIBYTE:g} MiB."
        raise Refused(Problem(shown, 1, Code.INVALID, cause, "Split it into smaller files."))


def check_lines(text: str, shown: str, most: int) -> None:
    if max(text.count("\n"), text.count("\r")) > most:
        raise too_many(most, "lines", shown)


def too_many(most: int, what: str, shown: str) -> Refused:
    cause = f"The file holds more than the limit of {most:,} {what}."
    return Refused(Problem(shown, 1, Code.INVALID, cause, "Split it into smaller files."))


def decode(
    data: bytes, shown: str, limit: int = LARGEST_FILE, *, lenient: bool = False, encoding: str = ""
) -> str:
    """Decode UTF-8, UTF-16 or UTF-32. An 8-bit code page is refused, since which one would be a guess.

    `lenient` puts U+FFFD for what would be refused, such as a character that a crash cut in two.
    A piece from inside a file is given the `encoding_of` the file's start.
    """
    check_size(len(data), shown, limit)
    encoding = encoding or encoding_of(data)
    try:
        text = data.decode(encoding, "replace" if lenient else "strict")
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        cause = f"The byte 0x{data[error.start]:02x} is not {encoding.upper()}, so the encoding is ambiguous."
        raise Refused(Problem(shown, line, Code.INVALID, cause, "Save the file as UTF-8.")) from error
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def encoding_of(data: bytes) -> str:
    """With its byte order, so that text which is added in it gets no second mark.

    JSON's rule allows only UTF-8, -16 and -32, and goes by the first four bytes, so it never guesses.
    """
    # A file that was cut to nothing while its writer had it open starts with zeros.
    found = json.detect_encoding(data.lstrip(b"\0") if data.startswith(bytes(4)) else data)
    if found in ("utf-16", "utf-32"):
        return found + ("-le" if data.startswith(codecs.BOM_LE) else "-be")
    return found.removesuffix("-sig")


def check_json_size(text: str, shown: str) -> None:
    """Refuse JSON, or JSON Lines, that holds too much, before any of it is built."""
    for marks, most, what in (
        (",", MOST_JSON_VALUES, "values"),
        ("[{", MOST_JSON_CONTAINERS, "lists and objects"),
    ):
        if _has_more(text, marks, most):
            raise too_many(most, what, shown)


def too_deep() -> Unreadable:
    """What a `RecursionError` from Python's parser means."""
    return Unreadable(
        "The JSON is nested deeper than the limit of about 1,000 levels.", "Check its brackets."
    )


def _has_more(text: str, marks: str, most: int) -> bool:
    """Whether over `most` of the `marks` stand outside strings."""
    if sum(map(text.count, marks)) <= most:
        return False
    mark = re.escape(marks)
    # A string ends with its line, so that one torn row cannot hide the rows below it.
    string = r'"(?:[^"\\\n]++|\\.?)*+"?+'
    return re.match(rf'(?:(?:[^"{mark}]++|{string})*+[{mark}]){{{most + 1}}}+', text) is not None


@contextmanager
def uncollected() -> Iterator[None]:
    """For work that makes many objects and no cycles. Memory is still freed as references end."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()
