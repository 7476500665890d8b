"""The browser checks today's board at once, and a past board before any answer that reads it."""

import json

import pytest

from proofboard.answers.check import Mismatch, check
from proofboard.answers.queries import answer, usual_queries
from proofboard.answers.timeline import Timeline
from proofboard.engine.canonical import canonical, digest
from proofboard.engine.replay import replay
from tests.boards import Board, model, result, results


@pytest.fixture
def board(tmp_path):
    board = Board(tmp_path).release(model("atlas"), *results("atlas", 50))
    for value in (51, 52, 53):
        board.release(result("atlas", "facts", value, revision="Regraded."))
    return board


def checked(evidence, report):
    return check(canonical(evidence).encode(), canonical(report).encode())


def forged(board):
    """The second board has another value, and the release's digest is mended to match."""
    evidence, report = json.loads(canonical(board.load().document)), board.report()
    evidence["releases"][1]["sources"][0]["results"][0]["value"] = "99"
    report["history"][1]["release_sha256"] = digest(evidence["releases"][1])
    return checked(evidence, report)


@pytest.mark.parametrize(
    "query",
    [
        {"kind": "view", "view": "overall", "release": "r2"},
        {"kind": "view", "view": "custom", "release": "r2"},
        {"kind": "view", "view": "overall", "release": "r3"},  # It says what changed since r2.
        {"kind": "test", "test": "facts", "release": "r2"},
        {"kind": "model", "model": "atlas", "release": "r2"},
        {"kind": "model", "model": "atlas"},
        {"kind": "release", "release": "r2"},
        {"kind": "release", "release": "r3"},
        {"kind": "charts"},
    ],
    ids=canonical,
)
def test_an_edited_past_board_fails_each_answer_that_reads_it_every_time(board, query):
    timeline = forged(board)
    for _ in range(2):
        with pytest.raises(Mismatch, match="after release r2"):
            answer(timeline, canonical(query))


def test_an_edited_past_board_leaves_todays_as_it_was(board):
    query = canonical({"kind": "view", "view": "overall"})
    assert answer(forged(board), query) == answer(Timeline(replay(board.load().evidence)), query)


@pytest.mark.parametrize(
    "edit",
    [
        lambda history: history[0].update(release_sha256="0"),
        lambda history: history[0].update(methodology_sha256="0"),
        lambda history: history[0].update(views_sha256=None),
        lambda history: history[0].pop("views_sha256"),
        lambda history: history[-1].update(views_sha256="0"),
        lambda history: history.pop(0),
        lambda history: history.append(history[-1]),
        lambda history: history.clear(),
    ],
)
def test_todays_board_must_be_tied_to_all_the_evidence_at_once(board, edit):
    report = board.report()
    edit(report["history"])
    with pytest.raises(Mismatch, match="not the evidence that"):
        checked(board.load().document, report)


def test_answers_are_those_of_a_whole_replay(board):
    whole, timeline = Timeline(replay(board.load().evidence)), checked(board.load().document, board.report())
    for query in reversed(list(usual_queries(whole))):
        assert answer(timeline, query) == answer(whole, query)
