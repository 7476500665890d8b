"""A table that lives in the board's own folder, and is cited as `board:PATH`."""

import json
from pathlib import Path

import pytest

from proofboard.evidence import Presentation, load_board
from tests.boards import run
from tests.repositories import commit, git
from tests.starter.started import FIGURES, RESULTS, figures, recipe, save, served

pytestmark = pytest.mark.usefixtures("in_an_empty_folder")

TABLE = "Model,Puzzles,Essays\nAtlas 2,41.5,80.0\nComet 1,55.0,62.0\n"
REGRADED = TABLE.replace("55.0", "58.0")


def succeed(*args):
    outcome = run(*args)
    assert outcome.exit_code == 0, outcome.output
    return outcome.stdout


def states(root="board"):
    return {each["state"] for each in json.loads(run("trace", "--json", "--root", root).stdout)["results"]}


def cited(root="board"):
    releases = load_board(Path(root)).evidence.releases
    return {result.source.url for release in releases for result in release.results}


@pytest.fixture
def site(tmp_path, monkeypatch):
    yield from served(tmp_path / "site", monkeypatch)


@pytest.fixture
def board():
    save("board/results.csv", TABLE)
    succeed("init", "board", "--from", "board/results.csv")
    return Path("board")


@pytest.mark.parametrize(
    ("name", "address"),
    [
        ("results.csv", "board:results.csv"),
        ("my #1 [é]?.csv", "board:my%20%231%20%5B%C3%A9%5D%3F.csv"),
    ],
)
def test_a_file_is_copied_into_the_board_and_followed_there(name, address):
    save(f"elsewhere/{name}", TABLE)
    printed = succeed("init", "board", "--from", f"elsewhere/{name}", "--title", "North Bench")
    assert "The evaluator is called North Bench" in printed
    assert (figures(), cited(), states()) == (FIGURES, {address}, {"traced"})
    save(f"board/{name}", REGRADED)
    succeed("update", "--root", "board")
    assert figures() == FIGURES | {"comet-1": "60.00"}


@pytest.mark.parametrize(
    ("source", "home"), [("runs", "results"), ("runs/*/scores.json", "results"), ("board/runs", "runs")]
)
def test_a_folder_or_a_pattern_is_kept_and_followed(source, home):
    for model, scores in RESULTS.items():
        save(f"{source.partition('/*')[0]}/{model}/scores.json", scores)
    succeed("init", "board", "--from", source)
    assert f"board:{home}/*/scores.json" in recipe()
    assert (figures(), states()) == (FIGURES, {"traced"})
    succeed("import", "results", "--file", f"board/{home}", "--check", "--root", "board")
    save(f"board/{home}/Comet 1/scores.json", {"Puzzles": 58, "Essays": 62})
    succeed("import", "results", "--root", "board")
    assert figures() == FIGURES | {"comet-1": "60.00"}
    assert cited() == {f"board:{home}/{name}/scores.json" for name in ("Atlas%202", "Comet%201")}


def test_a_repository_keeps_every_file_that_it_has():
    names = ("README.md", ".gitignore", ".gitattributes", "CODEOWNERS", ".github/workflows/publish.yml")
    theirs = dict.fromkeys(names, "mine\n") | {"data/results.csv": TABLE}
    for name, text in theirs.items():
        save(name, text)
    printed = succeed("init", ".", "--from", "data/results.csv")
    assert {name: Path(name).read_text() for name in theirs} == theirs
    assert (figures("."), cited(".")) == (FIGURES, {"board:data/results.csv"})
    assert "Add your model to `data/results.csv`" in Path("PROOFBOARD.md").read_text()
    assert Path(".github/workflows/proofboard-publish.yml").exists()
    assert not Path(".github/CODEOWNERS").exists()
    assert all(f"    {line}" in printed for line in ("/_site/", "*.sig text", "/data/results.csv @"))


def test_a_copy_never_replaces_a_file_of_the_same_name():
    save("board/results.csv", "mine")
    save("results.csv", TABLE)
    assert "overwrites nothing" in run("init", "board", "--from", "results.csv").stderr
    assert [path.read_text() for path in Path("board").iterdir()] == ["mine"]


