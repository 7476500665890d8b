"""Incidents: changes of level that chance does not explain, found task by task.

Each metric is watched by a few CUSUMs. One adds up the log odds that the tasks come from a worse level than
the usual one, and starts again whenever the sum falls to 0. An incident began where the sum that reaches
`_EVIDENCE` did, and it ends when as much speaks for the usual level.
"""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from itertools import chain, groupby, pairwise
from math import log, sqrt
from typing import NamedTuple, TypeAlias

from proofboard.monitor.rules import metrics
from proofboard.monitor.rules.sessions import DAY, TIME, Session, between
from proofboard.monitor.rules.settings import Metric, Settings

# Odds of about a million to one. At 98% that is five failures in a row.
_EVIDENCE = 14
# Until an agent has a record, its target stands in for this many tasks of one.
_PRIOR_TASKS = 20
_SHARES = (Metric.COMPLETION, Metric.ACCURACY)
_FALLS = (0.05, 0.15, 0.5)
_FEWEST_AMOUNTS = 30
# A cost or a time has risen once it is past this ratio, and past what its own days stray by.
_LEAST_RISE, _LEAST_RISE_AT_FIRST, _FIRST_DAYS, _BEYOND_STRAYING = 1.27, 1.33, 5, 1.75
# One task that hangs is no change of level.
_MOST_RATIO = 4
_BEYOND_GAPS, _FEWEST_GAPS = 3, 10


class Incident(NamedTuple):
    """With no `metric`, it is a silence. Times are sessions': the first, the one that showed it, and the
    first after it. `before` is None if the agent was never better. It `worsened` if another took its place.
    """

    metric: Metric | None
    began: int
    found: int
    ended: int | None = None
    before: Fraction | None = None
    since: Fraction | None = None
    worsened: bool = False


class _Point(NamedTuple):
    """So many failures, dollars or seconds in so many tasks."""

    time: int
    amount: float
    tasks: int
    session: Session


class _Stretch(NamedTuple):
    """Some points of one day, added up."""

    points: Sequence[_Point]
    amount: float
    tasks: int
    squares: float

    @classmethod
    def of(cls, points: Sequence[_Point]) -> "_Stretch":
        squares = sum([each.amount**2 / each.tasks for each in points])
        return cls(
            points, sum([each.amount for each in points]), sum([each.tasks for each in points]), squares
        )


_Odds: TypeAlias = Callable[[_Point], float]


def find_incidents(sessions: Sequence[Session], settings: Settings, as_of: int) -> list[Incident]:
    """Oldest first. `sessions` are one agent's, in order. Two windows of them are looked at."""
    past = sessions[: bisect_right(sessions, as_of, key=TIME)]
    if not past:
        return []
    recent = between(past, past[-1].time - 2 * settings.baseline_days * DAY, as_of)
    # A violation needs no detector: each one is an alert.
    followed = (_follow(metric, recent, settings) for metric in Metric if metric is not Metric.SAFETY)
    return sorted(chain(*followed, _silences(recent, as_of)), key=lambda each: each.began)


def _follow(metric: Metric, sessions: Sequence[Session], settings: Settings) -> Iterator[Incident]:
    points = _points(metric, sessions)
    usual: list[_Stretch] = []
    start = 0
    while change := _next_change(metric, points, start, usual, None, settings):
        before = _measured(metric, [point for each in usual for point in each.points])
        while change.is_worse:
            level, first, found = [_Stretch.of(points[change.first : change.found + 1])], *change[:2]
            later = _next_change(metric, points, found + 1, level, usual, settings)
            since = _measured(metric, points[first : later.first if later else None])
            ended, worsened = (points[later.first].time, later.is_worse) if later else (None, False)
            yield Incident(metric, points[first].time, points[found].time, ended, before, since, worsened)
            if not later:
                return
            change, before = later, since
        start = change.first
        if metric not in _SHARES and points[start].time - points[first].time < 2 * DAY:
            usual += _by_day(points[first:start])  # It was a day that strayed, and others will.


