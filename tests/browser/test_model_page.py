"""A model's page, today and on a past day, and the ways to it."""

import re
from fractions import Fraction

import pytest

from tests.browser.made_up import HELD_NUMBERS
from tests.browser.sweeping import layout_faults

pytestmark = pytest.mark.browser


def test_a_past_day_is_named_and_leads_to_todays_figures(eventful):
    assert eventful.open("models/atlas/?release=r1") == "verified"
    assert eventful.text(".standings [data-figure=score]") == "80.00"
    assert "release r1, on 2026-01-01" in eventful.text("#past")
    assert eventful.count(".propose") == 0
    assert list(layout_faults(eventful)) == []
    eventful.page.get_by_role("link", name="today's figures").click()
    assert eventful.outcome() == "verified"
    assert (eventful.text(".standings [data-figure=score]"), eventful.count("#past")) == ("79.50", 0)


def test_a_held_model_has_no_figure_on_a_day_before_its_hold(eventful):
    assert eventful.open("models/secret/?release=r1") == "verified"
    assert eventful.count("[data-figure]") == 0
    assert not any(number in eventful.page.content() for number in HELD_NUMBERS)


def test_each_changelog_entry_links_to_its_board(eventful):
    eventful.open("changelog/")
    links = eventful.page.locator(".that-day").evaluate_all("links => links.map(link => link.href)")
    assert links == [f"{eventful.url}?release={release}" for release in ("r2", "r1")]


def test_a_link_to_the_sum_arrives_at_a_column_that_adds_up(default):
    default.open("models/gpt-5.5/#sum")
    assert default.page.evaluate("Math.abs(document.getElementById('sum').getBoundingClientRect().top)") < 100
    terms = default.texts("#sum [data-figure=points]")
    assert sum(map(Fraction, terms)) == Fraction(default.text("#sum [data-figure=total]")) > 0


def test_a_mean_is_not_called_printed_and_a_hash_is_whole_only_on_request(default):
    default.open("models/gpt-5.5/")
    assert "Worked out here" in default.text(".result:has(.components) dd")
    assert default.text(".result:has(.facts):not(:has(.components)) dd") == "As its source printed it."
    assert not re.search("[0-9a-f]{32}", default.page.inner_text("main"))
    default.page.locator(".hash summary").first.click()
    assert re.search("[0-9a-f]{64}", default.page.inner_text("main"))


def test_a_fact_that_is_not_on_record_reads_unknown(eventful):
    eventful.open("models/atlas/")
    assert eventful.texts("#facts dd") == ["unknown"] * 6


def test_a_past_day_holds_in_the_top_line_and_on_the_way_to_a_test(eventful):
    eventful.open("models/atlas/?release=r1")
    links = eventful.page.locator(".test-name").evaluate_all("links => links.map(link => link.search)")
    assert set(links) == {"?release=r1"}
    assert eventful.text(".check .dot + a") == "release r1"
    eventful.page.locator(".test-name").first.click()
    eventful.page.wait_for_selector(".finding")
    assert eventful.text(".check .dot + a") == "release r1"


def test_the_first_screen_of_a_phone_names_the_gap_of_a_model_with_no_rank(default):
    default.open()
    unranked = next(row["model"] for row in default.rows() if row["status"] == "at_least")
    size = default.page.viewport_size
    default.page.set_viewport_size({"width": 360, "height": 640})
    default.open(f"models/{unranked}/")
    box = default.page.locator("#no-rank").bounding_box()
    default.page.set_viewport_size(size)
    assert box["y"] + box["height"] < 640
    assert default.texts("#no-rank a") == default.texts("#sum tr:has-text('missing') a")
