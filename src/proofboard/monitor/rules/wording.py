"""Alerts, warnings and values in words. It is plain text: whoever shows it escapes it."""

from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction

from proofboard.engine.figures import round_half_up
from proofboard.monitor.rules import metrics
from proofboard.monitor.rules.regressions import Alert, Finding
from proofboard.monitor.rules.sessions import moment_of
from proofboard.monitor.rules.settings import LABELS, Metric, Settings
from proofboard.monitor.rules.standing import NO_SESSIONS, Standing

_UNITS = {Metric.COST: " per dollar", Metric.P50: " s", Metric.P95: " s", Metric.SAFETY: " per 1,000 tasks"}


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def moment(when: int) -> str:
    return f"{moment_of(when):%Y-%m-%d %H:%M} UTC"


def percent(share: Fraction) -> str:
    return _digits(share * 100) + "%"


def dollars(amount: Fraction) -> str:
    whole, _, part = _digits(amount).partition(".")
    return f"${whole}.{part.ljust(2, '0')}"


def value_in_words(metric: Metric, value: Fraction | None) -> str:
    """Such as `96.5%`, `12.1 s` or `not measured`."""
    if value is None:
        return "not measured"
    return _digits(value) + _UNITS[metric] if metric in _UNITS else percent(value)


def bound_in_words(metric: Metric, bound: Fraction | None) -> str:
    """A target or a threshold, if there is one."""
    if bound is None:
        return ""
    return "0" if metric is Metric.SAFETY and not bound else value_in_words(metric, bound)


def measured_in_words(metric: Metric, value: Fraction | None, violations: metrics.Share) -> str:
    """As `value_in_words`, but that violations are counted."""
    if metric is not Metric.SAFETY or value is None:
        return value_in_words(metric, value)
    return f"{violations.part:,} in {counted(violations.whole, 'task')}"


def alert_in_words(alert: Alert, name: Callable[[str], str] = str) -> str:
    """`name` rewrites the agent's and the session's ids, which are a user's text."""
    where = "the window" if alert.session_id is None else f"session {name(alert.session_id)}"
    what = (
        f"{LABELS[Metric.SAFETY]}: {alert.violations:,}."
        if alert.violations
        else finding_in_words(alert.finding)
    )
    return f"{name(alert.agent_id)}, {where} ({moment(alert.time)}): {what}"


def finding_in_words(finding: Finding) -> str:
    metric, current, baseline, regression, likely_noise = finding
    words = f"{LABELS[metric]}: {value_in_words(metric, current)}"
    if baseline is not None:
        words += f" against a baseline of {value_in_words(metric, baseline)}"
    if metric is Metric.COST:
        words += (
            ", so money was spent for no value"
            if regression is None
            else f", so the same value costs {percent(regression)} more"
        )
    elif regression is not None:
        words += f", {percent(regression)} worse"
    return words + (". Likely noise." if likely_noise else ".")


def warning_in_words(standing: Standing, warning: str, settings: Settings) -> str:
    """`warning` is one of `standing.warnings`. The words leave out the agent's id."""
    days = counted(settings.baseline_days, "day")
    if warning == NO_SESSIONS:
        return f"No session was logged in {days}."
    metric = Metric(warning)
    value = measured_in_words(metric, standing.metrics[metric], metrics.violations(standing.window))
    return (
        f"{LABELS[metric]}: {value} over {days}, "
        f"past the warning threshold of {value_in_words(metric, settings.warning_thresholds[metric])}."
    )


def _digits(number: Fraction) -> str:
    """Two decimals, or as many as it takes to show two digits."""
    decimals = 2
    while 0 < number * 10**decimals < 10:
        decimals += 1
    return f"{Decimal(str(round_half_up(number, decimals))):,f}".rstrip("0").removesuffix(".")
