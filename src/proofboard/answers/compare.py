"""A few models side by side, and which of them is ahead of which."""

from collections.abc import Sequence
from itertools import combinations

from proofboard.answers.columns import column_of
from proofboard.answers.fact_sheet import fact_sheet, has_sheets
from proofboard.answers.ground import board_column, ground, unit_of, why_unranked
from proofboard.answers.results import error_ends, stated_for_all
from proofboard.answers.standings import about_test, standing
from proofboard.answers.timeline import Timeline
from proofboard.answers.units import about_unit, figure_decimals
from proofboard.answers.view import about_readers_view, ids_in, readers_view
from proofboard.answers.withheld import about_ruling
from proofboard.engine.canonical import Json
from proofboard.engine.counting import Assessment, Counted
from proofboard.engine.figures import round_half_up
from proofboard.engine.methodology import Scale, Test, Unit
from proofboard.engine.ranking import Row, Status
from proofboard.engine.replay import Board
from proofboard.engine.views import OVERALL, Kind, Standing, View
from proofboard.engine.wording import gap_in_words

_MOST = 4


def roster_answer(timeline: Timeline, _query: Json) -> Json:
    """Every model that can be picked, in the board's order."""
    return {
        "most": _MOST,
        "models": [
            {
                **timeline.who(model, timeline.latest),
                "provider": row.entry.assessment.model.provider,
                "status": row.entry.placing.status,
            }
            for model, row in timeline.rows(timeline.latest).items()
        ],
    }


def compare_answer(timeline: Timeline, query: Json) -> Json:
    """`models`, and a custom view's `weights` or `tests`, come from an address, so may hold anything."""
    board = timeline.latest
    view, refusal = _view(board, query)
    custom = view.kind is Kind.CUSTOM
    rows = {row.entry.assessment.model.id: row for row in board.rows(view)}
    asked = ids_in(query["models"])
    distinct = list(dict.fromkeys(asked))
    known = [model for model in distinct if model in rows]
    chosen = [rows[model] for model in known[:_MOST]]
    in_order = sorted(chosen, key=lambda row: row.entry.placing.position)
    verdicts = [_verdict(board, view, *pair) | _shared(view, *pair) for pair in combinations(in_order, 2)]
    assessments = [row.entry.assessment for row in chosen]
    return {
        "unit": about_unit(view),
        "out_of": view.out_of,
        "score_name": board.methodology.score_name,
        "custom": about_readers_view(board, view, query) if custom else None,
        "refusal": refusal,
        "ground": ground(timeline, board, known[:_MOST]) if any(row.rank is None for row in chosen) else None,
        "has_sheets": has_sheets(board),
        "models": [_model(timeline, row) for row in chosen],
        "unknown": [model for model in distinct if model not in rows],
        "repeated": [timeline.who(model, board) for model in known[:_MOST] if asked.count(model) > 1],
        "too_many": len(known) > _MOST,
        "verdicts": sorted(verdicts, key=lambda verdict: verdict["outcome"] == "undecided"),
        "tests": [_test(timeline, view, test, assessments) for test in board.methodology.tests.values()],
    }


def _view(board: Board, query: Json) -> tuple[View, str | None]:
    """The reader's own view if there is one, or else the score's, with why theirs could not be used."""
    if not query.keys() & {"weights", "tests"}:
        return board.views[OVERALL], None
    try:
        return readers_view(board.methodology, query), None
    except ValueError as fault:
        return board.views[OVERALL], str(fault)


def _model(timeline: Timeline, row: Row[Standing]) -> Json:
    model, hold = row.entry.assessment.model, row.entry.assessment.hold
    return {
        **timeline.who(model.id, timeline.latest),
        **standing(row),
        "provider": model.provider,
        "facts": fact_sheet(model),
        "hold": about_ruling(timeline, hold) if hold else None,
    }


def _verdict(board: Board, view: View, upper: Row[Standing], lower: Row[Standing]) -> Json:
    """`upper` comes first on the board, whose order already holds all that is certain."""
    pair = [row.entry.assessment.model.id for row in (upper, lower)]
    if lower.entry.placing.status is not Status.RANKED:
        obstacles = [_obstacle(board, row.entry) for row in (upper, lower) if row.rank is None]
        return {"pair": pair, "outcome": "undecided", "obstacles": obstacles, "why": _undecided(lower.entry)}
    if upper.rank == lower.rank:
        why = "Both have every test, and their exact sums are equal."
        return {"pair": pair, "outcome": "level", "obstacles": [], "why": why}
    # Errors are never combined, so they bear on the verdict only where one test is the whole score.
    test, *others = view.weights
    if not others and _overlap(*(row.entry.assessment.counted[test] for row in (upper, lower))):
        why = "The first has the better value, and the errors that the evaluator published overlap."
        return {"pair": pair, "outcome": "uncertain", "obstacles": [], "why": why}
    return {"pair": pair, "outcome": "ahead", "obstacles": [], "why": _ahead(view, upper.entry, lower.entry)}


