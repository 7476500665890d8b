"""What a release changed, and who moved: the changelog's facts."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from .counting import Assessment, SetAside
from .ranking import Row
from .records import Key, Model, Result, Withdrawal
from .replay import Board
from .views import OVERALL, Standing


class Change(StrEnum):
    ADDED = "added"
    REVISED = "revised"
    WITHDRAWN = "withdrawn"
    # The result itself is as it was: another row, a model's entry or the methodology did this.
    STARTS_COUNTING = "starts_counting"
    STOPS_COUNTING = "stops_counting"


@dataclass(frozen=True, slots=True)
class Listing:
    """A live result, and the reason it is set aside, if it is."""

    result: Result
    set_aside: SetAside | None


@dataclass(frozen=True, slots=True)
class ResultChange:
    change: Change
    key: Key
    old: Listing | None
    new: Listing | None
    reason: str | None


@dataclass(frozen=True, slots=True)
class ModelChange:
    change: Change
    old: Model | None
    new: Model | None
    reason: str | None


@dataclass(frozen=True, slots=True)
class Move:
    """A model whose status, rank, figure or label differs between two boards."""

    model: str
    old: Row[Standing] | None
    new: Row[Standing] | None

    @property
    def rank_only(self) -> bool:
        """Whether the model stood still, and others passed it or fell behind."""
        return _own(self.old) == _own(self.new)


def model_changes(before: Board | None, after: Board) -> list[ModelChange]:
    """The models that the release of `after` entered, revised or removed."""
    known = before.assessments if before else {}
    changes = []
    for model in after.release.models:
        if model.id not in known:
            changes.append(ModelChange(Change.ADDED, None, model, None))
        elif known[model.id].model != model:
            changes.append(ModelChange(Change.REVISED, known[model.id].model, model, model.revision))
    for withdrawal in after.release.withdrawals:
        if withdrawal.key is None:
            changes.append(
                ModelChange(Change.WITHDRAWN, known[withdrawal.model].model, None, withdrawal.reason)
            )
    return changes


def result_changes(before: Board | None, after: Board) -> list[ResultChange]:
    """Each result that the release of `after` added, revised or withdrew, or made start or stop counting."""
    known = before.assessments if before else {}
    withdrawals = {each.key: each for each in after.release.withdrawals if each.key}
    changes: list[ResultChange] = []
    for model in known.keys() | after.assessments.keys():
        old, new = known.get(model), after.assessments.get(model)
        if old is not new:
            changes.extend(_changes_of_model(_listings(old), _listings(new), withdrawals))
    return sorted(changes, key=lambda change: change.key.order())


def _listings(assessment: Assessment | None) -> dict[Key, Listing]:
    if assessment is None:
        return {}
    return {key: Listing(result, assessment.set_aside.get(key)) for key, result in assessment.results.items()}


def _changes_of_model(
    before: dict[Key, Listing], after: dict[Key, Listing], withdrawals: dict[Key, Withdrawal]
) -> Iterator[ResultChange]:
    for key in before.keys() - after.keys():
        yield ResultChange(Change.WITHDRAWN, key, before[key], None, withdrawals[key].reason)
    for key, new in after.items():
        old = before.get(key)
        if old is None:
            yield ResultChange(Change.ADDED, key, None, new, None)
        elif old.result is not new.result and _is_revision(old, new):
            yield ResultChange(Change.REVISED, key, old, new, new.result.revision)
        elif (old.set_aside is None) != (new.set_aside is None):
            change = Change.STARTS_COUNTING if new.set_aside is None else Change.STOPS_COUNTING
            yield ResultChange(change, key, old, new, None)


def _is_revision(old: Listing, new: Listing) -> bool:
    """A result that is listed again with equal numbers is only confirmed, unless its source is revised."""
    cited_elsewhere = new.result.revision is not None and old.result.source.url != new.result.source.url
    return cited_elsewhere or bool(old.result.differences(new.result))


def moves(before: Board | None, after: Board, view_id: str = OVERALL) -> list[Move]:
    """Who moved in one view, in the order of `after`, then those who left. Any two boards will do."""
    old, new = _rows_by_model(before, view_id), _rows_by_model(after, view_id)
    candidates = (Move(model, old.get(model), new.get(model)) for model in new | old)
    return [move for move in candidates if _rank(move.old) != _rank(move.new) or not move.rank_only]


def _rows_by_model(board: Board | None, view_id: str) -> dict[str, Row[Standing]]:
    if board is None or view_id not in board.views:
        return {}
    return {row.entry.assessment.model.id: row for row in board.rows(board.views[view_id])}


def _rank(row: Row[Standing] | None) -> int | None:
    return row.rank if row else None


def _own(row: Row[Standing] | None) -> tuple[object, ...]:
    return (row.entry.placing.status, row.entry.placing.shown, row.entry.fallback) if row else ()
