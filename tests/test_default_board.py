"""The board in this checkout, against the evaluators' own files and figures."""

import csv
import json
import shutil
from collections import Counter
from pathlib import Path

import pytest

from proofboard.engine.changes import moves, result_changes
from proofboard.engine.counting import value_of
from proofboard.engine.figures import round_half_up
from proofboard.engine.first_party import is_own_address
from proofboard.engine.fitness.board import fitness_board, live_runs
from proofboard.engine.fitness.report import fitness_report
from proofboard.engine.replay import replay
from proofboard.evidence.folder import load_board
from proofboard.evidence.layout import RELEASES
from proofboard.sources.recipe import load_recipe, recipe_paths
from tests.boards import run

pytestmark = pytest.mark.slow

CHECKOUT = Path(__file__).parents[1]
SOURCES = CHECKOUT.parent / "shared" / "sources"
# Drafts and releases may follow these, which stay as they are.
FIRST, SECOND, THIRD = "2026-12-25-1", "2026-12-25-2", "2026-12-25-3"
RECORDED, SIMULATED = "2026-12-25-4", "2026-12-25-5"
GROWN, LINED = "2026-12-25-6", "2026-12-25-7"
CATALOGUED, THINKING = "2026-12-29-1", "2026-12-29-2"
OF_RESULTS = (FIRST, SECOND, THIRD, GROWN, LINED, CATALOGUED, THINKING)
NEWEST = {
    "bullshitbench": "2026-09-29.csv",
    "connections": "2026-07-17.md",
    "livebench": "2026-08-22.csv",
    "tau-banking": "*/submission.json",
    "weirdml": "2026-08-17.csv",
    "zerobench": "2026-08-14.html",
}
needs_sources = pytest.mark.skipif(
    not SOURCES.is_dir(), reason="the evaluators' files are not in ../shared/sources"
)


@pytest.fixture(scope="module")
def pinned(tmp_path_factory):
    """The checkout's board as of the last release that these files gave."""
    root = tmp_path_factory.mktemp("pinned")
    shutil.copytree(CHECKOUT / "data", root / "data")
    (root / RELEASES).mkdir()
    for release in OF_RESULTS:
        shutil.copy(CHECKOUT / RELEASES / f"{release}.yaml", root / RELEASES)
    return root


@pytest.fixture(scope="module")
def boards():
    return {board.release.id: board for board in replay(load_board(CHECKOUT).evidence)}


@pytest.fixture(scope="module")
def views():
    return json.loads(run("board", "--release", THIRD, "--json", "--root", CHECKOUT).stdout)["views"]


def test_nine_are_ranked_and_the_first_carries_the_fallback_label(views):
    assert Counter(row["status"] for row in views["overall"]) == {"ranked": 9, "at_least": 12, "early": 8}
    first = views["overall"][0]
    assert (first["model"], first["figure"], first["fallback"]) == ("claude-fable-5", "70.13", True)


def test_the_formula_gives_the_figures_that_livebench_prints(boards):
    results = boards[THIRD].assessments["grok-4.6"].results.values()
    tests = boards[THIRD].methodology.tests
    figures = {
        result.key.test: str(round_half_up(value_of(result, tests[result.key.test]), 1))
        for result in results
        if result.components
    }
    assert figures == {"livebench": "78.0", "agentic-coding": "57.0"}


def test_the_methodology_page_is_right_about_who_is_ranked(boards):
    board = boards[THINKING]
    ranked = [row.entry.assessment.model for row in board.rows(board.views["overall"]) if row.rank]
    assert (len(ranked), {model.provider for model in ranked}) == (9, {"Anthropic", "OpenAI"})


def test_the_board_has_no_warning_and_its_facts_cite_one_commit_of_the_catalogue(boards):
    assert load_board(CHECKOUT).warnings == ()
    cited = {each.model.facts_url for each in boards[THINKING].assessments.values()} - {None}
    assert {url.split("/")[6][:7] for url in cited} == {"f3fc692"}


def test_counting_the_thinking_rows_moves_one_model_on_the_side_board(boards):
    before, after = boards[CATALOGUED], boards[THINKING]
    assert not moves(before, after)
    assert [move.new.entry.assessment.model.id for move in moves(before, after, "agents")] == ["kimi-k2.6"]


