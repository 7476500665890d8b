"""Sierra's tau-bench and tau2. Both log `user_cost`, which is the simulated customer's and is not read."""

from collections.abc import Iterable, Iterator
from decimal import Decimal
from pathlib import Path
from typing import Any

from proofboard.agents.logs.attempts import (
    Agent,
    Amounts,
    Attempt,
    Batch,
    Cause,
    Evaluation,
    Reason,
    effort_in,
    require_distinct,
    settings_in,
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
_NEVER_RAN = "infrastructure_error"
_INFRASTRUCTURE = (_NEVER_RAN, "user_error")


def read_tau_bench(log: list[Any], agent: str) -> Batch:
    """The file names no agent and states no plan, so only a hole among its trials shows it unfinished."""
    attempts = [
        Attempt(
            Agent(agent, run=""),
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
    return Batch("tau-bench", attempts)


def read_tau2(log: dict[str, Any], path: Path) -> Batch:
    """The simulations are in the log, or each in a file of its own beside it."""
    agent = _agent(at(log, "info"), path.absolute().parent.name if path.stem == "results" else path.stem)
    domain = Evaluation(text_at(log, "info", "environment_info", "domain_name"))
    simulations: Iterable[object]
    if log.get(SIMULATIONS):
        simulations = entries(log[SIMULATIONS], SIMULATIONS)
    else:
        simulations = (
            read_json(each) for each in inside(path.parent / SIMULATIONS) if each.suffix == ".json"
        )
    tries = [list(_attempts(simulation, agent, domain)) for simulation in simulations]
    require_distinct(each[-1] for each in tries)
    planned = len(entries(log.get("tasks"), "tasks")) * count(at(log, "info", "num_trials"))
    require_all(len(tries), planned, "trials")
    return Batch("tau2", [attempt for each in tries for attempt in each])


def _agent(info: object, run: str) -> Agent:
    model, scaffold = text_at(info, "agent_info", "llm"), text_at(info, "agent_info", "implementation")
    args = at(info, "agent_info", "llm_args")
    stage = {key: at(info, key) for key in ("max_steps", "retrieval_config")}
    prompting = settings_in(stage | {"user": at(info, "user_info", "llm")})
    return Agent(
        model or scaffold, scaffold, effort_in(args), settings_in(args), prompting, run=None if model else run
    )


def _attempts(simulation: object, agent: Agent, domain: Evaluation) -> Iterator[Attempt]:
    ending = text_at(simulation, "termination_reason")
    attempt = Attempt(
        agent,
        domain,
        task=text_at(simulation, "task_id"),
        trial=text_at(simulation, "id"),
        score=None if ending == _NEVER_RAN else _share(at(simulation, "reward_info", "reward")),
        amounts=Amounts(seconds=amount(at(simulation, "duration")), usd=amount(at(simulation, "agent_cost"))),
        error=Cause.INFRASTRUCTURE.of(ending) if ending in _INFRASTRUCTURE else "error" in ending and ending,
        number=text_at(simulation, "trial") or None,
        odd=Reason.INFRASTRUCTURE if ending == _NEVER_RAN else None,
    )
    discarded = retry_count(at(simulation, "hallucination_retries_used"))
    return attempt.after([Cause.INFRASTRUCTURE.of("the simulated customer made things up")] * discarded)


def _share(reward: object) -> Decimal | None:
    value = None if reward == "NaN" else amount(reward)
    if value is None or value > 1 + _TOLERANCE:
        return None
    return Decimal(1) if value >= 1 - _TOLERANCE else value
