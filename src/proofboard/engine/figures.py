"""Exact sums become printed figures here, and nowhere else."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction


@dataclass(frozen=True, slots=True)
class Figure:
    """A number with a fixed count of decimals: `Figure(6120, 2)` is 61.20."""

    units: int
    decimals: int

    @property
    def value(self) -> Fraction:
        return Fraction(self.units, 10**self.decimals)

    def __str__(self) -> str:
        whole, part = divmod(abs(self.units), 10**self.decimals)
        sign = "-" if self.units < 0 else ""
        return f"{sign}{whole}.{part:0{self.decimals}}" if self.decimals else f"{sign}{whole}"


def mean(numbers: Sequence[Fraction]) -> Fraction:
    return sum(numbers, Fraction(0)) / len(numbers)


def round_half_up(number: Fraction, decimals: int) -> Figure:
    doubled = 2 * number.numerator * 10**decimals
    return Figure((doubled + number.denominator) // (2 * number.denominator), decimals)


def round_down(number: Fraction, decimals: int) -> Figure:
    # "At least" must stay true, and rounding up would claim more than the evidence shows.
    return Figure(number.numerator * 10**decimals // number.denominator, decimals)


def round_up(number: Fraction, decimals: int) -> Figure:
    # An error that was rounded down would claim more certainty than was published.
    return Figure(-round_down(-number, decimals).units, decimals)


def fewest_decimals(numbers: Iterable[Fraction], most: int) -> int:
    """The fewest that print every number exactly, or else `most`."""
    denominators = {number.denominator for number in numbers}
    return next((n for n in range(most) if all(10**n % each == 0 for each in denominators)), most)
