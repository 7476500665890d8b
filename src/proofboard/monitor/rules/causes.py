"""Alerts of one cause, put together."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from proofboard.monitor.rules.regressions import Alert
from proofboard.monitor.rules.sessions import DAY
from proofboard.monitor.rules.settings import Metric

# Long enough that a weekend does not part a cause in two.
_LONGEST_PAUSE = 4 * DAY


class Cause(NamedTuple):
    """`runs` has the alerts of each metric that it touched, in order. All are of the same sessions."""

    runs: list[list[Alert]]

    @property
    def size(self) -> int:
        return sum(map(len, self.runs))

    @property
    def sessions(self) -> list[Alert]:
        """One alert for each."""
        return [alert for alert in self.runs[0] if alert.session_id is not None]

    @property
    def is_of_the_window(self) -> bool:
        return len(self.sessions) < len(self.runs[0])

    @property
    def violations(self) -> int:
        return sum(alert.violations for run in self.runs for alert in run)

    @property
    def worst(self) -> list[Alert]:
        """Each metric's."""
        return [max(run, key=_gravity) for run in self.runs]


class Alerts(NamedTuple):
    """Noise has no cause, so it is only counted."""

    real: list[Cause]
    noise: int

    @property
    def total(self) -> int:
        """Without the noise."""
        return sum(cause.size for cause in self.real)


def by_cause(alerts: Sequence[Alert]) -> Alerts:
    """Safety first, then the latest."""
    chosen = [alert for alert in alerts if not alert.finding.likely_noise]
    runs: dict[Metric, list[list[Alert]]] = {metric: [] for metric in Metric}
    for alert in sorted(chosen, key=lambda each: each.time):
        own = runs[alert.finding.metric]
        if not own or alert.time - own[-1][-1].time > _LONGEST_PAUSE:
            own.append([])
        own[-1].append(alert)
    found: dict[tuple[str | None, ...], Cause] = {}
    for own in runs.values():
        for run in own:
            found.setdefault(tuple(alert.session_id for alert in run), Cause([])).runs.append(run)
    real = sorted(found.values(), key=lambda each: (not each.violations, -each.runs[0][-1].time))
    return Alerts(real, len(alerts) - len(chosen))


def _gravity(alert: Alert) -> tuple[Fraction | int, int]:
    """By the value itself, since a baseline sinks as a slip goes on."""
    metric, value = alert.finding.metric, alert.finding.current or 0
    return alert.violations or (value if metric.lower_is_better else -value), alert.time
