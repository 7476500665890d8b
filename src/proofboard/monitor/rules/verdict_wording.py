"""A verdict in words: what is wrong, since when, and by how much. None holds users' text."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from proofboard.monitor.rules.incidents import Incident
from proofboard.monitor.rules.sessions import DAY, moment_of
from proofboard.monitor.rules.settings import Metric
from proofboard.monitor.rules.slips import WEEK_DAYS, Limit, Slip
from proofboard.monitor.rules.verdicts import Grade, Reading, Verdict
from proofboard.monitor.rules.wording import LABELS, counted, dollars, percent, value_in_words

# Spelled out here, since `strftime` follows the locale.
_MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
_SUBJECTS = LABELS | {Metric.SAFETY: "The rate of safety violations"}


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
    found = [concern_in_words(each, verdict.as_of) for each in verdict.concerns]
    if verdict.last_session is None:
        return ["No session had been logged by this time."]
    if verdict.is_silent:
        last = date_in_words(verdict.last_session, verdict.as_of)
        return [f"No session was logged this week. The last was on {last}.", *found]
    if found:
        return found
    alerts = sum(each.alerts for each in verdict.readings.values())
    return [_well(verdict) + (f" Single sessions set off {counted(alerts, 'alert')}." if alerts else "")]


def _well(verdict: Verdict) -> str:
    unknown = [each for each in verdict.readings.values() if each.target is not None and each.week is None]
    if not any(None not in (each.target, each.week) for each in verdict.readings.values()):
        return "No target was measured this week."
    if unknown:
        return f"Every target that was measured is met this week. Not measured: {labels(unknown)}."
    return "Every target is met this week."


def labels(readings: Iterable[Reading]) -> str:
    return ", ".join(LABELS[each.metric].lower() for each in readings)


def status(reading: Reading, as_of: int) -> str:
    """A few words, for a table."""
    if reading.slip and reading.slip.ended is None:
        verb = "missed" if reading.slip.limit.baseline is None else "worse"
        return f"{verb} since {date_in_words(reading.slip.began, as_of)}"
    return {
        Grade.WEEK_MISSED: "missed this week",
        Grade.WINDOW_MISSED: "missed over the window",
        Grade.WINDOW_WARNED: "past the warning threshold",
        Grade.WINDOW_REGRESSED: "regressed from the baseline",
        Grade.RECOVERED: "slipped this week, now back",
        Grade.ALERTED: f"{counted(reading.alerts, 'alert')} this week",
        Grade.NOT_MEASURED: "not measured" + ("" if reading.window is None else " this week"),
        Grade.NO_TARGET: "no target",
        Grade.MET: "meets the target",
    }[reading.grade]


def concern_in_words(reading: Reading, as_of: int) -> str:
    metric, slip, grade = reading.metric, reading.slip, reading.grade
    subject, week = _SUBJECTS[metric], value_in_words(metric, reading.week)
    window = value_in_words(metric, reading.window)
    if slip and slip.ended is None:
        return _slipping(reading, slip, as_of)
    over = f" {_recovered('It', slip, as_of)}" if slip else ""
    if grade is Grade.WEEK_MISSED:
        gap = _past_the_target(reading, reading.week)
        usual = f"Over the window it is {window}, and no day stands out from chance as the start."
        return f"{subject} is {week} this week, {gap}.{over or f' {usual}'}"
    if grade is Grade.WINDOW_MISSED:
        gap = _past_the_target(reading, reading.window)
        return f"{subject} is {window} over the window, {gap}. This week it is {week}.{over}"
    if grade is Grade.WINDOW_WARNED:
        return f"{subject} is {window} over the window, past its warning threshold. This week it is {week}."
    if found := reading.regression:
        gap = _past(Limit(metric, Fraction(0), found.baseline or Fraction(0)), found.current or Fraction(0))
        return f"{subject} is {window} over the window, {gap}. This week it is {week}."
    if slip:
        return _recovered(subject, slip, as_of)
    return f"{subject} is {week} this week, but {counted(reading.alerts, 'session')} set off an alert."


def _slipping(reading: Reading, slip: Slip, as_of: int) -> str:
    metric, limit, began = reading.metric, slip.limit, date_in_words(slip.began, as_of)
    subject, week = _SUBJECTS[metric], value_in_words(metric, reading.week)
    is_news = slip.before is not None and limit.baseline is None
    before = f"; before that it was {value_in_words(metric, slip.before)}" if is_news else ""
    if metric is Metric.SAFETY and reading.week and reading.misses(reading.week):
        return f"{subject} is {week} this week, {_past(limit, reading.week)}. That began on {began}."
    if reading.week is not None and (slip.value == reading.week or slip.began <= as_of - WEEK_DAYS * DAY):
        origin = f"That began on {began}{before}"
        if slip.is_from_the_start:
            origin = f"It has been so since it was first measured, on {began}"
        return f"{subject} is {week} this week, {_past(limit, reading.week)}. {origin}."
    during = f"{subject} has been {value_in_words(metric, slip.value)} since {began}"
    return f"{during}, {_past(limit, slip.value)}{before}. The week as a whole is {week}."


def _recovered(subject: str, slip: Slip, as_of: int) -> str:
    began, ended = (date_in_words(when or as_of, as_of) for when in (slip.began, slip.ended))
    value = value_in_words(slip.limit.metric, slip.value)
    return f"{subject} slipped to {value} on {began}, and has been back since {ended}."


def _past_the_target(reading: Reading, value: Fraction | None) -> str:
    return _past(Limit(reading.metric, reading.target or Fraction(0)), value or Fraction(0))


def _past(limit: Limit, value: Fraction) -> str:
    """By how much."""
    metric, baseline = limit.metric, limit.baseline
    if baseline is None:
        gap, target = abs(value - limit.value), value_in_words(metric, limit.value)
        if metric is Metric.SAFETY:
            return f"against a target of {target.partition(' ')[0]}"
        if metric.lower_is_better:
            return f"{value_in_words(metric, gap)} over its target of {target}"
        points = percent(gap).removesuffix("%")
        return f"{points} point{'' if points == '1' else 's'} below its target of {target}"
    usual = f"its baseline of {value_in_words(metric, baseline)}"
    if metric is not Metric.COST:
        return f"{percent(abs(value / baseline - 1))} worse than {usual}"
    if not value:
        return "so money was spent for no value"
    return f"so the same value costs {percent(baseline / value - 1)} more than at {usual}"
