"""A harness's JSON, alone or in a zip archive. Anything in it may be absent or of the wrong kind."""

import io
import json
import sys
import zlib
from collections.abc import Iterable
from datetime import UTC, datetime
from decimal import Decimal
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import Any

from proofboard.files.numbers import read_amount, read_number
from proofboard.files.problems import Refused, Unreadable, quoted
from proofboard.files.scalars import read_count
from proofboard.files.text import (
    MEBIBYTE,
    check_json_size,
    check_size,
    decode,
    read_text,
    too_deep,
)
from proofboard.tables import DECODER

if sys.version_info >= (3, 14):
    import zipfile

    from compression.zstd import ZstdError
else:
    from backports.zstd import ZstdError, zipfile

# Above the limit of a plain log, since a harness keeps every transcript.
LARGEST_DOCUMENT = 128 * MEBIBYTE
MOST_RETRIES = 100
MOST_MEMBERS = 200_000
LARGEST_ARCHIVE = 512 * MEBIBYTE
MOST_UNPACKED = 2048 * MEBIBYTE

_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED, zipfile.ZIP_ZSTANDARD)
_DAMAGE = (zipfile.BadZipFile, zlib.error, ZstdError, EOFError, OSError, RuntimeError, ValueError)
# zipfile unpacks all that it reads before it looks at the stated size, so it is fed little at a time.
_STEP = 4096


def parse_json(text: str, shown: str) -> Any:
    """Numbers come back as text."""
    check_json_size(text, shown)
    try:
        return DECODER.decode(text)
    except json.JSONDecodeError as error:
        raise Refused(
            not_whole("JSON", f"{error.msg}, at column {error.colno}").at(shown, error.lineno)
        ) from None
    except RecursionError:
        raise too_deep() from None


def not_whole(kind: str, why: str) -> Unreadable:
    remedy = "If the run is still going, let it end. If the file was cut off, copy it again."
    return Unreadable(f"This is not whole {kind}: {why}.", remedy)


def read_json(path: Path) -> Any:
    """One of the files of a harness's folder."""
    shown = str(path)
    return parse_json(read_text(path, shown, LARGEST_DOCUMENT), shown)


def at(node: object, *keys: str) -> Any:
    for key in keys:
        node = node.get(key) if isinstance(node, dict) else None
    return node


def text_at(node: object, *keys: str) -> str:
    found = at(node, *keys)
    return "" if found is None else str(found)


def mapping(node: object) -> dict[str, Any]:
    return node if isinstance(node, dict) else {}


def listed(node: object) -> list[Any]:
    return node if isinstance(node, list) else []


def fingerprint(node: object) -> str:
    """Taken of ASCII, since a transcript may hold half of a surrogate pair."""
    return sha256(json.dumps(node, sort_keys=True).encode()).hexdigest()


def entries(node: object, what: str) -> list[dict[str, Any]]:
    if not isinstance(node, list) or not all(isinstance(entry, dict) for entry in node):
        raise Unreadable(f"The log has no list of {what}.", "Use the whole file, as its harness wrote it.")
    return node


def count(node: object) -> int:
    return 0 if node is None else int(read_count(str(node)))


def retry_count(node: object) -> int:
    """Each becomes a trial, so a few digits could otherwise fill the memory."""
    if (retries := count(node)) > MOST_RETRIES:
        cause = f"A trial was run again more often than the limit of {MOST_RETRIES} times."
        raise Unreadable(cause, "Mend what made it fail, and run the evaluation again.")
    return retries


def amount(node: object) -> Decimal | None:
    printed = None if node is None else read_amount(str(node))
    return None if printed is None else Decimal(printed)


def number(node: object) -> Decimal | None:
    """None for what is no number, such as the NaN of a mean over nothing."""
    if not isinstance(node, str):
        return node if isinstance(node, Decimal) else None
    try:
        return Decimal(read_number(node))
    except Unreadable:
        return None


def seconds_between(start: object, end: object) -> Decimal | None:
    """Unknown if either time is absent, or the clock went back."""
    if not start or not end:
        return None
    taken = moment(end) - moment(start)
    return Decimal(f"{taken.total_seconds():.3f}") if taken.days >= 0 else None


def moment(node: object) -> datetime:
    try:
        found = datetime.fromisoformat(str(node).strip())
    except ValueError:
        cause = f"{quoted(str(node))} is not a time."
        raise Unreadable(cause, "Use the file as its harness wrote it.") from None
    return found if found.tzinfo else found.replace(tzinfo=UTC)


def unfinished(evidence: str) -> Unreadable:
    remedy = "Finish it or run it again: the trials that are missing may be the failures."
    return Unreadable(f"The run is unfinished: {evidence}.", remedy)


def require_all(held: int, planned: int, what: str) -> None:
    if held < planned:
        raise unfinished(f"the log holds {held} of its {planned} {what}")


class Archive:
    """Its members are read in memory, and nothing is ever extracted."""

    def __init__(self, data: bytes, shown: str) -> None:
        self._shown, self._unpacked = shown, 0
        # Counted by their marks first, since opening the archive builds an entry for each.
        if data.count(b"PK\x01\x02") > MOST_MEMBERS:
            raise Unreadable(f"The archive has more members than the limit of {MOST_MEMBERS:,}.", "Split it.")
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        except _DAMAGE as error:
            raise _damaged() from error
        self.names: list[str] = list(dict.fromkeys(self._zip.namelist()))

    def has_room_for(self, names: Iterable[str]) -> bool:
        sizes = [self._zip.getinfo(name).file_size for name in names]
        return self._unpacked + sum(sizes) <= MOST_UNPACKED and max(sizes, default=0) <= LARGEST_DOCUMENT

    def json(self, name: str) -> Any:
        member = self._zip.getinfo(name)
        if member.compress_type not in _METHODS:
            raise Unreadable(f"{quoted(name)} is packed with neither deflate nor zstd.", "Use the original.")
        self._unpacked += member.file_size
        if self._unpacked > MOST_UNPACKED:
            cause = f"The archive unpacks to more than the limit of {MOST_UNPACKED / MEBIBYTE:g} MiB."
            raise Unreadable(cause, "Save its trials as CSV, without the transcripts.")
        shown = f"{self._shown}/{name}"
        check_size(member.file_size, shown, LARGEST_DOCUMENT)
        try:
            with self._zip.open(member) as stream:
                data = b"".join(iter(partial(stream.read, _STEP), b""))
        except _DAMAGE as error:
            raise _damaged() from error
        return parse_json(decode(data, shown, LARGEST_DOCUMENT), shown)


def _damaged() -> Unreadable:
    return Unreadable("The archive is damaged, encrypted or cut short.", "Let the run end, or copy it again.")
