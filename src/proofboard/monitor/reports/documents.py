"""The dashboard, the audit report and the badge, each as the text of one file that needs nothing else."""

from base64 import b64encode
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined, select_autoescape
from markupsafe import Markup

from proofboard.files.badge import badge
from proofboard.files.bundled import SITE_SRC
from proofboard.files.inert import code_span, inert
from proofboard.files.problems import Code, Problem, Refused, quoted, suggestion
from proofboard.monitor.log import SessionLog
from proofboard.monitor.reports import phrases
from proofboard.monitor.reports.chart import Chart, chart
from proofboard.monitor.reports.files import Inputs
from proofboard.monitor.reports.profile import (
    Period,
    Profile,
    period,
    profiles,
    timeline,
)
from proofboard.monitor.rules import verdict_wording, wording
from proofboard.monitor.rules.causes import Alerts, by_cause
from proofboard.monitor.rules.later import later_notices
from proofboard.monitor.rules.regressions import Rules
from proofboard.monitor.rules.sessions import DAY, DEFAULT_AGENT, between
from proofboard.monitor.rules.settings import LABELS, Metric, Settings
from proofboard.monitor.rules.standing import stand, tier_of
from proofboard.monitor.rules.verdicts import WEEK_DAYS, judge

_AUDITS = {"markdown": "audit.md", "html": "audit.html"}
_COLOURS = {"gold": "#8a6d00", "silver": "#66707c", "bronze": "#8c5a2b"}
_ALARM = "#b3261e"
_MOST_NAMED = 10
_TEMPLATES = Path(__file__).with_name("templates")
_STYLES = [
    *(SITE_SRC / "assets/css" / name for name in ("base.css", "frame.css", "charts.css")),
    _TEMPLATES / "reports.css",
]


class Panel(NamedTuple):
    """One agent's part of the page."""

    profile: Profile
    days: list[Period]
    charts: dict[Metric, Chart | None]
    spending: Chart | None
    alerts: Alerts

    @property
    def unmeasured(self) -> list[Metric]:
        return [metric for metric, drawn in self.charts.items() if not drawn]


def dashboard(log: SessionLog, settings: Settings, as_of: int) -> str:
    agents = profiles(log, settings, as_of)
    panels = [_panel(profile, settings) for profile in agents]
    return _render("dashboard.html", log, as_of, agents=agents, panels=panels, settings=settings)


def _panel(profile: Profile, settings: Settings) -> Panel:
    standing, start = profile.standing, profile.window.after
    days = timeline(profile.sessions, standing.as_of, settings.baseline_days)

    def over_time(metric: Metric) -> Chart | None:
        guides = {"target": settings.targets.get(metric), "baseline": profile.baselines[metric]}
        values = [day.values[metric] for day in days]
        since = profile.verdict.readings[metric].failing_since
        began = None if since is None else since // DAY * DAY
        return chart(days, values, start, guides, from_zero=metric.lower_is_better, incident_start=began)

    return Panel(
        profile=profile,
        days=days,
        charts={metric: over_time(metric) for metric in Metric},
        spending=chart(days, [day.cost for day in days], start, {}, from_zero=True),
        alerts=by_cause(standing.alerts),
    )


class Source(NamedTuple):
    """A file by its part, never by its path, which differs from one machine to the next."""

    name: str
    size: int
    sha256: str


class Week(NamedTuple):
    """One agent's part of the report. `periods` are the columns of its table."""

    profile: Profile
    periods: dict[str, Period]
    tier_before: str | None
    alerts: Alerts


def audit_report(inputs: Inputs, as_of: int | None, form: str) -> str:
    """Nothing goes into it but the files' bytes and `as_of`, which by default is the last session."""
    log, settings = inputs.log, inputs.project.settings
    files = {"LEADERBOARD.md": inputs.project.spec_bytes, **inputs.log_files}
    end = _last_session(log) if as_of is None else as_of
    agents = profiles(log, settings, end)
    return _render(
        _AUDITS[form],
        log,
        end,
        agents=agents,
        weeks=[_week(profile, settings) for profile in agents],
        settings=settings,
        sources=[Source(name, len(data), sha256(data).hexdigest()) for name, data in files.items()],
        ends_at_last_session=as_of is None,
    )


