"""Whole builds of 100, 1,000 and 10,000 models, beside loading their YAML and beside other generators."""

import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from time import perf_counter

import yaml

from benchmarks import other_generators
from benchmarks.large_board import write_board
from benchmarks.measure import Cost, Measure, cost_of, proofboard

_INSTALL = {"Hugo": "micromamba install --channel conda-forge hugo", "MkDocs": "pip install '.[benchmarks]'"}


def run(scratch: Path, rounds: int) -> Iterator[Measure]:
    small, large, huge = (write_board(scratch / str(models), models) for models in (100, 1000, 10_000))
    _build(large)  # Fills Pyodide's cache, and gives the others their pages.
    pages = other_generators.pages_of(large / "_site")
    rivals = {
        "Hugo": other_generators.hugo(scratch / "hugo", pages),
        "MkDocs": other_generators.mkdocs(scratch / "mkdocs", pages),
    }
    commands = {name: command for name, command in rivals.items() if command}
    times = [
        {"load": _load(large), "small": _build(small).seconds, "large": _build(large).seconds}
        | {name: cost_of(command).seconds for name, command in commands.items()}
        for _ in range(rounds)
    ]

    def seconds(name: str) -> float:
        return median(each[name] for each in times)

    def against(name: str) -> float:
        return median(each["large"] / each[name] for each in times)

    yield Measure("PyYAML's C parser loads 1,000 models", seconds("load"), "s")
    yield Measure("Build of 100 models", seconds("small"), "s")
    yield Measure("Build of 1,000 models", seconds("large"), "s")
    yield Measure("Build of 1,000 ÷ loading", against("load"), at_most=6)
    yield Measure("Build of 1,000 ÷ build of 100", against("small"), at_most=10)
    for name in rivals:
        if name in commands:
            yield Measure(f"{name} renders {len(pages):,} pages", seconds(name), "s")
            yield Measure(f"Build of 1,000 ÷ {name}", against(name))
        else:
            print(f"{name} is not installed, so it is not measured. Run: {_INSTALL[name]}", file=sys.stderr)

    cost, evidence = _build(huge), _growth(huge, large, "evidence_releases")
    yield Measure("Build of 10,000 models, once", cost.seconds, "s")
    yield Measure("Its largest process", cost.mebibytes, "MiB", at_most=2048)
    yield Measure("Its site", _size(huge / "_site") / 1e6, "MB")
    yield Measure(
        "From 1,000 to 10,000: time ÷ evidence", cost.seconds / seconds("large") / evidence, at_most=1
    )
    yield Measure(
        "From 1,000 to 10,000: site ÷ evidence", _growth(huge, large, "_site") / evidence, at_most=1
    )


def _load(root: Path) -> float:
    start = perf_counter()
    for path in [*root.glob("data/**/*.yaml"), *root.glob("evidence_releases/*.yaml")]:
        yaml.load(path.read_bytes(), yaml.CSafeLoader)
    return perf_counter() - start


def _build(root: Path) -> Cost:
    return cost_of(proofboard("build", "--root", root))


def _growth(larger: Path, smaller: Path, folder: str) -> float:
    return _size(larger / folder) / _size(smaller / folder)


def _size(folder: Path) -> int:
    return sum(path.stat().st_size for path in folder.rglob("*") if path.is_file())
