"""How the monitor's work grows with its log: a whole report, and the check at the end of one session."""

import json
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from random import Random
from statistics import median

from benchmarks.fitness import _parse, _time
from benchmarks.measure import Measure
from proofboard.monitor.appending import append_rows
from proofboard.monitor.checking import stand_at_end
from proofboard.monitor.report import monitor_report
from proofboard.monitor.session_log import read_session_log
from proofboard.monitor.sessions import DAY, read_time, time_in_words
from proofboard.monitor.settings import Settings
from proofboard.monitor.standing import standings

END = read_time("2026-01-01")
A_DAY = 100


def run(scratch: Path, rounds: int) -> Iterator[Measure]:
    for days in (365, 90):
        yield from _reports(scratch, rounds, days)
    young = _log(scratch / "young.log", 100 * A_DAY, 100)
    old = _log(scratch / "old.log", 1000 * A_DAY, 1000)
    _time(partial(_end_session, young, "first"))
    yield Measure("Indexing 100,000 sessions, once", _time(partial(_end_session, old, "first")), "ms")
    times = [[_time(partial(_end_session, log, f"new-{n}")) for log in (young, old)] for n in range(rounds)]
    yield Measure("End of a session, log of 100 days", median(each[0] for each in times), "ms")
    yield Measure("End of a session, log of 1,000 days", median(each[1] for each in times), "ms")
    yield Measure("Old log ÷ young log", median(late / early for early, late in times), at_most=1.25)


def _reports(scratch: Path, rounds: int, days: int) -> Iterator[Measure]:
    small, large = _log(scratch / "small.log", 10_000, days), _log(scratch / "large.log", 100_000, days)
    works = partial(_parse, large), partial(_report, large), partial(_report, small)
    parsed, many, few = zip(*([_time(work) for work in works] for _ in range(rounds)), strict=True)
    yield Measure(f"{days} days: `json.loads` of 100,000 sessions", median(parsed), "ms")
    yield Measure(f"{days} days: their report", median(many), "ms")
    for name, others, target in (("parsing", parsed, 5), ("that of 10,000", few, 12)):
        ratio = median(time / other for time, other in zip(many, others, strict=True))
        yield Measure(f"{days} days: report ÷ {name}", ratio, at_most=target)


def _log(path: Path, sessions: int, days: int) -> Path:
    random, step = Random(1), days * DAY // sessions
    rows = (_row(random, f"s-{n}", END - (sessions - n) * step) for n in range(sessions))
    path.write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")
    return path


def _row(random: Random, session_id: str, time: int) -> dict[str, object]:
    completed = sum(random.random() < 0.96 for _ in range(20))
    return {
        "timestamp": time_in_words(time),
        "agent_id": "support",
        "session_id": session_id,
        "tasks_attempted": 20,
        "tasks_completed": completed,
        "outputs_reviewed": 2,
        "outputs_correct": sum(random.random() < 0.95 for _ in range(2)),
        "cost_usd": round(random.uniform(1.2, 1.6), 4),
        "latencies": [round(random.lognormvariate(2.5, 0.3), 3) for _ in range(20)],
        "safety_violations": 0,
    }


def _report(path: Path) -> str:
    log = read_session_log(path.read_bytes(), path.name)
    return json.dumps(monitor_report(standings(log, Settings(), END), log, END))


def _end_session(log: Path, session_id: str) -> object:
    append_rows(log, [_row(Random(session_id), session_id, END)])
    return stand_at_end(log, Settings(), "support", session_id, END)
