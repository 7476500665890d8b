"""A view is a set of weighted tests. This is how each model stands in one."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from fractions import Fraction

from .counting import Assessment
from .figures import round_down, round_half_up, round_up
from .methodology import Methodology, Scale, Unbounded
from .ranking import Placing, Status, place

OVERALL = "overall"
CUSTOM = "custom"


class Kind(StrEnum):
    OVERALL = "overall"
    PART = "part"
    SIDE_BOARD = "side_board"
    CUSTOM = "custom"


@dataclass(frozen=True, slots=True, eq=False)
class View:
    """`weights` gives each test's share, in the methodology's order of tests; they sum to 1."""

    id: str
    name: str
    kind: Kind
    weights: Mapping[str, Fraction]
    decimals: int
    early_from: int
    own_unit: bool = False
    # With `own_unit`, the scale that all its tests share, if they do, and the digits of a value on it.
    scale: Scale | Unbounded | None = None
    value_decimals: int = 0

    @property
    def out_of(self) -> int:
        # A reader's own weighting has its own scale, so that it is never mistaken for the score.
        return 10 if self.kind is Kind.CUSTOM else 100


@dataclass(frozen=True, slots=True)
class Standing:
    """One model in one view."""

    assessment: Assessment
    placing: Placing
    missing: tuple[str, ...]
    fallback: bool

    def is_same_row(self, other: "Standing") -> bool:
        return (self.placing, self.missing, self.fallback) == (other.placing, other.missing, other.fallback)


def official_views(methodology: Methodology) -> dict[str, View]:
    """The score, each part that has a tab, and each side board, by id."""

    def view(view_id: str, name: str, kind: Kind, weights: Mapping[str, Fraction]) -> View:
        plain = View(view_id, name, kind, weights, methodology.decimals, methodology.early_from)
        return _in_own_unit(plain, methodology) if methodology.own_unit else plain

    parts = methodology.parts.values()
    score = _test_weights(methodology, {part.id: part.weight for part in parts})
    views = [view(OVERALL, methodology.score_name, Kind.OVERALL, score)]
    for part in parts:
        if part.tab:
            views.append(
                view(part.id, part.name, Kind.PART, _test_weights(methodology, {part.id: part.weight}))
            )
    for board in methodology.side_boards.values():
        equal = {test: Fraction(1, len(board.tests)) for test in methodology.tests if test in board.tests}
        views.append(view(board.id, board.name, Kind.SIDE_BOARD, equal))
    return {each.id: each for each in views}


def _in_own_unit(view: View, methodology: Methodology) -> View:
    tests = [methodology.tests[test] for test in view.weights]
    scales = {test.scale for test in tests}
    decimals = max((test.decimals for test in tests if test.decimals is not None), default=view.decimals)
    if view.kind is Kind.OVERALL and methodology.value_decimals is not None:
        decimals = methodology.value_decimals
    return replace(
        view, own_unit=True, scale=tests[0].scale if len(scales) == 1 else None, value_decimals=decimals
    )


def custom_view(methodology: Methodology, part_weights: Mapping[str, Fraction]) -> View:
    """A reader's own weights. A part that is left out weighs 0. Raises ValueError for unusable ones."""
    if unknown := sorted(part_weights.keys() - methodology.parts.keys()):
        raise ValueError(f"{unknown[0]!r} is not a part. The parts are {', '.join(methodology.parts)}.")
    if any(weight < 0 for weight in part_weights.values()) or not any(part_weights.values()):
        raise ValueError("Weights are 0 or more, and at least one is above 0.")
    return _out_of_ten(methodology, _test_weights(methodology, part_weights))


def view_of_tests(methodology: Methodology, tests: Collection[str]) -> View:
    """A custom view in which each of `tests` weighs the same. Raises ValueError for unusable ones."""
    if unknown := sorted(set(tests) - methodology.tests.keys()):
        raise ValueError(f"{unknown[0]!r} is not a test. The tests are {', '.join(methodology.tests)}.")
    if not tests:
        raise ValueError("No test is named, so there is nothing to add up.")
    chosen = [test for test in methodology.tests if test in tests]
    return _out_of_ten(methodology, dict.fromkeys(chosen, Fraction(1, len(chosen))))


def _out_of_ten(rules: Methodology, weights: Mapping[str, Fraction]) -> View:
    if any(isinstance(rules.tests[test].scale, Unbounded) for test in weights):
        raise ValueError("These tests have no scale, so they cannot be weighed out of 10.")
    return View(CUSTOM, "Custom", Kind.CUSTOM, weights, rules.decimals, rules.early_from, rules.own_unit)


def _test_weights(methodology: Methodology, part_weights: Mapping[str, Fraction]) -> dict[str, Fraction]:
    """A test weighs its part's share of the parts, times its own share within the part."""
    all_parts = sum(part_weights.values())
    weights = {}
    for test in methodology.tests.values():
        if test.part is not None and part_weights.get(test.part):
            whole_part = sum(other.weight for other in methodology.tests.values() if other.part == test.part)
            weights[test.id] = part_weights[test.part] / all_parts * test.weight / whole_part
    return weights


def points(assessment: Assessment, view: View) -> dict[str, Fraction]:
    """What each counted test adds to the model's sum, out of 100. A missing test adds nothing."""
    counted = assessment.counted
    return {test: weight * counted[test].percent for test, weight in view.weights.items() if test in counted}


def stand(assessment: Assessment, view: View) -> Standing:
    earned = points(assessment, view)
    missing = tuple(test for test in view.weights if test not in earned)
    total = sum(earned.values(), Fraction(0))
    if view.out_of != 100:
        total *= Fraction(view.out_of, 100)
    placing = place(assessment.model.id, _status(assessment, view, len(missing)), total, view.decimals)
    if view.own_unit and placing.figure is not None:
        placing = _with_value(placing, total, view)
    fallback = assessment.labelled or (
        view.kind is Kind.SIDE_BOARD
        and any(assessment.counted[test].serving.with_fallback for test in earned)
    )
    return Standing(assessment, placing, missing, fallback)


def _with_value(placing: Placing, total: Fraction, view: View) -> Placing:
    """The sum, taken back to the scale that the tests share. A bound is rounded towards the worst."""
    if view.scale is None:
        return replace(placing, value=placing.figure)
    lower = view.scale.lower_is_better
    rounded = round_half_up if placing.status is Status.RANKED else round_up if lower else round_down
    value = rounded(view.scale.value_at(total), view.value_decimals)
    figure = value if isinstance(view.scale, Unbounded) else placing.figure
    return replace(placing, figure=figure, value=value, lower_is_better=lower)


def stand_again(earlier: Standing, assessment: Assessment, view: View) -> Standing:
    """`stand`, which need not weigh anything if the view sees no change since `earlier`."""
    was = earlier.assessment
    if was.hold is not assessment.hold or was.labelled != assessment.labelled:
        return stand(assessment, view)
    for test in view.weights:
        if was.counted.get(test) != assessment.counted.get(test):
            return stand(assessment, view)
    return Standing(assessment, earlier.placing, earlier.missing, earlier.fallback)


def _status(assessment: Assessment, view: View, missing: int) -> Status:
    if assessment.hold is not None:
        return Status.HELD
    if missing == 0:
        return Status.RANKED
    # With no worst value to stand in for a gap, there is no bound either.
    if missing >= view.early_from or missing == len(view.weights) or isinstance(view.scale, Unbounded):
        return Status.EARLY
    return Status.AT_LEAST
