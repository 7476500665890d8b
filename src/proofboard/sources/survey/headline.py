"""What a table ranks by. Its own verdict says so: its ranks, its total, and the order of its rows."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from math import factorial

from proofboard.files.problems import quoted
from proofboard.sources.survey.columns import (
    LeftOut,
    Numbers,
    averaged_in,
    by_name,
    by_numbers,
    counts_rows,
    falls_with,
    is_rank,
    left_out_by_name,
    slope_of,
    total_words,
    words_of,
)

# With fewer rows, some column is sorted by chance.
_FEWEST_SORTED = 4
_MARGIN = 0.1
# Ranks that a column follows less well than this say nothing of it.
FOLLOWS = 0.5
_CHANCE = 0.06
_ERROR_PART = re.compile(
    r"(?<=.)(±.*|[(\[][^()]*(±|\b(ci|se|sem|sd|std\w*|confidence|standard)\b).*)", re.IGNORECASE
)


@dataclass(frozen=True, slots=True)
class Headline:
    """The `name` of the column that the table ranks by, if it has one, and `why` it is taken for that.

    `tests` are the columns that it is the plain mean of, or else itself. `rivals` could as well be it.
    """

    name: str | None = None
    why: str = ""
    tests: tuple[str, ...] = ()
    rivals: tuple[str, ...] = ()


class Columns:
    """A table's columns of numbers, each in the order of the rows, which means something if `is_ordered`.

    One that `has_errors` has one beside each value, so that "Elo (95% CI)" is an Elo, and no interval.
    """

    def __init__(
        self, numbers: Mapping[str, Numbers], has_errors: Callable[[str], bool], *, is_ordered: bool
    ) -> None:
        self._called = {
            name: _ERROR_PART.sub("", name) if _ERROR_PART.search(name) and has_errors(name) else name
            for name in numbers
        }
        self.numbers = {name: values for name, values in numbers.items() if values}
        self._is_ordered = is_ordered
        named = {name: left_out_by_name(self._called[name], values) for name, values in self.numbers.items()}
        # A saturated test may be constant too, but not at a number that is no percentage.
        counts = (
            name for name in named if self._is_constant(name) and max(self.numbers[name].values()) > 100
        )
        named |= dict.fromkeys(counts, LeftOut.NO_RESULT)
        self.left_out = {name: why for name, why in named.items() if why}
        self.left_out |= by_numbers({n: values for n, values in self.numbers.items() if not named[n]})
        self._figures = [name for name in self.numbers if self.left_out.get(name) is not LeftOut.POSITION]
        self.results = [name for name in self._figures if self.left_out.get(name) is not LeftOut.NO_RESULT]
        self.tests = [name for name in self.numbers if name not in self.left_out]
        self.rank = self._rank()

    def slope(self, name: str) -> int:
        return slope_of(self.numbers[name]) if self._is_ordered else 0

    def sorted_beyond_chance(self) -> list[str]:
        """What the rows are sorted by, results first. Among many columns of a few rows, one may just be.

        A name does not overrule this, but rows that rise in size or cost are only laid out so.
        """
        falling = (name for name in self._figures if name not in self.results and self.slope(name) > 0)
        orders = {name: factorial(min(len(self.numbers[name]), 20)) for name in (*self.results, *falling)}
        return [
            name for name in orders if self.slope(name) and 2 * len(self.results) / orders[name] < _CHANCE
        ]

    def against_rank(self, name: str) -> float:
        """A few gaps are not held against a column. One that is mostly gaps cannot be what ranks."""
        ranks, values = self.numbers.get(self.rank or "", {}), self.numbers[name]
        shared = {row: rank for row, rank in ranks.items() if row in values}
        return falls_with(shared if 2 * len(shared) > len(ranks) else ranks, values)

    def headline(self, rank_by: str | None, measured: Collection[str]) -> Headline:
        """The user has said which way is better in the `measured` columns, so those are results too."""
        if rank_by:
            return self._headline(rank_by, "--rank-by names it")
        if self.rank and (follower := self._follower()):
            return self._headline(follower, f"it follows {quoted(self.rank)} best")
        if self._fit_of_the_mean() <= FOLLOWS and (totals := self._totals()):
            first, *rivals = totals
            if not (self.slope(first) or _is_bare(self._called[first]) or self._averaged(first)):
                rivals += self.sorted_beyond_chance()
            return self._headline(first, "it is the table's total", rivals)
        if len(results := [n for n in self.numbers if n in self.results or n in measured]) == 1:
            return self._headline(results[0], "it is the only column of results")
        return Headline()

    def _headline(self, name: str, why: str, rivals: Sequence[str] = ()) -> Headline:
        return Headline(name, why, tuple(self._averaged(name) or [name]), tuple(rivals))

    def _averaged(self, name: str) -> list[str]:
        """The plainest columns are tried first, so that a mean of groups is traced down to their tests."""
        summaries = [each for each in self.results if each not in self.tests]
        pools = dict.fromkeys(map(tuple, (self.tests, self.results, self._figures, summaries)))
        for pool in pools:
            others = {each: self.numbers[each] for each in pool if each != name}
            if found := averaged_in(self.numbers[name], others):
                return found
        return []

    def _rank(self) -> str | None:
        """A `#` may only count the rows. It is a rank if a column of results falls with it."""
        if named := next((name for name, values in self.numbers.items() if is_rank(name, values)), None):
            return named
        for name in (name for name in self.numbers if words_of(name) in ("#", "no", "no.")):
            places = self.numbers[name]
            if counts_rows(places) and any(falls_with(places, self.numbers[n]) > 0.9 for n in self.results):
                return name
        return None

    def _follower(self) -> str | None:
        """None if the ranks follow no column, or none as well as they do the mean of the tests."""
        assert self.rank
        # A bound or a cost must not win over a result whose rounding has left a few ties.
        fits = {n: abs(self.against_rank(n)) - _MARGIN * (n not in self.results) for n in self._figures}
        best = max(
            fits,
            key=lambda name: (fits[name], bool(total_words(self._called[name])), len(self.numbers[name])),
            default=None,
        )
        if best is None or fits[best] < FOLLOWS - _MARGIN:
            return None
        return best if total_words(self._called[best]) or self._fit_of_the_mean() <= fits[best] else None

    def _fit_of_the_mean(self) -> float:
        if not self.rank or len(self.tests) < 2:
            return 0
        complete = set.intersection(*(set(self.numbers[name]) for name in self.tests))
        sums = {row: sum((self.numbers[name][row] for name in self.tests), Decimal()) for row in complete}
        return abs(falls_with(self.numbers[self.rank], sums))

    def _is_constant(self, name: str) -> bool:
        """Such as a "total_tests" of 225, which ranks nothing."""
        values = self.numbers[name].values()
        return len(values) > 2 and len(set(values)) == 1

    def _totals(self) -> list[str]:
        """The likeliest, and any that nothing tells from it."""
        words = {
            name: set() if self._is_constant(name) else total_words(self._called[name])
            for name in self.results
        }
        # In "Puzzles score" beside "Essays score", the word marks no total, unless rows are sorted by one.
        shared = set.intersection(*words.values()) if len(words) > 1 else set()
        sorted_by = {
            name: self.slope(name) != 0
            and (len(self.numbers[name]) >= _FEWEST_SORTED or words[name] > shared)
            for name in self.results
        }
        summed = [name for name in self.results if name not in self.tests and not by_name(name)]
        named = [name for name in self.results if words[name] > shared or (words[name] and sorted_by[name])]
        merits = {
            name: (sorted_by[name], len(self._averaged(name)), _is_bare(self._called[name]), self.slope(name))
            for name in named or [name for name in summed if self._averaged(name) == self.tests]
        }
        best = [name for name in merits if merits[name] == max(merits.values())]
        return best[:1] if best and any(merits[best[0]]) else best


def _is_bare(name: str) -> bool:
    """As "Overall" or "Overall score" is, and "Coding score" is not."""
    return {word for word in words_of(name).split() if word.isalpha()} <= total_words(name) | {"global"}
