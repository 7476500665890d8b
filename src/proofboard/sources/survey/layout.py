"""Which column of a table says what: the model, its setting, the test, and who ran how much of it."""

import re
from collections.abc import Collection, Hashable, Iterable, Sequence
from dataclasses import dataclass, field

from proofboard.files.numbers import is_empty_cell
from proofboard.files.problems import Code, quoted, suggestion
from proofboard.files.yaml_writer import Bare, Content
from proofboard.sources.labels import in_order
from proofboard.sources.published import PATH_FIELDS
from proofboard.sources.reading import without_gaps
from proofboard.sources.survey.choices import Answer, Choices, Doubt, Unsettled, flag
from proofboard.sources.survey.columns import LeftOut, by_name, is_called
from proofboard.sources.survey.grids import MODEL_COLUMNS, TEST_COLUMNS, Grid, is_numeric, some
from proofboard.sources.survey.models import is_summary
from proofboard.tables import COLUMN, Format, Row, column_key, tidy

_VALUE_COLUMNS = ("score", "value", "result", "main_score", "accuracy", "acc", "mean")
_SETTING_COLUMNS = ("setting", "effort", "reasoning_effort", "reasoning", "thinking")
_PROVIDER_COLUMNS = (
    "provider",
    "organization",
    "organisation",
    "org",
    "developer",
    "company",
    "lab",
    "model_organization",
)
_RELEASED_COLUMNS = ("released", "release_date")
_CHECKED_COLUMNS = ("checked", "verified")
_SELF_REPORTED_COLUMNS = ("self_reported",)
_CASES_COLUMNS = ("test_cases",)
_LIMIT_COLUMNS = ("limit",)
_OVER_TESTS = r"^(benchmark|data ?set|task|test set|metric)s?( ?\(.*\))?$"
_IS_LABS = "a result is a lab's own report, which is shown and does not count"


@dataclass(slots=True)
class Layout:
    """With `tests`, a row holds one test's result, under `value`. Without, each test has a column.

    `rows` are those that name a model, and `passed_over` the labels of the others. `no_value`, `where`,
    `expect` and `lab_where` are the recipe's. `questions` are what only the user can settle.
    """

    label: tuple[str, ...] = ()
    tests: tuple[str, ...] = ()
    value: str | None = None
    setting: str | None = None
    provider: str | None = None
    released: str | None = None
    rows: list[Row] = field(default_factory=list)
    passed_over: set[str] = field(default_factory=set)
    no_value: dict[str, tuple[str, ...]] = field(default_factory=dict)
    where: dict[str, Content] = field(default_factory=dict)
    expect: dict[str, Content] = field(default_factory=dict)
    lab_where: dict[str, Content] = field(default_factory=dict)
    authored: list[str] = field(default_factory=list)  # fields that may say `author` of their neighbours
    assumptions: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    questions: list[Doubt] = field(default_factory=list)

    @property
    def columns(self) -> set[str | None]:
        """Those that have a part to play, and so are no test."""
        conditions = (*self.where, *self.expect, *self.lab_where, *self.authored)
        return {*self.label, *self.tests, self.value, self.setting, self.provider, self.released, *conditions}

    def label_of(self, row: Row) -> str:
        return _joined(row, self.label)

    def test_of(self, row: Row) -> str:
        return _joined(row, self.tests)

    def lab_where_of(self, value: str) -> dict[str, Content]:
        """`pro/source` speaks of `pro/overall`, and not of `validation/overall`."""
        beside = (name for name in self.authored if name.rpartition("/")[0] == value.rpartition("/")[0])
        return dict.fromkeys(beside, "author") or self.lab_where

    def repeats(self, names: Sequence[str]) -> int:
        """How many rows these columns do not tell from another of the same model and setting."""
        keys = {
            (self.label_of(row).casefold(), self.setting_of(row), _joined(row, names)) for row in self.rows
        }
        return len(self.rows) - len(keys)

    def key_of(self, row: Row) -> Hashable:
        """Rows with the same key would give one result twice."""
        reporter = [row.fields.get(name, "").lower() in ("true", "yes") for name in self.lab_where]
        return self.label_of(row).casefold(), self.setting_of(row), *reporter

    def setting_of(self, row: Row) -> str | None:
        stated = row.fields.get(self.setting or "", "").lower()
        return None if is_empty_cell(stated) else stated


def lay_out(grid: Grid, choices: Choices) -> Layout:
    return _Surveyor(grid, choices).survey()


def _joined(row: Row, names: Iterable[str]) -> str:
    return " / ".join(filter(None, map(row.fields.get, names)))


