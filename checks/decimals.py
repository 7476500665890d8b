"""Exact decimals, read from text and written as text."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache

MAX_DIGITS = 100
MAX_EXPONENT = 400

DECIMAL = re.compile(r"[+-]?(?=\.?[0-9])([0-9]*)\.?((?<=\.)[0-9]*|)(?:[eE]([+-]?[0-9]+))?")


@dataclass(frozen=True)
class Number:
    """A value and the way it was printed. `71.2` equals `71.20`."""

    decimal: Decimal
    """Quick to read and to compare, both exactly. Its arithmetic rounds, so sums take `exact`."""
    printed: str = field(compare=False)

    @property
    def exact(self) -> Fraction:
        return Fraction(*self.decimal.as_integer_ratio())


# Printed to a decimal or two, a large board's values repeat many times.
@lru_cache(maxsize=2**14)
def read_number(text: str) -> Number:
    """Raise ValueError, naming what was expected, for anything but a decimal within the limits."""
    match = DECIMAL.fullmatch(text)
    if not match:
        raise ValueError("a decimal number")
    whole, part, power = match.groups()
    if len(whole + part) > MAX_DIGITS:
        raise ValueError(f"a number of at most {MAX_DIGITS} digits")
    if power and (len(power) > MAX_DIGITS or abs(int(power)) > MAX_EXPONENT):
        raise ValueError(f"a number with an exponent within ±{MAX_EXPONENT}")
    return Number(Decimal(text), text)


def weighted_sum(terms: Iterable[tuple[Fraction, Fraction]]) -> Fraction:
    # Fraction's operators reduce at every step, which takes most of their time. This reduces once.
    numerator, denominator = 0, 1
    for weight, value in terms:
        (a, b), (c, d) = weight.as_integer_ratio(), value.as_integer_ratio()
        numerator, denominator = numerator * b * d + a * c * denominator, denominator * b * d
    return Fraction(numerator, denominator)


def round_down(value: Fraction, decimals: int) -> int:
    """In units of the last decimal, so 1.239 to two decimals is 123."""
    numerator, denominator = value.as_integer_ratio()
    unit: int = 10**decimals
    return numerator * unit // denominator


def round_half_up(value: Fraction, decimals: int) -> int:
    """In units of the last decimal, so 1.235 to two decimals is 124."""
    return (round_down(value, decimals + 1) + 5) // 10


def written(units: int, decimals: int) -> str:
    digits = str(abs(units)).zfill(decimals + 1)
    sign = "-" if units < 0 else ""
    return f"{sign}{digits[:-decimals]}.{digits[-decimals:]}" if decimals else sign + digits
