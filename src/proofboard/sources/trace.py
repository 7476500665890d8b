"""Prove that each value is what its evaluator published, and that no row was left out. Nothing is written."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from decimal import Decimal
from enum import StrEnum
from functools import cached_property
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urldefrag

from proofboard.editing import board_at, standing_after
from proofboard.engine.counting import is_first_party
from proofboard.engine.first_party import board_path, is_own_address
from proofboard.engine.methodology import Test
from proofboard.engine.records import Evidence, Key, Result
from proofboard.engine.standing_evidence import StandingEvidence
from proofboard.engine.wording import key_in_words
from proofboard.evidence import RELEASES, BoardFolder, load_board
from proofboard.files.problems import Code, Problem, Refused, quoted
from proofboard.files.text import uncollected
from proofboard.sources.doubts import other_tables
from proofboard.sources.labels import Matcher
from proofboard.sources.omissions import Kind, Omission, edits_to_review, is_explained, misread_labels
from proofboard.sources.published import Upstreams, all_of, names_commit, once
from proofboard.sources.reading import Listed, Reading, read_files, tests_of
from proofboard.sources.recipe import Recipe, load_recipe, recipe_paths

_TODAY = "today's file"


class State(StrEnum):
    TRACED = "traced"
    STILL_SHOWN = "still_shown"
    TYPED = "typed"
    CONTRADICTED = "contradicted"
    UNREACHABLE = "unreachable"


_REMEDIES = {
    State.STILL_SHOWN: "Today's file shows the same numbers.",
    State.TYPED: "Open the address, and compare the numbers.",
    State.CONTRADICTED: "Take the value from the evaluator's file with `proofboard import`, or withdraw it.",
    State.UNREACHABLE: "This says nothing about the row. Try again, or mend the recipe if the file moved.",
}


class _Verdict(NamedTuple):
    state: State
    why: str = ""
    found: Listed | None = None


@dataclass(frozen=True, slots=True)
class Traced:
    """What became of the result at `line` of `path`. `found` is its row in the evaluator's file."""

    result: Result
    path: str
    line: int
    state: State
    why: str
    found: Listed | None

    @property
    def fails(self) -> bool:
        return self.state in (State.CONTRADICTED, State.UNREACHABLE)

    def problem(self) -> Problem:
        code = Code.DIFFERS if self.state is State.CONTRADICTED else Code.UNREADABLE
        cause = f"{key_in_words(self.result.key)} is {self.state}. {self.why}"
        return Problem(
            self.path, self.line, code if self.fails else Code.IGNORED, cause, _REMEDIES[self.state]
        )


@dataclass(frozen=True, slots=True)
class Trace:
    """`to_review` is what passes, but only a person can vouch for."""

    results: tuple[Traced, ...]
    omissions: tuple[Omission, ...]
    to_review: tuple[Problem, ...]

    @property
    def failures(self) -> list[Problem]:
        failed = (each.problem() for each in self.results if each.fails)
        return [*failed, *(each.problem for each in self.omissions)]


class _Board:
    """The evidence and the recipes, now or at an earlier commit."""

    def __init__(self, evidence: Evidence, recipes: Sequence[Recipe]) -> None:
        self.evidence, self.recipes = evidence, {recipe.id: recipe for recipe in recipes}
        self.standing: StandingEvidence = standing_after(evidence, evidence.releases)
        self.tests = self.standing.methodology.tests if self.standing.methodology else {}
        live = (result for results in self.standing.live.values() for result in results.values())
        self.first_party = {
            result.key: result
            for result in sorted(live, key=lambda each: each.key.order())
            if (test := self.tests.get(result.key.test)) and is_first_party(result, test)
        }
        self._readers: dict[tuple[str, str], list[Recipe]] = {}
        for recipe in recipes:
            # With no address, a recipe can prove nothing and disprove nothing.
            for fields in recipe.tests if recipe.fetch or recipe.formerly else ():
                self._readers.setdefault((fields.test, fields.version), []).append(recipe)

    def recipes_for(self, key: Key) -> list[Recipe]:
        return self._readers.get((key.test, key.version), [])

    def is_retired(self, recipe: Recipe) -> bool:
        """Whether it only vouches for results on earlier versions, which no file of today's shows."""
        in_force = {(test.id, test.version) for test in self.tests.values()}
        return not recipe.fetch and in_force.isdisjoint((each.test, each.version) for each in recipe.tests)

    @cached_property
    def matcher(self) -> Matcher:
        return Matcher(self.standing.models.values())


