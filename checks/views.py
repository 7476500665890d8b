"""From counted results to each view's rows: status, figure, order and rank."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from fractions import Fraction
from typing import NamedTuple, TypedDict

from checks.counting import Counted
from checks.decimals import round_down, round_half_up, weighted_sum, written
from checks.methodology import Methodology, View
from checks.scales import Unbounded

_STATUS_ORDER = {"ranked": 0, "at_least": 1, "early": 2, "held": 3}
_STEPS_A_POINT = 10**6
_ZERO = Fraction(0)


class _OwnUnit(TypedDict, total=False):
    value: str | None


class Row(_OwnUnit):
    """A row as `board.json` has it."""

    model: str
    status: str
    rank: int | None
    figure: str | None
    missing: list[str]
    fallback: bool


Place = tuple[float, Fraction, int, str]
"""Sorts a model's row, or an agent's: the depth in whole steps, the exact depth, the status and the name."""


class Standing(NamedTuple):
    """All of a row that does not depend on other models, kept until a release touches this one."""

    place: Place
    row: Row
    """It has no rank yet."""


def standing(
    model: str, counted: dict[str, Counted], view: View, methodology: Methodology, *, held: bool, label: bool
) -> Standing:
    missing = [test for test in view.shares if test not in counted]
    present = [test for test in view.shares if test in counted]
    fallback = label or (view.is_side_board and any(counted[test].with_fallback for test in present))
    row = Row(model=model, status="early", rank=None, figure=None, missing=missing, fallback=fallback)
    if methodology.own_unit:
        row["value"] = None
    if held:
        row["status"] = "held"
    # With no worst value, nothing can stand in for a missing test.
    has_bounds = not isinstance(view.scale, Unbounded)
    early_from = methodology.early_from if has_bounds else 1
    if held or not present or (missing and len(missing) >= early_from):
        return _standing(row, _ZERO)

    total = weighted_sum([(view.shares[test], counted[test].points) for test in present])
    rounded = (round_down if missing else round_half_up)(total, methodology.decimals)
    row["status"] = "at_least" if missing else "ranked"
    row["figure"] = written(rounded, methodology.decimals)
    if methodology.own_unit:
        row["value"] = _in_own_unit(total, view, is_bound=bool(missing)) or row["figure"]
        if not has_bounds:
            row["figure"] = row["value"]
    return _standing(row, Fraction(rounded, 10**methodology.decimals) if missing else total)


def _in_own_unit(total: Fraction, view: View, *, is_bound: bool) -> str | None:
    if view.scale is None:
        return None
    value, sign, decimals = view.scale.value(total), view.scale.sign, view.value_decimals
    # A bound is rounded towards the worst end, so that it stays true.
    rounded = sign * round_down(sign * value, decimals) if is_bound else round_half_up(value, decimals)
    return written(rounded, decimals)


def _standing(row: Row, height: Fraction) -> Standing:
    return Standing(place(row["model"], row["status"], height), row)


def place(name: str, status: str, height: Fraction) -> Place:
    """`height` is the exact sum if ranked, the figure if at least, else 0."""
    if status in ("early", "held"):
        return math.inf, _ZERO, _STATUS_ORDER[status], name  # Even below a negative sum.
    depth = -height
    # Integers compare far faster than fractions, which are then needed only within one step.
    return depth.numerator * _STEPS_A_POINT // depth.denominator, depth, _STATUS_ORDER[status], name


def ranks(order: Iterable[Place]) -> Iterator[int | None]:
    """The rank of each of the sorted places, or None where it has none."""
    count, rank, above = 0, 0, None
    for steps, depth, status, _ in order:
        if status == _STATUS_ORDER["ranked"]:
            count += 1
            if (steps, depth) != above:
                rank, above = count, (steps, depth)
            yield rank
        else:
            yield None
