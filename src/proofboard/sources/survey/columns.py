"""What a column's name and numbers say of it. A name is weak evidence, and serves where numbers cannot."""

import re
from bisect import bisect_left, bisect_right, insort
from collections import Counter
from collections.abc import Hashable, Iterator, Mapping, Sequence
from decimal import Decimal
from enum import StrEnum
from itertools import groupby, islice, pairwise
from statistics import multimode
from typing import NamedTuple, TypeAlias

MOST_COLUMNS_COMPARED = 60
MOST_ROWS_COMPARED = 100

# A column sums up others only if the odds that it matches them by luck are below this.
_LUCK = 0.01
_LONGEST_GROUP = 12
# Real tables have the odd row whose average was not worked out again.
_NEARLY_ALL = 0.9

Numbers: TypeAlias = Mapping[Hashable, Decimal]


class LeftOut(StrEnum):
    """Why a column is no test. Each follows the word "as"."""

    SUMMARY = "summing up other columns"
    POSITION = "a rank or a row number"
    NO_RESULT = "no result of a test"
    TEXT = "not numbers"
    UNNAMED = "having no name"
    UNREAD = "naming neither the model, the test nor the result"
    UNWANTED = "not named by --test"
    RESTATED = "giving the interval again"
    BESIDE = "not what the table ranks by"


_RANK = r"^(pos|position|place|platz|puesto|место)$|\b(rank(ing)?|rang)\b|排名|名次|順位|순위"
LOW_END = r"\b(low(er)?|lo|lb|q0\d*|p0?[25]|2\.5)\b"
HIGH_END = r"\b(high(er)?|upper|hi|ub|q9\d*|p9[57]\d?|97\.5)\b"
INTERVAL = r"\b(ci\d*|confidence|interval|margin)\b|^(±|\+ ?[-−]?)$"
STANDARD_ERROR = r"\b(stderr|std err(or)?|sem|standard error)\b|\bse$"
_BY_NAME = {
    LeftOut.POSITION: (
        r"^(#|id|idx|index|no\.?|pos|position|place|row|unnamed: \d+|level 0|\W*rank(ing)?\W*(ub\W*)?)$"
    ),
    LeftOut.NO_RESULT: (
        r"[$€£]|^(#|n |num |number of )|^(n|context|samples|runs|trials|questions|cases|steps)$"
        r"|\b(costs?|price|usd|params|parameters|size|tokens?|votes|latency|seconds|secs|throughput|g?flops"
        r"|std|stdev|stddev|sd|deviation|variance|timestamp|temperature|seed|bound|lower|upper|q\d{3}"
        r"|context (length|window)|test cases)\b"
        r"|\b(time|length|duration|speed|date|year|version|count|limit|ms\)?)( \(.*\))?$"
        rf"|{INTERVAL}|{STANDARD_ERROR}"
    ),
    # `avg@8` and average precision are results.
    LeftOut.SUMMARY: (
        r"^sum$|\b(overall|total|mean|median|avg|average|aggregate|composite)\b"
        r"(?!@| (average )?precision| iou)"
    ),
}
_TOTAL = (
    r"\b(?:average|avg|mean|overall|total|score|elo|rating|aggregate|composite"
    r"|moyenne|promedio|média|durchschnitt|gesamt|среднее|итого)\b(?!@)|平均分?|[总總]分|[综綜総]合|평균|종합"
)


def words_of(name: str) -> str:
    parted = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])|[_/-]|\$\\[a-zA-Z]+arrow\$", " ", name)
    return " ".join(parted.casefold().split())


def is_called(name: str, pattern: str) -> bool:
    return bool(re.search(pattern, words_of(name)))


def by_name(name: str) -> LeftOut | None:
    return next((verdict for verdict, pattern in _BY_NAME.items() if is_called(name, pattern)), None)


def total_words(name: str) -> set[str]:
    """The words that make this name a total's. "Total cost" has none."""
    return set() if by_name(name) is LeftOut.NO_RESULT else set(re.findall(_TOTAL, words_of(name)))


def left_out_by_name(name: str, values: Numbers) -> LeftOut | None:
    """An "Index" of 61.5 counts no rows, whatever its name."""
    if is_rank(name, values):
        return LeftOut.POSITION
    verdict = by_name(name)
    return None if verdict is LeftOut.POSITION and not _are_places(values) else verdict


def _are_places(values: Numbers) -> bool:
    return all(value == int(value) for value in values.values())


def is_rank(name: str, values: Numbers) -> bool:
    """Called so, and whole numbers from the top. A "Mean rank" or a "Reciprocal-Rank Score" is a result."""
    return (
        is_called(name, _RANK)
        and not total_words(name)
        and _are_places(values)
        and min(values.values(), default=2) in (0, 1)
    )


def falls_with(places: Mapping[Hashable, Decimal | int], values: Numbers) -> float:
    """Over all pairs of rows in different places: 1 if the later is always lower, -1 if always higher."""
    earlier: list[Decimal] = []
    balance = pairs = passed = 0
    for _, group in groupby(sorted(places, key=places.__getitem__), places.__getitem__):
        rows = list(group)
        here = [values[row] for row in rows if row in values]
        balance += sum(
            len(earlier) - bisect_right(earlier, each) - bisect_left(earlier, each) for each in here
        )
        pairs, passed = pairs + passed * len(rows), passed + len(rows)
        for value in here:
            insort(earlier, value)
    return balance / pairs if pairs else 0


