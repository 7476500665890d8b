"""The end of a session: write its row, keep its sample, check it, and send what that raises."""

import secrets
import sqlite3
import threading
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from decimal import Decimal
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import Any, NamedTuple

from proofboard.files.problems import Code, Problem, Refused, Unreadable, quoted, suggestion
from proofboard.monitor.alerts import Listener, raise_and_deliver
from proofboard.monitor.intake.sample import Output, keep_sample, read_sample
from proofboard.monitor.log import PART, READERS, PartKey, append_rows, names_agents, now, open_index
from proofboard.monitor.project import Project, load_project, log_of
from proofboard.monitor.rules.sessions import DEFAULT_AGENT, time_in_words
from proofboard.monitor.rules.settings import Settings
from proofboard.monitor.rules.standing import Standing, stand
from proofboard.tables import column_key

PATIENCE_SECONDS = 10.0


class Part(NamedTuple):
    """A stretch of a session: the fields of its row, and its completed tasks' outputs."""

    row: Mapping[str, object]
    outputs: Sequence[Output] = ()


def end_session(
    given: Mapping[str, object], outputs: Sequence[Output], spec: Path, log: Path | None, listener: Listener
) -> None:
    """Log one row as it is given: a session, a part of one, or an update."""
    _log([Part(given, outputs)], spec, log, listener, may_repeat=False)


def log_parts(
    parts: Iterable[Part],
    spec: Path,
    log: Path | None,
    listener: Listener,
    *,
    unwritten: list[Part] | None = None,
    sample_first: bool = False,
) -> int:
    """Add each part to its session, and return how many were new. One with no `session_part` always is.

    Those that the disk did not take are added to `unwritten`, and may be given again. `sample_first` is for
    a caller that is run again after a kill, when the parts that it had logged are passed over.
    """
    named = [
        Part({**row, PART: str(row.get(PART) or "").strip() or new_id("p")}, outputs)
        for row, outputs in parts
    ]
    return _log(named, spec, log, listener, may_repeat=True, unwritten=unwritten, sample_first=sample_first)


def _log(
    given: Sequence[Part],
    spec: Path,
    log: Path | None,
    listener: Listener,
    *,
    may_repeat: bool,
    unwritten: list[Part] | None = None,
    sample_first: bool = False,
) -> int:
    """Each step that can be taken is, whatever became of the others."""
    try:
        project = load_project(spec, log)
        log, settings = project.log, project.settings
    except (Refused, OSError) as refusal:
        project, settings, log = None, Settings(), log_of(spec, log)
        listener.fault(f"{refusal}\n  The session goes to {log}, and is not checked.")
    new = list(_usable(given, listener.fault))
    try:
        if not (new := _unlogged(log, new) if may_repeat else new):
            return 0
        if sample_first:
            _sample(log, new, settings, listener, may_be_drawn=True)
        lost = append_rows(log, [row for row, _ in new])
    except Refused as refusal:
        listener.fault(f"The session is not logged. {refusal}")
        if unwritten is not None and refusal.problems[0].code is Code.UNWRITABLE:
            unwritten += new
        return 0
    for problem in lost.values():
        listener.fault(str(problem))
    if not sample_first:
        _sample(log, new, settings, listener)
    if project:
        _check_patiently(project, _by_session(new, "agent_id" not in lost).keys(), listener)
    return len(new)


def _by_session(parts: Iterable[Part], by_agent: bool) -> dict[tuple[str, str], list[Part]]:
    sessions = defaultdict(list)
    for part in parts:
        agent = str(part.row["agent_id"]) if by_agent else DEFAULT_AGENT
        sessions[agent, str(part.row["session_id"])].append(part)
    return sessions


def _sample(
    log: Path, parts: Sequence[Part], settings: Settings, listener: Listener, *, may_be_drawn: bool = False
) -> None:
    if not any(part.outputs for part in parts):
        return
    try:
        earlier = read_sample(log).values() if may_be_drawn else ()
        drawn = {(each.agent_id, each.session_id, each.part) for each in earlier}
        outputs: dict[PartKey, list[Output]] = {}
        for session, its in _by_session(parts, names_agents(log)).items():
            keys = [(*session, str(part.row.get(PART, ""))) for part in its]
            if drawn.isdisjoint(keys):
                outputs[keys[-1]] = [output for part in its for output in part.outputs]
        keep_sample(log, outputs, settings.sample_rate)
    except Refused as refusal:
        listener.fault(str(refusal))


def _usable(given: Iterable[Part], tell: Callable[[str], None]) -> Iterator[Part]:
    for row, outputs in given:
        try:
            yield Part(new_row(row, tell), outputs)
        except Unreadable as refusal:
            tell(f"The session is not logged. {refusal} {refusal.remedy}")


