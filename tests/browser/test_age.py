"""The pages say how old the evidence is, by the reader's clock."""

import pytest

pytestmark = pytest.mark.browser

SPAN = "Evidence: 17 Jul to 29 Sep 2026"


def set_clock(reader, moment):
    reader.page.add_init_script(f"Date.now = () => Date.parse('{moment}')")


@pytest.mark.parametrize("zone", ["America/Los_Angeles", "Pacific/Auckland"])
def test_the_first_screen_says_when_the_evidence_is_old(new_reader, default_site, zone):
    reader = new_reader(default_site, timezone_id=zone, viewport={"width": 375, "height": 667})
    for moment, warning in [
        ("2026-10-15T23:59Z", ""),
        ("2026-10-16T00:00Z", ", some over 90 days old"),
        ("2026-12-29T00:00Z", ", over 90 days old"),
    ]:
        set_clock(reader, moment)
        assert reader.open() == "verified"
        assert reader.text(".age") == SPAN + warning
        assert reader.page.locator(".age").bounding_box()["y"] < 667


def test_each_test_has_its_own_age_and_a_past_page_that_days(new_reader, default_site):
    reader = new_reader(default_site)
    set_clock(reader, "2026-12-01T00:00Z")
    reader.open("tests/")
    assert reader.count(".age") == reader.count(".catalogue li")
    weirdml = "Evaluator's file: 17 Aug 2026, over 90 days old"
    assert {weirdml, "Evaluator's file: 29 Sep 2026"} <= set(reader.texts(".age"))
    reader.open("tests/weirdml/")
    assert reader.text(".age") == weirdml
    reader.open("embed/")
    assert reader.text(".age") == f"{SPAN}, some over 90 days old"


def test_a_past_board_has_the_age_that_it_had(seasoned):
    for page in ("", "tests/facts/"):
        seasoned.open(page)
        assert "1 Jan to 4 Jan 2026" in seasoned.text(".age")
        seasoned.open(f"{page}?release=r1")
        assert ": 1 Jan 2026," in seasoned.text(".age")
