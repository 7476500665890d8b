"""Which way is better, and between which ends. Only ranks, an arrow or the user can settle the first."""

import re
import shlex
from collections.abc import Iterable, Sequence
from decimal import Decimal
from math import ceil

from proofboard.files.problems import Unreadable, quoted
from proofboard.sources.survey.choices import FRACTION, PERCENT, Answer, Scale, flag
from proofboard.sources.survey.columns import decimals_of, usual_decimals, words_of

# Numbers that all lie at or below this could as well be marks out of 5 or 10.
_HIGHEST_MARK = 10
# More decimals than these are a float's noise, unless the numbers are small.
_MOST_DECIMALS = 4
# These words only ever lead to a question. The everyday ones count in a name, and not in running text.
_MEASURES = (
    r"error(?= rates?\b)|regret|hallucination|toxicity|perplexity|ppl|[wcde]er|r?mse|rmsd|mae|s?mape|mase"
    r"|crps|fid|fvd|lpips|abs ?rel|mpjpe|ece|brier|nll|bp[bc]|rtf|attack success"
)
_EVERYDAY = "lower|(?<!standard )error|err|loss|latency|time|seconds|cost|rank|failure|violation"
_SAID_OUTRIGHT = (
    r"\b(lower|smaller|less|fewer)\b( \w+)?,? (is|are|the|=|means|indicates?) better|越[低小]越好"
)
_DOWN, _UP = r"[↓⬇⇓]|\\[dD]ownarrow", r"[↑⬆⇑]|\\[uU]parrow"


def arrow_in(name: str) -> bool | None:
    """Whether an arrow says that lower is better. None if there is none."""
    down, up = (bool(re.search(arrows, name)) for arrows in (_DOWN, _UP))
    return None if down == up else down


def signs_of_lower(text: str, *, is_prose: bool = False) -> set[str]:
    """The words by which lower may be better. An arrow, or a phrase that says so, counts as "lower"."""
    words = words_of(text)
    known = _MEASURES if is_prose else f"{_MEASURES}|{_EVERYDAY}"
    is_said = re.search(_DOWN, text) or re.search(_SAID_OUTRIGHT, words)
    return {
        *re.findall(rf"\b({known})(?:(?<=error|ation|ilure)s)?\b", words),
        *(["lower"] if is_said else []),
    }


def directions(columns: Sequence[str]) -> list[Answer]:
    return [Answer(f"{way} is better", f"{way}_is_better", columns) for way in ("lower", "higher")]


def flags_for(way: str, columns: Sequence[str]) -> str:
    return " ".join(flag(f"{way}-is-better", column) for column in columns)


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
