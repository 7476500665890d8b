"""The tests and models of an evaluator's files. All that they leave open is asked at once."""

import shlex
import unicodedata
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple, TypeVar

from proofboard.files.numbers import NumberReader, is_empty_cell
from proofboard.files.problems import Code, Problem, Refused, Unreadable, quoted
from proofboard.files.scalars import read_date, read_name
from proofboard.files.yaml_writer import Bare, Content
from proofboard.sources.published import File
from proofboard.sources.survey.choices import Choices, Scale, assume_scale
from proofboard.sources.survey.columns import LeftOut, by_name, by_numbers
from proofboard.sources.survey.grids import Grid, grids_in, likeliest, some
from proofboard.sources.survey.layout import Layout, lay_out
from proofboard.sources.survey.models import Entry, ModelRow, ids_for, models_of
from proofboard.tables import Offer, Row

_VIEWS = ("overall", "custom")
_MOST_TABLES_SHOWN = 12

_Value = TypeVar("_Value")


@dataclass(frozen=True, slots=True)
class TestColumn:
    """Its values are under `field`, in the rows that match `where`. `has_error` if each may be `81 ± 2`."""

    id: str
    name: str
    field: str
    where: Mapping[str, Content]
    has_error: bool
    scale: Scale
    scale_is_assumed: bool


@dataclass(frozen=True, slots=True)
class Sheet:
    offer: Offer
    layout: Layout
    tests: tuple[TestColumn, ...]
    models: tuple[ModelRow, ...]
    left_out: Mapping[LeftOut, Sequence[str]]
    warnings: tuple[str, ...]


def read_sheet(files: Sequence[File], shown: str, choices: Choices) -> Sheet:
    """Refuses with every question that the files leave open, and with what they hold."""
    grids = grids_in(files, shown, choices)
    likely = likeliest(grids, choices)
    if len(likely) > 1:
        raise Refused(_which_table(likely, choices))
    [grid] = likely
    try:
        sheet = _SheetReader(grid, choices).read()
    except Refused as refusal:
        raise Refused(*refusal.problems, _contents(grid, grids)) from None
    if len(grids) > 1 and choices.table is None:
        sheet.layout.assumptions.insert(0, f"Of {len(grids)} tables, the results are in {grid.title}.")
    return sheet


def _contents(grid: Grid, grids: Sequence[Grid]) -> Problem:
    lines = ["Answer all in one command. --test names the wanted tests outright, and leaves out the rest."]
    lines += [f"It also has {each.title}: {each.contents}." for each in grids if each is not grid]
    cause = f"Found {grid.title}: {grid.contents}."
    return Problem(grid.shown, 1, Code.UNKNOWN, cause, "\n  ".join(lines[: _MOST_TABLES_SHOWN + 1]))


def _which_table(grids: Sequence[Grid], choices: Choices) -> Problem:
    """Each table comes with its own questions, so that the next command can answer those too."""
    lines = [f"Pick one, as in --table {grids[0].number}. --test names the wanted tests outright."]
    for grid in grids[:_MOST_TABLES_SHOWN]:
        lines.append(f"For {grid.title}: {grid.contents}.")
        try:
            _SheetReader(grid, choices).read()
        except Refused as refusal:
            lines += [f"  {problem.cause} {problem.remedy}" for problem in refusal.problems]
    cause = f"{len(grids)} tables could hold the results."
    return Problem(grids[0].shown, 1, Code.UNKNOWN, cause, "\n  ".join(lines))


def _spellings(cells: Iterable[str]) -> Content:
    """The condition that these cells meet."""
    spelled = tuple(sorted({cell.casefold(): cell for cell in cells}.values()))
    return spelled if len(spelled) > 1 else spelled[0] or {"absent": Bare("true")}


class _Candidate(NamedTuple):
    """What may be a test: a column, or the rows that name one test."""

    field: str
    where: Mapping[str, Content]
    rows: list[Row]

    def cells(self) -> Iterator[tuple[Row, str]]:
        cells = ((row, row.fields.get(self.field, "")) for row in self.rows)
        return ((row, cell) for row, cell in cells if not is_empty_cell(cell))


