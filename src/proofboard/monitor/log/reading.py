"""Read a run log. What cannot be used is reported and passed over, so one torn write silences nothing."""

import io
import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from decimal import Decimal, localcontext
from operator import attrgetter
from typing import Any, Protocol, TypeVar

from proofboard.files.problems import Code, Problem, Refused, Unreadable, quoted
from proofboard.files.text import MEBIBYTE, too_many
from proofboard.monitor.log.appending import MOST_LINES, REQUIRED, LogFormat, csv_table, is_torn, log_format
from proofboard.monitor.log.fields import PART, PART_MARK, READERS, Readers, csv_readers
from proofboard.monitor.rules.metrics import completion, review_of
from proofboard.monitor.rules.sessions import DEFAULT_AGENT, EXACT, Session
from proofboard.tables import column_key

LARGEST_LOG = 256 * MEBIBYTE
LONGEST_LINE = 4 * MEBIBYTE
MOST_SKIPPED = 50_000

_PIECE = MEBIBYTE // 2
_MOST_SALVAGED = 20
_MOST_LISTED = 100
_POOLED = 20
# An update to one of these leaves a session that its parts no longer add up to.
_IN_PARTS = attrgetter("tasks_attempted", "tasks_completed", "cost_usd", "latencies")
_DECODER = json.JSONDecoder()
_Amount = TypeVar("_Amount", int, Decimal)

# An agent, its session, and the id of a part of that.
PartKey = tuple[str, str, str]


class Earlier(Protocol):
    """What the rows further up came to."""

    def find(self, agent: str, session_id: str) -> Session | None: ...

    def has_part(self, key: PartKey) -> bool: ...


