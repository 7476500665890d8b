"""An agent's session, and the time line that sessions lie on."""

from bisect import bisect_right
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from decimal import MAX_PREC, Context, Decimal
from operator import attrgetter
from typing import NamedTuple

# Times are whole microseconds since 1970, which are exact and quick to compare.
DAY = 86_400_000_000
DEFAULT_AGENT = "default"
LONGEST_OUTPUT = 20_000
EXACT = Context(prec=MAX_PREC)

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MICROSECOND = timedelta(microseconds=1)
TIME = attrgetter("time")


class Session(NamedTuple):
    """A field that the log does not give is None, which is never the same as 0.

    Latencies are sorted. They are only ever ordered and picked, never added, so floats hold them
    exactly to 15 digits: `metrics.exact` gives the digits back.

    `unpriced` is the value of those parts of the session whose cost is unknown. `parts` are those that
    it adds up from, if it was logged in several, so that a change inside a long session can be seen.
    """

    time: int
    session_id: str
    tasks_attempted: int
    tasks_completed: int
    outputs_reviewed: int | None = None
    outputs_correct: int | None = None
    cost_usd: Decimal | None = None
    value: Decimal | None = None
    latencies: list[float] | None = None
    safety_violations: int | None = None
    unpriced: Decimal | None = None
    parts: "list[Session] | None" = None

    @property
    def delivered(self) -> Decimal | int:
        return self.tasks_completed if self.value is None else self.value

    @property
    def worth(self) -> Decimal | int:
        """The value that `cost_usd` bought."""
        if self.unpriced is None:
            return self.delivered
        return EXACT.subtract(self.delivered, self.unpriced).max(0, EXACT)


def instant(moment: datetime) -> int:
    """A time with no zone is UTC."""
    return ((moment if moment.tzinfo else moment.replace(tzinfo=UTC)) - _EPOCH) // _MICROSECOND


def moment_of(when: int) -> datetime:
    return _EPOCH + when * _MICROSECOND


def time_in_words(when: int) -> str:
    return moment_of(when).isoformat().replace("+00:00", "Z")


def between(sessions: Sequence[Session], after: int, up_to: int) -> Sequence[Session]:
    """The start is excluded, and the end is not."""
    return sessions[bisect_right(sessions, after, key=TIME) : bisect_right(sessions, up_to, key=TIME)]


def cut(output: str) -> str:
    """A task's output, as much of it as the accuracy sample keeps."""
    return output if len(output) <= LONGEST_OUTPUT else f"{output[:LONGEST_OUTPUT]} [cut here]"
