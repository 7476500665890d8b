"""A changelog too long to read from the top."""

import pytest
from playwright.sync_api import expect

from proofboard.site.build import build_site
from tests.boards import Board, model, results

pytestmark = pytest.mark.browser

RELEASES = 40


@pytest.fixture(scope="module")
def long_site(tmp_path_factory):
    home = tmp_path_factory.mktemp("changelog")
    board = Board(home / "board")
    for number in range(1, RELEASES + 1):
        board.release(model(f"m{number}"), *results(f"m{number}", number))
    return build_site(board.root, home / "site").folder


def test_a_month_leads_to_its_last_release_where_moves_in_rank_are_folded_away(long_site, new_reader):
    reader = new_reader(long_site)
    assert reader.open("changelog/") == "verified"
    assert reader.count("[data-derived='0']") == RELEASES

    reader.page.get_by_role("link", name="Jan 2026").click()
    entry = reader.page.locator("[data-release=r31]")
    expect(entry.locator(".group[open] > summary").first).to_have_text("Who moved 1")
    expect(entry.locator(".group:not([open]) > summary")).to_have_text("Moved in rank only 30")
    expect(entry.locator("h2")).to_be_in_viewport()


def settled_top(reader, selector):
    """How far down the screen it is, once every entry is drawn."""
    expect(reader.page.locator("[data-release]:has(.group)")).to_have_count(RELEASES, timeout=90_000)
    frames = "async () => { for (let n = 0; n < 10; n++) await new Promise(requestAnimationFrame); }"
    reader.page.evaluate(frames)
    return reader.page.locator(selector).bounding_box()["y"]


def test_a_link_lands_on_an_old_entry_and_back_returns_to_the_same_line(long_site, new_reader):
    reader = new_reader(long_site, viewport={"width": 1280, "height": 800})
    assert reader.open("changelog/#r20") == "verified"
    assert -2 <= settled_top(reader, "#r20") < 50  # A browser scrolls by whole pixels.

    fold = "#r19 .group:has-text('Moved in rank only')"
    link = f"{fold} li:last-child a"
    reader.page.click(f"{fold} summary")
    reader.page.locator(link).evaluate("link => link.scrollIntoView({block: 'center'})")
    before = settled_top(reader, link)
    reader.page.click(link)
    reader.page.wait_for_url("**/models/**")
    reader.page.go_back()
    assert settled_top(reader, link) == pytest.approx(before, abs=2)
    assert reader.complaints == []


def test_every_entry_can_be_found_and_printed_without_scrolling(long_site, new_reader):
    reader = new_reader(long_site)
    reader.open("changelog/")
    assert settled_top(reader, "h1") > 0
    reader.page.emulate_media(media="print")
    expect(reader.page.locator("#r20 .group:not([open]) li").first).to_be_visible()