def test_the_second_release_withdraws_the_rows_that_livebench_removed(boards):
    changes = result_changes(boards[FIRST], boards[SECOND])
    counts = Counter(change.change for change in changes if change.key.test == "livebench")
    assert (counts["revised"], counts["withdrawn"]) == (13, 10)


def test_every_recipe_fetches_from_its_evaluators_own_address(boards):
    tests = list(boards.values())[-1].methodology.tests
    for recipe in (load_recipe(CHECKOUT, name) for name in recipe_paths(CHECKOUT)):
        homes = tests[recipe.tests[0].test].evaluator.publishes_at
        assert recipe.fetch
        assert all(is_own_address(url, homes) for url in recipe.fetch)


@needs_sources
def test_every_view_is_as_expected(views):
    assert views == json.loads((SOURCES / "expected.json").read_text(encoding="utf-8"))


@needs_sources
def test_every_result_cites_the_original_file(boards):
    with (SOURCES / "files.tsv").open(encoding="utf-8") as stream:
        files = list(csv.DictReader(stream, delimiter="\t"))
    sources = {result.source for name in OF_RESULTS for result in boards[name].release.results}
    cited = {(source.url, str(source.as_of), source.sha256) for source in sources}
    assert cited
    assert cited <= {(file["url"], file["as_of"], file["sha256_of_original"]) for file in files}


@needs_sources
@pytest.mark.parametrize("recipe", NEWEST)
def test_the_evidence_agrees_with_each_evaluators_newest_file(pinned, recipe):
    files = [f"--file={path}" for path in (SOURCES / recipe).glob(NEWEST[recipe])]
    assert files, "with no file, the check would fetch"
    outcome = run("import", recipe, "--check", *files, "--root", pinned)
    assert (outcome.exit_code, outcome.stderr) == (0, "")


def with_decimal_commas(rows):
    return [
        [cell.replace(".", ",") if cell.replace(".", "").isdigit() else cell for cell in row] for row in rows
    ]


@needs_sources
@pytest.mark.parametrize(
    ("arrange", "separator", "encoding"),
    [
        pytest.param(list, ";", "utf-8", id="semicolons"),
        pytest.param(with_decimal_commas, ";", "utf-8", id="decimal commas"),
        pytest.param(with_decimal_commas, ",", "utf-8", id="quoted decimal commas"),
        pytest.param(lambda rows: [[*map(str.upper, rows[0])], *rows[1:]], ",", "utf-8", id="upper case"),
        pytest.param(lambda rows: [["WeirdML results"], [], *rows], ",", "utf-8", id="title"),
        pytest.param(lambda rows: [rows[0], *rows[:0:-1]], ",", "utf-8", id="reversed"),
        pytest.param(list, "\t", "utf-16", id="UTF-16"),
    ],
)
def test_weirdml_is_checked_to_the_digit_however_it_was_saved(pinned, tmp_path, arrange, separator, encoding):
    def check(text):
        with (tmp_path / "saved.csv").open("w", encoding=encoding, newline="") as stream:
            csv.writer(stream, delimiter=separator).writerows(arrange(list(csv.reader(text.splitlines()))))
        return run("import", "weirdml", "--file", tmp_path / "saved.csv", "--check", "--root", pinned)

    published = (SOURCES / "weirdml" / NEWEST["weirdml"]).read_text(encoding="utf-8")
    assert check(published).exit_code == 0
    edited = check(published.replace(",0.91945,", ",0.91946,"))
    assert edited.exit_code == 1
    assert "'claude-fable-5 (max)' differs" in edited.stderr


def test_recorded_agents_cite_their_source_and_simulated_ones_are_marked():
    folder = load_board(CHECKOUT)
    releases = [each for each in folder.evidence.releases if each.id in (RECORDED, SIMULATED)]
    runs = Counter(
        (each.suite, each.mode, bool(each.url), bool(each.note)) for each in live_runs(releases).values()
    )
    assert runs == {
        ("terminal-bench-2", "recorded", True, True): 16,
        ("work-samples", "simulated", False, True): 20,
    }
    rows = fitness_report(fitness_board(folder.evidence.releases, folder.trials))["agents"]
    assert {row["mark"] for row in rows if row["name"].startswith("Reference —")} == {"◐ Simulated run"}


def test_runs_move_no_score(boards):
    assert not any(moves(boards[THIRD], boards[SIMULATED], view) for view in boards[THIRD].views)
