"""What a table has beside the fields that its recipe reads: new columns, and its own verdict.

Where a row holds one test's result, each test counts as a column.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from proofboard.engine.methodology import Test
from proofboard.engine.replay import Board
from proofboard.engine.views import OVERALL
from proofboard.files.numbers import is_empty_cell
from proofboard.files.problems import Code, Problem, Refused, Unreadable, quoted
from proofboard.files.scalars import read_name
from proofboard.files.yaml_writer import Content
from proofboard.sources import questions
from proofboard.sources.conditions import all_hold
from proofboard.sources.published import File
from proofboard.sources.questions import Question
from proofboard.sources.reading import Reading, label_of, selection_of, without_gaps
from proofboard.sources.recipe import FOLDER, Recipe
from proofboard.sources.survey.agreement import out_of_order
from proofboard.sources.survey.cells import Cells
from proofboard.sources.survey.columns import LeftOut, averaged_in, by_name, is_rank
from proofboard.sources.survey.grids import Grid, some
from proofboard.sources.survey.layout import Layout
from proofboard.sources.survey.models import ids_for
from proofboard.tables import Offer, Row, column_key


@dataclass(frozen=True, slots=True)
class ColumnAnswers:
    """The new columns that the user wants shown, and those to leave unread."""

    shown: Sequence[str] = ()
    unread: Sequence[str] = ()

    def require_taken(self, recipes: Collection[Recipe]) -> None:
        shown = {column_key(name) for recipe in recipes for each in recipe.tests for name in each.shown}
        unread = {column_key(name) for recipe in recipes for name in recipe.unread}
        for option, typed, taken in (("show", self.shown, shown), ("unread", self.unread, unread)):
            if lost := [name for name in typed if column_key(name) not in taken]:
                cause = f"No table has a new column {some(lost)} that --{option} could answer for."
                raise Refused(Problem(FOLDER, 1, Code.UNKNOWN, cause, "Copy the command from its question."))


class WholeTable:
    """Every column of a recipe's files."""

    def __init__(self, recipe: Recipe, files: Sequence[File], tests: Mapping[str, Test]) -> None:
        self._recipe, self._tests = recipe, tests
        read = selection_of(recipe, tests)
        self._naming = _test_columns(recipe)
        listed = () if self._naming else (*recipe.unread, *filter(None, [recipe.verdict]))
        whole = replace(read, optional=(*read.optional, *listed, *self._by_position()), others=True)
        tables = [file.table(recipe.reads, whole) for file in files]
        self._names = tuple(dict.fromkeys(name for table in tables for name in table.columns))
        self._rows = [
            without_gaps(row, recipe.no_value)
            for table in tables
            for row in table
            if all_hold(recipe.where, row) and label_of(row.fields, recipe) and not row.misfit
        ]
        known = set(map(column_key, (*read.required, *whole.optional, *recipe.unread)))
        self._new_fields = [
            name
            for name in self._names
            if column_key(name) not in known
            and not all(is_empty_cell(row.fields.get(name, "")) for row in self._rows)
        ]
        strays = [row for row in self._rows if not any(all_hold(each.where, row) for each in recipe.tests)]
        candidates = self._cells((), strays).candidates if self._naming else {}
        self._new_tests = {
            name: candidate.where
            for name, candidate in candidates.items()
            if column_key(name) not in known and any(candidate.cells())
        }

    def answered(self, answers: ColumnAnswers) -> Recipe:
        def among(typed: Sequence[str], names: Collection[str]) -> list[str]:
            return [name for name in names if column_key(name) in map(column_key, typed)]

        shown = among(answers.shown, list(filter(self._can_show, self._new_fields)))
        unread = among(answers.unread, [*self._new_fields, *self._new_tests])
        return self._recipe.with_columns(shown, [name for name in unread if name not in shown])

    def questions(self, recipe: Recipe, command: Sequence[str]) -> Iterator[Question]:
        """Of the new columns that the `answered` recipe still lacks. `command` takes the answers."""
        settled = {*recipe.unread, *(name for each in recipe.tests for name in each.shown)}
        new = [name for name in (*self._new_fields, *self._new_tests) if name not in settled]
        if not new:
            return
        cells, ids = self._cells(self._names, self._rows), ids_for(new, reserved=self._tests)
        means = self._means(cells)
        for name in new:
            entry: dict[str, Content] = {"version": "1", "value": name}
            if name in self._new_tests:
                entry |= {"value": cells.candidates[name].field, "where": self._new_tests[name]}
            yield questions.about_column(
                recipe,
                name,
                command,
                can_show=self._can_show(name),
                as_test=(ids[name], entry) if name in cells.numbers else None,
                mean=means.get(name),
            )

    def contradictions(self, reading: Reading, board: Board) -> Iterator[str]:
        """Where the board has another order than the recipe's `verdict`."""
        recipe, by = self._recipe, self._recipe.verdict or ""
        numbers = self._cells([by], self._rows).numbers
        if not (
            places := next((numbers[name] for name in numbers if column_key(name) == column_key(by)), {})
        ):
            yield f"{recipe.path}: the table has no numbers under {quoted(by)}, so its order is not checked."
            return
        view = board.views[OVERALL]
        is_place = by_name(by) is LeftOut.POSITION or is_rank(by, places)
        sign = 1 if is_place or all(test.scale.lower_is_better for test in self._tests.values()) else -1
        ranked: list[tuple[int, Decimal, str]] = []
        for rank, standing in board.rows(view):
            counted = (each.result.key for each in standing.assessment.counted.values())
            if rank and (listed := next(filter(None, map(reading.listed.get, counted)), None)):
                place = places.get(self._layout([]).key_of(listed.row))
                ranked += [] if place is None else [(rank, sign * place, listed.result.row or "")]
        ranked.sort()
        if astray := [ranked[at][2] for at in out_of_order([place for _, place, _ in ranked])]:
            said = f"The board's order differs from that of {quoted(by)} in the table, at {some(astray)}."
            yield f"{said} See whether the table now ranks by something else than the board's tests."

    def _means(self, cells: Cells) -> dict[str, str]:
        """By new column, the table's mean that it goes into, together with all that the board scores."""
        recipe, numbers = self._recipe, cells.numbers
        totals = [name for name in numbers if name in recipe.unread and by_name(name) is not LeftOut.POSITION]
        new = [name for name in numbers if name in self._new_fields or name in self._new_tests]
        if self._naming:
            scored = [name for name in numbers if name not in (*new, *recipe.unread)]
        else:
            scored = [each.value for each in recipe.tests if each.value and each.value in numbers]
        return {
            name: total
            for total in totals
            for extra in (new, *([name] for name in new))
            if averaged_in(numbers[total], {n: numbers[n] for n in (*scored, *extra)}) == [*scored, *extra]
            for name in extra
        }

    def _by_position(self) -> list[str]:
        return [name for name in self._recipe.unread if name.startswith("column ")]

    def _can_show(self, name: str) -> bool:
        try:
            return not self._naming and read_name(name) == name
        except Unreadable:
            return False

    def _layout(self, rows: list[Row]) -> Layout:
        recipe = self._recipe
        value = recipe.tests[0].value if self._naming else None
        return Layout(recipe.label, self._naming, value, recipe.setting, rows=rows)

    def _cells(self, names: Sequence[str], rows: Sequence[Row]) -> Cells:
        """Of the evaluator's own runs of models: a lab's report has no place in the table's order."""
        recipe = self._recipe
        own = [
            row
            for row in rows
            if not recipe.ignoring(label_of(row.fields, recipe))
            and not any(each.lab_where and all_hold(each.lab_where, row) for each in recipe.tests)
        ]
        layout = self._layout(own)
        held = (layout.value,) if layout.value else tuple(names)
        grid = Grid(
            1, Offer(recipe.reads, recipe.rows, recipe.inside, held, 0), recipe.path, 1, held, held, own
        )
        return Cells(grid, layout, recipe.decimal)


def _test_columns(recipe: Recipe) -> tuple[str, ...]:
    """The fields that name a row's test, if all tests have their values under one field."""
    shapes = {(each.value, tuple(condition.field for condition in each.where)) for each in recipe.tests}
    return tuple(dict.fromkeys(shapes.pop()[1])) if len(shapes) == 1 else ()
