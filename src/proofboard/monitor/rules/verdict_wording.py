"""A verdict in words: what is wrong, since when, and by how much. None holds users' text."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from proofboard.monitor.rules.causes import Alerts, Cause
from proofboard.monitor.rules.incidents import Incident
from proofboard.monitor.rules.sessions import DAY, moment_of
from proofboard.monitor.rules.settings import LABELS, Metric
from proofboard.monitor.rules.verdicts import WEEK_DAYS, Concern, Episode, Grade, Reading, Verdict
from proofboard.monitor.rules.wording import (
    bound_in_words,
    counted,
    dollars,
    finding_in_words,
    percent,
    value_in_words,
)

# Spelled out here, since `strftime` follows the locale.
_MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)


def date_in_words(when: int, as_of: int | None = None, short: bool = False) -> str:
    """Such as `24 March 2026`. The year is left out if it is that of `as_of`."""
    date = moment_of(when)
    year = "" if as_of is not None and moment_of(as_of).year == date.year else f" {date.year}"
    return f"{date.day} {_MONTHS[date.month - 1][: 3 if short else None]}{year}"


def incident_in_words(incident: Incident, as_of: int, earlier: Sequence[Incident] = ()) -> str:
    """One that has begun or ended. `earlier` are those that worsened into it, the latest first."""
    metric, began, ended = incident.metric, incident.began, incident.ended
    is_brief = (ended or as_of) - began < DAY

    def when(time: int) -> str:
        return date_in_words(time, as_of) + (f" {moment_of(time):%H:%M} UTC" if is_brief else "")

    period = f"since {when(began)}" if ended is None else f"from {when(began)} to {when(ended)}"
    if metric is None:
        return f"No session {period}." + ("" if ended is None else " Sessions have resumed.")

    def level(value: Fraction | None) -> str:
        return (
            f"{dollars(value)} a task" if value and metric is Metric.COST else value_in_words(metric, value)
        )

    subject = "Cost" if metric is Metric.COST else LABELS[metric]
    words = f"{subject} {'has been' if ended is None else 'was'} {level(incident.since)} {period}"
    if earlier:
        steps = (f"{level(each.since)} from {date_in_words(each.began, as_of)}" for each in earlier)
        first = earlier[-1].before
        words += f", after {', '.join(steps)}" + ("" if first is None else f" and {level(first)} before that")
    elif incident.before is not None:
        words += f", against {level(incident.before)} before"
    if ended is None:
        return f"{words}."
    return f"{words}. It {'then worsened' if incident.worsened else 'has recovered'}."


def sentences(verdict: Verdict) -> list[str]:
    """One entry for each thing that is wrong, the gravest first, or else one that says what is well."""
    if verdict.last_session is None:
        return ["No session had been logged by this time."]
    if verdict.concerns:
        return [_concern_in_words(each, verdict) for each in verdict.concerns]
    alerts = sum(each.alerts for each in verdict.readings.values())
    return [_well(verdict) + (f" Single sessions set off {counted(alerts, 'alert')}." if alerts else "")]


def gist(verdict: Verdict) -> str:
    """The gravest thing in full, and the rest by name."""
    rest = [each.metric for each in verdict.concerns if each.metric is not verdict.concerns[0].metric]
    return sentences(verdict)[0] + (f" See also {labels(rest)}." if rest else "")


def history(verdict: Verdict) -> list[str]:
    return [incident_in_words(incident, verdict.as_of, earlier) for incident, earlier in verdict.history]


def labels(metrics: Iterable[Metric | None]) -> str:
    return ", ".join(LABELS[each].lower() if each else "a silence" for each in dict.fromkeys(metrics))


def status(reading: Reading, as_of: int) -> str:
    """A few words, for a table."""
    if reading.failing_since is not None:
        return f"incident since {date_in_words(reading.failing_since, as_of)}"
    return {
        Grade.FAILING: "missed this week",
        Grade.WEEK_MISSED: "missed this week",
        Grade.WINDOW_MISSED: "missed over the window",
        Grade.WINDOW_WARNED: "past the warning threshold",
        Grade.WINDOW_REGRESSED: "regressed from the baseline",
        Grade.RECOVERED: "recovered this week",
        Grade.ALERTED: f"{counted(reading.alerts, 'alert')} this week",
        Grade.NOT_MEASURED: "not measured" + ("" if reading.window is None else " this week"),
        Grade.NO_TARGET: "no target",
        Grade.MET: "meets the target",
    }[reading.grade]


def cause_in_words(cause: Cause, as_of: int) -> tuple[str, str]:
    """Its metrics, and the rest: `7 sessions, 24 March to 30 March. At worst, 66% against a baseline…`"""
    first, *rest = (run[0].finding.metric for run in cause.runs)
    touched = LABELS[first] + (f", {labels(rest)}" if rest else "")
    extent = "the window as a whole"
    if sessions := cause.sessions:
        dates = " to ".join(dict.fromkeys(date_in_words(sessions[at].time, as_of) for at in (0, -1)))
        held = f"{cause.violations:,} in " if cause.violations and not rest else ""
        whole = f", and {extent}" if cause.is_of_the_window else ""
        extent = f"{held}{counted(len(sessions), 'session')}, {dates}{whole}"
    findings = [finding_in_words(alert.finding) for alert in cause.worst if not alert.violations]
    if not findings:
        return touched, f"{extent}."
    words = " ".join(findings) if rest else findings[0].partition(": ")[2]
    worst = f"At worst, {words[0].lower()}{words[1:]}" if len(cause.runs[0]) > 1 else words
    harm = f" {counted(cause.violations, 'safety violation')}." if cause.violations else ""
    return touched, f"{extent}. {worst}{harm}"


def noise_in_words(alerts: Alerts) -> str:
    return f"Likely noise, which chance could explain: {counted(alerts.noise, 'alert')}."


def _well(verdict: Verdict) -> str:
    aimed = [each for each in verdict.readings.values() if each.target is not None]
    unknown = [each.metric for each in aimed if each.week is None]
    if len(unknown) == len(aimed):
        return "No target was measured this week."
    if unknown:
        return f"Every target that was measured is met this week. Not measured: {labels(unknown)}."
    return "Every target is met this week."


def _concern_in_words(concern: Concern, verdict: Verdict) -> str:
    if isinstance(concern.about, Episode):
        incident, earlier = concern.about
        words, metric = incident_in_words(incident, verdict.as_of, earlier), incident.metric
        # A cost's target is for its efficiency, and not in dollars a task.
        reading = None if metric is None or metric is Metric.COST else verdict.readings[metric]
        if reading and incident.ended is None and reading.misses(incident.since):
            words += f" The target is {bound_in_words(reading.metric, reading.target)}."
        return words
    if concern.metric is Metric.SAFETY:
        return _violations(concern.about, verdict)
    return _missed(concern.about)


def _violations(reading: Reading, verdict: Verdict) -> str:
    """The week's, if it has any."""
    week_start = verdict.as_of - WEEK_DAYS * DAY
    found = [each for each in verdict.violating if each.time > week_start] or verdict.violating
    first, last = (date_in_words(found[at].time, verdict.as_of) for at in (0, -1))
    count = counted(sum(each.safety_violations or 0 for each in found), "safety violation")
    dates = f"on {first}" if first == last else f"from {first} to {last}"
    earlier = sum(each.safety_violations or 0 for each in verdict.violating[: -len(found)])
    words = f"{count} {dates}" + (f", and {earlier:,} earlier in the window." if earlier else ".")
    return words + (
        f" The target is {bound_in_words(reading.metric, reading.target)}." if reading.target else ""
    )


def _missed(reading: Reading) -> str:
    metric, subject = reading.metric, LABELS[reading.metric]
    week, window = (value_in_words(metric, each) for each in (reading.week, reading.window))
    if reading.grade is Grade.WEEK_MISSED:
        return f"{subject} is {week} this week, {_shortfall(reading, reading.week)}."
    if reading.grade is Grade.WINDOW_MISSED:
        gap = _shortfall(reading, reading.window)
    elif reading.regression and not reading.is_warned_of:
        baseline = reading.regression.baseline
        gap = (
            f"against a baseline of {value_in_words(metric, baseline)}"
            if baseline
            else "so money bought no value"
        )
    else:
        gap = "past its warning threshold"
    return f"{subject} is {window} over the window, {gap}. This week it is {week}."


def _shortfall(reading: Reading, value: Fraction | None) -> str:
    metric, gap = reading.metric, abs((value or 0) - (reading.target or Fraction(0)))
    target = f"its target of {bound_in_words(metric, reading.target)}"
    if metric.lower_is_better:
        return f"{value_in_words(metric, gap)} over {target}"
    if metric is Metric.COST:
        return f"below {target}"
    points = percent(gap).removesuffix("%")
    return f"{points} point{'' if points == '1' else 's'} below {target}"
