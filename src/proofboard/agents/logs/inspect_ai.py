"""Inspect's logs, as `.eval` or `.json`. A sample is a task, and each of its epochs is a trial."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from typing import Any, NamedTuple

from proofboard.agents.logs.attempts import (
    UNKNOWN,
    Agent,
    Amounts,
    Attempt,
    Batch,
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
    Archive,
    amount,
    at,
    count,
    entries,
    fingerprint,
    listed,
    mapping,
    moment,
    number,
    require_all,
    retry_count,
    seconds_between,
    text_at,
    unfinished,
)
from proofboard.files.problems import Unreadable, quoted

# Correct, incorrect, partial and no answer, at Inspect's own values.
_GRADES = {"C": "1", "I": "0", "P": "0.5", "N": "0"}
_JUDGING_ROLES = ("grader", "judge")
_JUDGING_SPANS = ("scorers", "scorer")
_OTHERS_ORIGINS = ("scorer", "environment", "sentinel", "setup")
# A scorer that calls no model and is done sooner only compares text, and the sample's time stands as logged.
_SHORTEST_JUDGING = 1


def is_archive(data: bytes) -> bool:
    """Any zip but an office document, so that one that is cut short, or not Inspect's, is told so."""
    return data.startswith(b"PK\x03\x04") and b"[Content_Types].xml" not in data


def read_archive(data: bytes, shown: str, scorer: str | None) -> Batch:
    archive = Archive(data, shown)
    if "header.json" not in archive.names:
        if "_journal/start.json" in archive.names:
            raise unfinished("Inspect never closed its log")
        raise Unreadable("This archive is not a log of Inspect.", "Unpack it, or save the sheet as CSV.")
    header = archive.json("header.json")
    _require_finished(header)
    names = [name for name in archive.names if name.startswith("samples/") and name.endswith(".json")]
    if "summaries.json" not in archive.names or (names and archive.has_room_for(names)):
        return _batch(header, (entries([archive.json(name)], "samples")[0] for name in names), scorer)
    batch = _batch(header, entries(archive.json("summaries.json"), "samples"), scorer)
    # Only the transcripts, which are past the limit, could show a judge or a cache.
    return (
        batch._replace(attempts=[replace(each, amounts=UNKNOWN) for each in batch.attempts])
        if names
        else batch
    )


def read_document(log: dict[str, Any], scorer: str | None) -> Batch:
    _require_finished(log)
    return _batch(log, entries(log.get("samples"), "samples"), scorer)


def _require_finished(header: object) -> None:
    if (status := at(header, "status")) != "success":
        raise unfinished(f"Inspect gives its status as {quoted(str(status))}")
    if at(header, "invalidated"):
        raise unfinished("some of its samples are marked as invalid")


def _batch(header: object, samples: Iterable[dict[str, Any]], scorer: str | None) -> Batch:
    """Nothing of a transcript is kept, so an archive needs room for one at a time."""
    agent, evaluation = _agent(header), _evaluation(at(header, "eval"))
    run = at(header, "eval", "eval_id") or at(header, "eval", "run_id")
    meter = _Meter(agent.model)
    attempts, scores, retries = [], [], []
    for sample in samples:
        epoch = text_at(sample, "epoch")
        error = at(sample, "error", "message") or sample.get("error")
        attempt = Attempt(agent, evaluation, text_at(sample, "id"), f"{run}/{epoch}", None, error=error)
        attempts.append(replace(attempt, number=epoch, question=_question(sample)))
        scores.append(_scores(sample))
        retries.append(_retries(sample))
        meter.add(sample)
    require_distinct(attempts)
    require_all(len(attempts), count(at(header, "results", "total_samples")), "samples")
    scorer = chosen_scorer(set().union(*scores), scorer)
    scored: list[Attempt] = []
    for attempt, score, amounts, errors in zip(attempts, scores, meter.amounts(), retries, strict=True):
        odd = Reason.UNSCORED if score.get(scorer) in (None, "NaN") else None
        scored += replace(attempt, score=score.get(scorer), amounts=amounts, odd=odd).after(errors)
    return Batch("Inspect", scored, _stated(header, scorer))