def _last_session(log: SessionLog) -> int:
    if not log.agents:
        cause = "It holds no session that could be read, so the week has no end."
        raise Refused(Problem(log.shown, 1, Code.INVALID, cause, "Log a session, or give --as-of."))
    return max(session.time for sessions in log.agents.values() for session in sessions.values())


def _week(profile: Profile, settings: Settings) -> Week:
    standing, sessions, week = profile.standing, profile.sessions, profile.week
    # The standing's alerts stop at the window's start, and a window may be shorter than a week.
    before_window = between(sessions, week.after, profile.window.after)
    alerts = [
        *Rules(standing.agent_id, sessions, settings).session_alerts(before_window),
        *(alert for alert in standing.alerts if alert.time > week.after),
    ]
    return Week(
        profile=profile,
        periods={
            "This week": week,
            "Week before": period(sessions, week.after, WEEK_DAYS),
            f"{settings.baseline_days}-day window": profile.window,
        },
        tier_before=tier_of(period(sessions, week.after, settings.baseline_days).values, settings),
        alerts=by_cause(alerts),
    )


def tier_badge(log: SessionLog, settings: Settings, as_of: int, agent: str | None) -> str:
    """`agent` may be left out if the log has no more than one."""
    agent = _chosen(log, agent)
    sessions = log.sessions(agent) if log.agents else []
    standing = stand(agent, sessions, settings, as_of, checked=())
    label = "agent" if agent == DEFAULT_AGENT else inert(agent)
    if standing.tier is None:
        return badge(label, "no tier" if standing.window else "no sessions", _ALARM)
    if failing := judge(standing, sessions, settings).failing:
        trouble = {None: "silent", Metric.SAFETY: "violation"}.get(failing[0], "slipping")
        return badge(label, f"{standing.tier}, {trouble}", _ALARM)
    return badge(label, standing.tier, _COLOURS[standing.tier])


def _chosen(log: SessionLog, agent: str | None) -> str:
    known = sorted(log.agents) or [agent or DEFAULT_AGENT]
    if agent is None and len(known) == 1:
        return known[0]
    if agent is not None and agent in known:
        return agent
    names = ", ".join(map(quoted, known[:_MOST_NAMED])) + (", …" if len(known) > _MOST_NAMED else "")
    if agent is None:
        cause = f"It has {len(known)} agents, and a badge shows one."
        raise Refused(Problem(log.shown, 1, Code.INVALID, cause, f"Give --agent one of {names}."))
    remedy = f"{suggestion(agent, known)}It has {names}."
    raise Refused(Problem(log.shown, 1, Code.UNKNOWN, f"It has no agent {quoted(agent)}.", remedy))


def _render(template: str, log: SessionLog, as_of: int, **values: object) -> str:
    # These stand under the verdict, since they say what it has not seen.
    later = [
        each for agent in sorted(log.agents) for each in later_notices(agent, log.sessions(agent), as_of)
    ]
    values |= {"log": log, "as_of": as_of, "later": later}
    style = "\n".join(path.read_text(encoding="utf-8") for path in _STYLES)
    values |= {"style": Markup(style), "style_hash": b64encode(sha256(style.encode()).digest()).decode()}
    return inert(_environment().get_template(template).render(values))


@cache
def _environment() -> Environment:
    """HTML escapes every value by itself. In Markdown, users' text must go through the `code` filter."""
    environment = Environment(
        loader=FileSystemLoader(_TEMPLATES),
        autoescape=select_autoescape(["html"]),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters["code"] = code_span
    environment.globals.update(
        say=phrases,
        wording=wording,
        verdicts=verdict_wording,
        LABELS=LABELS,
        Metric=Metric,
        metrics=list(Metric),
    )
    return environment
