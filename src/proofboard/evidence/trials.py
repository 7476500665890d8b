"""From the rows of trial logs to each agent's record. No trial is ever dropped."""

import json
import re
from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from typing import Any

from proofboard.engine.canonical import Json
from proofboard.engine.fitness.suite import AMOUNTS, Record, Suite, Trial, encode_trials
from proofboard.engine.records import Mode
from proofboard.files.numbers import is_no_value, read_amount
from proofboard.files.problems import MOST_PROBLEMS, Code, Refused, Unreadable, quoted, suggestion
from proofboard.files.scalars import read_choice, read_exact
from proofboard.files.schema import Reading
from proofboard.files.text import MEBIBYTE, uncollected
from proofboard.tables import (
    Selection,
    Table,
    locate_columns,
    read_table,
    table_of,
    tidy,
)

LARGEST_LOG = 64 * MEBIBYTE
MOST_TRIALS = 1_000_000
FIELDS = ("agent", "mode", *Trial._fields)
REQUIRED = ("agent", "task", "passed")

_FRACTIONAL = ("seconds", "usd")
_OWN_NAMES = {field: field for field in FIELDS}
_LONGEST_ERROR = 200
_VERDICTS = dict.fromkeys(("true", "1", "1.0", "1,0", "yes", "pass", "passed"), True) | dict.fromkeys(
    ("false", "0", "0.0", "0,0", "no", "fail", "failed", "error"), False
)
_UNKNOWN = ("nan", "none")  # How pandas and Python write an empty cell.
_PLAIN_AMOUNT = re.compile(r"(?:0|[1-9][0-9]{0,20})(?:\.[0-9]{1,30})?")
_PLAIN_COLUMNS = dict.fromkeys(AMOUNTS, re.compile(f"(?:{_PLAIN_AMOUNT.pattern};)*+")) | {
    "tokens": re.compile("(?:(?:0|[1-9][0-9]{0,20});)*+")
}
_POINT_OR_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}\.[0-9]{3}")
_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}(,[0-9]{3})+")
# A comma that cannot group thousands, in cells joined by `;`.
_DECIMAL_COMMA = re.compile(r",(?:[0-9]{1,2}|[0-9]{4,}+)(?![0-9,.])|(?<![0-9])0,[0-9]")
_SPOILED = object()


def read_log(
    log: str | bytes | list[Json],
    shown: str,
    names: Mapping[str, str] = _OWN_NAMES,
    required: Collection[str] = REQUIRED,
) -> Table:
    """A log's columns by field, from text, bytes or parsed rows. `names` gives each field's column in it."""
    selection = Selection([names[field] for field in required], names.values(), most_rows=MOST_TRIALS)
    if isinstance(log, str | bytes):
        table = read_table(log, shown, selection)
    else:
        table = table_of(log, [1] * len(log), shown, selection)
    reading = Reading(shown)
    if not table.lines:
        reading.report(Unreadable("The log has no rows.", "Check that it is the right file."), 1)
    for at, misfit in table.misfits.items():
        remedy = "Put a cell that holds the separator in double quotes, and give each row every cell."
        reading.report(Unreadable(f"This row {misfit}.", remedy), table.lines[at])
    if reading.problems:
        raise Refused(*reading.problems)
    # YAML and JSON have no header, so their readers let a required column be absent.
    absent = [name for name in selection.required if name not in table.columns]
    locate_columns([(name, 0) for name in table.columns], absent, shown, table.lines[0])
    columns = {field: table.columns[name] for field, name in names.items() if name in table.columns}
    return replace(table, columns=columns)


def log_text(record: Record) -> str:
    """A record as JSON Lines, which reads back as the same record."""
    rows = ({"agent": record.agent, "mode": record.mode, **row} for row in encode_trials(record.trials))
    return "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)


def read_records(logs: Iterable[Table], suite: Suite) -> dict[str, Record]:
    """Each agent's record, by name. Raises `Refused` with every problem of every log."""
    gathered = _Gathered(suite)
    with uncollected():
        readings = [gathered.add(rows) for rows in logs]
    if problems := [problem for reading in readings for problem in reading.problems]:
        raise Refused(*problems)
    return {
        agent: Record(agent, gathered.modes[agent], tuple(trials))
        for agent, trials in gathered.trials.items()
    }


