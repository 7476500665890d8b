"""What a table needs to join a board: ends for each test, and settings that let its rows count."""

import shlex
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from decimal import Decimal

from proofboard.engine.methodology import Effort, Evaluator, Test, Unbounded
from proofboard.engine.records import Model
from proofboard.engine.replay import Board
from proofboard.files.problems import Code, Problem, quoted
from proofboard.sources.labels import Matcher, in_order
from proofboard.sources.survey.choices import Answer, Choices, Doubt, Scale
from proofboard.sources.survey.grids import some
from proofboard.sources.survey.sheet import Sheet

# In `Choices.scales`, this and an id name a test that the board has. The new table may use the same name.
ON_BOARD = "board:"
# In `Choices.runs_at`, the evaluator that is joining.
JOINING = ""

_EFFORTS = {Effort.HIGHEST: "highest effort", Effort.DEFAULT: "the provider's default"}


def board_scales(board: Board, choices: Choices) -> dict[str, Scale]:
    """The ends that were given to the board's own tests, by id."""
    typed = ((test, choices.scales.get(f"{ON_BOARD}{test.id}")) for test in _unbounded(board))
    return {test.id: scale for test, scale in typed if scale}


def for_table(board: Board, choices: Choices) -> Choices:
    ours = {f"{ON_BOARD}{test}" for test in board_scales(board, choices)}
    return replace(choices, scales={name: ends for name, ends in choices.scales.items() if name not in ours})


def board_doubts(board: Board, choices: Choices, path: str) -> Iterator[Doubt]:
    """`path` is the methodology's."""
    scales, evaluators = board_scales(board, choices), board.methodology.evaluators
    for test in _unbounded(board):
        counted = (each.counted.get(test.id) for each in board.assessments.values())
        values = [Decimal(each.result.value) for each in counted if each and each.result.value]
        name, scale, lower = f"{ON_BOARD}{test.id}", scales.get(test.id), test.scale.lower_is_better
        ends = sorted(map(Decimal, (scale.worst, scale.best))) if scale else None
        cause = f"The board's own test {quoted(test.name)} has no bounds, and needs them in an index."
        cause += f" It runs from {min(values)} to {max(values)}." if values else ""
        if not scale or not ends:
            yield _needs_scale(name, cause, path, lower=lower)
        elif scale.lower_is_better != lower or not all(ends[0] <= value <= ends[1] for value in values):
            yield _needs_scale(name, f"{cause} {scale.worst}:{scale.best} does not fit.", path, lower=lower)
    for name in choices.runs_at.keys() - {JOINING, *evaluators}:
        remedy = f"It has {', '.join(evaluators)}. For the new one, give the setting alone."
        yield Doubt(Problem(path, 1, Code.UNKNOWN, f"The board has no evaluator {quoted(name)}.", remedy))


def _unbounded(board: Board) -> list[Test]:
    return [test for test in board.methodology.score_tests if isinstance(test.scale, Unbounded)]


def _needs_scale(name: str, cause: str, path: str, *, lower: bool) -> Doubt:
    remedy = f"Pass --scale {shlex.quote(f'{name}=WORST:BEST')} with the values that count as 0% and 100%."
    remedy += " Lower is better, so the higher comes first." * lower
    return Doubt(Problem(path, 1, Code.INVALID, cause, remedy), scale_of=name)


class Joining:
    """A table's rows, by the model on the board that each names exactly."""

    def __init__(self, sheet: Sheet, board: Board, choices: Choices, shown: str) -> None:
        self._sheet, self._board, self._choices, self._shown = sheet, board, choices, shown
        matcher, layout = Matcher(each.model for each in board.assessments.values()), sheet.layout
        self._rows: dict[str, list[tuple[str, str | None]]] = {}  # each row's label and setting
        for row in layout.rows:
            if match := matcher.exact(label := layout.label_of(row)):
                self._rows.setdefault(match.model.id, []).append(
                    (label, match.setting or layout.setting_of(row))
                )

    def first_settings(self) -> Iterator[Model]:
        """The models that get their first settings, which can set none of their results aside."""
        for model, settings in self._gaining().items():
            if not self._silent(model):
                revision = f"An evaluator lists it at {', '.join(settings)}."
                yield replace(self._board.assessments[model].model, settings=settings, revision=revision)

    def doubts(self) -> Iterator[Doubt]:
        if not self._rows:
            labels = some([label for model in self._sheet.models for label in model.labels])
            remedy = (
                "Check --model-column. Or give a model the table's name: `proofboard model ID --alias NAME`."
            )
            yield Doubt(self._problem(f"No label names a model on the board: {labels}.", remedy))
        for test in (test for test in self._sheet.tests if not test.scale):
            cause = f"{quoted(test.name)} has no bounds, and needs them to join an index."
            yield _needs_scale(test.name, cause, self._shown, lower=test.lower_is_better)
        if not self._choices.anyway:
            yield from self._about_unstated()
            yield from self._about_first_settings()

    def _about_unstated(self) -> Iterator[Doubt]:
        labels = [
            label
            for model, rows in self._rows.items()
            if self._board.assessments[model].model.settings and not any(setting for _, setting in rows)
            for label in dict(rows)
        ]
        if labels and JOINING not in self._choices.runs_at:
            cause = "These state no setting, and their models have some, so they would not count: "
            cause += f"{some(labels)}."
            yield self._about_statement(cause, JOINING, "the evaluator", "enter them, and set them aside")

    def _about_first_settings(self) -> Iterator[Doubt]:
        by_evaluator: dict[Evaluator, list[str]] = {}
        for model in self._gaining():
            for evaluator in self._silent(model):
                by_evaluator.setdefault(evaluator, []).append(self._board.assessments[model].model.name)
        for evaluator, names in by_evaluator.items():
            cause = (
                f"The table gives these models their first settings, and then {evaluator.name}'s results, "
                f"which state none, would not count: {some(names)}."
            )
            yield self._about_statement(cause, evaluator.id, evaluator.name, "leave those new rows out")

    def _about_statement(self, cause: str, evaluator: str, name: str, anyway: str) -> Doubt:
        whose = f"{evaluator}=" if evaluator else ""
        remedy = (
            f"If {name} says that it runs all at highest effort, pass --runs-at {whose}highest ADDRESS, with "
            f"the address where it does. Write default for the provider's default. "
            f"Or pass --anyway, to {anyway}."
        )
        answers = [
            Answer(f"{name} says that it runs all at {said}", "runs_at", {evaluator: effort})
            for effort, said in _EFFORTS.items()
        ]
        return Doubt(self._problem(cause, remedy), [*answers, Answer(anyway, "anyway", True)])

    def _gaining(self) -> Mapping[str, tuple[str, ...]]:
        stated = {
            model: in_order(setting for _, setting in rows if setting)
            for model, rows in self._rows.items()
            if not self._board.assessments[model].model.settings
        }
        return {model: settings for model, settings in stated.items() if settings}

    def _silent(self, model: str) -> Sequence[Evaluator]:
        """Those whose results count for the model, and who have not said how they run it."""
        tests = self._board.methodology.tests
        evaluators = dict.fromkeys(tests[test].evaluator for test in self._board.assessments[model].counted)
        return [each for each in evaluators if not each.runs_at and each.id not in self._choices.runs_at]

    def _problem(self, cause: str, remedy: str) -> Problem:
        return Problem(self._shown, 1, Code.INVALID, cause, remedy)
