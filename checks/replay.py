"""Applying releases one by one, and refusing what a release may not do."""

from __future__ import annotations

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from checks.addresses import is_own
from checks.counting import Verdict, is_first_party, judge, scored_numbers
from checks.methodology import OVERALL, Methodology
from checks.ranking import Ranking, views_digest
from checks.releases import DERIVED_ORIGINS, Key, Model, Release, Result, Statement
from checks.report import EVIDENCE, Kind, Report
from checks.views import Row, standing


@dataclass
class Entry:
    """One model on the board. Removing the model drops all of this, its label too."""

    model: Model
    live: dict[Key, Result] = field(default_factory=dict)
    verdict: Verdict = field(default_factory=lambda: Verdict({}, {}))
    label: bool = False
    held: bool = False


class Replay:
    """The board as it stands after the releases applied so far."""

    def __init__(self, methodologies: dict[str, Methodology], first: Methodology, report: Report) -> None:
        self.methodology = first
        self.release = ""
        self.date = ""
        self.entries: dict[str, Entry] = {}
        self._methodologies = methodologies
        self._report = report
        self._rankings = {view: Ranking() for view in first.views}
        self._held: set[str] = set()
        self._vouching: set[str] = set()
        self._touched: defaultdict[str, set[str]] = defaultdict(set)
        """The models that this release bears on, each with the tests to judge again."""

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
        if self.entries and not self.methodology.views[OVERALL].shares:
            self._refuse(Kind.INVALID, "the board has a model, but its methodology has no part")
            self._touched.clear()
        for name in sorted(self._touched):
            if entry := self.entries.get(name):
                self._place(entry, self._judge(entry, self._touched[name]))
        self._touched.clear()

    def views(self) -> dict[str, list[Row]]:
        return {view: ranking.rows() for view, ranking in self._rankings.items()}

    def views_sha256(self) -> str:
        return views_digest(self._rankings)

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
        self._rankings = {view: Ranking() for view in self.methodology.views}
        for entry in self.entries.values():
            self._touch_all(entry)

    def _touch_all(self, entry: Entry) -> None:
        self._touched[entry.model.id].update(key.test for key in entry.live)

    def _enter(self, model: Model) -> None:
        entry = self.entries.setdefault(model.id, Entry(model))
        if entry.model != model and not model.is_revision:
            self._refuse(Kind.SILENT_REVISION, f"the entry of {model.id} changes with no reason given")
        entry.model = model
        self._touch_all(entry)

    def _note(self, statement: Statement) -> None:
        if not is_own(statement.url, self.methodology.publishes_at.get(statement.evaluator, ())):
            self._refuse(Kind.INVALID, f"the statement at {statement.url} is not {statement.evaluator}'s own")
            return
        if statement.says == "nothing":
            self._vouching.discard(statement.evaluator)
        else:
            self._vouching.add(statement.evaluator)
        for entry in self.entries.values():
            if entry.model.refusal_fallback:
                self._touch_all(entry)

    def _withdraw(self, key: Key) -> None:
        entry = self.entries.get(key.model)
        if entry is None or entry.live.pop(key, None) is None:
            self._refuse(Kind.INVALID, f"{key} is withdrawn, but is not live")
        self._touched[key.model].add(key.test)

    def _remove(self, name: str) -> None:
        if name in self.entries and not self.entries[name].live:
            del self.entries[name]
            for ranking in self._rankings.values():
                ranking.discard(name)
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
        earlier = entry.live.get(key)
        if earlier and not result.is_revision:
            self._check_confirms(result, earlier)
        entry.live[key] = result
        tests = self._touched[key.model]
        if not (earlier and earlier.url == result.url and entry.verdict.ignores_values(key)):
            tests.add(key.test)

    def _check_values(self, result: Result) -> None:
        test = self.methodology.tests.get(result.key.test)
        if test is None or test.version != result.key.version:
            return
        if test.formula and result.values.value and not result.values.components:
            self._refuse(Kind.DERIVED, f"{result.key} has a total in place of the formula's components")
        for number in scored_numbers(result.values, test):
            if number and not test.scale.holds(number):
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
        for name in (*lifts, *holds):
            self._touched.setdefault(name, set())

    def _judge(self, entry: Entry, touched: set[str]) -> set[str]:
        """Return the tests whose counted result has changed."""
        model, methodology = entry.model, self.methodology
        for key in entry.live:
            if key.setting is not None and key.setting not in model.settings:
                self._refuse(Kind.INVALID, f"{key} is at a setting that the model does not have")
        if not touched:
            return set()
        # A row can move the setting for all of its evaluator's tests, and bears on no other test.
        tests = touched.union(*(methodology.siblings.get(test, ()) for test in touched))
        live = [result for key, result in entry.live.items() if key.test in tests]
        return entry.verdict.amend(tests, judge(model, live, methodology.tests, self._vouching))

    def _place(self, entry: Entry, changed: set[str]) -> None:
        """Give the model a new row in each view that lacks one, or that the changes reach."""
        model, methodology, counted = entry.model, self.methodology, entry.verdict.counted
        scored = [counted.get(test) for test in methodology.views[OVERALL].shares]
        goes_on = any(result and result.with_fallback for result in scored)
        label = goes_on or (entry.label and model.refusal_fallback and not all(scored))
        held = model.id in self._held
        everywhere = (label, held) != (entry.label, entry.held)
        entry.label, entry.held = label, held

        for name, view in methodology.views.items():
            ranking = self._rankings[name]
            if everywhere or model.id not in ranking or not changed.isdisjoint(view.shares):
                ranking.put(standing(model.id, counted, view, methodology, held=held, label=label))
