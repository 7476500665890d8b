"""Sierra's tau-bench and tau2. Both log `user_cost`, which is the simulated customer's and is not read."""

from collections.abc import Iterable, Iterator
from decimal import Decimal
from pathlib import Path
from typing import Any

from proofboard.agents.logs.attempts import (
    Agent,
    Amounts,
    Attempt,
    Cause,
    Evaluation,
    effort_in,
    require_distinct,
)
from proofboard.agents.logs.documents import (
    amount,
    at,
    count,
    entries,
    fingerprint,
    read_json,
    require_all,
    retry_count,
    text_at,
)
from proofboard.agents.logs.folders import inside

SIMULATIONS = "simulations"

# How near to 1 Sierra's own metrics require a reward to be.
_TOLERANCE = Decimal("1e-6")
# The simulated customer is part of the harness.
_INFRASTRUCTURE = ("infrastructure_error", "user_error")


def read_tau_bench(log: list[Any], agent: str) -> list[Attempt]:
    """The file names no agent and states no plan, so only a hole among its trials shows it unfinished."""
    attempts = [
        Attempt(
            Agent(agent),
            Evaluation(),
            task=text_at(result, "task_id"),
            trial=text_at(result, "trial"),
            score=_share(result.get("reward")),
            error=at(result, "info", "error"),
            number=text_at(result, "trial") or None,
            question=fingerprint(asked) if (asked := at(result, "info", "task", "instruction")) else None,
        )
        for result in entries(log, "results")
    ]
    require_distinct(attempts)
    tasks, rounds = {each.task.strip().casefold() for each in attempts}, {each.number for each in attempts}
    require_all(len(attempts), len(tasks) * len(rounds), "trials")
    return attempts


def read_tau2(log: dict[str, Any], folder: Path) -> list[Attempt]:
    """The simulations are in the log, or each in a file of its own beside it."""
    about = at(log, "info", "agent_info")
    scaffold = text_at(about, "implementation")
    agent = Agent(text_at(about, "llm") or scaffold, scaffold, effort_in(at(about, "llm_args")))
    domain = Evaluation(text_at(log, "info", "environment_info", "domain_name"))
    simulations: Iterable[object]
    if log.get(SIMULATIONS):
        simulations = entries(log[SIMULATIONS], SIMULATIONS)
    else:
        simulations = (read_json(path) for path in inside(folder / SIMULATIONS) if path.suffix == ".json")
    tries = [list(_attempts(simulation, agent, domain)) for simulation in simulations]
    require_distinct(each[-1] for each in tries)
    planned = len(entries(log.get("tasks"), "tasks")) * count(at(log, "info", "num_trials"))
    require_all(len(tries), planned, "trials")
    return [attempt for each in tries for attempt in each]


def _attempts(simulation: object, agent: Agent, domain: Evaluation) -> Iterator[Attempt]:
    ending = text_at(simulation, "termination_reason")
    attempt = Attempt(
        agent,
        domain,
        task=text_at(simulation, "task_id"),
        trial=text_at(simulation, "id"),
        score=_share(at(simulation, "reward_info", "reward")),
        amounts=Amounts(seconds=amount(at(simulation, "duration")), usd=amount(at(simulation, "agent_cost"))),
        error=Cause.INFRASTRUCTURE.of(ending) if ending in _INFRASTRUCTURE else "error" in ending and ending,
        number=text_at(simulation, "trial") or None,
    )
    discarded = retry_count(at(simulation, "hallucination_retries_used"))
    return attempt.after([Cause.INFRASTRUCTURE.of("the simulated customer made things up")] * discarded)


def _share(reward: object) -> Decimal | None:
    value = None if reward == "NaN" else amount(reward)
    if value is None or value > 1 + _TOLERANCE:
        return None
    return Decimal(1) if value >= 1 - _TOLERANCE else value
