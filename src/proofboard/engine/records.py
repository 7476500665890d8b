"""What a release can say. Numbers stay text, with the digits that the evaluator printed."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from .methodology import Methodology

FALLBACK_LABEL = "with refusal fallback"
FACTS = ("open_weights", "licence", "parameters", "context_tokens", "price_input", "price_output")


class Origin(StrEnum):
    EVALUATOR = "evaluator"
    LAB = "lab"
    RELAYED = "relayed"


class Served(StrEnum):
    FALLBACK_OFF = "fallback_off"
    NEVER_ACTIVATED = "never_activated"
    RECOUNT = "recount"
    FALLBACK_ON = "fallback_on"
    OTHER_COMPANY = "other_company"


class Says(StrEnum):
    FALLBACK_OFF = "fallback_off"
    MARKS_FALLBACK = "marks_fallback"
    NOTHING = "nothing"


class Outcome(StrEnum):
    KEEP = "keep"
    REPLACE = "replace"


@dataclass(frozen=True, slots=True)
class Model:
    """Two entries are equal when they differ in nothing but `revision`."""

    id: str
    name: str
    provider: str | None
    released: date | None
    settings: tuple[str, ...] = ()
    own_setting: str | None = None
    own_setting_url: str | None = None
    refusal_fallback: bool = False
    revision: str | None = field(default=None, compare=False)
    aliases: tuple[str, ...] = ()
    # Facts are shown, and never scored. None is unknown, which is neither false nor 0.
    open_weights: bool | None = None
    licence: str | None = None
    parameters: str | None = None
    context_tokens: str | None = None
    price_input: str | None = None  # in dollars for a million tokens
    price_output: str | None = None
    facts_url: str | None = None
    url: str | None = None  # the model's own page

    @property
    def facts(self) -> dict[str, str | bool]:
        """Those that are known."""
        return {name: fact for name in FACTS if (fact := getattr(self, name)) is not None}


@dataclass(frozen=True, slots=True)
class Statement:
    evaluator: str
    says: Says
    url: str


@dataclass(frozen=True, slots=True)
class Source:
    url: str
    as_of: date
    sha256: str | None


class Key(NamedTuple):
    """What identifies a result from one release to the next."""

    model: str
    test: str
    version: str
    setting: str | None
    served: Served | None
    origin: Origin

    def order(self) -> tuple[str, ...]:
        return tuple(part or "" for part in self)


class Interval(NamedTuple):
    """As the evaluator printed it: its two ends, or how far they lie from the value. It is never scored."""

    low: str | None = None
    high: str | None = None
    minus: str | None = None
    plus: str | None = None

    def ends(self, value: Fraction) -> tuple[Fraction, Fraction]:
        if self.low is not None and self.high is not None:
            return Fraction(self.low), Fraction(self.high)
        return value - Fraction(self.minus or 0), value + Fraction(self.plus or 0)

    def __str__(self) -> str:
        if self.low is not None:
            return f"{self.low} to {self.high}"
        return f"±{self.plus}" if self.plus == self.minus else f"-{self.minus}, +{self.plus}"


@dataclass(frozen=True, slots=True)
class Result:
    key: Key
    source: Source
    value: str | None
    components: Mapping[str, str]
    stderr: str | None = None
    cost_usd: str | None = None
    row: str | None = None
    note: str | None = None
    revision: str | None = None
    correction: bool = False
    line: int | None = None  # of its row, in the source
    interval: Interval | None = None
    shown: tuple[tuple[str, str], ...] = ()  # the row's other cells, by their columns: never scored

    def differences(self, newer: "Result") -> list[tuple[str, str | None, str | None]]:
        """List (field, component or column, old, new) for each that is not numerically equal."""
        names = sorted(self.components.keys() | newer.components.keys())
        pairs = [
            ("value", self.value, newer.value),
            *((name, self.components.get(name), newer.components.get(name)) for name in names),
            ("stderr", self.stderr, newer.stderr),
            ("cost_usd", self.cost_usd, newer.cost_usd),
        ]
        found = [(name, old, new) for name, old, new in pairs if not _same_number(old, new)]
        if not all(map(_same_number, self.interval or Interval(), newer.interval or Interval())):
            before, after = (str(each.interval) if each.interval else None for each in (self, newer))
            found.append(("interval", before, after))
        if self.shown != newer.shown:
            was, now = dict(self.shown), dict(newer.shown)
            cells = ((name, was.get(name), now.get(name)) for name in was | now)
            found += [(name, old, new) for name, old, new in cells if old != new]
        return found


def _same_number(one: str | None, other: str | None) -> bool:
    return one == other or (one is not None and other is not None and Fraction(one) == Fraction(other))


@dataclass(frozen=True, slots=True)
class Withdrawal:
    """Of one result or, with no `key`, of the model itself."""

    model: str
    key: Key | None
    reason: str


@dataclass(frozen=True, slots=True)
class Ruling:
    """A hold, or the lifting of one."""

    model: str
    reason: str
    ruled_by: str
    date: date


@dataclass(frozen=True, slots=True)
class Review:
    test: str
    checkpoint: date
    outcome: Outcome
    by: str
    text: str


class Mode(StrEnum):
    """What ran, in an agent's trials."""

    SIMULATED = "simulated"
    RECORDED = "recorded"
    REAL_LLM = "real_llm"
    LIVE_ENDPOINT = "live_endpoint"
    SANDBOXED = "sandboxed"

    @property
    def is_live(self) -> bool:
        return self in (Mode.REAL_LLM, Mode.LIVE_ENDPOINT, Mode.SANDBOXED)


class Run(NamedTuple):
    """An agent's trials on a suite. They are published apart, and these digests tie them to the release."""

    suite: str
    agent: str
    name: str
    mode: Mode
    suite_sha256: str
    trials_sha256: str
    certificate_sha256: str | None
    url: str | None
    note: str | None
    revision: str | None
    pass_at: str | None = None  # the share of a partial score that passed, where it was not all


class RunWithdrawal(NamedTuple):
    suite: str
    agent: str
    reason: str


@dataclass(frozen=True, slots=True)
class Release:
    id: str
    digest: str
    date: date
    summary: str
    methodology: str | None
    calibration: bool
    models: tuple[Model, ...]
    statements: tuple[Statement, ...]
    withdrawals: tuple[Withdrawal, ...]
    results: tuple[Result, ...]
    lifts: tuple[Ruling, ...]
    holds: tuple[Ruling, ...]
    reviews: tuple[Review, ...]
    runs: tuple[Run, ...]
    run_withdrawals: tuple[RunWithdrawal, ...]
    reveals: tuple[tuple[str, str], ...]  # a secret suite's id, and the digest of its reveal


@dataclass(frozen=True, slots=True)
class Evidence:
    """Everything that can move a figure: methodologies by version, and releases in replay order."""

    methodologies: Mapping[str, Methodology]
    releases: tuple[Release, ...]
