"""Every page of a board of error rates, and of one whose test has no bounds."""

import re

import pytest

from proofboard.site.build import build_site
from tests.browser.conftest import returning_reader
from tests.browser.sweeping import LEFTOVERS, addresses, layout_faults, link_faults, sweep, words
from tests.browser.test_every_page import faulty, found, text_files
from tests.browser.test_revise import type_in
from tests.own_units import errors_board, ratings_board

pytestmark = pytest.mark.browser

COMPARED = "compare/?models=atlas,borealis,cirrus"


def visit(chromium, home, make):
    """The reader, with what each page says."""
    site = build_site(make(home / "board").root, home / "site").folder
    for reader in returning_reader(chromium, site):
        pages = [*addresses(site), COMPARED]
        seen = sweep(reader, pages, words=words, links=lambda reader: list(link_faults(reader, site)))
        assert faulty(seen["links"]) == {}
        yield reader, seen["words"] | text_files(site)


@pytest.fixture(scope="module")
def errors(chromium, tmp_path_factory):
    yield from visit(chromium, tmp_path_factory.mktemp("errors"), errors_board)


@pytest.fixture(scope="module")
def ratings(chromium, tmp_path_factory):
    yield from visit(chromium, tmp_path_factory.mktemp("ratings"), ratings_board)


def beside_the_board(told):
    return {page: text for page, text in told.items() if re.match(r"(?!api/)\w", page)}


@pytest.mark.parametrize("board", ["errors", "ratings"])
def test_no_page_fails_or_shows_a_programs_word_for_nothing(board, request):
    reader, told = request.getfixturevalue(board)
    assert any(page.startswith("revise/?") for page in told)
    assert found(LEFTOVERS, told) == {}
    assert reader.complaints == []


def test_an_error_rate_is_never_turned_round(errors):
    _, told = errors
    assert found(r"94\.58|65\.66|(?i:at least|out of 100)", beside_the_board(told)) == {}
    assert {"changelog/", "charts/", "models/cirrus/", COMPARED} <= found(r"at most 34\.34", told).keys()
    assert "counts as the worst value, 100" in told["methodology/"]


def test_the_lowest_error_is_at_the_top_of_a_chart(errors):
    reader, _ = errors
    reader.open("charts/")
    reader.page.wait_for_selector("#dates .plot svg")
    best, worst = (
        reader.page.locator(f"#dates .plot .{kind}").bounding_box() for kind in ("ranked", "at_least")
    )
    assert best["y"] < worst["y"]
    assert "Left out, with no release date: 1 model." in reader.text("#dates .why")


def test_a_model_has_only_what_is_known_of_it_and_a_link_to_its_own_page(errors):
    reader, _ = errors
    reader.open("models/borealis/")
    assert reader.text(".standfirst").strip() == "Example Labs."
    reader.open("models/atlas/")
    assert reader.text(".standfirst").startswith("Released 2025-06-01.")
    assert reader.page.get_attribute(".standfirst a", "href") == "https://labs.example/atlas"


def test_a_rating_has_no_ceiling_and_nothing_stands_in_for_a_provider_or_a_date(ratings):
    reader, told = ratings
    assert found(r"(?i)unknown|out of 100|at least|0 to 10|by release date", beside_the_board(told)) == {}
    assert "Licence Open" in told["models/atlas/"]
    reader.open("models/atlas/")
    assert reader.count(".standfirst, .bar") == 0


def test_an_interval_is_drawn_and_makes_an_order_uncertain(ratings):
    reader, told = ratings
    assert "Atlas ranks ahead of Borealis , but the order is uncertain" in told[COMPARED]
    assert "Published interval -9, +11" in told["changelog/"]
    reader.open("tests/terminal/")
    assert reader.texts("[data-figure=interval]") == ["-9, +12", "1290 to 1303", "±5"]
    assert (reader.count(".whisker"), reader.count(".uncertain")) == (3, 2)
    assert list(layout_faults(reader)) == []


def test_any_number_can_be_proposed_for_a_test_with_no_bounds(ratings):
    reader, _ = ratings
    reader.open("revise/?model=atlas&test=terminal")
    type_in(reader, value="-2500", Reason="Recounted.")
    assert reader.text(".command").endswith("-- atlas terminal '-2500'")
    type_in(reader, value="25%")
    assert reader.text(".objection") == "Terminal is not printed as a percentage."