def test_files_at_the_very_top_of_the_board_are_refused_with_a_way_out():
    save("a.csv", TABLE)
    assert "move them to a folder" in run("init", ".", "--from", "*.csv").stderr


@pytest.mark.parametrize(("first", "then"), [("\n", "\r\n"), ("\r\n", "\n")])
def test_line_ends_do_not_change_the_hash(first, then):
    save("results.csv", TABLE.replace("\n", first))
    succeed("init", "board", "--from", "results.csv")
    save("board/results.csv", TABLE.replace("\n", then))
    assert states() == {"traced"}


def test_an_earlier_version_is_found_in_the_history_by_its_hash(board):
    git(".", "init", "--initial-branch=main")
    commit(".")
    save("board/results.csv", REGRADED)
    commit(".")
    assert states() == {"traced"}
    succeed("update", "--root", board)
    assert states() == {"traced"}


def test_with_no_history_only_todays_file_bears_a_value_out(board):
    save("board/results.csv", REGRADED)
    assert states() == {"still_shown", "contradicted"}


def test_a_version_that_only_a_merged_branch_held_proves_nothing(board):
    git(board, "init", "--initial-branch=main")
    commit(board)
    git(board, "checkout", "-b", "proposal")
    save("board/results.csv", REGRADED)
    succeed("update", "--root", board)
    commit(board)
    save("board/results.csv", TABLE)
    commit(board)
    git(board, "checkout", "main")
    git(board, "merge", "--no-ff", "--no-edit", "proposal")
    assert states() == {"traced", "contradicted"}


@pytest.mark.parametrize(
    "path", ["../in.csv", "%2E%2E/in.csv", "/in.csv", "a\\b.csv", "a b.csv", "", "link.csv"]
)
def test_no_path_leads_out_of_the_board(board, path):
    save("in.csv", REGRADED)
    (board / "link.csv").symlink_to("../in.csv")
    save("board/data/imports/results.yaml", recipe().replace('"board:results.csv"', f"'board:{path}'"))
    outcome = run("import", "results", "--root", board)
    assert (outcome.exit_code, ": invalid: " in outcome.stderr, figures()) == (1, True, FIGURES)


def test_a_local_update_leaves_other_recipes_unread(board, site):
    save("board/data/imports/other.yaml", recipe().replace("board:results.csv", f"{site}/gone.csv"))
    save("board/results.csv", REGRADED)
    succeed("update", "--local", "--root", board)
    assert figures()["comet-1"] == "60.00"
    assert run("update", "--root", board).exit_code == 3


def test_revise_points_at_the_table(board):
    outcome = run("revise", "atlas-2", "puzzles", "50", "--reason", "Rerun.", "--root", board)
    assert (outcome.exit_code, "read from results.csv" in outcome.stderr, figures()) == (1, True, FIGURES)


@pytest.mark.parametrize(
    ("repository", "files"),
    [
        ("https://github.com/north/bench.git", "https://github.com/north/bench/blob/HEAD/"),
        (
            "https://github.com/north/bench/tree/main/board/",
            "https://github.com/north/bench/blob/main/board/",
        ),
        ("https://code.example/north/bench", None),
        (None, None),
    ],
)
def test_files_are_linked_only_where_their_address_is_known(repository, files):
    assert Presentation("Board", repository=repository).files == files


@pytest.mark.parametrize(
    ("column", "ours", "theirs"),
    [("Self-reported", "no", "TRUE"), ("self_reported", "", "x"), ("verified", "true", "")],
)
def test_a_row_that_becomes_self_reported_loses_its_figure_however_that_is_spelt(column, ours, theirs):
    table = f"Model,Puzzles,Essays,{column}\nAtlas 2,41.5,80.0,{ours}\nComet 1,55.0,62.0,"
    save("board/results.csv", f"{table}{ours}\n")
    succeed("init", "board", "--from", "board/results.csv")
    assert figures() == FIGURES
    save("board/results.csv", f"{table}{theirs}\n")
    succeed("update", "--root", "board")
    assert figures() == FIGURES | {"comet-1": None}
