"""Move a recipe's tests to a new version, and take a changed methodology's results as `update` would."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from proofboard.editing import Calibrated, Calibration, calibrating, standing_after
from proofboard.engine.first_party import is_own_address
from proofboard.engine.methodology import Methodology, Test
from proofboard.evidence import load_board
from proofboard.files.inert import markdown_text
from proofboard.files.problems import Code, Problem, Refused, quoted, suggestion
from proofboard.files.text import uncollected
from proofboard.files.writing import board_lock
from proofboard.files.yaml_writer import Content, Place, with_values
from proofboard.sources.conditions import all_hold
from proofboard.sources.new_columns import ColumnAnswers
from proofboard.sources.published import File, Upstreams
from proofboard.sources.reading import read_files, selection_of, tests_of
from proofboard.sources.recipe import FOLDER, Recipe, load_recipe, recipe_paths
from proofboard.sources.survey.models import free_id
from proofboard.sources.survey.origin import Origin
from proofboard.sources.update import Updated, update_board

_MOST_FAULTS = 3


@dataclass(frozen=True, slots=True)
class Adopted:
    """`notes` say what else had to change."""

    summary: str
    notes: tuple[str, ...]
    calibrated: Calibrated
    updated: Updated


@uncollected()
def adopt_version(
    root: Path,
    recipe_id: str,
    version: str,
    *,
    fetch: Sequence[str],
    only: Collection[str],
    key: Path | None,
    today: date,
) -> Adopted:
    """Move the tests in `only`, or else all of the recipe's. A refusal writes nothing."""
    with board_lock(root), calibrating(load_board(root), today) as change:
        recipe = load_recipe(root, recipe_id)
        tests = _moving(recipe, change.before.methodology, version, only)
        homes = _new_homes(tests, fetch)
        edits: dict[Place, Content] = {("tests", test.id, "version"): version for test in tests}
        addresses: dict[Place, Content] = {
            ("evaluators", test.evaluator.id, "publishes_at"): (*test.evaluator.publishes_at, *added)
            for test in tests
            if (added := homes[test.evaluator.name])
        }
        names = " and ".join(markdown_text(test.name) for test in tests)
        summary = f"Moves {names} to version {markdown_text(version)}."
        release = change.begin(with_values(change.text, change.path, {**edits, **addresses}), summary)

        if recipe.fetch or recipe.formerly:
            name = free_id(f"{recipe.id} {tests[0].version}", recipe_paths(root))
            change.put(f"{FOLDER}/{name}.yaml", _retired(recipe, {test.id for test in tests}))
        if fetch:
            edits["fetch",] = fetch
            # The tests that stay have results from the old files.
            if len(tests) < len(recipe.tests) and (old := [url for url in recipe.fetch if url not in fetch]):
                edits["formerly",] = tuple(dict.fromkeys((*recipe.formerly, *old)))
        change.put(recipe.path, with_values(recipe.text, recipe.path, edits))
        recipe = load_recipe(change.copy, recipe.id)
        read = tests_of(recipe, load_board(change.copy).evidence)
        files = Upstreams(root).today(recipe, read)
        try:
            expected = dict(_now_expected(recipe, files, read, {test.id for test in tests}, version))
        except Refused as refusal:
            raise Refused(*refusal.problems[:_MOST_FAULTS], _other_layout(recipe)) from None
        if expected:
            change.put(recipe.path, with_values(recipe.text, recipe.path, expected))

        updated = take_results(change, recipe.id, files, release, today)
        listed = {each.test for taken in updated.taken for each in taken.reading.listed}
        if empty := [test.name for test in tests if test.id not in listed]:
            cause = f"The files have no result of {', '.join(empty)} for any model on the board."
            remedy = (
                "Give the new version's address to --fetch. `proofboard import --preview` shows its rows."
            )
            raise Refused(recipe.problem(recipe.lines["tests"], Code.INVALID, cause, remedy))
        notes = [f"{name} now also publishes at {url}." for name, urls in homes.items() for url in urls]
        notes += [
            f"The recipe now expects {quoted(at)} under {quoted(str(p[-1]))}." for p, at in expected.items()
        ]
        return Adopted(summary, tuple(notes), change.write(key, {}), updated)


