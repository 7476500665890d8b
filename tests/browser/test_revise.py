"""From a value on a model's page to a command that revises it."""

import re
import shlex
import shutil
import subprocess
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from proofboard.evidence.folder import load_board
from tests.boards import SOUTH, run
from tests.browser.conftest import known_default_board

pytestmark = pytest.mark.browser

AWKWARD = """It's "$HOME" `pwd` $(pwd) \\ ! ; # <b>é"""


def follow(reader, model, entry):
    reader.open(f"models/{model}/")
    address = reader.page.locator(f"{entry} .propose a").first.evaluate("link => link.href")
    assert reader.open(address.removeprefix(reader.url)) == "verified"


def type_in(reader, **fields):
    for label, text in fields.items():
        reader.page.locator("form").get_by_label(re.compile(f"^(New )?{label}", re.IGNORECASE)).fill(text)
    expect(reader.page.locator(".actions")).not_to_contain_text("Checking", timeout=90_000)


def arguments(reader):
    """What a real shell would hand to `proofboard`."""
    script = reader.text(".command").replace("proofboard", r"printf '%s\0'", 1)
    return (
        subprocess.run(["sh", "-c", script], capture_output=True, check=True).stdout.decode().split("\0")[:-1]
    )


def revised(reader, root):
    """Run the page's command, and return the result that it drafts."""
    outcome = run(*arguments(reader), "--root", root)
    assert outcome.exit_code == 0, outcome.output
    [result] = load_board(root).evidence.releases[-1].results
    return result


@pytest.fixture
def fork(seasoned_folder, tmp_path):
    return shutil.copytree(seasoned_folder.root, tmp_path / "fork")


def test_every_value_and_gap_has_a_link(seasoned):
    seasoned.open("models/atlas/")
    assert seasoned.count(".propose a") == seasoned.count(".outcome, .aside") == 9


def test_the_command_revises_that_row_and_the_reason_stays_text(seasoned, fork):
    follow(seasoned, "atlas", ".result:has(h3 a:text-is('Facts'))")
    assert seasoned.page.get_by_role("button", name="Copy").is_disabled()
    type_in(seasoned, value="81.50", Reason=AWKWARD)
    seasoned.page.get_by_label("copied it wrongly").check()
    assert seasoned.page.get_by_role("button", name="Copy").is_enabled()
    result = revised(seasoned, fork)
    assert result.key[:5] == ("atlas", "facts", "1", "high", "fallback_off")
    assert (result.value, result.revision, result.correction) == ("81.50", AWKWARD, True)


def test_a_row_set_aside_is_revised_at_its_own_setting(seasoned, fork):
    follow(seasoned, "atlas", ".aside:has-text('model\\'s setting')")
    type_in(seasoned, value="71", Reason="Regraded.", Source=SOUTH)
    assert revised(seasoned, fork).key[3:5] == ("low", None)


def test_a_gap_is_filled_from_a_source(seasoned, fork):
    follow(seasoned, "atlas", ".result:has(h3 a:text-is('Essays'))")
    type_in(seasoned, Value="40", Reason="Now published.", Source=SOUTH)
    assert seasoned.text(".actions [role=status]") == "Still needed: the setting that was run."
    assert seasoned.page.get_by_role("button", name="Copy").is_disabled()
    seasoned.page.get_by_label("Setting").select_option("low")
    result = revised(seasoned, fork)
    assert (result.key.setting, result.value, result.source.url) == ("low", "40", SOUTH)
    assert seasoned.complaints == []


def test_a_formula_takes_its_components_on_a_board_with_no_repository(default, tmp_path):
    follow(default, "claude-fable-5", ".result:has(.components)")
    name = default.text(".numbers span")
    default.page.locator(".numbers input").first.fill("12.5")
    type_in(default, Reason="Mistyped.")
    default.page.get_by_label("copied it wrongly").check()
    assert arguments(default)[3] == f"{name}=12.5"
    assert revised(default, known_default_board(tmp_path)).components[name] == "12.5"
    assert "No terminal?" not in default.text("main")


