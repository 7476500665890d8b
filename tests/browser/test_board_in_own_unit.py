"""The main page of a benchmark's own board."""

import pytest

from proofboard.site.build import build_site
from tests.benchmark_boards import HELD_TEXTS, arena_board, speech_board
from tests.browser.conftest import returning_reader
from tests.browser.sweeping import DESK, LEFTOVERS, PHONE, layout_faults, words

pytestmark = pytest.mark.browser


@pytest.fixture(scope="module")
def speech(chromium, tmp_path_factory):
    home = tmp_path_factory.mktemp("speech")
    yield from returning_reader(chromium, build_site(speech_board(home / "board").root, home / "site").folder)


@pytest.fixture(scope="module")
def arena(chromium, tmp_path_factory):
    home = tmp_path_factory.mktemp("arena")
    yield from returning_reader(chromium, build_site(arena_board(home / "board").root, home / "site").folder)


def models(reader):
    return [row["model"] for row in reader.rows()]


def test_an_error_rate_reads_as_one(speech):
    speech.page.set_viewport_size({"width": DESK, "height": 800})
    speech.open()
    assert speech.texts("td.total") == ["5.00", "8.00", "at most 50.01"]
    assert "lower is better" in speech.text("th.total[aria-sort=ascending]")
    five, eight, _ = (bar.bounding_box()["width"] for bar in speech.page.locator(".bar > span").all())
    assert eight / five == pytest.approx(8 / 5, rel=0.02)
    speech.page.locator("th.total button").click()
    assert models(speech) == ["cirrus", "borealis", "atlas"]


def test_nothing_is_offered_or_said_that_the_board_does_not_have(speech):
    speech.open()
    said = speech.page.inner_text("main").lower()
    absent = ("no tab", "without a tab", "price", "provider", "date", "unknown", "at least", "out of", "%")
    assert [each for each in absent if each in said] == []
    assert (speech.text("h1"), speech.count(".filters select:visible")) == ("North Bench", 0)


def test_one_test_is_shown_once_with_its_interval_and_its_source(arena):
    arena.open()
    assert (arena.count("td.test"), arena.count(".whisker"), arena.count("[role=tab]:visible")) == (0, 3, 0)
    assert arena.texts("[data-figure=score]") == ["1312", "1300", "987"]
    assert arena.texts("[data-figure=interval]") == ["±10", "±5", "±13"]
    assert arena.texts(".uncertain") == ["order uncertain among ranks 1–2"] * 2
    arena.page.locator("td.total").first.click()
    assert "As printed: 1312Published interval: ±10Source: North" in arena.text(".cell-note")


def test_rows_with_no_figure_stand_apart_and_say_why(arena):
    arena.open()
    assert arena.texts("#view h2") == ["No figure", "Self-reported", "Held"]
    assert "listed without a complete result" in arena.text("#model-dune")
    assert (arena.text("#model-ember .total"), arena.text("#model-ember .rank")) == ("1400", "Not ranked")
    assert [text for text in (*HELD_TEXTS, "early") if text in arena.text("#view")] == []


def test_unscored_columns_sort_with_gaps_last_and_their_text_stays_text(arena):
    arena.open()
    size = arena.page.get_by_role("button", name="Sort by Size, not scored").first
    for order in (["atlas", "borealis", "cirrus"], ["borealis", "atlas", "cirrus"]):
        size.click()
        assert models(arena)[:3] == order
    arena.open(arena.page.url.removeprefix(arena.url))
    assert models(arena)[0] == "borealis"
    assert arena.texts("#model-borealis .unscored") == ["350M", "<b>soon</b>"]
    links = arena.page.locator("#view tbody :is(.own-page, .unscored a)").all()
    assert [link.get_attribute("href") for link in links] == [
        "https://atlas.example/",
        "https://papers.example/atlas",
    ]


def test_filters_pass_over_an_unknown_provider_or_date(arena):
    arena.open("?since=2025")
    assert arena.texts("#provider option") == ["All providers", "Example Labs"]
    assert models(arena) == ["atlas", "borealis"]
    assert arena.text(".left-out") == "Left out: 4 models with no release date."
    arena.open("?q=cirrus")
    assert models(arena) == ["cirrus"]


@pytest.mark.parametrize("name", ["speech", "arena"])
def test_the_page_is_sound_and_its_figures_fit_a_phone(request, name):
    reader = request.getfixturevalue(name)
    reader.page.set_viewport_size({"width": PHONE, "height": 800})
    reader.open()
    box = reader.page.locator("td.total").first.bounding_box()
    assert box["x"] + box["width"] <= PHONE
    assert (LEFTOVERS.findall(words(reader)), reader.complaints) == ([], [])
    assert list(layout_faults(reader)) == []
