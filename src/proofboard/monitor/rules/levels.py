"""A metric's level, and the log odds that each session gives for another. `incidents` adds them up."""

from abc import ABC, abstractmethod
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import pairwise
from math import log, sqrt
from statistics import fmean
from typing import TypeAlias

from proofboard.monitor.rules import metrics
from proofboard.monitor.rules.sessions import DAY, Session
from proofboard.monitor.rules.settings import Metric, Settings

Odds: TypeAlias = Iterator[list[float]]
Moved: TypeAlias = Iterator[tuple[Metric, Fraction | None, Fraction | None]]

# The shares of the good tasks whose loss is looked for.
_FALLS = (0.05, 0.15, 0.5)
# No record is trusted beyond this, or two failures would be an incident.
_LEAST_FAILURES = 0.005
_PRIOR_TASKS, _FEWEST_TASKS, _FIRST_DAYS = 20, 30, 14
# A cost or a time has risen once it is past this ratio, and well past what the agent's own days stray by.
_LEAST_RISE = 1.27
# One task that hangs is no change of level, so it counts as at most so many usual ones.
_MOST_RATIO = 6
# The shares of tasks well beyond the usual p95: at most when all is well, and in an incident.
_TAIL = (0.03, 0.12)


class Level:
    """The sessions that kept to one level, as stretches of a series, with their totals by day."""

    def __init__(self, series: "Series") -> None:
        self._series = series
        self._stretches: list[tuple[int, slice]] = []
        self.days: dict[int, tuple[float, int]] = {}
        self.size, self.amount, self.tasks = 0, 0.0, 0

    @property
    def mean(self) -> float:
        return self.amount / self.tasks if self.tasks else 0

    def add(self, start: int, end: int) -> None:
        series = self._series
        while start < end:
            day = series.times[start] // DAY
            stop = bisect_left(series.times, (day + 1) * DAY, start, end)
            amount, tasks = self.days.get(day, (0.0, 0))
            amount += sum(series.capped(self, start, stop))
            self.days[day] = amount, tasks + sum(series.tasks[start:stop])
            self._stretches.append((day, slice(start, stop)))
            self.days = {at: totals for at, totals in self.days.items() if at >= day - series.days}
            self.amount = sum([amount for amount, _ in self.days.values()])
            self.tasks = sum([tasks for _, tasks in self.days.values()])
            self.size, start = self.size + stop - start, stop

    def sessions(self, every: int = 1) -> list[Session]:
        kept = (each for day, each in self._stretches if day in self.days)
        return [one for each in kept for one in self._series.sessions[each.start : each.stop : every]]


class Series(ABC):
    """So many failures, dollars or seconds in so many tasks, for each session that measures them."""

    def __init__(self, sessions: list[Session], amounts: Sequence[float], tasks: list[int], days: int):
        self.sessions, self.amounts, self.tasks, self.days = sessions, amounts, tasks, days
        self.times = [each.time for each in sessions]

    @abstractmethod
    def worse(self, level: Level, is_usual: bool, start: int, end: int) -> Odds: ...

    @abstractmethod
    def better(self, level: Level, usual: Level, start: int, end: int) -> Odds: ...

    @abstractmethod
    def moved(self, before: Sequence[Session], since: Sequence[Session]) -> Moved: ...

    def capped(self, level: Level, start: int, end: int) -> Sequence[float]:
        return self.amounts[start:end]

    def stands_alone(self, at: int) -> bool:
        return self.times[at] - self.times[at - 1] >= self.days * DAY

    def is_straying(self, level: Level, usual: Level) -> bool:
        """Whether an incident that is over may have been a day that strayed, as others will."""
        return False

    def _of_shares(self, counts: Sequence[float], start: int, against: float, share: float) -> list[float]:
        good = log((1 - share) / (1 - against))
        bad, tasks = log(share / against) - good, self.tasks[start : start + len(counts)]
        return [count * bad + of * good for count, of in zip(counts, tasks, strict=True)]