class _SheetReader:
    def __init__(self, grid: Grid, choices: Choices) -> None:
        self._grid, self._choices = grid, choices
        self._layout = lay_out(grid, choices)
        self._problems = list(self._layout.questions)
        self._warnings: list[str] = []
        self._faulty: set[str] = set()
        self._candidates = self._in_rows() if self._layout.tests else self._in_columns()
        self._numbers = NumberReader(row.fields.get(name, "") for row in grid.rows for name in grid.numeric)
        self._wanted, self._lower = self._named(choices.tests), self._named(choices.lower_is_better)
        self._scales = {name: choices.scales[typed] for name, typed in self._named(choices.scales).items()}
        self._skipped = self._named(choices.skipped, also=grid.fields)

    def read(self) -> Sheet:
        verdicts = self._verdicts()
        scored = [name for name in self._candidates if name not in verdicts and name not in self._skipped]
        if not scored:
            self._problems.append(self._no_test(verdicts))
        tests, models = self._tests(scored), self._models()
        self._require_one_row_each(scored)
        if self._problems:
            raise Refused(*self._problems)
        unread = set(self._grid.names) - self._layout.columns - {*self._candidates, *self._skipped}
        verdicts |= dict.fromkeys(sorted(unread), LeftOut.UNREAD)
        left_out = {why: [name for name in verdicts if verdicts[name] is why] for why in LeftOut}
        left_out = {why: names for why, names in left_out.items() if names}
        return Sheet(self._grid.offer, self._layout, tests, models, left_out, tuple(self._warnings))

    def _in_columns(self) -> dict[str, _Candidate]:
        taken = self._layout.columns
        return {
            name: _Candidate(name, {}, self._layout.rows) for name in self._grid.names if name not in taken
        }

    def _in_rows(self) -> dict[str, _Candidate]:
        layout, groups = self._layout, dict[str, list[Row]]()
        for row in layout.rows:
            if test := layout.test_of(row):
                # Else one slip in a name would make a test of its own, which every other model lacks.
                groups.setdefault(unicodedata.normalize("NFKC", test).casefold().rstrip("."), []).append(row)
        candidates = {}
        for _, rows in sorted(groups.items()):
            where = {name: _spellings(row.fields.get(name, "") for row in rows) for name in layout.tests}
            candidates[min(map(layout.test_of, rows))] = _Candidate(layout.value or "", where, rows)
        return candidates

    def _named(self, typed: Iterable[str], also: Sequence[str] = ()) -> dict[str, str]:
        """Each name as the file spells it, and as it was typed."""
        named = {}
        for each in typed:
            try:
                named[self._grid.locate([each], list(dict.fromkeys((*self._candidates, *also))))[0]] = each
            except Refused as refusal:
                self._problems += refusal.problems
        return named

    def _verdicts(self) -> dict[str, LeftOut]:
        """Why each is left out. What the user has named as a test never is."""
        named = {*self._wanted, *self._scales, *self._lower}
        rest = [name for name in self._candidates if name not in named and name not in self._skipped]
        if self._choices.tests:
            return dict.fromkeys(rest, LeftOut.UNWANTED)
        verdicts = {name: why for name in self._candidates if (why := self._by_look(name))}
        verdicts |= by_numbers(
            {name: self._values(name) for name in self._candidates if name not in verdicts}
        )
        return {name: verdicts[name] for name in rest if name in verdicts}

    def _by_look(self, name: str) -> LeftOut | None:
        candidate = self._candidates[name]
        if candidate.field not in self._grid.numeric or not any(candidate.cells()):
            return LeftOut.TEXT
        heading = self._grid.heading(name)
        return by_name(heading) if heading else LeftOut.UNNAMED

    def _values(self, name: str) -> dict[Hashable, Decimal]:
        """Those that can be read. The others are reported if the column is scored."""
        values = {}
        for row, cell in self._candidates[name].cells():
            with suppress(Unreadable):
                if number := self._numbers.value(cell, None):
                    values[self._key(row)] = Decimal(number)
        return values

    def _no_test(self, verdicts: Mapping[str, LeftOut]) -> Problem:
        if numeric := [name for name, why in verdicts.items() if why not in (LeftOut.TEXT, LeftOut.UNWANTED)]:
            cause = f"The only numbers are under {some(numeric)}, and none of those looks like a test."
            return self._grid.problem(cause, f"Name each test, as in --test {shlex.quote(numeric[-1])}.")
        cause = "No named column has a number beside a model's name."
        return self._grid.problem(cause, "Give the file a row for each model and a column for each test.")

    def _tests(self, scored: Sequence[str]) -> tuple[TestColumn, ...]:
        self._require_own_names(scored)
        ids, tests = ids_for(scored, reserved=_VIEWS), []
        for name in scored:
            field, where, _ = candidate = self._candidates[name]
            has_error = any("±" in cell for _, cell in candidate.cells())
            try:
                if scale := self._scale(name):
                    is_assumed = name not in self._scales
                    tests.append(
                        TestColumn(ids[name], read_name(name), field, where, has_error, scale, is_assumed)
                    )
            except Unreadable as fault:
                self._problems.append(fault.at(self._grid.shown, self._grid.line))
        return tuple(tests)

    def _require_own_names(self, scored: Sequence[str]) -> None:
        twins = [
            name for name in scored if self._grid.heading(name) not in (name, "") and name not in self._wanted
        ]
        for heading in dict.fromkeys(map(self._grid.heading, twins)):
            places = [str(at) for at, each in enumerate(self._grid.header, 1) if each == heading]
            cause = f"Columns {' and '.join(places)} are each named {quoted(heading)}."
            remedy = f"Give each a name of its own, or pick one, as in --test 'column {places[0]}'."
            self._problems.append(self._grid.problem(cause, remedy))

    def _scale(self, name: str) -> Scale | None:
        cells, lower = list(self._candidates[name].cells()), name in self._lower
        if scale := self._scales.get(name):
            if lower and not scale.lower_is_better:
                cause = f"--lower-is-better and --scale disagree about {quoted(name)}."
                raise Unreadable(cause, "In --scale, put the worst value first.")
            values = list(self._values(name).values())
        else:
            values = []
            for row, cell in cells:
                if (
                    number := self._read(row, name, cell, lambda text: self._numbers.value(text, None))
                ) is None:
                    return None
                values.append(Decimal(number))
            signed = "%" in name or any("%" in cell for _, cell in cells)
            scale = assume_scale(name, values, has_percent_sign=signed, lower=lower)
        if scale.spans_100 and any(values) and all(0 <= value <= 1 for value in values):
            self._warnings.append(
                f"{quoted(name)} is scored in percent, yet all its values lie in 0 to 1. "
                "If they are fractions, mend its unit in the methodology."
            )
        return scale

    def _models(self) -> tuple[ModelRow, ...]:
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
                )
            )
        return models_of(entries, read_labels=not self._choices.no_settings, released=self._choices.released)

    def _require_one_row_each(self, scored: Sequence[str]) -> None:
        for name in scored:
            candidate, seen = self._candidates[name], dict[Hashable, Row]()
            for row in candidate.rows:
                first = seen.setdefault(self._key(row), row)
                if first.fields.get(candidate.field, "") != row.fields.get(candidate.field, ""):
                    self._problems.append(self._repeat(first, row))
                    return

    def _repeat(self, first: Row, row: Row) -> Problem:
        layout = self._layout
        cause = f"{quoted(layout.label_of(row))} is also at {first.place}, with other numbers."
        texts = (name for name in self._grid.texts if name not in layout.label)
        if not (apart := [name for name in texts if first.fields.get(name) != row.fields.get(name)]):
            return row.problem(Code.DUPLICATE, cause, "Remove one, or give each a name of its own.")
        apart.sort(key=lambda name: (layout.repeats((*layout.tests, name)), len(row.fields.get(name, ""))))
        label = " ".join(f"--model-column {shlex.quote(name)}" for name in (*layout.label, apart[0]))
        tests = " ".join(f"--test-column {shlex.quote(name)}" for name in (*layout.tests, apart[0]))
        remedy = (
            f"They differ under {some(apart)}. If that names the test, pass {tests}. "
            f"If it is part of the model's name, pass {label}."
        )
        return row.problem(Code.DUPLICATE, cause, remedy)

    def _key(self, row: Row) -> Hashable:
        """Rows with the same key would give one result twice."""
        layout = self._layout
        reporter = [row.fields.get(name, "").lower() in ("true", "yes") for name in layout.lab_where]
        return layout.label_of(row).casefold(), layout.setting_of(row), *reporter

    def _read(self, row: Row, name: str | None, cell: str, read: Callable[[str], _Value]) -> _Value | None:
        """Only a column's first fault is reported, since one answer settles them all."""
        if name is None or name in self._faulty or is_empty_cell(cell):
            return None
        try:
            return read(cell)
        except Unreadable as fault:
            way_out = "" if name in self._layout.label else f" Or pass --skip {shlex.quote(name)}."
            cause = f"Under {quoted(name)}: {fault.cause}"
            self._problems.append(row.problem(fault.code, cause, fault.remedy + way_out))
            self._faulty.add(name)
            return None
