"""Which columns are no test: by their names, and by their numbers. Each verdict is shown to the user."""

import re
from collections.abc import Hashable, Iterator, Mapping, Sequence
from decimal import Decimal
from enum import StrEnum
from itertools import islice, pairwise
from typing import NamedTuple

MOST_COLUMNS_COMPARED = 60
MOST_ROWS_COMPARED = 100

# A column sums up others only if the odds that it matches them by luck are below this.
_LUCK = 0.01
_LONGEST_GROUP = 12


class LeftOut(StrEnum):
    """Why a column is no test. Each follows the word "as"."""

    SUMMARY = "summing up other columns"
    POSITION = "a rank or a row number"
    NO_RESULT = "no result of a test"
    TEXT = "not numbers"
    UNNAMED = "having no name"
    UNREAD = "naming neither the model, the test nor the result"
    UNWANTED = "not named by --test"


_BY_NAME = {
    LeftOut.POSITION: r"^(#|id|idx|index|no\.?|pos|position|place|row|unnamed: \d+|level 0)$|\brank(ing)?\b",
    LeftOut.NO_RESULT: (
        r"[$€£]|^(#|n |num |number of )|^(n|context|samples|runs|trials|questions|cases|steps)$"
        r"|\b(costs?|price|usd|params|parameters|size|tokens?|votes|latency|seconds|secs|ms|throughput"
        r"|stderr|std|stdev|stddev|sd|sem|ci|deviation|variance|standard error|timestamp|temperature|seed"
        r"|context (length|window)|test cases)\b"
        r"|\b(time|duration|speed|date|year|version|count|limit|se)( \(.*\))?$"
    ),
    # `avg@8` and average precision are results.
    LeftOut.SUMMARY: (
        r"\b(overall|total|sum|mean|median|avg|average|aggregate|composite)\b(?!@| (average )?precision)"
    ),
}


def by_name(name: str) -> LeftOut | None:
    words = " ".join(re.sub(r"(?<=[a-z])(?=[A-Z][a-z])|[_/-]", " ", name).casefold().split())
    return next((verdict for verdict, pattern in _BY_NAME.items() if re.search(pattern, words)), None)


Numbers = Mapping[Hashable, Decimal]


class _Rounded(NamedTuple):
    """A column's numbers by row, and how far rounding may have moved each."""

    name: str
    values: Mapping[Hashable, float]
    slack: float


def by_numbers(columns: Mapping[str, Numbers]) -> dict[str, LeftOut]:
    """The columns that count the rows, and those that are the mean or the sum of others."""
    verdicts = {name: LeftOut.POSITION for name, values in columns.items() if _counts_rows(values)}
    rest = [_rounded(name, values) for name, values in columns.items() if values and name not in verdicts]
    if len(rest) > MOST_COLUMNS_COMPARED:
        return verdicts
    summaries: list[_Rounded] = []
    # A mean of all the tests shows only once the means of their groups are out of the way.
    while found := [column for column in rest if _is_summary(column, rest, summaries)]:
        summaries += found
        rest = [column for column in rest if column not in found]
    return verdicts | {column.name: LeftOut.SUMMARY for column in summaries}


def _counts_rows(values: Numbers) -> bool:
    """0, 1, 2 or 1, 2, 3 in any order, and ranks with ties, as in 1, 2, 2, 4."""
    ordered = sorted(values.values())
    if len(set(ordered)) < 3 or ordered[0] not in (0, 1):
        return False
    return all(this in (last, ordered[0] + at) for at, (last, this) in enumerate(pairwise(ordered), 1))


def _rounded(name: str, values: Numbers) -> _Rounded:
    finest = min(int(value.as_tuple().exponent) for value in values.values())
    slack = max(10.0 ** min(finest, 0) / 2, 1e-9)
    return _Rounded(name, {row: float(value) for row, value in values.items()}, slack)


def _is_summary(column: _Rounded, columns: Sequence[_Rounded], summaries: Sequence[_Rounded]) -> bool:
    others = [each for each in columns if each is not column]
    neighbours = list(_groups(others))
    trials = [
        (others, _LUCK),
        (summaries, _LUCK),
        *((group, _LUCK / len(neighbours)) for group in neighbours),
    ]
    return any(
        _luck(column, group, divisor) < allowed
        for group, allowed in trials
        if len(group) > 1
        for divisor in (len(group), 1)
    )


def _groups(columns: Sequence[_Rounded]) -> Iterator[Sequence[_Rounded]]:
    for start in range(len(columns)):
        for end in range(start + 2, min(start + _LONGEST_GROUP, len(columns)) + 1):
            yield columns[start:end]


def _luck(column: _Rounded, group: Sequence[_Rounded], divisor: int) -> float:
    """The odds that `column` is the group's sum over `divisor` by chance. It is 1 if any row disagrees."""
    slack, odds = column.slack + sum(each.slack for each in group) / divisor, 1.0
    for row, value in islice(column.values.items(), MOST_ROWS_COMPARED):
        parts = [each.values[row] for each in group if row in each.values]
        if len(parts) == len(group):
            if abs(sum(parts) / divisor - value) > slack:
                return 1.0
            # Where the columns agree anyway, or all but one are 0, a match shows nothing.
            room = max(parts) - min(parts) if divisor > 1 else sum(parts) - max(parts)
            odds *= 2 * slack / max(room, 2 * slack)
    return odds
