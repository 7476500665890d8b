"""What the user says about a table, and what its numbers mean where they say nothing."""

import re
import shlex
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal

from proofboard.files.numbers import read_number
from proofboard.files.problems import Unreadable, quoted

# Numbers that all lie at or below this could as well be marks out of 5 or 10.
_HIGHEST_MARK = 10
# These words only ever lead to a question, never to a setting.
_LOWER = re.compile(
    r"↓|\b(errors?|loss|latency|time|seconds|ms|wer|perplexity|failures?|hallucinations?|toxicity)\b"
)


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
    def unit(self) -> str | None:
        return {PERCENT: "percent", FRACTION: "fraction"}.get(self)


PERCENT, FRACTION = Scale("0", "100"), Scale("0", "1")


@dataclass(frozen=True, slots=True)
class Choices:
    """Tables, columns and tests are named as typed."""

    model_columns: Sequence[str] = ()
    lower_is_better: Collection[str] = ()
    scales: Mapping[str, Scale] = field(default_factory=dict)
    skipped: Collection[str] = ()
    released: date | None = None
    tests: Collection[str] = ()
    table: str | None = None
    test_columns: Sequence[str] = ()
    value_column: str | None = None
    no_settings: bool = False


def read_scale(text: str) -> Scale:
    if text.count(":") != 1:
        raise Unreadable(f"{quoted(text)} is not WORST:BEST.", "Write two numbers, such as 40:0.")
    worst, best = (read_number(end.strip().removesuffix("%")) for end in text.split(":"))
    if Decimal(worst) == Decimal(best):
        raise Unreadable(f"In {quoted(text)}, the worst is also the best.", "Give two different numbers.")
    return Scale(worst, best)


def assume_scale(column: str, values: Sequence[Decimal], *, has_percent_sign: bool, lower: bool) -> Scale:
    """A percentage or a fraction, if nothing suggests otherwise."""
    settle = (
        f"Pass --scale {shlex.quote(f'{column}=WORST:BEST')} with the values that count as 0% and 100%, "
        f"or --skip {shlex.quote(column)}."
    )
    words = re.sub(r"[_-]", " ", column.casefold())
    if not values:
        raise Unreadable(f"{quoted(column)} has no numbers.", settle)
    low, high = min(values), max(values)
    if low < 0 or high > 100 or (1 < high <= _HIGHEST_MARK and not has_percent_sign):
        raise Unreadable(f"{quoted(column)} runs from {low} to {high}, so it may be no percentage.", settle)
    if _LOWER.search(words) and not lower:
        remedy = f"If it is, pass --lower-is-better {shlex.quote(column)}. Otherwise: {settle}"
        raise Unreadable(f"By its name, lower may be better in {quoted(column)}.", remedy)
    scale = FRACTION if high <= 1 and not has_percent_sign else PERCENT
    return Scale(scale.best, scale.worst) if lower else scale
