"""An evaluator's `runs_at` and the setting `thinking` keep their seals and their meaning."""

import json
import shutil
from pathlib import Path

import pytest

from proofboard.evidence.folder import load_board
from tests.stored.test_format_1 import succeed
from tests.stored.test_format_1_sources import assert_as_before, rows_of

STORED = Path(__file__).parent / "format-1-runs-at"


@pytest.fixture
def board(tmp_path):
    return shutil.copytree(STORED / "board", tmp_path / "board")


def expected(name):
    return json.loads((STORED / "expected" / name).read_bytes())


def test_the_releases_have_the_same_seals(board):
    folder = load_board(board)
    assert [line.seal for line in folder.seals] == expected("seals.json")
    assert folder.drafts == ()


def test_rows_that_name_no_setting_count_where_their_evaluator_states_it(board):
    report = json.loads(succeed("board", "--json", "--root", board))
    assert [row["figure"] for row in report["views"]["overall"]] == ["70.00", "55.00", "40.00"]
    assert {
        (row["model"], row["test"], row["set_aside"]) for row in report["results"] if row["set_aside"]
    } == {
        ("atlas-2", "chess", "setting_not_stated"),  # West has no `runs_at`.
        ("beacon-1", "coding", "other_setting"),  # `none` is below `thinking`.
        ("comet-3", "coding", "setting_not_stated"),  # North names a setting for its puzzles.
    }


@pytest.mark.slow
def test_the_board_passes_the_auditor_with_the_same_figures(board):
    succeed("build", "--root", board)
    published = board / "_site/api/v1"
    assert_as_before(json.loads((published / "board.json").read_bytes()), expected("board.json"))
    assert_as_before(rows_of(published / "board.csv"), rows_of(STORED / "expected/board.csv"))
