"""Exact decimals, read from text and written as text."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache

MAX_DIGITS = 100
MAX_EXPONENT = 400

DECIMAL = re.compile(r"([+-]?)(?=\.?[0-9])([0-9]*)\.?((?<=\.)[0-9]*|)(?:[eE]([+-]?[0-9]+))?")


@dataclass(frozen=True)
class Number:
    """A value and the way it was printed. `71.2` equals `71.20`."""

    exact: Fraction
    printed: str = field(compare=False)


# Printed to a decimal or two, a large board's values repeat many times.
@lru_cache(maxsize=2**14)
def read_number(text: str) -> Number:
    """Raise ValueError, naming what was expected, for anything but a decimal within the limits."""
    match = DECIMAL.fullmatch(text)
    if not match:
        raise ValueError("a decimal number")
    sign, whole, part, power = match.groups("0")
    if len(whole + part) > MAX_DIGITS:
        raise ValueError(f"a number of at most {MAX_DIGITS} digits")
    if len(power) > MAX_DIGITS or abs(int(power)) > MAX_EXPONENT:
        raise ValueError(f"a number with an exponent within ±{MAX_EXPONENT}")
    digits, shift = int(sign + whole + part), int(power) - len(part)
    return Number(Fraction(digits * 10 ** max(shift, 0), 10 ** max(-shift, 0)), text)


def round_down(value: Fraction, decimals: int) -> Fraction:
    return Fraction(value.numerator * 10**decimals // value.denominator, 10**decimals)


def round_half_up(value: Fraction, decimals: int) -> Fraction:
    return round_down(value + Fraction(1, 2 * 10**decimals), decimals)


def written(rounded: Fraction, decimals: int) -> str:
    whole, part = divmod(abs(rounded.numerator) * 10**decimals // rounded.denominator, 10**decimals)
    sign = "-" if rounded.numerator < 0 else ""
    return f"{sign}{whole}.{part:0{decimals}}" if decimals else f"{sign}{whole}"
