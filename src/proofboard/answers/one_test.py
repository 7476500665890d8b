"""A test's page: every model's value, how far its published error reaches, and who has none."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from itertools import count, groupby

from proofboard.answers.age import age_of_test
from proofboard.answers.charts import in_dollars, unbeaten
from proofboard.answers.results import about_key, error_ends, stated_for_all
from proofboard.answers.timeline import Timeline
from proofboard.engine.canonical import Json
from proofboard.engine.counting import Assessment, Counted, SetAside, value_of
from proofboard.engine.figures import fewest_decimals, round_half_up, round_up
from proofboard.engine.methodology import Scale, Test, Unit
from proofboard.engine.records import Result
from proofboard.engine.replay import Board
from proofboard.engine.wording import SET_ASIDE, gap_in_words

# The page tells apart this many steps of a test's range, one digit more than the board has room for.
_STEPS = 10_000
# For a test with no range, and no decimals of its own.
_MOST_DECIMALS = 4

_Show = Callable[[Result], Json]


def one_test_answer(timeline: Timeline, query: Json) -> Json | None:
    """The test as it last stood, or after `release` if that had it. None if there never was such a test."""
    boards = [board for board in timeline.boards if query["test"] in board.methodology.tests]
    if not boards:
        return None
    board = next((each for each in boards if each.release.id == query.get("release")), boards[-1])
    test = board.methodology.tests[query["test"]]
    # Today's hold reaches back to every past board.
    held = {model for model, each in board.assessments.items() if each.hold or model in timeline.holds}
    shown = [each for model, each in sorted(board.assessments.items()) if model not in held]
    counted = {each.model.id: each.counted[test.id] for each in shown if test.id in each.counted}
    best_first = sorted(counted, key=lambda model: counted[model].percent, reverse=True)
    others = {model: _at_other_settings(board.assessments[model], test) for model in best_first}
    aside = _set_aside(shown, test)
    every = [*(each.result for each in counted.values()), *(row for rows in others.values() for row in rows)]
    every += (result for result, _ in aside)
    own_unit = board.methodology.own_unit
    in_percent = test.unit is Unit.PERCENT or (test.unit is Unit.FRACTION and not own_unit)
    show = _column(every, test, own_unit=own_unit)
    reaches = _reaches(counted)
    costs = _costs(counted, best_first)

    def who(model: str) -> Json:
        told = timeline.who(model, board)
        # A run with fallback on a side board's test leaves the model itself unlabelled.
        with_fallback = model in counted and counted[model].serving.with_fallback
        return {**told, "fallback": told["fallback"] or with_fallback}

    def setting(result: Result) -> Json:
        stated = stated_for_all(result, board.assessments[result.key.model].model, test)
        return {**show(result), "setting": about_key(result.key, board.methodology)["details"], **stated}

    return {
        "release": board.release.id,
        "past": board is not timeline.latest,
        "version": test.version,
        "edition": board.methodology.version,
        "age": age_of_test(board, test),
        "unit": "%" if in_percent else "",
        "lowest_best": test.scale.lower_is_better,
        "rows": [
            {"model": who(model), **setting(counted[model].result), "reach": reaches.get(model)}
            | {"cost": costs.get(model)}
            for model in best_first
        ],
        "settings": [
            {
                "model": who(model),
                "counted": setting(counted[model].result),
                "others": [setting(result) for result in others[model]],
            }
            for model in best_first
            if others[model]
        ],
        "set_aside": [
            {
                "model": timeline.who(result.key.model, board),
                **show(result),
                "setting": about_key(result.key, board.methodology)["details"],
                "reason": SET_ASIDE[reason],
            }
            for result, reason in aside
        ],
        "missing": [
            {"why": why, "models": [who(model) for model in models]}
            for why, models in _gaps(board, shown, test).items()
        ],
        "held": [who(model) for model in sorted(held)],
    }


def _at_other_settings(assessment: Assessment, test: Test) -> list[Result]:
    """The evaluator's own values for this version of the test, from the highest effort down."""
    rows = [
        assessment.results[key]
        for key, reason in assessment.set_aside.items()
        if key.test == test.id and reason is SetAside.OTHER_SETTING
    ]
    effort = {setting: -place for place, setting in enumerate(assessment.model.settings)}
    return sorted(
        (row for row in rows if value_of(row, test) is not None),
        key=lambda row: (effort.get(row.key.setting or "", 1), row.key.order()),
    )


