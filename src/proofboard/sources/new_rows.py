"""Under a recipe's `new_rows`, a row enters by itself, as it would have on the day that the board began."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from datetime import date
from typing import TypeVar

from proofboard.engine.records import Evidence, Model
from proofboard.files.numbers import is_empty_cell
from proofboard.files.problems import Problem, Refused, Unreadable, quoted
from proofboard.files.scalars import read_date, read_name
from proofboard.sources import questions
from proofboard.sources.admission import Admission
from proofboard.sources.conditions import all_hold
from proofboard.sources.labels import Matcher, words
from proofboard.sources.new_columns import ColumnAnswers, WholeTable
from proofboard.sources.published import File
from proofboard.sources.questions import Question
from proofboard.sources.reading import (
    MOST_NEW_LABELS,
    Reading,
    label_of,
    read_files,
    selection_of,
    stated_setting,
    tests_of,
    without_gaps,
)
from proofboard.sources.recipe import Meaning, NewRows, Recipe
from proofboard.sources.survey.columns import by_name
from proofboard.sources.survey.grids import is_numeric
from proofboard.sources.survey.models import Entry, ModelRow, is_summary, link_in, models_of
from proofboard.tables import Row

_Value = TypeVar("_Value")


@dataclass(frozen=True, slots=True)
class Grown:
    """The files as read once their new rows are in. `models` is the board's as they will be.

    The `faulty` labels were new, and are left out. Each has one of the `questions`.
    """

    reading: Reading
    models: Mapping[str, Model]
    mapped: tuple[str, ...] = ()
    faulty: Mapping[str, Problem] = field(default_factory=dict)
    questions: Sequence[Question] = ()
    table: WholeTable | None = None

    def about_columns(self, command: Sequence[str]) -> list[Question]:
        """`command` is the one that takes their answers."""
        return list(self.table.questions(self.reading.recipe, command)) if self.table else []

    def whole(self) -> Reading:
        """For a caller that needs every row."""
        if self.faulty:
            raise Refused(*self.faulty.values())
        return self.reading.whole()


def read_with_new_rows(
    recipe: Recipe,
    files: Sequence[File],
    evidence: Evidence,
    models: Mapping[str, Model],
    today: date,
    *,
    partial: bool = False,
    answers: ColumnAnswers | None = None,
) -> Grown:
    """The labels are settled first, so that the numbers are read only once unless a new row has a fault."""
    table, unseen = None, []
    try:
        table = WholeTable(recipe, files, tests_of(recipe, evidence))
        recipe = table.answered(answers or ColumnAnswers())
    except Refused as refusal:
        unseen = [f"{recipe.path}: new columns could not be looked for. {refusal.problems[0]}"]
    ever = {model.id: model for release in evidence.releases for model in release.models} | dict(models)
    rows, faulty = _rows_by_label(recipe, files, evidence), dict[str, Problem]()
    while True:
        entrance = _Entrance(recipe, rows, models, ever, faulty)
        amended, admission = recipe.amended(entrance.mapped), entrance.admission
        # A withdrawn model's row is left out, and holds up no other.
        labels = {
            label: meaning
            for label, meaning in amended.labels.items()
            if meaning.model in admission.models or meaning.model not in ever
        }
        amended = replace(amended, labels=labels)
        reading = read_files(amended, files, evidence, admission.models, today, partial=partial)
        if not (found := {label: fault for label, fault in reading.faulty.items() if entrance.is_new(label)}):
            break
        faulty |= found
    reading.warnings += [
        *unseen,
        *entrance.warnings,
        *_without_setting(reading, admission.models, models, entrance),
    ]
    asked = (*admission.questions, *(questions.about_row(recipe, *each) for each in faulty.items()))
    return Grown(reading, admission.models, tuple(entrance.mapped), faulty, asked, table)


def _rows_by_label(recipe: Recipe, files: Sequence[File], evidence: Evidence) -> dict[str, list[Row]]:
    rows: dict[str, list[Row]] = {}
    selection = selection_of(recipe, tests_of(recipe, evidence))
    with suppress(Refused):  # Reading by the recipe says why.
        for file in files:
            for row in (without_gaps(each, recipe.no_value) for each in file.table(recipe.reads, selection)):
                if (label := label_of(row.fields, recipe)) and all_hold(recipe.where, row):
                    rows.setdefault(label, []).append(row)
    return rows


def _without_setting(
    reading: Reading, models: Mapping[str, Model], before: Mapping[str, Model], entrance: "_Entrance"
) -> Iterator[str]:
    """Such a row stops counting, or never starts. It is said once, when that happens."""
    bare = {
        each.result.row or "": models[key.model]
        for key, each in reading.listed.items()
        if not key.setting and models[key.model].settings
    }
    for label, model in bare.items():
        if entrance.is_new(label) or not before.get(model.id, model).settings:
            said = f"{quoted(label)} states no setting, and {model.name} has some, so it does not count."
            yield f"{said} If you know its setting, add that to its label in {reading.recipe.path}."


def _spelling(label: str) -> str:
    """What is left of a label however it is spaced, cased or punctuated. 4.1 is still not 41."""
    return re.sub(r"(?<!\d) | (?!\d)", "", " ".join(words(label))) or label.casefold()


class _Entrance:
    """Settles the new labels: `mapped` has their lines for the recipe, and `admission` the models."""

    def __init__(
        self,
        recipe: Recipe,
        rows: Mapping[str, Sequence[Row]],
        models: Mapping[str, Model],
        ever: Mapping[str, Model],
        faulty: dict[str, Problem],
    ) -> None:
        self._recipe, self._rows, self._ever, self._faulty = recipe, rows, ever, faulty
        self._fields = recipe.new_rows or NewRows()
        self.admission = Admission(dict(models), measured=())
        self.mapped: dict[str, dict[str, str]] = {}
        self.warnings: list[str] = []
        self._standing: dict[tuple[str, str | None], list[str]] = {}  # the labels of each model and setting
        unknown = []
        for label in rows:
            if meaning := recipe.meaning_of(label):
                self._stand(label, meaning)
            elif not recipe.ignoring(label) and label not in faulty and self._is_model(label):
                unknown.append(label)
        if unknown and len(unknown) <= MOST_NEW_LABELS:
            self._settle(unknown)

    def is_new(self, label: str) -> bool:
        return label not in self._faulty and not self._recipe.meaning_of(label)

    def _settle(self, labels: Sequence[str]) -> None:
        recipe, matcher = self._recipe, Matcher(self._ever.values())
        spelled = {_spelling(each.name): _meaning(each.id, None) for each in self._ever.values()}
        spelled |= {_spelling(label): meaning for label, meaning in recipe.labels.items()}
        ignored, entries = set(map(_spelling, recipe.ignored)), []
        for label in (label for label in labels if _spelling(label) not in ignored):
            meaning = spelled.get(_spelling(label)) or self._as_said(label, matcher)
            if meaning and not self._is_another_row(label, meaning):
                self._map(label, meaning)
            else:
                entries += self._entries(label)
        new = models_of(entries, read_labels=self._fields.settings, released=None, known=self._ever.values())
        barred = self._barred(new)
        for row in new:
            known = spelled.get(_spelling(row.name)) or self._as_said(row.name, matcher)
            meanings = {label: _meaning(known.model, at) for label, at in row.labels.items()} if known else {}
            if not known or known.setting or any(map(self._is_another_row, meanings, meanings.values())):
                if row.id in barred:
                    continue
                self.admission.models[row.id] = _model(row)
                meanings = {label: _meaning(row.id, at) for label, at in row.labels.items()}
            for label, meaning in meanings.items():
                self._map(label, meaning)

    def _as_said(self, label: str, matcher: Matcher) -> Meaning | None:
        """Beside a model with no settings, `comet-max` may be just a name. `models_of` decides that."""
        match = matcher.exact(label)
        if match and (not match.setting or (self._fields.settings and match.model.settings)):
            return _meaning(match.model.id, match.setting)
        return None

    def _barred(self, new: Sequence[ModelRow]) -> Collection[str]:
        """Ignoring a label covers its name at every setting."""
        matcher = Matcher(map(_model, new))
        return {match.model.id for label in self._recipe.ignored for match in matcher.all_exact(label)}

    def _is_another_row(self, label: str, meaning: Meaning) -> bool:
        """Where the table lists two spellings with different numbers, it means two models."""
        values = self._values(label)
        return any(
            values.get(place, cell) != cell
            for other in self._standing.get((meaning.model, meaning.setting), ())
            for place, cell in self._values(other).items()
        )

    def _map(self, label: str, meaning: Meaning) -> None:
        admission = self.admission
        if meaning.model not in admission.models or label.casefold() in map(str.casefold, self.mapped):
            return
        if admission.allow(meaning.model, meaning.setting, self._recipe, label):
            stated = asdict(meaning).items()
            self.mapped[label] = {key: str(said) for key, said in stated if said and key != "line"}
            self._stand(label, meaning)

    def _stand(self, label: str, meaning: Meaning) -> None:
        self._standing.setdefault((meaning.model, meaning.setting), []).append(label)
        for row in self._rows[label] if meaning.model in self.admission.models else ():
            setting = meaning.setting or stated_setting(row, self._recipe)
            self.admission.allow(meaning.model, setting, self._recipe, label)

    def _values(self, label: str) -> dict[tuple[str | None, str], str]:
        """A label's cells that are not empty, by setting and test."""
        return {
            (stated_setting(row, self._recipe), fields.test): cell
            for row in self._rows[label]
            for fields in self._recipe.tests
            if all_hold(fields.where, row)
            and not is_empty_cell(cell := row.fields.get(fields.value or "", ""))
        }

    def _is_model(self, label: str) -> bool:
        """A summary is none, and nor is a row that has no numbers yet, such as a heading."""
        cells = self._values(label).values()
        if self._recipe.models_as_columns:
            return by_name(label) is None and 2 * sum(map(is_numeric, cells)) >= max(len(cells), 1)
        return not is_summary(label) and any(cell != label and re.search(r"\d", cell) for cell in cells)

    def _entries(self, label: str) -> list[Entry]:
        try:
            read_name(label)
        except Unreadable as fault:
            self._faulty[label] = self._rows[label][0].problem(fault.code, fault.cause, fault.remedy)
            return []
        return [
            Entry(
                label,
                stated_setting(row, self._recipe),
                self._fact(row, self._fields.provider, read_name),
                self._fact(row, self._fields.released, read_date),
                link_in(row, self._fields.link) if self._fields.link else None,
            )
            for row in self._rows[label]
        ]

    def _fact(self, row: Row, name: str | None, read: Callable[[str], _Value]) -> _Value | None:
        if name is None or is_empty_cell(cell := row.fields.get(name, "")):
            return None
        try:
            return read(cell)
        except Unreadable as fault:
            self.warnings.append(f"{row.place}: under {quoted(name)}: {fault.cause} It stays unknown.")
            return None


def _meaning(model: str, setting: str | None) -> Meaning:
    return Meaning(model, setting, None, None, None, line=1)


def _model(row: ModelRow) -> Model:
    return Model(row.id, row.name, row.provider, row.released, row.settings, url=row.url)
