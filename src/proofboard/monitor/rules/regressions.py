"""The alert rules. Each is applied to every session in the window, and to the window as a whole."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from decimal import Context, Decimal
from fractions import Fraction
from functools import cached_property
from heapq import nsmallest
from itertools import chain
from math import comb, exp, lgamma
from typing import NamedTuple

from proofboard.monitor.rules import metrics
from proofboard.monitor.rules.metrics import (
    EXACT,
    PERCENTILES,
    Share,
    Spending,
    exact,
    nearest_rank,
    review_of,
)
from proofboard.monitor.rules.sessions import DAY, TIME, Session, between
from proofboard.monitor.rules.settings import Metric, Settings

# Enough digits that two ratios of logged amounts are equal here only if they are equal.
_RATIOS = Context(prec=500)
_ONE_IN = 100
# Whole numbers settle a close call, unless they would run to many thousands of digits.
_CLOSE = 1e-5
_MOST_EXACT_DRAWS = 2000


class Finding(NamedTuple):
    """`regression` is how much worse, as a share of the baseline. For cost, of the cost per value."""

    metric: Metric
    current: Fraction | None
    baseline: Fraction | None
    regression: Fraction | None
    likely_noise: bool


class Alert(NamedTuple):
    """The window's own alerts have no `session_id`, and the as-of time."""

    agent_id: str
    session_id: str | None
    time: int
    finding: Finding
    violations: int = 0


class _Cursor:
    """A place among the distinct latencies, and how many of the baseline's are at or below it."""

    __slots__ = ("at", "up_to")

    def __init__(self) -> None:
        self.at = self.up_to = 0


class Rolling:
    """A baseline that slides forward along `sessions`, so that checking each does not mean pooling again."""

    def __init__(self, sessions: Sequence[Session]) -> None:
        self._sessions = sessions
        self._start = self._end = 0
        self._completed = self._attempted = self._correct = self._reviewed = self._timed = 0
        self._distinct = sorted(set(chain.from_iterable([each.latencies or () for each in sessions])))
        # Counting up is done in C, and counting down is not, so those that left are counted apart.
        self._entered: Counter[float] = Counter()
        self._left: Counter[float] = Counter()
        self._cursors = {percentile: _Cursor() for percentile in PERCENTILES.values()}

    @property
    def completion(self) -> Share:
        return Share(self._completed, self._attempted)

    @property
    def accuracy(self) -> Share:
        return Share(self._correct, self._reviewed)

    def cover(self, after: int, before: int) -> None:
        """Hold the sessions between two times, both excluded."""
        sessions = self._sessions
        while self._end < len(sessions) and sessions[self._end].time < before:
            self._count(sessions[self._end], 1, self._entered)
            self._end += 1
        while self._start < self._end and sessions[self._start].time <= after:
            self._count(sessions[self._start], -1, self._left)
            self._start += 1

    def latency(self, percentile: int) -> tuple[float, Share] | None:
        """The percentile, and the share of the baseline's latencies that are above it."""
        if not self._timed:
            return None
        cursor, rank = self._cursors[percentile], nearest_rank(self._timed, percentile)
        while cursor.up_to < rank:
            cursor.at += 1
            cursor.up_to += self._held(cursor.at)
        while cursor.up_to - (held := self._held(cursor.at)) >= rank:
            cursor.up_to -= held
            cursor.at -= 1
        return self._distinct[cursor.at], Share(self._timed - cursor.up_to, self._timed)

    def _held(self, at: int) -> int:
        latency = self._distinct[at]
        return self._entered.get(latency, 0) - self._left.get(latency, 0)

    def _count(self, session: Session, sign: int, counter: Counter[float]) -> None:
        correct, reviewed = review_of(session)
        self._completed += sign * session.tasks_completed
        self._attempted += sign * session.tasks_attempted
        self._correct += sign * correct
        self._reviewed += sign * reviewed
        if timed := session.latencies:
            counter.update(timed)
            self._timed += sign * len(timed)
            for cursor in self._cursors.values():
                cursor.up_to += sign * bisect_right(timed, self._distinct[cursor.at])


