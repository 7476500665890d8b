"""From trials to figures. As on the score board, a gap can only hold an agent back."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from decimal import MAX_PREC, Context, Decimal, Inexact, localcontext
from fractions import Fraction
from math import comb, lcm
from operator import attrgetter, methodcaller

from ..figures import Figure, round_down, round_half_up
from ..ranking import Placing, Status, place
from .suite import RELIABLE_OVER, Record, Suite, Trial

WEIGHTS = {"success": 40, "reliability": 30, "cost_efficiency": 30}
COMPOSITE_DECIMALS = 1
COMPONENT_DECIMALS = 3

# Sums of decimals are as exact as fractions, and many times quicker over a long log.
_EXACT = Context(prec=MAX_PREC, traps=[Inexact])
# Real logs write 0 for "not recorded", and no trial is free. One can take no measurable time.
_ZERO_IS_UNKNOWN = ("tokens", "usd")


@dataclass(frozen=True, slots=True)
class TaskTally:
    """One agent on one task. `unknown` names each amount of the budget that some trial lacks."""

    task: str
    trials: int
    passed: int
    measured: bool
    cost_efficiency: Fraction
    unknown: tuple[str, ...]

    def all_pass(self, k: int) -> Fraction:
        """pass^k: the chance that k of these trials, drawn without replacement, all passed."""
        return Fraction(comb(self.passed, k), comb(self.trials, k))

    def agreement(self) -> Fraction:
        """The chance that three trials end the same way. It is never scored: always failing earns 1."""
        all_fail = Fraction(comb(self.trials - self.passed, RELIABLE_OVER), comb(self.trials, RELIABLE_OVER))
        return self.all_pass(RELIABLE_OVER) + all_fail


@dataclass(frozen=True, slots=True)
class Fitness:
    """One agent on one suite, with a tally for each of the suite's tasks."""

    record: Record
    tasks: tuple[TaskTally, ...]
    components: dict[str, Fraction]
    placing: Placing

    def shown(self, share: Fraction) -> Figure | None:
        """Round a figure from 0 to 1 as the composite is rounded."""
        if self.placing.status is Status.EARLY:
            return None
        rounded = round_half_up if self.placing.status is Status.RANKED else round_down
        return rounded(share, COMPONENT_DECIMALS)

    def pass_curve(self) -> list[Fraction]:
        """pass^1, pass^2 and so on, as far as every measured task has trials."""
        most = min((tally.trials for tally in self.tasks if tally.measured), default=0)
        return [_mean(self.tasks, methodcaller("all_pass", k)) for k in range(1, most + 1)]

    def agreement(self) -> Fraction:
        return _mean(self.tasks, TaskTally.agreement)


def score(record: Record, suite: Suite) -> Fitness:
    by_task = trials_by_task(record, suite.tasks)
    with localcontext(_EXACT):
        tasks = tuple(_tally(task, trials, suite) for task, trials in by_task.items())
    components = {
        "success": _mean(tasks, lambda tally: tally.all_pass(1)),
        "reliability": _mean(tasks, lambda tally: tally.all_pass(RELIABLE_OVER)),
        "cost_efficiency": _mean(tasks, lambda tally: tally.cost_efficiency),
    }
    composite = sum((WEIGHTS[name] * share for name, share in components.items()), Fraction(0))
    return Fitness(
        record, tasks, components, place(record.agent, _status(tasks), composite, COMPOSITE_DECIMALS)
    )


def trials_by_task(record: Record, tasks: Iterable[str]) -> dict[str, list[Trial]]:
    by_task: dict[str, list[Trial]] = {task: [] for task in tasks}
    for trial in record.trials:
        by_task[trial.task].append(trial)
    return by_task


def known_amounts(trials: Sequence[Trial], amount: str) -> list[Decimal]:
    logged = map(Decimal, filter(None, map(attrgetter(amount), trials)))
    return list(filter(None, logged) if amount in _ZERO_IS_UNKNOWN else logged)


def _tally(task: str, trials: Sequence[Trial], suite: Suite) -> TaskTally:
    passed = sum([trial.passed for trial in trials])
    if len(trials) < suite.trials:
        return TaskTally(task, len(trials), passed, False, Fraction(0), ())
    # The unspent shares add up to `unspent / whole`, which is made a fraction only once.
    unspent, whole, unknown = Decimal(0), Decimal(1), []
    for amount, printed in suite.budget.items():
        budget = Decimal(printed)
        used = known_amounts(trials, amount)
        if len(used) < len(trials):
            unknown.append(amount)
        # An amount that is unknown, or over its budget, adds nothing and takes nothing from the others.
        within = [each for each in used if each < budget]
        unspent, whole = unspent * budget + (len(within) * budget - sum(within)) * whole, whole * budget
    (top, bottom), (over, under) = unspent.as_integer_ratio(), whole.as_integer_ratio()
    cost_efficiency = Fraction(top * under, bottom * over * len(trials) * len(suite.budget))
    return TaskTally(task, len(trials), passed, True, cost_efficiency, tuple(unknown))


def _mean(tasks: Sequence[TaskTally], figure: Callable[[TaskTally], Fraction]) -> Fraction:
    """The mean over all of the suite's tasks, in which one that is not measured counts 0."""
    shares = [figure(tally).as_integer_ratio() for tally in tasks if tally.measured]
    common = lcm(*{bottom for _, bottom in shares})
    return Fraction(sum(top * (common // bottom) for top, bottom in shares), common * len(tasks))


def _status(tasks: Sequence[TaskTally]) -> Status:
    unmeasured = sum(not tally.measured for tally in tasks)
    if 3 * unmeasured > len(tasks):
        return Status.EARLY
    return Status.AT_LEAST if unmeasured or any(tally.unknown for tally in tasks) else Status.RANKED
