from datetime import datetime, timedelta, timezone
from xml.etree.ElementTree import fromstring

from bs4 import BeautifulSoup

from proofboard.engine.replay import replay
from proofboard.evidence import Presentation
from proofboard.site.data import feed
from tests.boards import Board, hold, lift, model, result, results, withdrawal

ATOM = {"": "http://www.w3.org/2005/Atom"}
EXAMPLE = Presentation("Example Board")


def feed_of(board, presentation=EXAMPLE):
    folder = board.load()
    return fromstring(feed.atom_feed(presentation, replay(folder.evidence), folder.seals))


def texts(element, path):
    return [found.text for found in element.iterfind(path, ATOM)]


def paragraphs(board):
    contents = texts(feed_of(board), "entry/content")
    return [[line.text for line in BeautifulSoup(content, "html.parser")("p")] for content in contents]


def news(board):
    """Each entry, without the last line, which tells of its seal."""
    return [lines[:-1] for lines in paragraphs(board)]


def test_an_entry_is_a_draft_until_it_is_sealed_and_keeps_its_id(tmp_path):
    board = Board(tmp_path).release(model("atlas"))
    [as_draft] = texts(feed_of(board), "entry/id")
    assert board.run("release").exit_code == 0
    board.release(model("zephyr"))
    assert texts(feed_of(board), "entry/title") == ["Release r2 (draft)", "Release r1"]
    assert [lines[-1] for lines in paragraphs(board)] == [
        "Draft: not sealed, so it can still change.",
        f"Sealed: {board.load().seals[0].seal}",
    ]
    assert texts(feed_of(board), "entry/id")[1] == as_draft


def test_says_what_each_release_did_newest_first_and_gives_no_figure(tmp_path):
    board = Board(tmp_path).release(
        model("zephyr"), *results("zephyr", 90), model("atlas"), *results("atlas", 10), model("slip")
    )
    board.release(
        result("atlas", "coding", 20, revision="Was 10."), withdrawal("zephyr", "facts"), hold("atlas")
    )
    board.release(lift("atlas"), withdrawal("slip"), summary="A ruling.")
    assert news(board) == [
        ["A ruling.", "Models withdrawn: Slip.", "Holds lifted: Atlas."],
        ["New results.", "Held: Atlas.", "Results: 1 revised, 1 withdrawn."],
        [
            "New results.",
            "Methodology 1.0 takes effect.",
            "Models added: Atlas; Slip; Zephyr.",
            "Results: 12 added.",
        ],
    ]


def test_the_fallback_label_follows_a_name_even_in_an_entry_from_before_it(tmp_path):
    board = Board(tmp_path).release(model("atlas", refusal_fallback=True)).release(*results("atlas", 50))
    assert "Models added: Atlas with refusal fallback." in news(board)[-1]


def test_a_strangers_text_stays_text(tmp_path):
    board = Board(tmp_path).release(model("atlas"), summary="<script>a && b</script> ]]>")
    assert news(board)[0][0] == "<script>a && b</script> ]]>"
    assert texts(feed_of(board, Presentation("A\x00<b>")), "author/name") == ["A\ufffd<b>"]


def test_an_entry_keeps_its_id_as_releases_are_added(tmp_path):
    board = Board(tmp_path).release(model("atlas"))
    [first] = texts(feed_of(board), "entry/id")
    newer, older = texts(feed_of(board.release(model("zephyr"))), "entry/id")
    assert newer != older == first


def test_the_day_is_the_same_in_los_angeles_and_auckland(tmp_path):
    [updated] = texts(feed_of(Board(tmp_path).release(model("atlas"))), "entry/updated")
    days = {datetime.fromisoformat(updated).astimezone(timezone(timedelta(hours=h))).date() for h in (-8, 13)}
    assert list(map(str, days)) == ["2026-01-01"]


def test_links_are_absolute_only_when_the_board_has_an_address(tmp_path):
    board = Board(tmp_path).release(model("atlas"))
    hosted = Presentation("Example Board", url="https://board.example/a")
    assert feed_of(board).find("entry/link", ATOM).get("href") == "changelog/#r1"
    assert (
        feed_of(board, hosted).find("entry/link", ATOM).get("href") == "https://board.example/a/changelog/#r1"
    )


def test_a_long_history_is_cut_to_its_latest(tmp_path, monkeypatch):
    monkeypatch.setattr(feed, "MOST_ENTRIES", 1)
    monkeypatch.setattr(feed, "MOST_NAMES", 2)
    board = Board(tmp_path).release(model("atlas")).release(*map(model, "bcde"))
    assert news(board) == [["New results.", "Models added: B; C; and 2 more."]]


def test_a_hold_may_be_lifted_after_its_model_has_left(tmp_path):
    board = Board(tmp_path).release(model("slip"), hold("slip")).release(withdrawal("slip"))
    assert news(board.release(lift("slip")))[0] == ["New results.", "Holds lifted: Slip."]
