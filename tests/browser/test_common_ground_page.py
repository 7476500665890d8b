"""From a filter or a comparison to a ranking on the tests that the models share."""

import pytest

from proofboard.site.build import build_site
from tests.browser.conftest import CHECKOUT
from tests.browser.sweeping import layout_faults

pytestmark = pytest.mark.browser


def test_one_press_from_the_open_weights_filter_gives_a_ranked_list_that_its_link_reopens(
    new_reader, tmp_path
):
    reader = new_reader(build_site(CHECKOUT, tmp_path / "site").folder)
    reader.open()
    reader.page.select_option("#open", "yes")
    filtered = {row["model"] for row in reader.rows()}
    assert sum(map(int, reader.texts(".tally b"))) == len(filtered)
    offer = reader.page.locator(".offers a").first
    having = int(offer.text_content().removeprefix("All ").split()[0])
    assert reader.count(".leaders li") > 1
    offer.click()
    reader.page.wait_for_selector("table.custom")
    rows = reader.rows()
    assert {row["model"] for row in rows} == filtered
    ranks = [row["rank"] for row in rows if row["rank"]]
    assert (len(ranks), ranks[0], ranks) == (having, 1, sorted(ranks))
    assert reader.count(".unranked .name") == min(10, len(filtered) - having)
    assert reader.text(".weighing").startswith("Common ground, not the ")
    assert "out of 10" in reader.text("th.total")
    assert list(layout_faults(reader)) == []

    assert reader.open(reader.page.url.removeprefix(reader.url)) == "verified"
    assert reader.rows() == rows
    reader.page.click("#tab-overall")
    assert reader.page.url == f"{reader.url}?open=yes"
    assert reader.complaints == []


def test_a_comparison_offers_the_tests_that_its_models_share(default):
    default.open("compare/?models=gpt-5.5,claude-opus-4.8")
    default.page.click(".offers a")
    default.page.wait_for_selector("table.custom")
    assert [row["rank"] for row in default.rows()] == [1, 2]


def test_custom_weights_carry_over_to_a_comparison_in_the_boards_units(default):
    default.open("?view=custom&weights=agency:3,reasoning:1")
    first, second = default.rows()[:2]
    cells = default.texts(f"[data-model='{first['model']}'] [data-figure=value]")
    for row in (first, second):
        default.page.check(f".pick input[value='{row['model']}']")
    default.page.click("#picked .go")
    default.page.wait_for_selector(".versus")
    assert "Agency 75%, Reasoning 25%." in default.text(".notice.custom")
    assert default.texts(".overall [data-figure=score]") == [first["figure"], second["figure"]]
    compared = default.texts("[data-test] td:nth-child(2) > .value [data-figure]")
    assert compared[: len(cells)] == cells != []
