"""Free text may quote a held model's figure."""

import pytest

from proofboard.answers.withheld import release_summary
from proofboard.engine.replay import replay
from proofboard.evidence import Presentation
from proofboard.site.data.feed import atom_feed
from tests.answers.test_answers import ask, everything, timeline
from tests.boards import Board, hold, lift, model, result, results, withdrawal


@pytest.fixture
def board(tmp_path):
    return Board(tmp_path).release(model("atlas", name="Big Sky"), *results("atlas", 71), model("borealis"))


def published(board):
    folder = board.load()
    return atom_feed(Presentation("Example Board"), replay(folder.evidence), folder.seals).decode()


@pytest.mark.parametrize(
    ("entries", "summary"),
    [
        ([result("atlas", "coding", 83, revision="Again.")], "The leader now has 83 on Coding."),
        ([], "Nobody has passed **big-sky**, which is first."),
        ([], "The best score is still _71.00_."),
        ([], "The best score is still 71 %."),
    ],
)
def test_a_summary_that_may_quote_a_held_model_waits_for_the_lift(board, entries, summary):
    board.release(*entries, summary=summary).release(hold("atlas"))
    assert summary not in published(board) + everything(board)
    assert "Withheld while a hold stands" in published(board)
    board.release(lift("atlas"))
    assert summary in published(board)


@pytest.mark.parametrize(
    ("entries", "summary"),
    [
        ([result("borealis", "coding", 40)], "Records 12 rows of 28 July 2026, and GPT-15.5."),
        ([result("atlas", "coding", 83, revision="Again.")], "North regraded its runs."),
    ],
)
def test_a_summary_that_cannot_quote_one_stays(board, entries, summary):
    told = timeline(board.release(*entries, summary=summary).release(hold("atlas")))
    assert release_summary(told, told.board("r2")) == {"text": summary, "withheld": None}


def test_no_reason_quotes_a_held_models_figure(board):
    board.release(
        model("atlas", revision="Renamed, at 98.76."),
        result("borealis", "coding", 40),
        withdrawal("atlas", "facts", reason="It was 98.76."),
    )
    board.release(result("borealis", "coding", 41, revision="Swapped with Big Sky's 98.76."))
    assert "98.76" in everything(board)
    assert "98.76" not in everything(board.release(hold("atlas")))


def test_a_holds_reason_loses_its_figures_and_keeps_the_rest(board):
    board.release(model("atlas", name="Atlas 4.8", revision="Renamed."))
    board.release(hold("atlas", reason="Atlas 4.8 may have seen 3 tests: 71.00 and 71% are in doubt."))
    reason = "Atlas 4.8 may have seen 3 tests: [figure withheld] and [figure withheld] are in doubt."
    receipt = ask(board, "model", "atlas")
    assert receipt["hold"]["reason"] == ask(board, "release", "r3")["holds"][0]["reason"] == reason
    assert receipt["history"][0]["events"] == [f"Held by Editors: {reason}"]
    assert "71.00" not in everything(board)
