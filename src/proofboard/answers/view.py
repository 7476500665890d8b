"""One tab of the board, today or after any past release, by the score's weights or a reader's own."""

import math
import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from fractions import Fraction

from proofboard.answers.age import age_of_board
from proofboard.answers.bars import bars
from proofboard.answers.columns import Column, column_of, price_cells, results_on_row, self_reports
from proofboard.answers.ground import in_a_list, left_out, rows_among
from proofboard.answers.news import news
from proofboard.answers.standings import HELD, about_test, share_in_words, standing
from proofboard.answers.timeline import Timeline
from proofboard.answers.unscored import unscored_columns
from proofboard.answers.withheld import about_ruling
from proofboard.engine.canonical import Json
from proofboard.engine.counting import Assessment
from proofboard.engine.methodology import Methodology, Test, Unbounded
from proofboard.engine.ranking import Row, Status
from proofboard.engine.records import Ruling
from proofboard.engine.replay import Board
from proofboard.engine.views import CUSTOM, OVERALL, Kind, Standing, View, custom_view, view_of_tests

# With more providers than this among the ranked, no reader would wonder where the others are.
_FEW_PROVIDERS = 3
# More tests than this are counted, and not named, in the line under the heading.
_FEW_TESTS = 3

# A reader's weights, as an address holds them: `agency:3,reasoning:1`.
_MAX_DIGITS = 40
_NUMBER = rf"[0-9]{{1,{_MAX_DIGITS}}}"
_PAIR = re.compile(rf"\s*([^\s:=]{{1,200}})\s*[:=]\s*({_NUMBER}(?:\.{_NUMBER})?)\s*")
_SLIDER_LENGTH = 100


def view_answer(timeline: Timeline, query: Json) -> Json:
    """The query comes from an address, so a bad one is answered and never raised."""
    notes = []
    try:
        board = timeline.board(query["release"]) if "release" in query else timeline.latest
    except KeyError:
        board = timeline.latest
        notes.append("This address names a release that the board does not have. Here is the latest.")
    view_id = query["view"]
    if view_id not in _tabs(board) and not (view_id == CUSTOM and "tests" in query):
        view_id = OVERALL
        notes.append("This address names a tab that this release does not have. Here is the overall one.")
    told = {"id": view_id, "outline": _outline(timeline, board, view_id), "notes": notes}
    if view_id != CUSTOM:
        rows = list(timeline.rows(board, view_id).values())
        return told | view_table(timeline, board, board.views[view_id], rows)
    try:
        view = readers_view(board.methodology, query)
    except ValueError as fault:
        return told | {"refusal": str(fault), "rows": []}
    if "tests" not in query:
        return told | view_table(timeline, board, view, board.rows(view))
    among = ids_in(query.get("among", "")) or list(board.assessments)
    if unknown := set(among) - board.assessments.keys():
        notes.append(f"This release does not have {len(unknown)} of the models that the address names.")
    rows = rows_among(timeline, board, view, among)
    about = about_readers_view(board, view, query)
    if len(rows) < len(board.assessments):
        about += f" Ranks are among {len(rows)} of the board's {len(board.assessments)} models."
    ground = {"about": about, "left_out": left_out(timeline, board, rows)}
    return told | view_table(timeline, board, view, rows) | ground


def ids_in(typed: str) -> list[str]:
    """A list in an address, as people type it."""
    return [each for piece in typed.split(",") if (each := piece.strip().lower())]


def about_readers_view(board: Board, view: View, query: Json) -> str:
    tests = [board.methodology.tests[test] for test in view.weights]
    if "tests" not in query:
        return f"{_shares(board, view, tests)}."
    return in_a_list([test.name for test in tests]) + (", weighed alike." if len(tests) > 1 else " alone.")


