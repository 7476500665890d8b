import json

import pytest

from tests.boards import Board, model, result, results, review

CHECKPOINT = "2026-04-01"  # 90 days after the first release


@pytest.fixture
def board(tmp_path):
    """Of three eligible models, two lack `vision` and one lacks `facts`."""
    return Board(tmp_path).release(
        *(model("a"), *results("a", 50)),
        *(model("b"), *results("b", 50, vision=None)),
        *(model("c", released="2026-01-31"), *results("c", 50, vision=None, facts=None)),
        model("too-new", released="2026-02-01"),
    )


def coverage(board, day):
    outcome = board.run("coverage", "--json", "--as-of", day)
    return outcome.exit_code, json.loads(outcome.stdout)["checkpoints"]


def test_there_is_no_checkpoint_before_ninety_days(board):
    assert coverage(board, "2026-03-31") == (0, [])


def test_a_test_is_flagged_when_more_than_a_third_lack_it(board):
    _, [checkpoint] = coverage(board, CHECKPOINT)
    assert checkpoint["eligible"] == 3
    assert [(flag["test"], flag["missing"]) for flag in checkpoint["flagged"]] == [("vision", 2)]


@pytest.mark.parametrize(("day", "state", "status"), [("2026-05-01", "due", 0), ("2026-05-02", "overdue", 1)])
def test_a_review_is_due_for_thirty_days(board, day, state, status):
    code, [checkpoint] = coverage(board, day)
    assert (code, checkpoint["flagged"][0]["review"]) == (status, state)


def test_a_review_counts_from_the_day_of_its_release(board):
    board.release(review("vision", CHECKPOINT), date="2026-05-10")
    states = [coverage(board, day)[1][0]["flagged"][0]["review"] for day in ("2026-05-09", "2026-05-10")]
    assert states == ["overdue", "written"]


def test_later_results_do_not_clear_a_past_flag(board):
    board.release(result("b", "vision", 50), date="2026-04-02")
    _, [first, second] = coverage(board, "2026-06-30")
    assert (len(first["flagged"]), first["release"], second["release"]) == (1, "r1", "r2")


def test_the_table_names_the_test_and_its_due_date(board):
    printed = board.run("coverage", "--as-of", "1 April 2026").stdout
    assert all(
        text in printed for text in ("Vision", "due by 2026-05-01", "next checkpoint is on 2026-06-30")
    )
