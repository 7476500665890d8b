"""What a test's numbers mean: their range, and which way is better."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from typing import Union

from checks.decimals import Number, read_number
from checks.documents import Fields

_BEST_BY_UNIT = {"percent": "100", "fraction": "1"}


@dataclass(frozen=True)
class Bounded:
    """Its points, which a view sums, run from 0 at the worst end to 100 at the best."""

    worst: Number
    best: Number

    @property
    def sign(self) -> int:
        """1 where higher is better, and -1 where lower is."""
        return 1 if self.best.decimal > self.worst.decimal else -1

    def holds(self, number: Number) -> bool:
        worst, best = self.worst.decimal, self.best.decimal
        return worst <= number.decimal <= best or best <= number.decimal <= worst

    def points(self, value: Fraction) -> Fraction:
        if self.worst.decimal == 0 and self.best.decimal == 100:
            return value
        worst = self.worst.exact
        return 100 * (value - worst) / (self.best.exact - worst)

    def value(self, points: Fraction) -> Fraction:
        worst = self.worst.exact
        return worst + points / 100 * (self.best.exact - worst)


@dataclass(frozen=True)
class Unbounded:
    """Its points are the values themselves, negated where lower is better so that more always leads."""

    sign: int

    def holds(self, _number: Number) -> bool:
        return True

    def points(self, value: Fraction) -> Fraction:
        return self.sign * value

    def value(self, points: Fraction) -> Fraction:
        return self.sign * points


Scale = Union[Bounded, Unbounded]


def read_scale(test: Fields) -> Scale:
    if "better" in test:
        if "unit" in test or "scale" in test:
            test.reject("better", "absent beside a unit or a scale")
        return Unbounded(1 if test.word("better", ("higher", "lower")) == "higher" else -1)
    unit = test.word("unit", _BEST_BY_UNIT, "percent")
    if "scale" not in test:
        return Bounded(read_number("0"), read_number(_BEST_BY_UNIT[unit]))
    worst, best = (test.child("scale").number(end) for end in ("worst", "best"))
    if worst == best:
        test.reject("scale", "two different ends")
    return Bounded(worst, best)
