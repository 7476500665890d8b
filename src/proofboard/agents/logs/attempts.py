"""What every reader of a harness gives: attempts, not yet named, since a name depends on the other logs."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from enum import StrEnum
from typing import NamedTuple

from proofboard.agents.logs.documents import amount, at, fingerprint, mapping, number
from proofboard.engine.fitness.suite import Record
from proofboard.evidence import read_verdict
from proofboard.files.problems import Code, Unreadable, quoted

Settings = tuple[tuple[str, str], ...]

_EFFORTS = (("reasoning_effort",), ("effort",), ("reasoning", "effort"), ("output_config", "effort"))
_THINKING = (
    ("reasoning_tokens",),
    ("max_thinking_tokens",),
    ("thinking_budget",),
    ("thinking", "budget_tokens"),
)
# These say how the model was reached and not what it did, and some are secrets.
_PLUMBING = (
    "key",
    "secret",
    "password",
    "auth",
    "headers",
    "url",
    "base",
    "host",
    "cache",
    "token",
    "key_id",
    "credentials",
)
# Nor does it make another agent to draw other random numbers, or to wait and queue for a model otherwise.
_INCIDENTAL = frozenset(
    {"seed", "device", "batch", "timeout", "attempt_timeout", "max_retries", "num_retries"}
    | {"max_connections", "adaptive_connections"}
)
_LONGEST_SHOWN = 24


class Agent(NamedTuple):
    """A model and what drove it.

    `prompting` is what an evaluation may bring with it, such as its tools. `run` is None unless the log names
    no model: then `model` is the best name that there is, and `run` is the run's own.
    """

    model: str
    scaffold: str = ""
    effort: str = ""
    settings: Settings = ()
    prompting: Settings = ()
    version: str = ""
    run: str | None = None


class Evaluation(NamedTuple):
    """Where a task's id belongs. It has no name if the log gives none."""

    name: str = ""
    settings: Settings = ()


class Amounts(NamedTuple):
    """None is unknown."""

    tokens: Decimal | None = None
    seconds: Decimal | None = None
    usd: Decimal | None = None


UNKNOWN = Amounts()


class Reason(StrEnum):
    """Why a harness's total may differ from ours. `--json` prints these words."""

    RETRIED = "retried"
    INFRASTRUCTURE = "infrastructure"
    UNSCORED = "unscored"
    SKIPPED = "skipped"
    TEARDOWN = "teardown"
    PARTIAL = "partial"
    PASS_AT = "pass_at"
    REDUCER = "reducer"
    ERROR = "error"


@dataclass(frozen=True, slots=True)
class Attempt:
    """`score` is the harness's verdict or share, and stands whatever the `error`.

    `trial` is unique among all logs, and `number` within a task of one. `question` is a digest of what the
    task asked, where the log has it. `odd` says why the harness does not count it as one trial.
    """

    agent: Agent
    evaluation: Evaluation
    task: str
    trial: str | None
    score: object
    amounts: Amounts = UNKNOWN
    error: object = None
    number: str | None = None
    question: str | None = None
    line: int = 1
    odd: Reason | None = None

    @property
    def share(self) -> Decimal:
        """From 0 to 1. Raises `Unreadable` for a score on another scale."""
        found = number(self.score)
        return found if found is not None and 0 <= found <= 1 else Decimal(read_verdict(str(self.score)))

    def after(self, errors: Iterable[object]) -> Iterator["Attempt"]:
        """The attempts that ended in `errors`, and then this one. No harness keeps all that they spent."""
        for nth, error in enumerate(errors, 1):
            trial, cause = f"{self.trial}/retried-{nth}", Cause.RETRIED.of(error)
            yield replace(
                self, trial=trial, score=False, amounts=UNKNOWN, error=cause, number=None, odd=Reason.RETRIED
            )
        yield self


class Counts(NamedTuple):
    passed: int
    trials: int


class Mean(NamedTuple):
    """`reducer` names what first made one score of each task's trials, if anything did."""

    value: Decimal
    reducer: str = ""


