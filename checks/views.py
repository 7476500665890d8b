"""From counted results to each view's rows: status, figure, order and rank."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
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


class Place(NamedTuple):
    """What decides the order of a model's row, or an agent's."""

    name: str
    status: str
    height: Fraction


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
    rows, places = {}, []
    for row, height in standings:
        rows[row["model"]] = row
        places.append(Place(row["model"], row["status"], height))
    return [{**rows[model], "rank": rank} for model, rank in ranked(places)]


def ranked(places: Iterable[Place]) -> Iterator[tuple[str, int | None]]:
    """The names in order, each with its rank if it has one."""
    ratios = [(name, status, *height.as_integer_ratio()) for name, status, height in places]
    # Over one denominator the heights are integers, which are as exact as fractions and sort far faster.
    common = math.lcm(*{denominator for _, _, _, denominator in ratios})
    order = sorted(
        (-numerator * (common // denominator), _STATUS_ORDER[status], name, status)
        for name, status, numerator, denominator in ratios
    )
    rank_at: dict[int, int] = {}
    count = 0
    for depth, _, name, status in order:
        count += status == "ranked"
        yield name, rank_at.setdefault(depth, count) if status == "ranked" else None
