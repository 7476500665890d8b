"""A sum that is written out adds up as printed.

Rounded one by one, 1/3 + 1/3 + 1/3 is 0.33 + 0.33 + 0.33 = 1.00. Here it is 0.34 + 0.33 + 0.33.
"""

from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import count
from typing import NamedTuple

from proofboard.engine.figures import Figure, fewest_decimals, round_down, round_half_up, round_up


class WrittenSum(NamedTuple):
    """`terms` add up to `total`. Unless `exact`, some are shortened, by less than 1 in the last place."""

    terms: tuple[Figure, ...]
    total: Figure
    exact: bool


def written_sum(addends: Sequence[Fraction], decimals: int) -> WrittenSum:
    """Rounded to fewer decimals, down or half up, the total gives the figure that the exact sum gives."""
    total = _total(sum(addends, Fraction(0)), decimals)
    cut = [round_down(addend, decimals) for addend in addends]
    # The terms that lost most by the cut make up what is lacking. One that lost nothing never moves.
    by_loss = sorted(range(len(cut)), key=lambda at: cut[at].value - addends[at])
    raised = set(by_loss[: total.units - sum(term.units for term in cut)])
    terms = tuple(Figure(term.units + (at in raised), decimals) for at, term in enumerate(cut))
    return WrittenSum(terms, total, [term.value for term in terms] == list(addends))


def written_bound(addends: Sequence[Fraction], decimals: int) -> WrittenSum:
    """`written_sum`, for a total that will be rounded up."""
    terms, total, exact = written_sum([-addend for addend in addends], decimals)
    return WrittenSum(
        tuple(Figure(-each.units, decimals) for each in terms), Figure(-total.units, decimals), exact
    )


def _total(exact: Fraction, decimals: int) -> Figure:
    nearest = round_half_up(exact, decimals)
    # A later rounding turns at a last digit of 0 or 5: 70.12499 must not be written as 70.1250.
    return nearest if nearest.units % 5 else round_down(exact, decimals)


def written_products(
    factors: Sequence[tuple[Fraction, int]],
    rounded: Callable[[Fraction, int], Figure],
    decimals: int,
    fewest: int,
) -> tuple[list[Figure], WrittenSum]:
    """Write each share × its weight, so that every product, and their sum, is exact as printed.

    The shares get `fewest` decimals, or as many more as it takes for the printed total, `rounded` to
    `decimals`, to be the true figure. The sum is `exact` if no share was shortened.
    """
    true = [share * weight for share, weight in factors]
    figure = rounded(sum(true, Fraction(0)), decimals)
    # Thirds that add up to just where the rounding turns are short of it at any length, unless rounded up.
    ways = (
        (places, shorten)
        for places in count(fewest)
        for shorten in ([rounded] if places == fewest else [rounded, round_up])
    )
    while True:
        places, shorten = next(ways)
        shares = [shorten(share, places) for share, _ in factors]
        products = [share.value * weight for share, (_, weight) in zip(shares, factors, strict=True)]
        written = written_sum(products, max(decimals + 1, fewest_decimals(products, places)))
        if rounded(written.total.value, decimals) == figure:
            return shares, written._replace(exact=products == true)
