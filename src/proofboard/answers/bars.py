"""Where the board draws each figure and published interval, and whose order the intervals leave open."""

from bisect import bisect_left
from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate
from typing import NamedTuple

from proofboard.engine.canonical import Json
from proofboard.engine.figures import round_down, round_half_up, round_up
from proofboard.engine.methodology import Scale, Test, Unbounded
from proofboard.engine.ranking import Row
from proofboard.engine.views import Standing, View


class _Mark(NamedTuple):
    """In the engine's percentages, where more is better whatever the test's own direction."""

    model: str
    rank: int | None
    at: Fraction
    interval: tuple[Fraction, Fraction] | None


def bars(
    view: View, tests: Sequence[Test], rows: Sequence[Row[Standing]]
) -> tuple[Json | None, dict[str, Json]]:
    """The axis, and what each model's row gains. There is neither where a bar is just the figure."""
    # Intervals are never combined, so only a figure that is one test's value has one.
    sole = tests[0] if len(tests) == 1 else None
    marks = [mark for row in rows if (mark := _mark(view, sole, row))]
    if not marks or (view.scale is None and not any(mark.interval for mark in marks)):
        return None, {}
    left, right = _ends(view, [at for mark in marks for at in (mark.at, *(mark.interval or ()))])

    def along(at: Fraction) -> Fraction:
        share = (at - left) / (right - left) if right != left else Fraction(isinstance(view.scale, Unbounded))
        return 100 * min(max(share, Fraction(0)), Fraction(1))

    def drawn(mark: _Mark) -> Json:
        ends = sorted(map(along, mark.interval or ()))
        return {
            "at": str(round_half_up(along(mark.at), 2)),
            "interval": [str(round_half_up(end, 2)) for end in ends] or None,
        }

    uncertain = _uncertain(marks)
    told = {mark.model: {"bar": drawn(mark), "uncertain": uncertain.get(mark.model)} for mark in marks}
    return _axis(view, left, right), told


def _mark(view: View, sole: Test | None, row: Row[Standing]) -> _Mark | None:
    assessment, shown = row.entry.assessment, row.entry.placing.shown
    if shown is None:
        return None
    at = view.scale.percent(shown.value) if view.scale else shown.value * 100 / view.out_of
    interval = None
    if sole and (counted := assessment.counted[sole.id]).result.interval:
        reached = [counted.percent, *map(sole.scale.percent, counted.result.interval.ends(counted.value))]
        interval = min(reached), max(reached)
    return _Mark(assessment.model.id, row.rank, at, interval)


def _ends(view: View, reached: Sequence[Fraction]) -> tuple[Fraction, Fraction]:
    """Low values are on the left. A bar starts where its scale does, so that lengths can be compared."""
    if isinstance(view.scale, Unbounded):
        return (max(reached), min(reached)) if view.scale.lower_is_better else (min(reached), max(reached))
    if view.scale and view.scale.lower_is_better:
        # Errors of 5 and 8 would look alike on a track that ran on to 100.
        return Fraction(100), max(min(reached), Fraction(0))
    return Fraction(0), Fraction(100)


def _axis(view: View, left: Fraction, right: Fraction) -> Json:
    """With no bounds there is no zero for a bar to start from, so a figure is a dot."""
    ends = ["0", str(view.out_of)]
    if scale := view.scale:
        low, high = scale.value_at(left), scale.value_at(right)
        ends = [str(round_down(low, view.value_decimals)), str(round_up(high, view.value_decimals))]
        if isinstance(scale, Scale):
            ends = [scale.printed[1], ends[1]] if scale.lower_is_better else list(scale.printed)
    return {"dots": isinstance(view.scale, Unbounded), "ends": ends}


def _uncertain(marks: Sequence[_Mark]) -> dict[str, list[int | None]]:
    """For each model whose interval meets another, the first and last rank of those that it meets."""
    spans = [(mark, mark.interval) for mark in marks if mark.interval]
    # Both run one way, so they can be bisected: the lowest end so far, and the highest from the bottom up.
    lowest = [-low for low in accumulate((low for _, (low, _) in spans), min)]
    highest = list(accumulate((high for _, (_, high) in reversed(spans)), max))
    found = {}
    for mark, (low, high) in spans:
        first, last = bisect_left(lowest, -high), len(spans) - 1 - bisect_left(highest, low)
        if first < last:
            found[mark.model] = [spans[first][0].rank, spans[last][0].rank]
    return found
