"""What a sandboxed trial costs, against starting the same command under bubblewrap and no more."""

import json
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from time import perf_counter

import click

from benchmarks.measure import Measure
from proofboard import agents
from proofboard.evidence import load_suite
from proofboard.files.text import MEBIBYTE

TRIALS = 50
# An agent that takes next to no time, so that nothing hides the cost of its trial.
COMMAND = "sed -i s/181/118/ report.csv"
REPORT = "item,amount\npaper,18.40\ntoner,100.00\ntotal,181.40\n"
ON_A_FILE = {"file": {"path": "report.csv", "contains": "118.40"}}
BY_A_COMMAND = {"command": {"run": "grep -q 118.40 report.csv"}}


def run(scratch: Path, rounds: int) -> Iterator[Measure]:
    if not shutil.which("bwrap"):
        click.echo("Skipped: bubblewrap is not installed.")
        return
    times = [
        (
            _bare(scratch),
            _screened(scratch / f"file-{number}.jsonl", ON_A_FILE),
            _screened(scratch / f"command-{number}.jsonl", BY_A_COMMAND),
        )
        for number in range(rounds)
    ]
    sides = ("A bare `bwrap` start", "A trial, checked on a file", "A trial, checked by a command")
    for side, taken in zip(sides, zip(*times, strict=True), strict=True):
        yield Measure(side, median(taken), "ms")
    yield Measure("On a file ÷ a bare start", median(trial / bare for bare, trial, _ in times), at_most=3)
    yield Measure(
        "By a command ÷ two bare starts", median(trial / (2 * bare) for bare, _, trial in times), at_most=3
    )


def _bare(scratch: Path) -> float:
    (scratch / "report.csv").write_text(REPORT, encoding="utf-8")
    walls = "--unshare-all --ro-bind /usr /usr"
    walls += "".join(f" --symlink usr/{name} /{name}" for name in ("bin", "lib", "lib64"))
    folder = ["--proc", "/proc", "--dev", "/dev", "--bind", str(scratch), "/task", "--chdir", "/task"]
    started = perf_counter()
    for _ in range(TRIALS):
        subprocess.run(["bwrap", *walls.split(), *folder, "/bin/sh", "-c", COMMAND], check=True)
    return 1000 * (perf_counter() - started) / TRIALS


def _screened(log: Path, check: object) -> float:
    """A whole screening, one trial at a time, with its journal, its verdicts and its log."""
    task = {"id": "fix-total", "prompt": "Correct it.", "files": {"report.csv": REPORT}, "check": check}
    suite = {
        "format": 1,
        "id": "jobs",
        "name": "Jobs",
        "version": "1",
        "budget": {"seconds": 30},
        "tasks": [task],
    }
    (path := log.with_suffix(".yaml")).write_text(json.dumps(suite), encoding="utf-8")
    program = agents.Program(COMMAND, (), network=False, memory=256 * MEBIBYTE, disk=16 * MEBIBYTE)
    plan = agents.Plan.of(load_suite(path), "one-liner", program, TRIALS, None, MEBIBYTE)
    started = perf_counter()
    fitness = agents.run(
        plan, agents.RunFiles(log), key=None, secret=None, concurrency=1, progress=lambda _: None
    )
    spent = perf_counter() - started
    assert all(trial.passed for trial in fitness.record.trials)
    return 1000 * spent / TRIALS
