"""The metrics of a set of sessions, pooled. Each uses only the sessions that carry its fields."""

from collections.abc import Sequence
from decimal import Decimal, localcontext
from fractions import Fraction
from itertools import chain
from typing import NamedTuple

from proofboard.monitor.rules.sessions import EXACT as EXACT
from proofboard.monitor.rules.sessions import Session
from proofboard.monitor.rules.settings import Metric

PERCENTILES = {Metric.P50: 50, Metric.P95: 95}


class Share(NamedTuple):
    """So many of so many."""

    part: int
    whole: int

    @property
    def rate(self) -> Fraction | None:
        """None is "not measured", which is never 0 or 100%."""
        return Fraction(self.part, self.whole) if self.whole else None


class Spending(NamedTuple):
    value: Decimal
    cost: Decimal

    @property
    def efficiency(self) -> Fraction | None:
        return Fraction(self.value) / Fraction(self.cost) if self.cost else None


def exact(latency: float) -> Fraction:
    return Fraction(Decimal(repr(latency)))


def completion(sessions: Sequence[Session]) -> Share:
    return Share(
        sum([each.tasks_completed for each in sessions]), sum([each.tasks_attempted for each in sessions])
    )


def review_of(session: Session) -> tuple[int, int]:
    """Correct and reviewed. One without the other says nothing."""
    correct, reviewed = session.outputs_correct, session.outputs_reviewed
    return (0, 0) if correct is None or reviewed is None else (correct, reviewed)


def accuracy(sessions: Sequence[Session]) -> Share:
    reviews = list(map(review_of, sessions))
    return Share(sum([correct for correct, _ in reviews]), sum([reviewed for _, reviewed in reviews]))


def spending(sessions: Sequence[Session]) -> Spending:
    with localcontext(EXACT):
        value = Decimal(sum([each.worth for each in sessions if each.cost_usd is not None]))
        return Spending(
            value, sum([each.cost_usd for each in sessions if each.cost_usd is not None], Decimal(0))
        )


def latencies(sessions: Sequence[Session]) -> list[float]:
    return sorted(chain.from_iterable([each.latencies for each in sessions if each.latencies]))


def nearest_rank(count: int, percentile: int) -> int:
    """Which of `count` values, from the smallest as 1, is the percentile."""
    return -(-count * percentile // 100)


def violations(sessions: Sequence[Session]) -> Share:
    counted = [each for each in sessions if each.safety_violations is not None]
    return Share(sum([each.safety_violations or 0 for each in counted]), completion(counted).whole)


def violations_per_thousand(sessions: Sequence[Session]) -> Fraction | None:
    found, attempted = violations(sessions)
    return Share(1000 * found, attempted).rate


def cost_of_a_task(sessions: Sequence[Session]) -> Fraction | None:
    """Of those attempted, in the sessions whose whole cost is known."""
    priced = [each for each in sessions if each.cost_usd is not None and each.unpriced is None]
    tasks = completion(priced).whole
    return Fraction(spending(priced).cost) / tasks if tasks else None


def measure(sessions: Sequence[Session], ordered: Sequence[float] = ()) -> dict[Metric, Fraction | None]:
    """`ordered` is their `latencies`, from a caller that has sorted them already."""
    ordered = ordered or latencies(sessions)
    return {
        Metric.COMPLETION: completion(sessions).rate,
        Metric.ACCURACY: accuracy(sessions).rate,
        Metric.COST: spending(sessions).efficiency,
        **{
            metric: exact(ordered[nearest_rank(len(ordered), percentile) - 1]) if ordered else None
            for metric, percentile in PERCENTILES.items()
        },
        Metric.SAFETY: violations_per_thousand(sessions),
    }
