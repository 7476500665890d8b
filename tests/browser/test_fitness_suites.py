"""Public, secret and revealed suites, sandboxed runs, and the grid of trials, as a reader sees them."""

import re
import shutil
from functools import partial
from unittest.mock import patch

import pytest
from playwright.sync_api import expect

from proofboard.engine.fitness.certificate import certificate_of
from proofboard.site.build import build_site
from tests.boards import Board, model, new_key
from tests.browser.conftest import returning_reader
from tests.browser.editing import edit
from tests.browser.made_up import MARKUP
from tests.browser.sweeping import layout_faults, published
from tests.secret_suites import committed, reveal, secret_run, task
from tests.trials import agent_run, retirement, suite, trials

pytestmark = pytest.mark.browser

JOBS = [f"job-{number}" for number in range(300)]


def long_run():
    """300 tasks, of which the first has 200 trials, the second an error, the third too few, the last none."""
    outcomes = ["P" * 150 + "F" * 50, "PFE", "P", *["PPP", "PPF", "FFF", "PPP"] * 74]
    return [
        {"agent": "long-one", "task": job, "passed": letter == "P", "tokens": 100, "seconds": 1}
        | ({"error": "Timed out."} if letter == "E" else {})
        for job, word in zip(JOBS, outcomes, strict=False)
        for letter in word
    ]


def suites_board(home):
    board, key = Board(home / "board").release(model("atlas")), home / "key"
    tasks = [task("otter-count", prompt=f"Count them.\n{MARKUP}"), task("heron-colour"), task("newt-home")]
    past = committed(board, home / "past.yaml", tasks, id="past", name="Past exam")
    hidden = committed(board, home / "hidden.yaml", [task("vole-song")], id="hidden", name="Hidden exam")
    committed(board, home / "next.yaml", [task("eel-length")], id="next", name="Next exam")
    board.write("data/suites/long.yaml", suite(JOBS, id="long", name="Many jobs"))
    with patch("tests.trials.certificate_of", partial(certificate_of, network=True)):
        online = agent_run(
            board, trials("open-one", "PPP PPF PFF", mode="sandboxed"), key=key, name="Open One"
        )
    board.release(
        online,
        agent_run(board, trials("idle-one", "FFF FFF FFF", mode="sandboxed"), key=key, name="Idle One"),
        agent_run(board, trials("bare-one", "PPF FFF FFF", mode="sandboxed")),
        agent_run(board, trials("gap-one", tokens=0), pass_at="0.8"),
        agent_run(board, long_run(), suite="long"),
        secret_run(board, past, "past-one", "PPP PPF PP", key=key),
        secret_run(board, hidden, "hidden-one", "PPF", key=key),
    )
    board.release(agent_run(board, trials("gone-one", mode="live_endpoint"), key=key))
    new_key(home / "stranger")
    stray = agent_run(board, trials("stray-one", "P P P", mode="live_endpoint"), key=home / "stranger")
    board.release(retirement("gone-one"), stray)
    reveal(board, past)
    return board


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    home = tmp_path_factory.mktemp("suites")
    return build_site(suites_board(home).root, home / "site").folder


@pytest.fixture(scope="module")
def reader(chromium, site):
    yield from returning_reader(chromium, site, "fitness/")


def test_the_board_explains_its_order_and_what_sets_each_run_apart(reader):
    reader.open("fitness/")
    assert reader.text("#suite-chores .order b") == "Even so, 1 such agent is ahead of rank 1. "
    assert "budget is 1,000 tokens and 10 seconds" in reader.text("#suite-chores header")
    assert reader.texts("#suite-chores .conditions") == [
        "A trial passes with 0.8 of the full score",
        "Sandboxed, with the network open",
        "Sandboxed, network not stated",
        "Sandboxed, with no network",
    ]
    assert reader.texts(".caveat") == reader.texts("[data-agent=idle-one] .caveat") == ["passed no task"]


