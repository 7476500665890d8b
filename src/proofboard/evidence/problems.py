"""What a release may not say, given what stands before it, and what it may but probably does not mean.

The referee has one method a rule, in the order of replay.
"""

import re
import shlex
from collections.abc import Collection, Hashable, Iterable, Iterator
from dataclasses import dataclass, field, fields
from datetime import date
from typing import TypeVar

from proofboard.engine.counting import is_first_party
from proofboard.engine.coverage import checkpoints_until
from proofboard.engine.first_party import is_own_address
from proofboard.engine.methodology import Methodology
from proofboard.engine.records import Key, Model, Release, Result
from proofboard.engine.standing_evidence import StandingEvidence
from proofboard.engine.wording import key_in_words
from proofboard.evidence.layout import RELEASES, BoardFiles
from proofboard.evidence.providers import Providers
from proofboard.evidence.releases import ReleaseFile
from proofboard.files.problems import Code, Problem, Unreadable, quoted, suggestion
from proofboard.files.yaml_reader import Mapping

# Finding the nearest name among thousands is slow, and after a few the reader has the idea.
_MOST_SUGGESTIONS = 50

_Record = TypeVar("_Record")


@dataclass(slots=True)
class Doubts:
    """What is unknown because of a problem that is already reported. Its echoes are not."""

    entries: set[tuple[str, str]] = field(default_factory=set)
    whole_release: bool = False
    methodology: bool = False

    def about(self, model: str, test: str = "") -> bool:
        return self.whole_release or not self.entries.isdisjoint({(model, ""), (model, test)})


class Referee:
    """Takes the releases in replay order, and reports into each what the rules refuse."""

    def __init__(self, methodologies: dict[str, Methodology], doubts: Doubts) -> None:
        self.standing = StandingEvidence(methodologies)
        self.doubts = doubts
        self.tests = {test for each in methodologies.values() for test in each.tests}
        self.evaluators = {name for each in methodologies.values() for name in each.evaluators}
        self.first_date: date | None = None
        self.listed_in: dict[Key | str, str] = {}

    def admit(self, file: ReleaseFile, release: Release, methodology: Methodology | None) -> None:
        self.first_date = self.first_date or release.date
        case = _Case(self, file, release, methodology)
        case.check_models()
        case.check_statements()
        case.check_withdrawals()
        case.check_results()
        case.check_rulings()
        self.standing.apply(release)
        case.check_reviews(self.first_date)
        case.check_what_is_left()
        self.listed_in.update((model.id, release.id) for model in release.models)
        self.listed_in.update((result.key, release.id) for result in release.results)


