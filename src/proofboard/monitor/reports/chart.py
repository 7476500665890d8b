"""Where a chart's marks go. Places are percentages, so that it fits any width and its text keeps its size."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from math import ceil, floor
from typing import NamedTuple

from proofboard.engine.figures import round_half_up
from proofboard.monitor.reports.profile import Period

_MOST_STEPS = 4
_FINEST_STEP = Fraction(1, 10_000)


class Point(NamedTuple):
    x: str
    y: str
    period: Period
    value: Fraction


class Level(NamedTuple):
    y: str
    value: Fraction


@dataclass(frozen=True, slots=True)
class Chart:
    """A period that is not measured has no point, and no line passes over it."""

    points: list[Point]
    joins: list[tuple[Point, Point]]
    ticks: list[Level]
    guides: dict[str, Level]
    window_x: str
    incident_x: str | None


def chart(
    periods: Sequence[Period],
    values: Sequence[Fraction | None],
    window_start: int,
    guides: Mapping[str, Fraction | None],
    from_zero: bool = False,
    incident_start: int | None = None,
) -> Chart | None:
    """None if nothing was measured."""
    measured = [value for value in values if value is not None]
    if not measured:
        return None
    levels = {name: value for name, value in guides.items() if value is not None}
    held = [*measured, *levels.values()]
    ticks = _ticks(Fraction(0) if from_zero else min(held), max(held))

    def y(value: Fraction) -> str:
        return _percent((ticks[-1] - value) / (ticks[-1] - ticks[0]))

    slots = [
        None if value is None else Point(_percent(Fraction(2 * n + 1, 2 * len(periods))), y(value), at, value)
        for n, (at, value) in enumerate(zip(periods, values, strict=True))
    ]
    start, length = periods[0].after, len(periods) * (periods[0].up_to - periods[0].after)
    return Chart(
        points=[point for point in slots if point],
        joins=[(left, right) for left, right in pairwise(slots) if left and right],
        ticks=[Level(y(tick), tick) for tick in ticks],
        guides={name: Level(y(value), value) for name, value in levels.items()},
        window_x=_percent(Fraction(window_start - start, length)),
        incident_x=None
        if incident_start is None
        else _percent(Fraction(max(incident_start - start, 0), length)),
    )


def _ticks(low: Fraction, high: Fraction) -> list[Fraction]:
    """Round numbers that enclose both. A rate's never pass 100%, since every step divides it."""
    if low == high:
        low, high = Fraction(0), high or Fraction(1)
    size = _FINEST_STEP
    while True:
        for step in (size, 2 * size, 5 * size):
            first, last = floor(low / step), ceil(high / step)
            if last - first <= _MOST_STEPS:
                return [count * step for count in range(first, last + 1)]
        size *= 10


def _percent(share: Fraction) -> str:
    return f"{round_half_up(100 * share, 2)}%"
