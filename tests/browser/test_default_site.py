"""The default board, as its readers get it."""

import json
from collections import Counter

import pytest

pytestmark = pytest.mark.browser


def published_rows(site, view):
    rows = json.loads((site / "api/v1/board.json").read_bytes())["views"][view]
    return [{key: value for key, value in row.items() if key != "missing"} for row in rows]


def test_the_board_shows_the_expected_figures(default):
    assert default.open() == "verified"
    rows = default.rows()
    assert Counter(row["status"] for row in rows) == {"ranked": 9, "at_least": 12, "early": 8}
    assert (rows[0]["rank"], rows[0]["figure"]) == (1, "70.13")
    assert default.text("[data-model] .name") == "Claude Fable 5 with refusal fallback"
    line = " ".join(default.text(".check p").split())
    assert line.startswith("Recomputed in your browser · release ")
    assert line.endswith(" · Derived values scored: 0")


def test_each_tab_shows_its_own_view_at_its_own_address(default, default_site):
    default.open()
    for view in ["agency", "reasoning", "knowledge", "visual", "agents"]:
        default.page.get_by_role("tab", name=view).click()
        assert default.page.url == f"{default.url}?view={view}"
        assert default.rows() == published_rows(default_site, view)
    default.page.reload()
    assert default.rows() == published_rows(default_site, "agents")


def test_tabs_follow_the_keyboard_and_the_back_button(default, default_site):
    default.open()
    default.page.get_by_role("tab", name="Overall").press("ArrowLeft")
    assert default.text("[role=tab][aria-selected=true]:focus") == "Agents"
    default.page.go_back()
    default.page.wait_for_selector("#tab-overall[aria-selected=true]")
    assert default.rows() == published_rows(default_site, "overall")


def test_old_figures_never_sit_under_a_new_tab(default):
    default.open()
    click_and_read = "tab => { tab.click(); return document.querySelector('#view').innerText }"
    assert default.page.locator("#tab-visual").evaluate(click_and_read) == ""


def test_every_models_page_shows_the_figure_that_the_board_does(default, default_site):
    for row in published_rows(default_site, "overall")[::4]:
        assert default.open(f"models/{row['model']}/") == "verified"
        assert default.texts(".sum tfoot [data-figure=score]") == ([row["figure"]] if row["figure"] else [])


def test_rank_name_and_figure_show_on_a_phone_without_scrolling(default):
    default.page.set_viewport_size({"width": 360, "height": 640})
    default.open()
    scores = default.page.locator("[data-figure=score]")
    assert max(scores.evaluate_all("all => all.map(each => each.getBoundingClientRect().right)")) <= 360
    assert scores.first.bounding_box()["y"] < 640


def test_a_heading_too_long_for_its_column_breaks_before_a_capital(default):
    default.page.set_viewport_size({"width": 1440, "height": 800})
    default.open()
    heading = default.page.locator("thead a[href*=bullshitbench]").first
    heading.evaluate("link => Object.assign(link.style, { font: '12px monospace', letterSpacing: '1px' })")
    widths = heading.evaluate("""link => {
      const range = new Range();
      range.selectNodeContents(link);
      return [...range.getClientRects()].map(line => line.width).filter(Boolean);
    }""")
    assert [round(13 * width / sum(widths)) for width in widths] == [len("Bullshit"), len("Bench")]
    assert heading.bounding_box()["height"] > 20


def test_a_second_page_needs_no_python(default):
    default.open("changelog/")
    seen = len(default.requests)
    assert default.open("models/claude-fable-5/") == "verified"
    assert [url for url in default.requests[seen:] if "/pyodide." in url] == []


def test_served_pages_hold_no_figure_and_no_row(default_site):
    for page in default_site.rglob("*.html"):
        html = page.read_text(encoding="utf-8")
        assert not any(mark in html for mark in ("data-figure", "data-model", "70.13")), page
