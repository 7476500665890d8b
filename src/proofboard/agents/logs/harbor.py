"""Harbor's jobs: a folder with the job's `result.json`, and a folder for each trial with its own."""

import re
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from proofboard.agents.logs.attempts import (
    Agent,
    Amounts,
    Attempt,
    Batch,
    Cause,
    Counts,
    Evaluation,
    Mean,
    Reason,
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
    number,
    read_json,
    require_all,
    seconds_between,
    text_at,
    unfinished,
)
from proofboard.agents.logs.folders import inside
from proofboard.evidence import read_verdict
from proofboard.files.problems import Unreadable
from proofboard.files.text import read_bytes

RESULT = "result.json"

# An agent that is stopped at its limit of time has not errored.
_LIMIT = "AgentTimeoutError"
# The errors that Harbor puts down to the sandbox, the verifier or the provider, where a log does not say.
_INFRASTRUCTURE = re.compile(
    r"(?:Environment|Sandbox|AgentSetup|Healthcheck|SSH|GKE|AddTestsDir|DownloadVerifierDir|Verifier|RewardFile"
    r"|Api|API|UnknownApi|NetworkConnection|RateLimit|InternalServer|ServiceUnavailable|RuntimeRequest"
    r"|MemoryLimit|AgentAuthentication|Authentication|ModelNotFound|BadRequest)\w*Error|Timeout"
)
# What a trial's config says of its agent that has a field of its own, or changes nothing that the agent does.
_NOT_SETTINGS = frozenset(
    {"name", "model_name", "kwargs", "n_concurrent", "concurrency_group", "include_logs", "exclude_logs"}
    | {"model_api_key_name", "model_api_format", "skip_model_parsing", "override_setup_timeout_sec"}
)
_INSTRUCTIONS = ("extra_instructions", "extra_instruction_paths")
_RETRY = re.compile(rb"Trial (\S{1,300}) failed with exception ([\w, ]{1,300})\. Retrying")


def read_job(job: dict[str, Any], folder: Path, scorer: str | None) -> list[Batch]:
    if count(at(job, "stats", "n_cancelled_trials")):
        raise unfinished("some of its trials were cancelled")
    paths = (each / RESULT for each in inside(folder) if (each / RESULT).is_file())
    evals = mapping(at(job, "stats", "evals"))
    graded = {
        str(name)
        for stats in evals.values()
        for by_value in mapping(at(stats, "reward_stats")).values()
        for names in mapping(by_value).values()
        for name in listed(names)
    }
    keys, attempts = [], []
    for result in listed(job.get("trial_results")) or map(read_json, paths):
        keys.append(_key(result))
        attempts.append(_attempt(result, folder.absolute().name, graded))
    scorer = _scorer(attempts, scorer)
    attempts = _of_one_version([_scored(each, scorer) for each in attempts])
    require_distinct(attempts)
    require_all(len(attempts), count(job["n_total_trials"]), "trials")
    errors = _retried(folder / "job.log")
    found = sum(len(errors[each.number]) for each in attempts)
    if found < (retries := count(at(job, "stats", "n_retries"))):
        cause = f"Harbor ran {retries} failed attempts again, and job.log names {found} of them."
        raise Unreadable(cause, "Put the job's own job.log beside this file: Harbor keeps them nowhere else.")
    groups: dict[str, list[Attempt]] = {key: [] for key in (*keys, *evals)}
    for key, each in zip(keys, attempts, strict=True):
        groups[key] += each.after(errors[each.number])
    return [Batch("Harbor", group, _stated(evals.get(key), scorer)) for key, group in groups.items()]


def read_trial(result: dict[str, Any], scorer: str | None) -> Batch:
    attempt = _attempt(result, "", ())
    return Batch("Harbor", [_scored(attempt, _scorer([attempt], scorer))])


def _key(result: object) -> str:
    """Where the job's totals have this trial."""
    names = text_at(result, "agent_info", "name"), text_at(result, "agent_info", "model_info", "name")
    return "__".join(filter(None, (*names, text_at(result, "source") or "adhoc")))


def _stated(stats: object, scorer: str) -> Counts | Mean | None:
    for metric in listed(at(stats, "metrics")):
        if (mean := number(at(metric, "mean"))) is not None:
            return Mean(mean)
    by_value, trials = mapping(at(stats, "reward_stats", scorer)), number(at(stats, "n_trials"))
    passed = sum(len(listed(names)) for value, names in by_value.items() if number(value) == 1)
    return Counts(passed, int(trials)) if by_value and trials else None


