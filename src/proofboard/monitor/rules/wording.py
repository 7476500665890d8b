"""Alerts, warnings and values in words. It is plain text: whoever shows it escapes it."""

from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction

from proofboard.engine.figures import round_half_up
from proofboard.monitor.rules.regressions import Alert, Finding
from proofboard.monitor.rules.sessions import moment_of
from proofboard.monitor.rules.settings import Metric, Settings
from proofboard.monitor.rules.standing import NO_SESSIONS, Standing

DECIMALS = 4
LABELS = {
    Metric.COMPLETION: "Task completion",
    Metric.ACCURACY: "Accuracy",
    Metric.COST: "Cost efficiency",
    Metric.P50: "Latency p50",
    Metric.P95: "Latency p95",
    Metric.SAFETY: "Safety violations",
}
_UNITS = {Metric.COST: " per USD", Metric.P50: " s", Metric.P95: " s", Metric.SAFETY: " per 1,000 tasks"}


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def moment(when: int) -> str:
    return f"{moment_of(when):%Y-%m-%d %H:%M} UTC"


def percent(share: Fraction) -> str:
    return _trimmed(share * 100, DECIMALS - 2) + "%"


def dollars(amount: Fraction) -> str:
    whole, _, part = _digits(amount).partition(".")
    return f"${whole}.{part.ljust(2, '0')}"


def value_in_words(metric: Metric, value: Fraction | None) -> str:
    """Such as `96.5%`, `12.1 s` or `not measured`."""
    if value is None:
        return "not measured"
    return _trimmed(value, DECIMALS) + _UNITS[metric] if metric in _UNITS else percent(value)


def alert_in_words(alert: Alert, name: Callable[[str], str] = str) -> str:
    """`name` rewrites the agent's and the session's ids, which are a user's text."""
    where = "the window" if alert.session_id is None else f"session {name(alert.session_id)}"
    return f"{name(alert.agent_id)}, {where} ({moment(alert.time)}): {finding_in_words(alert.finding)}"


def finding_in_words(finding: Finding) -> str:
    metric, current, baseline, regression, likely_noise = finding
    words = f"{LABELS[metric]}: {value_in_words(metric, current)}"
    if metric is Metric.SAFETY and current is None:
        words = f"{LABELS[metric]}: at least one, with no task attempted"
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
    return (
        f"{LABELS[metric]}: {value_in_words(metric, standing.metrics[metric])} over {days}, "
        f"past the warning threshold of {value_in_words(metric, settings.warning_thresholds[metric])}."
    )


def _trimmed(number: Fraction, decimals: int) -> str:
    return str(round_half_up(number, decimals)).rstrip("0").removesuffix(".")


def _digits(number: Fraction) -> str:
    """Two decimals, or as many as it takes to show two digits."""
    decimals = 2
    while 0 < number * 10**decimals < 10:
        decimals += 1
    return f"{Decimal(str(round_half_up(number, decimals))):,f}".rstrip("0").removesuffix(".")
