"""Bring the board up to date with every evaluator, in one draft. What needs a person becomes a question."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path
from typing import NamedTuple

from proofboard.editing import CheckedDraft, Draft, standing_after
from proofboard.engine.changes import Move, moves
from proofboard.engine.records import Evidence, Model
from proofboard.engine.replay import replay
from proofboard.evidence import BoardFolder, load_board
from proofboard.files.inert import markdown_text
from proofboard.files.problems import Refused, quoted
from proofboard.files.writing import board_lock, write_together
from proofboard.files.yaml_writer import without_items
from proofboard.sources import questions
from proofboard.sources.admission import Admission, admit
from proofboard.sources.catalogue import UPDATES, Catalogue, Policy, load_policy, read_catalogue
from proofboard.sources.comparison import Comparison, compare
from proofboard.sources.importing import record, require_effect, warnings_about
from proofboard.sources.published import Upstreams
from proofboard.sources.questions import Question, Topic
from proofboard.sources.reading import Reading, read_files, tests_of
from proofboard.sources.recipe import Recipe, load_recipe, recipe_paths

_MOST_NAMED = 12
# These pass, so their acknowledgement lapses with them, and the next one is asked about again.
_PASSING = (Topic.UNREADABLE, Topic.MASS_WITHDRAWAL)


class Taken(NamedTuple):
    """What is taken from one evaluator's files. With `partial`, no row counts as gone."""

    reading: Reading
    comparison: Comparison
    partial: bool


@dataclass(frozen=True, slots=True)
class Updated:
    """`draft` is None when the evidence already says all that the evaluators do."""

    before: Evidence
    draft: CheckedDraft | None
    summary: str
    taken: tuple[Taken, ...]
    entered: tuple[str, ...]
    edited: tuple[str, ...]
    questions: tuple[Question, ...]
    unknown_labels: int

    @property
    def warnings(self) -> list[str]:
        return list(
            dict.fromkeys(
                said for each in self.taken for said in warnings_about(each.reading, each.comparison)
            )
        )


def update_board(
    root: Path, release: str | None, today: date, progress: Callable[[str], None], *, local: bool = False
) -> Updated:
    """Write the draft and the recipes together, or neither. Only a fault in the board itself is refused.

    With `local`, nothing outside the board's folder is read.
    """
    with board_lock(root):
        folder, policy = load_board(root), load_policy(root)
        policy = replace(policy, catalogue=None, acknowledged=()) if local else policy
        update = _Update(folder, policy, Upstreams(root, progress), today)
        readings = list(update.read(root, local=local))
        admission = update.admit(readings)
        readings = [update.remap(reading, admission) for reading in readings]
        taken = [each for reading in readings if (each := update.take(reading, admission.models))]
        changed = [model for model in admission.models.values() if model != update.models.get(model.id)]
        draft, summary = update.draft(release, taken, changed)
        edits = update.edits(taken)
        if draft:
            draft.write(also=edits)
        elif edits:
            write_together(root, edits)
    entered = tuple(sorted(model.id for model in changed if model.id not in update.models))
    asked = (*update.open_questions(), *admission.questions)
    evidence = update.folder.evidence
    return Updated(evidence, draft, summary, tuple(taken), entered, tuple(edits), asked, admission.unknown)


