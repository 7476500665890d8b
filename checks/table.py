"""Comparing `board.csv` with the replay."""

from __future__ import annotations

import codecs
import csv
import io
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from checks.counting import Counted
from checks.decimals import DECIMAL, round_half_up, written
from checks.documents import Malformed, quoted
from checks.figures import Claim, Gate
from checks.methodology import Test
from checks.replay import Replay
from checks.views import Row

_FIRST_COLUMNS = ("rank", "model", "name", "provider", "status", "score", "at_least", "missing")


class _Cell(NamedTuple):
    column: str
    text: str
    is_value: bool = False


def check_table(content: bytes, replay: Replay, rows: list[Row], gate: Gate) -> None:
    columns = list(_FIRST_COLUMNS)
    for name, test in replay.methodology.tests.items():
        columns += [cell.column for cell in _test_cells(name, test, None)]
    lines = read_table(content, columns)

    due = {row["model"]: row for row in rows}
    if [line[columns.index("model")] for line in lines] != list(due):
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
            _compare(line, _first_cells(row, replay), row, gate)
        if row:
            _compare(line[len(_FIRST_COLUMNS) :], _result_cells(row, replay), row, gate)


def read_table(content: bytes, columns: Sequence[str]) -> list[list[str]]:
    """The rows under the header of a published CSV file."""
    header, *lines = _read(content)
    if header != list(columns):
        raise Malformed(f"The columns must be {', '.join(columns)}.")
    for number, line in enumerate(lines, start=2):
        if len(line) != len(columns):
            raise Malformed(f"Row {number} has {len(line)} cells, not {len(columns)}.")
    return lines


def _read(content: bytes) -> list[list[str]]:
    if not content.startswith(codecs.BOM_UTF8):
        raise Malformed("The file does not start with a UTF-8 byte-order mark.")
    try:
        return list(csv.reader(io.StringIO(content.decode("utf-8-sig"), newline=""), strict=True)) or [[]]
    except (UnicodeDecodeError, csv.Error) as error:
        raise Malformed(f"This is not CSV in UTF-8: {error}.") from None


def _compare(line: list[str], cells: Iterator[_Cell], row: Row, gate: Gate) -> None:
    for shown, cell in zip(line, cells):
        due = kept_as_text(cell.text)
        if shown == due:
            continue
        subject = f"Under {quoted(cell.column)}, {row['model']}"
        if shown and cell.is_value:
            gate.refuse_figure(subject, shown, due, held=row["status"] == "held")
        else:
            gate.mismatch(f"{subject} has {quoted(shown)}, but the evidence gives {quoted(due)}.")


def kept_as_text(text: str) -> str:
    could_be_formula = text.startswith(("=", "+", "-", "@", "\t", "\r")) and not DECIMAL.fullmatch(text)
    return "'" + text if could_be_formula else text


def _first_cells(row: Row, replay: Replay) -> Iterator[_Cell]:
    model, status, figure = replay.entries[row["model"]].model, row["status"], row["figure"] or ""
    yield _Cell("rank", str(row["rank"] or ""))
    yield _Cell("model", model.id)
    yield _Cell("name", model.name + (" with refusal fallback" if row["fallback"] else ""))
    yield _Cell("provider", model.provider)
    yield _Cell("status", status)
    yield _Cell("score", figure if status == "ranked" else "", is_value=True)
    yield _Cell("at_least", figure if status == "at_least" else "", is_value=True)
    yield _Cell("missing", " ".join(row["missing"]))


def _result_cells(row: Row, replay: Replay) -> Iterator[_Cell]:
    counted = {} if row["status"] == "held" else replay.entries[row["model"]].verdict.counted
    for name, test in replay.methodology.tests.items():
        yield from _test_cells(name, test, counted.get(name))


def _test_cells(name: str, test: Test, counted: Counted | None) -> Iterator[_Cell]:
    yield _Cell(f"{name}: value", _printed_value(test, counted) if counted else "", is_value=True)
    yield _Cell(f"{name}: setting", (counted.result.key.setting or "") if counted else "")
    for component in test.components:
        printed = counted.result.values.components[component].printed if counted else ""
        yield _Cell(f"{name} / {component}", printed, is_value=True)


def _printed_value(test: Test, counted: Counted) -> str:
    if not test.formula and counted.result.values.value:
        return counted.result.values.value.printed
    decimals = 4 if test.is_fraction else 2
    return written(round_half_up(counted.value, decimals), decimals)
