"""The optional keys for a benchmark's own table keep their seals and their meaning."""

import json
import shutil
from pathlib import Path

import pytest

from proofboard.evidence.folder import load_board
from tests.stored.test_format_1 import succeed
from tests.stored.test_format_1_sources import assert_as_before, rows_of

STORED = Path(__file__).parent / "format-1-units"


@pytest.fixture
def board(tmp_path):
    return shutil.copytree(STORED / "board", tmp_path / "board")


def expected(name):
    return json.loads((STORED / "expected" / name).read_bytes())


def test_releases_with_intervals_cells_and_undated_models_have_the_same_seals(board):
    folder = load_board(board)
    assert [line.seal for line in folder.seals] == expected("seals.json")
    assert folder.drafts == ()


def test_each_view_has_its_values_in_its_own_unit(board):
    views = json.loads(succeed("board", "--json", "--root", board))["views"]
    assert {name: [row["value"] for row in rows] for name, rows in views.items()} == {
        "overall": ["6.117", "37.704", None],
        "speech": ["6.12", "37.71", None],
        "liked": ["1312", "1250", None],
        "quick": ["-0.2", "1.5", None],
    }


@pytest.mark.parametrize("recipe", ["errors", "arena"])
def test_the_recipes_read_the_same_results(board, recipe):
    succeed("import", recipe, "--file", board / f"results/{recipe}.csv", "--check", "--root", board)


@pytest.mark.slow
def test_the_board_passes_the_auditor_with_the_same_figures_and_values(board):
    succeed("build", "--root", board)
    published = board / "_site/api/v1"
    assert_as_before(json.loads((published / "board.json").read_bytes()), expected("board.json"))
    assert_as_before(rows_of(published / "board.csv"), rows_of(STORED / "expected/board.csv"))
