"""Statuses, order and ranks: a gap can hold a row back, and never earns it a rank."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from typing import Generic, NamedTuple, Protocol, TypeVar

from .figures import Figure, round_down, round_half_up


class Status(StrEnum):
    RANKED = "ranked"
    AT_LEAST = "at_least"
    EARLY = "early"
    HELD = "held"


class _Position(NamedTuple):
    """Sorts rows into the board's order."""

    section: int
    # Whole numbers decide nearly every comparison, and cost far less to compare than fractions.
    roughly: int
    exactly: Fraction
    at_least: bool
    id: str


@dataclass(frozen=True, slots=True)
class Placing:
    """A row's status and figure, and where they put it."""

    status: Status
    figure: Figure | None
    position: _Position


def place(row_id: str, status: Status, total: Fraction, decimals: int) -> Placing:
    """Round `total` as its status demands. Early and held rows keep no trace of it."""
    if status is Status.RANKED:
        figure, height = round_half_up(total, decimals), total
    elif status is Status.AT_LEAST:
        figure = round_down(total, decimals)
        height = figure.value
    else:
        section = 1 if status is Status.EARLY else 2
        return Placing(status, None, _Position(section, 0, Fraction(0), False, row_id))
    # On a tie the ranked row leads, so an at-least row is certainly ahead of every ranked row below it.
    position = _Position(0, -round_down(height, 12).units, -height, status is Status.AT_LEAST, row_id)
    return Placing(status, figure, position)


class _Placed(Protocol):
    @property
    def placing(self) -> Placing: ...


_Entry = TypeVar("_Entry", bound=_Placed)


class Row(NamedTuple, Generic[_Entry]):
    rank: int | None
    entry: _Entry


def ranked(entries: Iterable[_Entry]) -> list[Row[_Entry]]:
    """Put entries in order. A rank is 1 + the number of ranked entries with a higher exact sum."""
    rows: list[Row[_Entry]] = []
    ahead, rank, previous = 0, 0, None
    for entry in sorted(entries, key=lambda each: each.placing.position):
        if entry.placing.status is not Status.RANKED:
            rows.append(Row(None, entry))
            continue
        height = entry.placing.position[1:3]
        if height != previous:
            rank, previous = ahead + 1, height
        ahead += 1
        rows.append(Row(rank, entry))
    return rows
