"""Comparing `board.csv` with the replay."""

from __future__ import annotations

import codecs
import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from checks.counting import Counted
from checks.decimals import DECIMAL, round_half_up, written
from checks.documents import Malformed, quoted
from checks.facts import Facts
from checks.figures import Claim, Gate
from checks.methodology import Test
from checks.replay import Replay
from checks.views import Row

_FIRST_COLUMNS = ("rank", "model", "name", "provider", "status", "score", "at_least", "missing")
_OWN_UNIT_COLUMNS = {"value": "ranked", "value_bound": "at_least"}


class _Column(NamedTuple):
    name: str
    is_value: bool


def check_table(content: bytes, replay: Replay, rows: list[Row], gate: Gate) -> None:
    first = [_Column(name, is_value=name in ("score", "at_least")) for name in _FIRST_COLUMNS]
    rest = [column for name, test in replay.methodology.tests.items() for column in _test_columns(name, test)]
    facts = [_Column(name, is_value=False) for name in Facts._fields]
    own = [_Column(name, is_value=True) for name in _OWN_UNIT_COLUMNS if replay.methodology.own_unit]
    header, *lines = _read(content)
    # A site from before there were facts has no columns for them.
    if len(header) == len(first + rest) and not any(
        entry.model.facts.any_known for entry in replay.entries.values()
    ):
        facts = []
    _check_shape(header, lines, [kept_as_text(column.name) for column in first + rest + facts + own])

    due = {row["model"]: row for row in rows}
    if [line[_FIRST_COLUMNS.index("model")] for line in lines] != list(due):
        gate.mismatch("The rows are not those of the overall view, in its order.")
    for line in lines:
        shown = dict(zip(_FIRST_COLUMNS, line))
        model, row = shown["model"], due.get(shown["model"])
        claim = Claim(
            figure=shown["score"] or shown["at_least"] or None,
            as_score=bool(shown["score"]),
            is_ranked=bool(shown["rank"]),
        )
        if gate.passes(model, claim, row) and row:
            _compare(first, line, _first_cells(row, replay), row, gate)
            _compare(own, line[len(first + rest + facts) :], _own_unit_cells(row), row, gate)
        if row:
            _compare(rest, line[len(first) :], _result_cells(row, replay), row, gate)
            _compare(
                facts, line[len(first + rest) :], replay.entries[model].model.facts.as_cells(), row, gate
            )


def read_table(content: bytes, columns: Sequence[str]) -> list[list[str]]:
    """The rows under the header of a published CSV file."""
    header, *lines = _read(content)
    _check_shape(header, lines, columns)
    return lines


def _check_shape(header: list[str], lines: list[list[str]], columns: Sequence[str]) -> None:
    if header != list(columns):
        raise Malformed(f"The columns must be {', '.join(columns)}.")
    for number, line in enumerate(lines, start=2):
        if len(line) != len(columns):
            raise Malformed(f"Row {number} has {len(line)} cells, not {len(columns)}.")


def _read(content: bytes) -> list[list[str]]:
    if not content.startswith(codecs.BOM_UTF8):
        raise Malformed("The file does not start with a UTF-8 byte-order mark.")
    try:
        return list(csv.reader(io.StringIO(content.decode("utf-8-sig"), newline=""), strict=True)) or [[]]
    except (UnicodeDecodeError, csv.Error) as error:
        raise Malformed(f"This is not CSV in UTF-8: {error}.") from None


def _compare(columns: list[_Column], line: list[str], cells: Iterable[str], row: Row, gate: Gate) -> None:
    for column, shown, due in zip(columns, line, map(kept_as_text, cells)):
        if shown == due:
            continue
        subject = f"Under {quoted(column.name)}, {row['model']}"
        if shown and column.is_value:
            gate.refuse_figure(subject, shown, due, held=row["status"] == "held")
        else:
            gate.mismatch(f"{subject} has {quoted(shown)}, but the evidence gives {quoted(due)}.")


def kept_as_text(text: str) -> str:
    could_be_formula = text.startswith(("=", "+", "-", "@", "\t", "\r")) and not DECIMAL.fullmatch(text)
    first, *rest = re.split(r"(?<=[;\t])", text)
    later = ("'" + piece if piece.lstrip(' "').startswith(tuple("=+-@")) else piece for piece in rest)
    return ("'" if could_be_formula else "") + first + "".join(later)


def _first_cells(row: Row, replay: Replay) -> Iterator[str]:
    model, status, figure = replay.entries[row["model"]].model, row["status"], row["figure"] or ""
    yield str(row["rank"] or "")
    yield model.id
    yield model.name + (" with refusal fallback" if row["fallback"] else "")
    yield model.provider or ""
    yield status
    yield figure if status == "ranked" else ""
    yield figure if status == "at_least" else ""
    yield " ".join(row["missing"])


def _own_unit_cells(row: Row) -> Iterator[str]:
    for status in _OWN_UNIT_COLUMNS.values():
        yield (row.get("value") or "") if row["status"] == status else ""


def _result_cells(row: Row, replay: Replay) -> Iterator[str]:
    counted = {} if row["status"] == "held" else replay.entries[row["model"]].verdict.counted
    for name, test in replay.methodology.tests.items():
        yield from _test_cells(test, counted.get(name))


def _test_columns(name: str, test: Test) -> Iterator[_Column]:
    yield _Column(f"{name}: value", is_value=True)
    yield _Column(f"{name}: setting", is_value=False)
    for component in test.components:
        yield _Column(f"{name} / {component}", is_value=True)


def _test_cells(test: Test, counted: Counted | None) -> Iterator[str]:
    yield _printed_value(test, counted) if counted else ""
    yield (counted.result.key.setting or "") if counted else ""
    for component in test.components:
        yield counted.result.values.components[component].printed if counted else ""


def _printed_value(test: Test, counted: Counted) -> str:
    if not test.formula and counted.result.values.value:
        return counted.result.values.value.printed
    decimals = 4 if test.is_fraction else 2
    return written(round_half_up(counted.value, decimals), decimals)
