"""The main page: the Explorer, search, sorting, past boards, picking rows and citing."""

import json

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from proofboard.site.build import build_site
from tests.boards import TESTS, Board, model, result
from tests.browser.made_up import MARKUP

pytestmark = pytest.mark.browser

# Holds back every message to the worker until `letGo()`, as a worker that is slow would.
STALL_THE_WORKER = """() => {
  const post = MessagePort.prototype.postMessage;
  window.held = [];
  MessagePort.prototype.postMessage = function (...message) { held.push(() => post.apply(this, message)) };
  window.letGo = () => { MessagePort.prototype.postMessage = post; held.forEach(send => send()) };
}"""

CELLS = """rows => rows.map(row =>
  [...row.querySelectorAll(".test")].map(cell => cell.querySelector("[data-figure=value]")?.textContent))"""


def visit(reader, address=""):
    reader.page.set_viewport_size({"width": 1280, "height": 800})
    assert reader.open(address) == "verified"
    return reader.page


def settled(reader):
    reader.page.wait_for_selector("#view[aria-busy=false]")
    return reader.rows()


def ranks(reader):
    return {row["model"]: row["rank"] for row in reader.rows()}


def sort_by(page, column):
    page.locator(f"[data-sort='{column}']").first.press("Enter")


def test_the_custom_tab_agrees_with_the_command_line(seasoned, seasoned_folder):
    page = visit(seasoned, "?view=custom&weights=agency:3,visual:1")
    printed = json.loads(seasoned_folder.run("board", "--weights", "agency=3,visual=1", "--json").stdout)
    assert seasoned.rows() == [
        {key: value for key, value in row.items() if key != "missing"} for row in printed["views"]["custom"]
    ]
    assert seasoned.text(".lede p") == "Your own weights, not the Example Score. Agency 75%, Visual 25%."
    sliders = page.get_by_role("slider").evaluate_all("all => all.map(each => `${each.name}:${each.value}`)")
    assert sliders == ["agency:3", "reasoning:0", "knowledge:0", "visual:1", "language:0"]


def test_presets_and_sliders_write_the_address_and_back_undoes_a_whole_move(seasoned):
    page = visit(seasoned)
    page.get_by_role("tab", name="Custom").click()
    page.get_by_role("button", name="Builder").click()
    builder = settled(seasoned)
    for _ in range(3):
        page.get_by_role("slider", name="Language").press("PageUp")
    weights = "agency:75,reasoning:25,knowledge:0,visual:0,language:30"
    expect(page).to_have_url(f"{seasoned.url}?view=custom&weights={weights}")
    assert settled(seasoned) != builder
    page.go_back()
    expect(page.get_by_role("button", name="Builder")).to_have_attribute("aria-pressed", "true")
    assert settled(seasoned) == builder


def test_a_slow_worker_gets_one_question_and_leaves_no_stale_figure(seasoned):
    page = visit(seasoned, "?view=custom&weights=agency:1")
    page.evaluate(STALL_THE_WORKER)
    for weight in "123":
        page.locator("[name=visual]").fill(weight)
    expect(page.locator("#working")).to_contain_text("Working it out")
    assert (seasoned.count("[data-figure]"), page.evaluate("held.length")) == (0, 1)
    page.evaluate("letGo()")
    assert seasoned.text(".lede p").endswith("Agency 25%, Visual 75%.")
    assert seasoned.text("#working") == ""


def test_nearing_the_custom_tab_starts_python(seasoned):
    page = visit(seasoned)
    with page.context.expect_event("request", lambda request: "/pyodide." in request.url):
        page.get_by_role("tab", name="Custom").hover()


@pytest.mark.parametrize(("weights", "words"), [("agency:0", "Every weight is 0"), (MARKUP, "not be read")])
def test_bad_weights_get_a_calm_message_and_a_way_on(seasoned, weights, words):
    page = visit(seasoned, f"?view=custom&weights={weights}")
    assert words in seasoned.text("#view")
    assert seasoned.count("[data-figure]") == 0
    page.locator("[name=agency]").press("ArrowRight")
    assert settled(seasoned)[0]["figure"] == "8.00"


def test_search_and_provider_change_no_rank_and_follow_the_history(default):
    page = visit(default)
    before = ranks(default)
    page.get_by_label("Provider", exact=True).select_option("OpenAI")
    page.get_by_role("searchbox").press_sequentially("gpt56 terra")
    assert ranks(default) == {"gpt-5.6-terra": before["gpt-5.6-terra"]}
    assert default.text("#count") == "1 of 29 models. Ranks are unchanged."
    expect(page).to_have_url(f"{default.url}?provider=OpenAI&q=gpt56+terra")
    page.go_back()
    expect(page.get_by_role("searchbox")).to_have_value("")
    assert set(default.texts(".provider")) == {"OpenAI"}
    page.go_forward()
    expect(page.locator("[data-model]")).to_have_count(1)