def _set_aside(shown: Sequence[Assessment], test: Test) -> list[tuple[Result, SetAside]]:
    """Best first, this version's values that do not count, but for the other settings of one that does."""
    sign = 1 if test.scale.lower_is_better else -1
    rows = [
        (sign * value, each.results[key], reason)
        for each in shown
        for key, reason in sorted(each.set_aside.items(), key=lambda row: row[0].order())
        if (key.test, key.version) == (test.id, test.version)
        and not (reason is SetAside.OTHER_SETTING and test.id in each.counted)
        and (value := value_of(each.results[key], test)) is not None
    ]
    return [(result, reason) for _, result, reason in sorted(rows, key=lambda row: row[0])]


def _column(results: Sequence[Result], test: Test, *, own_unit: bool) -> _Show:
    """One unit and one number of decimals for them all. Unless `own_unit`, shares become percentages."""
    times = 100 if test.unit is Unit.FRACTION and not own_unit else 1

    def value(result: Result) -> Fraction:
        found = value_of(result, test)
        assert found is not None
        return times * found

    numbers = [*map(value, results), *(times * Fraction(each.stderr) for each in results if each.stderr)]
    own_decimals = test.decimals if own_unit else None
    decimals = fewest_decimals(numbers, _most_decimals(test, times)) if own_decimals is None else own_decimals

    def error(printed: str) -> str:
        return printed if own_decimals is not None else str(round_up(times * Fraction(printed), decimals))

    def show(result: Result) -> Json:
        ends = error_ends(result, value(result) / times)
        return {
            "value": str(round_half_up(value(result), decimals)),
            "stderr": result.stderr and error(result.stderr),
            "interval": result.interval and str(result.interval),
            # To be drawn, and never printed.
            "ends": ends and [str(round_half_up(times * end, decimals + 2)) for end in ends],
        }

    return show


def _most_decimals(test: Test, times: int) -> int:
    if not isinstance(test.scale, Scale):
        return _MOST_DECIMALS
    span = times * abs(test.scale.best - test.scale.worst)
    return next(n for n in count() if span * 10**n >= _STEPS)


def _reaches(counted: Mapping[str, Counted]) -> dict[str, Json]:
    """For each value with a published error, how many others' errors overlap or touch its own.

    `from` and `to` number the errors' exact ends in order. From them a page lists which others those are,
    without reading a digit, and the answer does not grow as the square of the models.
    """
    spans = {model: ends for model, each in counted.items() if (ends := error_ends(each.result, each.value))}
    place = {end: at for at, end in enumerate(sorted({end for span in spans.values() for end in span}))}
    placed = {model: (place[low], place[high]) for model, (low, high) in spans.items()}
    lows, highs = (sorted(span[side] for span in placed.values()) for side in (0, 1))
    return {
        model: {"from": low, "to": high, "overlaps": bisect_right(lows, high) - bisect_left(highs, low) - 1}
        for model, (low, high) in placed.items()
    }


def _costs(counted: Mapping[str, Counted], best_first: Sequence[str]) -> dict[str, Json]:
    costs = {model: Fraction(cost) for model in best_first if (cost := counted[model].result.cost_usd)}
    levels = (list(level) for _, level in groupby(costs, key=lambda model: counted[model].value))
    on_line = unbeaten(levels, costs)
    return {
        model: {"dollars": each, "unbeaten": model in on_line} for model, each in in_dollars(costs).items()
    }


def _gaps(board: Board, shown: Sequence[Assessment], test: Test) -> dict[str, list[str]]:
    """The models that lack the test, by the reason."""
    gaps: dict[str, list[str]] = {}
    for assessment in shown:
        if test.id not in assessment.counted:
            gaps.setdefault(gap_in_words(assessment, test), []).append(assessment.model.id)
    return gaps
