"""Runs in Pyodide: uses the library as the engine may, then prints the modules that this loaded.

Importing is not enough, because the library imports much of itself only when it is called.
"""

import __future__

import bisect
import collections
import collections.abc
import dataclasses
import datetime
import decimal
import enum
import fractions
import functools
import hashlib
import itertools
import json
import math
import operator
import re
import sys
import typing
import urllib.parse


class Status(enum.StrEnum):
    RANKED = enum.auto()


@dataclasses.dataclass(frozen=True, slots=True)
class Row:
    status: Status
    # A forward reference takes its own path through Python 3.14's deferred annotations.
    parts: "collections.abc.Sequence[Part]" = ()


class Part(typing.NamedTuple):
    weight: fractions.Fraction


def use_records() -> None:
    row = Row(Status("ranked"), parts=(Part(fractions.Fraction(1)),))
    assert row in {Row(Status.RANKED, row.parts)}
    assert list(typing.get_type_hints(Row)) == ["status", "parts"]
    assert collections.Counter("aab").most_common(1) == [("a", 2)]
    assert functools.singledispatch(str)(1) == "1"
    assert __future__.annotations


def use_numbers() -> None:
    value = fractions.Fraction(decimal.Decimal("7.12e1"))
    assert value == fractions.Fraction("71.20")
    assert (math.floor(value), f"{value:.2f}") == (71, "71.20")
    assert functools.reduce(operator.add, itertools.repeat(value, 5)) == 356
    assert bisect.bisect([1, 100], value) == 1
    # Division of very long integers is written in Python.
    assert 10**20_000 // 10**10_000 == 10**10_000


def use_text() -> None:
    assert f"{datetime.date.fromisoformat('2026-03-01'):%Y/%m}" == "2026/03"
    assert json.loads(json.dumps(["é"], indent=1, ensure_ascii=False).encode()) == ["é"]
    assert json.loads(b"\xef\xbb\xbf[]") == []
    assert hashlib.sha256(b"").hexdigest().startswith("e3b0c442")
    assert re.fullmatch(r"(?i)\w\u2014", "É—")
    assert urllib.parse.unquote("%C3%A9") == "é"
    assert urllib.parse.urlsplit("https://[::1]/").hostname == "::1"
    assert urllib.parse.urlsplit("https://É.example/").hostname == "é.example"


def loaded_from_the_library() -> set[str]:
    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    return {spec.name for spec in specs if spec and ".zip/" in (spec.origin or "")}


use_records()
use_numbers()
use_text()
print(*sorted(loaded_from_the_library()), sep="\n")
