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
    """A row's status and figure, and where they put it. Only a ranked row has an `exact_sum`."""

    status: Status
    figure: Figure | None
    position: _Position
    # In lowest terms. A pair of whole numbers is quicker to compare than a fraction.
    exact_sum: tuple[int, int] | None = None
    # The figure in the tests' own unit, where the methodology asks for that.
    value: Figure | None = None
    lower_is_better: bool = False

    @property
    def shown(self) -> Figure | None:
        """What a reader is given first."""
        return self.value or self.figure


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
    return Placing(status, figure, position, total.as_integer_ratio() if status is Status.RANKED else None)


class _Placed(Protocol):
    @property
    def placing(self) -> Placing: ...


_Entry = TypeVar("_Entry", bound=_Placed)


class Row(NamedTuple, Generic[_Entry]):
    rank: int | None
    entry: _Entry


def ranked(entries: Iterable[_Entry]) -> list[Row[_Entry]]:
    """Put entries in order, each with its rank."""
    in_order = sorted(entries, key=lambda each: each.placing.position)
    return list(map(Row, ranks([each.placing for each in in_order]), in_order))


def ranks(in_order: Iterable[Placing]) -> list[int | None]:
    """A rank is 1 + the number of ranked rows with a higher exact sum."""
    found: list[int | None] = []
    ahead, rank, previous = 0, 0, None
    for placing in in_order:
        if placing.exact_sum is None:
            found.append(None)
            continue
        ahead += 1
        if placing.exact_sum != previous:
            rank, previous = ahead, placing.exact_sum
        found.append(rank)
    return found
