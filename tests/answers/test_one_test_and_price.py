"""What the engine gives a test's page, and the chart of price."""

import json
from fractions import Fraction
from random import Random

import pytest

from proofboard.answers.queries import answer
from proofboard.answers.timeline import Timeline
from proofboard.engine.replay import replay
from tests.boards import Board, hold, lift, model, result, results
from tests.random_boards import random_history, write_history


def ask(board, kind, **query):
    return json.loads(answer(Timeline(replay(board.load().evidence)), json.dumps({"kind": kind, **query})))


def by_model(rows, pick):
    return {row["model"]["id"]: pick(row) for row in rows}


def priced(name, dollars, output=None):
    price = {"input": str(dollars), "output": str(output or dollars)}
    return model(name, price=price, facts_url="https://labs.example/")


def one_each(tmp_path, rows, **test):
    entries = [each for name, row in rows.items() for each in (model(name), result(name, "facts", **row))]
    return ask(Board(tmp_path, tests={"facts": test}).release(*entries), "test", test="facts")


def test_every_model_is_counted_missing_or_held_and_the_best_comes_first(tmp_path):
    for seed in range(30):
        told = Timeline(
            replay(write_history(tmp_path / str(seed), random_history(Random(seed))).load().evidence)
        )
        for board in told.boards:
            for test in board.methodology.tests:
                page = json.loads(
                    answer(told, json.dumps({"kind": "test", "test": test, "release": board.release.id}))
                )
                counted = [row["model"]["id"] for row in page["rows"]]
                others = [each["id"] for gap in page["missing"] for each in gap["models"]]
                held = [each["id"] for each in page.pop("held")]
                assert sorted(counted + others + held) == sorted(board.assessments)
                assert not any(f'"{name}"' in json.dumps(page) for name in told.holds)
                values = [Fraction(row["value"]) for row in page["rows"]]
                assert values == sorted(values, reverse=not page["lowest_best"])


@pytest.mark.parametrize(
    ("test", "printed", "shown"),
    [
        ({}, ["71", "8.5"], ["71.0", "8.5"]),
        ({"unit": "fraction"}, ["0.91785", "0.5"], ["91.79", "50.00"]),
        ({"scale": {"worst": 120, "best": -20}}, ["-3", "14.25"], ["-3.00", "14.25"]),
    ],
)
def test_a_column_has_one_unit_and_one_number_of_decimals(tmp_path, test, printed, shown):
    page = one_each(
        tmp_path, {name: {"value": value} for name, value in zip("ab", printed, strict=True)}, **test
    )
    assert [row["value"] for row in page["rows"]] == shown


def test_errors_overlap_by_their_exact_ends_and_none_is_made_up(tmp_path):
    rows = {
        "a": {"value": 80, "stderr": "1"},
        "touching": {"value": 78, "stderr": "1"},
        "just-apart": {"value": "75.999", "stderr": "1"},
        "bare": {"value": "79.5"},
    }
    page = one_each(tmp_path, rows)
    overlaps = by_model(page["rows"], lambda row: row["reach"] and row["reach"]["overlaps"])
    assert overlaps == {"a": 1, "bare": None, "touching": 1, "just-apart": 0}
    assert by_model(page["rows"], lambda row: row["stderr"])["bare"] is None


def test_the_count_of_overlaps_is_that_of_trying_every_pair(tmp_path):
    dice = Random(1)
    spans = {f"m{n}": (dice.randint(20, 60), dice.randint(0, 6)) for n in range(40)}
    page = one_each(tmp_path, {name: {"value": v, "stderr": str(e)} for name, (v, e) in spans.items()})
    assert by_model(page["rows"], lambda row: row["reach"]["overlaps"]) == {
        name: sum(abs(v - w) <= e + f for w, f in spans.values()) - 1 for name, (v, e) in spans.items()
    }


def test_costs_share_their_decimals_and_an_unknown_one_is_no_zero(tmp_path):
    costs = {"a": (80, "8.4249"), "b": (70, "9"), "c": (60, "0.0146"), "free": (10, "0")}
    rows = {name: {"value": value, "cost_usd": cost} for name, (value, cost) in costs.items()}
    page = one_each(tmp_path, rows | {"unknown": {"value": 90}})
    assert by_model(
        page["rows"], lambda row: row["cost"] and (row["cost"]["dollars"], row["cost"]["unbeaten"])
    ) == {
        "unknown": None,
        "a": ("8.425", True),
        "b": ("9.000", False),
        "c": ("0.015", True),
        "free": ("0.000", True),
    }


