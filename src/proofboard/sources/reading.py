"""From the rows of an evaluator's files to results. A recipe selects: nothing here computes."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from decimal import Decimal
from functools import partial
from statistics import median
from typing import NamedTuple, Self, TypeVar

from proofboard.engine.methodology import Scale, Test
from proofboard.engine.records import Evidence, Interval, Key, Model, Origin, Result, Source
from proofboard.engine.wording import key_in_words
from proofboard.files.numbers import (
    Ambiguous,
    NumberReader,
    error_in,
    interval_in,
    is_empty_cell,
    mark_in,
    readers_of,
)
from proofboard.files.problems import MOST_PROBLEMS, Code, Problem, Refused, Unreadable, quoted, suggestion
from proofboard.files.text import too_many
from proofboard.sources.conditions import Conditions, all_hold
from proofboard.sources.copies import LocalCopy, from_disk
from proofboard.sources.published import File, Upstreams
from proofboard.sources.recipe import Meaning, Recipe, TestFields
from proofboard.tables import BINARY, Format, Row, Selection, WrongSelection, column_key

MOST_NEW_LABELS = 5000

# These cannot be read at all once their end is lost.
_SHOW_A_CUT = (Format.JSON, Format.XLSX, Format.PARQUET)

_Read = TypeVar("_Read")


class Listed(NamedTuple):
    """A result as the file lists it, and the row that does."""

    result: Result
    row: Row


@dataclass(slots=True)
class Reading:
    """What a set of files says. A fault in one row does not hide the others, so each caller can weigh it.

    `refused` means that no row was read. `new_labels` are the `unmapped` that are not ignored either. Rows of
    `other_versions` go by what they state, and rows at an `unlisted` setting by their model and that setting.
    """

    recipe: Recipe
    tests: Mapping[str, Test]
    files: Sequence[File]
    today: date
    listed: dict[Key, Listed] = field(default_factory=dict)
    new_labels: set[str] = field(default_factory=set)
    warnings: list[str] = field(default_factory=list)
    unmapped: dict[str, list[Row]] = field(default_factory=dict)
    faults: list[Problem] = field(default_factory=list)
    faulty: dict[str, Problem] = field(default_factory=dict)  # by label
    other_versions: dict[str, list[Problem]] = field(default_factory=dict)
    unlisted: dict[tuple[str, str], tuple[str, Problem]] = field(default_factory=dict)
    in_doubt: set[Key] = field(default_factory=set)
    held: set[Key] = field(default_factory=set)  # by a question, and so neither added, revised nor gone
    refused: bool = False

    @property
    def addresses(self) -> frozenset[str]:
        return frozenset((*self.recipe.fetch, *(file.url for file in self.files if file.url)))

    @property
    def problems(self) -> list[Problem]:
        versions = (problem for problems in self.other_versions.values() for problem in problems)
        return [*self.faults, *versions, *(problem for _, problem in self.unlisted.values())][:MOST_PROBLEMS]

    @property
    def evaluators(self) -> str:
        return " and ".join(dict.fromkeys(test.evaluator.name for test in self.tests.values()))

    @property
    def as_of(self) -> date:
        return max(file.as_of or self.today for file in self.files)

    def about(self, label: str, tests: Collection[tuple[str, str]]) -> tuple[frozenset[str], tuple[str, ...]]:
        """Which of these tests and versions an unmapped label has values for, and its rows' settings."""
        rows = [row for row in self.unmapped[label] if all_hold(self.recipe.expect, row)]
        valued = frozenset(
            fields.test
            for fields in self.recipe.tests
            for row in rows
            if (fields.test, fields.version) in tests
            and all_hold((*fields.where, *fields.expect), row)
            and not _is_by_lab(row, fields)
            and not any(
                is_empty_cell(row.fields.get(name, ""))
                for name in _value_fields(fields, self.tests[fields.test])
            )
        )
        return valued, tuple(filter(None, (stated_setting(row, self.recipe) for row in rows)))

    def breaks_off_before(self, gone: Collection[Result]) -> bool:
        """Whether the file ends in mid-line, and a result that has gone stood there or further down."""
        *others, file = self.files
        if others or self.recipe.reads in _SHOW_A_CUT or file.data.rstrip(b"\0").endswith((b"\n", b"\r")):
            return False
        last = file.data.count(b"\n") + 1
        is_torn = any(row.misfit and row.line == last for rows in self.unmapped.values() for row in rows)
        return any(is_torn or (result.line or 0) >= last for result in gone)

    def shown(self, key: Key) -> Listed | None:
        """The row for this key, if there is one and nothing is wrong with it."""
        return None if key in self.in_doubt else self.listed.get(key)

    def whole(self) -> Self:
        """For a caller that needs every row."""
        if self.problems:
            raise Refused(*self.problems)
        return self


