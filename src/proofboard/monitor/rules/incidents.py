"""Incidents: changes of level that chance does not explain, found task by task.

Each metric is watched by a few CUSUMs. One adds up the log odds that tasks come from another level, and
starts again whenever the sum falls to 0. A change began where the sum that reaches `_EVIDENCE` did.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import chain, pairwise
from typing import NamedTuple

from proofboard.monitor.rules.levels import Costs, Failures, Latencies, Level, Series
from proofboard.monitor.rules.sessions import DAY, TIME, Session, between
from proofboard.monitor.rules.settings import Metric, Settings

# Odds of about a million to one. At 98% that is five failures in a row.
_EVIDENCE = 14
_BEYOND_GAPS, _FEWEST_GAPS = 3, 10


class Incident(NamedTuple):
    """With no `metric`, it is a silence. Times are sessions': the first, the one that showed it, the first
    after it, and the one that `closed` it by showing that. `before` is None if the agent was never better.
    It `worsened` if another took its place. Cost is in dollars a task.
    """

    metric: Metric | None
    began: int
    found: int
    ended: int | None = None
    before: Fraction | None = None
    since: Fraction | None = None
    worsened: bool = False
    closed: int | None = None


class _Change(NamedTuple):
    found: int
    first: int
    is_worse: bool


def find_incidents(sessions: Sequence[Session], settings: Settings, as_of: int) -> list[Incident]:
    """Oldest first. `sessions` are one agent's, in order. Two windows of them are looked at."""
    if not (count := bisect_right(sessions, as_of, key=TIME)):
        return []
    # From a midnight, so that all of a day's checks agree about the past.
    start = (sessions[count - 1].time // DAY - 2 * settings.baseline_days + 1) * DAY
    whole = between(sessions, start - 1, as_of)
    parts = whole
    if any(each.parts for each in whole):
        parts = sorted([part for each in whole for part in each.parts or (each,)], key=TIME)
    # Reviews are of whole sessions. A violation needs no detector: each one is an alert.
    watched = (
        Failures(Metric.COMPLETION, parts, settings),
        Failures(Metric.ACCURACY, whole, settings),
        Costs(parts, settings),
        Latencies(parts, settings),
    )
    return sorted(chain(*map(_follow, watched), _silences(parts, as_of)), key=lambda each: each.began)


def _follow(series: Series) -> Iterator[Incident]:
    usual, times = Level(series), series.times
    change = _next_change(series, 0, usual, usual)
    former = usual
    while change:
        level = Level(series)
        level.add(change.first, change.found + 1)
        later = _next_change(series, change.found + 1, level, usual)
        during = series.sessions[change.first : later.first if later else None]
        for metric, before, since in series.moved(former.sessions(), during):
            found = Incident(metric, times[change.first], times[change.found], None, before, since)
            if later:
                found = found._replace(
                    ended=times[later.first], closed=times[later.found], worsened=later.is_worse
                )
            yield found
        if later and not later.is_worse:
            if series.is_straying(level, usual):
                usual.add(change.first, later.first)
            level, later = usual, _next_change(series, later.first, usual, usual)
        change, former = later, level


def _next_change(series: Series, start: int, level: Level, usual: Level) -> _Change | None:
    """From `level`, which gains what keeps to it: for the worse, or back towards `usual`.

    One good session ends nothing, unless it is the only one in a window.
    """
    sums: dict[tuple[bool, int], tuple[float, int]] = {}
    kept = at = start
    while at < len(series.times):
        # The level is taken afresh each day, and more often while it rests on few sessions.
        midnight = bisect_left(series.times, (series.times[at] // DAY + 1) * DAY, at)
        end = min(midnight, at + 1 + level.size // 4)
        tests = {(True, n): odds for n, odds in enumerate(series.worse(level, level is usual, at, end))}
        if level is not usual:
            tests |= {(False, n): odds for n, odds in enumerate(series.better(level, usual, at, end))}
        alarms = []
        for (is_worse, number), odds in tests.items():
            total, first = sums.get((is_worse, number), (0.0, at))
            for now, more in enumerate(odds, at):
                if (total := total + more) <= 0:
                    total, first = 0.0, now + 1
                elif total >= _EVIDENCE and (is_worse or now > first or series.stands_alone(now)):
                    alarms.append((now, -total, _Change(now, first, is_worse)))
                    break
            sums[is_worse, number] = total, first
        if alarms:
            change = min(alarms)[-1]
            level.add(kept, change.first)
            return change
        # What may be the start of a change is kept out of the level: of a recovery, on any sign at all.
        doubts = (first for (worse, _), (total, first) in sums.items() if total > worse * _EVIDENCE / 3)
        settled = min(doubts, default=end)
        level.add(kept, settled)
        kept, at = max(kept, settled), end
    return None


def _silences(sessions: Sequence[Session], as_of: int) -> Iterator[Incident]:
    """In an agent's first week, nothing yet shows whether it rests at weekends."""
    longest, times = 0, [each.time for each in sessions]
    for count, (last, then) in enumerate(pairwise([*times, as_of])):
        if then - last > longest:
            allowed = max(_BEYOND_GAPS * longest, DAY // 24 if last - times[0] > 7 * DAY else 3 * DAY)
            if count >= _FEWEST_GAPS and then - last > allowed:
                ended = then if count < len(times) - 1 else None
                yield Incident(None, last, last + allowed, ended, closed=ended)
            else:
                longest = then - last
