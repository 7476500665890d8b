"""Replay reuses what a release left alone. That must never show in any board."""

from dataclasses import replace
from random import Random

import pytest

from proofboard.engine.canonical import digest
from proofboard.engine.counting import assess
from proofboard.engine.history import Digester, views_digests, views_report
from proofboard.engine.replay import replay, replay_on_demand
from proofboard.engine.standing_evidence import StandingEvidence
from proofboard.engine.views import official_views, stand
from tests.boards import Board, model, result, results, withdrawal
from tests.random_boards import TEST_KINDS, random_history, write_history


def scored_afresh(evidence, boards):
    """Each of `boards` scored from nothing. Only the label carries over, as the rules say."""
    standing, labelled = StandingEvidence(evidence.methodologies), set()
    for board in boards:
        standing.apply(board.release)
        assessments = {
            name: assess(
                entry,
                standing.live.get(name, {}).values(),
                standing.methodology,
                standing.statements,
                entered=standing.effective,
                hold=standing.holds.get(name),
                was_labelled=name in labelled,
                counted_before={},
            )
            for name, entry in standing.models.items()
        }
        labelled = {name for name, each in assessments.items() if each.labelled}
        views = official_views(standing.methodology)
        standings = {
            name: {view.id: stand(each, view) for view in views.values()}
            for name, each in assessments.items()
        }
        yield replace(board, views=views, assessments=assessments, standings=standings)


def findings(board):
    return {name: (each.counted, each.set_aside) for name, each in board.assessments.items()}


def assert_as_afresh(folder):
    evidence = folder.load().evidence
    boards = replay(evidence)
    afresh = list(scored_afresh(evidence, boards))
    assert list(map(findings, boards)) == list(map(findings, afresh))
    assert list(map(views_report, boards)) == list(map(views_report, afresh))
    assert list(views_digests(boards)) == [digest(views_report(each)) for each in afresh]
    # As a browser reads them: the last first, and then any.
    pending, digester = replay_on_demand(evidence), Digester()
    for at in (-1, *Random(0).sample(range(len(boards)), len(boards))):
        assert digester.digest(pending[at]) == digest(views_report(afresh[at]))
        assert findings(pending[at]) == findings(afresh[at])
        assert carried_over(pending[at]) == carried_over(boards[at])


def carried_over(board):
    return [(name, each.entered, each.labelled) for name, each in board.assessments.items()]


@pytest.mark.parametrize("seed", range(25))
def test_replay_equals_scoring_each_release_afresh(tmp_path, seed):
    dice = Random(seed)
    history = random_history(dice, most_releases=10)
    # Models come and go, and tie with each other, between the releases that change the others.
    for number, entries in enumerate(history):
        entries += [model(f"tied-{number}"), *results(f"tied-{number}", dice.choice([0, 1]), coding=None)]
        entries += [model(f"brief-{number}"), *([withdrawal(f"brief-{number - 1}")] if number else [])]
    assert_as_afresh(write_history(tmp_path, history))


def test_nothing_is_reused_across_a_calibration(tmp_path):
    board = write_history(tmp_path / "board", random_history(Random(1)))
    board.release(model("atlas"), *results("atlas", "0.5", coding=None))
    tests = TEST_KINDS | {"vision": {"scale": {"worst": -20, "best": 120}}, "terminal": {"weight": 5}}
    board.signed_methodology("2.0", tmp_path / "key", tests=tests)
    board.release(methodology="2.0", calibration=True).release(model("later"))
    assert_as_afresh(board)


def test_a_board_with_no_models_has_a_digest(tmp_path):
    assert_as_afresh(Board(tmp_path).release().release(model("atlas")).release(withdrawal("atlas")))


def test_the_last_board_alone_has_the_label_and_the_day_of_entry(tmp_path):
    served = {"served": "fallback_on"}
    board = Board(tmp_path).release(
        model("atlas", refusal_fallback=True), result("atlas", "facts", 50, **served)
    )
    board.release(withdrawal("atlas", "facts", **served))
    board.release(result("atlas", "coding", 50, served="fallback_off"))
    first, *_, last = replay_on_demand(board.load().evidence)
    assert carried_over(last) == [("atlas", first.effective, True)]