def take_results(
    change: Calibration, recipe_id: str, files: Sequence[File], release: str, today: date
) -> Updated:
    """Record these files on the copy. A label in doubt is a question. A file in doubt is refused."""
    updated = update_board(
        change.copy, release, today, lambda _: None, ColumnAnswers(), only=(recipe_id, files)
    )
    if not updated.taken:
        recipe, evidence = load_recipe(change.copy, recipe_id), load_board(change.copy).evidence
        models = standing_after(evidence, evidence.releases).models
        faults = read_files(recipe, files, evidence, models).faults
        remedy = "Settle that first: `proofboard update` gives the answers."
        doubts = (Problem(each.path, 1, Code.DIFFERS, each.text, remedy) for each in updated.questions)
        raise Refused(*(faults or doubts))
    return updated


def _moving(recipe: Recipe, methodology: Methodology, version: str, only: Collection[str]) -> list[Test]:
    known = {
        each.test: methodology.tests[each.test] for each in recipe.tests if each.test in methodology.tests
    }
    line = recipe.lines["tests"]
    for name in (name for name in only or [recipe.tests[0].test] * (not known) if name not in known):
        cause = f"The recipe reads no test {quoted(name)} of the methodology in force."
        remedy = f"{suggestion(name, known)}It reads: {', '.join(known) or 'none'}."
        raise Refused(recipe.problem(line, Code.UNKNOWN, cause, remedy))
    chosen = [test for test in known.values() if not only or test.id in only]
    if not (tests := [test for test in chosen if test.version != version]):
        cause = f"{chosen[0].name} is at version {quoted(version)} already."
        raise Refused(recipe.problem(line, Code.INVALID, cause, "Give the new version a name of its own."))
    return tests


def _other_layout(recipe: Recipe) -> Problem:
    remedy = (
        "If a column or the table was renamed, mend the recipe and adopt again. If the evaluator has other "
        "tests now, take them with `proofboard add --from ADDRESS`."
    )
    return recipe.problem(
        recipe.lines["tests"], Code.INVALID, "The recipe cannot read the new files.", remedy
    )


def _retired(recipe: Recipe, tests: Collection[str]) -> str:
    """The recipe as it was, with nothing to fetch. A label may mean another model from now on."""
    unused = ("fetch", "newest", "watch", "acknowledged", "ignored", "new_rows", "verdict")
    values: dict[Place, Content | None] = {
        ("formerly",): tuple(dict.fromkeys(recipe.formerly + recipe.fetch))
    }
    values |= {(key,): None for key in unused if key in recipe.lines}
    values |= {("tests", each.test): None for each in recipe.tests if each.test not in tests}
    heading = (
        "# An earlier version, whose results `proofboard trace` still checks. `update` reads nothing here."
    )
    return f"{heading}\n{with_values(recipe.text, recipe.path, values)}"


def _new_homes(tests: Sequence[Test], fetch: Sequence[str]) -> dict[str, list[str]]:
    """By evaluator, the addresses that it needs for results from `fetch` to count."""
    return {
        test.evaluator.name: list(
            dict.fromkeys(
                home
                for url in fetch
                if not is_own_address(url, test.evaluator.publishes_at)
                for home in Origin((), (), url, (url,)).publishes_at
            )
        )
        for test in tests
    }


def _now_expected(
    recipe: Recipe, files: Sequence[File], tests: Mapping[str, Test], moving: Collection[str], version: str
) -> Iterator[tuple[Place, str]]:
    """`expect` follows the rows that name the new version, or else what most rows now state."""
    selection = selection_of(recipe, tests)
    rows = [
        row for file in files for row in file.table(recipe.reads, selection) if all_hold(recipe.where, row)
    ]
    groups = [((), recipe.expect, rows)] + [
        (("tests", each.test), each.expect, [row for row in rows if all_hold(each.where, row)])
        for each in recipe.tests
        if each.test in moving
    ]
    for place, conditions, among in groups:
        for condition in conditions:
            stated = Counter(row.fields.get(condition.field, "") for row in among if not condition.holds(row))
            most = (text for text, times in stated.items() if text and 2 * times > len(among))
            if found := version if version in stated else next(most, None):
                yield (*place, "expect", condition.field), found
