"""A model's page: where each figure comes from."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import groupby

from proofboard.answers.fact_sheet import fact_sheet, has_sheets
from proofboard.answers.results import SERVED, about_change, about_result, rows_meant, stated_for_all
from proofboard.answers.standings import about_test, share_in_words, standing
from proofboard.answers.sums import written_bound, written_sum
from proofboard.answers.timeline import Timeline
from proofboard.answers.units import about_unit, addends, figure_decimals
from proofboard.answers.withheld import about_ruling, reason_about
from proofboard.engine.canonical import Json
from proofboard.engine.changes import Move
from proofboard.engine.counting import Assessment, SetAside
from proofboard.engine.figures import fewest_decimals, round_half_up
from proofboard.engine.methodology import Scale, Test
from proofboard.engine.ranking import Status
from proofboard.engine.records import Key, Model
from proofboard.engine.replay import Board
from proofboard.engine.views import OVERALL
from proofboard.engine.wording import SERVING, SET_ASIDE, gap_in_words

# On a busy board nearly every release shifts nearly every rank. A longer run of those is told as one.
_MOST_RANK_MOVES = 3
# The terms of a sum have this many more decimals than its figure.
_EXTRA_DECIMALS = 2
# A row that is set aside for one of these is at the setting that counts.
_AFTER_THE_SETTING = (SetAside.NO_VALUE, SetAside.OTHER_COMPANY, SetAside.SUPERSEDED)


def receipt_answer(timeline: Timeline, query: Json) -> Json | None:
    """None if there never was such a model. `model` and `release` may come from a page's address."""
    model = query["model"]
    if model not in timeline.entries:
        return None
    try:
        board, note = timeline.board(query["release"]) if "release" in query else timeline.latest, None
    except KeyError:
        board = timeline.latest
        note = "This address names a release that the board does not have. Here is the latest."
    assessment = board.assessments.get(model)
    # A hold hides a model's past too.
    hold = timeline.holds.get(model) or (assessment.hold if assessment else None)
    history = _history(timeline, model, board)
    told = {
        "model": timeline.who(model, board),
        "past": None if board is timeline.latest else _day(board),
        "note": note,
        "hold": hold and about_ruling(timeline, hold),
        "history": history,
    }
    if told["past"]:
        told["edition"] = _last_entered(timeline, model, board)
    if assessment is None:
        # A model that has left keeps its page, so that a link to it still leads to the reason.
        return {**told, "removed": bool(history), "not_yet": not history}
    told["facts"] = fact_sheet(assessment.model) if has_sheets(board) else None
    return told if hold else told | _evidence(timeline, board, assessment)


def _day(board: Board) -> Json:
    return {
        "release": board.release.id,
        "effective": board.effective.isoformat(),
        "methodology": board.methodology.version,
    }


def _last_entered(timeline: Timeline, model: str, board: Board) -> str | None:
    """The release that gave the model the entry which it had on `board`."""
    releases = (each.release for each in timeline.boards[timeline.boards.index(board) :: -1])
    return next((each.id for each in releases if any(entry.id == model for entry in each.models)), None)


def _evidence(timeline: Timeline, board: Board, assessment: Assessment) -> Json:
    aside = sorted(assessment.set_aside.items(), key=lambda each: each[0].order())
    return {
        "standings": [
            {"id": view.id, "name": view.name, "unit": about_unit(view)}
            | standing(timeline.rows(board, view.id)[assessment.model.id])
            for view in board.views.values()
        ],
        "shown": _shown(assessment),
        "choices": _choices(assessment.model),
        "sum": _sum(board, assessment),
        "tests": [_test(board, assessment, test) for test in board.methodology.tests.values()],
        "set_aside": [_set_aside(board, assessment, key, reason) for key, reason in aside],
    }


def _set_aside(board: Board, assessment: Assessment, key: Key, reason: SetAside) -> Json:
    result = assessment.results[key]
    told = {
        **about_result(result, board.methodology),
        "reason": SET_ASIDE[reason],
        "by_hand": not _can_be_named(key, board, assessment),
    }
    if reason in _AFTER_THE_SETTING:
        told |= stated_for_all(result, assessment.model, board.methodology.tests[key.test])
    return told


def _shown(assessment: Assessment) -> list[list[str]]:
    """The unscored cells of the rows that count, or that would if they had a value."""
    cells = (
        cell
        for key, result in assessment.results.items()
        if assessment.set_aside.get(key) in (None, SetAside.NO_VALUE)
        for cell in result.shown
    )
    return [list(cell) for cell in dict.fromkeys(cells)]


def _can_be_named(key: Key, board: Board, assessment: Assessment) -> bool:
    """Whether `proofboard revise` finds this row alone."""
    test = board.methodology.tests.get(key.test)
    return test is not None and rows_meant(assessment, test, key.setting, key.served, current_only=True) == [
        key
    ]


def _choices(model: Model) -> Json:
    """What a new result for the model could say of how it was run, with the setting that counts first."""
    highest_first = model.settings[::-1]
    return {
        "settings": sorted(highest_first, key=lambda setting: setting != model.own_setting),
        "served": [list(each) for each in SERVED.items()] if model.refusal_fallback else [],
    }


