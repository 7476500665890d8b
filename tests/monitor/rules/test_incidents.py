"""The detector, on made-up agents whose tasks fail evenly."""

from decimal import Decimal
from fractions import Fraction
from random import Random

import pytest

from benchmarks import incidents as seeded
from proofboard.monitor.rules.incidents import find_incidents
from proofboard.monitor.rules.sessions import DAY, Session
from proofboard.monitor.rules.settings import Metric, Settings


def daily(*stretches):
    """A stretch is so many days, and how many of each day's 100 tasks are completed."""
    rates = [rate for days, rate in stretches for _ in range(days)]
    return [Session(at * DAY, str(at), 100, rate) for at, rate in enumerate(rates)]


def singly(*stretches):
    """A stretch is so many tasks, and how many in 100 are completed. There are 100 a day."""
    rates = [rate for tasks, rate in stretches for _ in range(tasks)]
    return [Session(at * DAY // 100, str(at), 1, int(at * 37 % 100 < rate)) for at, rate in enumerate(rates)]


def found(sessions, as_of=None):
    return find_incidents(sessions, Settings(), as_of or sessions[-1].time)


def told(sessions):
    """The days on which each began and ended, and the percentages before and since."""
    return [
        (
            each.began // DAY,
            each.ended and each.ended // DAY,
            each.before and each.before * 100,
            each.since * 100,
        )
        for each in found(sessions)
    ]


@pytest.mark.parametrize(
    ("stretches", "incidents"),
    [
        ([(60, 98)], []),
        ([(34, 99), (23, 94), (3, 30)], [(34, 57, 99, 94), (57, None, 94, 30)]),
        ([(53, 99), (2, 30), (3, 99), (2, 85)], [(53, 55, 99, 30), (58, None, 99, 85)]),
        ([(20, 99), (3, 10), (5, 70)], [(20, 23, 99, 10), (23, None, 99, 70)]),
        ([(20, 80)], [(0, None, None, 80)]),
        ([(20, 99), (3, 30), (1, 100)], [(20, None, 99, Fraction(95, 2))]),
    ],
    ids=["well", "dip, then collapse", "outage, then slip", "eased", "never well", "one good session"],
)
def test_each_change_of_level_is_one_incident(stretches, incidents):
    assert told(daily(*stretches)) == incidents


def test_an_outage_is_found_and_closed_within_15_tasks():
    [outage] = found(singly((2000, 98), (50, 0), (15, 100)))
    assert 2000 < outage.found * 100 / DAY < 2015
    assert outage.ended == 2050 * DAY // 100


def test_two_failures_are_no_incident_even_after_a_perfect_record():
    assert found(singly((3000, 100), (2, 0))) == []


def test_a_silence_lasts_from_the_last_session_to_the_next():
    sessions = daily((54, 99))
    assert found(sessions, 55 * DAY) == []
    assert [(each.metric, each.began, each.ended) for each in found(sessions, 59 * DAY)] == [
        (None, 53 * DAY, None)
    ]
    assert [each.ended for each in found([*sessions, Session(60 * DAY, "back", 1, 1)])] == [60 * DAY]


def test_weekends_off_are_no_silence():
    assert found([each for each in singly((4000, 100)) if each.time // DAY % 7 < 5]) == []


@pytest.mark.parametrize("size", [1, 10, 100])
@pytest.mark.parametrize("change", seeded.CHANGES)
def test_a_change_is_found_in_time(change, size):
    agent, metric, _, goal = seeded.CHANGES[change]
    assert seeded.delay(0, size, agent, metric) <= goal + size


@pytest.mark.parametrize("size", [1, 10])
def test_one_task_that_hangs_is_no_incident_and_hides_none(size):
    well, slow = seeded.Agent(), seeded.Agent(latency=1.6)
    sessions = seeded.sessions(Random(1), size, 3000, lambda at: slow if at >= 2400 else well)
    sessions[1000 // size].latencies[-1] = 100_000
    assert [(each.metric, round(each.began / DAY)) for each in found(sessions)] == [
        (Metric.P50, 8),
        (Metric.P95, 8),
    ]


def test_the_slowest_tasks_may_slow_alone():
    tails = [20.0] * 10 + [32.0] * 5 + [20.0] * 5
    sessions = [
        Session(at * DAY, str(at), 100, 100, latencies=[10.0] * 88 + [tail] * 12)
        for at, tail in enumerate(tails)
    ]
    [incident] = found(sessions)
    assert (incident.metric, incident.before, incident.since, incident.ended) == (
        Metric.P95,
        20,
        32,
        15 * DAY,
    )


def test_cost_is_by_the_task_so_an_outage_is_no_rise_in_it():
    sessions = [each._replace(cost_usd=Decimal(2)) for each in daily((10, 99), (2, 0))]
    assert [each.metric for each in found(sessions)] == [Metric.COMPLETION]
    dearer = [*sessions[:10], Session(10 * DAY, "dear", 100, 99, cost_usd=Decimal(5))]
    assert [(each.metric, each.before, each.since) for each in found(dearer)] == [
        (Metric.COST, Fraction("0.02"), Fraction("0.05"))
    ]