def passes_with_errors(rows: Table) -> tuple[int, list[int]]:
    """How many rows say that they passed, and the lines of those that their error fails all the same."""
    verdict, error = cache(read_verdict), cache(_error)
    if any(errors := rows.columns.get("error", ())):
        with suppress(Unreadable):  # `read_records` says where.
            cells = zip(rows.lines, rows.columns["passed"], errors, strict=True)
            passes = [(line, str(cell)) for line, passed, cell in cells if verdict(str(passed))]
            return len(passes), [line for line, cell in passes if error(cell)]
    return 0, []


class _Gathered:
    def __init__(self, suite: Suite) -> None:
        self.modes: dict[str, Mode] = {}
        self.trials: dict[str, list[Trial]] = {}
        self._logs: list[Table] = []
        self._spellings: dict[str, str] = {}
        self._places: dict[tuple[str, str, str], tuple[str, int]] = {}
        self._readers: dict[str, Callable[[str], object]] = {
            "agent": partial(_name, "agent"),
            "mode": lambda text: Mode(read_choice(text.strip() or Mode.RECORDED, list(Mode))),
            "task": partial(_task, suite, {task.casefold(): task for task in suite.tasks}),
            "passed": read_verdict,
            "tokens": _tokens,
            "trial": lambda text: read_exact(text) or None,
            "error": _error,
        }

    def add(self, rows: Table) -> Reading:
        reading = Reading(rows.shown)
        if twin := next((log for log in self._logs if log.columns == rows.columns), None):
            cause = f"This log has the very rows of {twin.shown}."
            reading.report(Unreadable(cause, "Give each log once.", Code.DUPLICATE), 1)
            return reading
        self._logs.append(rows)
        readers = self._readers | dict.fromkeys(_FRACTIONAL, _amount_reader(rows))
        cells = {field: _column(rows, field, readers[field], reading) for field in FIELDS}
        if any(cells["error"]):
            cells["passed"] = [
                passed and not error for passed, error in zip(cells["passed"], cells["error"], strict=True)
            ]
        trials = map(_new_trial, zip(*(cells[field] for field in Trial._fields), strict=True))
        for line, agent, mode, trial in zip(rows.lines, cells["agent"], cells["mode"], trials, strict=True):
            if self.modes.get(agent) is not mode:
                self._meet(agent, mode, reading, line)
            if trial.trial is not None:
                self._once((agent, trial.task, trial.trial), reading, line)
            self.trials[agent].append(trial)
        return reading

    def _meet(self, agent: Any, mode: Any, reading: Reading, line: int) -> None:
        if agent not in self.trials:
            self.trials[agent] = []
            if agent is not _SPOILED and (twin := self._spellings.setdefault(tidy(agent), agent)) != agent:
                cause = f"The agents {agent!a} and {twin!a} differ only in a way that cannot be seen."
                reading.report(Unreadable(cause, "Spell the name one way in every row."), line)
        if _SPOILED not in (agent, mode) and self.modes.setdefault(agent, mode) is not mode:
            cause = f"{quoted(agent)} has the mode {mode} here, and {self.modes[agent]} in an earlier row."
            remedy = "Give all of an agent's rows one mode. A row that names none is `recorded`."
            reading.report(Unreadable(cause, remedy), line)

    def _once(self, key: tuple[Any, Any, Any], reading: Reading, line: int) -> None:
        if key in self._places and _SPOILED not in key:
            agent, task, trial = map(quoted, key)
            cause = "Trial {} of {} on {} is also at {}:{}.".format(trial, agent, task, *self._places[key])
            reading.report(Unreadable(cause, "Keep one of the two, or correct its id.", Code.DUPLICATE), line)
        self._places[key] = reading.shown, line


# `Trial._make` checks each row's length in Python, which a long log notices.
_new_trial: Callable[[tuple[Any, ...]], Trial] = partial(tuple.__new__, Trial)


