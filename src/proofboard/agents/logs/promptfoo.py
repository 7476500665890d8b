"""What `promptfoo eval --output results.json` writes. An agent is a provider with one of the prompts."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from decimal import Decimal
from typing import Any

from proofboard.agents.logs.attempts import (
    UNKNOWN,
    Agent,
    Amounts,
    Attempt,
    Batch,
    Evaluation,
    counts_in,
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
    listed,
    mapping,
    number,
    require_all,
    text_at,
)
from proofboard.files.numbers import read_number

_ERRORED = 2  # A `failureReason`. A failed assertion fills in `error` too.
_LONGEST_NAME = 80


def read_results(log: dict[str, Any]) -> Batch:
    rows = entries(log["results"]["results"], "results")
    columns = listed(log["results"].get("prompts"))
    configs = _configs(columns, listed(at(log, "config", "providers")))
    templates = {
        nth: f"#{fingerprint(raw)[:6]}" for nth, each in enumerate(columns) if (raw := at(each, "raw"))
    }
    places = [count(row.get("promptIdx")) for row in rows]
    agents = [
        _agent(row, configs.get(nth), templates.get(nth, "")) for row, nth in zip(rows, places, strict=True)
    ]
    calls = [fingerprint([at(row, "prompt", "raw"), at(row, "response", "output")]) for row in rows]
    first_calls = {
        (agent, call): _spent(row)
        for row, agent, call in zip(rows, agents, calls, strict=True)
        if not _is_cached(row)
    }
    evaluation = Evaluation(text_at(log, "config", "description"))
    attempts = [
        Attempt(
            agent,
            evaluation,
            task,
            trial=text_at(row, "id"),
            score=row.get("success") or _partial_score(row),
            amounts=first_calls.get((agent, call), UNKNOWN) if _is_cached(row) else _spent(row),
            error=_error(row),
            number=text_at(row, "testIdx") or None,
        )
        for row, agent, call, task in zip(rows, agents, calls, _tasks(rows), strict=True)
    ]
    require_distinct(attempts)
    _require_finished(log, rows)
    stats = (at(log, "results", "stats", key) for key in ("successes", "failures", "errors"))
    return Batch("promptfoo", attempts, counts_in(*stats))


def _require_finished(log: dict[str, Any], rows: Sequence[dict[str, Any]]) -> None:
    """Each repeat of each test has the next number. A test's own `repeat` comes before the run's."""
    usual = at(log, "runtimeOptions", "repeat")
    repeats = {
        count(row["testIdx"]): _repeat(at(row, "testCase", "options", "repeat")) or _repeat(usual) or 1
        for row in rows
        if "testIdx" in row
    }
    whole = sum(runs + -runs % repeat for repeat, runs in Counter(repeats.values()).items())
    require_all(len(repeats), max(whole, max(repeats, default=-1) + 1), "runs of a test")


def _repeat(given: object) -> int:
    """promptfoo passes over one that is not a whole number above 0."""
    found = number(given)
    return int(found) if found and found > 0 and found == int(found) else 0


def _configs(columns: Sequence[object], providers: Sequence[object]) -> dict[int, object]:
    """Each column's config, by its number. Columns go through the prompts for each provider in turn."""
    owners: list[int] = []
    prompts: set[str] = set()
    for nth, column in enumerate(columns):
        prompt = fingerprint([at(column, key) for key in ("id", "raw", "label")])
        if not nth or prompt in prompts or at(column, "provider") != at(columns[nth - 1], "provider"):
            prompts.clear()
        owners.append((owners[-1] if owners else -1) + (not prompts))
        prompts.add(prompt)
    if len(set(owners)) != len(providers):
        return {}
    # A provider may also be written as {id: {config: …}}.
    forms = [[each, *mapping(each).values()] for each in providers]
    configs = [next(filter(None, (at(form, "config") for form in each)), None) for each in forms]
    return {nth: configs[owner] for nth, owner in enumerate(owners)}


def _agent(row: dict[str, Any], config: object, template: str) -> Agent:
    """A label may stay while the provider or the prompt behind it changes."""
    provider = text_at(row, "provider", "id")
    return Agent(
        text_at(row, "provider", "label") or provider,
        effort=effort_in(at(row, "prompt", "config"), config),
        settings=settings_in({"provider": provider}),
        prompting=settings_in(
            mapping(config) | mapping(at(row, "prompt", "config")) | {"prompt": at(row, "prompt", "label")}
        ),
        version=template,
    )


def _tasks(rows: Sequence[dict[str, Any]]) -> list[str]:
    """A test goes by its description, or else its variables, with a digest if that is long or shared."""
    names, marks = [], []
    namesakes = defaultdict(set)
    for row in rows:
        given = mapping(at(row, "testCase", "vars") or row.get("vars"))
        variables = {key: value for key, value in sorted(given.items()) if not key.startswith("_")}
        spelled = ", ".join(f"{key}={value}" for key, value in variables.items())
        names.append(" ".join((text_at(row, "testCase", "description") or spelled or "test").split()))
        checks = [[at(each, "type"), at(each, "value")] for each in listed(at(row, "testCase", "assert"))]
        marks.append(fingerprint([variables, checks])[:6])
        namesakes[names[-1].casefold()].add(marks[-1])
    return [
        name
        if len(name) <= _LONGEST_NAME and len(namesakes[name.casefold()]) == 1
        else f"{name[:_LONGEST_NAME]} #{mark}"
        for name, mark in zip(names, marks, strict=True)
    ]


def _partial_score(failed: dict[str, Any]) -> Decimal | None:
    """A score that is no share is on a scale of the test's own."""
    if failed.get("score") is None:
        return None
    score = Decimal(read_number(text_at(failed, "score")))
    return score if 0 <= score < 1 else None


def _error(row: dict[str, Any]) -> object:
    if count(row.get("failureReason")) == _ERRORED:
        return row.get("error") or "error"
    return at(row, "response", "error")


def _is_cached(row: dict[str, Any]) -> bool:
    """`tokenUsage.cached` below the total is the provider's own cache of prompts, and that call was made."""
    usage = at(row, "response", "tokenUsage")
    cached = amount(at(usage, "cached"))
    return at(row, "response", "cached") is True or bool(cached and cached == amount(at(usage, "total")))


def _spent(row: dict[str, Any]) -> Amounts:
    """These are of the provider's reply alone. A judge's are under `assertions`."""
    milliseconds = amount(row.get("latencyMs"))
    seconds = milliseconds / 1000 if milliseconds else None
    return Amounts(amount(at(row, "response", "tokenUsage", "total")), seconds, amount(row.get("cost")))
