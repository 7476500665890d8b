"""`init` and `update` on a table of 3,000 models and 30 tests, beside building the board that they make."""

import os
import random
import shutil
import subprocess
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean, median
from unittest.mock import patch

from benchmarks.measure import Cost, Measure, cost_of, proofboard
from proofboard.evidence import load_board

MODELS = 3000
TESTS = 30
CHANGED = 30
ADDRESS = "https://github.com/north/results/blob/main/results.csv"


def run(scratch: Path, rounds: int) -> Iterator[Measure]:
    from_disk = {
        "GIT_CONFIG_COUNT": "1",
        "GIT_CONFIG_KEY_0": f"url.{scratch.as_uri()}/.insteadOf",
        "GIT_CONFIG_VALUE_0": "https://github.com/",
    }
    cost_of(proofboard("init", scratch / "example"))
    cost_of(proofboard("build", "--root", scratch / "example"))  # Fills Pyodide's cache.
    with patch.dict(os.environ, from_disk):
        costs = [_round(scratch) for _ in range(rounds)]
    for name in costs[0]:
        yield Measure(name, median(each[name].cpu_seconds for each in costs), "s")
        is_build = name == "`build`"
        if not is_build:
            ratios = (each[name].cpu_seconds / each["`build`"].cpu_seconds for each in costs)
            yield Measure("÷ `build`", median(ratios), at_most=1)
        megabytes = max(each[name].mebibytes for each in costs) * 2**20 / 1e6
        yield Measure("Its largest process", megabytes, "MB", at_most=None if is_build else 500)


def _round(scratch: Path) -> dict[str, Cost]:
    board, repository = scratch / "board", scratch / "north/results"
    for folder in (board, repository, scratch / "cache"):
        shutil.rmtree(folder, ignore_errors=True)
    repository.mkdir(parents=True)

    def fetching(*arguments: str | Path) -> Cost:
        with patch.dict(os.environ, PROOFBOARD_CACHE=str(scratch / "cache")):
            return cost_of(proofboard(*arguments))

    rows = [_row(model, seed=model) for model in range(MODELS + CHANGED)]
    _publish(repository, rows[:MODELS])
    costs = {"`init`": fetching("init", board, "--from", ADDRESS, "--evaluator", "North")}
    costs["`build`"] = cost_of(proofboard("build", "--root", board))
    costs["`update`, nothing changed"] = fetching("update", "--root", board)

    rows[:CHANGED] = [_row(model, seed=-1 - model) for model in range(CHANGED)]
    _publish(repository, rows)
    costs[f"`update`, {CHANGED} rows new and {CHANGED} revised"] = fetching("update", "--root", board)
    _require_recorded(board)
    return costs


def _require_recorded(board: Path) -> None:
    first, second = load_board(board).evidence.releases
    assert (len(first.results), len(second.models)) == (MODELS * TESTS, CHANGED)
    assert len({result.key.model for result in second.results}) == 2 * CHANGED


def _row(model: int, seed: int) -> str:
    chance = random.Random(str(seed))
    skill = chance.uniform(20, 80)
    values = [round(skill + chance.uniform(-15, 15), 2) for _ in range(TESTS)]
    return ",".join([f"Atlas {model} Chat", *(f"{value:.2f}" for value in (fmean(values), *values))])


def _publish(repository: Path, rows: Sequence[str]) -> None:
    header = ",".join(["Model", "Average", *(f"Test {test}" for test in range(TESTS))])
    (repository / "results.csv").write_text("\n".join([header, *rows, ""]), encoding="utf-8")
    git = ["git", "-C", str(repository), "-c", "user.name=North", "-c", "user.email=results@north.example"]
    for step in (["init", "--initial-branch=main"], ["add", "."], ["commit", "--message=Publish results"]):
        subprocess.run([*git, *step], check=True, capture_output=True)