@uncollected()
def trace_board(root: Path, since: str | None, progress: Callable[[str], None] = lambda _: None) -> Trace:
    """Trace every live result that is first-party or, with `since`, what changed after that commit."""
    folder = load_board(root)
    now = _Board(folder.evidence, all_of(recipe_paths(root), lambda name: load_recipe(root, name)))
    all_of(now.recipes.values(), lambda recipe: tests_of(recipe, now.evidence))
    before = _board_at(root, since) if since else _Board(Evidence({}, ()), ())
    tracer = _Tracer(folder, now, Upstreams(root, progress))
    changed = [result for result in now.first_party.values() if _has_changed(result, before, now)]
    tracer.prepare(changed)
    results = []
    for done, result in enumerate(changed):
        progress(f"Tracing {done:,} of {len(changed):,} results")
        results.append(tracer.trace(result))

    to_review = [each.problem() for each in results if each.state is State.TYPED]
    omissions: list[Omission] = []
    for recipe in now.recipes.values():
        old = before.recipes.get(recipe.id)
        known = before.standing.models if old and old.text == recipe.text else {}
        omissions += () if now.is_retired(recipe) else misread_labels(recipe, now.matcher, known)
        to_review += edits_to_review(old, recipe, now.matcher) if since else ()
    for key, result in before.first_party.items():
        if key not in now.first_party and key.test in now.tests:
            try:
                omissions += tracer.still_published(result, before)
            except Refused as refusal:
                results.append(tracer.placed(result, _unreachable(refusal, "It was withdrawn. ")))
    for each in results if since else ():
        if each.state is State.TRACED and each.result != before.first_party.get(each.result.key):
            to_review += tracer.doubts(each)
    return Trace(tuple(results), tuple(omissions), tuple(to_review))


def _board_at(root: Path, ref: str) -> _Board:
    """What cannot be read of that commit counts as absent, so that all which rests on it is traced anew."""
    evidence, recipes = Evidence({}, ()), []
    with board_at(root, ref) as old, suppress(Refused):
        evidence = load_board(old).evidence
        for name in recipe_paths(old):
            with suppress(Refused):
                recipes.append(load_recipe(old, name))
    return _Board(evidence, recipes)


def _has_changed(result: Result, before: _Board, now: _Board) -> bool:
    """One recipe must explain all of its results, so a change to it is a change to each."""
    was, then = before.first_party.get(result.key), before.recipes_for(result.key)
    texts = [[recipe.text for recipe in recipes] for recipes in (then, now.recipes_for(result.key))]
    return (
        result != was or texts[0] != texts[1] or before.tests[result.key.test] != now.tests[result.key.test]
    )


