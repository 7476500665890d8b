"""JSON from a stranger: strict parsing, typed fields, and digests."""

from __future__ import annotations

import datetime
import hashlib
import json
import re
from collections.abc import Collection
from typing import NoReturn, TypeVar

from checks.decimals import MAX_DIGITS, Number, read_number

T = TypeVar("T")

_CANONICAL = json.JSONEncoder(sort_keys=True, separators=(",", ":"), ensure_ascii=False)
_WHOLE_FROM_ONE = re.compile(r"0*[1-9][0-9]*")
_TIME = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}T[0-9]{2}:[0-9]{2}:[0-9]{2}Z")
_SHA256 = re.compile(r"[0-9a-fA-F]{64}")


class Malformed(Exception):
    """A file is not in its published format. The message says where."""


def parse_json(content: bytes) -> object:
    try:
        return json.loads(
            content.decode("utf-8-sig"),
            object_pairs_hook=_without_repeats,
            parse_int=_bounded_integer,
            parse_constant=_no_constant,
        )
    except ValueError as error:
        raise Malformed(f"This is not JSON in UTF-8: {error}.") from None
    except RecursionError:
        raise Malformed("The JSON is nested too deeply to read.") from None


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    # Parsers differ on which of two equal keys wins, so a reader could see what the auditor did not.
    fields = dict(pairs)
    if len(fields) < len(pairs):
        raise Malformed(f"An object repeats a key, among {quoted(list(fields))}.")
    return fields


def _bounded_integer(text: str) -> int:
    if len(text) > MAX_DIGITS:
        raise Malformed(f"A number has more than {MAX_DIGITS} digits.")
    return int(text)


def _no_constant(text: str) -> NoReturn:
    raise Malformed(f"{text} is not JSON.")


def canonical(value: object) -> bytes:
    try:
        return _CANONICAL.encode(value).encode()
    except (ValueError, RecursionError) as error:
        raise Malformed(f"This has no canonical JSON: {error}.") from None


def digest(value: object) -> str:
    """The SHA-256 of a value's canonical JSON."""
    return hashlib.sha256(canonical(value)).hexdigest()


def quoted(value: object) -> str:
    """A value for a message, cut short if it is long."""
    try:
        text = json.dumps(value, ensure_ascii=False)
    except RecursionError:
        return "a deeply nested value"
    return text if len(text) <= 100 else text[:100] + "…"


class Fields:
    """A JSON object that knows its place in the file, and gives each field only as the type asked for."""

    __slots__ = ("place", "raw")

    def __init__(self, value: object, place: str = "$") -> None:
        if not isinstance(value, dict):
            raise Malformed(f"{place} must be an object, but is {quoted(value)}.")
        self.raw: dict[str, object] = value
        self.place = place

    def __contains__(self, key: str) -> bool:
        return key in self.raw

    def reject(self, key: str, wanted: str) -> NoReturn:
        found = quoted(self.raw[key]) if key in self else "missing"
        raise Malformed(f"{self.place}.{key} must be {wanted}, but is {found}.")

    def text(self, key: str, default: str | None = None) -> str:
        value = self.raw.get(key, default)
        return value if isinstance(value, str) else self.reject(key, "text")

    def optional_text(self, key: str) -> str | None:
        return self.text(key) if key in self.raw else None

    def text_or_null(self, key: str) -> str | None:
        return None if self.raw.get(key, "") is None else self.text(key)

    def word(self, key: str, choices: Collection[str], default: str | None = None) -> str:
        word = self.text(key, default)
        if word not in choices:
            self.reject(key, "one of " + ", ".join(choices))
        return word

    def flag(self, key: str, *, default: bool = False) -> bool:
        return self._typed(key, bool, "true or false", default)

    def date(self, key: str) -> str:
        """A day as YYYY-MM-DD, which sorts as text."""
        text = self.text(key)
        try:
            day = datetime.date.fromisoformat(text).isoformat()
        except ValueError:
            day = None
        if day != text:
            self.reject(key, "a date as YYYY-MM-DD")
        return text

    def day_of(self, key: str) -> str:
        """The day, in UTC, of a time as YYYY-MM-DDTHH:MM:SSZ."""
        text = self.text(key)
        try:
            time = datetime.datetime.fromisoformat(text[:-1]) if _TIME.fullmatch(text) else None
        except ValueError:
            time = None
        if time is None:
            self.reject(key, "a time as YYYY-MM-DDTHH:MM:SSZ")
        return time.date().isoformat()

    def sha256(self, key: str) -> str:
        text = self.text(key)
        return text if _SHA256.fullmatch(text) else self.reject(key, "64 hexadecimal digits")

    def number(self, key: str, default: str | None = None) -> Number:
        try:
            return read_number(self.text(key, default))
        except ValueError as wanted:
            self.reject(key, str(wanted))

    def optional_number(self, key: str) -> Number | None:
        return self.number(key) if key in self.raw else None

    def optional_count(self, key: str) -> Number | None:
        number = self.optional_number(key)
        if number and not _WHOLE_FROM_ONE.fullmatch(number.printed):
            self.reject(key, "a whole number from 1")
        return number

    def numbers(self, key: str) -> dict[str, Number]:
        if key not in self.raw:
            return {}
        named = self.child(key)
        return {name: named.number(name) for name in named.raw}

    def texts(self, key: str) -> tuple[str, ...]:
        items = self._typed(key, list, "a list", [])
        if not all(isinstance(item, str) for item in items):
            self.reject(key, "a list of texts")
        return tuple(items)

    def pairs(self, key: str) -> list[tuple[str, str]]:
        items = self._typed(key, list, "a list", [])
        if not all(isinstance(item, list) and list(map(type, item)) == [str, str] for item in items):
            self.reject(key, "a list of pairs of texts")
        return list(map(tuple, items))

    def child(self, key: str) -> Fields:
        return Fields(self.raw.get(key, {}), f"{self.place}.{key}")

    def children(self, key: str) -> list[Fields]:
        items = self._typed(key, list, "a list", [])
        return [Fields(item, f"{self.place}.{key}[{index}]") for index, item in enumerate(items)]

    def children_by(self, key: str, name: str) -> dict[str, Fields]:
        """A list of objects, by the field that names each."""
        named: dict[str, Fields] = {}
        for child in self.children(key):
            if named.setdefault(child.text(name), child) is not child:
                child.reject(name, "unique")
        return named

    def _typed(self, key: str, kind: type[T], wanted: str, default: T | None) -> T:
        value = self.raw.get(key, default)
        if not isinstance(value, kind):
            self.reject(key, wanted)
        return value
