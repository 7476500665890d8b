"""What the pages say of a superseded test, and of a setting that an evaluator states for all its rows."""

import pytest

from proofboard.site.build import build_site
from tests.answers.test_stated_setting import SAID, STATED, stating_board
from tests.boards import NORTH
from tests.browser.conftest import returning_reader

pytestmark = pytest.mark.browser

NEWER = "https://north.example/v2?a=1&b=2"
NOTE = "<img src=x> {{ 1 + 1 }} **New** tasks."


@pytest.fixture(scope="module")
def reader(chromium, tmp_path_factory):
    home = tmp_path_factory.mktemp("marks")
    board = stating_board(home / "board")
    marks = {"coding": {"version": "1", "by": NEWER, "note": NOTE}, "facts": {"version": "0", "by": NEWER}}
    board.write("data/board.yaml", {"format": 1, "title": "Example", "superseded": marks})
    yield from returning_reader(chromium, build_site(board.root, home / "site").folder)


@pytest.mark.parametrize(
    ("page", "place"), [("", "#superseded li"), ("tests/coding/", "#superseded"), ("tests/", ".superseded")]
)
def test_a_superseded_test_links_both_versions_and_its_note_stays_text(reader, page, place):
    assert reader.open(page) == "verified"
    [words] = reader.texts(place)
    assert "latest values are from version 1" in words
    assert words.endswith(NOTE)
    links = reader.page.locator(f"{place} a[rel]").evaluate_all("all => all.map(link => link.href)")
    assert links == [NORTH, NEWER]


def test_the_board_marks_only_the_column_whose_version_is_superseded(reader):
    assert reader.open() == "verified"
    reader.rows()
    assert set(reader.texts("th:has(.superseded) > a")) == {"Coding"}
    assert reader.page.locator("#superseded summary").inner_text().endswith("an earlier version of Coding.")
    assert reader.open("tests/facts/") == "verified"
    assert reader.count("#superseded") == 0


@pytest.mark.parametrize(
    ("page", "place"),
    [
        ("models/atlas/", ".result dt:text-is('Setting') + dd"),
        ("tests/facts/", "[data-entry=atlas]"),
        ("compare/?models=atlas,birch", "[data-test=facts]"),
    ],
)
def test_a_stated_setting_says_how_it_is_known_and_links_the_statement(reader, page, place):
    assert reader.open(page) == "verified"
    assert reader.text(f"{place} a[href='{SAID}']") == STATED["words"]


def test_so_do_a_cells_note_and_the_rules(reader):
    assert reader.open() == "verified"
    reader.page.locator("[data-model=atlas] td.test").nth(3).click()
    assert reader.text(f".cell-note a[href='{SAID}']") == STATED["words"]
    assert reader.open("methodology/") == "verified"
    assert reader.text(f"#setting a[href='{SAID}']") == "the highest effort"
    assert reader.complaints == []