class _Tracer:
    def __init__(self, folder: BoardFolder, board: _Board, upstreams: Upstreams) -> None:
        self._places, self._board, self._upstreams = folder.places(), board, upstreams
        self._readings: dict[tuple[int, tuple[str, str] | None], Reading | Refused | None] = {}
        self._other_tables: dict[int, list[Reading] | Refused] = {}

    def prepare(self, results: Sequence[Result]) -> None:
        cited = {(result.source.url, recipe.id) for result in results for recipe in self._recipes(result)}
        wanted = {url for _, name in cited for url in self._board.recipes[name].fetch}
        for url, name in cited:
            with suppress(Refused):
                wanted.update([url] if self._upstreams.is_named(url, self._board.recipes[name]) else [])
        self._upstreams.prepare(sorted(wanted))

    def trace(self, result: Result) -> Traced:
        """The first state that applies. Where several recipes read a test, any of them may bear it out."""
        recipes = self._recipes(result)
        if not recipes:
            why = f"No recipe has an address for this test. It cites {result.source.url}."
            return self.placed(result, _Verdict(State.TYPED, why))
        failures, reason = [], ""
        for recipe in recipes:
            try:
                verdict = self._by_citation(result, recipe)
            except Refused as refusal:
                failures.append(refusal)
                continue
            if verdict.state is not State.STILL_SHOWN:
                return self.placed(result, verdict)
            reason = verdict.why
        return self.placed(result, self._by_todays_files(result, recipes, failures, reason))

    def placed(self, result: Result, verdict: _Verdict) -> Traced:
        path, line = self._place(result.key)
        return Traced(result, path, line, *verdict)

    def _by_citation(self, result: Result, recipe: Recipe) -> _Verdict:
        """`still_shown` here means only that the cited bytes settle nothing."""
        url, digest = result.source.url, result.source.sha256
        if digest is None:
            return _Verdict(State.STILL_SHOWN, "It cites no hash.")
        reading = self._cited(recipe, url, digest)
        if reading is None:
            return self._not_there(url, recipe)
        [file] = reading.files
        if file.sha256 != digest:
            why = f"{url} has the hash {file.sha256}, not the cited {digest}."
            return _Verdict(State.CONTRADICTED if names_commit(url) else State.STILL_SHOWN, why)
        found = reading.shown(result.key)
        if found is None and (reading.refused or result.row in reading.new_labels):
            return _Verdict(State.STILL_SHOWN, "The recipe no longer reads that row of the cited file.")
        if why := _disagreement(result, found, url):
            if self._is_in_another_table(result, reading):
                return _Verdict(State.STILL_SHOWN, "The recipe now reads another table of the cited file.")
            return _Verdict(State.CONTRADICTED, why, found)
        return _Verdict(State.TRACED, found=found)

    def _is_in_another_table(self, result: Result, reading: Reading) -> bool:
        """A recipe that has followed its table to a new position reads the wrong one of earlier files."""
        evidence, models = self._board.evidence, self._board.standing.models
        others = once(self._other_tables, id(reading), lambda _: other_tables(reading, evidence, models))
        return any(not _disagreement(result, each.shown(result.key), "") for each in others)

    def _not_there(self, url: str, recipe: Recipe) -> _Verdict:
        if not self._upstreams.is_named(url, recipe):
            return _Verdict(State.STILL_SHOWN, f"{recipe.path} does not name the cited file.")
        if path := board_path(url):
            return _Verdict(State.STILL_SHOWN, f"No version of {path} on this branch has the cited hash.")
        place = self._upstreams.place(url)
        if place and place.commit and place.clone.is_published(place.commit) and names_commit(url):
            return _Verdict(State.CONTRADICTED, f"That commit has no such file: {url}.")
        return _Verdict(State.STILL_SHOWN, f"No branch or tag of the evaluator's has the cited file: {url}.")

    def _by_todays_files(
        self, result: Result, recipes: Sequence[Recipe], failures: list[Refused], reason: str
    ) -> _Verdict:
        rows = []
        for recipe in recipes:
            try:
                rows.append(self._shown_today(recipe, result.key, self._board))
            except Refused as refusal:
                failures.append(refusal)
        if agreeing := next((row for row in rows if row and not _disagreement(result, row, "")), None):
            return _Verdict(State.STILL_SHOWN, reason, agreeing)
        if failures:
            return _unreachable(failures[0])
        if all(map(self._board.is_retired, recipes)):
            return _Verdict(State.TYPED, f"{reason} Its version is no longer published.")
        url = urldefrag(result.source.url).url
        for recipe in recipes:
            if url in recipe.typed and not self._upstreams.is_named(url, recipe):
                return _Verdict(State.TYPED, f"It cites {result.source.url}, which no recipe can read.")
        found = next(filter(None, rows), None)
        return _Verdict(State.CONTRADICTED, f"{reason} {_disagreement(result, found, _TODAY)}", found)

    def still_published(self, result: Result, before: _Board) -> Iterator[Omission]:
        """A withdrawn result's row, by today's recipe or, if an edit lost it, by the earlier one."""
        recipes = [(recipe, self._board) for recipe in self._recipes(result)]
        for old in before.recipes_for(result.key):
            new = self._board.recipes.get(old.id)
            recipes += [] if new and new.text == old.text else [(old, before)]
        for recipe, board in recipes:
            try:
                found = self._shown_today(recipe, result.key, board)
            except Refused:
                if recipe is recipes[0][0]:
                    raise
                continue  # The earlier recipe's address may well be dead: that is a reason to edit one.
            label, new = (found and found.result.row) or "", self._board.recipes.get(recipe.id)
            if found and not (new and is_explained(label, recipe, new, self._board.matcher)):
                row = f"{found.row.place} still shows {_numbers(found.result)}"
                cause = f"{key_in_words(result.key)} is withdrawn, but {row}."
                remedy = "Keep the result. If the row means something else, say why beside its label."
                problem = Problem(*self._place(result.key), Code.DIFFERS, cause, remedy)
                yield Omission(Kind.WITHDRAWN, recipe.id, label, problem)
                return

    def doubts(self, traced: Traced) -> Iterator[Problem]:
        """A true citation can still mislead: by being out of date, or by pointing a link at another row."""
        result, whys = traced.result, []
        if traced.found and result.line not in (None, traced.found.result.line):
            whys.append(f"It gives line {result.line}, and its row is at {traced.found.row.place}.")
        with suppress(Refused):
            rows = [self._shown_today(recipe, result.key, self._board) for recipe in self._recipes(result)]
            if why := _disagreement(result, next(filter(None, rows), None), _TODAY):
                whys.append(f"The evaluator has moved on. {why}")
        for why in whys:
            cause = f"{key_in_words(result.key)} is traced. {why}"
            yield Problem(traced.path, traced.line, Code.IGNORED, cause, "Import the file again.")

    def _place(self, key: Key) -> tuple[str, int]:
        """A result is nowhere any more if the draft that listed it was deleted."""
        return self._places.get(key, (RELEASES, 1))

    def _recipes(self, result: Result) -> list[Recipe]:
        return self._board.recipes_for(result.key)

    def _cited(self, recipe: Recipe, url: str, digest: str) -> Reading | None:
        def read() -> Reading | None:
            if not self._upstreams.is_named(url, recipe) or not (file := self._upstreams.cited(url, digest)):
                return None
            return read_files(recipe, [file], self._board.evidence, self._board.standing.models, partial=True)

        return self._remembered(recipe, (url, digest), read)

    def _shown_today(self, recipe: Recipe, key: Key, board: _Board) -> Listed | None:
        def read() -> Reading | None:
            if not recipe.can_fetch:
                return None
            files = self._upstreams.today(recipe, tests_of(recipe, board.evidence))
            if unproven := next((file for file in files if file.unpinned and names_commit(file.shown)), None):
                cause = f"Nothing shows that this commit is the evaluator's, since {unproven.unpinned}."
                raise Refused(Problem(unproven.shown, 1, Code.UNREADABLE, cause, "Install git."))
            reading = read_files(recipe, files, board.evidence, board.standing.models)
            if reading.refused:
                raise Refused(*reading.problems)
            return reading

        reading = self._remembered(recipe, None, read)
        found = reading.shown(key) if reading else None
        # A recipe can be pointed anywhere, so only the evaluator's own address bears a result out.
        return found if found and _is_own(found.result, board.tests) else None

    def _remembered(
        self, recipe: Recipe, cited: tuple[str, str] | None, read: Callable[[], Reading | None]
    ) -> Reading | None:
        return once(self._readings, (id(recipe), cited), lambda _: read())


