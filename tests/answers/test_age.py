"""The age of the evidence is that of the evaluators' files."""

import yaml

from proofboard.answers.age import age_of_board, age_of_test
from proofboard.engine.replay import replay
from proofboard.engine.wording import gap_in_words
from tests.boards import NORTH, Board, model, result


def from_file(board, day, *entries):
    """Add a release whose results were read from a file of that day."""
    board.release(*entries)
    path = f"evidence_releases/r{board.releases}.yaml"
    release = yaml.safe_load((board.root / path).read_text())
    for source in release["sources"]:
        source |= {"as_of": day, "sha256": "a" * 64}
    board.write(path, release)


def ages(board, test="puzzles"):
    latest = replay(board.load().evidence)[-1]
    told = age_of_board(latest), age_of_test(latest, latest.methodology.tests[test])
    return [age and age["words"] for age in told]


def test_each_test_has_the_day_of_its_newest_file_and_the_board_their_span(tmp_path):
    board = Board(tmp_path)
    from_file(board, "2025-07-01", model("atlas"), model("birch"), result("atlas", "puzzles", 1))
    from_file(board, "2025-08-01", result("birch", "puzzles", 2))
    from_file(board, "2025-10-01", result("atlas", "facts", 3))
    assert ages(board) == ["Evidence: 1 Aug to 1 Oct 2025", "Evaluator's file: 1 Aug 2025"]
    assert ages(board, "vision")[1] is None


def test_a_typed_or_relayed_value_dates_nothing_else(tmp_path):
    board = Board(tmp_path)
    models = map(model, ("atlas", "birch", "cedar"))
    from_file(board, "2025-07-01", *models, result("atlas", "puzzles", 1), result("birch", "puzzles", 2))
    board.release(result("atlas", "puzzles", 5, revision="Regraded."))
    from_file(board, "2025-12-01", result("birch", "puzzles", 9, url=NORTH, origin="lab"))
    assert ages(board) == ["Evidence: 1 Jul 2025", "Evaluator's file: 1 Jul 2025"]
    latest = replay(board.load().evidence)[-1]
    gap = gap_in_words(latest.assessments["cedar"], latest.methodology.tests["puzzles"])
    assert gap == "no result is recorded from South"


def test_a_test_with_no_file_keeps_the_day_of_its_oldest_value(tmp_path):
    board = Board(tmp_path).release(model("atlas"), model("birch"), result("atlas", "puzzles", 1))
    board.release(result("birch", "puzzles", 2))
    assert ages(board)[1] == "Typed values: 1 Jan to 2 Jan 2026"
