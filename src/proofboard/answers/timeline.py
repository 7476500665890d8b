"""Every board from first to last, with the findings that many answers share, each worked out once."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from proofboard.engine.canonical import Json, digest
from proofboard.engine.changes import ResultChange, result_changes
from proofboard.engine.counting import Assessment
from proofboard.engine.ranking import Row
from proofboard.engine.records import Ruling
from proofboard.engine.replay import Board
from proofboard.engine.views import OVERALL, Standing

if TYPE_CHECKING:
    from proofboard.answers.runs import RunChange
    from proofboard.engine.fitness.board import SuiteBoard


class Timeline:
    def __init__(self, boards: Sequence[Board], suites: "Sequence[SuiteBoard]" = ()) -> None:
        """`suites` is the fitness board, which only its own pages work out."""
        self.boards = boards
        self.suites = suites
        self.latest = boards[-1]
        self.holds = _standing_holds(boards)
        self._by_release = {board.release.id: board for board in boards}
        self._before = dict(zip(boards[1:], boards, strict=False))
        self._rows: dict[tuple[Board, str], dict[str, Row[Standing]]] = {}
        self._changes: dict[Board, dict[str, list[ResultChange]]] = {}

    @property
    def edition(self) -> str:
        """Names all the evidence, so that a page can tell whether it was built from the same."""
        return digest([(board.release.digest, board.methodology.digest) for board in self.boards])

    def board(self, release: str) -> Board:
        return self._by_release[release]

    def before(self, board: Board) -> Board | None:
        return self._before.get(board)

    def rows(self, board: Board, view_id: str = OVERALL) -> Mapping[str, Row[Standing]]:
        """The rows of an official view, by model and in order."""
        if (board, view_id) not in self._rows:
            rows = board.rows(board.views[view_id])
            self._rows[board, view_id] = {row.entry.assessment.model.id: row for row in rows}
        return self._rows[board, view_id]

    def changes(self, board: Board) -> Mapping[str, list[ResultChange]]:
        """What the release of `board` did to results, by model."""
        if board not in self._changes:
            by_model = self._changes[board] = {}
            for change in result_changes(self.before(board), board):
                by_model.setdefault(change.key.model, []).append(change)
        return self._changes[board]

    @cached_property
    def entries(self) -> Mapping[str, Assessment]:
        """Each model that was ever on the board, as it last stood there. Each has a page."""
        entries: dict[str, Assessment] = {}
        for board in self.boards:
            entries.update(board.assessments.items())
        return entries

    @cached_property
    def held_names(self) -> frozenset[str]:
        """Each id, name and alias that a model held today has ever had."""
        entries = (each for board in self.boards for each in board.release.models if each.id in self.holds)
        return frozenset(name for each in entries for name in (each.id, each.name, *each.aliases))

    @cached_property
    def run_changes(self) -> "Sequence[RunChange]":
        """What each release did to agents' runs, oldest first."""
        from proofboard.answers.runs import run_changes

        return list(run_changes(board.release for board in self.boards))

    def who(self, model_id: str, board: Board) -> Json:
        """How to name a model when telling of `board`. That is read today, so a later label counts too."""
        last = self._last_entry(model_id)
        then = board.assessments.get(model_id) or (self.before(board) or board).assessments.get(model_id)
        return {
            "id": model_id,
            "name": last.model.name if last else model_id,
            "fallback": any(each.labelled for each in (last, then) if each),
            "has_page": last is not None,
        }

    def _last_entry(self, model_id: str) -> Assessment | None:
        """As in `entries`, but reading no further back than it must: in a browser, that checks a board."""
        found = (board.assessments.get(model_id) for board in reversed(self.boards))
        return self.latest.assessments.get(model_id) or next(filter(None, found), None)


def _standing_holds(boards: Sequence[Board]) -> dict[str, Ruling]:
    """A hold outlasts its model's removal from the board, so assessments cannot tell them all."""
    holds: dict[str, Ruling] = {}
    for board in boards:
        for lift in board.release.lifts:
            holds.pop(lift.model, None)
        holds.update((hold.model, hold) for hold in board.release.holds)
    return holds