def _stated(header: object, scorer: str) -> Mean | None:
    """Of several ways to reduce a sample's epochs, the mean is the nearest to ours."""
    usual = next(iter(listed(at(header, "eval", "config", "epochs_reducer"))), "mean")
    means = [
        Mean(value, text_at(score, "reducer") or str(usual))
        for score in listed(at(header, "results", "scores"))
        if scorer in (text_at(score, "name"), f"{text_at(score, 'scorer')}/{text_at(score, 'name')}")
        for metric in ("accuracy", "mean")
        if (value := number(at(score, "metrics", metric, "value"))) is not None
    ]
    return min(means, key=lambda each: each.reducer != "mean", default=None)


def _agent(header: object) -> Agent:
    steps = listed(at(header, "plan", "steps"))
    solvers = [text_at(step, "solver").rpartition("/")[2] for step in steps]
    params = {
        f"{solver}{solvers[:nth].count(solver) or ''}.{key}": value
        for nth, (solver, step) in enumerate(zip(solvers, steps, strict=True))
        for key, value in mapping(at(step, "params")).items()
    }
    configs = at(header, "plan", "config"), at(header, "eval", "model_generate_config")
    scaffold = "+".join(solvers) or text_at(header, "eval", "solver")
    limits = {
        key: most for key, most in mapping(at(header, "eval", "config")).items() if key.endswith("_limit")
    }
    roles = mapping(at(header, "eval", "model_roles"))
    helpers = {role: at(each, "model") for role, each in roles.items() if role not in _JUDGING_ROLES}
    settings = settings_in(mapping(at(header, "eval", "model_args")) | mapping(configs[1]))
    prompting = settings_in(params | mapping(configs[0]) | limits | helpers)
    return Agent(text_at(header, "eval", "model"), scaffold, effort_in(*configs), settings, prompting)


def _evaluation(about: object) -> Evaluation:
    source = {"dataset": at(about, "dataset", "name"), "version": at(about, "task_version")}
    return Evaluation(text_at(about, "task"), settings_in(source | mapping(at(about, "task_args"))))


def _question(sample: dict[str, Any]) -> str | None:
    """Of messages, only the user's: each has a random id, and a system message is the scaffold's."""
    asked = sample.get("input")
    if isinstance(asked, list):
        asked = [at(message, "content") for message in asked if at(message, "role") == "user"]
    return fingerprint(asked) if asked else None


def _scores(sample: dict[str, Any]) -> dict[str, object]:
    """Each value by its scorer's name, or by `scorer/key` where a scorer gives several."""
    values: dict[str, object] = {}
    for name, score in mapping(sample.get("scores")).items():
        if isinstance(value := at(score, "value"), dict):
            values |= {f"{name}/{key}": each for key, each in value.items()}
        elif value != "NaN":  # Inspect's mark for "not scored".
            values[name] = value
    return {name: _GRADES.get(str(value), value) for name, value in values.items()}


def _retries(sample: dict[str, Any]) -> list[object]:
    """A summary has only their number."""
    errors = [at(retry, "message") for retry in listed(sample.get("error_retries"))]
    return errors or [None] * retry_count(sample.get("retries"))


class _Bill(NamedTuple):
    paid: Amounts
    cached: list[str]  # the ids of the replies that came from the cache


