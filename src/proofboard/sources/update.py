"""Bring the board up to date with every evaluator, in one draft. What needs a person becomes a question."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

from proofboard.editing import CheckedDraft, Draft, standing_after
from proofboard.engine.changes import Move, moves
from proofboard.engine.ranking import Row
from proofboard.engine.records import Model
from proofboard.engine.replay import Board, replay
from proofboard.engine.views import Standing
from proofboard.evidence import BoardFolder, load_board
from proofboard.files.inert import markdown_text
from proofboard.files.problems import Refused
from proofboard.files.text import uncollected
from proofboard.files.writing import board_lock, write_together
from proofboard.files.yaml_writer import without_items
from proofboard.sources import doubts, questions
from proofboard.sources.admission import Admission, admit
from proofboard.sources.catalogue import UPDATES, Catalogue, Policy, load_policy, read_catalogue
from proofboard.sources.comparison import Comparison, compare
from proofboard.sources.importing import record, require_effect, revisions, warnings_about
from proofboard.sources.new_columns import ColumnAnswers
from proofboard.sources.new_rows import Grown, read_with_new_rows
from proofboard.sources.published import File, Upstreams
from proofboard.sources.questions import Question, Topic
from proofboard.sources.reading import Reading, read_files, tests_of
from proofboard.sources.recipe import Recipe, load_recipe, recipe_paths
from proofboard.sources.versions import newer_versions

_MOST_NAMED = 12
# These pass, so their acknowledgement lapses with them, and the next one is asked about again.
_PASSING = (Topic.UNREADABLE, Topic.MASS_WITHDRAWAL, Topic.MASS_REVISION, Topic.ROLLBACK)


class Taken(NamedTuple):
    """What is taken from one evaluator's files. With `partial`, no row counts as gone."""

    reading: Reading
    comparison: Comparison
    partial: bool


class LeftOutLabel(NamedTuple):
    """A label of an evaluator's that gives the board no result."""

    recipe: str
    label: str
    ignored: bool


class Drafted(NamedTuple):
    """A draft, and the boards of each release without it and with it."""

    checked: CheckedDraft
    summary: str
    before: Sequence[Board]
    after: Sequence[Board]


@dataclass(frozen=True, slots=True)
class Updated:
    """`draft` is None when the evidence already says all that the evaluators do."""

    draft: Drafted | None
    taken: tuple[Taken, ...]
    entered: tuple[str, ...]
    edited: tuple[str, ...]
    questions: tuple[Question, ...]
    unknown_labels: int
    left_out: tuple[LeftOutLabel, ...]
    warnings: tuple[str, ...]


@uncollected()
def update_board(
    root: Path,
    release: str | None,
    today: date,
    progress: Callable[[str], None],
    answers: ColumnAnswers,
    *,
    local: bool = False,
    only: tuple[str, Sequence[File]] | None = None,
    accepted: Mapping[str, str] | None = None,
) -> Updated:
    """Write the draft and the recipes together, or neither. Only a fault in the board itself is refused.

    With `local`, nothing outside the board's folder is read. `only` is one recipe to read, and its files.
    `accepted` gives, by recipe, the reason for taking a file that is older, or that moves most results.
    """
    with board_lock(root):
        folder, policy = load_board(root), load_policy(root)
        policy = replace(policy, catalogue=None, acknowledged=()) if local else policy
        reasons = {load_recipe(root, name).id: reason for name, reason in (accepted or {}).items()}
        update = _Update(folder, policy, Upstreams(root, progress), today, reasons)
        readings = list(update.read(root, answers, local=local, only=only))
        answers.require_taken([grown.reading.recipe for grown in update.grown])
        admission = update.admit(readings)
        readings = [update.remap(reading, admission) for reading in readings]
        for reading in readings:
            update.take(reading, admission.models)
        taken, changed = update.taken, revisions(update.known, admission.models)
        draft = update.draft(release, changed)
        edits = update.edits()
        if draft:
            draft.checked.write(also=edits)
        elif edits:
            write_together(root, edits)
    grown = [each.reading for each in update.grown]
    warnings = [said for each in taken for said in warnings_about(each.reading, each.comparison)]
    return Updated(
        draft=draft,
        taken=tuple(taken),
        entered=tuple(sorted(model.id for model in changed if model.id not in update.known)),
        edited=tuple(edits),
        questions=(*update.open_questions(), *admission.questions),
        unknown_labels=admission.unknown + sum(len(reading.new_labels) for reading in grown),
        left_out=tuple(
            LeftOutLabel(reading.recipe.id, label, label not in reading.new_labels)
            for reading in (*grown, *readings)
            for label in sorted(reading.unmapped)
        ),
        warnings=tuple(dict.fromkeys((*warnings, *update.contradictions(draft)))),
    )