def _is_own(result: Result, tests: Mapping[str, Test]) -> bool:
    return is_own_address(result.source.url, tests[result.key.test].evaluator.publishes_at)


def _unreachable(refusal: Refused, lead: str = "") -> _Verdict:
    first = refusal.problems[0]
    return _Verdict(State.UNREACHABLE, f"{lead}{first.path}:{first.line}: {first.cause}")


def _disagreement(result: Result, found: Listed | None, where: str) -> str:
    """Both numbers, and the line of the evaluator's."""
    if found is None:
        return f"It has {_numbers(result)}, and the recipe reads no such row from {where}."
    differing = result.differences(_as_claimed(result, found.result))
    pairs = (
        f"{name} is {ours or 'empty'} here and {theirs or 'empty'} there" for name, ours, theirs in differing
    )
    row = f"{quoted(found.result.row or '')} at {found.row.place}"
    return f"It differs from the row {row}: {'; '.join(pairs)}." if differing else ""


def _as_claimed(ours: Result, theirs: Result) -> Result:
    """An error, an interval, a cost or a shown cell that was left out claims nothing."""
    claimed = dict(ours.shown)
    return replace(
        theirs,
        stderr=ours.stderr and theirs.stderr,
        interval=ours.interval and theirs.interval,
        cost_usd=theirs.cost_usd if Decimal(ours.cost_usd or 0) else ours.cost_usd,
        shown=tuple(cell for cell in theirs.shown if cell[0] in claimed),
    )


def _numbers(result: Result) -> str:
    components = ", ".join(f"{name} {number}" for name, number in result.components.items())
    return components or result.value or "no value"
