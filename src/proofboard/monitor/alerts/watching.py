"""One run of `proofboard monitor`: hold the whole log to the rules, and raise what is new."""

from collections.abc import Collection, Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from proofboard.engine.canonical import Json
from proofboard.engine.figures import round_half_up
from proofboard.files.text import uncollected
from proofboard.monitor.alerts.news import News
from proofboard.monitor.alerts.raising import Outcome, raise_and_deliver
from proofboard.monitor.log import SessionLog
from proofboard.monitor.project import Project
from proofboard.monitor.rules import metrics
from proofboard.monitor.rules.causes import by_cause
from proofboard.monitor.rules.incidents import Incident
from proofboard.monitor.rules.later import later_notices
from proofboard.monitor.rules.regressions import Alert
from proofboard.monitor.rules.sessions import time_in_words
from proofboard.monitor.rules.settings import LABELS, Settings
from proofboard.monitor.rules.standing import NO_SESSIONS, Standing, standings
from proofboard.monitor.rules.verdict_wording import (
    cause_in_words,
    gist,
    history,
    noise_in_words,
    sentences,
    status,
)
from proofboard.monitor.rules.verdicts import Verdict, judge
from proofboard.monitor.rules.wording import (
    bound_in_words,
    counted,
    dollars,
    measured_in_words,
    moment,
    warning_in_words,
)

_DECIMALS = 4
# So many agents are shown in full, and so many lines of any list.
_MOST_AGENTS, _MOST_LINES = 2, 4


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
        """What a person is shown, the gravest first. What would not fit on a screen is counted."""
        judged = [
            (each, judge(each, self.log.sessions(each.agent_id), self.settings)) for each in self.standings
        ]
        judged.sort(key=lambda pair: pair[1].rank)
        for standing, verdict in judged[:_MOST_AGENTS]:
            yield from filter(None, self._paragraphs_on(standing, verdict))
        if rest := judged[_MOST_AGENTS:]:
            yield "\n".join(line for each in rest for line in self._in_brief(*each))
        yield (
            f"Raised now: {len(self.outcome.raised):,}. In the log: {counted(self.log.skipped_rows, 'row')} "
            f"skipped, {counted(self.log.ignored_fields, 'field')} ignored."
        )

    def _paragraphs_on(self, standing: Standing, verdict: Verdict) -> Iterator[str | Listing]:
        settings, alerts = self.settings, by_cause(standing.alerts)
        held, over = counted(len(standing.window), "session"), counted(settings.baseline_days, "day")
        tier = standing.tier or "no tier"
        yield f"{standing.agent_id}: {tier}, from {held} in the {over} to {moment(self.as_of)}"
        yield "\n".join(_few(sentences(verdict), most=2 * _MOST_LINES))
        if standing.window:
            yield Listing(
                ("Metric", over, "Target", "Status"), list(_rows(standing, verdict)), (over, "Target")
            )
        causes = [": ".join(cause_in_words(each, self.as_of)) for each in alerts.real]
        remarks = [
            *_under("Earlier incidents:", history(verdict)),
            *_under(f"{counted(alerts.total, 'alert')}:", causes),
            *([noise_in_words(alerts)] if alerts.noise else []),
            *(f"Warning: {warning_in_words(standing, each, settings)}" for each in standing.warnings),
            *(f"Notice: {notice}" for notice in standing.notices),
        ]
        yield "\n".join(remarks)

    def _in_brief(self, standing: Standing, verdict: Verdict) -> Iterator[str]:
        agent = standing.agent_id
        yield f"{agent}: {standing.tier or 'no tier'}. {gist(verdict)}"
        yield from (f"Notice: {each}" for each in later_notices(agent, self.log.sessions(agent), self.as_of))

    def as_json(self) -> Json:
        """What `--json` prints. Its keys are a promise."""
        incidents = sum(isinstance(each, News) for each in self.outcome.raised)
        return {
            "as_of": time_in_words(self.as_of),
            "skipped_rows": self.log.skipped_rows,
            "ignored_fields": self.log.ignored_fields,
            "agents": list(map(_agent, self.standings)),
            "raised": len(self.outcome.raised) - incidents,
            "incidents_raised": incidents,
            "failures": len(self.outcome.failures),
        }


def watch(project: Project, as_of: int, since: int | None = None) -> Watch:
    with uncollected():
        log = project.read_log()
        agents = standings(log.agents, project.settings, as_of)
    return Watch(as_of, project.settings, log, agents, raise_and_deliver(project, agents, since=since))


def _rows(standing: Standing, verdict: Verdict) -> Iterator[tuple[str, ...]]:
    violations = metrics.violations(standing.window)
    for metric, reading in verdict.readings.items():
        yield (
            LABELS[metric],
            measured_in_words(metric, reading.window, violations),
            bound_in_words(metric, reading.target),
            "" if reading.window is None else status(reading, verdict.as_of),
        )
    if (cost := metrics.cost_of_a_task(standing.window)) is not None:
        yield "Cost a task", dollars(cost), "", ""


def _under(heading: str, lines: list[str]) -> list[str]:
    return [heading, *(f"  {line}" for line in _few(lines))] if lines else []


def _few(lines: list[str], most: int = _MOST_LINES) -> list[str]:
    if len(lines) <= most:
        return lines
    return [
        *lines[: most - 1],
        f"And {len(lines) - most + 1:,} more, which `proofboard monitor dashboard` shows.",
    ]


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
    return None if value is None else str(round_half_up(value, _DECIMALS))
