"""Comparing `leaderboard.json` and `leaderboard.csv` with the rows that the trials give."""

from __future__ import annotations

from checks.agents import MARKS, AgentRow
from checks.documents import Fields, quoted
from checks.figures import Gate
from checks.fitness import FIGURES
from checks.report import Kind
from checks.runs import RunKey, read_run_key
from checks.table import kept_as_text, read_table

_COLUMNS = (
    *("suite", "rank", "agent", "name", "mark", "verified_state", "status"),
    *("composite", "at_least", "success", "reliability", "cost_efficiency", "url"),
)
_NOTHING = (None, "")


def check_leaderboard(leaderboard: Fields, rows: dict[RunKey, AgentRow], gate: Gate) -> None:
    if "agents" not in leaderboard:
        leaderboard.reject("agents", "present")
    published = [(read_run_key(fields), fields) for fields in leaderboard.children("agents")]
    gate.compare_names("agents", [key for key, _ in published], list(rows))
    for key, fields in published:
        _check_row(key, fields, rows.get(key, {}), gate)


def check_leaderboard_table(content: bytes, rows: dict[RunKey, AgentRow], gate: Gate) -> None:
    lines = [Fields(dict(zip(_COLUMNS, line))) for line in read_table(content, _COLUMNS)]
    keys = [read_run_key(line) for line in lines]
    due = [(RunKey(*map(kept_as_text, key)), _cells(row)) for key, row in rows.items()]
    due_keys = [key for key, _ in due]
    gate.compare_names("The table", keys, due_keys)
    # The agents =a and '=a are written alike, so where the order is right, a row is known by its place.
    by_key = dict(due)
    for place, (key, line) in enumerate(zip(keys, lines)):
        in_place = due_keys[place : place + 1] == [key]
        _check_row(key, line, due[place][1] if in_place else by_key.get(key, {}), gate)


def _cells(row: AgentRow) -> AgentRow:
    values = {**row, "at_least": None}
    if row["status"] == "at_least":
        values.update(composite=None, at_least=row["composite"])
    return {name: "" if values[name] is None else kept_as_text(str(values[name])) for name in _COLUMNS}


def _check_row(key: RunKey, published: Fields, due: AgentRow, gate: Gate) -> None:
    """`due` is empty if the board has no such row."""
    rest = dict(due)
    for name, shown in published.raw.items():
        if shown != due.get(name) and (kind := _graver_kind(name, shown, due)):
            gives = "none" if rest.pop(name, None) in _NOTHING else quoted(due[name])
            gate.refuse(kind, f"{key} has {name} {quoted(shown)}, but the evidence gives {gives}.")
    gate.compare(key, published, rest)


def _graver_kind(name: str, shown: object, due: AgentRow) -> Kind | None:
    """What a wrong value amounts to, if it is more than a mismatch."""
    if name in (*FIGURES, "at_least") and shown not in _NOTHING:
        return Kind.DERIVED
    if name == "rank" and shown not in _NOTHING and due.get("status") in ("at_least", "early"):
        return Kind.RANKED_AT_LEAST
    if name in ("mode", "verified_state", "mark", "rank") and due.get("verified_state") == "simulated":
        return Kind.SIMULATED_AS_REAL
    if (name, shown) in (("verified_state", "verified"), ("mark", MARKS["verified"])):
        return Kind.NOT_VERIFIED
    return None
