import pytest

from proofboard.engine.first_party import is_own_address
from tests.boards import TESTS, Board, methodology, model, result, results, statement, withdrawal

EFFORTS = ["low", "medium", "high"]
FORMULA = {"coding": {"components": {"Web": ["html", "css"], "Systems": ["rust"]}}}


def reasons(board, by="test"):
    return {row[by]: row["set_aside"] for row in board.report()["results"]}


def labelled(board, view="overall"):
    return board.rows(view)["atlas"]["fallback"]


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({}, None),
        ({"origin": "lab", "version": "0"}, "lab_report"),
        ({"origin": "relayed", "version": "0"}, "relayed"),
        ({"url": "https://news.example/table", "version": "0"}, "relayed"),
        ({"version": "1.0", "setting": None}, "other_version"),
        ({"setting": None, "value": None}, "setting_not_stated"),
        ({"value": "N/A", "served": "other_company"}, "no_value"),
        ({"served": "other_company"}, "other_company"),
    ],
)
def test_a_result_is_set_aside_for_the_first_reason_that_applies(tmp_path, fields, reason):
    row = result("atlas", "facts", **{"value": 50, "setting": "low"} | fields)
    assert reasons(Board(tmp_path).release(model("atlas", settings=EFFORTS), row)) == {"facts": reason}


@pytest.mark.parametrize(
    ("url", "own"),
    [
        ("https://github.com/south/tests", True),
        ("https://GITHUB.com:443/South/Tests/blob/main/a.csv?raw=1#top", True),
        ("https://github.com/south/./other/../tests/a.csv", True),
        ("https://github.com/south/tests-fork", False),
        ("https://github.com/south/tests/../other", False),
        ("https://github.com/south/tests/%2e%2e/other", False),
        ("https://github.com/south/tests/issues/3", False),
        ("https://github.com/south/tests/Wiki", False),
        ("https://github.com/south/tests/%70ull/3", False),
        ("http://github.com/south/tests", False),
        ("https://github.com:8443/south/tests", False),
        ("https://github.com.elsewhere.example/south/tests", False),
        ("https://github.com@elsewhere.example/south/tests", False),
        ("https://github.com/south/tests\\..\\other", False),
    ],
)
def test_only_the_evaluators_own_addresses_are_first_party(url, own):
    assert is_own_address(url, ("https://github.com/south/tests",)) is own


def test_the_highest_setting_counts_even_when_it_scores_lower(tmp_path):
    rows = [result("atlas", "facts", 90, setting="low"), result("atlas", "facts", 10, setting="high")]
    board = Board(tmp_path).release(model("atlas", settings=EFFORTS), *rows)
    assert reasons(board, "setting") == {"low": "other_setting", "high": None}


def test_a_lower_setting_never_stands_in_for_one_listed_without_a_value(tmp_path):
    rows = [result("atlas", "facts", 90, setting="low"), result("atlas", "vision", setting="high")]
    board = Board(tmp_path).release(model("atlas", settings=EFFORTS), *rows)
    assert reasons(board) == {"facts": "other_setting", "vision": "no_value"}


def test_each_evaluator_has_its_own_setting(tmp_path):
    rows = [result("atlas", "facts", 90, setting="low"), result("atlas", "coding", 90, setting="high")]
    board = Board(tmp_path).release(model("atlas", settings=EFFORTS), *rows)
    assert reasons(board) == {"facts": None, "coding": None}


def test_a_row_that_cannot_count_does_not_choose_the_setting(tmp_path):
    rows = [
        result("atlas", "facts", 9, setting="low"),
        result("atlas", "facts", 9, setting="high", origin="lab"),
    ]
    board = Board(tmp_path).release(model("atlas", settings=EFFORTS), *rows)
    assert reasons(board, "setting") == {"low": None, "high": "lab_report"}


def test_the_providers_own_setting_beats_a_higher_one(tmp_path):
    entry = model("atlas", settings=EFFORTS, own_setting="low", own_setting_url="https://lab.example/atlas")
    rows = [result("atlas", "facts", 10, setting="low"), result("atlas", "facts", 90, setting="high")]
    assert reasons(Board(tmp_path).release(entry, *rows), "setting") == {"low": None, "high": "other_setting"}


def test_a_side_board_never_moves_the_score(tmp_path):
    rows = [*results("atlas", 50, setting="low"), result("atlas", "errands", 90, setting="high")]
    board = Board(tmp_path).release(model("atlas", settings=EFFORTS), *rows)
    assert board.figures() == {"atlas": "50.00"}
    assert board.figures("agents") == {"atlas": "70.00"}