def test_the_board_says_which_suites_are_secret_and_shows_only_revealed_tasks(reader):
    reader.open("fitness/")
    states = [reader.text(f"#suite-{name} .state") for name in ("chores", "hidden", "next", "past")]
    assert states == ["Public suite", "Secret suite", "Secret suite", "Revealed suite"]
    assert "from 2026-01-01 to 2026-01-31" in reader.text("#suite-next .secrecy")
    assert reader.texts("#suite-hidden h4") == ["Reliability against success"], "One agent has no spread."
    assert "No real agent has a run here yet" in reader.text("#suite-next")
    assert sorted(reader.texts(".revealed summary > bdi")) == ["heron-colour", "newt-home", "otter-count"]
    assert f"Count them.\n{MARKUP}" in reader.texts(".prompt")
    assert "vole-song" not in reader.page.content()
    assert list(layout_faults(reader)) == []


def test_a_revealed_task_goes_by_its_name_on_an_agents_page(reader):
    reader.open("fitness/past/past-one/")
    assert reader.text(".secrecy .state") == "Revealed suite"
    names = {"heron-colour", "newt-home", "otter-count"}
    assert set(reader.texts(".trial-grid bdi")) == set(reader.texts(".tasks bdi")) == names
    assert reader.text(".gaps").removeprefix("Too few trials on 1 task: ") in names


def test_passed_no_task_follows_the_figure_to_each_page_and_the_badge(reader, site):
    for address in ("", "certificate/"):
        reader.open(f"fitness/chores/idle-one/{address}")
        assert reader.count("[data-figure=score]") >= 2
        assert reader.texts(".summary .caveat, tfoot .caveat") == ["passed no task"] * 2
    assert "27.0 · passed no task · rank 3 of 3 fully measured" in (
        site / "fitness/chores/idle-one/badge.svg"
    ).read_text("utf-8")


def test_a_certificate_says_whether_the_network_was_open(reader):
    for agent, words in [("open-one", "Open."), ("idle-one", "Closed.")]:
        reader.open(f"fitness/chores/{agent}/certificate/")
        assert reader.text("dt:text-is('Network') + dd").startswith(words)
        assert "run in a sandbox" in reader.text(".facts")


def test_the_grid_puts_flaky_tasks_first_and_fits_hundreds_on_a_phone(reader):
    reader.open("fitness/long/long-one/")
    assert reader.texts("[data-habit] summary") == [
        "Passed only sometimes 76 tasks",
        "Never passed 74 tasks",
        "Passed every time 149 tasks",
        "Never tried 1 task",
    ]
    assert reader.texts("[data-habit=flaky] li")[:2] == [
        "job-0150 of 200 passed",
        "job-11 of 3 passed, 1 error",
    ]
    squares = reader.page.locator("[data-habit=flaky] li:nth-child(2) .trial")
    assert squares.evaluate_all("all => all.map(each => each.classList[1])") == ["passed", "failed", "errors"]
    reader.page.click("[data-habit=always] button.more")
    assert reader.count(".trial-grid li") == 300
    shapes = """all => all.map(getComputedStyle).map(style =>
      [style.borderStyle, style.backgroundImage === "none", style.backgroundColor === style.color].join())"""
    assert len(set(reader.page.locator(".trial-key .trial").evaluate_all(shapes))) == 4
    assert list(layout_faults(reader)) == []
    assert reader.complaints == []


def test_a_reveal_with_one_character_changed_shows_no_task_and_no_figure(new_reader, site, tmp_path):
    copy = shutil.copytree(site, tmp_path / "site")

    def change(published):
        published["reveals"]["past"]["tasks"][0]["prompt"] += "!"

    edit(copy, "api/v1/trials.json", change)
    reader = new_reader(copy)
    assert reader.open("fitness/") == "failed"
    assert "not those that the suite was committed to" in reader.text("#cause")
    assert reader.count("[data-figure], .prompt") == 0


def test_a_sentence_names_the_highest_figure_and_a_rank_says_whom_it_leaves_out(reader):
    reader.open("fitness/")
    assert reader.text("#suite-chores .finding").startswith(reader.text("[data-agent=gap-one] .name"))
    assert "has the highest figure, at least " in reader.text("#suite-chores .finding")
    assert reader.text("[data-agent=open-one] .rank") == "1 of 3 fully measured"
    assert "each measured from at least 3 trials" in reader.text("#suite-chores header")
    reader.open("fitness/chores/open-one/")
    assert (
        reader.text(".standings small")
        == "Rank 1 of 3 fully measured. 1 agent with a gap is certainly ahead."
    )


