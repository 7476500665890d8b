"""Export this table: what is on screen, in the words of `board --format`."""

import csv
import io

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

pytestmark = pytest.mark.browser

STARTING_MS = 60_000


def export(reader, address, name):
    reader.open(address)
    reader.page.get_by_text("Export this table").click()
    reader.page.get_by_label("Format").select_option(name)
    reader.page.get_by_role("button", name=f"Copy {name}").wait_for(timeout=STARTING_MS)
    return reader.page.locator("#export pre").text_content()


@pytest.mark.parametrize(
    ("address", "name", "options"),
    [
        ("?release=r1", "Markdown", ["--release", "r1"]),
        ("?view=custom&weights=agency:3,reasoning:1", "LaTeX", ["--weights", "agency=3,reasoning=1"]),
    ],
)
def test_the_page_copies_what_the_command_prints(seasoned, seasoned_folder, address, name, options):
    export(seasoned, address, name)
    page = seasoned.page
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.get_by_role("button", name=f"Copy {name}").click()
    expect(page.get_by_text("Copied.")).to_be_visible()
    printed = seasoned_folder.run("board", "--format", name, *options).stdout
    assert page.evaluate("navigator.clipboard.readText()") == printed


def test_the_download_follows_the_order_and_the_search(seasoned):
    def names(text):
        return [row["Model"].split()[0].lower() for row in csv.DictReader(io.StringIO(text))]

    page = seasoned.page
    assert names(export(seasoned, "?sort=-model", "CSV")) == [row["model"] for row in seasoned.rows()]
    page.get_by_role("searchbox").fill("borealis")
    expect(page.locator("#export pre")).not_to_contain_text("Atlas")
    with page.expect_download() as download:
        page.locator("#export a[download]").click()
    assert download.value.suggested_filename == "overall-r4.csv"
    assert names(download.value.path().read_text(encoding="utf-8-sig")) == ["borealis"]


def test_it_is_accessible_and_fits_a_phone(seasoned):
    export(seasoned, "", "Markdown")
    for width in (360, 1440):
        seasoned.page.set_viewport_size({"width": width, "height": 800})
        findings = Axe().run(seasoned.page)
        assert findings.violations_count == 0, findings.generate_report()
        assert seasoned.page.evaluate("document.documentElement.scrollWidth") <= width


def test_a_page_that_fails_its_check_offers_nothing(new_reader, site_copy):
    (site_copy / "api/v1/board.json").write_text("{}")
    reader = new_reader(site_copy)
    reader.open()
    assert reader.outcome() == "failed"
    expect(reader.page.locator("#export")).to_be_hidden()
