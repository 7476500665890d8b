"""Applying releases one by one, and refusing what a release may not do."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field

from checks.addresses import is_own
from checks.counting import Verdict, is_first_party, judge, scored_numbers
from checks.methodology import OVERALL, Methodology
from checks.releases import DERIVED_ORIGINS, Key, Model, Release, Result, Statement
from checks.report import EVIDENCE, Kind, Report
from checks.views import Row, Standing, in_order, standing, views_digest


@dataclass
class Entry:
    """One model on the board. Removing the model drops all of this, its label too."""

    model: Model
    live: dict[Key, Result] = field(default_factory=dict)
    verdict: Verdict = field(default_factory=lambda: Verdict({}, {}))
    label: bool = False


class Replay:
    """The board as it stands after the releases applied so far."""

    def __init__(self, methodologies: dict[str, Methodology], first: Methodology, report: Report) -> None:
        self.methodology = first
        self.release = ""
        self.date = ""
        self.entries: dict[str, Entry] = {}
        self._methodologies = methodologies
        self._report = report
        self._standings: dict[str, dict[str, Standing]] = {view: {} for view in first.views}
        self._held: set[str] = set()
        self._vouching: set[str] = set()
        self._touched: set[str] = set()

    def apply(self, release: Release) -> None:
        self.release, self.date = release.id, max(self.date, release.date)
        self._report.derived[release.id] = 0
        self._refuse_repeats(release)
        self._adopt(release)
        for model in release.models:
            self._enter(model)
        for statement in release.statements:
            self._note(statement)
        for key in release.withdrawals:
            self._withdraw(key)
        for name in release.removals:
            self._remove(name)
        for result in release.results:
            self._list(result)
        self._rule(release.lifts, release.holds)
        for name in sorted(self._touched & self.entries.keys()):
            self._judge(self.entries[name])
        self._touched.clear()

    def views(self) -> dict[str, list[Row]]:
        return {view: in_order(standings.values()) for view, standings in self._standings.items()}

    def views_sha256(self) -> str:
        return views_digest(self._standings)

    def _refuse(self, kind: Kind, message: str) -> None:
        self._report.refuse(EVIDENCE, kind, f"Release {self.release}: {message}.")
        if kind is Kind.DERIVED:
            self._report.derived[self.release] += 1

    def _refuse_repeats(self, release: Release) -> None:
        named = Counter[object](result.key for result in release.results)
        named.update([*release.withdrawals, *(model.id for model in release.models), *release.removals])
        named.update(f"a statement by {statement.evaluator}" for statement in release.statements)
        for name, count in named.items():
            if count > 1:
                self._refuse(Kind.INVALID, f"{name} appears {count} times")

    def _adopt(self, release: Release) -> None:
        old, new = self.methodology.version, release.methodology
        if new is None or new == old:
            if release.calibration:
                self._refuse(Kind.INVALID, "it is marked as a calibration, but changes no methodology")
            return
        if not release.calibration:
            self._refuse(Kind.UNCALIBRATED, f"the methodology goes from {old} to {new} with no calibration")
        self.methodology = self._methodologies[new]
        self._standings = {view: {} for view in self.methodology.views}
        self._touched.update(self.entries)

    def _enter(self, model: Model) -> None:
        entry = self.entries.setdefault(model.id, Entry(model))
        if entry.model != model and not model.is_revision:
            self._refuse(Kind.SILENT_REVISION, f"the entry of {model.id} changes with no reason given")
        entry.model = model
        self._touched.add(model.id)

    def _note(self, statement: Statement) -> None:
        if not is_own(statement.url, self.methodology.publishes_at.get(statement.evaluator, ())):
            self._refuse(Kind.INVALID, f"the statement at {statement.url} is not {statement.evaluator}'s own")
            return
        if statement.says == "nothing":
            self._vouching.discard(statement.evaluator)
        else:
            self._vouching.add(statement.evaluator)
        self._touched.update(name for name, entry in self.entries.items() if entry.model.refusal_fallback)

    def _withdraw(self, key: Key) -> None:
        entry = self.entries.get(key.model)
        if entry is None or entry.live.pop(key, None) is None:
            self._refuse(Kind.INVALID, f"{key} is withdrawn, but is not live")
        self._touched.add(key.model)

    def _remove(self, name: str) -> None:
        if name in self.entries and not self.entries[name].live:
            del self.entries[name]
            for standings in self._standings.values():
                standings.pop(name, None)
        else:
            self._refuse(Kind.INVALID, f"{name} is removed, but has a live result or is not on the board")

    def _list(self, result: Result) -> None:
        key = result.key
        if key.origin in DERIVED_ORIGINS:
            self._refuse(Kind.DERIVED, f"{key} is no evaluator's own result")
            return
        entry = self.entries.get(key.model)
        if entry is None:
            self._refuse(Kind.INVALID, f"{key} is for a model that is not on the board")
            return
        self._check_values(result)
        if key in entry.live and not result.is_revision:
            self._check_confirms(result, entry.live[key])
        entry.live[key] = result
        self._touched.add(key.model)

    def _check_values(self, result: Result) -> None:
        test = self.methodology.tests.get(result.key.test)
        if test is None or test.version != result.key.version:
            return
        if test.formula and result.values.value and not result.values.components:
            self._refuse(Kind.DERIVED, f"{result.key} has a total in place of the formula's components")
        for number in scored_numbers(result.values, test):
            if number and not test.in_range(number):
                self._refuse(Kind.INVALID, f"{result.key} has {number.printed}, outside the test's range")

    def _check_confirms(self, result: Result, earlier: Result) -> None:
        test = self.methodology.tests.get(result.key.test)
        if result.values != earlier.values:
            self._refuse(Kind.SILENT_REVISION, f"{result.key} changes its values with no reason given")
        elif test and is_first_party(result, test) != is_first_party(earlier, test):
            change = f"changes whether it is first-party, by moving to {result.url}"
            self._refuse(Kind.SILENT_REVISION, f"{result.key} {change}, with no reason given")

    def _rule(self, lifts: list[str], holds: list[str]) -> None:
        for name in lifts:
            if name not in self._held:
                self._refuse(Kind.INVALID, f"{name} has no hold to lift")
            self._held.discard(name)
        self._held.update(holds)
        self._touched.update(lifts, holds)

    def _judge(self, entry: Entry) -> None:
        model, methodology = entry.model, self.methodology
        for key in entry.live:
            if key.setting is not None and key.setting not in model.settings:
                self._refuse(Kind.INVALID, f"{key} is at a setting that the model does not have")
        entry.verdict = judge(model, entry.live.values(), methodology.tests, self._vouching)
        counted = entry.verdict.counted

        scored = [counted.get(test) for test in methodology.views[OVERALL].shares]
        goes_on = any(result and result.with_fallback for result in scored)
        entry.label = goes_on or (entry.label and model.refusal_fallback and not all(scored))

        held = model.id in self._held
        for name, view in methodology.views.items():
            self._standings[name][model.id] = standing(
                model.id, counted, view, methodology, held=held, label=entry.label
            )