@dataclass(slots=True)
class SessionLog:
    """The sessions so far, by agent and session id. `problems` lists only the first hundred.

    Where only the end of a log is read, `earlier` stands for the rest.
    """

    shown: str
    earlier: Earlier | None = None
    agents: dict[str, dict[str, Session]] = field(default_factory=dict)
    skipped_rows: int = 0
    ignored_fields: int = 0
    problems: list[Problem] = field(default_factory=list)
    parts: set[PartKey] = field(default_factory=set)
    _unsorted: set[tuple[str, str]] = field(default_factory=set)
    # Only where several logs are read: the first log to have each row's hash, and each session.
    _first_in: dict[int | tuple[str, str], str] | None = None

    def sessions(self, agent: str) -> list[Session]:
        """By time, then by id."""
        return sorted(self.agents[agent].values())

    def read_lines(self, lines: list[str], form: LogFormat, first_line: int = 1) -> None:
        """Add the rows of a piece of the log. A CSV's header is in the first."""
        if form.header:
            rows = self._csv_rows(lines, form.header, first_line)
            readers = csv_readers(form.separator, form.decimal_mark)
        else:
            rows, readers = self._json_rows(lines, first_line), READERS
        for line, row in rows:
            self.add(row, line, readers)
        while self._unsorted:
            agent, session_id = self._unsorted.pop()
            (self.agents[agent][session_id].latencies or []).sort()

    def add(self, row: dict[str, Any], line: int, readers: Readers) -> None:
        """Add a session, or a part of one. Any other row with a known id updates the fields that it has."""
        given: dict[str, Any] = {}
        try:
            for key, cell in row.items():
                if cell is not None and (key in READERS or (key := column_key(key)) in READERS):
                    if key == "session_id" and type(cell) is str and PART_MARK in cell:
                        cell, _, given[PART] = cell.rpartition(PART_MARK)
                    try:
                        value = readers[key](cell)
                    except Unreadable as fault:
                        self._bad_field(key, fault, line)
                    else:
                        if value is not None:
                            given[key] = value
            self._merge(given, line)
        except Unreadable as fault:
            self._skip(line, fault.cause, fault.remedy)

    def _merge(self, given: dict[str, Any], line: int) -> None:
        agent, part = given.pop("agent_id", DEFAULT_AGENT), given.pop(PART, None)
        session_id = given.get("session_id", "")
        if "\ufffd" in agent + session_id:
            cause = "A name is not UTF-8. Names that differ only in such letters are counted as one."
            self._note(line, cause, "Save the log as UTF-8.")
        if "timestamp" in given:
            given["time"] = given.pop("timestamp")
        if "cost_usd" in given:
            # Tools write 0 for a model that they have no price for.
            given["cost_usd"], given["unpriced"] = given["cost_usd"] or None, None
        known = self.agents.get(agent, {}).get(session_id)
        if known is None and self.earlier:
            known = self.earlier.find(agent, session_id)
        if part is None:
            if self._is_copy(agent, given, line):
                return
            session = self._updated(known, given, line)
        elif self._has_part(key := (agent, session_id, part)):
            return
        else:
            # A task that outlives its session is attempted in one part, and completed in the next.
            unfinished = known.tasks_attempted - known.tasks_completed if known else 0
            session = self._updated(None, given, line, unfinished)
            self.parts.add(key)
            if known:
                session = _joined(known, session, _parts_with(known, session))
                self._unsorted.add((agent, session_id))
        self.agents.setdefault(agent, {})[session_id] = session
        if self._first_in is not None:
            self._first_in.setdefault((agent, session_id), self.shown)

    def _is_copy(self, agent: str, given: dict[str, Any], line: int) -> bool:
        """Whether another log had this row. Taken again, it would undo what came after it there."""
        if self._first_in is None:
            return False
        if self._first_in.setdefault(hash(repr((agent, sorted(given.items())))), self.shown) != self.shown:
            return True
        other = self._first_in.get((agent, given.get("session_id", "")), self.shown)
        if other != self.shown and given.keys() >= {"time", "tasks_attempted", "tasks_completed"}:
            cause = f"{other} has session {quoted(given['session_id'])} too. It counts once, as it is here."
            self._note(line, cause, "If they are two, give each its own id, or each a `session_part`.")
        return False

    def _has_part(self, key: PartKey) -> bool:
        return key in self.parts or (self.earlier is not None and self.earlier.has_part(key))

    def _updated(
        self, known: Session | None, given: dict[str, Any], line: int, unfinished: int = 0
    ) -> Session:
        if known is not None:
            if known.safety_violations:
                given["safety_violations"] = max(known.safety_violations, given.get("safety_violations", 0))
            session = known._replace(**given)
            if known.parts and _IN_PARTS(session) != _IN_PARTS(known):
                session = session._replace(parts=None)
        else:
            try:
                session = Session(**given)
            except TypeError:
                missing = [key for key in REQUIRED if key.removesuffix("stamp") not in given]
                cause = f"It has no {', '.join(missing)}, and updates no earlier row."
                raise Unreadable(cause, "A new session needs " + ", ".join(REQUIRED) + ".") from None
        if session.tasks_completed > session.tasks_attempted + unfinished:
            raise Unreadable("It completed more tasks than it attempted.", "Correct the counts.")
        if session.outputs_reviewed is not None and (session.outputs_correct or 0) > session.outputs_reviewed:
            fault = Unreadable("It is more than `outputs_reviewed`.", "Correct the counts.")
            self._bad_field("outputs_correct", fault, line)
            kept = known or Session(0, "", 0, 0)
            session = session._replace(
                outputs_reviewed=kept.outputs_reviewed, outputs_correct=kept.outputs_correct
            )
        return session

    def _bad_field(self, key: str, fault: Unreadable, line: int) -> None:
        if key in (*REQUIRED, "agent_id", PART):
            raise Unreadable(f"`{key}`: {fault.cause}", fault.remedy)
        self.ignored_fields += 1
        self._note(line, f"`{key}` is ignored. {fault.cause}", fault.remedy)

    def _skip(self, line: int, cause: str, remedy: str) -> None:
        self.skipped_rows += 1
        self._note(line, f"The row is skipped. {cause}", remedy)

    def _note(self, line: int, cause: str, remedy: str) -> None:
        if len(self.problems) < _MOST_LISTED:
            self.problems.append(Problem(self.shown, line, Code.IGNORED, cause, remedy))

    def _json_rows(self, lines: list[str], first_line: int) -> Iterator[tuple[int, dict[str, Any]]]:
        for number, line in enumerate(lines, first_line):
            try:
                row, end = _DECODER.raw_decode(line)
            except (ValueError, RecursionError):
                row, end = None, 0
            if type(row) is dict and end == len(line):
                yield number, row
            elif line:
                yield from ((number, found) for found in self._salvage(line, number))

    def _salvage(self, line: str, number: int) -> Iterator[dict[str, Any]]:
        """Every whole row on a line: another writer may have added its own right after a torn one."""
        # PowerShell's `>>` adds UTF-16 to a file that is not.
        rest, torn = line.replace("\0", "").strip(" \t,\ufeff\ufffd"), False
        if rest.startswith(("#", "//", "```")) or rest in ("[", "]"):
            return
        for _ in range(_MOST_SALVAGED):
            if (start := rest.find("{")) < 0:
                break
            try:
                row, end = _DECODER.raw_decode(rest, start)
            except (ValueError, RecursionError):
                rest, torn = rest[start + 1 :], True
            else:
                yield row
                rest, torn = rest[end:].lstrip(" ,"), torn or start > 0
        if torn or rest:
            remedy = "It may be a write that was cut off. If not, write valid JSON, one session a line."
            self._skip(number, "It is not one whole JSON object.", remedy)

    def _csv_rows(
        self, lines: list[str], header: str, first_line: int
    ) -> Iterator[tuple[int, dict[str, Any]]]:
        above = [header] if first_line > 1 or self.earlier else []
        lines, shift = above + lines, first_line - 1 - len(above)
        for number, line in enumerate(lines, 1 + shift):
            if is_torn(line):
                remedy = "It may be a write that was cut off. If not, keep each session on one line."
                self._skip(number, "A quotation mark is never closed.", remedy)
        table = csv_table(lines, self.shown)
        for at, (number, *cells) in enumerate(zip(table.lines, *table.columns.values(), strict=True)):
            if misfit := table.misfits.get(at):
                self._skip(number + shift, f"It {misfit}.", "Give each row every cell, and quote a list.")
            else:
                yield number + shift, dict(zip(table.header, cells, strict=True))