def view_table(timeline: Timeline, board: Board, view: View, rows: Sequence[Row[Standing]]) -> Json:
    held: list[tuple[Row[Standing], Ruling]] = []
    shown = []
    for row in rows:
        assessment = row.entry.assessment
        # Today's hold reaches back to every past board.
        if hold := timeline.holds.get(assessment.model.id) or assessment.hold:
            held.append((row, hold))
        else:
            shown.append(row)
    # Even its place among the held would tell of a figure.
    held.sort(key=lambda each: each[0].entry.assessment.model.id)
    tests_by_id = {test: board.methodology.tests[test] for test in view.weights}
    tests = list(tests_by_id.values())
    assessments = [row.entry.assessment for row in shown]
    reports = {each.model.id: own for each in assessments if (own := self_reports(each, tests_by_id))}
    columns = [column_of(board, test, assessments, reports) for test in tests]
    unscored = _unscored(board, tests, assessments, reports.keys())
    axis, drawn = bars(view, tests, shown)
    prices = price_cells([row.entry.assessment.model for row in rows])
    counts = Counter(row.entry.placing.status for row in shown) + Counter({Status.HELD: len(held)})
    counts[Status.EARLY] -= len(reports)
    equal = len(set(view.weights.values())) == 1
    # A figure in a lone test's own unit is that test's value, which then needs no column of its own.
    sole = view.scale is not None and len(tests) == 1
    unbounded = isinstance(view.scale, Unbounded)

    def told(row: Row[Standing]) -> Json:
        model = row.entry.assessment.model.id
        more: Json = {"cells": [column.cells[model] for column in columns], **drawn.get(model, {})}
        if unscored:
            more["unscored"] = [column.cells.get(model) for column in unscored]
        if model in reports:
            more["self_reported"] = True
        if row.entry.placing.figure is None and (sole or unbounded or model in reports):
            more["instead"] = "no figure"
        return _row(timeline, board, row, prices) | more

    return {
        "name": view.name,
        "about": _about(board, view, tests, equal),
        "out_of": view.out_of,
        "own_unit": view.scale is not None,
        "lowest_best": view.scale is not None and view.scale.lower_is_better,
        "unbounded": unbounded,
        "sole": sole,
        "axis": axis,
        "unscored": [column.about for column in unscored],
        "tests": [
            about_test(test, None if equal else view.weights[test.id]) | column.about
            for test, column in zip(tests, columns, strict=True)
        ],
        "counts": {status: counts[status] for status in Status},
        "self_reported": len(reports),
        "notice": _notice(shown, [row for row, _ in held]),
        "rows": [
            *map(told, shown),
            *(
                _row(timeline, board, row, prices) | HELD | {"hold": about_ruling(timeline, hold)}
                for row, hold in held
            ),
        ],
    }


def _unscored(
    board: Board, tests: Sequence[Test], assessments: Sequence[Assessment], reported: Collection[str]
) -> list[Column]:
    """A source's other columns ride on one of its results, so every tab with its evaluator shows them."""
    evaluators = {test.evaluator.id for test in tests}
    theirs = {test.id: test for test in board.methodology.tests.values() if test.evaluator.id in evaluators}
    results = {
        each.model.id: results_on_row(each, theirs, reported=each.model.id in reported)
        for each in assessments
        if any(result.shown for result in each.results.values())
    }
    return unscored_columns(theirs.values(), results)


def _about(board: Board, view: View, tests: Sequence[Test], equal: bool) -> str:
    if view.kind is Kind.CUSTOM:
        return f"{_shares(board, view, tests)}."
    score = board.methodology.score_name
    if len(tests) == 1:
        made_of = tests[0].name
    elif len(tests) <= _FEW_TESTS and view.kind is not Kind.OVERALL:
        names = in_a_list([test.name for test in tests])
        made_of = f"{names}, weighed alike" if equal else f"the weighted sum of {names}"
    else:
        made_of = (
            f"{len(tests)} tests of equal weight" if equal else f"the weighted sum of {len(tests)} tests"
        )
    if view.kind is Kind.SIDE_BOARD:
        return f"A side board, which never moves the {score}: {made_of}."
    if view.kind is Kind.PART:
        share = sum((board.views[OVERALL].weights[test.id] for test in tests), Fraction(0))
        return f"One part of the {score}, {share_in_words(share)} of it: {made_of}."
    return f"One test, {made_of}." if len(tests) == 1 else f"{made_of.capitalize()}."


def _shares(board: Board, view: View, tests: Sequence[Test]) -> str:
    """'Agency 75%, Reasoning 25%'."""
    shares = []
    for part in board.methodology.parts.values():
        if share := sum(view.weights[test.id] for test in tests if test.part == part.id):
            shares.append(f"{part.name} {share_in_words(share)}")
    return ", ".join(shares)


def _notice(rows: Sequence[Row[Standing]], held: Sequence[Row[Standing]]) -> str | None:
    """Say so when whole providers go unranked, since a reader would take it for a verdict."""
    spellings: dict[str, str] = {}

    def provider_of(row: Row[Standing]) -> str | None:
        name = row.entry.assessment.model.provider
        return name and spellings.setdefault(name.casefold(), name)

    providers: dict[Status, set[str | None]] = {status: set() for status in Status}
    for row in rows:
        providers[row.entry.placing.status].add(provider_of(row))
    ranked, held_providers = providers[Status.RANKED], set(map(provider_of, held))
    unranked = (providers[Status.AT_LEAST] | providers[Status.EARLY]) - ranked - held_providers - {None}
    if not unranked or None in ranked or not 0 < len(ranked) <= _FEW_PROVIDERS:
        return None
    return (
        f"Every ranked model here is from {' or '.join(sorted(filter(None, ranked)))}."
        " That is no verdict on the others: each lacks a result that counts for at least one test."
    )