class Failures(Series):
    """Tasks that were not completed, or outputs that were not correct."""

    def __init__(self, metric: Metric, sessions: Sequence[Session], settings: Settings) -> None:
        if metric is Metric.COMPLETION:
            kept = [each for each in sessions if each.tasks_attempted]
            tasks, good = [each.tasks_attempted for each in kept], [each.tasks_completed for each in kept]
        else:
            kept = [each for each in sessions if each.outputs_reviewed and each.outputs_correct is not None]
            tasks = [each.outputs_reviewed or 0 for each in kept]
            good = [each.outputs_correct or 0 for each in kept]
        failures = [of - count if of > count else 0 for count, of in zip(good, tasks, strict=True)]
        super().__init__(kept, failures, tasks, settings.baseline_days)
        self._metric, self._allowed = metric, min(1 - float(settings.targets.get(metric, 0)), 0.99)

    def worse(self, level: Level, is_usual: bool, start: int, end: int) -> Odds:
        now = self._usual(level) if is_usual else self._share(level)
        for fall in _FALLS:
            yield self._of_shares(self.amounts[start:end], start, now, now + fall * (1 - now))

    def better(self, level: Level, usual: Level, start: int, end: int) -> Odds:
        was = self._usual(usual)
        now = max(self._share(level), was + _FALLS[0] * (1 - was))
        # The tasks that showed the incident make it look worse than it is.
        yield self._of_shares(self.amounts[start:end], start, (was + 3 * now) / 4, was)
        if level.tasks > 5 * _PRIOR_TASKS:
            yield self._of_shares(self.amounts[start:end], start, (was + 3 * now) / 4, (was + now) / 2)

    def moved(self, before: Sequence[Session], since: Sequence[Session]) -> Moved:
        was, now = map(
            metrics.completion if self._metric is Metric.COMPLETION else metrics.accuracy, (before, since)
        )
        rate = now.part / now.whole
        was_better = was.part - was.whole * rate > 3 * sqrt(max(was.whole * rate * (1 - rate), 0))
        yield self._metric, was.rate if was_better else None, now.rate

    def _usual(self, level: Level) -> float:
        """The target stands in for a record, and a record that misses it is not taken for usual."""
        share = (level.amount + _PRIOR_TASKS * self._allowed) / (level.tasks + _PRIOR_TASKS)
        return max(min(share, self._allowed), _LEAST_FAILURES)

    @staticmethod
    def _share(level: Level) -> float:
        return (level.amount + 0.25) / (level.tasks + 0.5)


class _Amounts(Series):
    def worse(self, level: Level, is_usual: bool, start: int, end: int) -> Odds:
        if self._is_known(level):
            yield self._past(self._rise(level) * level.mean, level, start, end)

    def better(self, level: Level, usual: Level, start: int, end: int) -> Odds:
        line = max(sqrt(level.mean * usual.mean), sqrt(_LEAST_RISE) * usual.mean)
        yield [-odds for odds in self._past(line, usual, start, end)]

    def capped(self, level: Level, start: int, end: int, line: float = 0) -> Sequence[float]:
        amounts, most = self.amounts[start:end], max(_MOST_RATIO * level.mean, 2 * line)
        if not self._is_known(level) or max(amounts) <= most * min(self.tasks[start:end]):
            return amounts
        return [min(amount, most * of) for amount, of in zip(amounts, self.tasks[start:end], strict=True)]

    def is_straying(self, level: Level, usual: Level) -> bool:
        return len(usual.days) < _FIRST_DAYS and level.mean < 2 * usual.mean

    def _past(self, line: float, level: Level, start: int, end: int) -> list[float]:
        """The odds are against a day that has strayed most of the way to the line, not against the mean."""
        weight = (1 - 1 / _LEAST_RISE) / self._variance(level, start) / level.mean
        amounts = self.capped(level, start, end, line)
        return [
            weight * (amount - line * of) for amount, of in zip(amounts, self.tasks[start:end], strict=True)
        ]

    def _variance(self, level: Level, end: int) -> float:
        """Of one task, if the mean were 1. It is taken between neighbours, which a day moves alike."""
        start = max(0, end - 200)
        latest = pairwise(zip(self.capped(level, start, end), self.tasks[start:end], strict=True))
        squares = [(one / m - other / n) ** 2 / (1 / m + 1 / n) for (one, m), (other, n) in latest]
        return min(max(fmean(squares) / level.mean**2, 0.25), 2)

    @staticmethod
    def _is_known(level: Level) -> bool:
        return level.tasks >= _FEWEST_TASKS and level.size >= 3 and level.mean > 1e-12

    @staticmethod
    def _rise(level: Level) -> float:
        """Beyond the furthest day, and by up to 3.6 deviations where days stray widely.

        A few days do not show how far days stray, so the margin is wider at first. The constants balance
        the goals in `benchmarks/incidents.py`.
        """
        full = [amount / tasks for amount, tasks in level.days.values() if tasks >= _FEWEST_TASKS]
        strays, days = [abs(day / level.mean - 1) for day in full] or [0], len(level.days)
        deviation = sqrt(fmean([each**2 for each in strays]))
        beyond = max((1.3 + 5 / days) * max(strays), min(22 * deviation, 3.6) * deviation)
        return max(_LEAST_RISE + 0.5 / days**1.5, 1 + beyond)


