"""What the pages beside the board are told where figures are in their tests' own unit."""

import json

import pytest

from proofboard.answers.charts import charts_offered
from proofboard.answers.queries import answer
from tests.answers.test_answers import ask, timeline
from tests.boards import result
from tests.own_units import bare, errors_board, own_board, ratings_board


@pytest.fixture
def errors(tmp_path):
    return errors_board(tmp_path)


@pytest.fixture
def ratings(tmp_path):
    return ratings_board(tmp_path)


def compare(board, models):
    return json.loads(answer(timeline(board), json.dumps({"kind": "compare", "models": models})))


def test_the_sum_is_written_in_the_tests_own_unit(errors):
    written = ask(errors, "model", "atlas")["sum"]
    assert [term["value"] for term in written["terms"]] == ["4.10", "5.15", "7.01"]
    assert [term["points"] for term in written["terms"]] == ["1.3667", "1.7167", "2.3366"]
    assert written["total"] == "5.4200"


def test_a_gap_adds_the_worst_value_to_an_at_most_figure(errors):
    told = ask(errors, "model", "cirrus")
    gap = told["sum"]["terms"][-1]
    assert (gap["missing"], gap["value"]) == (True, "100")
    assert (told["sum"]["total"], told["standings"][0]["value"]) == ("34.3333", "34.34")


def test_a_total_that_is_rounded_up_is_never_written_at_the_figure_below(tmp_path):
    board = own_board(tmp_path, ["terminal", "coding", "facts"], {"scale": {"worst": 10, "best": 0}}, 2)
    board.release(bare("atlas"), result("atlas", "terminal", "2.000002"), result("atlas", "coding", 6))
    told = ask(board, "model", "atlas")
    assert (told["sum"]["total"], told["standings"][0]["value"]) == ("6.0001", "6.01")


def test_a_fraction_stays_a_fraction_and_a_move_in_its_last_digit_is_told(tmp_path):
    board = own_board(tmp_path, ["terminal"], {"unit": "fraction"}, 5)
    board.release(bare("atlas"), result("atlas", "terminal", "0.4146", stderr="0.002"))
    told = ask(board, "test", "terminal")
    assert (told["unit"], told["rows"][0]["value"], told["rows"][0]["stderr"]) == ("", "0.41460", "0.002")
    board.release(result("atlas", "terminal", "0.41461", revision="Regraded."))
    [move] = ask(board, "release", "r2")["moves"]
    assert (move["old"]["value"], move["new"]["value"]) == ("0.41460", "0.41461")


def test_a_verdict_runs_the_right_way_where_lower_is_better(errors):
    [verdict] = compare(errors, "borealis,atlas")["verdicts"]
    assert verdict["pair"] == ["atlas", "borealis"]
    assert "lower exact sum" in verdict["why"]


def test_intervals_are_as_printed_and_those_that_touch_overlap(ratings):
    rows = ask(ratings, "test", "terminal")["rows"]
    assert [(row["value"], row["interval"], row["reach"]["overlaps"]) for row in rows] == [
        ("1312", "-9, +12", 1),
        ("1298", "1290 to 1303", 1),
        ("-40", "±5", 0),
    ]


def test_on_one_test_an_overlap_leaves_the_order_uncertain(ratings):
    told = compare(ratings, "atlas,borealis,cirrus")
    assert [each["outcome"] for each in told["verdicts"]] == ["uncertain", "ahead", "ahead"]
    assert [cell["uncertain"] for cell in told["tests"][0]["cells"]] == [True, True, False]


def test_a_changed_cell_is_told_apart_from_the_results_own_fields(ratings):
    [change] = ask(ratings, "release", "r2")["results"]["minor"]
    assert change["differences"] == [["Published interval", "-9, +11", "-9, +12"]]
    assert change["cells"] == [["Licence", "Closed", "Open"]]


def test_a_model_with_no_value_still_has_its_other_cells(ratings):
    assert ask(ratings, "model", "dune")["shown"] == [["Licence", "Open"]]


def test_a_chart_with_nothing_to_draw_is_not_offered(tmp_path):
    assert charts_offered(timeline(ratings_board(tmp_path / "a")).latest) == ["ranks", "gaps"]
    assert len(charts_offered(timeline(errors_board(tmp_path / "b")).latest)) == 5