def _parts_with(known: Session, part: Session) -> list[Session] | None:
    """Older parts in which nothing failed are pooled, so that a busy agent's checks stay quick."""
    if part.tasks_completed > part.tasks_attempted:
        return None  # It finishes an earlier part's task, which showed there as a failure.
    parts = known.parts or [known._replace(latencies=known.latencies and sorted(known.latencies))]
    parts.append(part)
    if len(parts) > _POOLED:
        first, second = older = parts[-_POOLED - 1 : -_POOLED + 1]
        if first.tasks_completed + second.tasks_completed == completion(older).whole <= _POOLED:
            # At the earlier time, so that an incident that is known does not seem to begin anew.
            pooled = _joined(first, second)._replace(time=first.time)
            (pooled.latencies or []).sort()
            parts[-_POOLED - 1 : -_POOLED + 1] = [pooled]
    return parts


def _joined(known: Session, part: Session, parts: list[Session] | None = None) -> Session:
    """`known`'s latencies are extended in place, unsorted, so that many parts take linear time."""
    latencies = known.latencies or []
    latencies += part.latencies or ()
    (correct, reviewed), (more_correct, more_reviewed) = review_of(known), review_of(part)
    is_reviewed = reviewed + more_reviewed > 0
    is_valued = known.value is not None or part.value is not None
    with localcontext(EXACT):
        cost = _sum(known.cost_usd, part.cost_usd)
        return Session(
            time=max(known.time, part.time),
            session_id=known.session_id,
            tasks_attempted=known.tasks_attempted + part.tasks_attempted,
            tasks_completed=known.tasks_completed + part.tasks_completed,
            outputs_reviewed=reviewed + more_reviewed if is_reviewed else None,
            outputs_correct=correct + more_correct if is_reviewed else None,
            cost_usd=cost,
            value=Decimal(known.delivered + part.delivered) if is_valued else None,
            latencies=latencies or None,
            safety_violations=_sum(known.safety_violations, part.safety_violations),
            unpriced=(cost and Decimal(_unpriced(known) + _unpriced(part))) or None,
            parts=parts,
        )


def _sum(first: _Amount | None, second: _Amount | None) -> _Amount | None:
    return second if first is None else first if second is None else first + second


def _unpriced(session: Session) -> Decimal | int:
    if session.cost_usd:
        return session.unpriced or 0
    # A part that only finishes an earlier part's task was paid for there.
    return session.delivered if session.tasks_attempted else 0


def read_session_log(data: bytes, shown: str) -> SessionLog:
    return read_session_logs({shown: data})


def read_session_logs(logs: Mapping[str, bytes], reviews: bytes = b"") -> SessionLog:
    """`logs` are by name, and are read as one. `reviews` is a log of updates to those sessions."""
    log = SessionLog("", _first_in={} if len(logs) > 1 else None)
    for shown, data in logs.items():
        log.shown = shown
        _read_into(log, data)
    # The review of a session whose log is no longer fetched is no fault, so what this finds is not passed on.
    _read_into(SessionLog("the reviews", agents=log.agents), reviews)
    return log


def _read_into(log: SessionLog, data: bytes) -> None:
    """Reads a piece at a time, since a long log's text and lines would take more memory than its sessions."""
    shown = log.shown
    form = log_format(io.BytesIO(data), shown)
    if data.count(b"\n") > MOST_LINES or data.count(b"\r") > MOST_LINES:
        raise too_many(MOST_LINES, "lines", shown)
    start, line = 0, 1
    while start < len(data):
        piece = _piece(data, start, form)
        if not piece:
            cause = f"This line is longer than the limit of {LONGEST_LINE // MEBIBYTE} MiB."
            raise Refused(Problem(shown, line, Code.INVALID, cause, "Remove it, and log one session a line."))
        lines = form.lines(piece)
        log.read_lines(lines, form, line)
        if log.skipped_rows > MOST_SKIPPED + sum(map(len, log.agents.values())):
            cause = f"Unusable rows outnumber sessions by more than the limit of {MOST_SKIPPED:,}."
            raise Refused(*log.problems, Problem(shown, 1, Code.INVALID, cause, "Check that it is the log."))
        start, line = start + len(piece), line + len(lines) - 1


def _piece(data: bytes, start: int, form: LogFormat) -> bytes:
    """The next whole lines, or nothing if the first is too long."""
    newline = "\n".encode(form.encoding)
    for size in (_PIECE, LONGEST_LINE):
        if start + size >= len(data):
            return data[start:]
        if end := form.whole_lines(data[start : start + size]):
            # A piece must not end between the two halves of CRLF.
            return data[start : start + end + len(newline) * data.startswith(newline, start + end)]
    return b""