class _Update:
    def __init__(
        self,
        folder: BoardFolder,
        policy: Policy,
        upstreams: Upstreams,
        today: date,
        accepted: Mapping[str, str],
    ) -> None:
        self._accepted = accepted
        self.folder, self._policy, self._upstreams, self._today = folder, policy, upstreams, today
        self._standing = standing_after(folder.evidence, folder.evidence.releases)
        self.known = self._standing.models
        self.models: Mapping[str, Model] = self.known  # with those that new rows have brought
        self.taken: list[Taken] = []
        self.grown: list[Grown] = []
        self._recipes: dict[str, Recipe] = {}  # by path, as they are on the disk
        self._trouble: list[Question] = []

    def read(
        self, root: Path, answers: ColumnAnswers, *, local: bool, only: tuple[str, Sequence[File]] | None
    ) -> Iterator[Reading]:
        """Each evaluator's files, by its recipe as it stands. One's trouble holds up no other.

        A recipe with `new_rows` settles its own labels, so its files are taken at once, and not yielded.
        """
        evidence = self.folder.evidence
        for name, path in recipe_paths(root).items():
            try:
                recipe = load_recipe(root, name)
                if local and not recipe.is_local:
                    continue
                self._recipes[path] = recipe
                if name != only[0] if only else not recipe.can_fetch:
                    continue
                for newer in () if only else newer_versions(recipe, self._upstreams):
                    self._trouble.append(questions.about_newer_file(recipe, newer, self._today))
                files = only[1] if only else self._upstreams.today(recipe, tests_of(recipe, evidence))
                if recipe.new_rows:
                    self._grow(
                        read_with_new_rows(recipe, files, evidence, self.models, self._today, answers=answers)
                    )
                    continue
                reading = read_files(recipe, files, evidence, self.models, self._today)
                if reading.refused:
                    raise Refused(*reading.problems)
                # No model enters, and no label is asked about, on the word of files that are in doubt.
                found = self._about_files(reading, self._compare(reading), self.models)
                if not self._is_in_doubt(reading, found):
                    yield reading
            except Refused as refusal:
                can_wait = path in self._recipes
                self._trouble.append(
                    questions.about_unreadable(name, path, refusal.problems, can_wait=can_wait)
                )

    def _grow(self, grown: Grown) -> None:
        """No model enters from files that are in doubt."""
        if self.take(grown.reading, grown.models):
            self.models = grown.models
            self.grown.append(grown)
            self._trouble += [*grown.questions, *grown.about_columns(["proofboard", "update"])]

    def admit(self, readings: Sequence[Reading]) -> Admission:
        catalogue: Catalogue | None = Catalogue()
        if self._policy.catalogue:
            # A model that was withdrawn is the board's too, and must not enter again by itself.
            ever = {model.id: model for release in self.folder.evidence.releases for model in release.models}
            try:
                catalogue = read_catalogue(self._policy.catalogue, self._upstreams, ever.values())
            except Refused as refusal:
                catalogue = None
                self._trouble.append(questions.about_unreadable(None, UPDATES, refusal.problems))
        models = {
            name: catalogue.with_facts(model) if catalogue else model for name, model in self.models.items()
        }
        return admit(readings, self._recipes.values(), models, catalogue, self._policy, self._standing)

    def remap(self, reading: Reading, admission: Admission) -> Reading:
        """Read again with the new labels, less any with a faulty row, and with the rows' new settings."""
        recipe, mapped = reading.recipe, admission.mapped.get(reading.recipe.id, {})
        try:
            if mapped or reading.problems:
                reading = self._again(reading, recipe.amended(mapped), admission.models)
            if faulty := {label: reading.faulty[label] for label in mapped if label in reading.faulty}:
                admission.questions += (questions.about_row(recipe, *each) for each in faulty.items())
                sound = {label: entry for label, entry in mapped.items() if label not in faulty}
                reading = self._again(reading, recipe.amended(sound), admission.models)
        except Refused as refusal:  # The recipe's YAML cannot be edited.
            return replace(reading, faults=list(refusal.problems))
        for (model, setting), (label, _) in reading.unlisted.items():
            admission.allow(model, setting, recipe, label)
        is_stale = reading.unlisted and not reading.faults
        return self._again(reading, reading.recipe, admission.models) if is_stale else reading

    def take(self, reading: Reading, models: Mapping[str, Model]) -> bool:
        """False if the files are in doubt. Then all of this evaluator's results stand."""
        recipe = reading.recipe
        if reading.faults:
            self._trouble.append(questions.about_unreadable(recipe.id, recipe.path, reading.faults))
            return False
        comparison = self._compare(reading)
        found = self._about_files(reading, comparison, models)
        if self._is_in_doubt(reading, found):
            return False
        for subject, (problem, *_) in reading.other_versions.items():
            sign, version = f"{problem.path}: {problem.cause}", subject.rpartition(" is ")[2]
            self._trouble.append(
                questions.about_version(recipe, subject, sign, version or str(reading.as_of))
            )
        is_cut = comparison.is_mass_withdrawal or reading.breaks_off_before(comparison.gone)
        if is_cut and recipe.id not in self._accepted:
            self._trouble.append(questions.about_withdrawals(recipe, comparison.gone, comparison.live))
            return False
        comparison = doubts.hold(found, reading, comparison)
        accepted = recipe.id in self._accepted
        found += doubts.about_typed(reading, comparison, self.folder.evidence, accepted=accepted)
        found += doubts.about_builds(reading, comparison, models)
        found += doubts.about_settings(reading, comparison, models)
        self._trouble += (each.question for each in found)
        self.taken.append(
            Taken(reading, doubts.hold(found, reading, comparison), bool(reading.other_versions))
        )
        return True

    def _compare(self, reading: Reading) -> Comparison:
        """A row that has moved to another version of the test has not been withdrawn from this one."""
        return compare(reading, self._standing, partial=bool(reading.other_versions))

    def _about_files(
        self, reading: Reading, comparison: Comparison, models: Mapping[str, Model]
    ) -> list[doubts.Doubt]:
        is_settled = reading.faults or reading.recipe.id in self._accepted
        return [] if is_settled else doubts.about_files(reading, comparison, self.folder.evidence, models)

    def _is_in_doubt(self, reading: Reading, found: list[doubts.Doubt]) -> bool:
        """If these doubts leave nothing to take, they are asked."""
        if holds_all := doubts.holds_all(found, reading):
            self._trouble += (each.question for each in found)
        return holds_all

    def draft(self, release: str | None, models: Sequence[Model]) -> Drafted | None:
        taken = [each for each in self.taken if each.comparison.keys]
        if not taken and not models:
            return None
        evidence = self.folder.evidence
        sentences = [*map(_from_whom, taken), *_about_models(models, self.known)]
        draft = Draft(self.folder, release, today=self._today, summary=" ".join(sentences))
        draft.enter(models)
        for each in taken:
            reason = self._accepted.get(each.reading.recipe.id)
            record(draft, self.folder, each.reading, each.comparison, partial=each.partial, reason=reason)
        after = replay(draft.checked().folder.evidence)
        is_last = [board.release.id for board in after[:-1]] == [each.id for each in evidence.releases]
        before = after[:-1] if is_last else replay(evidence)
        moved = _who_moved(moves(before[-1], after[-1]), after[-1].methodology.score_name)
        summary = " ".join([*sentences, *moved])
        draft.summarise(summary)
        checked = draft.checked()
        for each in taken:
            require_effect(checked, each.reading, partial=each.partial)
        return Drafted(checked, summary, before, after)

    def contradictions(self, draft: Drafted | None) -> Iterator[str]:
        """Where the board, as it will be, has another order than a table."""
        tables = [
            (each.table, each.reading) for each in self.grown if each.table and each.reading.recipe.verdict
        ]
        if tables:
            board = (draft.after if draft else replay(self.folder.evidence))[-1]
            for table, reading in tables:
                yield from table.contradictions(reading, board)

    def edits(self) -> dict[str, str]:
        """The text of each recipe that gains a label, and of each file whose known trouble has passed."""
        was = {path: recipe.text for path, recipe in self._recipes.items()} | {UPDATES: self._policy.text}
        texts = was | {each.reading.recipe.path: each.reading.recipe.text for each in self.taken}
        for path, acknowledged in self._acknowledged().items():
            standing = {question.subject for question in self._trouble if question.path == path}
            if Topic.UNREADABLE not in standing and (passed := {*acknowledged} & {*_PASSING} - standing):
                texts[path] = without_items(texts[path], path, "acknowledged", passed)
        return {path: text for path, text in texts.items() if text != was[path]}

    def open_questions(self) -> list[Question]:
        acknowledged = self._acknowledged()
        return [each for each in self._trouble if each.subject not in acknowledged.get(each.path, ())]

    def _acknowledged(self) -> dict[str, tuple[str, ...]]:
        by_recipe = {path: recipe.acknowledged for path, recipe in self._recipes.items()}
        return by_recipe | {UPDATES: self._policy.acknowledged}

    def _again(self, reading: Reading, recipe: Recipe, models: Mapping[str, Model]) -> Reading:
        return read_files(recipe, reading.files, self.folder.evidence, models, self._today)


