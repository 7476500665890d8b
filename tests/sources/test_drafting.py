import hashlib
import re
from datetime import date

import pytest

from tests.sources.north import FIRST_RELEASE, RESULTS, North

REVISED = RESULTS.replace("64.5", "80.5")
WITHOUT_CEDAR = RESULTS.replace("Cedar 3,40,3\n", "")
ONLY_BIRCH = "model,score,cost\nBirch 1,64.5,0.5\n"


def test_results_keep_their_digits_and_cite_the_file(north):
    north.imports(RESULTS, "--as-of", "3 March 2026")
    atlas = north.releases()[-1].results[0]
    assert (atlas.value, atlas.cost_usd, atlas.row) == ("71.20", "1.250", "Atlas 2 (high)")
    assert atlas.key.setting == "high"
    assert atlas.source.url == "https://north.example/results.csv"
    assert atlas.source.as_of == date(2026, 3, 3)
    assert atlas.source.sha256 == hashlib.sha256(RESULTS.encode()).hexdigest()


def test_equal_numbers_write_nothing(recorded):
    before = recorded.files()
    assert "No difference" in recorded.imports(RESULTS.replace("71.20", "71.2")).stdout
    assert recorded.files() == before


def test_a_revision_is_printed_with_who_moves(recorded):
    printed = recorded.imports(REVISED).stdout
    assert "birch-1 on puzzles (version 2): value 64.5 -> 80.5" in printed
    assert "Birch 1: rank 2 at 64.50 -> rank 1 at 80.50" in printed
    assert "Atlas 2: rank 1 at 71.20 -> rank 2 at 71.20" in printed
    [result] = recorded.releases()[-1].results
    assert "North" in result.revision


def test_a_row_that_has_gone_is_withdrawn(recorded):
    recorded.imports(WITHOUT_CEDAR)
    assert recorded.values() == {"atlas-2": "71.20", "birch-1": "64.5"}


def test_a_renamed_label_is_no_change(recorded):
    recorded.recipe(("Birch 1:", "Birch One:"))
    assert "No difference" in recorded.imports(RESULTS.replace("Birch 1", "Birch One")).stdout


def test_withdrawing_most_rows_needs_leave(recorded):
    assert "withdraw 2 of 3" in recorded.refusal(ONLY_BIRCH)
    recorded.imports(ONLY_BIRCH, "--allow-withdrawals")
    assert recorded.values() == {"birch-1": "64.5"}


def test_withdrawing_exactly_half_needs_none(north):
    north.imports(WITHOUT_CEDAR)
    north.imports(ONLY_BIRCH)
    assert north.values() == {"birch-1": "64.5"}


def test_a_partial_file_withdraws_nothing(recorded):
    recorded.imports(ONLY_BIRCH.replace("64.5", "65"), "--partial")
    assert recorded.values() == {"atlas-2": "71.20", "birch-1": "65", "cedar-3": "40"}


def test_a_new_label_stops_the_import_with_a_guess(north):
    message = north.refusal(RESULTS + "atlas-2-max-effort,90,1\nAtlas 2.5,91,1\n")
    assert "atlas-2-max-effort: {model: atlas-2, setting: max}" in message
    assert "- Atlas 2.5" in message


def test_ignore_new_maps_an_exact_match_and_applies_no_guess(north):
    content = RESULTS + 'Atlas 2 (max),90,1\nBirch 1 Pro,99,1\n"no: [a], #b",1,1\n4.10,1,1\n'
    north.imports(content, "--ignore-new")
    assert north.values() == {"atlas-2": "90", "birch-1": "64.5", "cedar-3": "40"}
    assert "# checked against North's page" in north.read("data/imports/north.yaml")
    assert "No difference" in north.imports(content).stdout


def test_a_refused_import_ignores_no_label(recorded):
    assert "withdraw" in recorded.refusal(ONLY_BIRCH + "Dune,1,1\n", "--ignore-new")


def test_extending_a_draft_keeps_what_was_typed(north):
    north.imports(RESULTS, "--release", "first")
    assert north.read("evidence_releases/first.yaml").startswith(FIRST_RELEASE)
    assert len(north.releases()) == 1


def test_importing_into_a_draft_again_replaces_its_own_entries(north):
    north.imports(RESULTS, "--release", "second")
    north.imports(WITHOUT_CEDAR.replace("64.5", "65"), "--release", "second")
    draft = north.releases()[-1]
    assert {(each.value, each.revision) for each in draft.results} == {("71.20", None), ("65", None)}
    assert not draft.withdrawals


def test_a_draft_drops_a_change_that_the_evaluator_undid(north):
    north.imports(RESULTS, "--release", "first")
    north.imports(WITHOUT_CEDAR.replace("64.5", "65"), "--release", "second")
    north.imports(RESULTS, "--release", "second")
    assert north.releases()[-1].results == north.releases()[-1].withdrawals == ()


