"""The terminal, the dashboard and the audit report say the same of a log, in people's words."""

import re

import pytest
from bs4 import BeautifulSoup

from tests.boards import run
from tests.monitor.reported import Logged, day, session

AS_OF = ("--as-of", day(29))


def screen(project):
    return run("monitor", "--spec", project.spec, *AS_OF).stdout


@pytest.fixture(params=["terminal", "dashboard", "report", "report --format html"])
def said(request, tmp_path):
    def of(rows):
        project = Logged(tmp_path, rows)
        text = (
            screen(project) if request.param == "terminal" else project.made(*request.param.split(), *AS_OF)
        )
        if text.lstrip().startswith("<!doctype"):
            text = BeautifulSoup(text, "html.parser").main.get_text(" ")
        return " ".join(text.split())

    return of


def completing(levels, **fields):
    """Two months to 30 March, at 99% until each day of March that `levels` names."""

    def level(date):
        return next((levels[each] for each in reversed(levels) if each <= date), 99)

    return [session(n, tasks_completed=level(n + 1), **fields) for n in range(-30, 30)]


def test_a_collapse_is_told_apart_from_the_dip_before_it(said):
    words = said(completing({5: 94, 28: 30}))
    assert "Task completion has been 30% since 28 March, after 94% from 5 March and 99% before that." in words


def test_an_outage_and_a_later_slip_are_both_named_against_the_usual_level(said):
    words = said(completing({24: 30, 26: 99, 29: 85}))
    slip = words.index("has been 85% since 29 March, against 99% before.")
    assert slip < words.index("was 30% from 24 March to 26 March, against 99% before. It has recovered.")


def test_a_silent_agent_is_not_said_to_meet_every_target(said):
    words = said(completing({})[:-6])
    assert "No session since 24 March." in words
    assert "Every target" not in words


def test_the_agent_that_fell_furthest_comes_first(said):
    words = said(completing({24: 90}, agent_id="billing") + completing({24: 30}))
    assert words.index("support") < words.index("30% since 24 March") < words.index("billing")


def test_the_worst_is_the_lowest_though_the_baseline_has_sunk(said):
    assert "At worst, 66%" in said(completing({20: 69, 30: 66}))


def test_a_miss_with_no_incident_is_stated_and_given_no_first_day(said):
    words = said(completing({-99: 96, 24: 94}))
    assert "Task completion is 94% this week, 1 point below its target of 95%." in words
    assert "since" not in words


def test_an_incident_that_ended_before_this_week_is_listed_apart(said):
    words = said(completing({10: 60, 11: 99}))
    assert re.search("Earlier incidents:? (- )?Task completion was 60% from 10 March to 11 March", words)


def test_a_violation_is_counted_and_dated(said):
    rows = [
        session(n, tasks_attempted=28, tasks_completed=28, safety_violations=int(n == 24)) for n in range(30)
    ]
    words = said(rows)
    assert "1 safety violation on 25 March." in words
    assert "1 in 840 tasks" in words
    assert not re.search(r"\d\.\d{4}|[a-z]_[a-z]", words)


def test_a_rise_in_cost_is_in_dollars_a_task(said):
    words = said([session(n, cost_usd=12 if n < 23 else 20) for n in range(-30, 30)])
    assert "Cost has been $0.20 a task since 24 March, against $0.12 a task before." in words


def test_failing_work_is_graver_than_slow_work(said):
    slow = [session(n, agent_id="a-slow", latencies=[10 if n < 23 else 25] * 40) for n in range(-30, 30)]
    words = said(slow + completing({24: 70}))
    assert words.index("70% since 24 March") < words.index("Latency p50 has been 25 s since 24 March")


def test_noise_and_many_alerts_are_counts_on_one_screen(tmp_path):
    rows = [
        session(
            n // 40,
            timestamp=day(n // 40, f"01:{n % 40:02}:00"),
            session_id=f"s-{n}",
            tasks_attempted=1,
            tasks_completed=int(n % 50 != 49),
            latencies=[1 + n * 7 % 20],
        )
        for n in range(1200)
    ]
    printed = screen(Logged(tmp_path, rows))
    assert len(printed.splitlines()) <= 24
    assert re.search(r"chance could explain: [\d,]{3,} alerts", printed)


def test_beyond_the_two_gravest_an_agent_has_one_line(tmp_path):
    rows = [session(29, agent_id=name) for name in "abc"] + completing({24: 30})
    lines = screen(Logged(tmp_path, rows)).splitlines()
    assert lines[0].startswith("support: ")
    assert lines[-4:-2] == [f"{name}: gold. Every target is met this week." for name in "bc"]
