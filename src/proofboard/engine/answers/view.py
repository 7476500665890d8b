"""One tab of the board."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction

from ..canonical import Json
from ..counting import Assessment
from ..methodology import Test
from ..ranking import Row, Status
from ..replay import Board
from ..views import Kind, Standing, View
from ..wording import gap_in_words, shown_value
from .standings import about_test, ruling, standing
from .timeline import Timeline

# With more providers than this among the ranked, no reader would wonder where the others are.
_FEW_PROVIDERS = 3


def view_answer(timeline: Timeline, query: Json) -> Json:
    board = timeline.latest
    view = board.views[query["view"]]
    rows = list(timeline.rows(board, view.id).values())
    tests = [board.methodology.tests[test] for test in view.weights]
    best = _best(rows, tests)
    counts = Counter(row.entry.placing.status for row in rows)
    return {
        "id": view.id,
        "name": view.name,
        "about": _about(view, tests),
        "out_of": view.out_of,
        "tests": [about_test(test, view.weights[test.id]) for test in tests],
        "counts": {status: counts[status] for status in Status},
        "notice": _notice(rows),
        "rows": [_row(board, row, tests, best) for row in rows],
    }


def _about(view: View, tests: Sequence[Test]) -> str:
    made_of = f"The weighted sum of {len(tests)} tests" if len(tests) > 1 else f"One test, {tests[0].name}"
    where = {
        Kind.PART: " This is one part of the score.",
        Kind.SIDE_BOARD: " This side board never moves the score.",
    }
    return f"{made_of}.{where.get(view.kind, '')}"


def _best(rows: Sequence[Row[Standing]], tests: Sequence[Test]) -> dict[str, Fraction | None]:
    shown = [row.entry.assessment.counted for row in rows if row.entry.assessment.hold is None]
    return {
        test.id: max((counted[test.id].percent for counted in shown if test.id in counted), default=None)
        for test in tests
    }


def _notice(rows: Sequence[Row[Standing]]) -> str | None:
    """Say so when whole providers go unranked, since a reader would take it for a verdict."""
    providers: dict[Status, set[str]] = {status: set() for status in Status}
    for row in rows:
        providers[row.entry.placing.status].add(row.entry.assessment.model.provider)
    ranked = providers[Status.RANKED]
    unranked = (providers[Status.AT_LEAST] | providers[Status.EARLY]) - ranked - providers[Status.HELD]
    if not unranked or not 0 < len(ranked) <= _FEW_PROVIDERS:
        return None
    return (
        f"Every ranked model here is from {' or '.join(sorted(ranked))}."
        " That is no verdict on the others: each lacks a result that counts for at least one test."
    )


def _row(
    board: Board, row: Row[Standing], tests: Sequence[Test], best: Mapping[str, Fraction | None]
) -> Json:
    assessment = row.entry.assessment
    model = assessment.model
    told = {"id": model.id, "name": model.name, "provider": model.provider, **standing(row)}
    if assessment.hold is not None:
        return {**told, "hold": ruling(assessment.hold)}
    return {**told, "cells": [_cell(board, assessment, test, best[test.id]) for test in tests]}


def _cell(board: Board, assessment: Assessment, test: Test, best: Fraction | None) -> Json:
    counted = assessment.counted.get(test.id)
    if counted is None:
        listed = any(key.test == test.id for key in assessment.set_aside)
        return {"gap": gap_in_words(board, assessment, test), "listed": listed}
    return {
        "value": shown_value(counted, test),
        "stderr": counted.result.stderr,
        "setting": counted.result.key.setting,
        "best": counted.percent == best,
    }
