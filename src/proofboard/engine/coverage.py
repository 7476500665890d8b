"""The coverage review: a score test that too few models have is flagged for a written review."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from enum import StrEnum

from .counting import Assessment
from .records import Review
from .replay import Board

CHECKPOINT_EVERY = timedelta(days=90)
ELIGIBLE_AFTER = timedelta(days=60)
REVIEW_WITHIN = timedelta(days=30)


class ReviewState(StrEnum):
    WRITTEN = "written"
    DUE = "due"
    OVERDUE = "overdue"


@dataclass(frozen=True, slots=True)
class Flag:
    test: str
    name: str
    missing: int
    due: date
    state: ReviewState
    review: Review | None


@dataclass(frozen=True, slots=True)
class Checkpoint:
    date: date
    release: str
    eligible: int
    flagged: tuple[Flag, ...]


@dataclass(frozen=True, slots=True)
class Coverage:
    as_of: date
    checkpoints: tuple[Checkpoint, ...]
    next_checkpoint: date

    @property
    def overdue(self) -> bool:
        return any(flag.state is ReviewState.OVERDUE for each in self.checkpoints for flag in each.flagged)


def checkpoints_until(first_release: date, last_day: date) -> list[date]:
    count = (last_day - first_release) // CHECKPOINT_EVERY
    return [first_release + number * CHECKPOINT_EVERY for number in range(1, count + 1)]


def review_coverage(boards: Sequence[Board], as_of: date | None = None) -> Coverage:
    """Review every checkpoint up to `as_of`, which defaults to the day the last release took effect."""
    as_of = as_of or boards[-1].effective
    reviews = {
        (review.test, review.checkpoint): review
        for board in boards
        if board.effective <= as_of
        for review in board.release.reviews
    }
    first = boards[0].release.date
    days = checkpoints_until(first, as_of)
    checkpoints = tuple(_checkpoint(day, _in_effect(boards, day), reviews, as_of) for day in days)
    return Coverage(as_of, checkpoints, first + (len(days) + 1) * CHECKPOINT_EVERY)


def eligible_on(board: Board, day: date) -> list[Assessment]:
    """The models that are old enough to have been tested. By id, which gives no ranking away.

    One with no known release date is at least as old as its place on the board.
    """
    by_id = (board.assessments[model] for model in sorted(board.assessments))
    return [each for each in by_id if day - (each.model.released or each.entered) >= ELIGIBLE_AFTER]


def _in_effect(boards: Sequence[Board], day: date) -> Board:
    return next(board for board in reversed(boards) if board.effective <= day)


def _checkpoint(day: date, board: Board, reviews: dict[tuple[str, date], Review], as_of: date) -> Checkpoint:
    eligible = eligible_on(board, day)
    due = day + REVIEW_WITHIN

    def flags() -> Iterator[Flag]:
        for test in board.methodology.score_tests:
            missing = sum(test.id not in each.counted for each in eligible)
            if 3 * missing > len(eligible):
                review = reviews.get((test.id, day))
                yield Flag(test.id, test.name, missing, due, _state(review, due, as_of), review)

    return Checkpoint(day, board.release.id, len(eligible), tuple(flags()))


def _state(review: Review | None, due: date, as_of: date) -> ReviewState:
    if review is not None:
        return ReviewState.WRITTEN
    return ReviewState.DUE if as_of <= due else ReviewState.OVERDUE