def _shared(view: View, upper: Row[Standing], lower: Row[Standing]) -> Json:
    """How many of the view's tests both have, and on how many each has the better value."""
    first, second = upper.entry.assessment, lower.entry.assessment
    if first.hold or second.hold or len(view.weights) == 1:
        return {"shared": None}
    tests = view.weights.keys() & first.counted.keys() & second.counted.keys()
    leads = [first.counted[test].percent - second.counted[test].percent for test in tests]
    better = [sum(lead > 0 for lead in leads), sum(lead < 0 for lead in leads)]
    return {"shared": {"tests": len(tests), "better": better}}


def _overlap(one: Counted, other: Counted) -> bool:
    first, second = (error_ends(each.result, each.value) for each in (one, other))
    return first is not None and second is not None and first[0] <= second[1] and second[0] <= first[1]


def _ahead(view: View, upper: Standing, lower: Standing) -> str:
    better, beyond = ("lower", "below") if upper.placing.lower_is_better else ("higher", "above")
    worst = view.scale.printed[0] if isinstance(view.scale, Scale) else "0"
    why = (
        f"Both have every test, and the first has the {better} exact sum."
        if upper.placing.status is Status.RANKED
        else f"Even with its own gaps counted as {worst}, the first is {beyond} the second,"
        " which has every test."
    )
    first, second = upper.placing.shown, lower.placing.shown
    if first == second:
        return f"{why} The difference is too small to show in the printed figures."
    if first and second and upper.placing.status is Status.RANKED:
        margin = round_half_up(abs(first.value - second.value), figure_decimals(view))
        return f"{why} Their figures differ by {margin}."
    return why


def _undecided(lower: Standing) -> str:
    return {
        Status.AT_LEAST: "No model is called ahead of one with a gap.",
        Status.EARLY: "Early results have no figure to compare.",
        Status.HELD: "Nothing is compared while a hold stands.",
    }[lower.placing.status]


def _obstacle(board: Board, entry: Standing) -> Json:
    return {"model": entry.assessment.model.id, "words": why_unranked(board, entry)}


def _test(timeline: Timeline, view: View, test: Test, assessments: Sequence[Assessment]) -> Json:
    board = timeline.latest
    # With nobody chosen, no value is needed.
    column = board_column(timeline, board, test) if assessments else column_of(board, test, [], {})
    shown = [each.counted[test.id] for each in assessments if not each.hold and test.id in each.counted]
    percents = {each.percent for each in shown}
    best = max(percents) if len(percents) > 1 else None
    # Beside a value in its own unit, a longer bar must not stand for less.
    has_bar = isinstance(test.scale, Scale) and not (
        board.methodology.own_unit and test.scale.lower_is_better
    )
    has_intervals = any(each.result.interval for each in shown)

    def cell(assessment: Assessment) -> Json | None:
        if assessment.hold is not None:
            return None
        counted = assessment.counted.get(test.id)
        if counted is None:
            return {"gap": gap_in_words(assessment, test)}
        on_board = column.cells[assessment.model.id]
        return {
            "value": on_board["value"],
            "printed": on_board["printed"],
            "percent": str(round_half_up(counted.percent, 2)) if has_bar else None,
            "interval": counted.result.interval and str(counted.result.interval),
            "uncertain": has_intervals
            and any(_overlap(counted, each) for each in shown if each is not counted),
            "stderr": on_board["stderr"],
            "setting": counted.result.key.setting,
            **stated_for_all(counted.result, assessment.model, test),
            "fallback": counted.serving.with_fallback,
            "best": counted.percent == best,
        }

    return {
        **about_test(test, view.weights.get(test.id)),
        "unit": unit_of(column),
        "rescaled": test.unit is Unit.FRACTION and bool(unit_of(column)),
        "worked_out": bool(test.formula),
        "cells": [cell(each) for each in assessments],
    }
