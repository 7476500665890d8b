"""The charts, as a reader sees them and as their tables tell them."""

import pytest

from proofboard.site.build import build_site
from tests.boards import Board, model, results
from tests.browser.made_up import HELD_NUMBERS
from tests.browser.sweeping import DESK, LEFTOVERS, PHONE, layout_faults, words

pytestmark = pytest.mark.browser

COLLISIONS = """() => [...document.querySelectorAll(".plot svg")].flatMap((svg) => {
  const frame = svg.getBoundingClientRect();
  const texts = [...svg.querySelectorAll("text")]
    .map((text) => [text.textContent, text.getBoundingClientRect()]);
  const hit = (a, b) => Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 2;
  return texts.flatMap(([words, box], at) => [
    ...(box.left < frame.left - 3 || box.right > frame.right + 3 ? [`${words} is outside`] : []),
    ...texts.slice(0, at).filter(([, other]) => hit(box, other)).map(([other]) => `${words} hits ${other}`),
  ]);
})"""


def open_charts(reader, width=DESK):
    reader.page.set_viewport_size({"width": width, "height": 800})
    assert reader.open("charts/") == "verified"
    reader.page.wait_for_selector(".plot svg")


def open_tables(reader):
    for details in reader.page.locator(".behind").all():
        details.locator("summary").press("Enter")
        details.locator("table").wait_for()


def assert_labels_are_legible(reader, width):
    open_charts(reader, width)
    assert reader.count(".plot svg") == 4
    assert reader.page.evaluate(COLLISIONS) == []
    assert reader.page.evaluate("document.querySelector('.plot svg').getCTM().a") == pytest.approx(1, 0.01)


@pytest.mark.parametrize("width", [PHONE, 700, DESK])
def test_labels_keep_their_size_and_never_collide(default, width):
    assert_labels_are_legible(default, width)


@pytest.mark.parametrize("width", [PHONE, 700, DESK])
def test_nor_do_they_in_a_crowd_or_with_markup_for_a_name(eventful, width):
    assert_labels_are_legible(eventful, width)


def test_the_scatter_plot_and_its_table_have_the_boards_figures(default):
    default.open()
    rows = [row for row in default.rows() if row["figure"]]
    open_charts(default)
    open_tables(default)
    assert default.texts("#dates table [data-figure=score]") == [row["figure"] for row in rows]
    assert default.texts("#dates table [data-figure=rank]") == [
        str(row["rank"]) for row in rows if row["rank"]
    ]
    marks = default.page.locator("#dates .plot .mark").evaluate_all(
        "marks => marks.map(mark => [mark.classList[1], mark.getCTM().f])"
    )
    assert [status for status, _ in marks] == [row["status"] for row in rows]
    assert marks[0][1] < marks[len(marks) // 2][1] < marks[-1][1]
    assert list(layout_faults(default)) == []


def test_the_label_follows_the_name_and_a_held_model_is_absent(eventful):
    open_charts(eventful, PHONE)
    open_tables(eventful)
    told = words(eventful)
    assert told.count("Atlas") == told.count("Atlas with refusal fallback") == 6
    assert not any(each in told for each in ("Secret", *HELD_NUMBERS))
    assert "on hold" in eventful.text("#ranks .why")
    assert "The chart has the first 30 of" in eventful.text("#gaps .why")


def test_a_gap_and_a_real_zero_differ(eventful):
    open_charts(eventful)
    kinds = eventful.page.locator("#gaps .plot .mark").evaluate_all(
        "all => all.map(each => each.classList[1])"
    )
    # The first row lacks Terminal and Vision, and has 0 for Essays.
    assert kinds[:6] == ["untested", "counted", "counted", "counted", "untested", "counted"]


def test_the_arrow_keys_and_the_pointer_read_each_mark(eventful):
    open_charts(eventful)
    plot = eventful.page.locator("#dates .plot")
    plot.press("ArrowRight")
    assert eventful.text("#dates .tip") == "Atlas with refusal fallback79.50 · rank 1Released 2025-06-01"
    plot.press("End")
    assert eventful.text("#dates .tip p") == "at least 33.00"
    plot.press("Escape")
    assert eventful.text("#dates .tip") == ""
    plot.locator(".mark.ranked").hover()
    assert "79.50" in eventful.text("#dates .tip")


def test_one_model_in_one_release_with_a_score_of_zero(tmp_path, new_reader):
    board = Board(tmp_path / "board").release(model("only"), *results("only", 0))
    reader = new_reader(build_site(board.root, tmp_path / "site").folder, timezone_id="America/Los_Angeles")
    open_charts(reader, PHONE)
    assert reader.page.evaluate(COLLISIONS) == []
    assert not LEFTOVERS.search(reader.page.inner_html("main"))
    assert reader.texts("#dates .tick")[-2:] == ["Jun 2025", "Jul 2025"]
    assert reader.count("#ranks, #gaps") == 0
    assert reader.complaints == []
