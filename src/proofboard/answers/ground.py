"""Common ground: the tests that some models share, who leads on each, and whom a ranking leaves out."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from proofboard.answers.columns import Column, column_of
from proofboard.answers.timeline import Timeline
from proofboard.engine.canonical import Json
from proofboard.engine.common_ground import common_ground
from proofboard.engine.counting import Assessment
from proofboard.engine.methodology import Scale, Test
from proofboard.engine.ranking import Row, Status, ranked
from proofboard.engine.replay import Board
from proofboard.engine.views import Standing, View, stand


def ground_answer(timeline: Timeline, query: Json) -> Json:
    """For the `models` that a page has on screen, today or after `release`."""
    board = timeline.board(query["release"]) if "release" in query else timeline.latest
    return ground(timeline, board, query["models"])


def ground(timeline: Timeline, board: Board, models: Collection[str]) -> Json:
    """A held model is counted among `models`, and otherwise has no results."""
    asked = _assessments(timeline, board, models)
    free = [each for each in asked if not each.hold]
    tests = {test.id: test for test in board.methodology.score_tests}
    scaled = [test.id for test in tests.values() if isinstance(test.scale, Scale)]
    offers = common_ground({each.model.id: each.counted.keys() for each in free}, scaled)
    return {
        "models": [each.model.id for each in asked],
        "offers": [
            {
                "tests": list(offer.tests),
                "words": _who_has(len(offer.models), len(asked), [tests[test].name for test in offer.tests]),
            }
            for offer in offers
        ],
        "leaders": [
            _leaders(timeline, board, test, having)
            for test in tests.values()
            if (having := [each for each in free if test.id in each.counted])
        ],
    }


def rows_among(timeline: Timeline, board: Board, view: View, models: Collection[str]) -> list[Row[Standing]]:
    """Ranked among themselves. A model that is held today takes no place, even on a past board."""
    return ranked(stand(each, view) for each in _assessments(timeline, board, models))


def left_out(timeline: Timeline, board: Board, rows: Sequence[Row[Standing]]) -> list[Json]:
    """Each model that has no rank, and why, in no order of merit."""
    entries = {row.entry.assessment.model.id: row.entry for row in rows if row.rank is None}
    return [
        timeline.who(model, board) | {"words": why_unranked(board, entries[model])}
        for model in sorted(entries)
    ]


def why_unranked(board: Board, entry: Standing) -> str:
    if entry.placing.status is Status.HELD:
        return "is held"
    return "lacks " + ", ".join(board.methodology.tests[test].name for test in entry.missing)


def board_column(timeline: Timeline, board: Board, test: Test) -> Column:
    """The test's column on the whole board, so that a value reads the same wherever it is shown."""
    free = [
        each for model, each in board.assessments.items() if not each.hold and model not in timeline.holds
    ]
    return column_of(board, test, free, {})


def unit_of(column: Column) -> str:
    return "%" if column.about["shown_in"] == "%" else ""


def in_a_list(names: Sequence[str]) -> str:
    """'A, B and C'."""
    return " and ".join(filter(None, (", ".join(names[:-1]), names[-1])))


def _assessments(timeline: Timeline, board: Board, models: Collection[str]) -> list[Assessment]:
    known = (board.assessments[model] for model in sorted(board.assessments.keys() & set(models)))
    return [
        replace(each, hold=timeline.holds[each.model.id]) if each.model.id in timeline.holds else each
        for each in known
    ]


def _who_has(having: int, asked: int, tests: Sequence[str]) -> str:
    if having < asked:
        return f"{having} of these {asked} {'both' if having == 2 else 'all'} have {in_a_list(tests)}"
    return f"{'Both' if asked == 2 else f'All {asked}'} have {in_a_list(tests)}"


def _leaders(timeline: Timeline, board: Board, test: Test, having: Sequence[Assessment]) -> Json:
    best = max(each.counted[test.id].percent for each in having)
    leaders = [each.model.id for each in having if each.counted[test.id].percent == best]
    column = board_column(timeline, board, test)
    return {
        "id": test.id,
        "name": test.name,
        "models": [timeline.who(model, board) for model in leaders],
        "value": column.cells[leaders[0]]["value"],
        "unit": unit_of(column),
        "of": len(having),
    }
