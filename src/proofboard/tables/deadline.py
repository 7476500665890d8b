"""A limit of time, for the readers whose work no count of the input foretells."""

import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

from proofboard.files.problems import Code, Problem, Refused

PARSING_SECONDS = 10

_Item = TypeVar("_Item")


class Deadline:
    """This counts processor time, so a busy machine is no worse."""

    def __init__(self, shown: str, what: str = "markup") -> None:
        self.shown, self._what, self._end = shown, what, time.process_time() + PARSING_SECONDS

    def check(self) -> None:
        if time.process_time() >= self._end:
            cause = f"The {self._what} takes longer to read than the limit of {PARSING_SECONDS} seconds."
            raise Refused(Problem(self.shown, 1, Code.INVALID, cause, "Import a copy with only the table."))

    def timed(self, items: Iterable[_Item]) -> Iterator[_Item]:
        for item in items:
            self.check()
            yield item
