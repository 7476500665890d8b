"""What the main page is told of a benchmark's own table: its unit, intervals and other columns."""

import json

import pytest

from tests.answers.test_view_answer import view
from tests.benchmark_boards import HELD_TEXTS, RATING, arena_board, bare, own_unit_board, speech_board
from tests.boards import Board, hold, model, result, results


def by_model(told, key):
    return {row["id"]: row[key] for row in told["rows"] if key in row}


def test_an_error_rate_is_told_as_itself_with_bars_from_nothing_to_the_worst(tmp_path):
    told = view(speech_board(tmp_path))
    assert [(row["bound"], row["value"], row["bar"]["at"]) for row in told["rows"]] == [
        ("", "5.00", "10.00"),
        ("", "8.00", "16.00"),
        ("at most", "50.01", "100.00"),
    ]
    assert (told["lowest_best"], told["axis"]) == (True, {"dots": False, "ends": ["0", "50.01"]})
    assert [cell["value"] for cell in told["rows"][0]["cells"]] == ["5.40", "4.60"]
    assert by_model(told, "unscored")["cirrus"][0]["text"] == "40"


@pytest.mark.parametrize("decimals", [{"decimals": 4}, {}])
def test_a_fraction_stays_a_fraction(tmp_path, decimals):
    board = own_unit_board(tmp_path, {"unit": "fraction", **decimals}, "cells", "genes")
    told = view(board.release(bare("atlas"), result("atlas", "cells", "0.5982")))
    assert (told["rows"][0]["cells"][0]["value"], told["tests"][0]["shown_in"]) == ("0.5982", "0 to 1")


def test_with_no_bounds_there_is_no_custom_tab_and_a_gap_leaves_no_figure(tmp_path):
    board = own_unit_board(tmp_path, {"better": "lower"}, "depth", "flow").release(
        *map(bare, ("atlas", "borealis")),
        result("atlas", "depth", "-3"),
        result("atlas", "flow", "0.00012"),
        result("borealis", "depth", 2),
    )
    told = view(board, "custom")
    assert [tab["id"] for tab in told["outline"]["tabs"]] == [told["id"]] == ["overall"]
    assert by_model(told, "instead") == {"borealis": "no figure"}
    assert told["rows"][0]["cells"][1]["value"] == "0.00012"


def test_intervals_are_drawn_and_those_that_meet_leave_the_order_open(tmp_path):
    told = view(arena_board(tmp_path))
    assert told["axis"] == {"dots": True, "ends": ["974", "1322"]}
    assert by_model(told, "bar")["cirrus"] == {"at": "3.74", "interval": ["0.00", "7.47"]}
    assert by_model(told, "uncertain") == {"atlas": [1, 2], "borealis": [1, 2], "cirrus": None}
    assert by_model(told, "cells")["atlas"][0]["interval"] == "±10"


def test_a_wide_interval_reaches_past_its_neighbours_and_touching_counts(tmp_path):
    ends = {"a": (1, 1, 2), "b": (3, 3, 4), "c": (9, 2, 9), "d": (20, 10, 21)}
    board = own_unit_board(tmp_path, {"better": "lower"}, "loss").release(
        *map(bare, ends),
        *(result(name, "loss", at, interval={"low": lo, "high": hi}) for name, (at, lo, hi) in ends.items()),
    )
    assert by_model(view(board), "uncertain") == {"a": [1, 3], "b": [2, 3], "c": [1, 3], "d": None}


def test_intervals_are_never_combined(tmp_path):
    entries = [each for name in "ab" for each in results(name, 50, interval={"minus": 5, "plus": 5})]
    told = view(Board(tmp_path).release(model("a"), model("b"), *entries))
    assert (told["axis"], by_model(told, "uncertain")) == (None, {})


def test_a_self_report_has_its_value_and_is_never_the_best(tmp_path):
    told = view(arena_board(tmp_path))
    cells = by_model(told, "cells")
    assert by_model(told, "self_reported") == {"ember": True}
    assert (cells["ember"][0]["value"], cells["ember"][0]["best"], cells["atlas"][0]["best"]) == (
        "1400",
        False,
        True,
    )
    assert (told["counts"]["early"], told["self_reported"], by_model(told, "rank")["ember"]) == (1, 1, None)


def test_a_hold_hides_values_and_cells_on_past_boards_too(tmp_path):
    board = arena_board(tmp_path).release(hold("atlas"))
    told = json.dumps({**view(board, release="r1"), "outline": None})
    assert [text for text in (*HELD_TEXTS, "1312", "1322", "70B") if text in told] == []


@pytest.mark.parametrize(
    ("rising", "last"),
    [
        (["$0.50", "$3.50", "$12", "$1,200"], ["-"]),
        (["-2.5%", "9%", "89.2%", "100%"], ["N/A"]),
        (["350M", "1.5B", "~7b", "70B", "1T"], ["8x7B"]),
        (["900 ms", "2 s", "1 min"], []),
        (["1e-3", "0.02 ± 0.01", "3 (est.)"], []),
        (["2023-12-01", "2024-07-31"], ["?"]),
        (["apache", "MIT", "v9", "v10"], []),
    ],
)
def test_an_unscored_column_sorts_by_what_its_cells_mean(tmp_path, rising, last):
    texts = {f"m{at}": text for at, text in enumerate([*last, *reversed(rising)])}
    board = own_unit_board(tmp_path, RATING, "rating").release(
        *map(bare, texts), *(result(name, "rating", 1, shown={"Other": text}) for name, text in texts.items())
    )
    order = {cell["text"]: cell["order"] for (cell,) in by_model(view(board), "unscored").values()}
    assert order == {text: at for at, text in enumerate(rising, 1)} | dict.fromkeys(last)


def test_unscored_columns_keep_the_files_order_and_come_from_the_run_that_counts(tmp_path):
    board = own_unit_board(tmp_path, RATING, "chat", "code").release(
        bare("atlas", settings=["low", "high"]),
        bare("borealis"),
        result("atlas", "chat", 1, setting="high", shown={"Cost": "9", "Size": "1"}),
        result("atlas", "chat", 1, setting="low", shown={"Cost": "2", "Other": "1"}),
        result("borealis", "chat", 1, shown={"Speed": "1", "Cost": "4"}),
        result("borealis", "code", 1, shown={"Size": "3"}),
    )
    told = view(board)
    assert [each["name"] for each in told["unscored"]] == ["Speed", "Cost", "Size (Chat)", "Size (Code)"]
    assert by_model(told, "unscored")["atlas"][1]["text"] == "9"


def test_a_tab_with_no_result_is_offered_only_to_a_reader_who_is_on_it(tmp_path):
    board = Board(tmp_path).release(model("atlas"), *results("atlas", 50, vision=None))
    offered, on_it = (
        {tab["id"] for tab in view(board, at)["outline"]["tabs"]} for at in ("overall", "visual")
    )
    assert on_it - offered == {"visual"}
    assert "agency" in offered