class _Meter:
    """What the agent itself spent. A sample's totals include its judge, and leave out cached replies.

    Give it every sample, and then ask: a cached reply's first call may be in any of them.
    """

    def __init__(self, model: str) -> None:
        self._model = model
        self._bills: list[_Bill] = []
        self._first_calls: dict[str, Amounts] = {}

    def add(self, sample: dict[str, Any]) -> None:
        events = [event for event in listed(sample.get("events")) if isinstance(event, dict)]
        own, others, scoring = _sorted_calls(events, sample.get("completed_at"))
        fresh = [call for call in own if call.get("cache") != "read"]
        self._first_calls |= {_reply_id(call): _spent([call]) for call in fresh if _reply_id(call)}
        if others:
            paid = _spent([call for call in fresh if not call.get("error")])
        else:
            paid = _totals(sample) if own else _less_the_judge(sample, self._model)
        seconds = amount(sample.get("total_time"))
        if seconds is None or scoring is None:
            seconds = None
        elif others or scoring >= _SHORTEST_JUDGING:
            seconds = seconds - scoring if scoring <= seconds else None
        elif not own and paid != _totals(sample):
            seconds = None  # There was a judge, and no event says for how long.
        if own and not fresh:
            paid = Amounts(tokens=Decimal(0), usd=Decimal(0))
        cached = [_reply_id(call) for call in own if call.get("cache") == "read"]
        self._bills.append(_Bill(paid._replace(seconds=seconds), cached))

    def amounts(self) -> Iterator[Amounts]:
        for paid, cached in self._bills:
            firsts = [self._first_calls.get(reply, UNKNOWN) for reply in cached]
            yield Amounts(*map(total, zip(paid, *firsts, strict=True))) if cached else paid


class _Calls(NamedTuple):
    own: list[dict[str, Any]]
    others: list[dict[str, Any]]
    scoring: Decimal | None  # the seconds that scorers, and others' calls outside them, took


def _sorted_calls(events: Sequence[dict[str, Any]], completed: object) -> _Calls:
    own, others = [], []
    times: list[object] = [0]
    judging: set[str] = set()
    opened: dict[str, object] = {}
    for event in events:
        kind, span, when = event.get("event"), text_at(event, "id"), event.get("timestamp")
        if kind == "step":  # What early versions wrote for a span. Steps have no id, so each is "".
            kind = f"span_{event.get('action')}" if event.get("type") == "scorer" else None
        if kind == "span_begin" and event.get("parent_id") and text_at(event, "parent_id") in judging:
            judging.add(span)
        elif kind == "span_begin" and event.get("type") in _JUDGING_SPANS:
            judging.add(span)
            opened[span] = when
        elif kind == "span_end" and span in opened:
            judging.discard("")
            began = opened.pop(span)
            # A log that is scored afterwards gains events, but its samples' times stay.
            if not (began and completed and moment(began) > moment(completed)):
                times.append(seconds_between(began, when))
        elif kind == "model" and text_at(event, "span_id") in judging:
            others.append(event)
        elif kind == "model" and (
            event.get("origin") in _OTHERS_ORIGINS or event.get("role") in _JUDGING_ROLES
        ):
            others.append(event)
            is_timed = event.get("origin") != "setup" and event.get("cache") != "read"
            times.append(event.get("working_time") if is_timed else 0)
        elif kind == "model":
            own.append(event)
    return _Calls(own, others, total(times))


def _reply_id(call: dict[str, Any]) -> str:
    choices = listed(at(call, "output", "choices"))
    return text_at(choices[0], "message", "id") if choices else ""


def _spent(calls: Sequence[dict[str, Any]]) -> Amounts:
    usage = _sum([at(call, "output", "usage") for call in calls])
    return usage._replace(seconds=total(call.get("working_time") for call in calls))


def _totals(sample: dict[str, Any]) -> Amounts:
    return _sum(list(mapping(sample.get("model_usage")).values()))


def _sum(usages: Sequence[object]) -> Amounts:
    tokens, usd = (total(at(usage, key) for usage in usages) for key in ("total_tokens", "total_cost"))
    return Amounts(tokens=tokens, usd=usd)


def _less_the_judge(sample: dict[str, Any], model: str) -> Amounts:
    """With no calls among the events, another role or model may be the agent's helper or its judge."""
    roles, models = mapping(sample.get("role_usage")), mapping(sample.get("model_usage"))
    if set(roles) - set(_JUDGING_ROLES) or (not roles and len(models) > 1 and model in models):
        return UNKNOWN
    pairs = zip(_totals(sample), _sum(list(roles.values())), strict=True)
    return Amounts(
        *(None if used is None else max(used - (judged or 0), Decimal(0)) for used, judged in pairs)
    )