def test_a_provider_is_one_choice_whatever_its_case(default):
    visit(default, "?provider=openai")
    assert set(default.texts(".provider")) == {"OpenAI"}
    assert [name.lower() for name in default.texts("#provider option")].count("openai") == 1


def test_a_search_that_finds_nothing_offers_everything_again(default):
    page = visit(default, "?q=zzz&provider=Nobody")
    assert default.count("[data-model]") == 0
    page.get_by_role("button", name="Show every model").click()
    assert (len(default.rows()), page.url) == (29, default.url)


def test_sorting_is_numeric_with_gaps_last_both_ways_and_changes_no_rank(default):
    page = visit(default)
    before = ranks(default)
    cells = page.locator(".board").first.locator("tbody .test:nth-last-child(2)")
    for descending in (True, False):
        sort_by(page, "test:zerobench")
        shown = [text.removesuffix(" (best)") for text in cells.all_text_contents()]
        numbers = sorted((text for text in shown if text != "missing"), key=float, reverse=descending)
        assert shown[-1] == "missing"
        assert shown[: len(numbers)] == numbers
        assert ranks(default) == before
    assert default.text("[aria-sort=ascending] :focus") == "Sort by ZeroBench, %"
    visit(default, "?sort=-rank")
    assert list(ranks(default).values())[:10] == [9, 8, 7, 6, 5, 4, 3, 2, 1, None]


def test_a_past_board_has_its_own_methodology_and_says_that_it_is_past(seasoned):
    page = visit(seasoned)
    assert seasoned.count("[data-sort='test:terminal']") == 0
    page.get_by_label("Release", exact=True).select_option("r1")
    assert (settled(seasoned)[1]["model"], seasoned.rows()[1]["figure"]) == ("borealis", "66.00")
    assert seasoned.count("[data-sort='test:terminal']") > 0
    assert "after release r1, on 2026-01-01, under methodology 1.0" in seasoned.text("#past")
    links = page.locator("#view :is(tbody, thead) a").evaluate_all("all => all.map(each => each.search)")
    assert set(links) == {"?release=r1"}
    assert "r4" not in page.locator(".check").inner_text()
    page.get_by_role("link", name="Go to the latest").click()
    expect(page.locator("#past")).to_be_hidden()


def test_a_model_held_today_has_no_figure_on_a_past_board(eventful):
    page = visit(eventful, "?release=r1&sort=rank")
    assert "77.77" not in page.content()
    assert "Under review." in eventful.text("[data-model=secret]")


def test_two_to_four_ticked_rows_lead_to_their_comparison(default):
    page = visit(default)
    models, boxes, link = list(ranks(default)), page.locator(".pick input"), page.locator("#picked a")
    boxes.nth(0).press("Space")
    assert link.count() == 0
    for at in (1, 2, 3):
        boxes.nth(at).check()
    assert boxes.nth(4).is_disabled()
    assert link.get_attribute("href") == f"{default.url}compare/?models={','.join(models[:4])}"
    assert "Claude Fable 5 with refusal fallback" in default.text("#picked")
    page.get_by_role("button", name="Clear").click()
    assert default.count(".pick :is(:checked, :disabled)") == 0


def test_a_citation_has_the_seal_of_the_release_on_show(seasoned, seasoned_folder):
    seal = seasoned_folder.load().seals[0].seal
    page = visit(seasoned, "?release=r1")
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.get_by_role("link", name="Cite").click()
    assert seasoned.text(".citations pre") == (
        f"Example Board (2026-01-01). Example Score, release r1. Methodology 1.0. Seal {seal}."
        f" {seasoned.url}?release=r1"
    )
    page.get_by_role("button", name="Copy BibTeX").click()
    expect(page.get_by_text("Copied.")).to_be_visible()
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied.startswith("@misc{example-board-r1,\n  author = {{Example Board}},")
    assert seal in copied
    page.get_by_label("Release", exact=True).select_option("")
    expect(page.locator(".citations pre").first).to_contain_text("release r4. Methodology 2.0. Draft")


