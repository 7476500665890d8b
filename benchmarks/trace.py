"""How long tracing a long history takes, against importing each of its files once."""

import hashlib
import json
import os
import subprocess
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median
from time import perf_counter
from unittest.mock import patch

from benchmarks.measure import Measure
from proofboard.editing import standing_after
from proofboard.evidence import load_board
from proofboard.sources import State, trace_board
from proofboard.sources.comparison import compare
from proofboard.sources.published import Upstreams
from proofboard.sources.reading import read_files
from proofboard.sources.recipe import load_recipe

COMMITS, MODELS_EACH, TESTS = 100, 10, 10
HOME = "https://github.com/north/results"


def run(scratch: Path, rounds: int) -> Iterator[Measure]:
    """Each commit adds rows to one table, so the last has them all, and each is cited where it first came."""
    root, tables = scratch / "board", list(_tables())
    urls = [f"{HOME}/blob/{commit}/results.csv" for commit in _publish(scratch / "north/results", tables)]
    _write_board(root, urls, tables)
    environment = {
        "PROOFBOARD_CACHE": str(scratch / "cache"),
        "GIT_CONFIG_COUNT": "1",
        "GIT_CONFIG_KEY_0": f"url.{scratch.as_uri()}/.insteadOf",
        "GIT_CONFIG_VALUE_0": "https://github.com/",
    }
    with patch.dict(os.environ, environment):
        states = [each.state for each in trace_board(root, None).results]  # This warms the clone.
        assert states == [State.TRACED] * COMMITS * MODELS_EACH * TESTS
        times = [
            (_time(lambda: _import(root, urls)), _time(lambda: trace_board(root, None)))
            for _ in range(rounds)
        ]
    yield Measure(
        f"Reading and comparing {COMMITS} files as `import` does", median(each[0] for each in times), "s"
    )
    yield Measure(
        f"Tracing {len(states):,} results in {COMMITS} commits", median(each[1] for each in times), "s"
    )
    yield Measure("Traced ÷ imported", median(traced / imported for imported, traced in times), at_most=3)


def _time(work: Callable[[], object]) -> float:
    """By the clock, since git's share is spent in other processes."""
    start = perf_counter()
    work()
    return perf_counter() - start


def _import(root: Path, urls: list[str]) -> None:
    """Less than a hundred imports would do: the board is loaded once, and no draft is written."""
    evidence, recipe, upstreams = load_board(root).evidence, load_recipe(root, "north"), Upstreams(root)
    standing = standing_after(evidence, evidence.releases)
    for file in filter(None, (upstreams.cited(url, sha256="") for url in urls)):
        compare(read_files(recipe, [file], evidence, standing.models).whole(), standing, partial=True)


def _value(model: int, test: int) -> str:
    return f"{(model * 37 + test * 11) % 1000 / 10:.1f}"


def _tables() -> Iterator[str]:
    text = ",".join(["model", *(f"t{test}" for test in range(TESTS))]) + "\n"
    for model in range(COMMITS * MODELS_EACH):
        text += ",".join([f"Model {model}", *(_value(model, test) for test in range(TESTS))]) + "\n"
        if (model + 1) % MODELS_EACH == 0:
            yield text


def _publish(folder: Path, tables: list[str]) -> list[str]:
    def git(*arguments: str, given: str = "") -> str:
        return subprocess.check_output(["git", "-C", folder, *arguments], input=given, text=True)

    folder.mkdir(parents=True)
    git("init", "--quiet", "--bare", "--initial-branch=main")
    git("config", "uploadpack.allowFilter", "true")
    head = "commit refs/heads/main\ncommitter North <north@north.example> 1770000000 +0000\ndata 0\n"
    commits = (f"{head}M 100644 inline results.csv\ndata {len(text)}\n{text}\n" for text in tables)
    git("fast-import", "--quiet", given="".join(commits))
    return git("rev-list", "--reverse", "main").split()


def _write_board(root: Path, urls: list[str], tables: list[str]) -> None:
    tests, models, day = [f"t{test}" for test in range(TESTS)], range(COMMITS * MODELS_EACH), "2026-03-01"
    sources = [
        {
            "url": url,
            "as_of": day,
            "sha256": hashlib.sha256(text.encode()).hexdigest(),
            "results": [
                {"model": f"model-{model}", "test": test, "version": "1", "value": _value(model, at)}
                for model in models[number * MODELS_EACH :][:MODELS_EACH]
                for at, test in enumerate(tests)
            ],
        }
        for number, (url, text) in enumerate(zip(urls, tables, strict=True))
    ]
    files: dict[str, dict[str, object]] = {
        "data/board.yaml": {"title": "North"},
        "data/methodology/1.yaml": {
            "version": "1",
            "score_name": "Score",
            "evaluators": {"north": {"name": "North", "publishes_at": [HOME]}},
            "parts": {"all": {"name": "All", "weight": 1}},
            "tests": {
                test: {"name": test, "version": "1", "evaluator": "north", "part": "all"} for test in tests
            },
        },
        "data/imports/north.yaml": {
            "fetch": [f"{HOME}/blob/HEAD/results.csv"],
            "reads": "csv",
            "label": "model",
            "tests": {test: {"version": "1", "value": test} for test in tests},
            "labels": {f"Model {model}": {"model": f"model-{model}"} for model in models},
        },
        "evidence_releases/first.yaml": {
            "date": day,
            "summary": "Made up.",
            "methodology": "1",
            "models": [
                {"id": f"model-{each}", "name": f"Model {each}", "provider": "Labs", "released": day}
                for each in models
            ],
            "sources": sources,
        },
    }
    for path, document in files.items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_text(json.dumps({"format": 1} | document, indent=1), encoding="utf-8")
