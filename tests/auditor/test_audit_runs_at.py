"""An evaluator that states the setting once for all its rows."""

import pytest

from tests.auditor.published import Published, digest, kinds, methodology, model, release, result
from tests.auditor.test_audit_rules import reasons, with_side_board

RUNS_AT = {"setting": "highest", "url": "https://north.example/board/method"}
ASH = model("ash", settings=["low", "high"])
UNSTATED = result("ash", "coding", "1")
NOT_STATED = "setting_not_stated"


def stating(runs_at=RUNS_AT):
    """North has `runs_at`, and `office` on a side board. South has none, and runs `chess`."""
    [changed] = with_side_board()
    changed["evaluators"][0]["runs_at"] = runs_at
    changed["evaluators"].append({"id": "south", "publishes_at": ["https://north.example/board"]})
    changed["tests"].append({"id": "chess", "version": "1", "evaluator": "south", "part": "thinking"})
    return [changed]


def judged(*results, ash=ASH):
    return reasons(release(*results, models=[ash]), methodologies=stating())


def site(runs_at, *, set_aside=None):
    """The honest site, but Ash has settings, and its rows name none. Its figure is still published."""
    published, rules = Published(), methodology()
    if runs_at is not None:
        rules["evaluators"][0]["runs_at"] = runs_at
    published.evidence["methodologies"] = [rules]
    releases = published.evidence["releases"]
    releases[0]["models"][0]["settings"] = published.board["models"][0]["settings"] = ASH["settings"]
    for entry, each in zip(published.board["history"], releases, strict=True):
        entry.update(release_sha256=digest(each), methodology_sha256=digest(rules))
    published.board["results"][0]["set_aside"] = set_aside
    return published


def messages(report):
    return " ".join(finding.message for finding in report.findings)


@pytest.mark.parametrize("setting", ["highest", "default"])
def test_site_that_counts_such_rows_passes(setting):
    assert site(RUNS_AT | {"setting": setting}).audit().findings == []


def test_row_counted_without_the_key_is_refused():
    assert NOT_STATED in messages(site(None).audit())


def test_row_set_aside_in_spite_of_the_key_is_refused():
    assert NOT_STATED in messages(site(RUNS_AT, set_aside=NOT_STATED).audit())


def test_setting_cell_of_such_a_row_must_stay_empty():
    published = site(RUNS_AT)
    published.table = published.table.replace("80.0,,", "80.0,high,")
    assert "coding: setting" in messages(published.audit())


@pytest.mark.parametrize(
    "runs_at", ["highest", {}, {"setting": "highest"}, RUNS_AT | {"setting": "high"}, RUNS_AT | {"url": ""}]
)
def test_key_of_another_form_is_refused(runs_at):
    report = site(runs_at).audit()
    assert kinds(report) == {"malformed"}
    assert "runs_at" in messages(report)


@pytest.mark.parametrize(
    ("other", "due"),
    [
        ({"test": "puzzles"}, [NOT_STATED, None]),
        ({"test": "essays", "value": None}, [NOT_STATED, "no_value"]),
        ({"test": "puzzles", "served": "other_company"}, [NOT_STATED, "other_company"]),
        ({"test": "poker"}, [None, "other_test"]),
        ({"test": "puzzles", "origin": "lab"}, [None, "lab_report"]),
        ({"test": "puzzles", "origin": "relayed"}, [None, "relayed"]),
        ({"test": "puzzles", "version": "2"}, [None, "other_version"]),
        ({"test": "office"}, [None, None]),
        ({"test": "chess"}, [None, None]),
    ],
)
def test_row_counts_unless_the_evaluator_names_a_setting_on_a_score_test(other, due):
    assert judged(UNSTATED, result("ash", **{"value": "1", "setting": "low", **other})) == due


@pytest.mark.parametrize("test", ["coding", "office"])
def test_row_on_a_side_board_yields_to_a_setting_named_on_any_test(test):
    assert judged(result("ash", "office", "1"), result("ash", test, "1", setting="low")) == [NOT_STATED, None]


def test_key_speaks_only_for_its_own_evaluator():
    assert judged(UNSTATED, result("ash", "chess", "1")) == [None, NOT_STATED]


def test_own_setting_never_sets_such_a_row_aside_but_a_row_at_another_setting_does():
    ash = ASH | {"own_setting": "low"}
    assert judged(UNSTATED, ash=ash) == [None]
    named = result("ash", "puzzles", "1", setting="high")
    assert judged(UNSTATED, named, ash=ash) == [NOT_STATED, "other_setting"]


def test_later_reasons_apply_as_usual():
    served = (UNSTATED | {"served": each} for each in ("other_company", "recount"))
    due = ["no_value", "other_company", "superseded", None]
    assert judged(result("ash", "puzzles"), *served, UNSTATED) == due


def test_row_stops_counting_while_a_named_setting_is_live():
    named = result("ash", "puzzles", "1", setting="low")
    releases = [release(UNSTATED, models=[ASH]), release(named), release(withdrawals=[named])]
    found = [reasons(*releases[:count], methodologies=stating())[0] for count in (1, 2, 3)]
    assert found == [None, NOT_STATED, None]