def test_back_returns_to_the_same_row(reader):
    reader.open("fitness/#suite-chores")
    link = reader.page.locator("[data-agent=past-one] a.name")
    reader.page.wait_for_selector(".plot svg")
    link.hover()
    before = link.bounding_box()["y"]
    link.click()
    reader.page.wait_for_url("**/past-one/")
    reader.page.go_back()
    reader.page.wait_for_selector(".plot svg")
    reader.page.evaluate(
        "async () => { for (let n = 0; n < 10; n++) await new Promise(requestAnimationFrame); }"
    )
    assert link.bounding_box()["y"] == pytest.approx(before, abs=2)


@pytest.mark.parametrize(
    ("day", "state"), [("2026-01-31", "Open. It takes runs"), ("2026-02-01", "Closed, and not yet revealed.")]
)
def test_a_secret_suite_gives_its_digest_and_its_state_by_the_readers_clock(new_reader, tmp_path, day, state):
    board = Board(tmp_path / "board").release(model("atlas"))
    committed(board, tmp_path / "next.yaml", [task("eel-length")], id="next", name="Next exam")
    site = build_site(board.root, tmp_path / "site").folder
    reader = new_reader(site)
    reader.page.clock.set_fixed_time(f"{day}T12:00:00Z")
    reader.open("fitness/")
    assert state in reader.text(".secrecy")
    [listed] = published(site, "api/v1/trials.json")["suites"]
    assert reader.text(".digest code") == listed["secret"]["sha256"]


def has_tick(reader):
    return "✓" in reader.page.locator("#verdict").evaluate(
        "line => getComputedStyle(line, '::before').content"
    )


def test_a_certificate_says_first_whether_it_stands(reader):
    reader.open("fitness/chores/open-one/certificate/")
    assert reader.text("h1 + #standing b") == "This certificate stands. "
    assert has_tick(reader)
    assert reader.open("fitness/chores/stray-one/certificate/") == "verified"
    assert (reader.text("#standing b"), has_tick(reader)) == ("Nobody vouches for this run. ", False)
    assert reader.open("fitness/chores/gone-one/certificate/") == "verified"
    assert reader.text("#standing b") == "This certificate is withdrawn. "
    assert reader.text("#standing").endswith("The reason given: Retired.")
    assert (has_tick(reader), reader.count("[data-figure]")) == (False, 0)


def test_any_two_agents_are_compared_task_by_task_at_an_address_of_their_own(reader):
    reader.open("fitness/chores/idle-one/")
    page = reader.page
    page.get_by_role("link", name="Compare with another agent").click()
    page.get_by_label("Baseline").select_option("open-one")
    expect(page.locator(".finding")).to_contain_text(re.compile("Idle One.* less often than Open One"))
    assert reader.texts("[data-change=worse] tbody :is(th, td)")[:3] == ["sum", "0 of 3", "3 of 3"]
    assert reader.count("[data-fails=true]") == 1
    page.get_by_label("Agent", exact=False).first.select_option("open-one")
    expect(page.locator(".finding")).to_contain_text(re.compile("Open One.* more often than Idle One"))
    assert page.url.endswith("/fitness/chores/compare/?agent=open-one&baseline=idle-one")
    assert reader.open(page.url.removeprefix(reader.url)) == "verified"
    assert reader.texts("[data-change=better] tbody th") == ["sum", "sort", "spell"]
    assert reader.count("[data-fails=false]") == 1
    assert list(layout_faults(reader)) == []


def test_a_comparison_says_when_its_runs_are_not_alike_or_not_those_asked_for(reader, site):
    reader.open("fitness/chores/compare/?agent=gap-one&baseline=gone-one")
    gone, unlike = reader.texts("#versus .notice")
    assert ("not on the board" in gone, "partial score" in unlike) == (True, True)
    reader.open("fitness/chores/compare/?agent=stray-one&baseline=open-one")
    assert "only early results" in reader.text("#versus .notice")
    assert not (site / "fitness/long/compare").exists(), "It has one run."