class Costs(_Amounts):
    """By the task attempted, so that an outage is not also a rise in cost."""

    def __init__(self, sessions: Sequence[Session], settings: Settings) -> None:
        kept = [each for each in sessions if each.cost_usd and each.tasks_attempted and each.unpriced is None]
        costs, tasks = [float(each.cost_usd or 0) for each in kept], [each.tasks_attempted for each in kept]
        super().__init__(kept, costs, tasks, settings.baseline_days)

    def moved(self, before: Sequence[Session], since: Sequence[Session]) -> Moved:
        was, now = (
            Fraction(metrics.spending(each).cost) / metrics.completion(each).whole for each in (before, since)
        )
        yield Metric.COST, was, now


class Latencies(_Amounts):
    """One change may move both percentiles. The slowest tasks may also slow while the mean hardly moves."""

    def __init__(self, sessions: Sequence[Session], settings: Settings) -> None:
        kept = [each for each in sessions if each.latencies]
        self._each = [each.latencies or [] for each in kept]
        # A session's slowest task counts as at most a few of its next slowest.
        seconds = [
            sum(each[:-1]) + _MOST_RATIO * each[-2]
            if len(each) > 1 and each[-1] > _MOST_RATIO * each[-2]
            else sum(each)
            for each in self._each
        ]
        super().__init__(kept, seconds, list(map(len, self._each)), settings.baseline_days)

    def worse(self, level: Level, is_usual: bool, start: int, end: int) -> Odds:
        yield from super().worse(level, is_usual, start, end)
        if self._is_known(level) and level.tasks > 10 * _FEWEST_TASKS:
            yield self._of_shares(self._slow(level, start, end), start, *_TAIL)

    def better(self, level: Level, usual: Level, start: int, end: int) -> Odds:
        if level.mean > _LEAST_RISE * usual.mean:
            yield from super().better(level, usual, start, end)
        else:
            yield self._of_shares(self._slow(usual, start, end), start, *reversed(_TAIL))

    def moved(self, before: Sequence[Session], since: Sequence[Session]) -> Moved:
        was, now = metrics.measure(before), metrics.measure(since)
        for metric in metrics.PERCENTILES:
            if (now[metric] or 0) > sqrt(_LEAST_RISE) * (was[metric] or 0):
                yield metric, was[metric], now[metric]

    def _slow(self, level: Level, start: int, end: int) -> list[int]:
        sample = metrics.latencies(level.sessions(every=1 + level.tasks // 1000))
        longest = self._rise(level) * sample[metrics.nearest_rank(len(sample), 95) - 1]
        return [len(each) - bisect_right(each, longest) for each in self._each[start:end]]
