"""Figures in their own unit, tests with no bounds, and what results and models carry unscored."""

import pytest

from checks.audit import audit_data
from checks.documents import Malformed
from tests.auditor.published import digest, evidence, kinds, methodology, model, release, replay, result

ERRORS = {"scale": {"worst": "100", "best": "0"}}
MARGIN = {"scale": {"worst": "-10", "best": "10"}}
HIGHER, LOWER = {"better": "higher"}, {"better": "lower"}


def rules(*tests, **changes):
    """The tests a, b, … weigh the same."""
    common = {"version": "1", "evaluator": "north", "part": "all"}
    listed = [{"id": name, **common, **test} for name, test in zip("abc", tests, strict=False)]
    return methodology(**{"parts": [{"id": "all"}], "tests": listed, "own_unit": True, **changes})


def board_of(rules, **values):
    results = [
        result(name, test, value)
        for name, text in values.items()
        for test, value in zip("abc", text.split(), strict=False)
    ]
    return evidence(release(*results, models=[model(name) for name in values]), methodologies=[rules])


def rows_of(published, view="overall"):
    board, report = replay(published)
    assert report.findings == []
    return [(row["model"], row["rank"], row["figure"], row["value"]) for row in board.views()[view]]


@pytest.mark.parametrize(
    ("test", "values", "figure", "value"),
    [
        ({}, "80 70 61", "70.33", "70.33"),
        ({"unit": "fraction", "decimals": "4"}, "0.8 0.7 0.61", "70.33", "0.7033"),
        (ERRORS, "5.425 5.425 5.425", "94.58", "5.43"),
        (MARGIN, "-1.235 -1.235 -1.235", "43.83", "-1.23"),
        (MARGIN, "-0.004 0 0", "49.99", "0.00"),
        (MARGIN, "1 1", "36.66", "-2.67"),
        (MARGIN, "1 2", "38.33", "-2.34"),
        (ERRORS, "1 2", "65.66", "34.34"),
        (ERRORS, "1 1", "66.00", "34.00"),
        ({**HIGHER, "decimals": "0"}, "1300 1301 1303.5", "1302", "1302"),
        (LOWER, "-1.235 -1.235 -1.235", "-1.23", "-1.23"),
        (HIGHER, "1300 1301", None, None),
    ],
)
def test_a_value_is_rounded_half_up_and_a_bound_towards_the_worst(test, values, figure, value):
    assert rows_of(board_of(rules(test, test, test), ash=values))[0][2:] == (figure, value)


def test_scales_are_the_same_if_their_ends_are_equal_numbers():
    same = rules({"unit": "fraction"}, {"scale": {"worst": "0.0", "best": "1.00"}})
    mixed = rules({"unit": "fraction", "decimals": "4"}, {})
    assert rows_of(board_of(same, ash="0.5 0.7")) == [("ash", 1, "60.00", "0.60")]
    assert rows_of(board_of(mixed, ash="0.5 70")) == [("ash", 1, "60.00", "60.00")]


def test_value_decimals_is_for_the_overall_view_and_others_take_their_tests_most():
    published = board_of(rules({"decimals": "0"}, {"decimals": "1"}, {}, value_decimals="3"), ash="1 1 2")
    assert [rows_of(published, view)[0][3] for view in ("overall", "all")] == ["1.333", "1.3"]


def test_with_no_bounds_the_exact_mean_ranks_and_a_gap_comes_last():
    published = board_of(rules(LOWER, LOWER), ash="0", birch="3 3.002", cedar="2 4", dune="3 3", elm="-9 1")
    assert rows_of(published) == [
        ("elm", 1, "-4.00", "-4.00"),
        ("cedar", 2, "3.00", "3.00"),
        ("dune", 2, "3.00", "3.00"),
        ("birch", 4, "3.00", "3.00"),
        ("ash", None, None, None),
    ]


@pytest.mark.parametrize(
    ("broken", "key"),
    [
        (rules(HIGHER, own_unit=False), "own_unit"),
        (rules(HIGHER, LOWER), "tests"),
        (rules(HIGHER, {}), "tests"),
        (rules({**HIGHER, **ERRORS}), "better"),
        (rules({"better": "faster"}), "better"),
        (rules({"decimals": "13"}), "decimals"),
        (rules({}, value_decimals="1.5"), "value_decimals"),
    ],
)
def test_a_methodology_that_gives_no_one_figure_is_malformed(broken, key):
    with pytest.raises(Malformed, match=rf"\.{key} must be"):
        replay(board_of(broken, ash="1"))