def read_files(
    recipe: Recipe,
    files: Sequence[File],
    evidence: Evidence,
    models: Mapping[str, Model],
    today: date = date.min,
    *,
    partial: bool = False,
) -> Reading:
    """Read the files as one set. One that has no day of its own is dated `today`.

    With `partial` they are only some of the set, and may lack fields that the others have.
    """
    reading = Reading(recipe, tests_of(recipe, evidence), files, today)
    try:
        _fill(reading, models, partial)
    except Refused as refusal:
        return Reading(recipe, reading.tests, files, today, faults=list(refusal.problems), refused=True)
    return reading


def selection_of(recipe: Recipe, tests: Mapping[str, Test]) -> Selection:
    """The fields that the recipe reads."""
    of_tests = (
        each for fields in recipe.tests for each in (*fields.where, *fields.expect, *fields.lab_where)
    )
    conditions = (*recipe.where, *recipe.expect, *of_tests)
    required = [*recipe.label, *(each.field for each in conditions if each.needs_field)]
    required += [*filter(None, [recipe.setting]), *_number_fields(recipe, tests)]
    optional = [*(each.field for each in conditions), *_shown_fields(recipe)]
    optional += recipe.new_rows.fields if recipe.new_rows else ()
    return Selection(
        tuple(dict.fromkeys(required)),
        tuple(name for name in dict.fromkeys(optional) if name not in required),
        rows=recipe.rows,
        inside=recipe.inside,
        turned=recipe.models_as_columns,
    )


def _fill(reading: Reading, models: Mapping[str, Model], is_partial: bool) -> None:
    recipe = reading.recipe
    numeric = [*_number_fields(recipe, reading.tests), *_shown_fields(recipe)]
    selection = selection_of(recipe, reading.tests)
    tables = [(file, _rows_of(file, selection, reading)) for file in reading.files]
    every_row = [row for _, rows in tables for row in rows]
    held = {name for row in every_row for name in row.fields}
    has_a_test = any(held.issuperset(_value_fields(each, reading.tests[each.test])) for each in recipe.tests)
    required = recipe.label if is_partial and has_a_test else selection.required
    _require_fields(every_row, [name for name in required if name not in held], reading.files[0].shown)
    for file, rows in tables:
        numbers = readers_of(
            {name: [row.fields.get(name, "") for row in rows] for name in numeric}, recipe.decimal
        )
        reader = _RowReader(
            reading, models, file, Source(file.url or "", file.as_of or reading.today, file.sha256), numbers
        )
        for row in rows:
            reader.read(row)
            if len(reading.new_labels) > MOST_NEW_LABELS:
                raise too_many(MOST_NEW_LABELS, "labels that the recipe does not know", file.shown)
            if len(reading.faults) >= MOST_PROBLEMS:
                raise Refused(*reading.problems)
    if len(tables) > 1:
        reading.warnings += _fruitless(reading, tables)
    reading.warnings += _fractions_among_percentages(reading)


def _rows_of(file: File, selection: Selection, reading: Reading) -> list[Row]:
    recipe = reading.recipe
    try:
        table = file.table(recipe.reads, selection)
    except WrongSelection as wrong:
        [problem], place = wrong.problems, f"{recipe.path}:{recipe.lines.get(wrong.key, 1)}"
        raise Refused(
            replace(problem, remedy=f"{problem.remedy} That is `{wrong.key}`, at {place}.")
        ) from None
    reading.warnings += map(str, table.notices)
    return [without_gaps(row, recipe.no_value) for row in table]


def without_gaps(row: Row, no_value: Mapping[str, Collection[str]]) -> Row:
    """With an empty cell for what the evaluator writes in place of one."""
    gaps = {name: "" for name, written in no_value.items() if row.fields.get(name) in written}
    return replace(row, fields={**row.fields, **gaps}) if gaps else row


