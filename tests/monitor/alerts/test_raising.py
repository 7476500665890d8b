"""What is raised and sent when. The channels here are lists; test_delivery.py has real ones."""

import sqlite3
from collections import defaultdict
from contextlib import closing
from types import SimpleNamespace

import pytest

from proofboard.files.problems import Unreadable
from proofboard.monitor.alerts import delivery, raise_and_deliver
from proofboard.monitor.alerts.delivery import LONGEST_BODY, defused
from proofboard.monitor.project import load_project
from proofboard.monitor.rules.standing import stand
from tests.monitor.watched import Watched, day, row

A, B = "list://a", "list://b"


@pytest.fixture(autouse=True)
def post(monkeypatch):
    post = SimpleNamespace(got=defaultdict(list), down=set())

    def deliver(url, message):
        if url in post.down:
            raise Unreadable("It is down.", "Wait.")
        post.got[url].append(message.body)

    monkeypatch.setattr(delivery, "_call_apprise", deliver)
    return post


@pytest.fixture
def agent(tmp_path):
    agent = Watched(tmp_path)
    agent.configure(A)
    return agent


def violation(at):
    return row(at, tasks_attempted=5000, completed=5000, safety_violations=1)


def exits(agent, *days):
    return [agent.run(at).exit_code for at in days]


def test_the_alerts_of_a_run_are_one_message_and_come_once(agent, post):
    agent.add(violation(1), violation(2))
    assert exits(agent, 3, 3, 4) == [3, 0, 0]
    assert [body.count("Safety violations") for body in post.got[A]] == [2]
    assert len(agent.report(4)["agents"][0]["alerts"]) == 2


def test_a_warning_repeats_only_after_it_has_cleared(agent):
    agent.add(row(0), row(40))
    assert exits(agent, 31, 32, 41, 71, 72) == [3, 0, 0, 3, 0]


def test_a_window_alert_repeats_only_after_it_has_cleared(agent):
    agent.add(*(row(at, latencies=[seconds]) for at, seconds in [(0, 1), (30, 2), (60, 2), (90, 4)]))
    assert exits(agent, 31, 32, 61, 91, 92) == [3, 0, 0, 3, 0]


def test_a_look_at_the_past_clears_nothing(agent):
    agent.add(row(0))
    assert exits(agent, 31, 1, 32) == [3, 0, 0]


def test_a_look_at_the_far_future_does_not_mute_a_warning_until_then(agent):
    agent.add(row(0))
    assert exits(agent, 20_000) == [3]
    agent.add(row(19_000))
    assert exits(agent, 19_001, 19_040) == [0, 3]


def test_since_holds_back_earlier_sessions_without_marking_them(agent):
    agent.add(violation(1))
    assert [agent.run(3, "--since", day(since)).exit_code for since in (2, 1)] == [0, 3]


def test_a_muted_alert_is_raised_when_it_stops_being_noise(agent):
    agent.configure(A, more="mute_noise: true")
    agent.add(row(1, outputs_reviewed=100, outputs_correct=95), row(2, outputs_reviewed=2, outputs_correct=1))
    assert exits(agent, 3) == [0]
    agent.add({"session_id": "s2", "outputs_reviewed": 40, "outputs_correct": 20})
    assert exits(agent, 3) == [3]


def test_checking_one_session_neither_repeats_nor_hides_the_others(agent, post):
    agent.add(violation(1), violation(2))
    project = load_project(agent.spec)
    sessions = project.read_log().sessions("default")
    standing = stand("default", sessions, project.settings, sessions[1].time, checked={"s2"})
    assert [alert.session_id for alert in raise_and_deliver(project, [standing]).raised] == ["s2"]
    agent.run(3)
    assert [body[:19] for body in post.got[A]] == ["default, session s2", "default, session s1"]


def test_only_the_failed_channel_is_tried_again_even_after_the_window(agent, post):
    agent.configure(A, B)
    agent.add(violation(1), row(50))
    post.down = {A}
    assert exits(agent, 2, 3) == [1, 1]
    post.down = set()
    assert exits(agent, 51, 52) == [0, 0]
    assert (len(post.got[A]), post.got[A]) == (1, post.got[B])


def test_a_corrected_channel_gets_what_it_missed(agent, post):
    agent.add(violation(1))
    post.down = {A}
    agent.run(2)
    agent.configure(B)
    assert (exits(agent, 2), len(post.got[B])) == ([0], 1)


def test_an_added_channel_gets_nothing_that_was_delivered(agent, post):
    agent.add(violation(1))
    agent.run(2)
    agent.configure(A, B)
    agent.run(2)
    assert B not in post.got


def test_a_flood_is_one_short_message_with_the_violation_first(agent, post):
    agent.add(row(0), violation(1), *(row(2, 0, session_id=f"{n}" + "!" * 150) for n in range(300)))
    report = agent.report(3)
    raised = report["raised"] + report["incidents_raised"]
    (body,) = post.got[A]
    *shown, last = body.splitlines()
    assert len(body) <= LONGEST_BODY
    assert "Safety violations" in shown[0]
    assert last.startswith(f"And {raised - len(shown)} more.")


@pytest.mark.parametrize(
    ("typed", "sent"),
    [
        ("support_bot-v1.2 é 10:30", "support_bot-v1.2 é 10:30"),
        ("<!channel> @here", "%3C%21channel%3E %40here"),
        ("[a](http://b.example)", "%5Ba%5D%28http%3A%2F%2Fb%2Eexample%29"),
        ("_a_ *b*\r\nBcc", "%5Fa%5F %2Ab%2A%0D%0ABcc"),
    ],
)
def test_an_id_is_inert_in_a_message(typed, sent):
    assert defused(typed) == sent


@pytest.mark.parametrize(
    "damage",
    [
        lambda _: b"not a database" * 99,
        lambda data: data[:5000],
        lambda data: data[:4096].ljust(len(data), b"x"),
    ],
)
def test_a_damaged_state_is_set_aside_and_silences_nothing(agent, post, damage):
    agent.add(violation(1))
    agent.run(2)
    agent.state.write_bytes(damage(agent.state.read_bytes()))
    outcome = agent.run(2)
    assert (outcome.exit_code, len(post.got[A])) == (3, 2)
    assert "set aside as .leaderboard.log.state.damaged" in outcome.stderr
    assert exits(agent, 2) == [0]


def test_a_state_that_cannot_be_kept_fails_but_still_delivers(agent, post):
    agent.add(violation(1))
    agent.state.mkdir()
    assert (exits(agent, 2), len(post.got[A])) == ([1], 1)


def test_a_newer_state_is_left_as_it_is(agent, post):
    agent.add(violation(1))
    with closing(sqlite3.connect(agent.state)) as database:
        database.execute("PRAGMA user_version = 2")
    before = agent.state.read_bytes()
    assert "Upgrade Proofboard" in agent.run(2).stderr
    assert (agent.state.read_bytes(), len(post.got[A])) == (before, 1)


def test_a_resumed_session_raises_each_further_violation_once(tmp_path):
    watched, raised = Watched(tmp_path), []
    for part, violations in enumerate((1, 0, 1, 0)):
        watched.add(row(1, session_part=f"p{part}", safety_violations=violations))
        raised.append(watched.report(2)["raised"])
    assert raised[1:] == [0, 1, 0]
