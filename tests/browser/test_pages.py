"""What each page tells, on a made-up board where a little of everything has happened."""

import shlex

import pytest

from tests.boards import run
from tests.browser.made_up import HELD_NUMBERS, MARKUP

pytestmark = pytest.mark.browser


@pytest.mark.parametrize("address", ["", "models/marked/", "models/atlas/", "changelog/", "methodology/"])
def test_markup_in_the_evidence_stays_text(eventful, address):
    assert eventful.open(address) == "verified"
    assert MARKUP in eventful.text("main")
    assert eventful.page.title().endswith(MARKUP)
    assert eventful.count("body img, body script, a[href^=javascript]") == 0
    assert eventful.complaints == []


@pytest.mark.parametrize("address", ["", "?view=reasoning", "models/secret/", "changelog/"])
def test_a_held_model_has_no_figure_now_or_in_the_past(eventful, address):
    assert eventful.open(address) == "verified"
    html = eventful.page.content()
    assert "Under review." in html
    assert not any(figure in html for figure in HELD_NUMBERS)
    assert eventful.count("[data-model=secret] [data-figure], [data-id=secret] [data-figure]") == 0


def test_an_at_least_row_has_no_rank_names_its_gaps_and_keeps_a_real_zero(eventful):
    eventful.open()
    assert eventful.text("[data-model=marked] .total") == "at least 33.00"
    assert eventful.count("[data-model=marked] [data-figure=rank]") == 0
    assert "Vision: no result is recorded from South" in eventful.texts("[data-model=marked] .gaps li")
    assert eventful.texts("[data-model=marked] td.test")[-2:] == ["missing", "0"]


def test_a_standard_error_stands_beside_its_value(eventful):
    eventful.open()
    assert "± 1.3" in eventful.texts("[data-model=atlas] td.test")[3]


def test_the_receipt_writes_out_the_sum_and_traces_each_value(eventful):
    eventful.open("models/atlas/")
    assert eventful.text("h1") == "Atlas with refusal fallback"
    assert eventful.texts(".sum tbody tr:nth-child(3) > *") == ["Puzzles", "84.0000", "× 25%", "= 21.0000"]
    assert eventful.text(".sum tfoot [data-figure=score]") == "79.50"
    facts = eventful.text(".result:has(h3 a:text-is('Facts'))")
    for told in (
        "80.0%",
        "1.25",
        "US$ 0.43",
        "code.example/south/results.csv",
        "as of 2026-01-02",
        "Typed in",
    ):
        assert told in facts
    assert "It is the lab's own report." in eventful.text(".aside")


def test_the_changelog_tells_old_new_why_and_whose(eventful):
    eventful.open("changelog/")
    assert eventful.texts("[data-derived]") == ["Derived values scored: 0"] * 2
    entry = eventful.page.locator("[data-release=r2]")
    shown = " ".join(entry.inner_text().split())
    assert "Atlas with refusal fallback · Puzzles 80% → to 84% The evaluator's change. Regraded." in shown
    assert "Our mistake. Mistyped." in shown
    assert "Taken down." in shown
    assert "New prices." not in shown
    entry.get_by_text("Revisions that move no value").click()
    assert "New prices." in entry.inner_text()


def test_a_part_tab_keeps_the_label(eventful):
    eventful.open("?view=reasoning")
    assert eventful.text("[data-model=atlas] .name") == "Atlas with refusal fallback"


def test_early_results_show_their_values_and_no_sum(eventful):
    assert eventful.open("models/thin/") == "verified"
    assert eventful.texts("[data-figure=value]")[0] == "40"
    assert eventful.count(".sum, .standings li:first-child [data-figure]") == 0


def test_a_gap_says_who_would_fill_it(eventful):
    eventful.open("models/marked/")
    assert eventful.text(".result:has(h3 a:text-is('Vision')) .notice") == (
        "No result is recorded from South. Only a result from South can fill this gap."
    )


def test_a_models_page_leads_to_its_comparison(eventful):
    eventful.open("models/atlas/")
    eventful.page.get_by_role("link", name="Compare with other models").click()
    assert (eventful.outcome(), eventful.page.url) == ("verified", f"{eventful.url}compare/?models=atlas")


def test_a_removed_model_keeps_a_page_that_says_why(eventful):
    eventful.open("changelog/")
    eventful.page.locator(".group:has-text('Models removed') a.name").click()
    assert eventful.outcome() == "verified"
    assert eventful.text("h1") == "Gone with refusal fallback"
    assert eventful.texts("#receipt h2") == ["Removed", "History"]
    assert "Removed from the board: Entered twice." in eventful.text("#receipt")


def test_the_methodology_takes_its_parts_and_presets_from_its_file(eventful):
    eventful.open("methodology/")
    assert eventful.texts("#score table + table tbody tr:first-child > *") == [
        "Agency",
        "Terminal, Coding",
        "30%",
    ]
    assert eventful.texts("#weights :is(dt, dd)") == ["Builder", "Agency 75%, Reasoning 25%."]


def test_the_integrity_page_says_when_nothing_is_sealed(eventful):
    eventful.open("trust/integrity/")
    assert eventful.texts(".record dd")[:2] == ["0", "Nothing is sealed yet."]


def test_each_safeguard_has_commands_that_exist(eventful):
    eventful.open("trust/integrity/")
    assert eventful.count(".limits + .command") == eventful.count("#doubts tbody tr")
    commands = [shlex.split(line) for block in eventful.texts(".command") for line in block.splitlines()]
    ours = [words for program, *words in commands if program == "proofboard"]
    assert ours
    for words in ours:
        assert run(*words, "--help").exit_code == 0, words
