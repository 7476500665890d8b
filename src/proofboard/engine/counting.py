"""Which of a model's live results count, and why each of the others is set aside."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from enum import IntEnum, StrEnum
from fractions import Fraction

from .figures import mean
from .first_party import is_own_address
from .methodology import Methodology, Test
from .records import Key, Model, Origin, Result, Ruling, Says, Served, Statement


class SetAside(StrEnum):
    """The reasons, in the order in which they are tried."""

    OTHER_TEST = "other_test"
    LAB_REPORT = "lab_report"
    RELAYED = "relayed"
    OTHER_VERSION = "other_version"
    SETTING_NOT_STATED = "setting_not_stated"
    OTHER_SETTING = "other_setting"
    NO_VALUE = "no_value"
    OTHER_COMPANY = "other_company"
    SUPERSEDED = "superseded"


class Serving(IntEnum):
    """The serving order: of a test's results, the earliest counts."""

    FALLBACK_OFF = 1
    NEVER_ACTIVATED = 2
    UNSTATED_ALONE = 3
    RECOUNT = 4
    FALLBACK_ON = 5
    UNSTATED_WITH_FALLBACK = 6

    @property
    def with_fallback(self) -> bool:
        return self >= Serving.FALLBACK_ON


@dataclass(frozen=True, slots=True)
class Counted:
    """The result that counts for a test: its value in the test's own unit, and as a percentage."""

    result: Result
    value: Fraction
    percent: Fraction
    serving: Serving


@dataclass(frozen=True, slots=True, eq=False)
class Assessment:
    """All that the rules say of one model, before any weighing."""

    model: Model
    entered: date
    hold: Ruling | None
    results: Mapping[Key, Result]
    counted: Mapping[str, Counted]
    set_aside: Mapping[Key, SetAside]
    labelled: bool


def assess(
    model: Model,
    results: Iterable[Result],
    methodology: Methodology,
    statements: Mapping[str, Statement],
    *,
    entered: date,
    hold: Ruling | None,
    was_labelled: bool,
    counted_before: Mapping[str, Counted],
) -> Assessment:
    """Give each live result of `model` the first reason that sets it aside, or count it.

    `counted_before` is what last counted under this methodology. It saves arithmetic, and decides nothing.
    """
    live = {result.key: result for result in results}
    set_aside: dict[Key, SetAside] = {}
    admitted: list[tuple[Test, Result]] = []
    for key, result in live.items():
        if reason := _inadmissible(result, methodology):
            set_aside[key] = reason
        else:
            admitted.append((methodology.tests[key.test], result))

    candidates: list[Counted] = []
    settings = _settings(model, admitted)
    for test, result in admitted:
        if result.key.setting != settings[test.id] or not _is_stated(result, model, test):
            is_unstated = model.settings and result.key.setting is None
            set_aside[result.key] = SetAside.SETTING_NOT_STATED if is_unstated else SetAside.OTHER_SETTING
        elif (valued := _valued(result, test, counted_before.get(test.id))) is None:
            set_aside[result.key] = SetAside.NO_VALUE
        elif result.key.served is Served.OTHER_COMPANY:
            set_aside[result.key] = SetAside.OTHER_COMPANY
        else:
            serving = _serving(result, model, statements.get(test.evaluator.id))
            candidates.append(Counted(result, *valued, serving))

    counted: dict[str, Counted] = {}
    for candidate in sorted(candidates, key=lambda each: each.serving):
        if counted.setdefault(candidate.result.key.test, candidate) is not candidate:
            set_aside[candidate.result.key] = SetAside.SUPERSEDED

    labelled = _labelled(model, counted, methodology, was_labelled)
    return Assessment(model, entered, hold, live, counted, set_aside, labelled)


def is_first_party(result: Result, test: Test) -> bool:
    own_address = is_own_address(result.source.url, test.evaluator.publishes_at)
    return own_address and result.key.origin is Origin.EVALUATOR


def _inadmissible(result: Result, methodology: Methodology) -> SetAside | None:
    """The reasons that a row carries by itself, whatever the model's other rows are."""
    test = methodology.tests.get(result.key.test)
    if test is None:
        return SetAside.OTHER_TEST
    if result.key.origin is Origin.LAB:
        return SetAside.LAB_REPORT
    if not is_first_party(result, test):
        return SetAside.RELAYED
    if result.key.version != test.version:
        return SetAside.OTHER_VERSION
    return None


def _settings(model: Model, admitted: list[tuple[Test, Result]]) -> dict[str, str | None]:
    """The one setting at which each test may count. Scores play no part in the choice.

    It is None where none of the evaluator's rows names one.
    """
    tests = {test.id: test for test, _ in admitted}
    if not model.settings:
        return dict.fromkeys(tests, model.own_setting)

    # A score test looks at score tests only, so that a side board can never move the score.
    on_score_tests: defaultdict[str, set[str | None]] = defaultdict(set)
    on_any_test: defaultdict[str, set[str | None]] = defaultdict(set)
    for test, result in admitted:
        on_any_test[test.evaluator.id].add(result.key.setting)
        if test.is_score_test:
            on_score_tests[test.evaluator.id].add(result.key.setting)

    def chosen(test: Test) -> str | None:
        listed = (on_score_tests if test.is_score_test else on_any_test)[test.evaluator.id]
        if listed == {None}:
            return None
        return model.own_setting or next(filter(listed.__contains__, reversed(model.settings)), None)

    return {test.id: chosen(test) for test in tests.values()}


def _is_stated(result: Result, model: Model, test: Test) -> bool:
    """By the row itself, or by its evaluator once for all its rows."""
    return result.key.setting is not None or not model.settings or test.evaluator.runs_at is not None


def _valued(result: Result, test: Test, before: Counted | None) -> tuple[Fraction, Fraction] | None:
    """The result's value in the test's own unit, and as a percentage."""
    if before is not None and before.result is result:
        return before.value, before.percent
    value = value_of(result, test)
    return None if value is None else (value, test.scale.percent(value))


def value_of(result: Result, test: Test) -> Fraction | None:
    """The printed value, or the evaluator's own formula when every component is there."""
    if not test.formula:
        return _in_range(result.value, test)
    means = []
    for group in test.formula:
        values = [_in_range(result.components.get(name), test) for name in group.components]
        present = [value for value in values if value is not None]
        if len(present) < len(values):
            return None
        means.append(mean(present))
    return mean(means)


def _in_range(printed: str | None, test: Test) -> Fraction | None:
    if printed is None:
        return None
    value = Fraction(Decimal(printed))  # As exact as from the text itself, and twice as quick.
    return value if test.scale.holds(value) else None


def _serving(result: Result, model: Model, statement: Statement | None) -> Serving:
    if result.key.served is not None:
        return Serving[result.key.served.name]
    evaluator_would_say = statement is not None and statement.says is not Says.NOTHING
    if evaluator_would_say or not model.refusal_fallback:
        return Serving.UNSTATED_ALONE
    return Serving.UNSTATED_WITH_FALLBACK


def _labelled(
    model: Model, counted: Mapping[str, Counted], methodology: Methodology, was_labelled: bool
) -> bool:
    """Whether "with refusal fallback" follows the model's name."""
    scored = [counted.get(test.id) for test in methodology.score_tests]
    if any(each is not None and each.serving.with_fallback for each in scored):
        return True
    # A withdrawal must not shed the label: only a full set of results from the model alone does.
    return was_labelled and model.refusal_fallback and any(each is None for each in scored)
