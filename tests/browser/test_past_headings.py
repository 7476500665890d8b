"""A past page describes its model or its test as on that day."""

import pytest

from proofboard.site.build import build_site
from tests.boards import Board, model, result, results
from tests.browser.conftest import returning_reader
from tests.browser.sweeping import layout_faults

pytestmark = pytest.mark.browser


def redescribed(folder):
    """Atlas is described anew in r3 and r4. In r4 Facts is too, and Errands is dropped."""
    board = Board(folder / "board", tests={"facts": {"caveat": "Few questions."}})
    board.release(model("atlas", provider="Old <i>Labs</i>"), *results("atlas", 50))
    board.release(result("atlas", "errands", 40))
    board.release(model("atlas", name="Atlas One", settings=["low", "high"], revision="Renamed."))
    facts = {"name": "More Facts", "version": "2", "evaluator": "north", "part": "agency"}
    tests = {"facts": facts, "errands": None, "terminal": {"part": "knowledge"}}
    board.signed_methodology("2.0", folder / "key", tests=tests, side_boards={})
    board.release(
        model("atlas", name="Atlas 1", released="2025-07-01", revision="Redated."),
        methodology="2.0",
        calibration=True,
    )
    return build_site(board.root, folder / "site").folder


def described(reader, selector):
    return [" ".join(text.split()) for text in reader.texts(selector)]


@pytest.fixture(scope="module")
def reader(chromium, tmp_path_factory):
    yield from returning_reader(chromium, redescribed(tmp_path_factory.mktemp("redescribed")))


@pytest.mark.parametrize(
    ("day", "name", "line"),
    [
        ("?release=r1", "Atlas", "Old <i>Labs</i>, released 2025-06-01."),
        ("?release=r2", "Atlas", "Old <i>Labs</i>, released 2025-06-01."),
        ("?release=r3", "Atlas One", "Example Labs, released 2025-06-01. Settings: low, high."),
        ("", "Atlas 1", "Example Labs, released 2025-07-01."),
    ],
)
def test_a_model_has_that_days_name_and_entry(reader, day, name, line):
    assert reader.open(f"models/atlas/{day}") == "verified"
    assert described(reader, "h1, .standfirst") == [name, line]
    assert reader.page.title() == f"{name} · Example Board"


def test_a_test_has_that_days_name_evaluator_weight_caveat_and_version(reader):
    assert reader.open("tests/facts/?release=r2") == "verified"
    assert described(reader, "h1, .byline") == [
        "Facts",
        "Run by South. It counts towards Knowledge, and is 15% of Example Score.",
        "Caveat. Few questions.",
    ]
    assert described(reader, "#about dd") == ["Percent", "1", "South", "https://code.example/south"]
    assert list(layout_faults(reader)) == []
    assert reader.open("tests/facts/") == "verified"
    assert described(reader, "h1, .byline") == [
        "More Facts",
        "Run by North. It counts towards Agency, and is 15% of Example Score.",
    ]
    assert described(reader, "#about dd") == ["Percent", "2", "North", "https://north.example"]


@pytest.mark.parametrize(("day", "says"), [("", "no longer uses it"), ("?release=r3", "on a side board")])
def test_a_dropped_test_was_in_use_on_its_day(reader, day, says):
    assert reader.open(f"tests/errands/{day}") == "verified"
    assert says in reader.text(".byline")