def _sum(board: Board, assessment: Assessment) -> Json | None:
    """One term for each score test. Early results have none, since the terms would add up to a figure."""
    placing = board.standings[assessment.model.id][OVERALL].placing
    if placing.status is Status.EARLY:
        return None
    view = board.views[OVERALL]
    earned = addends(assessment, view)
    write = written_bound if placing.status is Status.AT_LEAST and placing.lower_is_better else written_sum
    written = write(list(earned.values()), figure_decimals(view) + _EXTRA_DECIMALS)
    shown = dict(zip(earned, written.terms, strict=True))
    values = {test: addend / view.weights[test] for test, addend in earned.items()}
    most = written.total.decimals
    decimals = fewest_decimals(values.values(), most) if view.scale else most

    def term(test: str, weight: Fraction) -> Json:
        told = {"id": test, "name": board.methodology.tests[test].name, "weight": _exact_share(weight)}
        missing = {"missing": test not in assessment.counted}
        if test not in earned:
            return {**told, **missing, "value": None, "points": None}
        value = round_half_up(values[test], decimals)
        sign = "=" if value.value * weight == shown[test].value else "≈"
        return {**told, **missing, "value": str(value), "sign": sign, "points": str(shown[test])}

    return {
        "terms": [term(test, weight) for test, weight in view.weights.items()],
        "total": str(written.total),
        "exact": written.exact,
    }


def _exact_share(weight: Fraction) -> str:
    """'15%' or '1/3'. Multiplied by '33.33%', a value would not give its term."""
    return share_in_words(weight) if (weight * 10_000).denominator == 1 else str(weight)


def _test(board: Board, assessment: Assessment, test: Test) -> Json:
    told = {
        **about_test(test, board.views[OVERALL].weights.get(test.id)),
        "part": board.methodology.parts[test.part].name if test.part else None,
        "components": list(test.components),
        "limits": sorted(test.scale.printed, key=Fraction) if isinstance(test.scale, Scale) else None,
        "publishes_at": list(test.evaluator.publishes_at),
    }
    counted = assessment.counted.get(test.id)
    if counted is None:
        return {**told, "gap": gap_in_words(assessment, test)}
    result = {**about_result(counted.result, board.methodology), "serving": SERVING[counted.serving]}
    return {**told, "result": result | stated_for_all(counted.result, assessment.model, test)}


def _history(timeline: Timeline, model: str, last: Board) -> list[Json]:
    """Newest first, each release up to `last` that touched the model or moved it."""
    entries = []
    for rank_only, group in groupby(_steps(timeline, model, last), key=lambda step: step[1]):
        boards = [board for board, _ in group]
        if rank_only and len(boards) > _MOST_RANK_MOVES:
            run = (
                f"Others moved its rank in {len(boards):,} releases, from {boards[0].release.id} to this one."
            )
            entries.append(_entry(timeline, boards[-1], model) | {"events": [run]})
        else:
            entries += (_entry(timeline, board, model) for board in boards)
    return entries[::-1]


def _steps(timeline: Timeline, model: str, last: Board) -> Iterator[tuple[Board, bool]]:
    """Each board on which something happened to the model, and whether that was only to its rank."""
    before, old = None, None
    for board in timeline.boards[: timeline.boards.index(last) + 1]:
        new = None if model in timeline.holds else timeline.rows(board).get(model)
        touched = board.assessments.get(model) is not (before.assessments.get(model) if before else None)
        if touched and (
            model in timeline.changes(board)
            or _events(timeline, board, model)
            or not Move(model, old, new).rank_only
        ):
            yield board, False
        elif old and new and old.rank != new.rank:
            yield board, True
        before, old = board, new


def _entry(timeline: Timeline, board: Board, model: str) -> Json:
    row = timeline.rows(board).get(model)
    return {
        "release": board.release.id,
        "date": board.effective.isoformat(),
        "standing": standing(row) if row and model not in timeline.holds else None,
        "events": _events(timeline, board, model),
        "changes": [about_change(timeline, board, each) for each in timeline.changes(board).get(model, ())],
    }


def _events(timeline: Timeline, board: Board, model: str) -> list[str]:
    before = timeline.before(board)
    old, new = before.assessments.get(model) if before else None, board.assessments.get(model)
    if old is new:
        return []
    if new is None:
        reasons = (each.reason for each in board.release.withdrawals if each.model == model and not each.key)
        return [f"Removed from the board: {reason_about(timeline, model, reason)}" for reason in reasons]
    events = []
    if old is None:
        events.append("Entered on the board.")
    elif old.model != new.model:
        events.append(f"Its entry was revised: {reason_about(timeline, model, new.model.revision)}")
    for verb, rulings in (("Hold lifted", board.release.lifts), ("Held", board.release.holds)):
        own = (about_ruling(timeline, each) for each in rulings if each.model == model)
        events += [f"{verb} by {each['ruled_by']}: {each['reason']}" for each in own]
    return events
