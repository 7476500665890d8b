"""Raise what is new, and deliver what each channel has not yet had."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from proofboard.files.problems import Problem, Refused
from proofboard.monitor.alerts import delivery
from proofboard.monitor.alerts.delivery import MOST_LINES, Urgency, compose, defused
from proofboard.monitor.alerts.news import News, news_of
from proofboard.monitor.alerts.state import Damaged, Ledger, PassingState, StateFile
from proofboard.monitor.log import now
from proofboard.monitor.project import Project
from proofboard.monitor.rules.regressions import Alert
from proofboard.monitor.rules.settings import Metric, Settings
from proofboard.monitor.rules.standing import Standing
from proofboard.monitor.rules.wording import alert_in_words, warning_in_words


class Warned(NamedTuple):
    """A raised warning. `warning` is a metric, or `no_sessions`."""

    agent_id: str
    warning: str
    words: str


Raised: TypeAlias = Alert | Warned | News


@dataclass(slots=True)
class Outcome:
    """`failures` kept the monitor from doing its job, and `notices` did not."""

    raised: list[Raised] = field(default_factory=list)
    failures: list[Problem] = field(default_factory=list)
    notices: list[Problem] = field(default_factory=list)


class Listener(NamedTuple):
    """Where faults go, and where raised alerts and warnings do."""

    fault: Callable[[str], None]
    raised: Callable[[str], None]

    def hear(self, outcome: Outcome) -> None:
        for each in outcome.raised:
            self.raised(_in_words(each))
        for problem in outcome.failures:
            self.fault(str(problem))


def exit_status(faults: Collection[object], raised: Collection[object] = ()) -> int:
    """A fault comes first, since it may have kept an alert from being raised."""
    return 1 if faults else 3 if raised else 0


def raise_and_deliver(
    project: Project, standings: Sequence[Standing], *, since: int | None = None
) -> Outcome:
    """A standing may cover only some of its sessions, and `standings` only some of the agents."""
    outcome, state = Outcome(), StateFile(project.log)
    try:
        try:
            _run(state, project, standings, since, outcome)
        except Damaged as damage:
            outcome.notices += damage.problems
            _run(state, project, standings, since, outcome)
    except Refused as refusal:
        # An alert that is heard twice is better than one that is never heard.
        outcome.failures += refusal.problems
        passing = PassingState()
        with closing(passing.database):
            _run(passing, project, standings, since, outcome)
    return outcome


def _run(
    state: StateFile | PassingState,
    project: Project,
    standings: Sequence[Standing],
    since: int | None,
    outcome: Outcome,
) -> None:
    settings = project.settings
    channels = {delivery.fingerprint(channel): channel for channel in settings.channels}
    # Raised and queued in one step, so that no crash can come between them.
    with state.ledger() as ledger:
        outcome.raised = [each for standing in standings for each in _new(ledger, standing, settings, since)]
        if channels:
            ledger.queue(map(_line, outcome.raised))
        waiting = [key for key in channels if ledger.backlog(key, 1)]
    if not waiting:
        return
    with state.turn_to_send() as busy:
        if busy:
            outcome.failures.append(busy)
            return
        for key in waiting:
            # Read again: whoever had the turn before may have sent it.
            with state.ledger() as ledger:
                backlog = ledger.backlog(key, MOST_LINES)
            if backlog is None:
                continue
            if failure := delivery.send(project, channels[key], compose(backlog.lines, backlog.size)):
                outcome.failures.append(failure)
            else:
                with state.ledger() as ledger:
                    ledger.delivered(key, backlog, channels)


def _new(ledger: Ledger, standing: Standing, settings: Settings, since: int | None) -> Iterator[Raised]:
    agent = standing.agent_id
    # A run as of a day still to come must not leave anything that cannot clear until that day.
    as_of = min(standing.as_of, now())
    yield from news_of(ledger, standing, as_of, settings, since)
    holding = [f"alert {alert.finding.metric}" for alert in standing.alerts if alert.session_id is None]
    ledger.clear(agent, as_of, but=[*holding, *(f"warning {warning}" for warning in standing.warnings)])
    violations = {each.session_id: each.safety_violations for each in standing.window}
    for alert in standing.alerts:
        metric = alert.finding.metric
        if settings.mute_noise and alert.finding.likely_noise:
            continue
        if alert.session_id is None:
            if ledger.open(agent, f"alert {metric}", as_of):
                yield alert
        elif since is None or alert.time >= since:
            has_more = metric is Metric.SAFETY and _has_more(
                ledger, agent, alert.session_id, violations[alert.session_id]
            )
            if ledger.first_time(agent, alert.session_id, metric) or has_more:
                yield alert
    for warning in standing.warnings:
        if ledger.open(agent, f"warning {warning}", as_of):
            yield Warned(agent, warning, warning_in_words(standing, warning, settings))


def _has_more(ledger: Ledger, agent: str, session_id: str, violations: int | None) -> bool:
    """Whether a session that went on has violated again. An older state kept no count to compare with."""
    was_counted = not ledger.first_time(agent, session_id, "violations")
    return ledger.first_time(agent, session_id, f"violations {violations}") and was_counted


def _line(raised: Raised) -> tuple[Urgency, str]:
    if isinstance(raised, News):
        urgency = Urgency.INCIDENT
    elif isinstance(raised, Warned):
        urgency = Urgency.WINDOW
    elif raised.finding.metric is Metric.SAFETY:
        urgency = Urgency.SAFETY
    elif raised.finding.likely_noise:
        urgency = Urgency.NOISE
    else:
        urgency = Urgency.WINDOW if raised.session_id is None else Urgency.SESSION
    return urgency, _in_words(raised, defused)


def _in_words(raised: Raised, name: Callable[[str], str] = str) -> str:
    if isinstance(raised, News):
        return f"{name(raised.agent_id)}, {raised.words}"
    if isinstance(raised, Warned):
        return f"{name(raised.agent_id)}, warning: {raised.words}"
    return alert_in_words(raised, name)
