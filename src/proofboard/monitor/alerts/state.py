"""What was raised, and what each channel has had: an SQLite file beside the log, which processes share.

Every step goes by an index, so none slows with age.
"""

import json
import sqlite3
from collections.abc import Collection, Iterable, Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager, nullcontext
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock, Timeout

from proofboard.files.problems import Code, Problem, Refused
from proofboard.monitor.alerts.delivery import Urgency

FORMAT = 1
SCHEMA = (
    "CREATE TABLE raised (alert TEXT PRIMARY KEY) WITHOUT ROWID",
    # The window alerts and warnings that have not cleared.
    "CREATE TABLE open (agent TEXT, name TEXT, as_of INTEGER, PRIMARY KEY (agent, name)) WITHOUT ROWID",
    # One queue for all channels, each with its place in it. Ids have no gaps and are never used again.
    "CREATE TABLE outbox (id INTEGER PRIMARY KEY AUTOINCREMENT, urgency INTEGER, line TEXT)",
    "CREATE INDEX outbox_by_urgency ON outbox (urgency)",
    "CREATE TABLE channels (fingerprint TEXT PRIMARY KEY, delivered INTEGER) WITHOUT ROWID",
    f"PRAGMA user_version = {FORMAT}",
)
# A file of this format may lack it, and a Proofboard that does not know it can still use the file.
_MARKS = "CREATE TABLE IF NOT EXISTS marks (name TEXT PRIMARY KEY, time INTEGER) WITHOUT ROWID"
_PATIENCE_SECONDS = 60
# The last of these is how a missing table or column shows.
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
_UNTIL_MENDED = "Until then, each run raises the window's alerts again."


class Backlog(NamedTuple):
    """`lines` are the most urgent of `size`, and `last` is the newest one's id and text."""

    lines: list[str]
    size: int
    last: tuple[int, str]


class Ledger:
    """The state, inside one transaction."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        database.execute(_MARKS)

    def first_time(self, agent: str, session_id: str, metric: str) -> bool:
        """Record a session's alert, and say whether it is new."""
        key = json.dumps([agent, session_id, metric])
        return self._database.execute("INSERT OR IGNORE INTO raised VALUES (?)", (key,)).rowcount > 0

    def open(self, agent: str, name: str, as_of: int) -> bool:
        """Record a window alert or a warning, and say whether it is new since it last cleared."""
        row = json.dumps(agent), name, as_of
        is_new = self._database.execute("INSERT OR IGNORE INTO open VALUES (?, ?, ?)", row).rowcount > 0
        self._database.execute(
            "UPDATE open SET as_of = max(as_of, :as_of) WHERE agent = :agent AND name = :name",
            dict(zip(("agent", "name", "as_of"), row, strict=True)),
        )
        return is_new

    def clear(self, agent: str, as_of: int, but: Collection[str]) -> None:
        """A look at an earlier time says nothing of what was seen later."""
        self._database.execute(
            f"DELETE FROM open WHERE agent = ? AND as_of <= ? AND name NOT IN ({_places(but)})",
            (json.dumps(agent), as_of, *but),
        )

    def held_until(self, agent: str, names: Collection[str]) -> int | None:
        """The last time at which one of these window alerts or warnings was seen to hold."""
        query = f"SELECT max(as_of) FROM open WHERE agent = ? AND name IN ({_places(names)})"
        time: int | None = self._database.execute(query, (json.dumps(agent), *names)).fetchone()[0]
        return time

    def mark(self, agent: str, name: str) -> int | None:
        """A time that is kept for the agent, which nothing clears."""
        found = self._database.execute("SELECT time FROM marks WHERE name = ?", [json.dumps([agent, name])])
        return next((int(time) for (time,) in found), None)

    def set_mark(self, agent: str, name: str, time: int) -> None:
        self._database.execute("REPLACE INTO marks VALUES (?, ?)", (json.dumps([agent, name]), time))

    def queue(self, lines: Iterable[tuple[Urgency, str]]) -> None:
        self._database.executemany("INSERT INTO outbox (urgency, line) VALUES (?, ?)", lines)

    def backlog(self, channel: str, most: int) -> Backlog | None:
        """A channel that is new is owed all that still waits, for it may be a broken one, mended."""
        run, place = self._database.execute, self._place(channel)
        last = run("SELECT id, line FROM outbox WHERE id > ? ORDER BY id DESC LIMIT 1", (place,)).fetchone()
        if last is None:
            return None
        (first,) = run("SELECT min(id) FROM outbox WHERE id > ?", (place,)).fetchone()
        newest = "SELECT line FROM outbox WHERE urgency = ? AND id > ? ORDER BY id DESC LIMIT ?"
        lines = [line for urgency in Urgency for (line,) in run(newest, (urgency, place, most))]
        return Backlog(lines[:most], last[0] - first + 1, last)

    def delivered(self, channel: str, backlog: Backlog, channels: Collection[str]) -> None:
        """Move the channel's place on, and drop what all `channels` have had."""
        # If the file was replaced during the sending, the same id is another alert.
        self._database.execute(
            "INSERT OR REPLACE INTO channels SELECT ?, id FROM outbox WHERE id = ? AND line = ?",
            (channel, *backlog.last),
        )
        self._database.execute("DELETE FROM outbox WHERE id <= ?", (min(map(self._place, channels)),))

    def _place(self, channel: str) -> int:
        found = self._database.execute("SELECT delivered FROM channels WHERE fingerprint = ?", (channel,))
        return next((int(place) for (place,) in found), 0)


