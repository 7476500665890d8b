"""How long a long trial log takes to read, check and score, against parsing its JSON and no more."""

import json
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from random import Random
from statistics import median

from benchmarks.measure import Measure, cpu_time
from proofboard.agents import LogOptions, read_logs
from proofboard.engine.fitness.board import Entrant, SuiteBoard
from proofboard.engine.fitness.report import fitness_report
from proofboard.engine.fitness.scoring import score
from proofboard.engine.fitness.suite import Suite, decode_suite
from proofboard.evidence.trials import read_records

AGENTS, TASKS, TRIALS = 20, 500, 10


def run(scratch: Path, rounds: int) -> Iterator[Measure]:
    tasks = [f"task-{number}" for number in range(TASKS)]
    budget = {"tokens": "4000", "seconds": "60", "usd": "0.05"}
    names = dict.fromkeys(("id", "name", "version"), "long")
    suite = decode_suite({**names, "budget": budget, "tasks": [{"id": task} for task in tasks]})
    log = scratch / "trials.jsonl"
    log.write_text("".join(_lines(tasks)), encoding="utf-8")
    times = [(cpu_time(partial(_parse, log)), cpu_time(partial(_score, log, suite))) for _ in range(rounds)]
    yield Measure(
        f"`json.loads` of {AGENTS * TASKS * TRIALS:,} lines", median(each[0] for each in times), "ms"
    )
    yield Measure("Read, checked, scored and ranked", median(each[1] for each in times), "ms")
    yield Measure("Scored ÷ parsed", median(scored / parsed for parsed, scored in times), at_most=3)


def _lines(tasks: list[str]) -> list[str]:
    random = Random(1)
    rows = [
        {
            "agent": f"helper-{agent}",
            "task": task,
            "passed": random.random() < 0.6,
            "tokens": random.randrange(100, 5000),
            "seconds": round(random.uniform(0.5, 70), 3),
            "usd": round(random.uniform(0.001, 0.06), 5),
            "mode": "live_endpoint",
        }
        for agent in range(AGENTS)
        for task in tasks
        for _ in range(TRIALS)
    ]
    random.shuffle(rows)
    return [json.dumps(row) + "\n" for row in rows]


def _parse(log: Path) -> object:
    return [json.loads(line) for line in log.read_text(encoding="utf-8").splitlines()]


def _score(log: Path, suite: Suite) -> object:
    records = read_records(read_logs([log], LogOptions()), suite)
    return fitness_report([SuiteBoard.of(suite, [Entrant(score(each, suite)) for each in records.values()])])