class _Case:
    """One release before the referee."""

    def __init__(
        self, referee: Referee, file: ReleaseFile, release: Release, methodology: Methodology | None
    ) -> None:
        self._referee, self._standing, self._doubts = referee, referee.standing, referee.doubts
        self._file, self._release, self._methodology = file, release, methodology
        self._models = self._standing.models | {model.id: model for model in release.models}
        self._first_lines: dict[Hashable, int] = {}

    def check_models(self) -> None:
        for entry, model in self._each("models", self._release.models):
            self._once(("model", model.id), entry, f"The model {model.id}")
            if model.own_setting is not None:
                self._known_setting(model, model.own_setting, entry.lines["own_setting"])
            known = self._standing.models.get(model.id)
            if known is not None and known != model and model.revision is None:
                names = (each.name for each in fields(Model) if each.compare)
                changed = ", ".join(name for name in names if getattr(known, name) != getattr(model, name))
                earlier = self._referee.listed_in[model.id]
                cause = f"The entry of {model.id} differs from that in release {earlier}: {changed}."
                remedy = "Add `revision:` with the reason, or restore the entry."
                self._refuse(entry.line, Code.SILENT_REVISION, cause, remedy)

    def check_statements(self) -> None:
        for entry, statement in self._each("statements", self._release.statements):
            name = statement.evaluator
            self._once(("statement", name), entry, f"A statement by {name}")
            if (
                not self._in_a_methodology("evaluator", entry, self._referee.evaluators)
                or not self._methodology
            ):
                continue
            evaluator = self._methodology.evaluators.get(name)
            homes = evaluator.publishes_at if evaluator else ()
            if not is_own_address(statement.url, homes):
                cause = (
                    f"{quoted(statement.url, 200)} is not an address of {name} in the methodology in force."
                )
                remedy = f"Cite the evaluator's own page, under {' or '.join(homes) or 'its `publishes_at`'}."
                self._refuse(entry.lines["url"], Code.NOT_FIRST_PARTY, cause, remedy)

    def check_withdrawals(self) -> None:
        for entry, withdrawal in self._each("withdrawals", self._release.withdrawals):
            model, key = withdrawal.model, withdrawal.key
            if not self._known_model(entry):
                continue
            if key is None:
                self._once(("model", model), entry, f"The model {model}")
                continue
            self._once(key, entry, key)
            known_test = self._in_a_methodology("test", entry, self._referee.tests)
            if known_test and self._standing.result(key) is None and not self._doubts.about(model, key.test):
                live = [each for each in self._standing.live.get(model, ()) if each.test == key.test]
                remedy = "Give the whole key of one that is: " + "; ".join(map(key_in_words, live)) + "."
                cause = f"{key_in_words(key)} is not live."
                self._refuse(entry.line, Code.NOT_LIVE, cause, remedy if live else "Remove the withdrawal.")

    def check_results(self) -> None:
        for entry, result in self._each("results", self._release.results):
            key = result.key
            self._once(key, entry, key)
            self._in_a_methodology("test", entry, self._referee.tests)
            if self._known_model(entry) and key.setting is not None:
                self._known_setting(self._models[key.model], key.setting, entry.lines["setting"])
            if result.revision is None and (old := self._standing.result(key)) is not None:
                self._confirms(old, result, entry.line)

    def _confirms(self, old: Result, new: Result, line: int) -> None:
        what, earlier = key_in_words(new.key), self._referee.listed_in[new.key]
        test = self._methodology.tests.get(new.key.test) if self._methodology else None
        if self._doubts.about(new.key.model, new.key.test):
            return
        if differences := old.differences(new):
            name, was, now = differences[0]
            cause = f"{what}: {name} was {was or 'empty'} in release {earlier} and is {now or 'empty'} here."
            self._refuse(line, Code.SILENT_REVISION, cause, "Add `revision:` with the reason, or restore it.")
        elif test is not None and is_first_party(old, test) != is_first_party(new, test):
            cause = f"{what} came from {old.source.url} in release {earlier}, and only one of the two sources"
            remedy = "Add `revision:` with the reason, or restore the source."
            self._refuse(line, Code.SILENT_REVISION, cause + " is the evaluator's own.", remedy)

    def check_rulings(self) -> None:
        for section, rulings in (("lifts", self._release.lifts), ("holds", self._release.holds)):
            for entry, ruling in self._each(section, rulings):
                model, held = ruling.model, ruling.model in self._standing.holds
                self._once((section, model), entry, f"Under `{section}`, {model}")
                if section == "lifts" and (held or self._doubts.about(model)):
                    continue
                if self._known_model(entry) and section == "lifts":
                    self._refuse(entry.line, Code.NOT_LIVE, f"No hold stands on {model}.", "Remove the lift.")

    def check_reviews(self, first_date: date) -> None:
        reached = checkpoints_until(first_date, self._standing.effective) if self._release.reviews else []
        for entry, review in self._each("reviews", self._release.reviews):
            self._once((review.test, review.checkpoint), entry, "This review")
            self._in_a_methodology("test", entry, self._referee.tests)
            if review.checkpoint not in reached and not self._doubts.whole_release:
                cause = f"{review.checkpoint} is not a checkpoint that this release has reached."
                remedy = f"The latest is {reached[-1]}." if reached else "The first is still to come."
                line = entry.lines["checkpoint"]
                self._refuse(line, Code.INVALID, cause, remedy + " `proofboard coverage` lists them.")

    def check_what_is_left(self) -> None:
        """At the release's end, every live result has its model and its setting, and a model has a test."""
        if self._methodology and not self._methodology.score_tests and self._standing.models:
            line = next((entry.line for entry in self._file.entries("models")), 1)
            cause = "The methodology in force has no test that counts, so the board can have no model."
            remedy = "Add a test to the methodology. For an agent, use `proofboard enter`."
            self._refuse(line, Code.INVALID, cause, remedy)
        for entry, withdrawal in self._each("withdrawals", self._release.withdrawals):
            live = self._standing.live.get(withdrawal.model, ()) if withdrawal.key is None else ()
            if left := [key for key in live if not self._doubts.about(key.model, key.test)]:
                cause = f"The model still has a live result: {key_in_words(left[0])}."
                self._refuse(entry.line, Code.INVALID, cause, "Withdraw each of its results too.")
        for entry, model in self._each("models", self._release.models):
            for key in self._standing.live.get(model.id, ()):
                lost = key.setting is not None and key.setting not in model.settings
                if lost and key not in self._first_lines and not self._doubts.about(model.id, key.test):
                    cause = f"{key_in_words(key)} is live, but the model no longer has that setting."
                    remedy = "Keep the setting, or withdraw the result."
                    self._refuse(entry.line_of("settings"), Code.UNKNOWN, cause, remedy)

    def _each(self, section: str, records: tuple[_Record, ...]) -> Iterator[tuple[Mapping, _Record]]:
        return zip(self._file.entries(section), records, strict=True)

    def _once(self, identity: Hashable, entry: Mapping, what: Key | str) -> None:
        if identity not in self._first_lines:
            self._first_lines[identity] = entry.line
            return
        first, second = sorted((self._first_lines[identity], entry.line))
        named = what if isinstance(what, str) else key_in_words(what)
        cause = f"{named} is in this release twice: it is also on line {first}."
        self._refuse(second, Code.DUPLICATE, cause, "Keep the right one. A changed value takes `revision:`.")

    def _known_model(self, entry: Mapping) -> bool:
        name = entry["model"]
        if name not in self._models and not self._doubts.about(name):
            remedy = "Enter it under `models`, here or in an earlier release."
            self._unknown(
                entry.lines["model"], f"No model {quoted(name)} is entered.", name, self._models, remedy
            )
        return name in self._models

    def _in_a_methodology(self, kind: str, entry: Mapping, known: set[str]) -> bool:
        name = entry[kind]
        if name not in known and not self._doubts.methodology:
            remedy = f"The {kind}s are: {', '.join(sorted(known))}."
            self._unknown(
                entry.lines[kind], f"No methodology has the {kind} {quoted(name)}.", name, known, remedy
            )
        return name in known

    def _known_setting(self, model: Model, setting: str, line: int) -> None:
        if setting not in model.settings and not self._doubts.about(model.id):
            remedy = (
                f"Its `settings` are: {', '.join(model.settings) or 'none'}. Use one, or add this to them."
            )
            self._unknown(
                line, f"{model.id} has no setting {quoted(setting)}.", setting, model.settings, remedy
            )

    def _unknown(self, line: int, cause: str, name: str, known: Collection[str], remedy: str) -> None:
        nearest = suggestion(name, known) if len(self._file.reading.problems) < _MOST_SUGGESTIONS else ""
        self._refuse(line, Code.UNKNOWN, cause, nearest + remedy)

    def _refuse(self, line: int, code: Code, cause: str, remedy: str) -> None:
        self._file.reading.report(Unreadable(cause, remedy, code), line)