def _row(timeline: Timeline, board: Board, row: Row[Standing], prices: Mapping[str, Json]) -> Json:
    model = row.entry.assessment.model
    who = timeline.who(model.id, board)
    return {
        **who,
        **standing(row),
        "name": model.name,
        "provider": model.provider,
        "url": model.url,
        "fallback": row.entry.fallback or who["fallback"],
        "released": model.released and model.released.isoformat(),
        "open_weights": model.open_weights,
        "price": prices.get(model.id),
    }


def _tabs(board: Board, shown: str = OVERALL) -> dict[str, str]:
    """Names by id. With a single part, or with no bounds, Custom has a tab only while it is `shown`."""
    weighable = len(board.methodology.parts) > 1 and not isinstance(board.views[OVERALL].scale, Unbounded)
    custom = {CUSTOM: "Custom"} if weighable or shown == CUSTOM else {}
    others = {view.id: view.name for view in board.views.values() if view.id != OVERALL}
    return {OVERALL: "Overall", **custom, **others}


def _has_results(board: Board, tab: str) -> bool:
    tests = board.views[OVERALL if tab == CUSTOM else tab].weights
    return any(test in each.counted for each in board.assessments.values() for test in tests)


def _outline(timeline: Timeline, board: Board, shown: str) -> Json:
    """What stands round the table: the release, its tabs, and the Explorer's parts and presets."""
    rules = board.methodology
    presets = [
        ("As the score", _score_weights(rules)),
        *((p.name, p.weights) for p in rules.presets.values()),
    ]
    return {
        "release": board.release.id,
        "digest": board.release.digest,
        "effective": board.effective.isoformat(),
        "past": board is not timeline.latest,
        "releases": [each.release.id for each in reversed(timeline.boards)],
        "methodology": rules.version,
        "score_name": rules.score_name,
        "age": age_of_board(board),
        "news": news(timeline, board),
        "tabs": [
            {"id": tab, "name": name, "side_board": tab in rules.side_boards}
            for tab, name in _tabs(board, shown).items()
            if tab in {OVERALL, shown} or _has_results(board, tab)
        ],
        "parts": [{"id": part.id, "name": part.name, "tab": part.tab} for part in rules.parts.values()],
        "tests": [
            {
                "id": test.id,
                "name": test.name,
                "part": test.part,
                "covers": [each.name for each in test.formula],
            }
            for test in rules.tests.values()
        ],
        "presets": [{"name": name, "weights": _slider_weights(rules, weights)} for name, weights in presets],
    }


def _score_weights(methodology: Methodology) -> dict[str, Fraction]:
    return {part.id: part.weight for part in methodology.parts.values()}


def readers_view(methodology: Methodology, query: Json) -> View:
    """By `tests`, by `weights`, or else as the score. Raises ValueError, in words for the reader."""
    if "tests" in query:
        return view_of_tests(methodology, ids_in(query["tests"]))
    typed = query.get("weights")
    if typed is None:
        return custom_view(methodology, _score_weights(methodology))
    weights: dict[str, Fraction] = {}
    for pair in filter(str.strip, typed.lower().split(",")):
        match = _PAIR.fullmatch(pair)
        if match is None or match[1] in weights:
            raise ValueError(
                "The weights in this address could not be read. Each part comes once, with a number of"
                f" 0 or more and up to {_MAX_DIGITS} digits, as in {next(iter(methodology.parts))}:3."
            )
        weights[match[1]] = Fraction(match[2])
    if not any(weights.values()):
        raise ValueError("Every weight is 0, so there is nothing to add up.")
    return custom_view(methodology, weights)


def _slider_weights(methodology: Methodology, weights: Mapping[str, Fraction]) -> str:
    """Whole numbers in exactly the same ratio, spread so that sliders show it: 3 to 1 is 75 to 25."""
    common = math.lcm(*(weight.denominator for weight in weights.values()))
    whole = {part: int(weights.get(part, 0) * common) for part in methodology.parts}
    step = math.gcd(*whole.values())
    spread = max(1, _SLIDER_LENGTH * step // (sum(whole.values()) or 1))
    return ",".join(f"{part}:{weight // step * spread}" for part, weight in whole.items())
