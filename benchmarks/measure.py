"""One line of a benchmark's table, and what a piece of work costs."""

import gc
import os
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from time import perf_counter, process_time
from typing import NamedTuple


@dataclass(frozen=True, slots=True)
class Measure:
    """`unit` is empty for a ratio. `at_most` is the target, where there is one."""

    what: str
    value: float
    unit: str = ""
    at_most: float | None = None

    @property
    def missed(self) -> bool:
        return self.at_most is not None and self.value > self.at_most


class Cost(NamedTuple):
    """Of a command and the processes that it starts. `mebibytes` is the peak of the largest."""

    seconds: float
    cpu_seconds: float
    mebibytes: float


def proofboard(*arguments: str | Path) -> list[str]:
    return [sys.executable, "-m", "proofboard", *map(str, arguments)]


def cost_of(command: list[str]) -> Cost:
    start = perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    # Linux counts in KiB, and macOS in bytes.
    mebibytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Cost(perf_counter() - start, usage.ru_utime + usage.ru_stime, mebibytes)


def cpu_time(work: Callable[[], object]) -> float:
    gc.collect()
    start = process_time()
    work()
    return 1000 * (process_time() - start)