class _Change(NamedTuple):
    first: int
    found: int
    is_worse: bool


def _next_change(
    metric: Metric,
    points: Sequence[_Point],
    start: int,
    level: list[_Stretch],
    usual: Sequence[_Stretch] | None,
    settings: Settings,
) -> _Change | None:
    """From `level`, which gains the points that keep to it: for the worse, or back to `usual`."""
    sums: dict[int, tuple[float, int]] = {}
    kept = at = start
    while at < len(points):
        # The level is taken afresh each day, and more often while it rests on few tasks.
        tomorrow = bisect_right(points, (points[at].time // DAY + 1) * DAY - 1, at, key=TIME)
        end = min(tomorrow, at + 1 + sum(len(each.points) for each in level) // 4)
        while (
            len(level) > _FIRST_DAYS
            and level[0].points[0].time < points[at].time - settings.baseline_days * DAY
        ):
            del level[0]
        tests = dict(enumerate(_worse_than(metric, level, settings, usual is None)))
        if usual is not None:
            tests[-1] = _back_to(metric, usual, level, settings)
        alarms = []
        for name, odds in tests.items():
            total, first = sums.get(name, (0.0, at))
            for now in range(at, end):
                if (total := total + odds(points[now])) <= 0:
                    total, first = 0.0, now + 1
                elif total >= _EVIDENCE and (name >= 0 or now > first):  # One good session ends nothing.
                    alarms.append((now, -total, _Change(first, now, name >= 0)))
                    break
            sums[name] = total, first
        change = min(alarms)[-1] if alarms else None
        # What may be the start of a change is kept out of the level.
        settled = (
            change.first if change else min((f for s, f in sums.values() if s > _EVIDENCE / 3), default=end)
        )
        level += _by_day(points[kept:settled])
        if change:
            return change
        kept, at = max(kept, settled), end
    return None


def _by_day(points: Sequence[_Point]) -> list[_Stretch]:
    return [_Stretch.of(list(day)) for _, day in groupby(points, lambda each: each.time // DAY)]


def _points(metric: Metric, sessions: Sequence[Session]) -> list[_Point]:
    def read(session: Session) -> tuple[float, int]:
        if metric is Metric.COMPLETION:
            return max(0, session.tasks_attempted - session.tasks_completed), session.tasks_attempted
        if metric is Metric.ACCURACY:
            correct, reviewed = metrics.review_of(session)
            return reviewed - correct, reviewed
        if metric is Metric.COST:  # By the task, so that an outage is not also a rise in cost.
            is_known = session.cost_usd and session.unpriced is None
            return float(session.cost_usd or 0), session.tasks_attempted if is_known else 0
        return sum(session.latencies or ()), len(session.latencies or ())

    return [_Point(each.time, *found, each) for each in sessions if (found := read(each))[1]]


def _measured(metric: Metric, points: Sequence[_Point]) -> Fraction | None:
    """As the metric is, but for cost, which is in dollars a task."""
    sessions = [each.session for each in points]
    if metric is Metric.COST and points:
        return Fraction(metrics.spending(sessions).cost) / sum(each.tasks for each in points)
    return metrics.measure(sessions)[metric]


def _mean(metric: Metric, level: Sequence[_Stretch], settings: Settings, is_usual: bool) -> float:
    amount, tasks = sum(each.amount for each in level), sum(each.tasks for each in level)
    if metric not in _SHARES:
        return amount / tasks if tasks else 0
    allowed = min(max(1 - float(settings.targets.get(metric, 0.95)), 0.01), 0.99)
    prior = _PRIOR_TASKS if is_usual else 0.5
    return (amount + prior * allowed) / (tasks + prior)


def _worse_than(metric: Metric, level: Sequence[_Stretch], settings: Settings, is_usual: bool) -> list[_Odds]:
    mean = _mean(metric, level, settings, is_usual)
    if metric in _SHARES:
        return [_of_shares(mean, mean + fall * (1 - mean)) for fall in _FALLS]
    if (
        not mean
        or sum(each.tasks for each in level) < _FEWEST_AMOUNTS
        or sum(len(e.points) for e in level) < 3
    ):
        return []
    rise = _least_rise(level, mean)
    tests = [_of_amounts(mean, rise, _spread(level, mean))]
    if metric is Metric.P95:  # The slowest tasks may slow while the mean hardly moves.
        latest = [point.session for each in level[-8:] for point in each.points[-250:]]
        slow = rise * float(metrics.measure(latest)[metric] or 0)
        shares = _of_shares(0.05, 0.2)

        def in_the_tail(point: _Point) -> float:
            return shares(
                point._replace(amount=point.tasks - bisect_right(point.session.latencies or (), slow))
            )

        tests.append(in_the_tail)
    return tests


def _back_to(
    metric: Metric, usual: Sequence[_Stretch], level: Sequence[_Stretch], settings: Settings
) -> _Odds:
    """Against a level halfway, since the tasks that showed the incident look worse than it is."""
    was, now = (_mean(metric, each, settings, each is usual) for each in (usual, level))
    if metric in _SHARES:
        worse = _of_shares(was, max((was + now) / 2, was + _FALLS[0] / 2 * (1 - was)))
    else:
        worse = _of_amounts(
            was, max(1.05, min((1 + now / was) / 2, _least_rise(usual, was))), _spread(usual, was)
        )
    return lambda point: -worse(point)


def _of_shares(usual: float, worse: float) -> _Odds:
    bad, good = log(worse / usual), log((1 - worse) / (1 - usual))
    return lambda point: point.amount * bad + (point.tasks - point.amount) * good


def _of_amounts(mean: float, rise: float, spread: float) -> _Odds:
    # The odds are against a day that has strayed most of the way to the line, and not against the mean.
    weight = (rise - 1) / rise / spread**2
    return lambda point: min(
        weight * (min(point.amount / mean, max(_MOST_RATIO, 2 * rise) * point.tasks) - rise * point.tasks),
        point.tasks * _EVIDENCE / 4,
    )


def _spread(level: Sequence[_Stretch], mean: float) -> float:
    """One task's standard deviation within a day, as a share of the mean."""
    squares = sum(each.squares for each in level) - mean**2 * sum(each.tasks for each in level)
    between_days = sum(tasks * (amount / tasks - mean) ** 2 for amount, tasks in _days(level))
    freedom = sum(len(each.points) for each in level) - len(_days(level))
    return min(max(sqrt(max(squares - between_days, 0) / freedom) / mean, 0.5), 1.5) if freedom > 2 else 1


def _least_rise(level: Sequence[_Stretch], mean: float) -> float:
    days = _days(level)
    strayed = max(
        (abs(amount / tasks / mean - 1) for amount, tasks in days if tasks >= _FEWEST_AMOUNTS), default=0
    )
    return max(
        _LEAST_RISE if len(days) > _FIRST_DAYS else _LEAST_RISE_AT_FIRST, 1 + _BEYOND_STRAYING * strayed
    )


def _days(level: Sequence[_Stretch]) -> list[tuple[float, int]]:
    days = (list(day) for _, day in groupby(level, lambda each: each.points[0].time // DAY))
    return [(sum(each.amount for each in day), sum(each.tasks for each in day)) for day in days]


def _silences(sessions: Sequence[Session], as_of: int) -> Iterator[Incident]:
    """In an agent's first week, nothing yet shows whether it rests at weekends."""
    longest, times = 0, [each.time for each in sessions]
    for count, (last, then) in enumerate(pairwise([*times, as_of])):
        allowed = max(_BEYOND_GAPS * longest, DAY // 24 if last - times[0] > 7 * DAY else 3 * DAY)
        if count >= _FEWEST_GAPS and then - last > allowed:
            yield Incident(None, last, last + allowed, then if count < len(times) - 1 else None)
        else:
            longest = max(longest, then - last)