def _column(rows: Table, field: str, read: Callable[[str], object], reading: Reading) -> list[Any]:
    """Read each distinct cell once."""
    if field not in rows.columns and field not in REQUIRED:
        return [read("")] * len(rows.lines)
    cells = rows.columns.get(field) or [None] * len(rows.lines)
    if read in (_amount, _tokens) and _are_plain(cells, _PLAIN_COLUMNS[field]):
        return cells
    try:
        distinct = dict.fromkeys(cells)
    except TypeError:
        cells = [json.dumps(cell) if isinstance(cell, list | dict) else cell for cell in cells]
        distinct = dict.fromkeys(cells)
    meanings: dict[Any, object] = {}
    faults: dict[Any, Unreadable] = {}
    for cell in distinct:
        if len(faults) == MOST_PROBLEMS:
            break  # Reporting these refuses the log.
        try:
            meanings[cell] = read(cell if type(cell) is str else "" if cell is None else str(cell))
        except Unreadable as fault:
            meanings[cell] = _SPOILED
            faults[cell] = Unreadable(f"`{field}`: {fault.cause}", fault.remedy, fault.code)
    if faults:
        for line, cell in zip(rows.lines, cells, strict=True):
            if cell in faults:
                reading.report(faults[cell], line)
    return list(map(meanings.__getitem__, cells))


def _are_plain(amounts: list[Any], plain: re.Pattern[str]) -> bool:
    """Amounts seldom repeat, but seldom need reading either."""
    try:
        joined = ";".join(amounts) + ";"
    except TypeError:
        return False
    return joined.count(";") == len(amounts) and bool(plain.fullmatch(joined))


def _name(kind: str, text: str) -> str:
    if not text.strip():
        raise Unreadable("This row has none.", f"Name the {kind} in every row.")
    return read_exact(text)


def _task(suite: Suite, tasks: Mapping[str, str], text: str) -> str:
    name = _name("task", text)
    if name.casefold() not in tasks:
        remedy = f"{suggestion(name, suite.tasks)}Add it to the suite, or check that this log is for it."
        raise Unreadable(f"The suite {suite.id} has no task {quoted(name)}.", remedy, Code.UNKNOWN)
    return tasks[name.casefold()]


def _is_empty(text: str) -> bool:
    return is_no_value(text) or text.strip().lower() in _UNKNOWN


def read_verdict(text: str) -> bool:
    if _is_empty(text):
        return False
    if (word := text.strip().lower()) not in _VERDICTS:
        raise Unreadable(f"{quoted(text)} is neither a pass nor a failure.", "Write true or false.")
    return _VERDICTS[word]


def _amount(text: str) -> str | None:
    if _PLAIN_AMOUNT.fullmatch(text):
        return text
    return None if _is_empty(text) else read_amount(text)


def _amount_reader(rows: Table) -> Callable[[str], str | None]:
    """One decimal comma in a log puts `1.020` in doubt. With no point in it, `1,020` is a decimal."""
    cells = ";".join(";".join(map(str, rows.columns.get(field, ()))) for field in _FRACTIONAL)
    if "," not in cells or not _DECIMAL_COMMA.search(cells):
        return _amount
    if "." in cells:
        return lambda text: _amount(_ungrouped(text))
    return lambda text: _amount(text.replace(",", ".") if text.count(",") == 1 else text)


def _ungrouped(text: str) -> str:
    if _POINT_OR_THOUSANDS.fullmatch(text.strip("$ \t")):
        cause = f"{quoted(text)} is ambiguous: its point may group thousands."
        raise Unreadable(cause, "Write amounts with no thousands separator, and with no decimal comma.")
    return text


def _tokens(text: str) -> str | None:
    text = _ungrouped(text)
    # Tokens are whole, so here a comma can only group thousands.
    return _amount(text.replace(",", "") if "," in text and _THOUSANDS.fullmatch(text.strip()) else text)


def _error(text: str) -> str | None:
    if _is_empty(text) or text.strip().lower() in ("false", "0", "no", "{}", "[]"):
        return None
    printable = "".join(letter if letter.isprintable() else " " for letter in text[:_LONGEST_ERROR])
    return " ".join(printable.split()) or "error"
