"""What the dashboard and the audit report both say of an agent, and the periods that they measure."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from proofboard.monitor.log import SessionLog
from proofboard.monitor.rules import metrics
from proofboard.monitor.rules.regressions import Rules
from proofboard.monitor.rules.sessions import DAY, Session, between
from proofboard.monitor.rules.settings import Condition, Metric, Settings
from proofboard.monitor.rules.standing import Standing, Values, standings
from proofboard.monitor.rules.verdicts import WEEK_DAYS, Verdict, judge

WINDOWS_SHOWN = 3
MOST_POINTS = 92


@dataclass(frozen=True, slots=True)
class Period:
    """`after` is excluded, and `up_to` is not. `cost` is None when no session gave one."""

    after: int
    up_to: int
    sessions: int
    tasks: int
    reviews: int
    cost: Fraction | None
    cost_of_a_task: Fraction | None
    violations: metrics.Share
    values: Values


def period(sessions: Sequence[Session], up_to: int, days: int) -> Period:
    return _measured(sessions, up_to - days * DAY, up_to)


def timeline(sessions: Sequence[Session], as_of: int, window_days: int) -> list[Period]:
    """Calendar days in UTC, pooled when there are too many to draw. A silent agent keeps its last ones."""
    past, window = between(sessions, sessions[0].time - 1, as_of), window_days * DAY
    start = as_of - window
    if past:
        start = min(start, max(past[0].time, past[-1].time - WINDOWS_SHOWN * window))
    first_day, end_day = start // DAY, as_of // DAY + 1
    step = -((first_day - end_day) // MOST_POINTS)
    ends = reversed(range(end_day, first_day, -step))
    return [_measured(past, (end - step) * DAY - 1, min(end * DAY - 1, as_of)) for end in ends]


def _measured(sessions: Sequence[Session], after: int, up_to: int) -> Period:
    held = between(sessions, after, up_to)
    costed = any(each.cost_usd is not None for each in held)
    return Period(
        after=after,
        up_to=up_to,
        sessions=len(held),
        tasks=metrics.completion(held).whole,
        reviews=metrics.accuracy(held).whole,
        cost=Fraction(metrics.spending(held).cost) if costed else None,
        cost_of_a_task=metrics.cost_of_a_task(held),
        violations=metrics.violations(held),
        values=metrics.measure(held),
    )


class Need(NamedTuple):
    """A tier's condition that does not hold."""

    metric: Metric
    condition: Condition


@dataclass(frozen=True, slots=True)
class Profile:
    """`baselines` are what the window as a whole is compared with. `next_tier` is None at the top."""

    standing: Standing
    sessions: Sequence[Session]
    verdict: Verdict
    week: Period
    window: Period
    window_before: Period
    baselines: Values
    next_tier: str | None
    needs: list[Need]


def profiles(log: SessionLog, settings: Settings, as_of: int) -> list[Profile]:
    """The gravest first."""
    found = (
        _profile(each, log.sessions(each.agent_id), settings)
        for each in standings(log.agents, settings, as_of)
    )
    return sorted(found, key=lambda each: each.verdict.rank)


def _profile(standing: Standing, sessions: Sequence[Session], settings: Settings) -> Profile:
    window = period(sessions, standing.as_of, settings.baseline_days)
    before = period(sessions, window.after, settings.baseline_days)
    past = between(sessions, sessions[0].time - 1, standing.as_of)
    cost_baseline = Rules(standing.agent_id, past, settings).cost_baseline
    next_tier = _tier_above(standing.tier, settings)
    conditions = settings.tiers[next_tier] if next_tier else {}
    return Profile(
        standing=standing,
        sessions=sessions,
        verdict=judge(standing, sessions, settings),
        week=period(sessions, standing.as_of, WEEK_DAYS),
        window=window,
        window_before=before,
        baselines={**before.values, Metric.COST: cost_baseline, Metric.SAFETY: None},
        next_tier=next_tier,
        needs=[
            Need(metric, condition)
            for metric, condition in conditions.items()
            if not condition.holds(standing.metrics[metric])
        ],
    )


def _tier_above(tier: str | None, settings: Settings) -> str | None:
    best_first = [None, *settings.tiers, None]
    return best_first[best_first.index(tier, 1) - 1]