class Site:
    """An honest site of three tests, where Ash has 1, 2 and 4, and Birch 1, 2 and a gap."""

    def __init__(self, test, ash, birch):
        methodology = rules(test, test, test, parts=[{"id": "all", "tab": False}])
        self.evidence = board_of(methodology, ash="1 2 4", birch="1 2")
        for each in self.evidence["releases"][0]["models"]:
            del each["provider"], each["released"]
        status = "at_least" if birch else "early"
        self.rows = {
            "ash": self._row("ash", "ranked", 1, [], *ash),
            "birch": self._row("birch", status, None, ["c"], *(birch or (None, None))),
        }
        views, first = {"overall": list(self.rows.values())}, self.evidence["releases"][0]
        counts = {"setting": None, "served": None, "origin": "evaluator", "set_aside": None}
        digests = {"release": first, "methodology": methodology, "views": views}
        self.board = {
            "release": "r1",
            "date": "2026-02-01",
            "methodology": "1",
            "models": [{**each, "provider": None, "released": None} for each in first["models"]],
            "views": views,
            "results": [{**each, **counts} for each in first["sources"][0]["results"]],
            "history": [{"release": "r1", **{f"{key}_sha256": digest(of) for key, of in digests.items()}}],
        }
        at_least, bound = birch or ("", "")
        self.table = (
            "\ufeffrank,model,name,provider,status,score,at_least,missing,"
            "a: value,a: setting,b: value,b: setting,c: value,c: setting,open_weights,licence,"
            "parameters,context_tokens,price_input,price_output,facts_url,value,value_bound\r\n"
            f"1,ash,Ash,,ranked,{ash[0]},,,1,,2,,4,,,,,,,,,{ash[1]},\r\n"
            f",birch,Birch,,{status},,{at_least},c,1,,2,,,,,,,,,,,,{bound}\r\n"
        )

    @staticmethod
    def _row(name, status, rank, missing, figure, value):
        standing = {"model": name, "status": status, "rank": rank, "missing": missing, "fallback": False}
        return {**standing, "figure": figure, "value": value}

    def audit(self):
        report = audit_data(self.evidence, self.board, self.table.encode())
        return kinds(report), report.derived["r1"]


@pytest.fixture
def errors():
    return Site(ERRORS, ash=("97.67", "2.33"), birch=("65.66", "34.34"))


@pytest.fixture
def ratings():
    return Site(HIGHER, ash=("2.33", "2.33"), birch=None)


def test_honest_sites_pass(errors, ratings):
    assert errors.audit() == ratings.audit() == (set(), 0)


@pytest.mark.parametrize(
    ("name", "value", "outcome"),
    [
        ("ash", "2.32", ({"derived"}, 1)),
        ("ash", 2.33, ({"derived"}, 1)),
        ("ash", None, ({"mismatch"}, 0)),
        pytest.param("birch", "34.33", ({"derived"}, 1), id="a bound rounded towards the best"),
    ],
)
def test_an_edited_value_is_refused(errors, name, value, outcome):
    errors.rows[name]["value"] = value
    assert errors.audit() == outcome


def test_a_row_without_its_value_is_refused(errors):
    del errors.rows["ash"]["value"]
    assert errors.audit() == ({"mismatch"}, 0)


@pytest.mark.parametrize(("value", "kind"), [("65.00", "derived"), (None, "mismatch")])
def test_a_value_on_a_board_without_own_unit_is_refused(site, value, kind):
    site.rows["ash"]["value"] = value
    assert kinds(site.audit()) == {kind}


@pytest.mark.parametrize("edit", [{"figure": "1.00", "status": "at_least"}, {"value": "1.50"}])
def test_a_figure_for_a_gap_with_no_bounds_is_refused(ratings, edit):
    ratings.rows["birch"].update(edit)
    assert ratings.audit() == ({"derived"}, 1)


@pytest.mark.parametrize(
    ("old", "new", "kind"),
    [
        (",2.33,", ",2.32,", "derived"),
        (",2.33,", ",,", "mismatch"),
        (",34.34", ",34.33", "derived"),
        (",,34.34", ",34.34,34.34", "derived"),
        (",value,value_bound", "", "malformed"),
        ("Ash,,", "Ash,Unknown,", "mismatch"),
    ],
)
def test_an_edited_table_is_refused(errors, old, new, kind):
    errors.table = errors.table.replace(old, new)
    assert errors.audit()[0] == {kind}


@pytest.mark.parametrize(
    "edit", [{"provider": "Ash"}, {"released": "2026-02-01"}, {"url": "https://a.example"}]
)
def test_what_is_unknown_of_a_model_may_not_be_filled_in(errors, edit):
    errors.board["models"][0].update(edit)
    assert errors.audit() == ({"mismatch"}, 0)


def test_a_models_page_changes_only_with_a_revision():
    first, second = (release(models=[model("ash", url=f"https://{host}.example")]) for host in "ab")
    assert kinds(replay(evidence(first, second))[1]) == {"silent_revision"}


UNSCORED = {"interval": {"minus": "1.9", "plus": "2"}, "shown": [["Size", "7"], ["Licence", "Open"]]}


def listed_again(**changes):
    first = release(result("ash", "coding", "50", **UNSCORED), models=[model("ash")])
    return kinds(replay(evidence(first, release(result("ash", "coding", "50", **UNSCORED | changes))))[1])


@pytest.mark.parametrize(
    "change",
    [
        {"interval": {"minus": "1.8", "plus": "2"}},
        {"interval": {"low": "1.9", "high": "2"}},
        {"shown": [["Size", "7.0"], ["Licence", "Open"]]},
        {"shown": [["Size", "7"]]},
    ],
)
def test_a_changed_interval_or_cell_needs_a_revision(change):
    assert listed_again(**change) == {"silent_revision"}
    assert listed_again(**change, revision="Corrected.") == set()


def test_an_intervals_digits_and_the_order_of_cells_are_no_change():
    assert listed_again(interval={"minus": "1.90", "plus": "2.0"}, shown=UNSCORED["shown"][::-1]) == set()


@pytest.mark.parametrize(
    "change",
    [
        {"interval": {}},
        {"interval": {"low": "1", "plus": "2"}},
        {"interval": {"low": "1", "high": "wide"}},
        {"shown": {"Size": "7"}},
        {"shown": [["Size", 7]]},
        {"shown": ["ab"]},
    ],
)
def test_an_interval_or_cells_of_another_shape_are_malformed(change):
    with pytest.raises(Malformed, match=next(iter(change))):
        listed_again(**change)