def test_a_changed_value_needs_a_new_source_that_the_engine_takes_for_the_evaluators(default):
    default.open("revise/?model=claude-fable-5&test=weirdml")
    home = "https://github.com/htihle/htihle.github.io"
    old = default.page.locator(".result a[href*='/blob/']").first.get_attribute("href")
    copy = default.page.get_by_role("button", name="Copy")
    type_in(default, Value="0.5", Reason="Regraded.")
    assert default.text(".actions [role=status]") == "Still needed: the source's address."
    for source, objection in [
        (old, "the commit that gave the old value"),
        (f"{home}/issues/7", "would not count"),
        (f"{home}/commit/{'a' * 40}", "would not count"),
    ]:
        type_in(default, Source=source)
        assert objection in default.text(".objection:not(:empty)")
        assert copy.is_disabled()
    new = f"{home}/blob/{'a' * 40}/data/weirdml_data.csv"
    type_in(default, Source=new)
    assert copy.is_enabled()
    assert arguments(default)[-2:] == ["--url", new]


def test_a_negative_value_is_not_taken_for_an_option(seasoned):
    seasoned.open("revise/?model=borealis&test=facts")
    type_in(seasoned, value="-0")
    assert shlex.split(seasoned.text(".command"))[-4:] == ["--", "borealis", "facts", "-0"]


@pytest.mark.parametrize(
    ("typed", "objection"),
    [
        ({"Value": "250%"}, "outside the range of Facts, 0 to 100%"),
        ({"Value": "-3"}, "outside the range"),
        ({"Value": "61,5"}, "not a number"),
        ({"Value": "61.0", "Source": SOUTH}, "already has this value"),
        ({"Source": "https://news.example/table"}, "not where South publishes"),
        ({"Source": "https://code.example/southern/a"}, "not where South publishes"),
        ({"Source": "https://code.example/south/../a"}, "not where South publishes"),
        ({"Source": "code.example/south"}, "not a web address"),
    ],
)
def test_what_would_not_count_is_explained_before_anything_is_drafted(seasoned, typed, objection):
    seasoned.open("revise/?model=borealis&test=facts")
    type_in(seasoned, **{"Value": "62", "Reason": "Regraded."} | typed)
    assert objection in seasoned.text(".objection:not(:empty)")
    assert "proofboard" not in seasoned.text(".command")
    assert seasoned.page.get_by_role("button", name="Copy").is_disabled()
    assert seasoned.page.get_by_role("link", name="Open an issue").count() == 0


def test_a_percent_sign_is_dropped_and_the_same_value_may_come_from_a_new_source(seasoned, fork):
    seasoned.open("revise/?model=borealis&test=facts")
    type_in(seasoned, Value=" 61 %", Reason="Moved.", Source="https://code.example/south/new.csv")
    result = revised(seasoned, fork)
    assert (result.value, result.source.url) == ("61", "https://code.example/south/new.csv")


def test_the_repository_is_named_or_the_page_says_that_it_is_not(seasoned, eventful):
    seasoned.open("revise/?model=borealis&test=facts")
    assert "https://github.com/example/board.git" in seasoned.text("#repository")
    eventful.open("revise/?model=atlas&test=facts")
    assert "does not name its repository" in eventful.text("#repository")


def test_github_gets_a_filled_in_issue_and_another_host_a_link(seasoned):
    seasoned.open("revise/?model=borealis&test=facts")
    type_in(seasoned, value="62", Reason="A & B #1", Source=SOUTH)
    link = urlsplit(seasoned.page.get_by_role("link", name="Open an issue").get_attribute("href"))
    assert link[:3] == ("https", "github.com", "/example/board/issues/new")
    assert parse_qs(link.query)["body"] == ["    proofboard revise borealis facts 62 --reason 'A & B #1'"]

    elsewhere = "https://github.com.example/example/board"

    def move(route):
        reply = route.fetch()
        route.fulfill(
            response=reply, body=reply.text().replace("https://github.com/example/board.git", elsewhere)
        )

    seasoned.page.route("**/revise/*", move, times=1)
    seasoned.open("revise/?model=borealis&test=facts")
    assert seasoned.page.get_by_role("link", name="Tell the maintainers").get_attribute("href") == elsewhere


@pytest.mark.parametrize(
    "query",
    [
        "",
        "model=FORGED",
        "model=atlas&test=FORGED",
        "model=atlas&test=facts&row=FORGED",
        "model=secret&test=facts",
    ],
)
def test_an_address_that_names_no_shown_value_gets_no_form_and_no_echo(eventful, query):
    assert eventful.open(f"revise/?{query}") == "verified"
    assert "names no value" in eventful.text("#proposal")
    assert "FORGED" not in eventful.page.content()