def _places(values: Collection[str]) -> str:
    return ", ".join("?" * len(values))


class Damaged(Refused):
    """The file has been set aside, so another try starts afresh."""


class StateFile:
    """Its locks are the system's, so they are freed when their holder is killed."""

    def __init__(self, log: Path) -> None:
        self._path = Path(f"{log}.state")

    @contextmanager
    def ledger(self) -> Iterator[Ledger]:
        """All that is done with it is kept, or none."""
        try:
            # SQLite's own lock would not keep others out while a damaged file is moved.
            with self._lock("lock"), self._transaction() as database:
                yield Ledger(database)
        except (OSError, sqlite3.Error) as error:
            raise self._unusable(error) from error

    @contextmanager
    def turn_to_send(self) -> Iterator[Problem | None]:
        """One process sends at a time. Gives a problem if the turn never came."""
        busy = None
        with ExitStack() as held:
            try:
                held.enter_context(self._lock("sending"))
            except Timeout:
                cause = f"Other processes have been sending alerts for {_PATIENCE_SECONDS} seconds."
                busy = self._problem(Code.UNAVAILABLE, cause, "The next run sends what is left.")
            except OSError as error:
                raise self._unusable(error) from error
            yield busy

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        try:
            with closing(sqlite3.connect(self._path, isolation_level=None)) as database, database:
                database.execute("BEGIN IMMEDIATE")
                (found,) = database.execute("PRAGMA user_version").fetchone()
                if found > FORMAT:
                    cause = f"The state has format {found}, and this Proofboard knows {FORMAT}."
                    raise Refused(self._problem(Code.INVALID, cause, f"Upgrade Proofboard. {_UNTIL_MENDED}"))
                if found < FORMAT:
                    _create(database)
                yield database
        except sqlite3.DatabaseError as error:
            # Text that is not UTF-8 has no code. An extended code has its kind in the low byte.
            if getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF not in _DAMAGE:
                raise
            aside = self._path.replace(f"{self._path}.damaged")
            cause = f"The state is damaged, and was set aside as {aside.name}."
            remedy = "The window's alerts are raised afresh, so some may come twice."
            raise Damaged(self._problem(Code.IGNORED, cause, remedy)) from error

    def _lock(self, name: str) -> FileLock:
        return FileLock(f"{self._path}.{name}", timeout=_PATIENCE_SECONDS)

    def _unusable(self, error: Exception) -> Refused:
        cause = f"The state cannot be kept: {str(getattr(error, 'strerror', None) or error).rstrip('.')}."
        remedy = f"Check the permissions of the log's folder, and the free space. {_UNTIL_MENDED}"
        return Refused(self._problem(Code.UNWRITABLE, cause, remedy))

    def _problem(self, code: Code, cause: str, remedy: str) -> Problem:
        return Problem(str(self._path), 1, code, cause, remedy)


class PassingState:
    """Lasts for one run, when the file cannot be used."""

    def __init__(self) -> None:
        self.database = sqlite3.connect(":memory:")
        _create(self.database)

    def ledger(self) -> AbstractContextManager[Ledger]:
        return nullcontext(Ledger(self.database))

    def turn_to_send(self) -> AbstractContextManager[None]:
        return nullcontext()


def _create(database: sqlite3.Connection) -> None:
    for statement in SCHEMA:
        database.execute(statement)