def _from_whom(taken: Taken) -> str:
    changes = taken.comparison
    counts = {"new": changes.added, "revised": changes.revised, "withdrawn": changes.gone}
    listed = ", ".join(f"{len(results)} {kind}" for kind, results in counts.items() if results)
    return f"From {markdown_text(taken.reading.evaluators)}, as of {taken.reading.as_of}: {listed}."


def _about_models(changed: Sequence[Model], known: Mapping[str, Model]) -> Iterator[str]:
    if new := [model for model in changed if model.id not in known]:
        yield f"New to the board: {_names(new)}."
    if revised := [model for model in changed if model.id in known]:
        yield f"New settings or facts for {_names(revised)}."


def _who_moved(moved: Sequence[Move], score_name: str) -> Iterator[str]:
    """Names alone, by alphabet: a summary is shown before the check, when no figure or rank may be."""
    ways: dict[str, list[Model]] = {"Up": [], "Down": [], "Changed standing": []}
    for move in moved:
        if move.old and move.new:
            old, new = _height(move.old), _height(move.new)
            is_alike = move.old.entry.placing.status is move.new.entry.placing.status and old != new
            ways[("Up" if new > old else "Down") if is_alike else "Changed standing"].append(
                move.new.entry.assessment.model
            )
    for way, models in ways.items():
        if models:
            yield f"{way} in {markdown_text(score_name)}: {_names(models)}."


def _height(row: Row[Standing]) -> tuple[Fraction, int]:
    """The greater, the better."""
    placing = row.entry.placing
    value = placing.shown.value if placing.shown else Fraction(0)
    return -value if placing.lower_is_better else value, -(row.rank or 0)


def _names(models: Sequence[Model]) -> str:
    names = sorted(markdown_text(model.name) for model in models)
    more = len(names) - _MOST_NAMED
    return ", ".join(names[:_MOST_NAMED]) + (f" and {more} more" if more > 0 else "")
