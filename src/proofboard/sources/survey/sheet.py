"""The tests and models of an evaluator's files. All that they leave open is asked at once."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple, TypeVar

from proofboard.files.numbers import is_empty_cell
from proofboard.files.problems import Code, Problem, Refused, Unreadable, quoted
from proofboard.files.scalars import read_date, read_name
from proofboard.files.yaml_writer import Content
from proofboard.sources.published import File
from proofboard.sources.recipe import MARKS
from proofboard.sources.survey import beside, scales
from proofboard.sources.survey.cells import Cells
from proofboard.sources.survey.choices import Answer, Ask, Choices, Doubt, Scale, Unsettled, flag
from proofboard.sources.survey.columns import LeftOut, by_name
from proofboard.sources.survey.grids import MODEL_COLUMNS, Grid, grids_in, likeliest, some, turned
from proofboard.sources.survey.headline import Headline
from proofboard.sources.survey.layout import Layout, lay_out
from proofboard.sources.survey.models import (
    Entry,
    ModelRow,
    ids_for,
    is_baseline,
    is_summary,
    link_in,
    models_of,
)
from proofboard.sources.survey.scoring import Scoring
from proofboard.tables import SECTION, Offer, Row

_VIEWS = ("overall", "custom")
_MOST_TABLES_SHOWN = 12

_Value = TypeVar("_Value")


@dataclass(frozen=True, slots=True)
class TestColumn:
    """Its values are under `field`, in the rows that match `where`. With no `scale`, it has no bounds.

    `uncertainty` is the recipe's `stderr` or `interval`, if it has one.
    """

    id: str
    name: str
    field: str
    where: Mapping[str, Content]
    uncertainty: Mapping[str, tuple[str, ...]]
    scale: Scale | None
    scale_is_assumed: bool
    lower_is_better: bool
    decimals: int


class Placed(NamedTuple):
    """A row in the table's own order: the lower its `place`, the better. `printed` is what gives it that."""

    label: str
    setting: str | None
    place: Decimal
    printed: Decimal


class Order(NamedTuple):
    """The table's own verdict, `by` one of its columns. `is_chosen` if the board ranks as that one does."""

    by: str
    rows: list[Placed]
    is_chosen: bool
    are_ranks: bool


@dataclass(frozen=True, slots=True)
class Sheet:
    """`headline` is None if the board does not rank by one. `doubt` is what only a terminal would ask."""

    offer: Offer
    turned: tuple[str, ...]
    layout: Layout
    choices: Choices
    headline: Headline | None
    decimals: int
    tests: tuple[TestColumn, ...]
    models: tuple[ModelRow, ...]
    link: str | None
    shown: Sequence[str]
    unread: Sequence[str]
    left_out: Mapping[LeftOut, Sequence[str]]
    order: Order | None
    warnings: tuple[str, ...]
    doubt: Doubt | None

    def all_warnings(self) -> list[str]:
        """With the doubt that nobody was there to settle."""
        unasked = [f"{self.doubt.problem.cause} {self.doubt.problem.remedy}"] if self.doubt else []
        return [*self.warnings, *unasked]


def read_sheet(files: Sequence[File], shown: str, choices: Choices, ask: Ask | None = None) -> Sheet:
    """With nobody to `ask`, it refuses with every question that the files leave open."""
    while True:
        try:
            sheet = _read_once(files, shown, choices)
        except Unsettled as unsettled:
            question = next((each for each in unsettled.questions if each.answers), None)
            if not ask or not question or (answered := choices.after(ask(question))) == choices:
                raise
        else:
            if not ask or not sheet.doubt:
                return sheet
            answered = choices.after(ask(sheet.doubt))
        choices = answered


def _read_once(files: Sequence[File], shown: str, choices: Choices) -> Sheet:
    def read(grid: Grid) -> Sheet:
        return _SheetReader(
            turned(grid, files, choices) if choices.models_as_columns else grid, choices
        ).read()

    grids = grids_in(files, shown, choices)
    likely = likeliest(grids, choices)
    if len(likely) > 1:
        raise Unsettled([_which_table(likely, read)])
    [grid] = likely
    try:
        sheet = read(grid)
    except Refused as refusal:
        asked = refusal.questions if isinstance(refusal, Unsettled) else map(Doubt, refusal.problems)
        raise Unsettled([*asked, Doubt(_contents(grid, grids))]) from None
    if len(grids) > 1 and choices.table is None:
        sheet.layout.assumptions.insert(0, f"Of {len(grids)} tables, the results are in {grid.title}.")
    return sheet


