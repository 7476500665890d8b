"""What the user has said about a table, and the questions that are left."""

import shlex
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from decimal import Decimal
from typing import Any, NamedTuple, TypeAlias

from proofboard.engine.methodology import RunsAt
from proofboard.files.numbers import read_number
from proofboard.files.problems import Problem, Refused, Unreadable, quoted


@dataclass(frozen=True, slots=True)
class Scale:
    """The values that count as 0% and as 100%, in the digits that were typed."""

    worst: str
    best: str

    @property
    def lower_is_better(self) -> bool:
        return Decimal(self.best) < Decimal(self.worst)

    @property
    def spans_100(self) -> bool:
        return {Decimal(self.worst), Decimal(self.best)} == {0, 100}

    @property
    def spans_1(self) -> bool:
        return {Decimal(self.worst), Decimal(self.best)} == {0, 1}

    @property
    def unit(self) -> str | None:
        return {PERCENT: "percent", FRACTION: "fraction"}.get(self)


PERCENT, FRACTION = Scale("0", "100"), Scale("0", "1")


def read_scale(text: str) -> Scale:
    if text.count(":") != 1:
        raise Unreadable(f"{quoted(text)} is not WORST:BEST.", "Write two numbers, such as 40:0.")
    worst, best = (read_number(end.strip().removesuffix("%")) for end in text.split(":"))
    if Decimal(worst) == Decimal(best):
        raise Unreadable(f"In {quoted(text)}, the worst is also the best.", "Give two different numbers.")
    return Scale(worst, best)


@dataclass(frozen=True, slots=True)
class Choices:
    """Tables, columns and tests are named as typed."""

    model_columns: Sequence[str] = ()
    lower_is_better: Collection[str] = ()
    higher_is_better: Collection[str] = ()
    scales: Mapping[str, Scale] = field(default_factory=dict)
    skipped: Collection[str] = ()
    released: date | None = None
    tests: Collection[str] = ()
    table: str | None = None
    test_columns: Sequence[str] = ()
    value_column: str | None = None
    no_settings: bool = False
    rank_by: str | None = None
    models_as_columns: bool = False
    decimal: str | None = None
    no_values: Collection[str] = ()
    skipped_rows: Collection[str] = ()
    # For a table that joins a board: what evaluators say of their settings, and whether to do without.
    runs_at: Mapping[str, RunsAt] = field(default_factory=dict)
    anyway: bool = False

    def after(self, answer: "Answer") -> "Choices":
        was, now = getattr(self, answer.choice), answer.value
        if isinstance(was, Mapping):
            now = {**was, **now}
        elif isinstance(was, tuple | list):
            now = tuple(dict.fromkeys((*was, *now)))
        return replace(self, **{answer.choice: now})


class Answer(NamedTuple):
    """What it means in `words`, and the `value` that it gives one of the `Choices`, or adds to it."""

    words: str
    choice: str
    value: Any


class Doubt(NamedTuple):
    """The problem's remedy names the flags. `scale_of` is a column whose scale may be typed in answer."""

    problem: Problem
    answers: Sequence[Answer] = ()
    scale_of: str | None = None


Ask: TypeAlias = Callable[[Doubt], Answer]


class Unsettled(Refused):
    """A refusal with questions that a person at a terminal can answer."""

    def __init__(self, questions: Iterable[Doubt]) -> None:
        self.questions = tuple(questions)
        super().__init__(*(question.problem for question in self.questions))


def flag(name: str, value: str) -> str:
    return f"--{name} {shlex.quote(value)}"