class Rules:
    """The rules for one agent. `sessions` are in order, and hold its first days and those being compared."""

    def __init__(self, agent_id: str, sessions: Sequence[Session], settings: Settings) -> None:
        self._agent_id, self._sessions, self._settings = agent_id, sessions, settings
        self._span = settings.baseline_days * DAY
        self._settled = sessions[0].time + settings.cost_baseline_days * DAY if sessions else 0
        self._first = sessions[: bisect_left(sessions, self._settled, key=TIME)]
        self._usual_spending = metrics.spending(self._first)
        self._threshold = settings.regression_threshold.as_integer_ratio()
        self._roughly_allowed = float(1 + settings.regression_threshold) * (1 - 1e-9)
        # Cost is up by the threshold where cost × the first of these reaches value × the second.
        rise, scale = (1 + settings.cost_threshold).as_integer_ratio()
        value, cost = self._usual_spending
        self._cost_line = EXACT.multiply(value, scale), EXACT.multiply(cost, rise)

    @cached_property
    def cost_baseline(self) -> Fraction | None:
        return self._usual_spending.efficiency

    def session_alerts(self, checked: Sequence[Session]) -> Iterator[Alert]:
        """Each of `checked`, which are in order, against the days before it."""
        if not checked:
            return
        baseline = Rolling(between(self._sessions, checked[0].time - self._span, checked[-1].time))
        for session in checked:
            baseline.cover(session.time - self._span, session.time)
            findings = (
                self._rate(
                    Metric.COMPLETION, session.tasks_completed, session.tasks_attempted, baseline.completion
                ),
                self._rate(Metric.ACCURACY, *metrics.review_of(session), baseline.accuracy),
                self._session_cost(session),
                *(self._latencies(session.latencies, baseline) if session.latencies else ()),
                self._safety(session) if session.safety_violations else None,
            )
            for finding in filter(None, findings):
                violations = session.safety_violations if finding.metric is Metric.SAFETY else None
                yield Alert(self._agent_id, session.session_id, session.time, finding, violations or 0)

    def window_alerts(self, as_of: int, latencies: Sequence[float]) -> Iterator[Alert]:
        """The window, with these `latencies` in order, against the one before it."""
        start = as_of - self._span
        window, before = (
            between(self._sessions, start, as_of),
            between(self._sessions, start - self._span, start),
        )
        baseline = Rolling(before)
        baseline.cover(start - self._span, start + 1)
        findings = (
            self._rate(Metric.COMPLETION, *metrics.completion(window), baseline.completion),
            self._rate(Metric.ACCURACY, *metrics.accuracy(window), baseline.accuracy),
            self._cost(metrics.spending(window)) if window and window[0].time >= self._settled else None,
            *self._latencies(latencies, baseline),
        )
        return (Alert(self._agent_id, None, as_of, finding) for finding in filter(None, findings))

    def _rate(self, metric: Metric, good: int, total: int, usual: Share) -> Finding | None:
        allowed, scale = self._threshold
        # good / total < (1 - threshold) × usual, in whole numbers. With no total or no baseline, it is false.
        if good * usual.whole * scale >= (scale - allowed) * usual.part * total:
            return None
        regression = Fraction(usual.part * total - good * usual.whole, usual.part * total)
        noise = is_likely_noise(total - good, total, usual.whole - usual.part, usual.whole)
        return Finding(metric, Fraction(good, total), usual.rate, regression, noise)

    def _latencies(self, ordered: Sequence[float], baseline: Rolling) -> Iterator[Finding]:
        for metric, percentile in PERCENTILES.items() if ordered else ():
            usual, slower = baseline.latency(percentile) or (0, Share(0, 0))
            now = ordered[nearest_rank(len(ordered), percentile) - 1]
            # Floats only rule out what is plainly fine. The rule itself is applied exactly.
            if usual > 0 and now > usual * self._roughly_allowed:
                current, before = exact(now), exact(usual)
                if (regression := current / before - 1) > self._settings.regression_threshold:
                    noise = is_likely_noise(
                        len(ordered) - bisect_right(ordered, usual), len(ordered), *slower
                    )
                    yield Finding(metric, current, before, regression, noise)

    def _cost(self, spent: Spending) -> Finding | None:
        if not spent.cost:
            return None
        if not spent.value:
            return Finding(Metric.COST, Fraction(0), self.cost_baseline, None, False)
        per_cost, per_value = self._cost_line
        if not self.cost_baseline or EXACT.multiply(spent.cost, per_cost) < EXACT.multiply(
            spent.value, per_value
        ):
            return None
        current = Fraction(spent.value) / Fraction(spent.cost)
        return Finding(Metric.COST, current, self.cost_baseline, self.cost_baseline / current - 1, False)

    def _session_cost(self, session: Session) -> Finding | None:
        if not session.cost_usd or session.time < self._settled:
            return None
        finding = self._cost(Spending(Decimal(session.worth), session.cost_usd))
        if finding is None or self._bad_day is None:
            return finding
        return finding._replace(likely_noise=self._bad_day <= _RATIOS.divide(session.worth, session.cost_usd))

    @cached_property
    def _bad_day(self) -> Decimal | None:
        """The lowest efficiency that more than 1% of the first sessions were at or below."""
        efficiencies = [_RATIOS.divide(each.worth, each.cost_usd) for each in self._first if each.cost_usd]
        return nsmallest(len(efficiencies) // 100 + 1, efficiencies)[-1] if efficiencies else None

    def _safety(self, session: Session) -> Finding:
        return Finding(Metric.SAFETY, metrics.violations_per_thousand([session]), None, None, False)


def is_likely_noise(failures: int, trials: int, usual_failures: int, usual_trials: int) -> bool:
    """Whether `failures` or more, of all the failures there were, would fall among these trials by chance.

    This is Fisher's exact test, one-sided, at 1%.
    """
    bad, total = failures + usual_failures, trials + usual_trials
    if failures * total <= bad * trials:
        return True  # No more than their fair share.
    chance = _tail(failures, trials, bad, total)
    if abs(chance * _ONE_IN - 1) > _CLOSE or min(trials, bad) > _MOST_EXACT_DRAWS:
        return chance * _ONE_IN > 1
    draws, marked = sorted((trials, bad))  # The test is the same either way round.
    ways = sum(comb(marked, k) * comb(total - marked, draws - k) for k in range(failures, draws + 1))
    return ways * _ONE_IN > comb(total, draws)


def _tail(failures: int, trials: int, bad: int, total: int) -> float:
    good = total - bad
    term = exp(_log_comb(bad, failures) + _log_comb(good, trials - failures) - _log_comb(total, trials))
    chance, k = 0.0, failures
    while term > chance * 1e-12 and chance * _ONE_IN < 2:
        chance += term
        term *= (bad - k) * (trials - k) / ((k + 1) * (good - trials + k + 1))
        k += 1
    return chance


def _log_comb(n: int, k: int) -> float:
    return lgamma(n + 1) - lgamma(k + 1) - lgamma(n - k + 1)
