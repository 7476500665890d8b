"""What is wrong with an agent now. A window can pass while its last days fail, so both are judged."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum, auto
from fractions import Fraction
from typing import NamedTuple

from proofboard.monitor.rules import metrics
from proofboard.monitor.rules.incidents import Incident
from proofboard.monitor.rules.regressions import Finding
from proofboard.monitor.rules.sessions import DAY, Session, between
from proofboard.monitor.rules.settings import Metric, Settings
from proofboard.monitor.rules.standing import Standing

WEEK_DAYS = 7
# A silence or a violation weighs as much as the loss of half the tasks.
_HALF = Fraction(1, 2)


class Grade(IntEnum):
    """The gravest first. A metric has the first that is true of it. One that is failing has an open
    incident, or violations beyond its target this week.
    """

    FAILING = auto()
    WEEK_MISSED = auto()
    WINDOW_MISSED = auto()
    WINDOW_WARNED = auto()
    WINDOW_REGRESSED = auto()
    RECOVERED = auto()
    ALERTED = auto()
    NOT_MEASURED = auto()
    NO_TARGET = auto()
    MET = auto()


class Episode(NamedTuple):
    """An incident, and those that worsened into it, the latest first."""

    incident: Incident
    earlier: Sequence[Incident] = ()


class Reading(NamedTuple):
    """One metric. `incident` is its latest, if that is open or ended this week. `regression` is the window's
    alert, and `alerts` counts the week's. Neither is noise.
    """

    metric: Metric
    week: Fraction | None
    window: Fraction | None
    target: Fraction | None
    is_warned_of: bool
    incident: Incident | None
    regression: Finding | None
    alerts: int

    @property
    def failing_since(self) -> int | None:
        return self.incident.began if self.incident and self.incident.ended is None else None

    @property
    def grade(self) -> Grade:
        is_violated = self.metric is Metric.SAFETY and self.misses(self.week)
        holds = {
            Grade.FAILING: self.failing_since is not None or is_violated,
            Grade.WEEK_MISSED: self.misses(self.week),
            Grade.WINDOW_MISSED: self.misses(self.window),
            Grade.WINDOW_WARNED: self.is_warned_of,
            Grade.WINDOW_REGRESSED: self.regression,
            Grade.RECOVERED: self.incident,
            Grade.ALERTED: self.alerts,
            Grade.NOT_MEASURED: self.week is None,
            Grade.NO_TARGET: self.target is None,
        }
        return next((grade for grade in holds if holds[grade]), Grade.MET)

    @property
    def is_a_concern(self) -> bool:
        """Among many sessions, a healthy agent has an alert now and then. A violation is another matter."""
        return self.grade < Grade.ALERTED or (self.metric is Metric.SAFETY and self.alerts > 0)

    def misses(self, value: Fraction | None) -> bool:
        return value is not None and self.target is not None and self.metric.is_worse(value, self.target)


class Concern(NamedTuple):
    """An episode, or a reading that none accounts for. With no `metric`, it is a silence."""

    grade: Grade
    weight: Fraction
    metric: Metric | None
    about: Episode | Reading

    @property
    def rank(self) -> tuple[Grade, Fraction]:
        return self.grade, -self.weight


@dataclass(frozen=True, slots=True)
class Verdict:
    """`concerns` are the gravest first. `history` has the episodes that ended in the window before this week,
    the latest first, and `violating` the sessions with a violation in the window or the week.
    """

    as_of: int
    last_session: int | None
    readings: dict[Metric, Reading]
    concerns: list[Concern]
    history: list[Episode]
    violating: list[Session]

    @property
    def failing(self) -> list[Metric | None]:
        return [each.metric for each in self.concerns if each.grade is Grade.FAILING]

    @property
    def is_well(self) -> bool:
        return self.last_session is not None and not self.concerns

    @property
    def rank(self) -> tuple[Grade, Fraction]:
        """Among agents, the gravest has the lowest."""
        return self.concerns[0].rank if self.concerns else (Grade.MET, Fraction(0))


def judge(standing: Standing, sessions: Sequence[Session], settings: Settings) -> Verdict:
    """`sessions` are all of the agent's, in order."""
    as_of = standing.as_of
    week_start, window_start = as_of - WEEK_DAYS * DAY, as_of - settings.baseline_days * DAY
    past = between(sessions, sessions[0].time - 1, as_of) if sessions else sessions
    last, week = past[-1].time if past else None, metrics.measure(between(past, week_start, as_of))
    current: list[Episode] = []
    history: list[Episode] = []
    for episode in _episodes(standing.incidents):
        if episode.incident.ended is None or episode.incident.ended > week_start:
            current.append(episode)
        elif episode.incident.ended > window_start:
            history.insert(0, episode)
    latest = {each.incident.metric: each.incident for each in current}
    if last is not None and last <= week_start and None not in latest:
        # An agent may have too few sessions to have usual gaps, but an empty week meets no target.
        current.append(Episode(Incident(None, last, as_of)))
    real = [alert for alert in standing.alerts if not alert.finding.likely_noise]
    regressions = {alert.finding.metric: alert.finding for alert in real if alert.session_id is None}
    alerted = [alert.finding.metric for alert in real if alert.session_id and alert.time > week_start]
    readings = {
        metric: Reading(
            metric=metric,
            week=week[metric],
            window=standing.metrics[metric],
            target=settings.targets.get(metric),
            is_warned_of=metric in standing.warnings,
            incident=latest.get(metric),
            regression=regressions.get(metric),
            alerts=alerted.count(metric),
        )
        for metric in Metric
    }
    concerns = [_of_episode(each, settings) for each in current]
    concerns += [
        _of_reading(each)
        for each in readings.values()
        if each.is_a_concern and each.failing_since is None and each.grade is not Grade.RECOVERED
    ]
    violating = [
        each for each in between(past, min(week_start, window_start), as_of) if each.safety_violations
    ]
    return Verdict(as_of, last, readings, sorted(concerns, key=lambda each: each.rank), history, violating)


def _episodes(incidents: Sequence[Incident]) -> Iterator[Episode]:
    steps: dict[Metric | None, list[Incident]] = {}
    for incident in incidents:
        if incident.worsened:
            steps.setdefault(incident.metric, []).insert(0, incident)
        else:
            yield Episode(incident, steps.pop(incident.metric, []))


def _of_episode(episode: Episode, settings: Settings) -> Concern:
    incident, metric = episode.incident, episode.incident.metric
    usual = (incident, *episode.earlier)[-1].before
    weight = _HALF if metric is None else _loss(metric, incident.since, usual or settings.targets.get(metric))
    return Concern(Grade.FAILING if incident.ended is None else Grade.RECOVERED, weight, metric, episode)


def _of_reading(reading: Reading) -> Concern:
    metric, grade = reading.metric, reading.grade
    value = reading.week if grade is Grade.WEEK_MISSED else reading.window
    return Concern(
        grade, _HALF if metric is Metric.SAFETY else _loss(metric, value, reading.target), metric, reading
    )


def _loss(metric: Metric, value: Fraction | None, usual: Fraction | None) -> Fraction:
    """From 0 to 1. Work that is only slow or dear weighs a quarter of work that fails."""
    if value is None or not usual:
        return Fraction(0)
    share = abs(value - usual) / max(value, usual)
    return share if metric in (Metric.COMPLETION, Metric.ACCURACY) else share / 4