def _fractions_among_percentages(reading: Reading) -> Iterator[str]:
    """0.8 for 80% is within the test's range, and would put its model last."""
    by_row: dict[tuple[str, str], list[Decimal]] = {}
    for key, (result, row) in reading.listed.items():
        scale = reading.tests[key.test].scale
        if result.value and isinstance(scale, Scale) and {scale.worst, scale.best} == {0, 100}:
            by_row.setdefault((row.place, result.row or ""), []).append(Decimal(result.value))
    others = [max(values) for values in by_row.values() if max(values) > 1]
    for (place, label), values in by_row.items():
        # One value of 0.8 may well be the tail of a hard test, unless no other row comes near it.
        if others and min(values) > 0 and max(values) <= 1 and (median if values[1:] else min)(others) > 10:
            said = f"{place}: {quoted(label)} has only values from 0 to 1, where others have percentages."
            yield f"{said} They are taken as percentages too. If they are fractions, tell the evaluator."


def _fruitless(reading: Reading, tables: Iterable[tuple[File, Sequence[Row]]]) -> Iterator[str]:
    """Among many files, one in an older layout matches nothing, and its model would just be missing."""
    recipe, fruitful = reading.recipe, {listed.result.row for listed in reading.listed.values()}
    for file, rows in tables:
        labels = {label_of(row.fields, recipe) for row in rows} or {label_of(file.path_fields(), recipe)}
        mapped = sorted(filter(recipe.meaning_of, labels))
        if mapped and fruitful.isdisjoint(mapped):
            yield f"{file.shown} gives no result for {quoted(mapped[0])}. It may have another layout."


def label_of(fields: Mapping[str, str], recipe: Recipe) -> str:
    return " / ".join(filter(None, map(fields.get, recipe.label)))


def tests_of(recipe: Recipe, evidence: Evidence) -> dict[str, Test]:
    """Each of the recipe's tests as last defined, at the recipe's version if any methodology has that."""
    adopted = [release.methodology for release in evidence.releases if release.methodology]
    methodologies = [evidence.methodologies[version] for version in (*evidence.methodologies, *adopted)]
    defined = [test for methodology in methodologies for test in methodology.tests.values()]
    by_id = {test.id: test for test in defined}
    by_version = {(test.id, test.version): test for test in defined}
    tests, problems = {}, []
    for fields in recipe.tests:
        problem = partial(recipe.problem, fields.line)
        test = by_version.get((fields.test, fields.version)) or by_id.get(fields.test)
        if test is None:
            remedy = f"{suggestion(fields.test, by_id)}The tests are {', '.join(by_id)}."
            problems.append(
                problem(Code.UNKNOWN, f"No methodology has a test {quoted(fields.test)}.", remedy)
            )
        elif test.formula and fields.value and test.version == fields.version:
            cause = f"{test.id} has a formula, so no value can stand in for its components."
            problems.append(problem(Code.DERIVED, cause, "Remove `value`: components are found by name."))
        elif not test.formula and not fields.value:
            cause = f"Nothing says where the file keeps the value of {test.id}."
            problems.append(problem(Code.INVALID, cause, "Add `value`, with the name of the field."))
        else:
            tests[test.id] = test
    if problems:
        raise Refused(*problems)
    return tests


def _value_fields(fields: TestFields, test: Test) -> tuple[str, ...]:
    return (fields.value,) if fields.value else test.components


def _number_fields(recipe: Recipe, tests: Mapping[str, Test]) -> list[str]:
    named = (
        (*_value_fields(each, tests[each.test]), each.stderr, *each.interval, each.cost_usd)
        for each in recipe.tests
    )
    return list(dict.fromkeys(name for names in named for name in names if name))


def _shown_fields(recipe: Recipe) -> list[str]:
    return [name for fields in recipe.tests for name in fields.shown]


def _require_fields(rows: Sequence[Row], lacking: Sequence[str], shown: str) -> None:
    """An emptied file or a renamed field must not pass for the withdrawal of every row."""
    if not rows:
        raise Refused(Problem(shown, 1, Code.INVALID, "The file has no rows.", "Save or download it again."))
    remedy = (
        "Mend the recipe if the field was renamed. `proofboard import --preview` lists the file's fields."
    )
    if lacking:
        cause = f"No row has {', '.join(map(quoted, lacking))}."
        raise Refused(Problem(shown, rows[0].line, Code.INVALID, cause, remedy))


