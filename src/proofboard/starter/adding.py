"""Add an evaluator's tests to a board, as one new part of its score."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from datetime import date
from decimal import Decimal
from pathlib import Path, PurePath

from proofboard.editing import Calibrated, Calibration, Draft, calibrating
from proofboard.engine.methodology import Methodology, RunsAt
from proofboard.engine.views import CUSTOM, OVERALL
from proofboard.evidence import load_board
from proofboard.files.inert import markdown_text
from proofboard.files.problems import Code, Problem, Refused
from proofboard.files.text import uncollected
from proofboard.files.writing import board_lock
from proofboard.files.yaml_writer import Bare, Content, Place, with_entries, with_values
from proofboard.sources import FOLDER as RECIPES
from proofboard.sources import (
    JOINING,
    Agreement,
    Ask,
    Choices,
    Joining,
    Scale,
    Sheet,
    TestColumn,
    Unsettled,
    Updated,
    agreement_of,
    board_doubts,
    board_scales,
    for_table,
    free_id,
    load_recipe,
    origin_of,
    read_sheet,
    recipe_paths,
    take_results,
)
from proofboard.starter.plan import Plan, recipe_text
from proofboard.starter.start import Results, require_plain_address

_COPIED_TO = "tables"
_INDEX = "Score"


@dataclass(frozen=True, slots=True)
class Added:
    """`notes` say what else changed. The `unknown` labels name no model on the board."""

    plan: Plan
    notes: tuple[str, ...]
    unknown: tuple[str, ...]
    agreement: Agreement
    calibrated: Calibrated
    updated: Updated


@uncollected()
def add_evaluator(
    root: Path, results: Results, *, weight: str | None, key: Path | None, today: date, ask: Ask | None = None
) -> Added:
    """With no `weight`, it weighs as much as the mean evaluator. A refusal writes nothing."""
    require_plain_address(results)
    with board_lock(root), calibrating(load_board(root), today) as change:
        rules, stem = change.before.methodology, PurePath(results.source.partition("*")[0]).stem or "results"
        folder = free_id(results.evaluator or stem, _listing(root / _COPIED_TO))
        origin = origin_of(results.source, results.url, root, into=f"{_COPIED_TO}/{folder}")
        files = origin.cited()
        choices = results.choices
        while True:
            try:
                sheet = read_sheet(origin.files, results.source, for_table(change.before, choices))
                joining = Joining(sheet, change.before, choices, results.source)
                doubts = [*joining.doubts(), *filter(None, [ask and sheet.doubt])]
            except Unsettled as unsettled:
                doubts = list(unsettled.questions)
            if not (doubts := [*doubts, *board_doubts(change.before, choices, change.in_force)]):
                break
            doubt = next((each for each in doubts if each.answers or each.scale_of), None)
            if not ask or not doubt or choices == (choices := choices.after(ask(doubt))):
                raise Unsettled(doubts)

        name = results.evaluator or (stem if origin.kept else origin.publisher)
        taken = {*rules.evaluators, *rules.parts, *rules.side_boards, *recipe_paths(root), OVERALL, CUSTOM}
        own_id = free_id(name, taken)
        sheet = _with_free_ids(sheet, own_id, _tests_ever(root))
        plan = Plan(name, sheet, origin, results.evaluator, None, None, today, is_example=False, joins=True)
        weight = weight or _mean_weight(rules)
        text, notes = _methodology(change, plan, own_id, weight, choices)
        tests = ", ".join(markdown_text(test.name) for test in sheet.tests)
        release = change.begin(text, f"Adds to the score, from {markdown_text(name)}: {tests}.")
        path = f"{RECIPES}/{own_id}.yaml"
        answered = ["setting_not_stated"] * choices.anyway  # So that `update` does not ask the same.
        change.put(path, with_entries(recipe_text(plan), path, "acknowledged", answered))
        _require_new(change, own_id, {file.sha256 for file in files if origin.is_copied}, results.source)
        if models := list(joining.first_settings()):
            draft = Draft(load_board(change.copy), release, today=today, summary="")
            draft.enter(models)
            draft.checked().write()
        updated = take_results(change, own_id, files, release, today)
        calibrated = change.write(key, origin.kept if origin.is_copied else {})

    [(reading, *_)] = updated.taken
    meanings = ((label, reading.recipe.meaning_of(label)) for label in _labels_taken(updated))
    labels = {label: (meaning.model, meaning.setting) for label, meaning in meanings if meaning}
    asked = {question.label for question in updated.questions}
    return Added(
        plan,
        tuple(notes),
        tuple(sorted(reading.new_labels - asked)),
        agreement_of(sheet, calibrated.after, own_id, labels),
        calibrated,
        updated,
    )


def _labels_taken(updated: Updated) -> set[str]:
    return {each.result.row or "" for taken in updated.taken for each in taken.comparison.added}


def _listing(folder: Path) -> list[str]:
    return [each.name.lower() for each in folder.glob("*")]


def _tests_ever(root: Path) -> set[str]:
    """A test that was dropped, or never scored, may still have results under its id."""
    evidence = load_board(root).evidence
    listed = {result.key.test for release in evidence.releases for result in release.results}
    return listed.union(*(each.tests for each in evidence.methodologies.values()))


def _with_free_ids(sheet: Sheet, own_id: str, taken: Collection[str]) -> Sheet:
    tests: list[TestColumn] = []
    for test in sheet.tests:
        wanted = f"{own_id} {test.id}" if test.id in taken else test.id
        tests.append(replace(test, id=free_id(wanted, {*taken, *(each.id for each in tests)})))
    return replace(sheet, tests=tuple(tests))


def _mean_weight(rules: Methodology) -> str:
    mean = sum(part.weight for part in rules.parts.values()) / len(
        {t.evaluator.id for t in rules.score_tests}
    )
    return f"{Decimal(f'{float(mean):.6g}'):f}"


def _methodology(
    change: Calibration, plan: Plan, own_id: str, weight: str, choices: Choices
) -> tuple[str, list[str]]:
    """The text of the next one, and in words what differs."""
    rules, name, path = change.before.methodology, plan.evaluator_name, change.path
    share = 100 * float(weight) / (float(weight) + float(sum(part.weight for part in rules.parts.values())))
    notes = [
        f"It is the part `{own_id}`, with weight {weight}: {share:.0f}% of the score. --weight sets that."
    ]
    values: dict[Place, Content | None] = {}
    for test, scale in board_scales(change.before, choices).items():
        values |= {("tests", test, "scale"): _ends(scale), ("tests", test, "better"): None}
    for other in sorted(choices.runs_at.keys() - {JOINING}):
        values["evaluators", other, "runs_at"] = _statement(choices.runs_at[other])
    # `init` named the score after the first table's column.
    is_one_table = rules.own_unit and len({test.evaluator.id for test in rules.score_tests}) == 1
    if (
        is_one_table
        and rules.score_name != _INDEX
        and (
            rules.score_name in {test.name for test in rules.score_tests}
            or values
            or any(test.scale.lower_is_better for test in rules.score_tests)
        )
    ):
        values["score_name",] = _INDEX
        notes.append(
            f"The score is now called {_INDEX}, since it is no longer one table's {rules.score_name}."
        )
    evaluator: dict[str, Content] = {"name": name, "publishes_at": plan.origin.publishes_at}
    if JOINING in choices.runs_at:
        evaluator["runs_at"] = _statement(choices.runs_at[JOINING])
    text = with_values(change.text, path, values) if values else change.text
    text = with_entries(text, path, "evaluators", {own_id: evaluator})
    text = with_entries(text, path, "parts", {own_id: {"name": name, "weight": Bare(weight)}})
    return with_entries(text, path, "tests", dict(_tests(plan, own_id, rules))), notes


def _tests(plan: Plan, own_id: str, rules: Methodology) -> Iterator[tuple[str, Content]]:
    taken = {test.name.casefold() for test in rules.tests.values()}
    for test in plan.sheet.tests:
        assert test.scale
        name = f"{plan.evaluator_name} {test.name}" if test.name.casefold() in taken else test.name
        entry: dict[str, Content] = {"name": name, "version": "1", "evaluator": own_id, "part": own_id}
        entry["decimals"] = Bare(str(test.decimals))
        yield (
            test.id,
            entry | ({"unit": test.scale.unit} if test.scale.unit else {"scale": _ends(test.scale)}),
        )


def _ends(scale: Scale) -> Content:
    return {"worst": Bare(scale.worst), "best": Bare(scale.best)}


def _statement(runs_at: RunsAt) -> Content:
    return {"setting": str(runs_at.setting), "url": runs_at.url}


def _require_new(change: Calibration, own_id: str, hashes: Collection[str], shown: str) -> None:
    """A command that is run twice must not count a test twice. A copy is known by one of the `hashes`."""
    live = (result for each in change.before.assessments.values() for result in each.results.values())
    from_these_files = {result.key.test for result in live if result.source.sha256 in hashes}
    new = load_recipe(change.copy, own_id)
    columns = {(new.inside, new.rows, each.value, each.where) for each in new.tests}
    for name in recipe_paths(change.copy).keys() - {own_id}:
        old = load_recipe(change.copy, name)
        tests = (each for each in old.tests if old.fetch == new.fetch or each.test in from_these_files)
        if any((old.inside, old.rows, each.value, each.where) in columns for each in tests):
            remedy = "Name only other columns with --test. For a new version, use `proofboard adopt`."
            raise Refused(
                Problem(shown, 1, Code.DUPLICATE, f"{old.path} reads these results already.", remedy)
            )
