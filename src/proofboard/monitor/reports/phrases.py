"""The reports' words. None holds users' text, so each is safe in HTML and in Markdown as it is."""

from collections.abc import Collection, Sequence
from fractions import Fraction
from typing import NamedTuple

from proofboard.monitor.log import SessionLog
from proofboard.monitor.reports.profile import Need, Period, Profile
from proofboard.monitor.rules.regressions import Alert
from proofboard.monitor.rules.sessions import DAY, moment_of, time_in_words
from proofboard.monitor.rules.settings import LABELS, Metric, Settings
from proofboard.monitor.rules.standing import Standing
from proofboard.monitor.rules.verdict_wording import date_in_words, status
from proofboard.monitor.rules.verdicts import WEEK_DAYS, Grade, Reading, Verdict
from proofboard.monitor.rules.wording import (
    bound_in_words,
    counted,
    dollars,
    measured_in_words,
    moment,
    percent,
    value_in_words,
)

_MULTIPLES = [(10**9, "B"), (10**6, "M"), (10**3, "k")]
_COMPARISONS = {">=": "at least", ">": "more than", "<=": "at most", "<": "less than", "==": "exactly"}


class Cell(NamedTuple):
    words: str
    misses: bool = False


class Row(NamedTuple):
    """`reading` is None for a row that is only a count."""

    name: str
    cells: list[Cell]
    target: str = ""
    reading: Reading | None = None


def count(number: int) -> str:
    return f"{number:,}"


def tick(metric: Metric | None, number: Fraction) -> str:
    """A round number on an axis, where there is little room."""
    if metric in (Metric.COMPLETION, Metric.ACCURACY):
        return percent(number)
    size, letter = next((pair for pair in _MULTIPLES if number >= 10 * pair[0]), (1, ""))
    return f"{'' if metric else '$'}{float(number / size):g}{letter}"


def value(metric: Metric | None, number: Fraction | None) -> str:
    """With no metric, it is money."""
    if metric:
        return value_in_words(metric, number)
    return "not measured" if number is None else dollars(number)


def measured(metric: Metric, period: Period) -> str:
    return measured_in_words(metric, period.values[metric], period.violations)


def day(when: int) -> str:
    return moment_of(when).date().isoformat()


def days(first: Period, last: Period) -> str:
    start, end = day(first.after + 1), day(last.up_to)
    return start if start == end else f"{start} to {end}"


def step(periods: list[Period]) -> str:
    return counted((periods[0].up_to - periods[0].after) // DAY, "day")


def ends(after: int, up_to: int, as_of: int | None = None, short: bool = False) -> list[str]:
    """A period is so many times 24 hours, so its dates alone would make it seem a day longer."""
    return [
        f"{date_in_words(when, year_of, short)} {moment_of(when):%H:%M}"
        for when, year_of in ((after, up_to if as_of is None else as_of), (up_to, as_of))
    ]


def span(days: int, up_to: int, as_of: int | None = None) -> str:
    return " to ".join(ends(up_to - days * DAY, up_to, as_of))


def week(as_of: int, ends_at_last_session: bool = False) -> str:
    why = ", the time of the last session" if ends_at_last_session else ""
    return f"This week is {span(WEEK_DAYS, as_of)} UTC{why}."


def window(settings: Settings, as_of: int) -> str:
    return f"The {settings.baseline_days}-day window is {span(settings.baseline_days, as_of, as_of)}."


def part_logged(profile: Profile, period: Period) -> str:
    """A total over a period that began before the log did is not to be read as the whole period's."""
    first, length = profile.sessions[0].time, (period.up_to - period.after) // DAY
    logged = -((first - period.up_to) // DAY)
    return f"the log has only its last {counted(logged, 'day')}" if 0 < logged < length else ""


def cost_baseline(profile: Profile, settings: Settings) -> str:
    end = profile.sessions[0].time + settings.cost_baseline_days * DAY
    dates = span(settings.cost_baseline_days, end, profile.standing.as_of)
    return f"the agent’s first {counted(settings.cost_baseline_days, 'day')}, {dates}"


def remake(as_of: int, ends_at_last_session: bool) -> str:
    return "proofboard monitor report" + ("" if ends_at_last_session else f" --as-of {time_in_words(as_of)}")


def tier(standing: Standing) -> str:
    return (standing.tier or ("no tier" if standing.window else "no sessions")).capitalize()


def activity(profile: Profile) -> str:
    if profile.verdict.last_session is None:
        return "Its first session is later than this."
    held = f"{counted(profile.window.sessions, 'session')} and {counted(profile.window.tasks, 'task')}"
    return f"{held} in the window. Last session: {moment(profile.verdict.last_session)}."


def next_tier(profile: Profile) -> str:
    return f"{profile.next_tier.capitalize()} needs" if profile.next_tier else "The top tier"


def need(unmet: Need, window: Period) -> str:
    metric, (comparison, bound) = unmet
    wanted = f"{_COMPARISONS[comparison]} {bound_in_words(metric, bound)}"
    return f"{LABELS[metric]}: {wanted}. Now: {measured(metric, window)}."


def headcount(agents: Sequence[Profile]) -> str:
    troubled = sum(not each.verdict.is_well for each in agents)
    if not troubled:
        return f"None of the {len(agents)} agents misses a target that was measured this week."
    return f"{troubled} of {len(agents)} agents need{'s' if troubled == 1 else ''} attention."


def marked(reading: Reading, as_of: int) -> str:
    grade = reading.grade
    sign = (
        "✕ " if grade < Grade.RECOVERED else "! " if grade <= Grade.ALERTED else "✓ " * (grade is Grade.MET)
    )
    return sign + status(reading, as_of)


def alerted(alert: Alert) -> str:
    return count(alert.violations) if alert.violations else value(alert.finding.metric, alert.finding.current)


def comparison(periods: Collection[Period], verdict: Verdict) -> list[Row]:
    return [
        *(
            Row(
                LABELS[metric],
                [Cell(measured(metric, each), reading.misses(each.values[metric])) for each in periods],
                bound_in_words(metric, reading.target),
                reading,
            )
            for metric, reading in verdict.readings.items()
        ),
        Row("Cost a task", [Cell(value(None, each.cost_of_a_task)) for each in periods]),
        Row("Sessions", [Cell(count(each.sessions)) for each in periods]),
        Row("Tasks attempted", [Cell(count(each.tasks)) for each in periods]),
        Row("Outputs reviewed", [Cell(count(each.reviews)) for each in periods]),
        Row("Spent", [Cell(value(None, each.cost)) for each in periods]),
    ]


def unused(log: SessionLog) -> str:
    rows, fields = counted(log.skipped_rows, "row"), counted(log.ignored_fields, "field")
    return f"{rows} skipped and {fields} ignored in the log."


def problems_listed(log: SessionLog) -> str:
    is_whole = len(log.problems) == log.skipped_rows + log.ignored_fields
    return "What was wrong" if is_whole else f"What was wrong with the first {len(log.problems)}"
