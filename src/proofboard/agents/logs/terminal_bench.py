"""Terminal-Bench 1's `results.json`. Only `run_metadata.json`, beside it, names the agent and the dataset."""

import re
from decimal import Decimal
from pathlib import Path, PurePosixPath
from typing import Any

from proofboard.agents.logs.attempts import (
    Agent,
    Amounts,
    Attempt,
    Batch,
    Cause,
    Counts,
    Evaluation,
    counts_in,
    effort_in,
    require_distinct,
    settings_in,
    total,
)
from proofboard.agents.logs.documents import (
    at,
    count,
    entries,
    listed,
    mapping,
    number,
    read_json,
    require_all,
    seconds_between,
    text_at,
)

RUN = "run_metadata.json"

_NTH_OF = re.compile(r"\.([0-9]{1,9})-of-([0-9]{1,9})(?:\.|$)")
# An agent that is stopped at its limit of time has not errored.
_NO_ERROR = ("", "unset", "none", "agent_timeout")
_INFRASTRUCTURE = ("agent_installation_failed",)


def read_results(log: dict[str, Any], folder: Path) -> Batch:
    metadata = folder / RUN
    run = read_json(metadata) if metadata.is_file() else {}
    scaffold, kwargs = text_at(run, "agent_name"), at(run, "agent_kwargs")
    model, name = text_at(run, "model_name"), text_at(run, "run_id") or folder.absolute().name
    agent = Agent(
        model or scaffold, scaffold, effort_in(kwargs), settings_in(kwargs), run=None if model else name
    )
    dataset = Evaluation(text_at(run, "dataset_name") or PurePosixPath(text_at(run, "dataset_path")).name)
    results = entries(log["results"], "results")
    attempts = [_attempt(result, agent, dataset) for result in results]
    require_distinct(attempts)
    stated = (_NTH_OF.search(text_at(result, "trial_name")) for result in results)
    rounds = max([count(at(run, "n_attempts")), *(int(found[2]) for found in stated if found)])
    tasks = max(len(listed(at(run, "task_ids"))), len({each.task.strip().casefold() for each in attempts}))
    require_all(len(attempts), tasks * rounds, "trials")
    counts, accuracy = counts_in(log.get("n_resolved"), log.get("n_unresolved")), number(log.get("accuracy"))
    if counts is None and accuracy is not None:
        counts = Counts(round(accuracy * len(attempts)), len(attempts))
    return Batch("Terminal-Bench", attempts, counts)


def _attempt(result: dict[str, Any], agent: Agent, dataset: Evaluation) -> Attempt:
    name, mode = text_at(result, "trial_name"), text_at(result, "failure_mode")
    error = Cause.INFRASTRUCTURE.of(mode) if mode in _INFRASTRUCTURE else mode
    return Attempt(
        agent,
        dataset,
        task=text_at(result, "task_id"),
        trial=text_at(result, "id") or name,
        score=result.get("is_resolved") or _share_of_tests(result),
        amounts=Amounts(
            tokens=total([result.get("total_input_tokens"), result.get("total_output_tokens")]),
            seconds=seconds_between(result.get("agent_started_at"), result.get("agent_ended_at")),
        ),
        error=None if mode in _NO_ERROR else error,
        number=found[1] if (found := _NTH_OF.search(name)) else None,
    )


def _share_of_tests(unresolved: dict[str, Any]) -> Decimal | None:
    tests = list(mapping(unresolved.get("parser_results")).values())
    passed = tests.count("passed")
    return Decimal(passed) / len(tests) if passed < len(tests) else None
