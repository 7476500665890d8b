"""A reader who has come to choose a model, by its facts or by one test."""

import pytest
from axe_playwright_python.sync_playwright import Axe

from proofboard.site.build import build_site
from tests.boards import Board, model
from tests.browser.conftest import returning_reader
from tests.browser.made_up import HELD_NUMBERS, priced_board
from tests.browser.sweeping import DESK, PHONE, words

pytestmark = pytest.mark.browser

SCREENS = pytest.mark.parametrize(
    ("width", "scheme"), [(width, scheme) for width in (PHONE, DESK) for scheme in ("light", "dark")]
)


@pytest.fixture(scope="module")
def priced(chromium, tmp_path_factory):
    home = tmp_path_factory.mktemp("priced")
    yield from returning_reader(chromium, build_site(priced_board(home / "board").root, home / "site").folder)


def arrive(reader, width, scheme):
    reader.page.set_viewport_size({"width": width, "height": 800})
    reader.page.emulate_media(color_scheme=scheme)
    assert reader.open() == "verified"
    return reader.page


def ranks(reader):
    return {row["model"]: row["rank"] for row in reader.rows()}


def leader(reader):
    """Of the page in hand, which must be the same for whoever is sent its address."""
    first = reader.page.locator("tbody .name").first
    name = first.text_content()
    assert first.bounding_box()["y"] < 800
    assert reader.open(reader.page.url.removeprefix(reader.url)) == "verified"
    assert first.text_content() == name
    assert not any(number in words(reader) for number in HELD_NUMBERS)
    return name


@SCREENS
def test_the_best_open_weights_model_is_one_choice_away(priced, width, scheme):
    page = arrive(priced, width, scheme)
    page.get_by_label("Open weights").select_option(label="Open weights")
    assert leader(priced) == "Cirrus"
    assert ranks(priced) == {"cirrus": 3, "ember": 5, "secret": None}
    assert priced.text(".left-out") == "Left out: 1 model not known to be open or closed."


@SCREENS
def test_the_best_under_a_price_is_one_choice_away(priced, width, scheme):
    page = arrive(priced, width, scheme)
    page.get_by_label("Price for a million").select_option(label="Up to $2")
    assert (leader(priced), ranks(priced)["dune"], priced.texts("td.price")) == ("Dune", 4, ["2.00"])
    assert priced.text(".left-out") == "Left out: 2 models whose price is unknown."
    page.locator("td.price").click()
    assert "US$ 1 in and US$ 5 out" in priced.text(".cell-note")
    findings = Axe().run(page)
    assert findings.violations_count == 0, findings.generate_report()


@SCREENS
def test_the_best_at_coding_is_one_link_away_and_that_link_is_in_sight(priced, width, scheme):
    page = arrive(priced, width, scheme)
    link = page.get_by_role("link", name="Coding", exact=True).first
    box = link.bounding_box()
    assert box["x"] + box["width"] < width
    link.click()
    page.wait_for_url("**/tests/coding/")
    assert leader(priced) == "Borealis"


def test_a_search_offers_the_tests_that_it_names_or_that_cover_it(default):
    default.open("?q=coding")
    assert default.texts(".aside-note a") == ["LiveBench Agentic Coding", "WeirdML", "LiveBench"]


def test_those_left_out_for_an_unknown_price_can_be_seen_and_sort_last_both_ways(priced):
    priced.open("?price=2")
    priced.page.locator(".left-out a").click()
    assert (list(ranks(priced)), priced.texts("td.price")) == (["borealis", "ember"], ["unknown"] * 2)
    for sort, known in [("price", ["2.00", "4.50", "20.00"]), ("-price", ["20.00", "4.50", "2.00"])]:
        priced.open(f"?sort={sort}")
        assert priced.texts("td.price") == [*known, "unknown", "unknown"]


def test_the_price_column_and_the_date_filter_are_in_the_address(priced):
    priced.open()
    assert priced.count("td.price") == 0
    priced.page.get_by_label("Show price").check()
    priced.page.get_by_label("release date").select_option(label="Since 2025-10")
    assert (ranks(priced), priced.texts("td.price")) == ({"dune": 4}, ["2.00"])
    assert priced.page.url == f"{priced.url}?show=price&since=2025-10"


def test_a_filter_that_cannot_be_read_leaves_no_model_out(priced):
    priced.open("?price=cheap&since=spring&open=perhaps")
    assert (len(priced.rows()), priced.count(".filters .chosen")) == (6, 0)


def test_on_a_phone_a_long_address_in_the_changelog_stays_on_the_screen(tmp_path, new_reader):
    board = Board(tmp_path / "board").release(model("atlas"))
    board.release(model("atlas", facts_url=f"https://facts.example/{'a' * 80}", revision="Its facts."))
    reader = new_reader(
        build_site(board.root, tmp_path / "site").folder, viewport={"width": 360, "height": 800}
    )
    reader.open("changelog/")
    assert reader.page.locator(".differences").evaluate("line => line.scrollWidth <= line.clientWidth")