def stated_setting(row: Row, recipe: Recipe) -> str | None:
    stated = row.fields.get(recipe.setting or "", "").lower()
    return None if is_empty_cell(stated) else stated


def _interval(numbers: NumberReader, text: str, *, is_beside: bool) -> Interval | None:
    """In a column of its own, a bare number is how far the interval reaches on each side."""
    if found := interval_in(text):
        return Interval(*(end and numbers.value(end, None) for end in found[1]))
    reach = None if is_beside else numbers.stderr(text, None)
    return Interval(minus=reach, plus=reach) if reach else None


def _is_by_lab(row: Row, fields: TestFields) -> bool:
    return bool(fields.lab_where) and all_hold(fields.lab_where, row)


@dataclass(frozen=True, slots=True)
class _RowReader:
    """Fills a `Reading` from one file, and keeps going past a problem so that one run reports them all."""

    reading: Reading
    models: Mapping[str, Model]
    file: File
    source: Source
    numbers: Mapping[str, NumberReader]

    def read(self, row: Row) -> None:
        recipe = self.reading.recipe
        label = label_of(row.fields, recipe)
        meaning = recipe.meaning_of(label)
        if meaning and row.misfit:
            remedy = "Download the file again if it was cut off, or quote a cell that holds the separator."
            self._fault(label, row.problem(Code.INVALID, f"The row {quoted(label)} {row.misfit}.", remedy))
        elif not all_hold(recipe.where, row) or not any(all_hold(each.where, row) for each in recipe.tests):
            return
        elif meaning:
            self._read_mapped(row, label, meaning)
        elif label:
            self.reading.unmapped.setdefault(label, []).append(row)
            self.reading.new_labels.update([] if recipe.ignoring(label) else [label])
        elif any(row.fields.values()):
            # Such as a row of totals or units. A result that lost its label shows as gone.
            self.reading.warnings.append(f"{row.place}: skipped a row that has no label.")

    def _read_mapped(self, row: Row, label: str, meaning: Meaning) -> None:
        setting = meaning.setting or stated_setting(row, self.reading.recipe)
        is_known = self._is_known(label, meaning, setting)
        if self._is_unexpected(row, label, self.reading.recipe.expect) or not is_known:
            return
        known_faults = len(self.reading.faults)
        for fields in self.reading.recipe.tests:
            names = _value_fields(fields, self.reading.tests[fields.test])
            is_listed = all_hold(fields.where, row) and any(name in row.fields for name in names)
            if is_listed and not self._is_unexpected(row, label, fields.expect):
                self._warn_of_marks(row, label, names)
                origin = Origin.LAB if _is_by_lab(row, fields) else meaning.origin or Origin.EVALUATOR
                key = Key(meaning.model, fields.test, fields.version, setting, meaning.served, origin)
                self._list(Listed(self._result(key, row, label, meaning, fields), row))
                if len(self.reading.faults) > known_faults:
                    self.reading.in_doubt.add(key)

    def _result(self, key: Key, row: Row, label: str, meaning: Meaning, fields: TestFields) -> Result:
        # In quotes, these types are not built again for each cell.
        def cell(name: "str | None", read: "Callable[[NumberReader, str], _Read]") -> "_Read | None":
            try:
                return read(self.numbers[name], row.number(name)) if name else None
            except Unreadable as error:
                cause = f"{quoted(label)}, under {quoted(name or '')}: {error.cause}"
                how = " Put `decimal: point` or `decimal: comma` in the recipe." * isinstance(
                    error, Ambiguous
                )
                self._fault(label, row.problem(Code.INVALID, cause, error.remedy + how))
                return None

        def value(numbers: NumberReader, text: str) -> str | None:
            is_beside = fields.interval == (fields.value,)
            return numbers.value(found[0] if is_beside and (found := interval_in(text)) else text, held_to)

        def stderr(numbers: NumberReader, text: str) -> str | None:
            is_beside = column_key(fields.stderr or "") == column_key(fields.value or "")
            return numbers.stderr((error_in(text) or "") if is_beside else text, held_to)

        def interval() -> Interval | None:
            if len(fields.interval) == 1:
                return cell(
                    fields.interval[0], partial(_interval, is_beside=fields.interval[0] == fields.value)
                )
            ends = [cell(name, partial(NumberReader.value, test=None)) for name in fields.interval]
            return Interval(*ends) if ends and all(ends) else None

        test = self.reading.tests[key.test]
        # Another version of the test may have another range.
        held_to = test if test.version == key.version else None
        components = {} if fields.value else {name: cell(name, value) for name in test.components}
        shown = ((name, row.fields.get(name, "")) for name in fields.shown)
        return Result(
            key=key,
            source=self.source,
            value=cell(fields.value, value),
            components={name: number for name, number in components.items() if number is not None},
            stderr=cell(fields.stderr, stderr),
            cost_usd=cell(fields.cost_usd, NumberReader.cost),
            row=label,
            note=meaning.note,
            # Line 1 of JSON says nothing: it is the whole file, or a row whose line is not known.
            line=row.line if self._has_lines and (row.line > 1 or not row.path) else None,
            interval=interval(),
            shown=tuple(
                (name, self.numbers[name].respelled(text)) for name, text in shown if not is_empty_cell(text)
            ),
        )

    def _list(self, listed: Listed) -> None:
        first = self.reading.listed.setdefault(listed.result.key, listed)
        if first is not listed and first.result.differences(listed.result):
            cause = (
                f"{quoted(listed.result.row or '')} and {quoted(first.result.row or '')} ({first.row.place}) "
                f"are both {key_in_words(listed.result.key)}, with different numbers."
            )
            remedy = "Tell them apart in the recipe, with a second `label` field, `setting` or `where`."
            for each in (first, listed):
                self._fault(each.result.row or "", listed.row.problem(Code.DUPLICATE, cause, remedy))

    def _fault(self, label: str, problem: Problem) -> None:
        self.reading.faults.append(problem)
        self.reading.faulty.setdefault(label, problem)

    @property
    def _has_lines(self) -> bool:
        """Whether a row's line is one that a link to the cited file can lead to."""
        recipe = self.reading.recipe
        return self.file.is_whole and recipe.reads not in BINARY and not recipe.models_as_columns

    def _warn_of_marks(self, row: Row, label: str, names: Collection[str]) -> None:
        for mark in dict.fromkeys(filter(None, (mark_in(row.fields.get(name, "")) for name in names))):
            said = f"{row.place}: a value of {quoted(label)} is marked {quoted(mark)}."
            self.reading.warnings.append(f"{said} If that means a self-report, map it with `origin: lab`.")

    def _is_unexpected(self, row: Row, label: str, expect: Conditions) -> bool:
        failed = [condition for condition in expect if not condition.holds(row)]
        for condition in failed:
            name, found = condition.field, row.fields.get(condition.field, "")
            expected = f"the recipe expects {condition.in_words()}"
            cause = f"{quoted(label)} has {quoted(found)} under {quoted(name)}, and {expected}."
            remedy = (
                "That is another version of the test, or a run of part of it. "
                "Skip it with `where`, or ignore its label."
            )
            stated = self.reading.other_versions.setdefault(f"{name} is {found}", [])
            stated.append(row.problem(Code.INVALID, cause, remedy))
        return bool(failed)

    def _is_known(self, label: str, meaning: Meaning, setting: str | None) -> bool:
        model = self.models.get(meaning.model)
        if model is None:
            cause = f"{quoted(label)} is mapped to {meaning.model}, which no release has entered."
            remedy = f"{suggestion(meaning.model, self.models)}Enter a new model with `proofboard model`."
            self._fault(label, self.reading.recipe.problem(meaning.line, Code.UNKNOWN, cause, remedy))
            return False
        if setting is not None and setting not in model.settings:
            cause = f"{quoted(label)} is at the setting {quoted(setting)}, which {model.id} does not have."
            remedy = (
                f"Map it to one it has ({', '.join(model.settings) or 'it has none'}), or revise the model."
            )
            problem = self.reading.recipe.problem(meaning.line, Code.UNKNOWN, cause, remedy)
            self.reading.unlisted.setdefault((model.id, setting), (label, problem))
            return False
        return True


def gather(
    recipe: Recipe, copies: Sequence[LocalCopy], evidence: Evidence, upstreams: Upstreams
) -> list[File]:
    """The local copies or, with none, the files at the recipe's addresses."""
    return from_disk(copies, recipe) if copies else upstreams.today(recipe, tests_of(recipe, evidence))
