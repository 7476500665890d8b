"""A suite's tasks and what one trial may spend, and an agent's trials on it in their one spelling."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from ..canonical import Json, canonical, digest
from ..records import Mode

AMOUNTS = ("tokens", "seconds", "usd")
RELIABLE_OVER = 3


@dataclass(frozen=True, slots=True)
class Task:
    """`prompt`, `files` and `check` are only for running the suite, and `must_pass` for comparing two runs.

    No figure depends on them.
    """

    id: str
    prompt: str | None
    check: Json | None
    files: Mapping[str, str]  # their text, by path
    must_pass: bool = False

    @property
    def is_work_on_files(self) -> bool:
        return bool(self.files or {"file", "command"} & (self.check or {}).keys())


class Commitment(NamedTuple):
    """A secret suite's promise: the salted digest of its tasks, and the first and last day of its runs."""

    sha256: str
    opens: str
    closes: str

    def covers(self, time: str) -> bool:
        """`time` is a certificate's, or a day, in UTC."""
        return self.opens <= time.partition("T")[0] <= self.closes


@dataclass(frozen=True, slots=True)
class Suite:
    id: str
    name: str
    version: str
    digest: str
    description: str | None
    budget: Mapping[str, str]  # by amount, as printed
    trials: int
    tasks: Mapping[str, Task]
    secret: Commitment | None = None


def decode_task(document: Json) -> Task:
    work = document.get("prompt"), document.get("check"), document.get("files", {})
    return Task(document["id"], *work, document.get("must_pass", False))


def decode_suite(document: Json) -> Suite:
    return Suite(
        id=document["id"],
        name=document["name"],
        version=document["version"],
        digest=digest(document),
        description=document.get("description"),
        budget={amount: document["budget"][amount] for amount in AMOUNTS if amount in document["budget"]},
        trials=int(document.get("trials", RELIABLE_OVER)),
        tasks={each["id"]: decode_task(each) for each in document["tasks"]},
        secret=Commitment(**document["secret"]) if "secret" in document else None,
    )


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