def _contents(grid: Grid, grids: Sequence[Grid]) -> Problem:
    lines = ["Answer all in one command. --rank-by names the one column that ranks, and --test each test."]
    lines += [f"It also has {each.title}: {each.contents}." for each in grids if each is not grid]
    cause = f"Found {grid.title}: {grid.contents}."
    return Problem(grid.shown, 1, Code.UNKNOWN, cause, "\n  ".join(lines[: _MOST_TABLES_SHOWN + 1]))


def _which_table(grids: Sequence[Grid], read: Callable[[Grid], Sheet]) -> Doubt:
    """Each table comes with its own questions, so that the next command can answer those too."""
    lines = [f"Pick one, as in --table {grids[0].number}. --test names the wanted tests outright."]
    for grid in grids[:_MOST_TABLES_SHOWN]:
        lines.append(f"For {grid.title}: {grid.contents}.")
        try:
            read(grid)
        except Refused as refusal:
            lines += [f"  {problem.cause} {problem.remedy}" for problem in refusal.problems]
    cause = f"{len(grids)} tables could hold the results."
    answers = [Answer(f"{grid.title}: {grid.contents}", "table", str(grid.number)) for grid in grids]
    return Doubt(Problem(grids[0].shown, 1, Code.UNKNOWN, cause, "\n  ".join(lines)), answers)