class _Update:
    def __init__(self, folder: BoardFolder, policy: Policy, upstreams: Upstreams, today: date) -> None:
        self.folder, self._policy, self._upstreams, self._today = folder, policy, upstreams, today
        self._standing = standing_after(folder.evidence, folder.evidence.releases)
        self.models = self._standing.models
        self._recipes: dict[str, Recipe] = {}  # by path, as they are on the disk
        self._trouble: list[Question] = []

    def read(self, root: Path, *, local: bool) -> Iterator[Reading]:
        """Each evaluator's files, by its recipe as it stands. One's trouble holds up no other."""
        for name, path in recipe_paths(root).items():
            try:
                recipe = load_recipe(root, name)
                if local and not recipe.is_local:
                    continue
                self._recipes[path] = recipe
                if not recipe.can_fetch:
                    continue
                for newer in self._upstreams.newer_versions(recipe):
                    sign = f"`watch` finds {quoted(newer, 200)}."
                    self._trouble.append(questions.about_version(recipe, newer, sign))
                files = self._upstreams.today(recipe, tests_of(recipe, self.folder.evidence))
                reading = read_files(recipe, files, self.folder.evidence, self.models, self._today)
                if reading.refused:
                    raise Refused(*reading.problems)
                yield reading
            except Refused as refusal:
                self._trouble.append(questions.about_unreadable(name, path, refusal.problems))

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
        """Read again with the new labels, less any with a faulty row, and list the rows' settings."""
        recipe, mapped = reading.recipe, admission.mapped.get(reading.recipe.id, {})
        try:
            reading = self._again(reading, recipe.amended(mapped), admission.models)
            if faulty := {label: reading.faulty[label] for label in mapped if label in reading.faulty}:
                admission.questions += (questions.about_row(recipe, *each) for each in faulty.items())
                sound = {label: entry for label, entry in mapped.items() if label not in faulty}
                reading = self._again(reading, recipe.amended(sound), admission.models)
        except Refused as refusal:  # The recipe's YAML cannot be edited.
            return replace(reading, faults=list(refusal.problems))
        for (model, setting), (label, _) in reading.unlisted.items():
            admission.allow(model, setting, recipe, label)
        return reading

    def take(self, reading: Reading, models: Mapping[str, Model]) -> Taken | None:
        """None if the files are in doubt. Then all of this evaluator's results stand."""
        recipe = reading.recipe
        reading = self._again(reading, recipe, models) if reading.unlisted and not reading.faults else reading
        if reading.faults:
            self._trouble.append(questions.about_unreadable(recipe.id, recipe.path, reading.faults))
            return None
        for subject, (problem, *_) in reading.other_versions.items():
            self._trouble.append(questions.about_version(recipe, subject, f"{problem.path}: {problem.cause}"))
        # A row that has moved to another version of the test has not been withdrawn from this one.
        partial = bool(reading.other_versions)
        comparison = compare(reading, self._standing, partial=partial)
        if comparison.is_mass_withdrawal or reading.breaks_off_before(comparison.gone):
            self._trouble.append(questions.about_withdrawals(recipe, comparison.gone, comparison.live))
            return None
        return Taken(reading, comparison, partial)

    def draft(
        self, release: str | None, taken: Sequence[Taken], models: Sequence[Model]
    ) -> tuple[CheckedDraft | None, str]:
        taken = [each for each in taken if each.comparison.keys]
        if not taken and not models:
            return None, ""
        sentences = [*map(_from_whom, taken), *_about_models(models, self.models)]
        draft = Draft(self.folder, release, today=self._today, summary=" ".join(sentences))
        draft.enter(
            replace(model, revision=_why_revised(self.models.get(model.id), model)) for model in models
        )
        for each in taken:
            record(draft, self.folder, each.reading, each.comparison, partial=each.partial)
        before, after = (
            replay(evidence)[-1] for evidence in (self.folder.evidence, draft.checked().folder.evidence)
        )
        summary = " ".join([*sentences, *_who_moved(moves(before, after), after.methodology.score_name)])
        draft.summarise(summary)
        checked = draft.checked()
        for each in taken:
            require_effect(checked, each.reading, partial=each.partial)
        return checked, summary

    def edits(self, taken: Sequence[Taken]) -> dict[str, str]:
        """The text of each recipe that gains a label, and of each file whose known trouble has passed."""
        was = {path: recipe.text for path, recipe in self._recipes.items()} | {UPDATES: self._policy.text}
        texts = was | {each.reading.recipe.path: each.reading.recipe.text for each in taken}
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


def _why_revised(old: Model | None, new: Model) -> str | None:
    if old is None:
        return None
    added = [setting for setting in new.settings if setting not in old.settings]
    reasons = [f"An evaluator lists it at {', '.join(added)}."] * bool(added)
    return " ".join(reasons + ["Its facts are as the catalogue has them."] * (old.facts != new.facts))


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
            old, new = (
                (row.entry.placing.figure.value if row.entry.placing.figure else -1, -(row.rank or 0))
                for row in (move.old, move.new)
            )
            is_alike = move.old.entry.placing.status is move.new.entry.placing.status and old != new
            ways[("Up" if new > old else "Down") if is_alike else "Changed standing"].append(
                move.new.entry.assessment.model
            )
    for way, models in ways.items():
        if models:
            yield f"{way} in {markdown_text(score_name)}: {_names(models)}."


def _names(models: Sequence[Model]) -> str:
    names = sorted(markdown_text(model.name) for model in models)
    more = len(names) - _MOST_NAMED
    return ", ".join(names[:_MOST_NAMED]) + (f" and {more} more" if more > 0 else "")
