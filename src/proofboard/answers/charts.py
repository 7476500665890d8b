"""What the charts draw. A held model is in none of them, on today's board or a past one."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from itertools import groupby

from proofboard.answers.columns import blended_price, price_decimals
from proofboard.answers.standings import share_in_words, standing
from proofboard.answers.timeline import Timeline
from proofboard.answers.units import about_unit, addends, figure_decimals
from proofboard.engine.canonical import Json
from proofboard.engine.figures import round_half_up
from proofboard.engine.methodology import Scale
from proofboard.engine.ranking import Row, Status
from proofboard.engine.replay import Board
from proofboard.engine.views import OVERALL, Standing
from proofboard.engine.wording import gap_in_words

# More lines than this cannot be told apart, and each past release costs a sorting of its board.
_LINES = 10
_RELEASES = 12


def charts_offered(board: Board) -> list[str]:
    """Those for which the board has anything to draw."""
    models = [each.model for each in board.assessments.values()]
    scale = board.views[OVERALL].scale
    # A share of a sum means nothing if a term can be negative.
    divisible = scale is None or (isinstance(scale, Scale) and min(scale.worst, scale.best) >= 0)
    offered = {
        "price": any(blended_price(model) is not None for model in models),
        "dates": any(model.released for model in models),
        "parts": divisible and len(board.methodology.parts) > 1,
        "ranks": True,
        "gaps": True,
    }
    return [chart for chart, has_data in offered.items() if has_data]


def charts_answer(timeline: Timeline, _query: Json) -> Json:
    board = timeline.latest
    rows = timeline.rows(board)
    counts = Counter(row.entry.placing.status for row in rows.values())
    shown = [row for model, row in rows.items() if model not in timeline.holds]
    ranked = [row for row in shown if row.rank is not None]
    return {
        "unit": about_unit(board.views[OVERALL]),
        "counts": {status: counts[status] for status in Status},
        "dates": [
            {**_told(timeline, row), "released": released.isoformat()}
            for row in shown
            if row.entry.placing.figure is not None and (released := row.entry.assessment.model.released)
        ],
        "price": _price(timeline, [row for row in shown if row.entry.placing.figure is not None]),
        "parts": _parts(timeline, ranked),
        "ranks": _ranks(timeline, ranked[:_LINES]),
        "gaps": _gaps(timeline, shown),
    }


def _told(timeline: Timeline, row: Row[Standing]) -> Json:
    return {"model": timeline.who(row.entry.assessment.model.id, timeline.latest), **standing(row)}


def _price(timeline: Timeline, rows: Sequence[Row[Standing]]) -> Json:
    """An at-least model is never on the line. It can keep a dearer one off it, being certainly ahead."""
    by_model = {row.entry.assessment.model.id: row for row in rows}
    blends = ((model, blended_price(row.entry.assessment.model)) for model, row in by_model.items())
    prices = {model: price for model, price in blends if price is not None}
    levels = (list(level) for _, level in groupby(prices, key=lambda model: by_model[model].rank))
    on_line = unbeaten(levels, prices)
    dollars = in_dollars(prices)

    def told(row: Row[Standing]) -> Json:
        model = row.entry.assessment.model
        return {
            **_told(timeline, row),
            "input": model.price_input,
            "output": model.price_output,
            "cost": {
                "dollars": dollars[model.id],
                "unbeaten": row.rank is not None and model.id in on_line,
            },
        }

    return {"rows": [told(by_model[model]) for model in prices], "unknown": len(rows) - len(prices)}


def in_dollars(costs: Mapping[str, Fraction]) -> dict[str, str]:
    """All with one number of decimals."""
    decimals = price_decimals(costs.values())
    return {model: str(round_half_up(cost, decimals)) for model, cost in costs.items()}


def unbeaten(levels: Iterable[Sequence[str]], costs: Mapping[str, Fraction]) -> set[str]:
    """The models that none beats at the same cost or less. `levels` are groups of equals, best first."""
    found: set[str] = set()
    cheapest = None
    for level in levels:
        cheaper = [model for model in level if cheapest is None or costs[model] < cheapest]
        found.update(cheaper)
        cheapest = min((costs[model] for model in cheaper), default=cheapest)
    return found


def _parts(timeline: Timeline, ranked: Sequence[Row[Standing]]) -> Json:
    """Only a score is divided: the parts of an at-least figure would pass a gap off as a weakness."""
    rules, view = timeline.latest.methodology, timeline.latest.views[OVERALL]
    tests = {part: [test.id for test in rules.score_tests if test.part == part] for part in rules.parts}

    def split(entry: Standing) -> list[Json]:
        earned = addends(entry.assessment, view)
        by_part = [sum((earned[test] for test in ids), Fraction(0)) for ids in tests.values()]
        total = sum(by_part)
        return [
            {
                "points": str(round_half_up(each, figure_decimals(view))),
                "share": str(round_half_up(100 * each / total, 0)) if total else None,
            }
            for each in by_part
        ]

    weights = {part: sum((view.weights[test] for test in ids), Fraction(0)) for part, ids in tests.items()}
    return {
        "parts": [
            {"name": rules.parts[part].name, "weight": share_in_words(weight)}
            for part, weight in weights.items()
        ],
        "rows": [{**_told(timeline, row), "parts": split(row.entry)} for row in ranked],
    }


def _ranks(timeline: Timeline, leaders: Sequence[Row[Standing]]) -> Json:
    boards = timeline.boards[-_RELEASES:]

    def line(model: str) -> Json:
        past = [timeline.rows(board).get(model) for board in boards]
        who = timeline.who(model, timeline.latest)
        return {
            # One name stands for the whole line, so it has the label if any rank on the line had it.
            "model": {**who, "fallback": any(row.entry.fallback for row in past if row and row.rank)},
            "standings": [standing(row) if row else None for row in past],
        }

    return {
        "releases": [{"id": each.release.id, "calibration": each.release.calibration} for each in boards],
        "earlier": len(timeline.boards) - len(boards),
        "lines": [line(row.entry.assessment.model.id) for row in leaders],
    }


def _gaps(timeline: Timeline, shown: Sequence[Row[Standing]]) -> Json:
    board = timeline.latest
    lacking = Counter(test for row in shown for test in row.entry.missing)
    return {
        "tests": [{"name": test.name, "lacking": lacking[test.id]} for test in board.methodology.score_tests],
        "rows": [
            {**_told(timeline, row), "gaps": _gaps_of(board, row.entry)} for row in shown if row.entry.missing
        ],
    }


def _gaps_of(board: Board, entry: Standing) -> list[Json | None]:
    """For each score test, None if a result counts."""
    listed = {key.test for key in entry.assessment.set_aside}
    return [
        {"why": gap_in_words(entry.assessment, test), "set_aside": test.id in listed}
        if test.id in entry.missing
        else None
        for test in board.methodology.score_tests
    ]
