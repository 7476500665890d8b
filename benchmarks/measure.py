"""One line of a benchmark's table."""

import gc
from collections.abc import Callable
from dataclasses import dataclass
from time import process_time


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


def cpu_time(work: Callable[[], object]) -> float:
    gc.collect()
    start = process_time()
    work()
    return 1000 * (process_time() - start)
