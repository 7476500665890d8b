"""The digest of every past board's views, for little more work than each release changed.

A digest is that of the canonical JSON of `views_report`. Most rows outlast a release, so each is spelled
once and kept in order. Only the ranks, which one newcomer can shift for all, are filled in every time.
"""

import hashlib
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping
from operator import attrgetter

from .canonical import Json, canonical
from .ranking import Placing, Row, Status, ranks
from .replay import Board
from .views import Standing, View

_POSITION = attrgetter("position")


def views_report(board: Board) -> Json:
    return {view.id: [row_report(row, view) for row in board.rows(view)] for view in board.views.values()}


def row_report(row: Row[Standing], view: View) -> Json:
    standing = row.entry
    figure, value = standing.placing.figure, standing.placing.value
    return {
        "model": standing.assessment.model.id,
        "status": standing.placing.status,
        "rank": row.rank,
        "figure": None if figure is None else str(figure),
        # Only where it is asked for, since the digest of every earlier board covers these keys.
        **({"value": None if value is None else str(value)} if view.own_unit else {}),
        "missing": list(standing.missing),
        "fallback": standing.fallback,
    }


def views_digests(boards: Iterable[Board]) -> Iterator[str]:
    """`digest(views_report(board))` for each of `boards`."""
    return map(Digester().digest, boards)


class Digester:
    """Takes boards in any order. The work is that of the rows in which each differs from the last."""

    def __init__(self) -> None:
        self._views: Mapping[str, View] = {}
        self._standings: Mapping[str, Mapping[str, Standing]] = {}
        self._tables: dict[str, _Table] = {}

    def digest(self, board: Board) -> str:
        """`digest(views_report(board))`."""
        if board.views is not self._views:
            self._views, self._standings = board.views, {}
            self._tables = {view_id: _Table(board.views[view_id]) for view_id in sorted(board.views)}
        before, after, tables = self._standings, board.standings, self._tables.items()
        changed = [model for model, standings in after.items() if before.get(model) is not standings]
        for model in (*changed, *(before.keys() - after.keys())):
            old, new = before.get(model, {}), after.get(model, {})
            for view_id, table in tables:
                table.replace(old.get(view_id), new.get(view_id))
        self._standings = after
        members = (b"%b:[%b]" % (canonical(key).encode(), table.spelled()) for key, table in tables)
        return hashlib.sha256(b"{%b}" % b",".join(members)).hexdigest()


class _Table:
    """The rows of one view in order, each as canonical JSON with a blank for its rank."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._placings: list[Placing] = []
        self._rows: list[bytes] = []

    def replace(self, old: Standing | None, new: Standing | None) -> None:
        if old and new and old.is_same_row(new):
            return
        if old:
            at = self._index(old.placing)
            del self._placings[at], self._rows[at]
        if new:
            at = self._index(new.placing)
            self._placings.insert(at, new.placing)
            self._rows.insert(at, _with_blank_rank(new, self._view))

    def spelled(self) -> bytes:
        return b",".join(self._rows) % tuple(filter(None, ranks(self._placings)))

    def _index(self, placing: Placing) -> int:
        return bisect_left(self._placings, placing.position, key=_POSITION)


def _with_blank_rank(standing: Standing, view: View) -> bytes:
    row = canonical(row_report(Row(None, standing), view)).encode().replace(b"%", b"%%")
    # JSON escapes a quote within text, so this can only match the key.
    return row.replace(b'"rank":null', b'"rank":%d') if standing.placing.status is Status.RANKED else row