def lookalikes(releases: Iterable[ReleaseFile], on_board: Collection[str]) -> Iterator[Problem]:
    """Two models whose ids or names differ only in case and punctuation are usually one."""
    entries = {
        entry["id"]: (release.path, entry) for release in releases for entry in release.entries("models")
    }
    seen: dict[str, str] = {}
    for model, (path, entry) in entries.items():
        if model not in on_board:
            continue
        # A plus sign is part of a name: "Atlas+" is not "Atlas".
        bare = [re.sub(r"[^\w+]|_", "", entry[key].casefold()) for key in ("id", "name")]
        if other := next((seen[each] for each in bare if each in seen), None):
            other_path, twin = entries[other]
            cause = f"{quoted(entry['name'])} ({model}) looks like {quoted(twin['name'])} ({other})"
            remedy = "If they are one model, withdraw one. This is only a warning."
            yield Problem(path, entry.line, Code.LOOKALIKE, f"{cause} at {other_path}:{twin.line}.", remedy)
        seen.update(dict.fromkeys(filter(None, bare), model))


def respelled_providers(releases: Iterable[ReleaseFile], on_board: Collection[Model]) -> Iterator[Problem]:
    """Each model whose provider the board mostly spells in another case."""
    providers = Providers(model.provider for model in on_board)
    places = {
        entry["id"]: (release.path, entry.line) for release in releases for entry in release.entries("models")
    }
    for model in on_board:
        if model.provider and (usual := providers.spelling(model.provider)) and usual != model.provider:
            cause = f"The provider of {model.id} is {quoted(model.provider)}, and elsewhere {quoted(usual)}."
            command = shlex.join(["proofboard", "model", model.id, "--provider", usual])
            remedy = f"To spell it one way, run `{command}`. This is only a warning."
            yield Problem(*places[model.id], Code.LOOKALIKE, cause, remedy)


def misnamed_releases(files: BoardFiles) -> Iterator[Problem]:
    """Some editors add `.txt` to whatever they save."""
    for path in files.listing(RELEASES):
        if re.search(r"\.ya?ml\.txt$", path, re.IGNORECASE):
            cause = "This file is not read, since its name does not end in .yaml."
            yield Problem(path, 1, Code.IGNORED, cause, "If it is a release, rename it.")
