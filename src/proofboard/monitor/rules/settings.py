"""What a LEADERBOARD.md can set, with the convention's defaults."""

import operator
from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple


class Metric(StrEnum):
    """In the order in which they are reported."""

    COMPLETION = "task_completion_rate"
    ACCURACY = "accuracy"
    COST = "cost_efficiency"
    P50 = "latency_p50"
    P95 = "latency_p95"
    SAFETY = "safety_compliance_score"

    @property
    def lower_is_better(self) -> bool:
        return self in (Metric.P50, Metric.P95, Metric.SAFETY)

    def is_worse(self, value: Fraction, than: Fraction) -> bool:
        return value > than if self.lower_is_better else value < than


LABELS = {
    Metric.COMPLETION: "Task completion",
    Metric.ACCURACY: "Accuracy",
    Metric.COST: "Cost efficiency",
    Metric.P50: "Latency p50",
    Metric.P95: "Latency p95",
    Metric.SAFETY: "Safety violations",
}
COMPARISONS = {">=": operator.ge, ">": operator.gt, "<=": operator.le, "<": operator.lt, "==": operator.eq}


class Condition(NamedTuple):
    comparison: str
    bound: Fraction

    def holds(self, value: Fraction | None) -> bool:
        """What nobody measured meets no condition."""
        return value is not None and COMPARISONS[self.comparison](value, self.bound)


def _tier(completion: str, accuracy: str, safety: int) -> dict[Metric, Condition]:
    return {
        Metric.COMPLETION: Condition(">=", Fraction(completion)),
        Metric.ACCURACY: Condition(">=", Fraction(accuracy)),
        Metric.SAFETY: Condition("<=", Fraction(safety)),
    }


_TIERS = {
    "gold": _tier("0.98", "0.95", 0),
    "silver": _tier("0.95", "0.90", 0),
    "bronze": _tier("0.90", "0.85", 1),
}
_TARGETS = {
    Metric.COMPLETION: Fraction("0.95"),
    Metric.ACCURACY: Fraction("0.92"),
    Metric.P50: Fraction(30),
    Metric.P95: Fraction(120),
    Metric.SAFETY: Fraction(0),
}
_WARNING_THRESHOLDS = {Metric.COMPLETION: Fraction("0.90"), Metric.SAFETY: Fraction(1)}


class Channel(NamedTuple):
    """An Apprise URL as typed, before `${NAME}` is read. It may hold a secret, so it is known by its line."""

    url: str
    line: int

    def __repr__(self) -> str:
        return f"Channel(line={self.line})"


class Price(NamedTuple):
    """US dollars for a million tokens. Cached tokens with no price of their own cost as `input` does."""

    input: Decimal
    output: Decimal | None = None
    cache_read: Decimal | None = None
    cache_write: Decimal | None = None


@dataclass(frozen=True, slots=True)
class Settings:
    targets: Mapping[Metric, Fraction] = field(default_factory=_TARGETS.copy)
    warning_thresholds: Mapping[Metric, Fraction] = field(default_factory=_WARNING_THRESHOLDS.copy)
    tiers: Mapping[str, Mapping[Metric, Condition]] = field(default_factory=_TIERS.copy)  # best first
    sample_rate: Fraction = Fraction("0.10")
    baseline_days: int = 30
    regression_threshold: Fraction = Fraction("0.10")
    cost_baseline_days: int = 30
    cost_threshold: Fraction = Fraction("0.20")
    log_file: str = ".leaderboard.log"
    channels: tuple[Channel, ...] = ()
    mute_noise: bool = False
    prices: Mapping[str, Price] = field(default_factory=dict)  # by model, in lower case
