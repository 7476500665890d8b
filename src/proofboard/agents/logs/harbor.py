"""Harbor's jobs: a folder with the job's `result.json`, and a folder for each trial with its own."""

import re
from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from typing import Any

from proofboard.agents.logs.attempts import (
    Agent,
    Amounts,
    Attempt,
    Cause,
    Evaluation,
    chosen_scorer,
    effort_in,
    require_distinct,
    settings_in,
    total,
)
from proofboard.agents.logs.documents import (
    LARGEST_DOCUMENT,
    at,
    count,
    listed,
    mapping,
    read_json,
    require_all,
    seconds_between,
    text_at,
    unfinished,
)
from proofboard.agents.logs.folders import inside
from proofboard.files.problems import Unreadable
from proofboard.files.text import read_bytes

RESULT = "result.json"

# Harbor stops the agent at its limit of time and then grades the work, so the verdict stands.
_LIMIT = "AgentTimeoutError"
# The errors that Harbor puts down to the sandbox, the verifier or the model's provider.
_INFRASTRUCTURE = re.compile(
    r"(?:Environment|Sandbox|AgentSetup|Healthcheck|SSH|GKE|AddTestsDir|DownloadVerifierDir|Verifier|RewardFile"
    r"|Api|API|UnknownApi|NetworkConnection|RateLimit|InternalServer|ServiceUnavailable|RuntimeRequest)\w*Error"
)
_RETRY = re.compile(rb"Trial (\S{1,300}) failed with exception ([\w, ]{1,300})\. Retrying")


def read_job(job: dict[str, Any], folder: Path, scorer: str | None) -> list[Attempt]:
    if count(at(job, "stats", "n_cancelled_trials")):
        raise unfinished("some of its trials were cancelled")
    paths = (each / RESULT for each in inside(folder) if (each / RESULT).is_file())
    results = listed(job.get("trial_results")) or map(read_json, paths)
    attempts = _scored(list(map(_attempt, results)), scorer)
    require_distinct(attempts)
    require_all(len(attempts), count(job["n_total_trials"]), "trials")
    errors = _retried(folder / "job.log")
    found = sum(len(errors[each.number]) for each in attempts)
    if found < (retries := count(at(job, "stats", "n_retries"))):
        cause = f"Harbor ran {retries} failed attempts again, and job.log names {found} of them."
        raise Unreadable(cause, "Put the job's own job.log beside this file: Harbor keeps them nowhere else.")
    return [attempt for each in attempts for attempt in each.after(errors[each.number])]


def read_trial(result: dict[str, Any], scorer: str | None) -> list[Attempt]:
    return _scored([_attempt(result)], scorer)


def _attempt(result: object) -> Attempt:
    """Its score is all of the verifier's rewards, by name."""
    steps = listed(at(result, "step_results")) if at(result, "agent_result") is None else []
    parts = steps or [result]
    spent = [at(part, "agent_result") for part in parts]
    times = [at(part, "agent_execution") for part in parts]
    errors = (text_at(part, "exception_info", "exception_type") for part in (result, *steps))
    return Attempt(
        _agent(result),
        Evaluation(text_at(result, "source")),
        task=text_at(result, "task_name"),
        trial=text_at(result, "id") or text_at(result, "trial_name"),
        score=at(result, "verifier_result", "rewards"),
        amounts=Amounts(
            tokens=total(at(each, key) for each in spent for key in ("n_input_tokens", "n_output_tokens")),
            seconds=total(seconds_between(at(each, "started_at"), at(each, "finished_at")) for each in times),
            usd=total(at(each, "cost_usd") for each in spent),
        ),
        error=next((_blamed(error) for error in errors if error not in ("", _LIMIT)), None),
        number=text_at(result, "trial_name") or None,
    )


def _agent(result: object) -> Agent:
    """By what was asked for. The version that was found is unknown if the agent failed to install."""
    asked, found = at(result, "config", "agent"), at(result, "agent_info")
    scaffold = text_at(found, "name") or text_at(asked, "name")
    model = text_at(asked, "model_name") or text_at(found, "model_info", "name") or scaffold
    return Agent(model, scaffold, effort_in(at(asked, "kwargs")), settings_in(at(asked, "kwargs")))


def _scored(attempts: list[Attempt], scorer: str | None) -> list[Attempt]:
    names = {name for each in attempts for name in mapping(each.score)}
    scorer = chosen_scorer(names, "reward" if scorer is None and "reward" in names else scorer)
    return [replace(each, score=at(each.score, scorer)) for each in attempts]


def _blamed(error: str) -> str:
    return Cause.INFRASTRUCTURE.of(error) if _INFRASTRUCTURE.fullmatch(error) else error


def _retried(log: Path) -> dict[str | None, list[str]]:
    """The errors of each trial's earlier attempts, whose folders Harbor deletes."""
    errors: dict[str | None, list[str]] = defaultdict(list)
    if log.is_file():
        for trial, error in _RETRY.findall(read_bytes(log, str(log), LARGEST_DOCUMENT)):
            errors[trial.decode(errors="replace")].append(_blamed(error.decode().partition(",")[0]))
    return errors