class _Surveyor:
    def __init__(self, grid: Grid, choices: Choices) -> None:
        self._grid, self._choices, self._layout = grid, choices, Layout()
        self._skipped = set(map(column_key, choices.skipped))

    def survey(self) -> Layout:
        layout = self._layout
        if self._grid.turned:
            layout.label = (COLUMN,)
            self._take_rows()
            return layout
        layout.label = self._grid.locate(self._choices.model_columns) or (self._label(),)
        self._take_rows()
        layout.provider = next(iter(self._free(_PROVIDER_COLUMNS)), None)
        layout.released = next(iter(self._free(_RELEASED_COLUMNS)), None)
        self._find_setting()
        self._find_self_reports()
        self._find_partial_runs()
        layout.tests = self._grid.locate(self._choices.test_columns) or self._test_columns()
        if layout.tests:
            layout.value = self._value()
        elif self._choices.value_column:
            self._ask("Nothing says which test a row's value is for.", "Name that column with --test-column.")
        return layout

    def _label(self) -> str:
        grid = self._grid
        if named := grid.called(MODEL_COLUMNS):
            return named[0]
        tests = grid.called(TEST_COLUMNS) or [n for n in grid.texts[:1] if is_called(n, _OVER_TESTS)]
        described = {*tests, *grid.called((*_PROVIDER_COLUMNS, *_RELEASED_COLUMNS, *_SETTING_COLUMNS))}
        texts = [name for name in grid.texts if name not in described and by_name(name) is None]
        paths = grid.telling(PATH_FIELDS, beside=tests)
        first = [name for name in texts[:1] if grid.is_unnamed(name)]
        likely = paths or first or texts
        cause = "No column is named `model`, so nothing says which one names the models."
        answers = [Answer(self._with_examples([name]), "model_columns", [name]) for name in likely]
        could = f" It could be {self._with_examples(likely)}." if likely else ""
        models = [name for name in grid.numeric if by_name(name) is None]
        if tests and not paths and len(models) > 1:
            cause = (
                f"Each row seems to be a test, named under {quoted(tests[0])}, and no column names models."
            )
            remedy = (
                f"If {some(models)} are models, pass --models-as-columns. Or name one with --model-column."
            )
            answers.insert(0, Answer("each column is a model", "models_as_columns", True))
            raise Unsettled([Doubt(grid.problem(cause, remedy), answers)])
        if not likely:
            remedy = "Name it with --model-column. If each column is a model, pass --models-as-columns."
            raise Unsettled([Doubt(grid.problem(cause, remedy))])
        if len(likely) > 1:
            self._ask(cause, f"Name it with --model-column.{could}", answers)
        return max(likely, key=lambda name: len(set(grid.parting([name]))))

    def _take_rows(self) -> None:
        layout = self._layout
        skipped = {tidy(label).casefold(): label for label in self._choices.skipped_rows}
        labels = [layout.label_of(row) for row in self._grid.rows]
        for typed in (skipped[key] for key in skipped.keys() - set(map(str.casefold, labels))):
            self._ask(f"No row is named {quoted(typed)}.", f"{suggestion(typed, labels)}Mend --skip-row.")
        for row in self._grid.rows:
            if not (label := layout.label_of(row)):
                continue
            if row.misfit and any(map(is_numeric, row.fields.values())):
                remedy = "Give it a cell under each column, and quote any cell that holds the separator."
                problem = row.problem(Code.INVALID, f"This row {row.misfit}.", remedy)
                layout.questions.append(Doubt(problem))
            elif row.misfit or is_summary(label) or label.casefold() in skipped or self._is_heading(row):
                layout.passed_over.add(label)
            else:
                layout.rows.append(row)
        self._find_unknowns()

    def _find_unknowns(self) -> None:
        """Programs write -1 for what they do not know. Among small whole numbers it may be meant."""
        layout = self._layout
        typed, assumed = set(map(tidy, self._choices.no_values)), []
        for name in (name for name in self._grid.names if name not in layout.label):
            cells = {row.fields.get(name, "") for row in layout.rows}
            negative = {cell for cell in cells if cell.startswith(("-", "−")) and is_numeric(cell)}
            unknown = cells & typed
            if negative in ({"-1"}, {"-1.0"}) and any(len(cell) > 1 for cell in cells - negative):
                unknown |= negative
                assumed.append(name)
            if unknown:
                layout.no_value[name] = tuple(sorted(unknown))
        layout.rows = [without_gaps(row, layout.no_value) for row in layout.rows]
        layout.assumptions += [f"Under {some(assumed)}, -1 stands for an unknown."] * bool(assumed)

    def _is_heading(self, row: Row) -> bool:
        """One cell that spans the table, such as "Open models"."""
        cells = {row.fields.get(name, "") for name in self._grid.names}
        if self._grid.turned or self._grid.offer.form is Format.MARKDOWN:  # Neither has spans.
            cells.discard("")
        return len(self._grid.names) > 1 and len(cells) == 1 and not is_numeric(cells.pop())

    def _find_setting(self) -> None:
        for name in self._free(_SETTING_COLUMNS) if not self._choices.no_settings else ():
            stated = {cell for cell in self._cells(name) if not is_empty_cell(cell)}
            if stated and stated == set(in_order(stated)):
                self._layout.setting = name
                self._layout.assumptions.append(f"{quoted(name)} gives each row's effort setting.")
                return

    def _find_self_reports(self) -> None:
        layout = self._layout
        layout.authored = [name for name in self._free(["source"]) if "author" in self._cells(name)]
        layout.assumptions += (f"Where {quoted(name)} is author, {_IS_LABS}." for name in layout.authored)
        for name in self._free((*_CHECKED_COLUMNS, *_SELF_REPORTED_COLUMNS)):
            cells = self._cells(name)
            is_check = name in self._grid.called(_CHECKED_COLUMNS)
            if cells & {"true", "false", "yes", "no"} or (cells == {""} and not is_check):
                yes = "true" if cells & {"true", "false"} else "yes"
                # The next row may be typed by a lab, and spell it in another way.
                unless_denied: Content = {"not": ("no", "false"), "absent": Bare("false")}
                layout.lab_where[name] = {"not": ("yes", "true")} if is_check else unless_denied
                layout.assumptions.append(
                    f"Where {quoted(name)} is {'not ' if is_check else ''}{yes}, {_IS_LABS}."
                )
                return

    def _find_partial_runs(self) -> None:
        for name in self._free(_LIMIT_COLUMNS):
            if "" in self._cells(name) or column_key(name) not in _LIMIT_COLUMNS:
                self._require(name, "", {"absent": Bare("true")})
        for name in self._free(_CASES_COLUMNS):
            counts = [cell for cell in self._cells(name) if re.fullmatch("[0-9]{1,9}", cell)]
            # Where a row is one test, the number of cases differs from test to test.
            if counts and not (self._choices.test_columns or self._free(TEST_COLUMNS)):
                self._require(name, max(counts, key=int), max(counts, key=int))

    def _require(self, name: str, cell: str, condition: Content) -> None:
        """With no partial run today, `expect` will report the first. It would refuse a file that has one."""
        layout = self._layout
        whole = [row for row in layout.rows if row.fields.get(name, "") == cell]
        rule = (
            f"Only a row with {f'{cell} under' if cell else 'no'} {quoted(name)} is a run of the whole test."
        )
        if not whole:
            self._ask(f"{rule} There is none.", f"Give whole runs, or pass {flag('skip', name)}.")
        elif partial := len(layout.rows) - len(whole):
            labels = sorted({layout.label_of(row) for row in layout.rows} - set(map(layout.label_of, whole)))
            if labels:
                said = f"{rule} So the board lacks {some(labels)}."
                layout.warnings.append(f"{said} To take every row, start again with {flag('skip', name)}.")
            layout.where[name], layout.rows = condition, whole
            layout.assumptions.append(f"{rule} Other rows are skipped: {partial}.")
        else:
            layout.expect[name] = condition
            layout.assumptions.append(rule)

    def _test_columns(self) -> tuple[str, ...]:
        """The fewest columns that tell one model's rows apart, if they are called what such columns are."""
        known = [name for name in self._free(TEST_COLUMNS) if name in self._grid.texts]
        if self._free(["*"]) and not set(self._layout.label) & set(self._grid.names):
            return ("*",)  # The file is one model's, so its entries are tests.
        if not self._layout.repeats(()):
            is_narrow = len(self._results()) == 1 and len(self._free(_VALUE_COLUMNS)) == 1
            return tuple(known[:1]) if is_narrow or self._choices.value_column else ()
        # Files that are named after tests recur from model to model. Those named after runs do not.
        paths = self._grid.telling(PATH_FIELDS, beside=self._layout.label)
        known += [name for name in paths if self._recurs(name)]
        chosen: tuple[str, ...] = ()
        for name in known:
            if self._layout.repeats((*chosen, name)) < self._layout.repeats(chosen):
                chosen = (*chosen, name)
        return chosen

    def _value(self) -> str | None:
        if self._choices.value_column:
            return self._grid.locate([self._choices.value_column])[0]
        results = self._results()
        likely = [name for name in self._free(_VALUE_COLUMNS) if name in results][:1] or results
        if len(likely) > 1:
            cause = f"Each row is for one test, and could have its result under {some(likely)}."
            answers = [Answer(quoted(name), "value_column", name) for name in likely]
            self._ask(cause, f"Name the column, as in {flag('value-column', likely[0])}.", answers)
        return next(iter(likely), None)

    def _results(self) -> list[str]:
        taken = self._layout.columns
        numeric = (name for name in self._grid.numeric if name not in taken)
        return [name for name in numeric if by_name(name) in (None, LeftOut.SUMMARY)]

    def _recurs(self, name: str) -> bool:
        pairs = {(self._layout.label_of(row), row.fields.get(name)) for row in self._layout.rows}
        return len(self._cells(name)) < len(pairs)

    def _free(self, keys: Collection[str]) -> list[str]:
        taken = self._layout.columns
        return [n for n in self._grid.called(keys) if n not in taken and column_key(n) not in self._skipped]

    def _cells(self, name: str) -> set[str]:
        return {row.fields.get(name, "").lower() for row in self._layout.rows}

    def _with_examples(self, names: Sequence[str]) -> str:
        first = self._grid.rows[0].fields
        return " or ".join(f"{quoted(name)} ({quoted(first.get(name, ''), 30)})" for name in names[:5])

    def _ask(self, cause: str, remedy: str, answers: Sequence[Answer] = ()) -> None:
        self._layout.questions.append(Doubt(self._grid.problem(cause, remedy), answers))
