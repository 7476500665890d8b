"""The coverage page: who was eligible at each checkpoint, and how each test stands today."""

from datetime import date

from ..canonical import Json
from ..counting import Assessment
from ..coverage import ELIGIBLE_AFTER, Checkpoint, review_coverage
from ..replay import Board
from .timeline import Timeline


def coverage_answer(timeline: Timeline, _query: Json) -> Json:
    latest = timeline.latest
    next_checkpoint = review_coverage(timeline.boards).next_checkpoint
    *past, coming = review_coverage(timeline.boards, next_checkpoint).checkpoints
    today, then = _eligible(latest, latest.effective), _eligible(latest, coming.date)
    flagged = {flag.test for flag in coming.flagged}
    return {
        "eligible": {"today": len(today), "next": len(then)},
        "tests": [
            {
                "name": test.name,
                "evaluator": test.evaluator.name,
                "today": sum(test.id not in each.counted for each in today),
                "next": sum(test.id not in each.counted for each in then),
                "flagged": test.id in flagged,
            }
            for test in latest.methodology.score_tests
        ],
        "checkpoints": {each.date.isoformat(): _models(timeline, each) for each in past},
    }


def _eligible(board: Board, day: date) -> list[Assessment]:
    """By id, which gives no ranking away."""
    by_id = (board.assessments[model] for model in sorted(board.assessments))
    return [each for each in by_id if day - each.model.released >= ELIGIBLE_AFTER]


def _models(timeline: Timeline, checkpoint: Checkpoint) -> list[Json]:
    board = timeline.board(checkpoint.release)
    return [
        {
            "model": timeline.who(each.model.id, board),
            "missing": [test.name for test in board.methodology.score_tests if test.id not in each.counted],
        }
        for each in _eligible(board, checkpoint.date)
    ]
