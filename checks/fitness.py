"""From one agent's trials to its status and figures."""

from __future__ import annotations

import math
from dataclasses import dataclass
from fractions import Fraction

from checks.decimals import round_down, round_half_up, written
from checks.trials import Suite, Trial

_POINTS = {"success": 40, "reliability": 30, "cost_efficiency": 30}
FIGURES = ("composite", *_POINTS)


@dataclass(frozen=True)
class Fitness:
    status: str
    figures: dict[str, str | None]
    height: Fraction
    """What places the row: the exact composite if ranked, the figure if at least, else 0."""
    trials: int
    passed: int
    unmeasured: list[str]
    unknown_amounts: list[str]


def fitness(by_task: dict[str, list[Trial]], suite: Suite) -> Fitness:
    measured = {task: trials for task, trials in by_task.items() if len(trials) >= suite.measured_from}
    unmeasured = [task for task in suite.tasks if task not in measured]
    unknown_amounts = [
        task
        for task, trials in measured.items()
        if any(amount not in trial.known for trial in trials for amount in suite.budget)
    ]
    has_gaps = bool(unmeasured or unknown_amounts)

    figures: dict[str, str | None] = dict.fromkeys(FIGURES)
    status, height = "early", Fraction(0)
    if 3 * len(unmeasured) <= len(suite.tasks):
        per_task = [_components(trials, suite) for trials in measured.values()]
        means = {name: Fraction(sum(task[name] for task in per_task), len(suite.tasks)) for name in _POINTS}
        composite = Fraction(sum(points * means[name] for name, points in _POINTS.items()))
        rounded = round_down if has_gaps else round_half_up
        figures["composite"] = written(rounded(composite, 1), 1)
        figures.update({name: written(rounded(mean, 3), 3) for name, mean in means.items()})
        status, height = (
            ("at_least", Fraction(rounded(composite, 1), 10)) if has_gaps else ("ranked", composite)
        )

    verdicts = [trial.passed for trials in by_task.values() for trial in trials]
    return Fitness(status, figures, height, len(verdicts), sum(verdicts), unmeasured, unknown_amounts)


def _components(trials: list[Trial], suite: Suite) -> dict[str, Fraction]:
    tried, passed = len(trials), sum(trial.passed for trial in trials)
    # An unknown amount is charged the whole budget, and no amount is charged more.
    spent = sum(
        sum(min(trial.known.get(amount, limit), limit) for trial in trials) / limit
        for amount, limit in suite.budget.items()
    )
    return {
        "success": Fraction(passed, tried),
        "reliability": Fraction(math.comb(passed, 3), math.comb(tried, 3)),
        "cost_efficiency": 1 - Fraction(spent) / (tried * len(suite.budget)),
    }