def _attempt(result: object, run: str, graded: Collection[str]) -> Attempt:
    """Its score is all of the verifier's rewards, by name. `graded` has the trials that the job counted."""
    steps = listed(at(result, "step_results")) if at(result, "agent_result") is None else []
    parts = steps or [result]
    spent = [at(part, "agent_result") for part in parts]
    times = [at(part, "agent_execution") for part in parts]
    rewards, name = at(result, "verifier_result", "rewards"), text_at(result, "trial_name")
    errors = [at(part, "exception_info") for part in (result, *steps)]
    error = next(filter(None, map(_error, errors)), None)
    is_blamed = str(error).startswith(Cause.INFRASTRUCTURE)
    # Before Harbor flagged a reward as valid, its totals took every one.
    flag = at(result, "reward_valid")
    is_valid = bool(rewards) and (
        name in graded or not is_blamed if flag is None else read_verdict(str(flag))
    )
    return Attempt(
        _agent(result, run),
        Evaluation(text_at(result, "source")),
        task=text_at(result, "task_name"),
        trial=text_at(result, "id") or name,
        score=rewards,
        amounts=Amounts(
            tokens=total(at(each, key) for each in spent for key in ("n_input_tokens", "n_output_tokens")),
            seconds=total(seconds_between(at(each, "started_at"), at(each, "finished_at")) for each in times),
            usd=total(at(each, "cost_usd") for each in spent),
        ),
        error=error,
        number=name or None,
        odd=None if is_valid else Reason.INFRASTRUCTURE if is_blamed else Reason.UNSCORED,
    )


def _agent(result: object, run: str) -> Agent:
    asked, found = at(result, "config", "agent"), at(result, "agent_info")
    scaffold, version = text_at(found, "name") or text_at(asked, "name"), text_at(found, "version")
    model = text_at(asked, "model_name") or text_at(found, "model_info", "name")
    kwargs = mapping(at(asked, "kwargs"))
    given = {key: value for key, value in mapping(asked).items() if value and key not in _NOT_SETTINGS}
    given["skills"] = "+".join(sorted(map(str, listed(given.get("skills")))))
    given["env"] = dict(settings_in(given.get("env")))  # As one digest, since any of it may be secret.
    time = number(
        at(result, "config", "agent_timeout_multiplier") or at(result, "config", "timeout_multiplier")
    )
    given["timeout_multiplier"] = f"{time.normalize():f}" if time and time != 1 else None
    return Agent(
        model or scaffold,
        scaffold,
        effort_in(kwargs),
        settings_in(given | kwargs),
        settings_in({key: at(result, "config", key) for key in _INSTRUCTIONS}),
        version="" if version == "unknown" else version,
        run=None if model else run,
    )


def _of_one_version(attempts: Sequence[Attempt]) -> list[Attempt]:
    """A job's agent is one, though it may be updated midway, or fail to install and have no version."""
    versions = defaultdict(set)
    for each in attempts:
        versions[each.agent._replace(version="")].add(each.agent.version)
    agents = {
        agent: agent._replace(version="+".join(sorted(found - {""}))) for agent, found in versions.items()
    }
    return [replace(each, agent=agents[each.agent._replace(version="")]) for each in attempts]


def _scorer(attempts: Sequence[Attempt], asked: str | None) -> str:
    names = {name for each in attempts for name in mapping(each.score)}
    return chosen_scorer(names, "reward" if asked is None and "reward" in names else asked)


def _scored(attempt: Attempt, scorer: str) -> Attempt:
    return replace(attempt, score=None if attempt.odd else at(attempt.score, scorer))


def _error(info: object) -> str | None:
    kind = text_at(info, "exception_type")
    return None if kind in ("", _LIMIT) else _blamed(kind, at(info, "policy", "has_valid_reward"))


def _blamed(error: str, keeps_reward: object = None) -> str:
    is_blamed = _INFRASTRUCTURE.fullmatch(error) if keeps_reward is None else not keeps_reward
    return Cause.INFRASTRUCTURE.of(error) if is_blamed else error


def _retried(log: Path) -> dict[str | None, list[str]]:
    """The errors of each trial's earlier attempts, whose folders Harbor deletes."""
    errors: dict[str | None, list[str]] = defaultdict(list)
    if log.is_file():
        for trial, error in _RETRY.findall(read_bytes(log, str(log), LARGEST_DOCUMENT)):
            errors[trial.decode(errors="replace")].append(_blamed(error.decode().partition(",")[0]))
    return errors
