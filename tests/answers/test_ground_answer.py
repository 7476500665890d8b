"""Rankings on the tests that models share, on the board and in a comparison."""

import json
from random import Random

import pytest

from proofboard.answers.queries import answer
from proofboard.answers.timeline import Timeline
from proofboard.engine.replay import replay
from tests.boards import TESTS, Board, hold, model, result, results
from tests.own_units import errors_board, ratings_board


def ask(board, kind, **query):
    return json.loads(answer(Timeline(replay(board.load().evidence)), json.dumps({"kind": kind, **query})))


def board_of(root, **values):
    found = [result(name, test, value) for name, own in values.items() for test, value in own.items()]
    return Board(root).release(*map(model, values), *found)


@pytest.fixture
def sparse(tmp_path):
    return board_of(
        tmp_path,
        a={"facts": 80, "vision": 60},
        b={"facts": 90, "vision": 70, "coding": 5},
        c={"coding": 5},
        top={"facts": 99, "vision": 99},
    )


@pytest.mark.parametrize("seed", range(8))
def test_offers_do_not_change_with_the_values(tmp_path_factory, seed):
    random = Random(seed)
    coverage = {name: random.sample(sorted(TESTS), 5) for name in "abcdef"}

    def with_new_values():
        values = {name: {test: random.randrange(100) for test in own} for name, own in coverage.items()}
        return ask(board_of(tmp_path_factory.mktemp("board"), **values), "ground", models=list(coverage))

    one, other = with_new_values(), with_new_values()
    assert one["offers"] == other["offers"] != []
    assert one["leaders"] != other["leaders"]


def test_an_offer_leads_to_ranks_among_those_models_and_names_who_is_left_out(sparse):
    told = ask(sparse, "ground", models=list("abc"))
    [offer] = told["offers"]
    assert offer["words"].startswith("2 of these 3 both have ")
    leaders = {each["id"]: [who["id"] for who in each["models"]] for each in told["leaders"]}
    assert leaders == {"facts": ["b"], "vision": ["b"], "coding": ["b", "c"]}
    view = ask(sparse, "view", view="custom", tests=",".join(offer["tests"]), among="a, B,c,nobody")
    assert [(row["id"], row["rank"], row["figure"]) for row in view["rows"]] == [
        ("b", 1, "8.00"),
        ("a", 2, "7.00"),
        ("c", None, None),
    ]
    assert [each["id"] for each in view["left_out"]] == ["c"]
    assert view["notes"] == ["This release does not have 1 of the models that the address names."]


def test_a_held_model_gives_nothing_away_today_or_on_a_past_board(tmp_path_factory):
    def told(secret):
        others = {"a": {"facts": 50, "vision": 50}, "b": {"facts": 40, "vision": 40}}
        board = board_of(tmp_path_factory.mktemp("board"), secret=secret, **others).release(hold("secret"))
        found = []
        for day in ({}, {"release": "r1"}):
            view = ask(board, "view", view="custom", tests="facts,vision", **day)
            assert view["notes"] == []
            found += [ask(board, "ground", models=["a", "b", "secret"], **day), view | {"outline": None}]
        return [*found, ask(board, "compare", models="a,b,secret", tests="facts")]

    assert told({"facts": "99.123", "vision": 99}) == told({"coding": 1})


@pytest.mark.parametrize(("tests", "words"), [("facts,nope", "'nope' is not a test"), (" ,", "No test")])
def test_unusable_tests_are_refused_in_words(sparse, tests, words):
    assert words in ask(sparse, "view", view="custom", tests=tests)["refusal"]
    comparison = ask(sparse, "compare", models="a,b", tests=tests)
    assert words in comparison["refusal"]
    assert comparison["out_of"] == 100


def test_the_lowest_error_leads_and_a_rating_is_never_put_out_of_ten(tmp_path_factory):
    models = ["atlas", "borealis", "cirrus"]
    errors = ask(errors_board(tmp_path_factory.mktemp("errors")), "ground", models=models)
    assert [each["value"] for each in errors["leaders"]] == ["1.00", "2.00", "7.01"]
    ratings = ratings_board(tmp_path_factory.mktemp("ratings"))
    assert ask(ratings, "ground", models=models)["offers"] == []
    assert "no scale" in ask(ratings, "view", view="custom", tests="terminal")["refusal"]


def test_a_comparison_follows_the_readers_weights_and_gives_the_margin(tmp_path):
    board = Board(tmp_path).release(*map(model, "ab"), *results("a", 60), *results("b", 50, vision=61))
    assert ask(board, "compare", models="a,b")["verdicts"][0]["pair"] == ["a", "b"]
    told = ask(board, "compare", models="a,b", weights="visual:1")
    assert [each["figure"] for each in told["models"]] == ["6.00", "6.10"]
    [verdict] = told["verdicts"]
    assert verdict["pair"] == ["b", "a"]
    assert verdict["why"].endswith("Their figures differ by 0.10.")


def test_a_pair_with_no_overall_order_is_still_told_who_is_better_where_both_have_results(sparse):
    [verdict] = ask(sparse, "compare", models="a,b")["verdicts"]
    assert (verdict["outcome"], verdict["shared"]) == ("undecided", {"tests": 2, "better": [0, 2]})