class _SheetReader:
    def __init__(self, grid: Grid, choices: Choices) -> None:
        self._grid, self._choices = grid, choices
        self._layout = lay_out(grid, choices)
        self._cells = Cells(grid, self._layout, MARKS.get(choices.decimal or ""))
        self._scoring = Scoring(grid, self._cells, choices)
        self._questions = [*self._layout.questions, *self._scoring.questions]
        self._faulty: set[str] = set()

    def read(self) -> Sheet:
        grid, layout, scoring = self._grid, self._layout, self._scoring
        link = beside.link_of(layout, self._cells)
        others = [name for name in self._cells.candidates if name not in (*scoring.tests, *scoring.skipped)]
        tests, models = self._tests(() if layout.tests else others), self._models(link)
        self._require_own_names()
        if not layout.questions:  # The models' names may be among them.
            self._require_one_row_each()
        if self._questions:
            raise Unsettled(
                [*self._questions, *(Doubt(grid.problem(*each)) for each in self._may_be_turned())]
            )
        headline = scoring.headline if scoring.joined and scoring.joined == scoring.headline.name else None
        used = {link, *(name for test in tests for names in test.uncertainty.values() for name in names)}
        # The file's own mean is not shown: it would give a row with a gap a figure after all.
        others = [name for name in others if name not in used and (not headline or name != headline.name)]
        why = {name: scoring.why_not(name) for name in others}
        again = [
            n for test in tests for n in beside.restating(self._cells, test.name, test.uncertainty, others)
        ]
        why |= dict.fromkeys(again, LeftOut.RESTATED)
        to_show = (name for name in others if why[name] is not LeftOut.RESTATED)
        to_show = (name for name in to_show if scoring.columns.left_out.get(name) is not LeftOut.POSITION)
        shown = (
            []
            if layout.tests
            else beside.shown_of(self._cells, to_show, {n: grid.heading(n) for n in others})
        )
        read = {*layout.columns, *(test.field for test in tests), *used, *shown}
        unread = [name for name in grid.names if name not in read]
        why |= {name: LeftOut.UNREAD for name in unread if layout.tests and name not in scoring.skipped}
        # `update` takes whatever the recipe does not name for a new column, or for a new test.
        conditions = {name for test in tests for name in layout.lab_where_of(test.field)}
        unread += [name for name in layout.authored if name not in conditions]
        unread += [name for name in self._cells.candidates if layout.tests and name not in scoring.tests]
        left_out = {
            each: [name for name in why if why[name] is each and name not in shown] for each in LeftOut
        }
        return Sheet(
            offer=grid.offer,
            turned=grid.turned,
            layout=layout,
            choices=self._choices,
            headline=headline,
            decimals=self._decimals(tests, headline),
            tests=tests,
            models=models,
            link=link,
            shown=shown,
            unread=unread,
            left_out={each: names for each, names in left_out.items() if names},
            order=self._order(headline),
            warnings=(
                *layout.warnings,
                *self._fractions_in_percent(tests),
                *scoring.warnings,
                *self._baselines(),
                *map(" ".join, self._may_be_turned()),
            ),
            doubt=scoring.doubt,
        )

    def _tests(self, others: Sequence[str]) -> tuple[TestColumn, ...]:
        scoring, cells = self._scoring, self._cells
        ids, tests = ids_for(scoring.tests, reserved=_VIEWS), []
        # The score keeps every digit. Another column is not widened for the sake of a few rows.
        share = 1 if len(scoring.tests) == 1 else 0.75
        for name in scoring.tests:
            uncertainty = beside.uncertainty_in_cells(cells, name)
            if not uncertainty and len(scoring.tests) == 1 and name in cells.numbers:
                uncertainty = beside.uncertainty_in_columns(cells, name, others)
            try:
                test = TestColumn(
                    id=ids[name],
                    name=read_name(name),
                    field=cells.candidates[name].field,
                    where=cells.candidates[name].where,
                    uncertainty=uncertainty,
                    scale=scoring.scales[name],
                    scale_is_assumed=not {name, scoring.joined} & scoring.stated.keys(),
                    lower_is_better=scoring.lower[name],
                    decimals=scales.printed_decimals(cells.numbers.get(name, {}).values(), share),
                )
                tests.append(test)
            except Unreadable as fault:
                self._questions.append(Doubt(fault.at(self._grid.shown, self._grid.line)))
        return tuple(tests)

    def _decimals(self, tests: Sequence[TestColumn], headline: Headline | None) -> int:
        numbers = self._cells.numbers
        if len(tests) == 1:
            return tests[0].decimals
        if not headline or not headline.name:
            return 4 if all(test.scale and test.scale.spans_1 for test in tests) else 2
        means = numbers[headline.name]
        complete = [mean for row, mean in means.items() if all(row in numbers[n] for n in headline.tests)]
        leader = (min if tests[0].lower_is_better else max)(complete)
        return scales.mean_decimals(
            complete, leader, [v for name in headline.tests for v in numbers[name].values()]
        )

    def _fractions_in_percent(self, tests: Sequence[TestColumn]) -> list[str]:
        columns = {test.name: self._cells.numbers.get(test.name, {}).values() for test in tests}
        return [
            f"{quoted(test.name)} is scored in percent, yet all its values lie in 0 to 1. "
            "If they are fractions, mend its unit in the methodology."
            for test in tests
            if test.scale and test.scale.spans_100 and any(values := columns[test.name]) and max(values) <= 1
        ]

    def _order(self, headline: Headline | None) -> Order | None:
        """By its ranks, or else by its headline, or else by a column that its rows are sorted by."""
        scoring, columns = self._scoring, self._scoring.columns
        sorted_by = (n for n in columns.results if columns.slope(n) and len(columns.numbers[n]) > 2)
        best_first = sorted(
            sorted_by, key=lambda name: (columns.slope(name) > 0) == scoring.lower.get(name, False)
        )
        if not (by := columns.rank or scoring.headline.name or next(iter(best_first), None)):
            return None
        lower = by == columns.rank or scoring.lower.get(by, scoring.lower[scoring.tests[0]])
        rows = {self._cells.keys[id(row)]: row for row in self._layout.rows}
        placed = [
            Placed(
                self._layout.label_of(rows[key]), self._layout.setting_of(rows[key]), n if lower else -n, n
            )
            for key, n in columns.numbers[by].items()
        ]
        return Order(
            by,
            placed,
            is_chosen=bool(headline and by in (headline.name, columns.rank)),
            are_ranks=by == columns.rank,
        )

    def _may_be_turned(self) -> list[tuple[str, str]]:
        """Numbers alone cannot tell models from tests. A header, a total or sorted rows can."""
        grid, layout, scoring = self._grid, self._layout, self._scoring
        if grid.turned or layout.tests or scoring.headline.name or len(scoring.tests) < 2:
            return []
        if self._choices.model_columns or grid.called(MODEL_COLUMNS) or layout.label[0] not in grid.names:
            return []
        if scoring.columns.sorted_beyond_chance() and not any(map(is_summary, layout.passed_over)):
            return []
        row, column = quoted(layout.label_of(layout.rows[0])), quoted(scoring.tests[0])
        said = f"Rows such as {row} are taken for models, and columns such as {column} for tests."
        return [(said, "If it is the other way round, start again with --models-as-columns.")]

    def _baselines(self) -> list[str]:
        """Where the table has ranks, they say who competes."""
        labels = list(dict.fromkeys(filter(is_baseline, map(self._layout.label_of, self._layout.rows))))
        if not labels or self._scoring.columns.rank:
            return []
        flags = " ".join(flag("skip-row", label) for label in labels)
        return [f"Taken for a model: {some(labels)}. To leave a baseline out, start again with {flags}."]

    def _require_own_names(self) -> None:
        scoring, heading_of = self._scoring, self._grid.heading
        twins = [
            name
            for name in scoring.tests
            if heading_of(name) not in (name, "") and name not in scoring.wanted
        ]
        for heading in dict.fromkeys(map(heading_of, twins)):
            places = [str(at) for at, each in enumerate(self._grid.header, 1) if each == heading]
            cause = f"Columns {' and '.join(places)} are each named {quoted(heading)}."
            remedy = f"Give each a name of its own, or pick one, as in --test 'column {places[0]}'."
            answers = [Answer(f"column {at}", "tests", [f"column {at}"]) for at in places]
            self._questions.append(Doubt(self._grid.problem(cause, remedy), answers))

    def _models(self, link: str | None) -> tuple[ModelRow, ...]:
        layout, entries = self._layout, []
        for row in layout.rows:
            label = layout.label_of(row)
            self._read(row, layout.label[0], label, read_name)
            provider, released = (
                row.fields.get(name or "", "") for name in (layout.provider, layout.released)
            )
            entries.append(
                Entry(
                    label,
                    layout.setting_of(row),
                    self._read(row, layout.provider, provider, read_name),
                    self._read(row, layout.released, released, read_date),
                    link_in(row, link) if link else None,
                )
            )
        return models_of(entries, read_labels=not self._choices.no_settings, released=self._choices.released)

    def _require_one_row_each(self) -> None:
        for name in self._scoring.tests:
            candidate, seen = self._cells.candidates[name], dict[Hashable, Row]()
            for row in candidate.rows:
                first = seen.setdefault(self._cells.keys[id(row)], row)
                if first.fields.get(candidate.field, "") != row.fields.get(candidate.field, ""):
                    self._questions.append(self._repeat(first, row))
                    return

    def _repeat(self, first: Row, row: Row) -> Doubt:
        layout = self._layout
        cause = f"{quoted(layout.label_of(row))} is also at {first.place}, with other numbers."
        grid, results = self._grid, (*self._scoring.columns.results, *self._scoring.tests, layout.value)
        differing = [name for name in grid.fields if first.fields.get(name) != row.fields.get(name)]
        texts = [name for name in differing if name in (*grid.texts, SECTION) and not by_name(name)]
        sizes = [name for name in differing if name in grid.names and by_name(name) is LeftOut.NO_RESULT]
        if not (apart := [name for name in texts or sizes if name not in (*layout.label, *results)]):
            remedy = f"Remove one, or give each a name of its own. {flag('skip-row', layout.label_of(row))}"
            return Doubt(row.problem(Code.DUPLICATE, cause, f"{remedy} leaves both out."))
        apart.sort(key=lambda name: (layout.repeats((*layout.tests, name)), len(row.fields.get(name, ""))))
        label, tests = (*layout.label, apart[0]), (*layout.tests, apart[0])
        remedy = (
            f"They differ under {some(apart)}. "
            f"If that is part of the model's name, pass {' '.join(flag('model-column', n) for n in label)}. "
            f"If it names the test, pass {' '.join(flag('test-column', name) for name in tests)}."
        )
        answers = [
            Answer(f"{quoted(apart[0])} is part of the model's name", "model_columns", label),
            Answer(f"{quoted(apart[0])} names the test", "test_columns", tests),
        ]
        return Doubt(row.problem(Code.DUPLICATE, cause, remedy), answers)

    def _read(self, row: Row, name: str | None, cell: str, read: Callable[[str], _Value]) -> _Value | None:
        """Only a column's first fault is reported, since one answer settles them all."""
        if name is None or name in self._faulty or is_empty_cell(cell):
            return None
        try:
            return read(cell)
        except Unreadable as fault:
            answers = (
                [] if name in self._layout.label else [Answer("leave the column out", "skipped", [name])]
            )
            remedy = fault.remedy + f" Or pass {flag('skip', name)}." * bool(answers)
            problem = row.problem(fault.code, f"Under {quoted(name)}: {fault.cause}", remedy)
            self._questions.append(Doubt(problem, answers))
            self._faulty.add(name)
            return None
