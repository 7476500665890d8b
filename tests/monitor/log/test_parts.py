"""The parts of a session add up, whoever writes them and however often."""

import subprocess
import sys
from random import Random

import pytest

from proofboard.monitor.alerts import Listener
from proofboard.monitor.intake import Output, Part, log_parts, read_sample
from proofboard.monitor.log import append_rows, open_index, read_session_log, read_time
from proofboard.monitor.rules.metrics import measure
from proofboard.monitor.rules.settings import Metric
from tests.monitor.watched import Watched, day, row

OLD_HEADER = "timestamp,session_id,tasks_attempted,tasks_completed,cost_usd,value,latencies\n"


def part(name, at=1, completed=100, **fields):
    return row(at, completed, session_id="chat", session_part=name) | fields


def read(log):
    return read_session_log(log.read_bytes(), "log")


@pytest.mark.parametrize("header", ["", OLD_HEADER])
@pytest.mark.parametrize("seed", range(4))
def test_parts_measure_as_so_many_sessions_would_in_the_log_and_its_index(tmp_path, header, seed):
    dice, log, apart = Random(seed), tmp_path / "parts.log", tmp_path / "apart.log"
    log.write_text(header)
    rows = [
        part(f"p{number}", dice.randrange(9), dice.randrange(101), latencies=[dice.randrange(50), 7])
        | dice.choice([{}, {"cost_usd": 0}, {"cost_usd": 0.1}, {"cost_usd": 3}])
        | dice.choice([{}, {"value": 2.5}])
        for number in range(12)
    ]
    append_rows(apart, [each | {"session_id": each["session_part"]} for each in rows])
    for each in dice.sample(rows * 2, 24):
        append_rows(log, [each])
        with open_index(log) as index:
            assert [index.find("default", "chat")] == read(log).sessions("default")
    [whole], sessions = read(log).sessions("default"), read(apart).sessions("default")
    assert (measure([whole]), whole.time) == (measure(sessions), sessions[-1].time)


def test_reviews_and_violations_add_up_and_a_later_cost_covers_every_part(tmp_path):
    watched, more = Watched(tmp_path), {"safety_violations": 1, "outputs_reviewed": 2, "outputs_correct": 1}
    watched.add(part("a", cost_usd=1, **more), part("b", **more), {"session_id": "chat", "cost_usd": 4})
    sessions = read(watched.log).sessions("default")
    assert (sessions[0].safety_violations, sessions[0].outputs_reviewed) == (2, 4)
    assert measure(sessions)[Metric.COST] == 50


@pytest.mark.parametrize(
    "bad", [{"session_id": "chat", "session_part": "b", "cost_usd": 1}, part(["b"]), part("b", 1, 101)]
)
def test_a_bad_part_is_skipped_and_never_taken_for_an_update(tmp_path, bad):
    watched = Watched(tmp_path)
    watched.add(part("a"), bad, part("b", 2, 50))
    [session] = read(watched.log).sessions("default")
    assert (session[:4], read(watched.log).skipped_rows) == ((read_time(day(2)), "chat", 200, 150), 1)


@pytest.mark.parametrize("header", ["", OLD_HEADER])
def test_parts_that_are_logged_again_change_no_file(tmp_path, header):
    watched, listener = Watched(tmp_path), Listener(print, print)
    watched.configure(more="## METRICS\naccuracy: {sample_rate: 100%}\n")
    watched.log.write_text(header)
    parts = [Part(part(name, agent_id="support", session_id="c" * 199), [Output(name)]) for name in "aba"]
    assert log_parts(parts, watched.spec, None, listener) == 2
    before = watched.log.read_bytes()
    assert log_parts(parts, watched.spec, None, listener) == 0
    assert watched.log.read_bytes() == before
    assert [each.output for each in read_sample(watched.log).values()] == ["a", "b"]


@pytest.mark.slow
def test_four_processes_resume_one_session_at_once(tmp_path):
    watched = Watched(tmp_path)
    watched.log.write_text(OLD_HEADER)
    agent = (
        "import sys\nfrom proofboard.monitor import session\nfor _ in range(10):\n"
        "  with session(session_id='chat', spec=sys.argv[1]) as run, run.task(): pass"
    )
    for each in [subprocess.Popen([sys.executable, "-c", agent, watched.spec]) for _ in range(4)]:
        each.wait()
    with open_index(watched.log) as index:
        assert index.find("default", "chat").tasks_completed == 40


def test_a_cost_of_0_is_unknown(tmp_path):
    watched = Watched(tmp_path)
    watched.add(row(1, 10, cost_usd=2), row(2, 10, cost_usd=0))
    assert watched.report(3)["agents"][0]["metrics"]["cost_efficiency"] == "5.0000"