def _unlogged(log: Path, given: Sequence[Part]) -> list[Part]:
    """Readers count a part once in any case. This keeps it from filling the log, or being sampled again."""
    parts: dict[PartKey, Part] = {}
    for each in given:
        parts.setdefault((str(each.row["agent_id"]), str(each.row["session_id"]), str(each.row[PART])), each)
    if parts and log.is_file():
        with suppress(OSError, sqlite3.Error), open_index(log) as index:
            parts = {
                key: each
                for key, each in parts.items()
                if not index.has_part((index.logged_as(key[0]), *key[1:]))
            }
    return list(parts.values())


def _check_patiently(project: Project, sessions: Iterable[tuple[str, str]], listener: Listener) -> None:
    """A dead channel holds the agent up only so long. What is still unsent stays queued on disk."""
    check = threading.Thread(target=_check, args=(project, sessions, listener), daemon=True)
    try:
        check.start()
    except RuntimeError:  # No thread starts while Python shuts down.
        check.run()
        return
    check.join(PATIENCE_SECONDS)
    if check.is_alive():
        listener.fault(
            f"The session is logged, but checking it and sending alerts took over {PATIENCE_SECONDS:g} "
            "seconds. `proofboard monitor` finishes whatever is left."
        )


def _check(project: Project, sessions: Iterable[tuple[str, str]], listener: Listener) -> None:
    try:
        standings = []
        for agent, its in groupby(sorted(sessions), itemgetter(0)):
            ids = [session_id for _, session_id in its]
            if standing := stand_at_end(project.log, project.settings, agent, ids, now()):
                standings.append(standing)
            else:
                cause = f"The row updates nothing: {quoted(agent)} has no session {quoted(ids[0])}."
                remedy = "A new session needs `tasks_attempted` and `tasks_completed`."
                listener.fault(str(Problem(str(project.log), 1, Code.UNKNOWN, cause, remedy)))
        if standings:
            listener.hear(raise_and_deliver(project, standings))
    except Exception as error:
        listener.fault(f"The session is logged, but not checked. {type(error).__name__}: {error}")


def new_id(letter: str) -> str:
    """The letter keeps a spreadsheet from taking it for a number."""
    return f"{letter}-{secrets.token_hex(6)}"


def new_row(given: Mapping[str, object], tell: Callable[[str], None]) -> dict[str, Any]:
    """A session if it has the counts of tasks, else an update. A bad field is left out, and told."""
    fields = _readable(given, tell)
    fields.setdefault("agent_id", DEFAULT_AGENT)
    counts = [fields[key] for key in ("tasks_attempted", "tasks_completed") if key in fields]
    if len(counts) == 2:
        fields.setdefault("timestamp", now())
        fields.setdefault("session_id", new_id("s"))
        # A part with no attempt of its own finishes tasks that an earlier part began.
        if counts[1] > counts[0] and not (PART in fields and counts[0] == 0):
            raise Unreadable("It completed more tasks than it attempted.", "Correct the counts.")
    elif PART in fields:
        raise Unreadable("A part needs `tasks_attempted` and `tasks_completed`.", "Give both, even if 0.")
    elif "session_id" not in fields:
        remedy = "Give both, or the `session_id` of a session to update."
        raise Unreadable("A new session needs `tasks_attempted` and `tasks_completed`.", remedy)
    if "timestamp" in fields:
        fields["timestamp"] = time_in_words(fields["timestamp"])
    if fields.get("outputs_correct", 0) > fields.get("outputs_reviewed", float("inf")):
        tell("The review is ignored, because `outputs_correct` is more than `outputs_reviewed`.")
        del fields["outputs_correct"], fields["outputs_reviewed"]
    return {key: fields[key] for key in READERS if key in fields}


def _readable(given: Mapping[str, object], tell: Callable[[str], None]) -> dict[str, Any]:
    fields = {}
    for name, cell in given.items():
        if (key := column_key(name)) not in READERS:
            tell(f"{quoted(name)} is ignored, because the log has no such field. {suggestion(key, READERS)}")
            continue
        try:
            if cell is not None and (value := READERS[key](cell)) is not None:
                fields[key] = float(value) if isinstance(value, Decimal) else value
        except Unreadable as fault:
            if key in ("timestamp", PART):
                raise  # Without it, an old session would pass for a new one, and a part for an update.
            tell(f"`{key}` is ignored. {fault.cause} {fault.remedy}")
    return fields


def stand_at_end(
    log: Path, settings: Settings, agent: str, ids: Collection[str], now: int
) -> Standing | None:
    """None if the log has none of these sessions.

    The window ends at the agent's newest session, so that a row which comes late does not turn back the
    clock, and a history which is filled in row by row is judged as it would have been at the time.
    """
    with open_index(log) as index:
        times = [session.time for each in ids if (session := index.find(agent, each))]
        if not times:
            return None
        as_of = max(*times, index.latest(agent, now))
        history = index.history(agent, settings, as_of)
    return stand(agent, history, settings, as_of, set(ids))
