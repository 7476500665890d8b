"""Marks on superseded tests, in `data/board.yaml`."""

from pathlib import Path

import pytest

from proofboard.evidence import load_board
from tests.boards import Board, model, results

NEWER = "https://north.example/v2"


@pytest.fixture
def board(tmp_path):
    return Board(tmp_path).release(model("atlas"), *results("atlas", 50))


def mark(board, entry):
    board.write("data/board.yaml", f"format: 1\ntitle: Example\nsuperseded:\n  {entry}\n")


def marked(folder):
    *_, rules = folder.evidence.methodologies.values()
    return {test.id for test in rules.tests.values() if folder.presentation.mark_on(test)}


def test_a_mark_changes_neither_the_evidence_nor_a_figure(board):
    before = board.load().document, board.report()
    mark(board, f"Coding: {{version: 1, by: {NEWER}}}")
    assert (board.load().document, board.report()) == before
    assert marked(board.load()) == {"coding"}
    assert board.load().warnings == ()


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        (f"codng: {{version: 1, by: {NEWER}}}", "no methodology has such a test"),
        (f"coding: {{by: {NEWER}}}", "no `version`"),
        ("coding: {version: 1, by: 'javascript:alert(1)'}", "javascript"),
    ],
)
def test_a_bad_mark_is_refused_at_its_line(board, entry, words):
    mark(board, entry)
    [problem] = board.problems()
    assert str(problem).startswith("data/board.yaml:4:")
    assert words in problem.cause


def test_a_version_that_the_board_never_had_gets_a_warning_and_no_mark(board):
    mark(board, f"coding: {{version: 2, by: {NEWER}}}")
    [warning] = board.load().warnings
    assert (warning.line, marked(board.load())) == (4, set())
    assert "'1'" in warning.remedy


def test_a_mark_lapses_quietly_with_the_next_methodology(board, tmp_path):
    mark(board, f"coding: {{version: 1, by: {NEWER}}}")
    board.signed_methodology("2.0", tmp_path / "key", tests={"coding": {"version": "2"}})
    folder = board.release(methodology="2.0", calibration=True).load()
    assert (marked(folder), folder.warnings) == (set(), ())


def test_the_default_boards_marks_name_versions_that_it_has_scored():
    folder = load_board(Path(__file__).parents[2])
    assert not [each for each in folder.warnings if str(each).startswith("data/board.yaml")]