@pytest.mark.parametrize("address", ["?view=custom&pick=atlas,borealis", "?release=r1&q=zzz"])
def test_every_control_is_accessible_and_fits_a_phone(seasoned, address):
    page = visit(seasoned, address)
    page.get_by_role("link", name="Cite").click()
    page.wait_for_selector(".citations pre")
    for width, scheme in [(360, "light"), (1440, "dark")]:
        page.set_viewport_size({"width": width, "height": 800})
        page.emulate_media(color_scheme=scheme)
        findings = Axe().run(page)
        assert findings.violations_count == 0, findings.generate_report()
        assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_a_column_has_one_number_of_decimals_and_a_press_gives_the_value_as_printed(default):
    page = visit(default)
    columns = zip(*page.locator("tr[data-model]").evaluate_all(CELLS), strict=True)
    assert [{len(text.partition(".")[2]) for text in column if text} for column in columns] == [
        {decimals} for decimals in (1, 1, 1, 0, 0, 1)
    ]
    cell = page.locator("td:has(.stderr)").first
    assert cell.text_content() == "91.9 (best) ± 0.3"
    cell.click()
    assert default.texts(".cell-note p")[1:3] == ["As printed: 0.91945", "Setting: max"]
    assert "htihle" in page.locator(".cell-note a[rel]").get_attribute("href")
    page.keyboard.press("Escape")
    expect(page.locator(".cell-note")).to_have_count(0)


def test_the_page_says_that_cells_are_rounded_and_a_figure_leads_to_its_sum(default):
    page = visit(default)
    assert "Cells are rounded" in default.text(".lede")
    page.get_by_role("link", name="70.13").click()
    expect(page.locator("#sum")).to_be_in_viewport(timeout=60_000)


def test_the_heading_names_the_view_and_a_line_says_what_it_holds(default):
    page = visit(default)
    assert "Language counts, but the methodology gives it no tab" in default.text(".lede")
    for tab, about in [("Agency", "One part of the AGI Score, 30% of it"), ("Agents", "never moves the")]:
        page.get_by_role("tab", name=tab).click()
        assert default.text("h1") == tab == page.title().split(" · ")[0]
        expect(page.locator("#standfirst")).to_contain_text(about)
    page.get_by_role("tab", name="Overall").click()
    assert (default.text("h1"), default.text(".made-of b")) == ("Proofboard", "AGI Score")


def test_a_phone_has_the_key_above_the_table_and_whole_headings(default):
    page = visit(default, "?view=custom")
    page.set_viewport_size({"width": 360, "height": 640})
    key, heading = (page.locator(each).first.bounding_box() for each in (".tally .at_least", ".total button"))
    assert 0 < heading["y"] - key["y"] < 200
    assert heading["x"] + heading["width"] <= 360
    assert "a test is missing" in default.text(".tally .at_least")


def test_the_front_page_says_what_changed(seasoned):
    visit(seasoned)
    assert seasoned.text("#news") == "What changed in r4 Borealis had results change."


def site_with_tests(home, names):
    """One part with no tab, one provider, and a model that has no result."""
    tests = {
        name: {"name": name.title(), "version": "1", "evaluator": "south", "part": "all"} for name in names
    }
    board = Board(
        home / "board",
        tests=dict.fromkeys([*TESTS, "errands"]) | tests,
        parts={"all": {"name": "All", "weight": 1, "tab": False}},
        side_boards={},
        presets={},
    )
    url = "https://code.example/south/results.csv"
    values = {"atlas": 28, "borealis": 3}
    rows = (result(who, name, value, url=url) for who, value in values.items() for name in names)
    board.release(*map(model, [*values, "bare"]), *rows)
    return build_site(board.root, home / "site").folder


def test_a_board_of_one_test_has_no_lone_tab_weight_or_repeated_provider(new_reader, tmp_path):
    page = visit(new_reader(site_with_tests(tmp_path, ["sums"])))
    assert page.get_by_role("tab").count() == 0
    shown = page.locator("#view").inner_text()
    assert "no result that counts for this test" in shown
    assert not any(words in shown for words in ("weight", "Too many", "Example Labs", "Scroll"))
    assert Axe().run(page).violations_count == 0


def test_a_table_too_wide_for_the_page_says_so_and_sorts_by_its_last_column(new_reader, tmp_path):
    page = visit(new_reader(site_with_tests(tmp_path, [f"comprehension{n}" for n in range(12)])))
    assert "weight" not in page.locator("thead").first.inner_text()
    expect(page.locator(".hint").first).to_be_visible()
    for expected in (["28", "3"], ["3", "28"]):
        sort_by(page, "test:comprehension11")
        assert page.locator(".test:last-child [data-figure]").all_text_contents() == expected
    page.locator(".scroller").first.evaluate("scroller => scroller.scrollTo(9999, 0)")
    expect(page.locator(".hint").first).to_be_hidden()
    expect(page.locator("[data-model=atlas] .name")).to_be_in_viewport()
