"""Which of one model's live results count, and why the others are set aside."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from checks.addresses import is_own
from checks.decimals import Number
from checks.methodology import Test
from checks.releases import Key, Model, Result, Values

_ALONE = ("fallback_off", "never_activated", "not stated, alone", "recount")
_SERVING_ORDER = (*_ALONE, "fallback_on", "not stated")
_WHATEVER_THE_VALUES = ("lab_report", "relayed", "other_version", "setting_not_stated", "other_setting")


class Counted(NamedTuple):
    result: Result
    value: Fraction
    """In the test's own unit."""
    points: Fraction
    serving: str

    @property
    def with_fallback(self) -> bool:
        return self.serving not in _ALONE


@dataclass
class Verdict:
    counted: dict[str, Counted]
    """By test."""
    set_aside: dict[Key, str]

    def ignores_values(self, key: Key) -> bool:
        """Whether this result is set aside before its values are looked at."""
        return self.set_aside.get(key) in _WHATEVER_THE_VALUES

    def amend(self, tests: Collection[str], fresh: Verdict) -> set[str]:
        """Take the fresh verdict on these tests, and return those whose counted result has changed."""
        changed = {test for test in tests if self.counted.pop(test, None) != fresh.counted.get(test)}
        self.counted.update(fresh.counted)
        for key in [key for key in self.set_aside if key.test in tests]:
            del self.set_aside[key]
        self.set_aside.update(fresh.set_aside)
        return changed


def judge(model: Model, live: Iterable[Result], tests: dict[str, Test], vouching: Collection[str]) -> Verdict:
    """`vouching` holds the evaluators whose standing word is that an unmarked row had no fallback."""
    set_aside: dict[Key, str] = {}
    admitted: list[Result] = []
    listed: dict[str, set[str]] = defaultdict(set)
    for result in live:
        key = result.key
        if reason := _why_not_admitted(result, tests.get(key.test)):
            set_aside[key] = reason
        else:
            admitted.append(result)
            listed[key.test].update(() if key.setting is None else [key.setting])

    named = {name: _settings_named(tests[name], listed, tests) for name in listed}
    candidates: list[Counted] = []
    for result in admitted:
        key, test = result.key, tests[result.key.test]
        if reason := _why_not_at_setting(key.setting, model, test, named[key.test]):
            set_aside[key] = reason
        elif (value := _value(result.values, test)) is None:
            set_aside[key] = "no_value"
        elif key.served == "other_company":
            set_aside[key] = "other_company"
        else:
            alone = not model.refusal_fallback or test.evaluator in vouching
            serving = key.served or ("not stated, alone" if alone else "not stated")
            candidates.append(Counted(result, value, test.scale.points(value), serving))

    counted: dict[str, Counted] = {}
    for candidate in sorted(candidates, key=lambda each: _SERVING_ORDER.index(each.serving)):
        if counted.setdefault(candidate.result.key.test, candidate) is not candidate:
            set_aside[candidate.result.key] = "superseded"
    return Verdict(counted, set_aside)


def is_first_party(result: Result, test: Test) -> bool:
    return result.key.origin == "evaluator" and is_own(result.url, test.publishes_at)


def scored_numbers(values: Values, test: Test) -> list[Number | None]:
    """The numbers that the test reads from a result, with None for each that is absent."""
    return [values.components.get(name) for name in test.components] if test.formula else [values.value]


def _why_not_admitted(result: Result, test: Test | None) -> str | None:
    if test is None:
        return "other_test"
    if result.key.origin == "lab":
        return "lab_report"
    if not is_first_party(result, test):
        return "relayed"
    if result.key.version != test.version:
        return "other_version"
    return None


def _settings_named(test: Test, listed: dict[str, set[str]], tests: dict[str, Test]) -> set[str]:
    """Those that bear on a test. `listed` holds the settings of the model's admitted results, by test."""
    named: set[str] = set()
    for name, settings in listed.items():
        other = tests[name]
        if other.evaluator == test.evaluator and (other.is_score_test or not test.is_score_test):
            named |= settings
    return named


def _why_not_at_setting(setting: str | None, model: Model, test: Test, named: set[str]) -> str | None:
    if setting is None and model.settings:
        return None if test.has_runs_at and not named else "setting_not_stated"
    highest = next((each for each in reversed(model.settings) if each in named), None)
    return None if setting == (model.own_setting or highest) else "other_setting"


def _value(values: Values, test: Test) -> Fraction | None:
    if not test.formula:
        return values.value.exact if values.value and test.scale.holds(values.value) else None
    if not all(number and test.scale.holds(number) for number in scored_numbers(values, test)):
        return None
    return _mean([_mean([values.components[name].exact for name in group]) for group in test.formula])


def _mean(values: list[Fraction]) -> Fraction:
    return sum(values, Fraction(0)) / len(values)
