"""The same 500 models in 500 releases and in 50: the build, and the first figure in a browser."""

import resource
import subprocess
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median

from benchmarks.browser import chromium, first_figure
from benchmarks.large_board import write_board
from benchmarks.link import linked
from benchmarks.measure import Measure

MODELS, FEW, MANY = 500, 50, 500


def run(scratch: Path, rounds: int) -> Iterator[Measure]:
    boards = {releases: write_board(scratch / str(releases), MODELS, releases) for releases in (FEW, MANY)}
    yield Measure(f"Evidence, {MANY} releases ÷ {FEW}", _size(boards[MANY]) / _size(boards[FEW]))
    yield from _compared("Build", "s", lambda releases: _build(boards[releases]), rounds, 2.5)
    with chromium() as browser, linked(boards[FEW] / "_site") as few, linked(boards[MANY] / "_site") as many:
        urls = {FEW: few.url, MANY: many.url}
        yield from _compared(
            "First figure", "ms", lambda each: first_figure(browser, urls[each]), rounds, 1.4
        )


def _compared(
    what: str, unit: str, cost: Callable[[int], float], rounds: int, most: float
) -> Iterator[Measure]:
    # The first round is dropped: it fills the runtime's cache, and the server compresses each file in it.
    _, *costs = [(cost(FEW), cost(MANY)) for _ in range(1 + rounds)]
    yield Measure(f"{what}, {FEW} releases", median(few for few, _ in costs), unit)
    yield Measure(f"{what}, {MANY} releases", median(many for _, many in costs), unit)
    yield Measure(f"{what}, {MANY} ÷ {FEW}", median(many / few for few, many in costs), at_most=most)


def _build(root: Path) -> float:
    """Seconds of CPU time, the auditor's process included."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    command = [sys.executable, "-m", "proofboard", "build", "--root", str(root)]
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def _size(root: Path) -> int:
    return sum(path.stat().st_size for path in root.glob("evidence_releases/*"))
