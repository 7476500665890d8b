"""For spreadsheets: the overall view with every counted value and component, and the fitness rows."""

import csv
import io
from collections.abc import Iterable, Iterator

from proofboard.engine.canonical import Json
from proofboard.engine.counting import Counted
from proofboard.engine.figures import Figure
from proofboard.engine.methodology import Test
from proofboard.engine.ranking import Placing, Row, Status
from proofboard.engine.records import FACTS
from proofboard.engine.replay import Board
from proofboard.engine.views import OVERALL, Standing
from proofboard.engine.wording import full_name, shown_value
from proofboard.files.inert import as_text

_MODEL_COLUMNS = ("rank", "model", "name", "provider", "status", "score", "at_least", "missing")
_FACT_COLUMNS = (*FACTS, "facts_url")
_VALUE_COLUMNS = ("value", "value_bound")
_AGENT_COLUMNS = (
    *("suite", "rank", "agent", "name", "mark", "verified_state", "status", "composite", "at_least"),
    *("success", "reliability", "cost_efficiency", "url"),
)


def board_csv(board: Board) -> bytes:
    tests = list(board.methodology.tests.values())
    table = [[*_MODEL_COLUMNS, *(column for test in tests for column in _test_columns(test)), *_FACT_COLUMNS]]
    rows = board.rows(board.views[OVERALL])
    table += [list(_cells(row, tests)) for row in rows]
    if board.methodology.own_unit:
        values = (_by_status(row.entry.placing, row.entry.placing.value) for row in rows)
        table = [[*cells, *more] for cells, more in zip(table, (_VALUE_COLUMNS, *values), strict=True)]
    return _csv(table)


def leaderboard_csv(report: Json) -> bytes:
    """`report` is what `leaderboard.json` holds."""
    return _csv([_AGENT_COLUMNS, *map(_agent_cells, report["agents"])])


def _agent_cells(row: Json) -> list[str]:
    figures = {
        "composite": row["composite"] if row["status"] == Status.RANKED else None,
        "at_least": row["composite"] if row["status"] == Status.AT_LEAST else None,
    }
    cells = row | figures
    return ["" if cells[column] is None else str(cells[column]) for column in _AGENT_COLUMNS]


def _csv(table: Iterable[Iterable[str]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(map(as_text, cells) for cells in table)
    # Without the byte-order mark, Excel reads the file in the system's legacy encoding.
    return text.getvalue().encode("utf-8-sig")


def _test_columns(test: Test) -> list[str]:
    return [f"{test.id}: value", f"{test.id}: setting", *(f"{test.id} / {name}" for name in test.components)]


def _cells(row: Row[Standing], tests: list[Test]) -> Iterator[str]:
    standing = row.entry
    model, status = standing.assessment.model, standing.placing.status
    yield "" if row.rank is None else str(row.rank)
    yield from (model.id, full_name(model, standing.fallback), model.provider or "", status)
    yield from _by_status(standing.placing, standing.placing.figure)
    yield " ".join(standing.missing)
    for test in tests:
        yield from _test_cells(
            None if status is Status.HELD else standing.assessment.counted.get(test.id), test
        )
    for fact in (getattr(model, name) for name in _FACT_COLUMNS):
        yield str(fact).lower() if isinstance(fact, bool) else fact or ""


def _by_status(placing: Placing, figure: Figure | None) -> list[str]:
    """Two columns, so that sorting by one never ranks a model that has a gap."""
    return [str(figure) if placing.status is status else "" for status in (Status.RANKED, Status.AT_LEAST)]


def _test_cells(counted: Counted | None, test: Test) -> list[str]:
    if counted is None:
        return [""] * (2 + len(test.components))
    result = counted.result
    components = (result.components[name] for name in test.components)
    return [shown_value(counted, test), result.key.setting or "", *components]