def slope_of(values: Numbers) -> int:
    """1 if the rows are sorted from the highest down, -1 if from the lowest up, and else 0."""
    steps = Counter((this < last) - (this > last) for last, this in pairwise(values.values()))
    # A long table stays sorted though a late row was put at its end.
    if min(steps[1], steps[-1]) > (late := len(values) // 20):
        return 0
    trend = falls_with({row: at for at, row in enumerate(values)}, values)
    slope = 1 if trend > 0 else -1
    return slope if steps[slope] and steps[-slope] <= late and abs(trend) > 0.5 else 0


def lies_between(values: Numbers, others: Sequence[Numbers]) -> bool:
    """On every row, as any weighted mean of them would."""
    rows = ((value, [each[row] for each in others if row in each]) for row, value in values.items())
    return all(min(parts) <= value <= max(parts) for value, parts in rows if parts)


def decimals_of(value: Decimal) -> int:
    return max(0, -int(value.as_tuple().exponent))


def usual_decimals(values: Sequence[Decimal]) -> int:
    """Of several that are as common, the most, since programs drop the zeros at the end."""
    return max(multimode(map(decimals_of, values)), default=0)


class _Rounded(NamedTuple):
    """A column's numbers by row, and how far rounding may have moved each."""

    name: str
    values: Mapping[Hashable, float]
    slacks: Mapping[Hashable, float]


def by_numbers(columns: Mapping[str, Numbers]) -> dict[str, LeftOut]:
    """The columns that count the rows, and those that are the mean or the sum of others."""
    verdicts = {name: LeftOut.POSITION for name, values in columns.items() if counts_rows(values)}
    rest = [_rounded(name, values) for name, values in columns.items() if values and name not in verdicts]
    if len(rest) > MOST_COLUMNS_COMPARED:
        return verdicts
    summaries: list[_Rounded] = []
    # A mean of all the tests shows only once the means of their groups are out of the way.
    while found := [column for column in rest if _is_summary(column, rest, summaries)]:
        summaries += found
        rest = [column for column in rest if all(column is not each for each in found)]
    return verdicts | {column.name: LeftOut.SUMMARY for column in summaries}


def counts_rows(values: Numbers) -> bool:
    """0, 1, 2 or 1, 2, 3 in any order, and ranks with ties, as in 1, 2, 2, 4."""
    ordered = sorted(values.values())
    if len(set(ordered)) < 3 or ordered[0] not in (0, 1):
        return False
    return all(this in (last, ordered[0] + at) for at, (last, this) in enumerate(pairwise(ordered), 1))


def averaged_in(total: Numbers, columns: Mapping[str, Numbers]) -> list[str]:
    """The most neighbouring `columns` whose plain mean is `total`, to its printed digits."""
    mean = _rounded("", total)
    others = [_rounded(name, values) for name, values in columns.items() if values]
    groups = [others, *(_groups(others, len(others)) if len(others) <= MOST_COLUMNS_COMPARED else ())]
    for group in sorted(groups, key=len, reverse=True):
        allowed = _LUCK if len(group) == len(others) else _LUCK / len(groups)
        if len(group) > 1 and _luck(mean, group, len(group), _NEARLY_ALL) < allowed:
            return [each.name for each in group]
    return []


def _rounded(name: str, values: Numbers) -> _Rounded:
    """A value has the digits that it shows, though `8` among `8.25` is `8.00`, and `8.2` may be `8.20`."""
    decimals = {row: decimals_of(value) for row, value in values.items()}
    least = min(max(multimode(decimals.values()), default=0), 2)
    slack = {digits: max(10.0 ** -max(digits, least) / 2, 1e-9) for digits in set(decimals.values())}
    slacks = {row: slack[digits] for row, digits in decimals.items()}
    return _Rounded(name, {row: float(value) for row, value in values.items()}, slacks)


def _is_summary(column: _Rounded, columns: Sequence[_Rounded], summaries: Sequence[_Rounded]) -> bool:
    others = [each for each in columns if each is not column]
    neighbours = list(_groups(others, _LONGEST_GROUP))
    trials = [
        (others, _LUCK),
        (summaries, _LUCK),
        *((group, _LUCK / len(neighbours)) for group in neighbours),
    ]
    return any(
        _luck(column, group, divisor, 1) < allowed
        for group, allowed in trials
        if len(group) > 1
        for divisor in (len(group), 1)
    )


def _groups(columns: Sequence[_Rounded], longest: int) -> Iterator[Sequence[_Rounded]]:
    for start in range(len(columns)):
        for end in range(start + 2, min(start + longest, len(columns)) + 1):
            yield columns[start:end]


def _luck(column: _Rounded, group: Sequence[_Rounded], divisor: int, share: float) -> float:
    """The odds that `column` is the group's sum over `divisor` by chance.

    It is 1 unless that `share` of the complete rows agree.
    """
    step = -(-len(column.values) // MOST_ROWS_COMPARED)
    rows = list(islice(column.values, 0, None, step))
    odds, agreed, missed = 1.0, 0, 0
    for row in rows:
        parts = [each.values[row] for each in group if row in each.values]
        if len(parts) < len(group):
            continue
        slack = column.slacks[row] + sum(each.slacks[row] for each in group) / divisor
        if abs(sum(parts) / divisor - column.values[row]) <= slack * 1.001:
            # Where the columns agree anyway, or all but one are 0, a match shows nothing.
            room = max(parts) - min(parts) if divisor > 1 else sum(parts) - max(parts)
            odds, agreed = odds * 2 * slack / max(room, 2 * slack), agreed + 1
        elif (missed := missed + 1) > (1 - share) * len(rows):
            return 1.0
    return odds if agreed >= share * (agreed + missed) else 1.0
