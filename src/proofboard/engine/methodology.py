"""A methodology: the tests, who runs them, and what each weighs."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from fractions import Fraction


class Unit(StrEnum):
    PERCENT = "percent"
    FRACTION = "fraction"
    SCALE = "scale"
    UNBOUNDED = "unbounded"


@dataclass(frozen=True, slots=True)
class Scale:
    """The values of a test that count as 0% and as 100%, as the methodology prints them."""

    worst: Fraction
    best: Fraction
    printed: tuple[str, str] = field(compare=False)
    percent_per_unit: Fraction

    @classmethod
    def between(cls, worst: str, best: str) -> "Scale":
        return cls(Fraction(worst), Fraction(best), (worst, best), 100 / (Fraction(best) - Fraction(worst)))

    @property
    def lower_is_better(self) -> bool:
        return self.best < self.worst

    def holds(self, value: Fraction) -> bool:
        return self.worst <= value <= self.best or self.best <= value <= self.worst

    def percent(self, value: Fraction) -> Fraction:
        return (value - self.worst if self.worst else value) * self.percent_per_unit

    def value_at(self, percent: Fraction) -> Fraction:
        return self.worst + percent / self.percent_per_unit


@dataclass(frozen=True, slots=True)
class Unbounded:
    """In place of a scale, for a rating or an error with no ends. Only its direction is known."""

    lower_is_better: bool

    def holds(self, value: Fraction) -> bool:
        return True

    def percent(self, value: Fraction) -> Fraction:
        """No percentage, but it orders as one does: the higher, the better."""
        return -value if self.lower_is_better else value

    def value_at(self, percent: Fraction) -> Fraction:
        return self.percent(percent)


class Effort(StrEnum):
    HIGHEST = "highest"
    DEFAULT = "default"


@dataclass(frozen=True, slots=True)
class RunsAt:
    """The setting that an evaluator states once for all its rows, and the address where it does."""

    setting: Effort
    url: str


@dataclass(frozen=True, slots=True)
class Evaluator:
    id: str
    name: str
    publishes_at: tuple[str, ...]
    runs_at: RunsAt | None = None


@dataclass(frozen=True, slots=True)
class Part:
    id: str
    name: str
    weight: Fraction
    tab: bool


@dataclass(frozen=True, slots=True)
class Group:
    """Components that the evaluator's formula averages together."""

    name: str
    components: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Test:
    id: str
    name: str
    version: str
    evaluator: Evaluator
    part: str | None
    weight: Fraction
    unit: Unit
    scale: Scale | Unbounded
    formula: tuple[Group, ...]
    url: str | None
    caveat: str | None
    decimals: int | None = None  # as many as its evaluator prints

    @property
    def is_score_test(self) -> bool:
        return self.part is not None

    @property
    def components(self) -> tuple[str, ...]:
        """The formula's components in its order, each once."""
        return tuple(dict.fromkeys(name for group in self.formula for name in group.components))


@dataclass(frozen=True, slots=True)
class SideBoard:
    id: str
    name: str
    tests: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Preset:
    id: str
    name: str
    weights: Mapping[str, Fraction]


@dataclass(frozen=True, slots=True)
class Methodology:
    """Each mapping is by id, in the order of the file."""

    version: str
    digest: str
    score_name: str
    decimals: int
    early_from: int
    evaluators: Mapping[str, Evaluator]
    parts: Mapping[str, Part]
    tests: Mapping[str, Test]
    side_boards: Mapping[str, SideBoard]
    presets: Mapping[str, Preset]
    own_unit: bool = False
    value_decimals: int | None = None

    @property
    def score_tests(self) -> tuple[Test, ...]:
        return tuple(test for test in self.tests.values() if test.is_score_test)
