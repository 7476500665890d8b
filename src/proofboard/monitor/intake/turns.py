"""A coding agent's turns, from the events that Claude Code gives its hooks. Each turn is a task.

Each event comes to a new process, so a small file for each session remembers its latest turn.
The events give no cost and no violations, which therefore stay unknown.
"""

import hashlib
import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from enum import StrEnum
from pathlib import Path
from typing import Any

from proofboard.files.problems import Refused
from proofboard.files.writing import write_atomically
from proofboard.monitor.alerts import Listener
from proofboard.monitor.intake.ending import Part, end_session, log_parts, new_id
from proofboard.monitor.intake.sample import OWNER_ONLY, Output
from proofboard.monitor.log import PART, now, open_index
from proofboard.monitor.project import log_of
from proofboard.monitor.rules.sessions import DAY

_SECOND = 1_000_000
_REMEMBERED = 7 * DAY
# How the prompt begins with which Claude Code wakes itself, when work in the background ends.
_WAKING = "<task-notification>"


class Kind(StrEnum):
    """A turn that its user interrupts has neither ending, and is not counted."""

    PROMPT = "UserPromptSubmit"
    STOP = "Stop"
    FAILURE = "StopFailure"


@dataclass(frozen=True, slots=True)
class Event:
    """`is_continued` says that some other hook refused this turn's last stop.

    `running` has the ids of the work that goes on in the background.
    """

    kind: Kind
    agent_id: str
    session_id: str
    prompt_id: str | None
    is_continued: bool
    reply: str | None
    prompt: str
    running: frozenset[str]


@dataclass(frozen=True, slots=True)
class _Turn:
    """`completed` is None until the turn has been logged.

    It waits for the background work in `awaited`, but not for what earlier turns left, such as a server.
    """

    turn_id: str
    started: int | None = None
    completed: bool | None = None
    seconds: float | None = None
    prompt: str = ""
    awaited: Sequence[str] = ()
    inherited: Sequence[str] = ()


def follow(
    event: Event,
    fields: Mapping[str, Any],
    spec: Path,
    log: Path | None,
    listener: Listener,
    *,
    keep_prompts: bool,
) -> None:
    """`fields` are added to the row of a turn that ends."""
    log, time = log_of(spec, log), now()
    name = hashlib.sha256(json.dumps([event.agent_id, event.session_id]).encode()).hexdigest()[:32]
    file = log.with_name(f"{log.name}.turns") / name
    last = _recall(file)
    if event.kind is Kind.PROMPT:
        if not (last and last.awaited and event.prompt.lstrip().startswith(_WAKING)):
            begun = replace(
                _turn_after(last, event), started=time, prompt=event.prompt if keep_prompts else ""
            )
            _remember(file, begun, listener)
        _forget_old(file.parent, time)
        return
    turn = _turn_ended_by(event, last)
    if event.kind is Kind.STOP:
        turn = replace(turn, inherited=sorted(event.running.intersection(turn.inherited)))
        if awaited := sorted(event.running.difference(turn.inherited)):
            _remember(file, replace(turn, awaited=awaited), listener)
            return
    seconds = (
        None if turn.started is None or turn.started > time else round((time - turn.started) / _SECOND, 3)
    )
    ended = replace(
        turn,
        completed=event.kind is Kind.STOP,
        seconds=seconds,
        prompt="",
        awaited=(),
        inherited=[*turn.inherited, *turn.awaited],
    )
    names = {"agent_id": event.agent_id, "session_id": event.session_id}
    if turn.completed is None:
        _remember(file, ended, listener)
        row = {PART: turn.turn_id, "tasks_attempted": 1, "tasks_completed": int(event.kind is Kind.STOP)}
        row |= {"latencies": None if seconds is None else [seconds], **fields, **names}
        outputs = [Output(event.reply, turn.prompt)] if ended.completed and event.reply else []
        log_parts([Part(row, outputs)], spec, log, listener)
    elif turn.completed and (event.is_continued or turn.awaited or event.kind is Kind.FAILURE):
        _remember(file, ended, listener)
        if amended := _amended(log, event, turn, ended):
            end_session(names | amended, [], spec, log, listener)


def _turn_ended_by(event: Event, last: _Turn | None) -> _Turn:
    if last is None:
        is_last = False
    elif last.awaited:
        return replace(last, turn_id=event.prompt_id or last.turn_id)
    elif event.prompt_id:
        is_last = event.prompt_id == last.turn_id
    else:  # Older versions name no turn. Where prompts are heard, a new turn would have begun with one.
        is_last = event.is_continued or last.started is not None
    return last if last and is_last else _turn_after(last, event)


def _turn_after(last: _Turn | None, event: Event) -> _Turn:
    return _Turn(event.prompt_id or new_id("t"), inherited=[*last.inherited, *last.awaited] if last else ())


def _amended(log: Path, event: Event, logged: _Turn, ended: _Turn) -> dict[str, object]:
    """The session's fields, with a turn that went on after it was logged put right."""
    with open_index(log) as index:
        session = index.find(index.logged_as(event.agent_id), event.session_id)
    amended: dict[str, object] = {}
    if session and session.tasks_completed and not ended.completed:
        amended["tasks_completed"] = session.tasks_completed - 1
    if session and session.latencies and logged.seconds in session.latencies and ended.seconds is not None:
        session.latencies[session.latencies.index(logged.seconds)] = ended.seconds
        amended["latencies"] = session.latencies
    return amended


def _remember(file: Path, turn: _Turn, listener: Listener) -> None:
    try:
        write_atomically(file, json.dumps(asdict(turn)).encode(), mode=OWNER_ONLY)
    except Refused as refusal:
        listener.fault(str(refusal))


def _recall(file: Path) -> _Turn | None:
    with suppress(OSError, ValueError, TypeError):
        return _Turn(**json.loads(file.read_bytes()))
    return None


def _forget_old(folder: Path, time: int) -> None:
    with suppress(OSError):  # Another session may be doing the same.
        for file in folder.iterdir():
            if file.stat().st_mtime * _SECOND < time - _REMEMBERED:
                file.unlink()
