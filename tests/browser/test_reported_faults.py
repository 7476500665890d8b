"""Faults that readers of other leaderboards reported, each ruled out on the default board."""

import csv
import re
from xml.etree import ElementTree

import pytest

from tests.browser.sweeping import DESK, PHONE, addresses, published, words

pytestmark = pytest.mark.browser


def read_csv(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_a_model_that_lacks_a_test_has_no_rank_anywhere(default, default_site):
    rows = published(default_site, "api/v1/board.json")["views"]["overall"]
    complete = {row["model"] for row in rows if not row["missing"]}
    assert 0 < len(complete) < len(rows)
    assert {row["model"] for row in rows if row["rank"]} == complete
    assert {row["model"] for row in read_csv(default_site / "api/v1/board.csv") if row["rank"]} == complete
    default.open()
    assert {row["model"] for row in default.rows() if row["rank"]} == complete
    partial = next(row["model"] for row in rows if row["status"] == "at_least")
    default.open(f"models/{partial}/")
    assert default.text(".standings li:first-child small") == "Not ranked"
    feed = " ".join(ElementTree.parse(default_site / "feed.xml").getroot().itertext())
    assert not re.search(r"\brank \d", feed, re.IGNORECASE)


def test_the_changelog_names_every_revision_and_withdrawal_of_the_evidence(default, default_site):
    default.open("changelog/")
    revisions = 0
    for release in published(default_site, "api/v1/evidence.json")["releases"]:
        entry = default.page.locator(f"[data-release='{release['id']}']")
        entry.scroll_into_view_if_needed()
        entry.locator(".group").first.wait_for(state="attached")
        entry.locator("button.more").evaluate_all("all => all.forEach(each => each.click())")
        rows = [row for source in release.get("sources", []) for row in source["results"]]
        revised = [row for row in rows if "revision" in row]
        withdrawn = [row for row in release.get("withdrawals", []) if "test" in row]
        for titles, expected in [
            ("Results revised|Revisions that", revised),
            ("Results withdrawn", withdrawn),
        ]:
            links = entry.locator(".group", has_text=re.compile(f"^({titles})")).locator("a.name")
            named = links.evaluate_all("all => all.map(each => each.pathname.split('/').at(-2))")
            assert sorted(named) == sorted(row["model"] for row in expected)
        revisions += len(revised)
    assert revisions > 0


def test_every_result_shows_its_setting_and_links_its_source(default, default_site):
    releases = published(default_site, "api/v1/evidence.json")["releases"]
    sources = {source["url"] for release in releases for source in release.get("sources", [])}
    [row] = [row for row in read_csv(default_site / "api/v1/board.csv") if row["rank"] == "1"]
    settings = [cell for column, cell in row.items() if column.endswith(": setting") and cell]
    default.open(f"models/{row['model']}/")
    assert default.texts(".result dt:text-is('Setting') + dd") == settings
    links = default.page.locator(".result dt:text-is('Source') + dd a").all()
    assert len(links) == len(settings) >= 6
    assert {link.get_attribute("href") for link in links} <= sources


@pytest.mark.parametrize("width", [PHONE, DESK])
def test_a_visible_link_downloads_the_csv_with_its_components(default, width):
    default.page.set_viewport_size({"width": width, "height": 800})
    default.open()
    with default.page.expect_download() as download:
        default.page.locator("a[href$='board.csv']:visible").first.click()
    assert read_csv(download.value.path())[0]["agentic-coding / python"] == "65.0"


def test_every_date_is_the_same_in_los_angeles_and_auckland(default, default_site):
    devtools = default.page.context.new_cdp_session(default.page)
    told = []
    for zone in ("America/Los_Angeles", "Pacific/Auckland"):
        devtools.send("Emulation.setTimezoneOverride", {"timezoneId": zone})
        told.append({})
        for address in addresses(default_site):
            assert default.open(address) == "verified"
            told[-1][address] = words(default)
        assert default.page.evaluate("Intl.DateTimeFormat().resolvedOptions().timeZone") == zone
    devtools.detach()
    assert told[0] == told[1]
    assert "released 2026-06-09" in told[0]["models/claude-fable-5/"]


def test_github_pages_is_told_to_hide_nothing(default_site):
    assert (default_site / ".nojekyll").is_file()
