"""The last step: the finished board, against the table's own order."""

from bisect import bisect_right
from collections.abc import Collection, Iterator, Mapping, Sequence
from decimal import Decimal
from typing import NamedTuple

from proofboard.engine.ranking import Row
from proofboard.engine.replay import Board
from proofboard.engine.views import OVERALL, Standing
from proofboard.engine.wording import SET_ASIDE, figure_in_words
from proofboard.files.problems import quoted
from proofboard.sources.survey.choices import flag
from proofboard.sources.survey.grids import some
from proofboard.sources.survey.sheet import Order, Placed, Sheet

_FIRST_ROWS = 3
_MOST_LISTED = 8


class Agreement(NamedTuple):
    """The `outcome` in a sentence, the board's `first` rows, and `notes` on what its rules changed.

    `contradictions` are where the board has another order than the table.
    """

    outcome: str
    first: list[str]
    notes: list[str]
    contradictions: list[str]


def agreement_of(
    sheet: Sheet, board: Board, view: str = OVERALL, taken: Mapping[str, tuple[str, str | None]] | None = None
) -> Agreement:
    """`view` has the table's tests. If only some labels were `taken`, it has their meanings."""
    rows, order = board.rows(board.views[view]), sheet.order
    tests = board.views[view].weights
    first = [_in_words(row) for row in rows[:_FIRST_ROWS]]
    if order is None:
        return Agreement("The table has no order of its own to check the board against.", first, [], [])
    by_model = {row.entry.assessment.model.id: row for row in rows}
    if taken is None:
        taken = {label: (model.id, at) for model in sheet.models for label, at in model.labels.items()}
    labels = {label.casefold(): meaning for label, meaning in taken.items()}
    order = order._replace(rows=[placed for placed in order.rows if placed.label.casefold() in labels])
    ranked, unranked = [], []
    for placed in order.rows:
        model, setting = labels[placed.label.casefold()]
        if why := _why_unranked(by_model[model], setting or placed.setting, board, tests):
            unranked.append(f"{quoted(placed.label)} {why}.")
        else:
            ranked.append((by_model[model], placed))
    ranked.sort(key=lambda each: (each[0].rank, each[1].place))
    astray = [ranked[at] for at in out_of_order([placed.place for _, placed in ranked])]
    same = len(ranked) - len(astray)
    outcome = f"Same order as {quoted(order.by)} for {same} of {len(order.rows)} rows."
    notes, contradictions = _listed(unranked), [_contradiction(sheet, order, astray)] if astray else []
    if unranked and any(len(model.labels) > 1 for model in sheet.models):
        notes.append("--no-settings gives each setting's row a rank of its own.")
    if order.are_ranks:
        if len({(placed.place, row.rank) for row, placed in ranked}) > len(
            {placed.place for _, placed in ranked}
        ):
            notes.append(
                "The file gives one rank to rows with different values. The board goes by the values."
            )
        contradictions += _unplaced(order, [row for row in rows if row.rank], next(iter(tests)))
    return Agreement(outcome, first, notes, contradictions)


def _unplaced(order: Order, ranked: Sequence[Row[Standing]], test: str) -> Iterator[str]:
    """Such as a human baseline, or a model that stands outside the contest."""
    placed = {each.label.casefold() for each in order.rows}
    counted = (row.entry.assessment.counted[test].result.row or "" for row in ranked)
    if labels := [label for label in counted if label.casefold() not in placed]:
        flags = " ".join(flag("skip-row", label) for label in labels[:_MOST_LISTED])
        yield f"The board ranks {some(labels)}, and the file does not. To agree, start again with {flags}."


def _in_words(row: Row[Standing]) -> str:
    return f"{row.rank or '-'}  {row.entry.assessment.model.name}  {figure_in_words(row.entry.placing)}"


def _why_unranked(
    row: Row[Standing], setting: str | None, board: Board, tests: Collection[str]
) -> str | None:
    assessment = row.entry.assessment
    if assessment.hold:
        return "is on hold"
    settings = [each.result.key.setting for test, each in assessment.counted.items() if test in tests]
    if setting not in settings:
        reasons = {
            why for key, why in assessment.set_aside.items() if key.setting == setting and key.test in tests
        }
        if settings:
            highest = settings[0]
            return f"does not count: {assessment.model.name} counts at its highest setting, {highest}"
        return (
            f"does not count: {'; '.join(sorted(map(SET_ASIDE.__getitem__, reasons))) or 'it has no result'}"
        )
    missing = [board.methodology.tests[test].name for test in row.entry.missing]
    return f"has no rank, whatever the file gave it: it lacks {some(missing)}" if missing else None


def out_of_order(places: Sequence[Decimal]) -> list[int]:
    """The fewest positions whose removal leaves `places` rising."""
    ends: list[Decimal] = []
    lengths = []
    for place in places:
        lengths.append(length := bisect_right(ends, place))
        ends[length : length + 1] = [place]
    astray, wanted = [], len(ends) - 1
    for at in reversed(range(len(places))):
        if lengths[at] == wanted:
            wanted -= 1
        else:
            astray.append(at)
    return astray[::-1]


def _contradiction(sheet: Sheet, order: Order, astray: Sequence[tuple[Row[Standing], Placed]]) -> str:
    def rows() -> Iterator[str]:
        for row, placed in astray:
            ours = f"rank {row.rank} at {figure_in_words(row.entry.placing)}"
            yield f"{quoted(placed.label)} is {ours}, and has {placed.printed} in the file."

    headline, column = sheet.headline, "COLUMN" if order.are_ranks else order.by
    if not order.is_chosen or headline is None:
        advice = (
            f"The board ranks by its tests. If the table ranks by one column, pass {flag('rank-by', column)}."
        )
    elif order.by == headline.name:
        advice = "That is the file's own arithmetic: the board works the mean out from the tests."
    else:
        advice = f"If the ranks follow another column than {quoted(headline.name or '')}, pass --rank-by."
    return "\n  ".join(
        [f"The board's order differs from that of {quoted(order.by)}:", *_listed(list(rows())), advice]
    )


def _listed(lines: list[str]) -> list[str]:
    more = len(lines) - _MOST_LISTED
    return [*lines[:_MOST_LISTED], f"And {more} more."] if more > 1 else lines