class Batch(NamedTuple):
    """Attempts, with the total that their harness gave for them if the log has it."""

    harness: str
    attempts: Sequence[Attempt]
    stated: Counts | Mean | None = None
    doubts: Sequence[Unreadable] = ()


def counts_in(passed: object, *others: object) -> Counts | None:
    """From the number of passes, and those of each kind of failure. A kind that is absent had none."""
    found = number(passed)
    if found is None or all(number(each) is None for each in others):
        return None
    return Counts(int(found), int(found + sum(number(each) or 0 for each in others)))


def effort_in(*configs: object) -> str:
    """The reasoning effort in the first of a model's configs that has one, as providers spell it."""
    for config in configs:
        levels = [f"{level} effort" for keys in _EFFORTS if (level := at(config, *keys))]
        budgets = [f"{tokens} reasoning tokens" for keys in _THINKING if (tokens := at(config, *keys))]
        if levels or budgets:
            return " and ".join(levels[:1] + budgets[:1])
    return ""


def settings_in(config: object) -> Settings:
    """Each value as a name may show it: itself if it is short, and otherwise its digest."""
    given = ((key, value) for key, value in mapping(config).items() if key not in _INCIDENTAL)
    kept = ((key, value) for key, value in given if value not in (None, "", [], {}))
    return tuple(sorted((key, _brief(value)) for key, value in kept if not key.lower().endswith(_PLUMBING)))


def _brief(value: object) -> str:
    text = " ".join(str(value).split())
    is_short = len(text) <= _LONGEST_SHOWN and not isinstance(value, list | dict)
    return text if is_short else f"#{fingerprint(value)[:6]}"


def total(parts: Iterable[object]) -> Decimal | None:
    """Unknown if any part is, or if there is none."""
    amounts = list(map(amount, parts))
    return None if not amounts or None in amounts else sum(filter(None, amounts), Decimal(0))


def chosen_scorer(scorers: Iterable[str], asked: str | None) -> str:
    names = sorted(set(scorers))
    remedy = f"Give --scorer one of: {', '.join(map(quoted, names))}." if names else "Leave --scorer out."
    if asked is None and len(names) > 1:
        raise Unreadable("The log has several scorers, and which one decides is ambiguous.", remedy)
    if asked is not None and asked not in names:
        raise Unreadable(f"The log has no scorer {quoted(asked)}.", remedy, Code.UNKNOWN)
    return asked or next(iter(names), "")


def require_distinct(attempts: Iterable[Attempt]) -> None:
    """Call it before counting a log's trials, where one that is there twice would hide a missing one."""
    seen = set()
    for each in attempts:
        key = each.agent, each.evaluation, each.task.strip().casefold(), each.number
        if each.number is not None and key in seen:
            cause = f"Trial {quoted(each.number)} of the task {quoted(each.task)} is in the log twice."
            remedy = "Keep the first of the two, and run any trial that is then missing."
            raise Unreadable(cause, remedy, Code.DUPLICATE)
        seen.add(key)


class Cause(StrEnum):
    """A failure that a harness's own figures leave out. It heads the trial's error, to be counted apart."""

    RETRIED = "retried"
    INFRASTRUCTURE = "infrastructure"

    def of(self, error: object) -> str:
        return f"{self}: {error or 'error'}"


_WORDS = {Cause.RETRIED: "errored and then run again", Cause.INFRASTRUCTURE: "blamed on infrastructure"}


def failures_apart(record: Record) -> dict[Cause, int]:
    """Only the causes that some trial has. One trial may have both."""
    errors = [trial.error for trial in record.trials if trial.error]
    heads = {cause: (f"{cause}: ", f"{Cause.RETRIED}: {cause}: ") for cause in Cause}
    counts = {cause: sum(error.startswith(heads[cause]) for error in errors) for cause in Cause}
    return {cause: count for cause, count in counts.items() if count}


def failures_in_words(records: Iterable[Record]) -> Iterator[str]:
    for record in records:
        if counts := failures_apart(record):
            parts = ", ".join(f"{count} {_WORDS[cause]}" for cause, count in counts.items())
            yield f"{record.agent}: its failed trials include {parts}."
