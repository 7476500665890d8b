"""How each agent stands at one time: its metrics, tier, misses, warnings, alerts and incidents."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from proofboard.monitor.rules import metrics
from proofboard.monitor.rules.incidents import Incident, find_incidents
from proofboard.monitor.rules.later import later_notices
from proofboard.monitor.rules.regressions import Alert, Rules
from proofboard.monitor.rules.sessions import DAY, Session, between
from proofboard.monitor.rules.settings import LABELS, Metric, Settings

NO_SESSIONS = "no_sessions"

Values = Mapping[Metric, Fraction | None]


@dataclass(frozen=True, slots=True)
class Standing:
    agent_id: str
    as_of: int
    window: Sequence[Session]
    metrics: Values
    tier: str | None
    missed: list[Metric]
    warnings: list[str]  # metrics, or NO_SESSIONS
    notices: list[str]
    alerts: list[Alert]
    incidents: list[Incident]  # those that are open or touch the window, oldest first


def standings(agents: Mapping[str, Mapping[str, Session]], settings: Settings, as_of: int) -> list[Standing]:
    """By agent id. An agent whose first session is still to come is left out, unless all are."""
    histories = {agent: sorted(agents[agent].values()) for agent in sorted(agents)}
    started = {agent: sessions for agent, sessions in histories.items() if sessions[0].time <= as_of}
    found = {agent: stand(agent, each, settings, as_of) for agent, each in (started or histories).items()}
    for agent, sessions in histories.items():
        # An agent that is left out has its notice under the first that is not.
        found.get(agent, next(iter(found.values()))).notices.extend(later_notices(agent, sessions, as_of))
    return list(found.values())


def stand(
    agent_id: str,
    sessions: Sequence[Session],
    settings: Settings,
    as_of: int,
    checked: Collection[str] | None = None,
) -> Standing:
    """`checked` has the ids of the sessions to check one by one. By default it is the whole window."""
    start = as_of - settings.baseline_days * DAY
    window, incidents = between(sessions, start, as_of), find_incidents(sessions, settings, as_of)
    latencies = metrics.latencies(window)
    values, rules = metrics.measure(window, latencies), Rules(agent_id, sessions, settings)
    singly = window if checked is None else [each for each in window if each.session_id in checked]
    return Standing(
        agent_id=agent_id,
        as_of=as_of,
        window=window,
        metrics=values,
        tier=tier_of(values, settings),
        missed=_worse_than(settings.targets, values),
        warnings=[*_worse_than(settings.warning_thresholds, values)] if window else [NO_SESSIONS],
        notices=_notices(window, values, settings) if window else [],
        alerts=[*rules.session_alerts(singly), *rules.window_alerts(as_of, latencies)],
        incidents=[each for each in incidents if each.ended is None or each.ended > start],
    )


def tier_of(values: Values, settings: Settings) -> str | None:
    for tier, conditions in settings.tiers.items():
        if all(condition.holds(values[metric]) for metric, condition in conditions.items()):
            return tier
    return None


def _worse_than(bounds: Mapping[Metric, Fraction], values: Values) -> list[Metric]:
    measured = ((metric, value) for metric, value in values.items() if value is not None and metric in bounds)
    return [metric for metric, value in measured if metric.is_worse(value, bounds[metric])]


def _notices(window: Sequence[Session], values: Values, settings: Settings) -> list[str]:
    needed = {metric for conditions in settings.tiers.values() for metric in conditions}
    names = LABELS | {Metric.SAFETY: "Safety"}
    notices = [
        f"{names[metric]} is not measured, so it meets no tier's condition."
        for metric, value in values.items()
        if value is None and metric in needed
    ]
    reviewed, completed = metrics.accuracy(window).whole, metrics.completion(window).part
    if reviewed < settings.sample_rate * completed:
        notices.append(
            f"{reviewed:,} outputs of {completed:,} completed tasks were reviewed, "
            f"fewer than the {float(settings.sample_rate * 100):g}% to be sampled."
        )
    return notices
