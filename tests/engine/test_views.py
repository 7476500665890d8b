import json

from tests.boards import Board, hold, lift, model, result, results, withdrawal


def board_of(tmp_path, rows, **fields):
    entries = [entry for name, found in rows.items() for entry in (model(name), *found)]
    return Board(tmp_path, **fields).release(*entries)


def test_a_test_weighs_its_share_of_its_parts_share(tmp_path):
    rows = {"atlas": results("atlas", 0, terminal=100, puzzles=10)}
    assert board_of(tmp_path, rows, tests={"terminal": {"weight": 2}}).figures() == {"atlas": "22.50"}


def test_gaps_make_a_figure_at_least_and_then_early(tmp_path):
    board = board_of(
        tmp_path,
        {
            "whole": results("whole", 50),
            "two": results("two", 100, vision=None, coding=None),
            "three": results("three", 100, vision=None, coding=None, facts=None),
        },
    )
    assert list(board.figures().items()) == [
        ("two", "at least 70.00"),
        ("whole", "50.00"),
        ("three", "early"),
    ]
    assert [row["rank"] for row in board.rows().values()] == [None, 1, None]
    assert board.rows()["two"]["missing"] == ["coding", "vision"]
    assert board.figures("visual")["two"] == "early"


def test_zero_is_a_result(tmp_path):
    assert board_of(tmp_path, {"atlas": results("atlas", 0)}).figures() == {"atlas": "0.00"}


def test_a_score_rounds_half_up_and_at_least_rounds_down(tmp_path):
    rows = {"a": results("a", "1.005"), "b": results("b", 0, vision=None, puzzles="3.999")}
    assert board_of(tmp_path, rows).figures() == {"a": "1.01", "b": "at least 0.99"}


def test_ranks_follow_exact_sums_and_ties_share_one(tmp_path):
    values = {"d": "50", "c": "50.00000000000000000001", "b": "50.0", "a": "49"}
    board = board_of(tmp_path, {name: results(name, value) for name, value in values.items()})
    assert [(name, row["rank"]) for name, row in board.rows().items()] == [
        ("c", 1),
        ("b", 2),
        ("d", 2),
        ("a", 4),
    ]


def test_on_a_tie_the_ranked_row_comes_first(tmp_path):
    rows = {"a": results("a", 100, vision=None), "z": results("z", 85)}
    assert list(board_of(tmp_path, rows).figures().items()) == [("z", "85.00"), ("a", "at least 85.00")]


def test_a_held_model_has_no_figure_and_takes_no_rank_until_the_lift(tmp_path):
    board = board_of(tmp_path, {"a": results("a", "91.37"), "b": results("b", 50)}).release(hold("a"))
    assert list(board.figures().items()) == [("b", "50.00"), ("a", "held")]
    assert board.rows()["b"]["rank"] == 1
    assert "91.37" not in json.dumps(board.report())
    assert board.release(lift("a")).figures() == {"a": "91.37", "b": "50.00"}


def test_there_is_a_view_for_each_tab_and_side_board(tmp_path):
    views = board_of(tmp_path, {"a": []}).report()["views"]
    assert list(views) == ["overall", "agency", "reasoning", "knowledge", "visual", "agents"]


def test_revisions_and_withdrawals_move_the_figure(tmp_path):
    board = board_of(tmp_path, {"a": results("a", 50), "slip": []})
    board.release(result("a", "puzzles", 90, revision="Regraded."), withdrawal("slip"))
    assert board.figures() == {"a": "60.00"}
    assert board.release(withdrawal("a", "facts")).figures() == {"a": "at least 52.50"}


def test_drafts_apply_by_date_and_then_by_id(tmp_path):
    board = board_of(tmp_path, {"a": results("a", 0)})
    for name, day, value in (("a", "2026-03-02", 3), ("c", "2026-03-01", 2), ("b", "2026-03-01", 1)):
        board.release(result("a", "facts", value, revision="Regraded."), name=name, date=day)
    assert [entry["release"] for entry in board.report()["history"]] == ["r1", "b", "c", "a"]
    assert board.figures("knowledge") == {"a": "3.00"}
