"""The coverage page: who was eligible at each checkpoint, and how each test stands today."""

from proofboard.answers.timeline import Timeline
from proofboard.engine.canonical import Json
from proofboard.engine.coverage import Checkpoint, eligible_on, review_coverage


def coverage_answer(timeline: Timeline, _query: Json) -> Json:
    latest = timeline.latest
    next_checkpoint = review_coverage(timeline.boards).next_checkpoint
    *past, coming = review_coverage(timeline.boards, next_checkpoint).checkpoints
    today, then = eligible_on(latest, latest.effective), eligible_on(latest, coming.date)
    flagged = {flag.test for flag in coming.flagged}
    only_gap = _only_gaps(timeline)
    tests: list[Json] = [
        {
            "id": test.id,
            "name": test.name,
            "evaluator": test.evaluator.name,
            "only_gap_of": only_gap[test.id],
            "today": sum(test.id not in each.counted for each in today),
            "next": sum(test.id not in each.counted for each in then),
            "flagged": test.id in flagged,
        }
        for test in latest.methodology.score_tests
    ]
    return {
        "eligible": {"today": len(today), "next": len(then)},
        "tests": sorted(tests, key=lambda test: (-len(test["only_gap_of"]), -test["today"])),
        "checkpoints": {each.date.isoformat(): _models(timeline, each) for each in past},
    }


def _only_gaps(timeline: Timeline) -> dict[str, list[Json]]:
    """By test, the models that one result for it would rank, whether or not they are eligible yet."""
    latest = timeline.latest
    models: dict[str, list[Json]] = {test.id: [] for test in latest.methodology.score_tests}
    for model, row in timeline.rows(latest).items():
        gaps = [test for test in models if test not in row.entry.assessment.counted]
        if len(gaps) == 1 and model not in timeline.holds:
            models[gaps[0]].append(timeline.who(model, latest))
    return models


def _models(timeline: Timeline, checkpoint: Checkpoint) -> list[Json]:
    board = timeline.board(checkpoint.release)
    return [
        {
            "model": timeline.who(each.model.id, board),
            "missing": [test.name for test in board.methodology.score_tests if test.id not in each.counted],
        }
        for each in eligible_on(board, checkpoint.date)
    ]
