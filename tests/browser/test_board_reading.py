"""Reading the board's table: in one order, from the keyboard, offline, and on a phone."""

import csv
import shutil

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from proofboard.site.build import build_site
from tests.browser.conftest import CHECKOUT, known_default_board, returning_reader
from tests.browser.sweeping import DESK

pytestmark = pytest.mark.browser

# For the row in the middle of the screen: what is on top at each cell in sight, and at the top of its column.
IN_SIGHT = """() => {
  const row = document.elementFromPoint(60, innerHeight / 2).closest("tr");
  const headings = [...row.closest("table").tHead.rows[0].cells];
  return [...row.cells].flatMap((cell, at) => {
    const {right, top} = cell.getBoundingClientRect();
    if (!cell.matches(".test") || !cell.contains(document.elementFromPoint(right - 12, top + 5))) return [];
    return [headings[at].contains(document.elementFromPoint(right - 12, 12))];
  });
}"""
GAPS_OVER_CELLS = """notes => notes.map(note =>
  note.getBoundingClientRect().right > note.closest("th").getBoundingClientRect().right + 1)"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """The default board, at a release that has prices and lines."""
    home = tmp_path_factory.mktemp("reading")
    root = known_default_board(home / "board", "2026-12-29-2")
    shutil.copytree(CHECKOUT / "evidence_releases/runs", root / "evidence_releases/runs")
    return build_site(root, home / "site").folder


@pytest.fixture(scope="module")
def board(chromium, site):
    yield from returning_reader(chromium, site)


def visit(reader, address="", width=DESK):
    reader.page.set_viewport_size({"width": width, "height": 800})
    assert reader.open(address) == "verified"
    return reader.page


@pytest.mark.parametrize(
    ("sort", "cells"), [("-test:weirdml", "td.test:nth-child(6)"), ("price", "td.price")]
)
def test_a_sort_by_a_test_or_by_price_is_one_order_and_the_export_follows_it(board, sort, cells):
    visit(board)
    before = board.rows()
    assert board.count("table.scores") == 2
    page = visit(board, f"?sort={sort}")
    assert board.count("table.scores") == 1
    assert {row["model"]: row for row in board.rows()} == {row["model"]: row for row in before}
    values = list(map(float, board.texts(f"{cells} > [data-figure]")))
    assert len(set(values)) > 3
    assert values == sorted(values, reverse=sort.startswith("-"))
    page.get_by_text("Export this table").click()
    page.get_by_label("Format").select_option("CSV")
    expect(page.locator("#export pre")).to_contain_text("Rank,Model", timeout=60_000)
    exported = csv.DictReader(board.text("#export pre").splitlines())
    assert [row["Model"] for row in exported] == board.texts("tbody .name")


def test_a_sort_from_a_later_table_leads_to_the_top_of_the_one_order(board):
    page = visit(board)
    page.locator("[data-sort='test:weirdml']").last.press("Enter")
    expect(page.locator("[data-sort='test:weirdml']")).to_be_focused()
    expect(page.locator("[data-model]").first).to_be_in_viewport()


def test_a_cell_opens_from_the_keyboard_and_cites_the_line_that_the_models_page_does(board):
    page = visit(board)
    assert board.count("td[tabindex]") == board.count("table.scores")
    page.locator("td.total a").first.focus()
    for key in ("Tab", "ArrowDown", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    second = board.rows()[1]["model"]
    note = page.get_by_role("dialog")
    expect(note).to_be_focused()
    expect(note).to_contain_text("WeirdML")
    link = note.get_by_role("link", name=", line ").get_attribute("href")
    assert "#L" in link
    expect(note.get_by_role("button", name="Check at the source")).to_be_visible()
    findings = Axe().run(page)
    assert findings.violations_count == 0, findings.generate_report()
    page.keyboard.press("Escape")
    expect(page.locator(f"[data-model='{second}'] td.test").nth(1)).to_be_focused()
    assert board.count("td[tabindex]") == board.count("table.scores")
    visit(board, f"models/{second}/")
    assert board.count(f"a[href='{link}']") > 0


def test_offline_the_board_stays_and_custom_waits_for_the_connection(new_reader, site):
    reader = new_reader(site)
    visit(reader).wait_for_selector("html[data-kept]")
    page = visit(reader)
    before = reader.rows()
    page.context.set_offline(True)
    page.get_by_role("tab", name="Custom").hover()
    expect(page.locator("#wait")).to_contain_text("needs the connection")
    assert (reader.outcome(), reader.rows()) == ("verified", before)
    page.get_by_role("tab", name="Custom").click()
    page.get_by_role("tab").first.click()
    assert (reader.outcome(), reader.rows()) == ("verified", before)
    page.get_by_role("tab", name="Custom").click()
    page.context.set_offline(False)
    expect(page.locator("[data-model]").first).to_be_visible(timeout=30_000)
    expect(page.locator("#wait")).to_be_hidden()
    assert reader.outcome() == "verified"


def test_on_a_phone_each_number_keeps_its_name_and_no_gap_lies_over_a_cell(board):
    page = visit(board, width=390)
    page.locator(".scroller").first.evaluate("scroller => scroller.scrollTo(420, 0)")
    page.locator("tr.at_least").nth(2).evaluate("row => row.scrollIntoView({block: 'center'})")
    page.evaluate("new Promise(drawn => requestAnimationFrame(() => requestAnimationFrame(drawn)))")
    assert set(page.evaluate(IN_SIGHT)) == {True}
    assert set(page.locator(".gaps").evaluate_all(GAPS_OVER_CELLS)) == {False}


@pytest.mark.parametrize("width", [360, 390])
def test_on_a_phone_price_and_score_are_in_view_together(board, width):
    page = visit(board, "?show=price", width)
    row = page.locator("[data-model]").first
    row.evaluate("row => row.scrollIntoView({block: 'center'})")
    for part in (".name", "[data-figure=score]", "[data-figure=price]"):
        expect(row.locator(part)).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("code", ["LiveBench Agentic Coding", "WeirdML", "LiveBench"]),
        ("PyTorch+coding", ["WeirdML"]),
        ("picture", ["ZeroBench"]),
        ("codex", []),
    ],
)
def test_a_search_finds_tests_by_their_descriptions(board, typed, found):
    visit(board, f"?q={typed}")
    assert board.texts(".aside-note a") == found