def test_a_draft_that_a_later_one_overrides_is_refused(north):
    north.imports(RESULTS, "--release", "first")
    north.imports(REVISED, "--release", "second")
    assert "later draft" in north.refusal(RESULTS.replace("64.5", "1"), "--release", "first")


def test_drafts_of_one_day_replay_in_the_order_they_were_made(north):
    for score in range(6):
        north.imports(RESULTS.replace("64.5", str(score)))
        assert north.values()["birch-1"] == str(score)


def test_two_forks_name_their_drafts_differently(tmp_path):
    one, other = North.at(tmp_path / "one"), North.at(tmp_path / "other")
    one.imports(RESULTS)
    other.imports(REVISED)
    assert re.fullmatch(r"\d{4}-\d\d-\d\d-[0-9a-f]{8}", one.releases()[-1].id)
    assert one.releases()[-1].id != other.releases()[-1].id


def test_a_typed_lead_is_kept_and_a_relayed_value_becomes_first_party(north):
    leads = """\
sources:
  - url: https://blog.example/post
    as_of: 2026-01-02
    results:
      - {model: atlas-2, test: puzzles, version: "2", setting: low, value: 50}
      - {model: birch-1, test: puzzles, version: "2", value: 64.5, cost_usd: 0.5}
"""
    north.write("evidence_releases/first.yaml", FIRST_RELEASE + leads)
    north.imports()
    assert not north.releases()[-1].withdrawals
    assert "puzzles" in north.board().assessments["birch-1"].counted


def test_each_url_and_hash_belongs_to_the_file_before_it(north):
    second = north.write("second.csv", "model,score,cost\nCedar 3,40,3\n")
    north.imports(ONLY_BIRCH, "--file", second, "--url", "https://north.example/2", "--sha256", "A" * 64)
    birch, cedar = sorted(north.live(), key=lambda result: result.key.model)
    assert birch.source.url == "https://north.example/results.csv"
    assert (cedar.source.url, cedar.source.sha256) == ("https://north.example/2", "a" * 64)


def test_of_several_addresses_a_file_is_cited_at_its_own_or_refused(north):
    north.recipe(("results.csv", "a/run.csv, https://north.example/b/run.csv"))
    assert "--url" in north.refusal(RESULTS)
    assert north.run("north", "--file", north.write("b/run.csv", RESULTS)).exit_code == 0
    assert {result.source.url for result in north.live()} == {"https://north.example/b/run.csv"}


def test_a_foreign_address_or_an_older_file_warns(recorded):
    warnings = recorded.imports(REVISED, "--url", "https://mirror.example/r", "--as-of", "2026-01-02").stderr
    assert "not North's own address" in warnings
    assert "a later one" in warnings


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (("model: birch-1", "model: birch-l"), "north.yaml:9: unknown: .*\n  Did you mean 'birch-1'"),
        (("setting: high", "setting: huge"), "north.yaml:8: unknown: .*'huge'"),
        (("puzzles:", "puzles:"), "north.yaml:6: unknown: .*\n  Did you mean 'puzzles'"),
        (('puzzles: {version: "2"', 'coding: {version: "1"'), "north.yaml:6: derived"),
        (("value: score, ", ""), "north.yaml:6: invalid: .*\n  Add `value`"),
        (("[Comet 1]", "[Comet 1, Birch 1]"), "north.yaml:9: duplicate"),
        (("reads: csv", "reads: excel"), "north.yaml:3: invalid"),
        (("label: model", "label: model\nlabl: x"), "north.yaml:5: invalid"),
    ],
)
def test_a_faulty_recipe_is_refused_at_its_line(north, edit, message):
    north.recipe(edit)
    assert re.search(message, north.refusal(RESULTS))


def test_an_unknown_recipe_or_file_is_named(north):
    assert "Did you mean 'north'" in north.run("nort", "--file", "x").stderr
    assert "absent.csv:1: unreadable" in north.run("north", "--file", north.root / "absent.csv").stderr


@pytest.mark.parametrize(
    "call",
    [
        "",
        "--check --file x",
        "north --url https://north.example/",
        "north --file x --sha256 abc",
        "north --file x --url north.example",
        "north --file x --url https://a.example --url https://b.example",
        "north --file x --check --ignore-new",
        "north --file x --release ../elsewhere",
    ],
)
def test_a_wrong_call_exits_2(north, call):
    assert north.run(*call.split()).exit_code == 2


def test_a_row_that_is_mapped_anew_is_not_said_to_have_gone(north):
    north.imports(RESULTS)
    north.recipe(("setting: high}", "setting: max}"))
    printed = north.imports(RESULTS).stdout
    assert "Its row is now recorded as atlas-2 on puzzles" in printed
    assert "No longer" not in printed