def test_a_formula_is_the_mean_of_its_group_means(tmp_path):
    row = result("atlas", "coding", components={"html": 10, "css": 20, "rust": 45, "outside": 1000})
    board = Board(tmp_path, tests=FORMULA).release(model("atlas"), row, result("atlas", "terminal", 0))
    assert board.figures("agency") == {"atlas": "15.00"}


def test_a_missing_component_is_never_averaged_over(tmp_path):
    row = result("atlas", "coding", components={"html": 10, "css": "-", "rust": 45})
    assert reasons(Board(tmp_path, tests=FORMULA).release(model("atlas"), row)) == {"coding": "no_value"}


@pytest.mark.parametrize(
    ("test", "value", "figure"),
    [({"unit": "fraction"}, "0.125", "12.50"), ({"scale": {"worst": 40, "best": 0}}, "10", "75.00")],
)
def test_units_and_scales_count_in_proportion(tmp_path, test, value, figure):
    board = Board(tmp_path, tests={"facts": test}).release(model("atlas"), result("atlas", "facts", value))
    assert board.figures("knowledge") == {"atlas": figure}


SERVING_ORDER = ["fallback_off", "never_activated", "recount", "fallback_on", None]


@pytest.mark.parametrize("start", range(len(SERVING_ORDER)))
def test_the_earliest_serving_counts_whatever_it_scores(tmp_path, start):
    first, *rest = SERVING_ORDER[start:]
    rows = [result("atlas", "facts", 90, served=served) for served in rest]
    rows.append(result("atlas", "facts", 10, served=first))
    board = Board(tmp_path).release(model("atlas", refusal_fallback=True), *rows)
    assert reasons(board, "served") == {first: None} | dict.fromkeys(rest, "superseded")
    assert labelled(board) is (first in ("fallback_on", None))


def test_an_evaluators_latest_statement_decides_what_silence_means(tmp_path):
    board = Board(tmp_path).release(
        model("atlas", refusal_fallback=True),
        result("atlas", "facts", 50),
        statement("south", "marks_fallback"),
    )
    assert not labelled(board)
    assert labelled(board.release(statement("south", "nothing")))


def test_the_label_stays_until_every_test_has_a_result_from_the_model_alone(tmp_path):
    board = Board(tmp_path).release(
        model("atlas", refusal_fallback=True),
        *results("atlas", 50, facts=None, served="fallback_off"),
        result("atlas", "facts", 50, served="fallback_on"),
    )
    assert labelled(board.release(withdrawal("atlas", "facts", served="fallback_on")))
    assert not labelled(board.release(result("atlas", "facts", 40, served="recount")))


def test_fallback_on_a_side_test_labels_only_that_board(tmp_path):
    board = Board(tmp_path).release(model("atlas"), result("atlas", "errands", 50, served="fallback_on"))
    assert (labelled(board), labelled(board, "agents")) == (False, True)


def test_a_new_methodology_sets_old_results_aside_without_refusing_them(tmp_path):
    board = Board(tmp_path).release(model("atlas"), *results("atlas", 50), result("atlas", "errands", 50))
    tests = {"facts": {"unit": "fraction"}, "vision": {"version": "2"}, "errands": None}
    board.signed_methodology("2.0", tmp_path / "key", tests=tests, side_boards={})
    found = reasons(board.release(methodology="2.0", calibration=True))
    assert [found[test] for test in tests] == ["no_value", "other_version", "other_test"]


@pytest.mark.parametrize("own", [{}, {"own_setting": "low", "own_setting_url": "https://lab.example/atlas"}])
def test_rows_with_no_setting_count_once_their_evaluator_states_it_for_all(tmp_path, own):
    evaluators = methodology()["evaluators"]
    evaluators["north"]["runs_at"] = {"setting": "highest", "url": "https://north.example/method"}
    board = Board(tmp_path, evaluators=evaluators)
    board.release(model("atlas", settings=EFFORTS, **own), *results("atlas", 50))
    by_north = {test for test, (evaluator, _) in TESTS.items() if evaluator == "north"}
    assert {test for test, reason in reasons(board).items() if reason is None} == by_north
    board.release(result("atlas", "errands", 50, setting="low"))
    assert {test for test, reason in reasons(board).items() if reason is None} == {*by_north, "errands"}
    board.release(result("atlas", "coding", 50, setting="low"))
    counted = {(row["test"], row["setting"]) for row in board.report()["results"] if not row["set_aside"]}
    assert counted == {("coding", "low"), ("errands", "low")}