def test_other_settings_hold_only_the_evaluators_own_values(tmp_path):
    board = Board(tmp_path).release(
        model("a", settings=["low", "medium", "high"]),
        result("a", "facts", 50, setting="high"),
        result("a", "facts", 60, setting="low"),
        result("a", "facts", 99, setting="medium", origin="lab"),
    )
    [told] = ask(board, "test", test="facts")["settings"]
    assert [(row["setting"], row["value"]) for row in (told["counted"], *told["others"])] == [
        ("high", "50"),
        ("low", "60"),
    ]


def test_a_past_release_has_its_own_values_unless_the_model_is_held_today(tmp_path):
    board = Board(tmp_path).release(model("a"), result("a", "facts", 50))
    board.release(result("a", "facts", 60, revision="Regraded."), hold("a"))
    assert ask(board, "test", test="facts", release="r1")["rows"] == []
    board.release(lift("a"))
    pages = [ask(board, "test", test="facts", release=release) for release in ("r1", "nowhere")]
    assert [(page["rows"][0]["value"], page["past"]) for page in pages] == [("50", True), ("60", False)]


def test_the_price_is_three_parts_input_to_one_of_output_and_needs_both(tmp_path):
    half = model("half", price={"input": "1"}, facts_url="https://labs.example/")
    entries = [each for name in ("a", "half", "bare", "secret") for each in results(name, 50)]
    board = Board(tmp_path).release(
        priced("a", 1, 5), half, model("bare"), priced("secret", 1), *entries, hold("secret")
    )
    price = ask(board, "charts")["price"]
    assert (by_model(price["rows"], lambda row: row["cost"]["dollars"]), price["unknown"]) == (
        {"a": "2.00"},
        2,
    )


@pytest.mark.parametrize("seed", range(25))
def test_the_line_has_the_ranked_models_that_nothing_as_cheap_is_certainly_ahead_of(tmp_path, seed):
    dice = Random(seed)
    prices = {f"m{n}": dice.randint(0, 5) for n in range(9)}
    # 100 with no Vision is at least 85, which is level with a score of 85.
    values = {name: (dice.choice([50, 85, 90, 100]), dice.choice([{}, {"vision": None}])) for name in prices}
    entries = [each for name, (value, gap) in values.items() for each in results(name, value, **gap)]
    board = Board(tmp_path).release(*(priced(*each) for each in prices.items()), *entries)
    rows = ask(board, "charts")["price"]["rows"]
    figures = by_model(rows, lambda row: Fraction(row["figure"]))
    assert by_model(rows, lambda row: row["cost"]["unbeaten"]) == {
        name: not gap
        and not any(figures[other] > figures[name] and prices[other] <= prices[name] for other in prices)
        for name, (_, gap) in values.items()
    }


def test_values_that_are_set_aside_stand_apart_with_the_reason_and_the_best_first(tmp_path):
    board = Board(tmp_path).release(
        *(model(name) for name in ("ash", "birch", "cedar", "held")),
        result("ash", "facts", "60"),
        result("birch", "facts", "64.65", origin="lab"),
        result("cedar", "facts", "70", origin="lab"),
        result("cedar", "facts", "99", version="old"),
        result("held", "facts", "80", origin="lab"),
        hold("held"),
    )
    page = ask(board, "test", test="facts")
    assert by_model(page["rows"], lambda row: row["value"]) == {"ash": "60.00"}
    assert [(row["model"]["id"], row["value"], row["reason"]) for row in page["set_aside"]] == [
        ("cedar", "70.00", "it is the lab's own report"),
        ("birch", "64.65", "it is the lab's own report"),
    ]


def test_coverage_puts_first_the_test_that_is_the_only_gap_of_most_models(tmp_path):
    gaps = {
        "ash": {"vision"},
        "birch": {"vision"},
        "cedar": {"coding"},
        "elm": {"coding", "facts"},
        "fir": {"coding", "facts"},
    }
    tests = [test["id"] for test in ask(Board(tmp_path / "bare").release(model("ash")), "coverage")["tests"]]
    rows = [result(name, test, "50") for name in gaps for test in tests if test not in gaps[name]]
    page = ask(Board(tmp_path / "board").release(*map(model, gaps), *rows), "coverage")
    only = [(test["id"], [each["id"] for each in test["only_gap_of"]]) for test in page["tests"]]
    assert only[:2] == [("vision", ["ash", "birch"]), ("coding", ["cedar"])]
    assert not any(models for _, models in only[2:])
