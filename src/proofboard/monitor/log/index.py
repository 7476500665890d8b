"""A disposable SQLite copy of a log, so that a check reads only what was appended since the last one.

The log stays the truth. The index remembers how far it has read, and a checksum of each block up to
there. Each use compares the last blocks and, in rotation, some others, and starts again if any differs.
"""

import json
import os
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from decimal import Decimal
from pathlib import Path
from typing import Any, BinaryIO

from proofboard.monitor.log.appending import LogFormat, log_format
from proofboard.monitor.log.reading import PartKey, SessionLog
from proofboard.monitor.rules.sessions import DAY, DEFAULT_AGENT, Session
from proofboard.monitor.rules.settings import Settings

_VERSION = 4
_BLOCK = 2**16
_BLOCKS_COMPARED = 32
_BLOCKS_A_STEP = 64
_PATIENCE_SECONDS = 5
_AMOUNTS = [Session._fields.index(name) for name in ("cost_usd", "value", "unpriced")]
_PARTS = Session._fields.index("parts")
_SCHEMA = """
    BEGIN IMMEDIATE;
    CREATE TABLE IF NOT EXISTS progress (identity TEXT, offset INTEGER, rotation INTEGER);
    CREATE TABLE IF NOT EXISTS blocks (number INTEGER PRIMARY KEY, checksum INTEGER);
    CREATE TABLE IF NOT EXISTS sessions (agent, id, time INTEGER, fields TEXT, PRIMARY KEY (agent, id));
    CREATE TABLE IF NOT EXISTS parts (key TEXT PRIMARY KEY) WITHOUT ROWID;
    CREATE INDEX IF NOT EXISTS by_time ON sessions (agent, time);
    COMMIT;
"""


