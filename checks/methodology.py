"""A methodology as published: its tests, and the weights of each view."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from checks.documents import Fields, digest
from checks.scales import Scale, Unbounded, read_scale

OVERALL = "overall"
_RUNS_AT = ("highest", "default")
_MAX_FIGURE_DECIMALS = 4
_MAX_VALUE_DECIMALS = 12


@dataclass(frozen=True)
class Test:
    version: str
    evaluator: str
    publishes_at: tuple[str, ...]
    has_runs_at: bool
    """Whether its evaluator states the setting once for all its rows."""
    is_score_test: bool
    scale: Scale
    decimals: int | None
    is_fraction: bool
    formula: tuple[tuple[str, ...], ...]
    """The component names of each group. Empty where the evaluator prints one value."""

    @cached_property
    def components(self) -> list[str]:
        return [name for group in self.formula for name in group]


@dataclass(frozen=True)
class View:
    shares: dict[str, Fraction]
    """Each test's share of the figure, in the methodology's order. They sum to 1."""
    is_side_board: bool
    scale: Scale | None
    """The one that all its tests have, if there is one."""
    value_decimals: int


@dataclass(frozen=True)
class Methodology:
    version: str
    sha256: str
    decimals: int
    own_unit: bool
    early_from: int
    publishes_at: dict[str, tuple[str, ...]]
    tests: dict[str, Test]
    views: dict[str, View]

    @cached_property
    def siblings(self) -> dict[str, set[str]]:
        """For each test, all the tests of its evaluator."""
        by_evaluator: dict[str, set[str]] = {}
        for name, test in self.tests.items():
            by_evaluator.setdefault(test.evaluator, set()).add(name)
        return {name: by_evaluator[test.evaluator] for name, test in self.tests.items()}


def read_methodology(fields: Fields) -> Methodology:
    evaluators = fields.children_by("evaluators", "id")
    publishes_at = {name: evaluator.texts("publishes_at") for name, evaluator in evaluators.items()}
    stating = {name for name, evaluator in evaluators.items() if _has_runs_at(evaluator)}
    tests = {
        name: _test(test, publishes_at, stating) for name, test in fields.children_by("tests", "id").items()
    }
    own_unit = fields.flag("own_unit")
    if not own_unit and any(isinstance(test.scale, Unbounded) for test in tests.values()):
        fields.reject("own_unit", "true where a test has no bounds")
    decimals = _decimals(fields, "decimals", _MAX_FIGURE_DECIMALS) if "decimals" in fields else 2
    views = {name: _view(name, shares, fields, tests, decimals) for name, shares in _weigh(fields).items()}
    early_from = fields.number("early_from", str((len(views[OVERALL].shares) + 1) // 2)).exact
    if early_from.denominator != 1:
        fields.reject("early_from", "a whole number")
    version, sha256 = fields.text("version"), digest(fields.raw)
    return Methodology(version, sha256, decimals, own_unit, int(early_from), publishes_at, tests, views)


def _decimals(fields: Fields, key: str, most: int) -> int:
    count = fields.number(key).exact
    return int(count) if count in range(most + 1) else fields.reject(key, f"0 to {most}")


def _has_runs_at(evaluator: Fields) -> bool:
    if "runs_at" not in evaluator:
        return False
    # Neither field moves a figure, so only their form is checked.
    runs_at = evaluator.child("runs_at")
    runs_at.word("setting", _RUNS_AT)
    if not runs_at.text("url").strip():
        runs_at.reject("url", "the address where the evaluator says so")
    return True


def _test(fields: Fields, publishes_at: dict[str, tuple[str, ...]], stating: set[str]) -> Test:
    formula = tuple(group.texts("names") for group in fields.children("components"))
    if not all(formula):
        fields.reject("components", "groups that each name a component")
    evaluator = fields.word("evaluator", publishes_at)
    return Test(
        version=fields.text("version"),
        evaluator=evaluator,
        publishes_at=publishes_at[evaluator],
        has_runs_at=evaluator in stating,
        is_score_test="part" in fields,
        scale=read_scale(fields),
        decimals=_decimals(fields, "decimals", _MAX_VALUE_DECIMALS) if "decimals" in fields else None,
        is_fraction=fields.optional_text("unit") == "fraction",
        formula=formula,
    )


def _view(
    name: str, shares: dict[str, Fraction], fields: Fields, tests: dict[str, Test], decimals: int
) -> View:
    own = [tests[test] for test in shares]
    scales = {test.scale for test in own}
    if len(scales) > 1 and any(isinstance(test.scale, Unbounded) for test in own):
        fields.reject("tests", f"such that in {name} all have the same better, or none has one")
    if name == OVERALL and "value_decimals" in fields:
        value_decimals = _decimals(fields, "value_decimals", _MAX_VALUE_DECIMALS)
    else:
        value_decimals = max((test.decimals for test in own if test.decimals is not None), default=decimals)
    is_side_board = name in fields.children_by("side_boards", "id")
    return View(shares, is_side_board, scales.pop() if len(scales) == 1 else None, value_decimals)


def _weigh(fields: Fields) -> dict[str, dict[str, Fraction]]:
    """Each view's shares."""
    tests, parts = fields.children_by("tests", "id"), fields.children_by("parts", "id")
    part_of = {name: test.word("part", parts) for name, test in tests.items() if "part" in test}
    if set(parts) != set(part_of.values()):
        fields.reject("parts", "parts that each have a test")
    of_whole = _shares(parts)
    within = {
        part: _shares({name: tests[name] for name in part_of if part_of[name] == part}) for part in parts
    }

    views = {OVERALL: {name: of_whole[part] * within[part][name] for name, part in part_of.items()}}
    views.update({name: within[name] for name, part in parts.items() if part.flag("tab", default=True)})
    if OVERALL in parts:
        parts[OVERALL].reject("id", "a name that no other view has")
    for name, board in fields.children_by("side_boards", "id").items():
        listed = set(board.texts("tests"))
        if name in views:
            board.reject("id", "a name that no other view has")
        if not listed or not listed <= tests.keys():
            board.reject("tests", "one or more of the methodology's tests")
        views[name] = {test: Fraction(1, len(listed)) for test in tests if test in listed}
    return views


def _shares(weighted: dict[str, Fields]) -> dict[str, Fraction]:
    weights = {name: fields.number("weight", "1").exact for name, fields in weighted.items()}
    for name, weight in weights.items():
        if weight <= 0:
            weighted[name].reject("weight", "above 0")
    total = sum(weights.values())
    return {name: weight / total for name, weight in weights.items()}
