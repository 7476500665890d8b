"""One run of `proofboard monitor`: hold the whole log to the rules, and raise what is new."""

from collections.abc import Collection, Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from proofboard.engine.canonical import Json
from proofboard.engine.figures import round_half_up
from proofboard.files.text import uncollected
from proofboard.monitor.alerts.raising import Outcome, raise_and_deliver
from proofboard.monitor.log import SessionLog
from proofboard.monitor.project import Project
from proofboard.monitor.rules.incidents import Incident
from proofboard.monitor.rules.regressions import Alert
from proofboard.monitor.rules.sessions import time_in_words
from proofboard.monitor.rules.settings import Settings
from proofboard.monitor.rules.standing import NO_SESSIONS, Standing, standings
from proofboard.monitor.rules.verdict_wording import sentences, status
from proofboard.monitor.rules.verdicts import Reading, judge
from proofboard.monitor.rules.wording import (
    DECIMALS,
    LABELS,
    counted,
    percent,
    value_in_words,
    warning_in_words,
)


class Listing(NamedTuple):
    columns: Sequence[str]
    rows: Sequence[Sequence[str]]
    numeric: Collection[str]


class Watch(NamedTuple):
    as_of: int
    settings: Settings
    log: SessionLog
    standings: list[Standing]
    outcome: Outcome

    def paragraphs(self) -> Iterator[str | Listing]:
        """What a person is shown."""
        for standing in self.standings:
            yield from self._paragraphs_on(standing)
        yield (
            f"Raised now: {len(self.outcome.raised):,}. In the log: {counted(self.log.skipped_rows, 'row')} "
            f"skipped, {counted(self.log.ignored_fields, 'field')} ignored."
        )

    def _paragraphs_on(self, standing: Standing) -> Iterator[str | Listing]:
        agent, settings = standing.agent_id, self.settings
        yield (
            f"{agent}: {standing.tier or 'no tier'}, from {counted(len(standing.window), 'session')} "
            f"in the {counted(settings.baseline_days, 'day')} to {_to_the_second(self.as_of)}"
        )
        if standing.warnings != [NO_SESSIONS]:
            verdict = judge(standing, self.log.sessions(agent), settings)
            if not verdict.is_well:
                yield "\n".join(sentences(verdict))
            rows = [_metric_row(reading, self.as_of) for reading in verdict.readings.values()]
            yield Listing(("Metric", "Value", "Target", "Status"), rows, ("Value", "Target"))
        if standing.alerts:
            new, numeric = set(self.outcome.raised), ("Value", "Baseline", "Worse by")
            rows = [_alert_row(alert, new) for alert in standing.alerts]
            yield Listing(("Time", "Session", "Alert", *numeric, "Note"), rows, numeric)
        remarks = [f"Warning: {warning_in_words(standing, each, settings)}" for each in standing.warnings]
        remarks += [f"Notice: {notice}" for notice in standing.notices]
        if remarks:
            yield "\n".join(remarks)

    def as_json(self) -> Json:
        """What `--json` prints. Its keys are a promise."""
        return {
            "as_of": time_in_words(self.as_of),
            "skipped_rows": self.log.skipped_rows,
            "ignored_fields": self.log.ignored_fields,
            "agents": list(map(_agent, self.standings)),
            "raised": len(self.outcome.raised),
            "failures": len(self.outcome.failures),
        }


def watch(project: Project, as_of: int, since: int | None = None) -> Watch:
    with uncollected():
        log = project.read_log()
        agents = standings(log.agents, project.settings, as_of)
    return Watch(as_of, project.settings, log, agents, raise_and_deliver(project, agents, since=since))


def _metric_row(reading: Reading, as_of: int) -> tuple[str, ...]:
    metric, value, target = reading.metric, reading.window, reading.target
    goal = "" if target is None else value_in_words(metric, target)
    return (
        LABELS[metric],
        value_in_words(metric, value),
        goal,
        "" if value is None else status(reading, as_of),
    )


def _alert_row(alert: Alert, new: Collection[object]) -> tuple[str, ...]:
    metric, current, baseline, regression, likely_noise = alert.finding
    return (
        _to_the_second(alert.time),
        alert.session_id or "(window)",
        LABELS[metric],
        value_in_words(metric, current),
        "" if baseline is None else value_in_words(metric, baseline),
        "" if regression is None else percent(regression),
        ", ".join(["new"] * (alert in new) + ["likely noise"] * likely_noise),
    )


def _to_the_second(when: int) -> str:
    return time_in_words(when - when % 1_000_000)


def _agent(standing: Standing) -> Json:
    return {
        "agent_id": standing.agent_id,
        "sessions": len(standing.window),
        "tier": standing.tier,
        "missed": standing.missed,
        "warnings": standing.warnings,
        "notices": standing.notices,
        "metrics": {metric: _shown(value) for metric, value in standing.metrics.items()},
        "alerts": list(map(_alert, standing.alerts)),
        "incidents": list(map(_incident, standing.incidents)),
    }


def _incident(incident: Incident) -> Json:
    """Its levels are in the metric's unit, except that cost is in dollars a task."""
    return {
        "metric": incident.metric or NO_SESSIONS,
        "began": time_in_words(incident.began),
        "found": time_in_words(incident.found),
        "ended": None if incident.ended is None else time_in_words(incident.ended),
        "before": _shown(incident.before),
        "since": _shown(incident.since),
    }


def _alert(alert: Alert) -> Json:
    finding = alert.finding
    return {
        "agent_id": alert.agent_id,
        "metric": finding.metric,
        "session_id": alert.session_id,
        "time": time_in_words(alert.time),
        "current": _shown(finding.current),
        "baseline": _shown(finding.baseline),
        "regression_percent": None if finding.regression is None else _shown(finding.regression * 100),
        "likely_noise": finding.likely_noise,
    }


def _shown(value: Fraction | None) -> str | None:
    return None if value is None else str(round_half_up(value, DECIMALS))