class SessionIndex:
    """The log's sessions, as a reading of all of it would give them."""

    def __init__(self, database: sqlite3.Connection, form: LogFormat) -> None:
        self._database = database
        self._names_agents = form.names_agents

    def logged_as(self, agent: str) -> str:
        """A CSV with no column for agents has only the default one."""
        return agent if self._names_agents else DEFAULT_AGENT

    def find(self, agent: str, session_id: str) -> Session | None:
        return next(iter(self._select("agent = ? AND id = ?", _key(agent), _key(session_id))), None)

    def has_part(self, key: PartKey) -> bool:
        return bool(self._database.execute("SELECT 1 FROM parts WHERE key = ?", [_key(key)]).fetchone())

    def agents_with(self, session_id: str) -> list[str]:
        found = self._database.execute("SELECT agent FROM sessions WHERE id = ?", [_key(session_id)])
        return sorted(json.loads(agent) for (agent,) in found)

    def latest(self, agent: str, up_to: int) -> int:
        """The time of the agent's last session by then, or 0."""
        query = "SELECT max(time) FROM sessions WHERE agent = ? AND time <= ?"
        return self._database.execute(query, (_key(agent), up_to)).fetchone()[0] or 0

    def history(self, agent: str, settings: Settings, as_of: int) -> list[Session]:
        """All that the rules look at, in order: the agent's first days, and its last two windows."""
        query = "SELECT min(time) FROM sessions WHERE agent = ?"
        first = self._database.execute(query, [_key(agent)]).fetchone()[0] or 0
        settled = first + settings.cost_baseline_days * DAY
        recent = max(settled, as_of - 2 * settings.baseline_days * DAY)
        return sorted(
            self._select("agent = ? AND time < ?", _key(agent), settled)
            + self._select("agent = ? AND time BETWEEN ? AND ?", _key(agent), recent, as_of)
        )

    def catch_up(self, file: BinaryIO, form: LogFormat) -> None:
        """Take in what was appended. This leaves a transaction open, which must not be committed."""
        while (unended := self._step(file, form)) is None:
            pass
        # A last line with no end counts for now, but its writer may not have finished it.
        offset, data = unended
        self._database.execute("BEGIN IMMEDIATE")
        if self._database.execute("SELECT offset FROM progress").fetchone() == (offset,):
            self._add(data, form, offset)

    def _step(self, file: BinaryIO, form: LogFormat) -> tuple[int, bytes] | None:
        """One piece of the log, so that a process that ends before a rebuild does has still advanced it.

        At the end of the log, returns where its whole lines stop, and what follows them.
        """
        execute = self._database.execute
        execute("BEGIN IMMEDIATE")
        identity = repr((_VERSION, os.fstat(file.fileno()).st_ino, form))
        known, offset, rotation = execute("SELECT * FROM progress").fetchone() or ("", 0, 0)
        if known != identity or not self._is_unchanged(file, offset, rotation):
            execute("DELETE FROM sessions")
            execute("DELETE FROM parts")
            execute("DELETE FROM blocks")
            offset = 0
        start = file.seek(offset - offset % _BLOCK)
        data = file.read(_BLOCKS_A_STEP * _BLOCK)
        is_last = len(data) < _BLOCKS_A_STEP * _BLOCK
        if not is_last and not form.whole_lines(data[offset - start :]):
            data, is_last = data + file.read(), True  # One line is longer than a step.
        end = offset + form.whole_lines(data[offset - start :])
        self._add(data[offset - start : end - start], form, offset)
        for at in range(start, end, _BLOCK):
            checksum = zlib.crc32(data[at - start : min(at + _BLOCK, end) - start])
            execute("REPLACE INTO blocks VALUES (?, ?)", (at // _BLOCK, checksum))
        execute("DELETE FROM progress")
        execute("INSERT INTO progress VALUES (?, ?, ?)", (identity, end, rotation + _BLOCKS_COMPARED))
        execute("COMMIT")
        return (end, data[end - start :]) if is_last else None

    def _is_unchanged(self, file: BinaryIO, offset: int, rotation: int) -> bool:
        count = -(-offset // _BLOCK)
        numbers = (0, -2, -1, *range(rotation, rotation + _BLOCKS_COMPARED)) if count else ()
        for number in {number % count for number in numbers}:
            at = file.seek(number * _BLOCK)
            kept = self._database.execute("SELECT checksum FROM blocks WHERE number = ?", [number]).fetchone()
            if kept != (zlib.crc32(file.read(min(_BLOCK, offset - at))),):
                return False
        return True

    def _add(self, data: bytes, form: LogFormat, offset: int) -> None:
        if not data:
            return
        piece = SessionLog("", self if offset else None)
        piece.read_lines(form.lines(data), form)
        self.store(piece)

    def store(self, piece: SessionLog) -> None:
        self._database.executemany("REPLACE INTO parts VALUES (?)", ([_key(key)] for key in piece.parts))
        self._database.executemany(
            "REPLACE INTO sessions VALUES (?, ?, ?, ?)",
            (
                (_key(agent), _key(session.session_id), session.time, json.dumps(session, default=str))
                for agent, sessions in piece.agents.items()
                for session in sessions.values()
            ),
        )

    def _select(self, where: str, *values: object) -> list[Session]:
        found = self._database.execute(f"SELECT fields FROM sessions WHERE {where}", values)
        return [_session(fields) for fields in json.loads(f"[{','.join([text for (text,) in found])}]")]


@contextmanager
def open_index(log: Path) -> Iterator[SessionIndex]:
    """Up to date with `log`. Others wait while it is open, so ask and close."""
    place = log.with_name(f"{log.name}.index")
    with log.open("rb") as file:
        form = log_format(file, str(log))
        try:
            database = _caught_up(str(place), file, form)
        except sqlite3.Error as error:
            _discard_if_damaged(place, error)
            database = _caught_up(":memory:", file, form)  # Slower, and no less right.
    try:
        with closing(database):
            yield SessionIndex(database, form)
    except sqlite3.Error as error:
        _discard_if_damaged(place, error)
        raise


@contextmanager
def index_of(log: SessionLog) -> Iterator[SessionIndex]:
    """In memory, for sessions that no one file holds."""
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript(_SCHEMA)
        index = SessionIndex(database, LogFormat())
        index.store(log)
        yield index


def _caught_up(place: str, file: BinaryIO, form: LogFormat) -> sqlite3.Connection:
    database = sqlite3.connect(place, timeout=_PATIENCE_SECONDS, isolation_level=None)
    try:
        database.executescript(_SCHEMA)
        SessionIndex(database, form).catch_up(file, form)
    except BaseException:
        database.close()
        raise
    return database


def _discard_if_damaged(place: Path, error: sqlite3.Error) -> None:
    if getattr(error, "sqlite_errorcode", None) != sqlite3.SQLITE_BUSY:
        with suppress(OSError):
            place.unlink()


def _key(name: str | PartKey) -> str:
    return json.dumps(name)  # SQLite takes no lone surrogate, and a log may hold one.


def _session(fields: list[Any]) -> Session:
    for at in _AMOUNTS:
        fields[at] = fields[at] and Decimal(fields[at])
    fields[_PARTS] = fields[_PARTS] and list(map(_session, fields[_PARTS]))
    return Session(*fields)
