"""Is the new one worse? Two runs of one suite, task by task. What they spent never decides it."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import ceil, isqrt
from typing import NamedTuple

from ..figures import mean
from .scoring import Fitness, TaskTally, known_amounts, trials_by_task
from .suite import AMOUNTS

# The paired test is one-sided: it blames the agent for at most this share of the falls that chance made.
LEVEL = Fraction(5, 100)
_DEVIATIONS = Fraction(1645, 1000)  # that a normal variable exceeds as often as `LEVEL`
# Where nothing else varies, this is the fewest trials whose loss is beyond chance at `LEVEL`.
_FEWEST_LOST = 5
# A flaky task collapses by chance in at most one of 2^trials comparisons. Together they may add up to this.
_STEADY = Fraction(1, 64)
_ROOT_UNITS = 10**9


class Pair(NamedTuple):
    """One task, in the baseline and in the new run."""

    old: TaskTally
    new: TaskTally

    @property
    def task(self) -> str:
        return self.old.task

    @property
    def is_compared(self) -> bool:
        return bool(self.old.trials and self.new.trials)

    @property
    def fall(self) -> Fraction:
        return self.old.all_pass(1) - self.new.all_pass(1)

    @property
    def has_collapsed(self) -> bool:
        """From passing every trial to passing none."""
        return self.old.measured and self.new.measured and self.fall == 1

    @property
    def is_flaky(self) -> bool:
        return any(0 < tally.passed < tally.trials for tally in self)

    @property
    def is_cut_short(self) -> bool:
        """No run may pass by being measured less."""
        return not self.new.measured and self.new.trials < self.old.trials

    @property
    def variance(self) -> Fraction:
        """Of `fall`, if this task's trials were dealt between the two runs at random."""
        passed, trials = self.old.passed + self.new.passed, self.old.trials + self.new.trials
        return Fraction(passed * (trials - passed), self.old.trials * self.new.trials * (trials - 1))

    @property
    def half_step(self) -> Fraction:
        """Half of what `fall` changes by when one pass is dealt to the other run."""
        return (Fraction(1, self.old.trials) + Fraction(1, self.new.trials)) / 2


class Spending(NamedTuple):
    """The mean for a trial, over the `tasks` on which both runs give the amount."""

    old: Fraction
    new: Fraction
    tasks: int


@dataclass(frozen=True, slots=True)
class Comparison:
    """Success and falls are shares of 1, over the tasks that are compared. With none, they are None."""

    pairs: tuple[Pair, ...]
    success: tuple[Fraction, Fraction] | None
    smallest_fall: Fraction | None  # None too if not even a fall to 0 could be told from chance
    fell_beyond_chance: bool
    must_pass_failed: tuple[Pair, ...]
    collapsed: tuple[Pair, ...]
    held_steady: bool
    cut_short: tuple[Pair, ...]
    spending: dict[str, Spending]

    @property
    def fails(self) -> bool:
        broken = self.collapsed and self.held_steady
        return bool(self.must_pass_failed or self.fell_beyond_chance or broken or self.cut_short)


def compare(old: Fitness, new: Fitness, must_pass: Collection[str]) -> Comparison:
    pairs = tuple(map(Pair, old.tasks, new.tasks))
    compared = [pair for pair in pairs if pair.is_compared]
    collapsed = tuple(pair for pair in compared if pair.has_collapsed)
    return Comparison(
        pairs=pairs,
        success=_success(compared),
        smallest_fall=_smallest_fall(compared),
        fell_beyond_chance=_fell_beyond_chance(compared),
        must_pass_failed=tuple(each for each in pairs if each.task in must_pass and not _always_passed(each)),
        collapsed=collapsed,
        held_steady=_held_steady(compared),
        cut_short=tuple(pair for pair in pairs if pair.is_cut_short),
        spending=dict(_spending(old, new)),
    )


def rose_beyond_chance(old: Fitness, new: Fitness) -> bool:
    return _fell_beyond_chance([pair for pair in map(Pair, new.tasks, old.tasks) if pair.is_compared])


def _always_passed(pair: Pair) -> bool:
    return 0 < pair.new.trials == pair.new.passed


def _success(compared: Sequence[Pair]) -> tuple[Fraction, Fraction] | None:
    if not compared:
        return None
    old, new = (mean([tally.all_pass(1) for tally in side]) for side in zip(*compared, strict=True))
    return old, new


def _fell_beyond_chance(compared: Sequence[Pair]) -> bool:
    """The Cochran-Mantel-Haenszel test, with a task for each stratum and every task of the same weight."""
    varied = [pair for pair in compared if pair.variance]
    return bool(varied) and sum(pair.fall for pair in varied) >= _beyond_chance(varied)


def _beyond_chance(pairs: Sequence[Pair], least_variance: Fraction = Fraction(0)) -> Fraction:
    """The least sum of falls that chance does not explain, corrected for coming in whole trials."""
    variance = max(sum((pair.variance for pair in pairs), Fraction(0)), least_variance)
    deviation = Fraction(isqrt(ceil(variance * _ROOT_UNITS**2)) + 1, _ROOT_UNITS)
    return max(pair.half_step for pair in pairs) + _DEVIATIONS * deviation


def _smallest_fall(compared: Sequence[Pair]) -> Fraction | None:
    """Runs that never varied would have, had there been a fall: each lost trial adds its own variance."""
    if not compared:
        return None
    of_one_lost = mean([Fraction(1, pair.new.trials**2) for pair in compared])
    varied = [pair for pair in compared if pair.variance] or compared
    least_variance = Fraction(0) if _fell_beyond_chance(compared) else _FEWEST_LOST * of_one_lost
    fall = _beyond_chance(varied, least_variance) / len(compared)
    return fall if fall <= 1 else None


def _held_steady(compared: Sequence[Pair]) -> bool:
    """Whether so few tasks were flaky that chance would hardly have made one collapse."""
    flaky = (pair for pair in compared if pair.is_flaky)
    return sum(Fraction(1, 2 ** (pair.old.trials + pair.new.trials)) for pair in flaky) <= _STEADY


def _spending(old: Fitness, new: Fitness) -> Iterator[tuple[str, Spending]]:
    runs = [trials_by_task(run.record, (tally.task for tally in run.tasks)) for run in (old, new)]
    for amount in AMOUNTS:
        before, after = (
            {task: known_amounts(trials, amount) for task, trials in run.items()} for run in runs
        )
        if both := [task for task, used in before.items() if used and after[task]]:
            means = (mean([mean([*map(Fraction, run[task])]) for task in both]) for run in (before, after))
            yield amount, Spending(next(means), next(means), len(both))
