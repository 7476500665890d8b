"""From counted results to each view's rows: status, figure, order and rank."""

from __future__ import annotations

import math
from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple, TypedDict

from checks.counting import Counted
from checks.decimals import round_down, round_half_up, written
from checks.methodology import Methodology, View

_STATUS_ORDER = {"ranked": 0, "at_least": 1, "early": 2, "held": 3}


class Row(TypedDict):
    """A row as `board.json` has it."""

    model: str
    status: str
    rank: int | None
    figure: str | None
    missing: list[str]
    fallback: bool


class Standing(NamedTuple):
    """All of a row that does not depend on other models."""

    row: Row
    height: Fraction
    """What places the row: the exact sum if ranked, the figure if at least, else 0."""


def standing(
    model: str, counted: dict[str, Counted], view: View, methodology: Methodology, *, held: bool, label: bool
) -> Standing:
    missing = [test for test in view.shares if test not in counted]
    present = [test for test in view.shares if test in counted]
    fallback = label or (view.is_side_board and any(counted[test].with_fallback for test in present))
    row = Row(model=model, status="early", rank=None, figure=None, missing=missing, fallback=fallback)
    if held:
        row["status"] = "held"
    if held or not present or (missing and len(missing) >= methodology.early_from):
        return Standing(row, Fraction(0))

    total = sum((view.shares[test] * counted[test].percent for test in present), Fraction(0))
    rounded = (round_down if missing else round_half_up)(total, methodology.decimals)
    row["status"] = "at_least" if missing else "ranked"
    row["figure"] = written(rounded, methodology.decimals)
    return Standing(row, rounded if missing else total)


def in_order(standings: Iterable[Standing]) -> list[Row]:
    """A view's rows, sorted and ranked."""
    ratios = [(row, *height.as_integer_ratio()) for row, height in standings]
    # Over one denominator the heights are integers, which are as exact as fractions and sort far faster.
    common = math.lcm(*{denominator for _, _, denominator in ratios})
    places = sorted(
        (-numerator * (common // denominator), _STATUS_ORDER[row["status"]], row["model"], row)
        for row, numerator, denominator in ratios
    )
    rows: list[Row] = []
    rank_at: dict[int, int] = {}
    ranked = 0
    for depth, _, _, row in places:
        rows.append(row.copy())
        if row["status"] == "ranked":
            ranked += 1
            rows[-1]["rank"] = rank_at.setdefault(depth, ranked)
    return rows
