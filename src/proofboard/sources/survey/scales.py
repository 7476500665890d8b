"""Which way is better, and between which ends. Only ranks, an arrow or the user can settle the first."""

import shlex
from collections.abc import Iterable, Sequence
from decimal import Decimal
from math import ceil

from proofboard.files.problems import Unreadable, quoted
from proofboard.sources.survey.choices import FRACTION, PERCENT, Answer, Scale, flag
from proofboard.sources.survey.columns import decimals_of, is_called, usual_decimals

# Numbers that all lie at or below this could as well be marks out of 5 or 10.
_HIGHEST_MARK = 10
# More decimals than these are a float's noise, unless the numbers are small.
_MOST_DECIMALS = 4
# These words only ever lead to a question.
_LOWER = (
    r"\b(lower|errors?|err|loss|latency|time|seconds|cost|rank|regret|failures?|hallucinations?|toxicity"
    r"|violations?|perplexity|ppl|[wcde]er|r?mse|rmsd|mae|s?mape|mase|crps|fid|fvd|ece|brier|nll|bp[bc]|rtf)\b"
)


def arrow_in(name: str) -> bool | None:
    """Whether an arrow says that lower is better. None if there is none."""
    down, up = (any(arrow in name for arrow in arrows) for arrows in ("↓⬇⇓", "↑⬆⇑"))
    return None if down == up else down


def may_be_lower(name: str) -> bool:
    return is_called(name, _LOWER)


def directions(column: str) -> list[Answer]:
    return [Answer(f"{way} is better", f"{way}_is_better", [column]) for way in ("lower", "higher")]


def which_way(column: str) -> str:
    return f"Pass {flag('lower-is-better', column)}, or {flag('higher-is-better', column)}."


def scale_of(values: Sequence[Decimal], *, has_percent_sign: bool, lower: bool) -> Scale | None:
    """A percentage or a fraction, if nothing suggests otherwise."""
    low, high = min(values), max(values)
    if low < 0 or high > 100 or (1 < high <= _HIGHEST_MARK and not has_percent_sign):
        return None
    scale = FRACTION if high <= 1 and not has_percent_sign else PERCENT
    return Scale(scale.best, scale.worst) if lower else scale


def needs_scale(column: str, values: Sequence[Decimal]) -> Unreadable:
    """To be averaged with other tests, as the table's author did not, a test must have ends."""
    span = (
        f"runs from {min(values)} to {max(values)}, so it may be no percentage"
        if values
        else "has no numbers"
    )
    remedy = (
        f"Pass --scale {shlex.quote(f'{column}=WORST:BEST')} with the values that count as 0% and 100%, "
        f"or {flag('skip', column)}. If the table ranks by it alone, pass {flag('rank-by', column)}."
    )
    return Unreadable(f"{quoted(column)} {span}.", remedy)


def printed_decimals(values: Iterable[Decimal], share: float = 1) -> int:
    """As many as show this share of a column's numbers whole, short of a float's noise."""
    numbers = list(values)
    largest = max(map(abs, numbers), default=Decimal(1))
    most = min(12, _MOST_DECIMALS + max(0, -largest.adjusted() - 1))
    decimals = sorted(map(decimals_of, numbers)) or [0]
    return min(most, decimals[ceil(share * len(decimals)) - 1])


def mean_decimals(means: Sequence[Decimal], leader: Decimal, parts: Sequence[Decimal]) -> int:
    """A mean that a program wrote has any number of digits. Then its parts and its leader say how many."""
    return min(printed_decimals(means), max(usual_decimals(parts), decimals_of(leader)))
