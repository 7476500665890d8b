"""An incident is delivered when it is found, and when it ends. The webhook is a real one, on loopback."""

import json
import sqlite3
import time
from contextlib import closing, suppress

import httpx
import pytest
from opentelemetry.sdk.trace import TracerProvider

from proofboard.monitor import SpanProcessor
from proofboard.monitor.alerts import watch
from proofboard.monitor.alerts.news import News
from proofboard.monitor.log import read_time
from proofboard.monitor.project import load_project
from tests.monitor.receivers import webhook
from tests.monitor.watched import Watched, day, row


@pytest.fixture
def agent(tmp_path):
    return Watched(tmp_path)


def days(*stretches):
    rates = [rate for count, rate in stretches for _ in range(count)]
    return [row(at, rate) for at, rate in enumerate(rates)]


def news(agent, *times, since=None):
    """What runs at these times raise, each with its time."""
    project = load_project(agent.spec)
    return [
        (at, each.words.partition(":")[0])
        for at in times
        for each in watch(project, read_time(day(at)), since and read_time(day(since))).outcome.raised
        if isinstance(each, News)
    ]


def test_an_outage_is_delivered_within_15_tasks_and_ahead_of_noise(agent):
    agent.add(*(row(at / 100, int(at * 37 % 100 < 98), tasks_attempted=1) for at in range(900)))
    agent.run(9)
    agent.add(*(row(at / 100, 0, tasks_attempted=1) for at in range(900, 915)))
    with webhook() as hook:
        agent.configure(hook.url)
        first, second = agent.run(9.15, "--json"), agent.run(9.15)
    assert (first.exit_code, second.exit_code) == (3, 0)
    [message] = hook.received
    assert message["message"].startswith("default, incident: Task completion has been 0%")
    [incident] = json.loads(first.stdout)["agents"][0]["incidents"]
    assert incident == {
        "metric": "task_completion_rate",
        "began": day(9),
        "found": day(9.04),
        "ended": None,
        "before": "0.9800",
        "since": "0.0000",
    }


@pytest.mark.parametrize(
    ("stretches", "runs", "heard"),
    [
        ([(10, 99), (3, 30), (80, 99)], range(93), [(10, "incident"), (14, "recovered")]),
        (
            [(10, 99), (3, 80), (3, 30), (4, 99)],
            range(20),
            [(10, "incident"), (13, "incident"), (17, "recovered")],
        ),
        ([(10, 99), (3, 30), (9, 99)], [9, 20, 21], [(20, "recovered")]),
        ([(10, 99), (3, 30), (9, 99)], [20, 21], []),
        ([(10, 99), (3, 80), (9, 30)], [20, 21], [(20, "incident")]),
        ([(10, 99), (90, 60)], range(100), [(10, "incident")]),
        ([(10, 99), (70, 60), (3, 99)], range(83), [(10, "incident"), (81, "recovered")]),
        ([(20, 99)], [19, 21, 25, 26], [(25, "incident")]),
    ],
    ids=["ends", "worsens", "between runs", "long over", "first run", "never ends", "ends late", "silent"],
)
def test_each_is_told_once(agent, stretches, runs, heard):
    agent.add(*days(*stretches))
    assert news(agent, *runs) == heard


def test_a_slowing_is_one_line_and_does_not_recover_by_sliding_out_of_view(agent):
    agent.add(*(row(at, latencies=[10 if at < 10 else 20] * 50) for at in range(80)))
    assert news(agent, *range(0, 80, 2)) == [(10, "incident")]


def test_since_leaves_out_what_was_found_earlier(agent):
    agent.add(*days((10, 99), (3, 30)))
    assert news(agent, 12, since=11) == []
    agent.state.unlink()
    assert news(agent, 12, since=9) == [(12, "incident")]


def test_a_state_from_before_incidents_is_kept(agent):
    agent.add(row(0, safety_violations=1), row(1, 0))
    agent.run(0)
    with closing(sqlite3.connect(agent.state)) as state:
        state.execute("DROP TABLE marks")
    assert news(agent, 1) == [(1, "incident")]
    assert not list(agent.state.parent.glob("*.damaged"))


def test_a_traced_agent_whose_model_fails_pages_unprompted_and_again_when_it_recovers(agent):
    """All of its tasks are one session, in which the good ones would hide the outage."""
    provider = TracerProvider(shutdown_on_exit=False)
    tracer = provider.get_tracer("shop")
    attributes = {"gen_ai.operation.name": "invoke_agent", "gen_ai.conversation.id": "one"}

    def work(tasks):
        for _ in range(tasks):
            with suppress(httpx.HTTPStatusError), tracer.start_as_current_span("ask", attributes=attributes):
                client.post(f"http://127.0.0.1:{model.server_port}", json={}).raise_for_status()

    def hears(words):
        deadline = time.monotonic() + 60
        while time.monotonic() < deadline and not count(words):
            time.sleep(0.05)
        return count(words)

    def count(words):
        return sum(each["message"].count(f"{words}: Task completion") for each in hook.received)

    with webhook() as model, webhook() as hook, httpx.Client(trust_env=False) as client:
        agent.configure(hook.url)
        provider.add_span_processor(SpanProcessor(spec=agent.spec))
        try:
            work(300)
            provider.force_flush()
            assert count("incident") == 0
            model.status = 500
            work(10)
            assert hears("incident") == 1
            provider.force_flush()
            model.status = 200
            work(8)
            provider.force_flush()
            work(7)
            assert hears("recovered") == 1
        finally:
            provider.shutdown()
    assert (count("incident"), count("recovered")) == (1, 1)


def test_a_change_inside_a_long_session_is_told_once_as_its_parts_are_pooled(agent):
    heard = []
    for at in range(0, 400, 5):
        for task in range(at, at + 5):
            part = {"session_id": "one", "session_part": str(task), "cost_usd": 10 if task >= 310 else 1}
            agent.add(row(task / 1000, 1, tasks_attempted=1, **part))
        if at >= 300:
            heard += news(agent, (at + 5) / 1000)
    assert [kind for _, kind in heard] == ["incident"]
    [session] = load_project(agent.spec).read_log().sessions("default")
    assert len(session.parts) < 40
    assert sum(each.cost_usd for each in session.parts) == session.cost_usd == 1210
