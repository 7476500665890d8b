"""An agent's trials, and their one spelling."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from ..canonical import Json, canonical, digest
from ..records import Mode


class Trial(NamedTuple):
    """Amounts are text, as logged. A trial with an `error` has not passed."""

    task: str
    passed: bool
    tokens: str | None = None
    seconds: str | None = None
    usd: str | None = None
    trial: str | None = None
    error: str | None = None


@dataclass(frozen=True, slots=True)
class Record:
    """All that one agent did on one suite."""

    agent: str
    mode: Mode
    trials: tuple[Trial, ...]


def encode_trials(trials: Iterable[Trial]) -> list[Json]:
    """Sorted, since the order of a log's rows means nothing."""
    rows = ({key: value for key, value in trial._asdict().items() if value is not None} for trial in trials)
    return sorted(rows, key=canonical)


def decode_trials(rows: Iterable[Json]) -> tuple[Trial, ...]:
    return tuple(Trial(**row) for row in rows)


def trials_digest(trials: Iterable[Trial]) -> str:
    return digest(encode_trials(trials))
