"""Record a session from any language: what `proofboard monitor log` is given, as options or as JSON."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any, BinaryIO

from proofboard.files.problems import Code, Problem, Refused, Unreadable
from proofboard.files.text import LARGEST_FILE, decode
from proofboard.monitor.alerts import Listener
from proofboard.monitor.intake import Output, Part, end_session, log_parts, turns
from proofboard.monitor.log import PART, READERS
from proofboard.monitor.rules.sessions import cut

_STDIN = "standard input"
_EVENT = "hook_event_name"
_CODING_AGENT = "claude-code"
_UNFINISHED = ("running", "pending", None)


def log_session(
    options: Mapping[str, Any],
    pipe: BinaryIO | None,
    spec: Path,
    log: Path | None,
    listener: Listener,
    *,
    keep_prompts: bool = False,
) -> None:
    """`options` override what `pipe` holds: a row of the log, or a coding agent's event."""
    piped = _piped_object(pipe) if pipe else {}
    given = {**piped, **options}
    # An event to which the caller has added its own counts is a row.
    if _EVENT in piped and "tasks_attempted" not in given:
        if event := _event(piped, options):
            fields = {key: value for key, value in options.items() if key in READERS}
            turns.follow(event, fields, spec, log, listener, keep_prompts=keep_prompts)
        return
    outputs = _take_outputs(given, listener)
    if given.get(PART):
        log_parts([Part(given, outputs)], spec, log, listener)
    else:
        end_session(given, outputs, spec, log, listener)


def _take_outputs(given: dict[str, Any], listener: Listener) -> list[Output]:
    outputs = _texts(given.pop("outputs", None))
    columns = [outputs]
    for key in ("inputs", "trace_ids"):
        if (texts := _texts(given.pop(key, None))) and len(texts) != len(outputs):
            listener.fault(f"`{key}` is ignored, because it does not have one for each output.")
        columns.append(texts if len(texts) == len(outputs) else [""] * len(outputs))
    return list(map(Output, *columns))


def _texts(given: object) -> list[str]:
    listed = given if isinstance(given, list) else [given] if given else []
    return [each if isinstance(each, str) else json.dumps(each, ensure_ascii=False) for each in listed]


def _event(piped: Mapping[str, Any], options: Mapping[str, Any]) -> turns.Event | None:
    """None for one that neither begins nor ends a turn. Only a subagent's events have an `agent_id`."""
    if piped[_EVENT] not in list(turns.Kind) or piped.get("agent_id"):
        return None
    given, reply = {**piped, **options}, piped.get("last_assistant_message")
    if (session_id := _id(given, "session_id")) is None:
        remedy = "Pass the hook's input on as it comes, or give --session."
        raise Refused(Problem(_STDIN, 1, Code.INVALID, "The event has no `session_id`.", remedy))
    return turns.Event(
        kind=turns.Kind(piped[_EVENT]),
        agent_id=_id(options, "agent_id") or _CODING_AGENT,
        session_id=session_id,
        prompt_id=_id(piped, "prompt_id"),
        is_continued=piped.get("stop_hook_active") is True,
        reply=cut(reply) if isinstance(reply, str) else None,
        prompt=cut(str(piped.get("prompt") or "")),
        running=_running(piped.get("background_tasks")),
    )


def _running(tasks: object) -> frozenset[str]:
    listed = [each for each in tasks if isinstance(each, dict)] if isinstance(tasks, list) else []
    return frozenset(str(each.get("id", each)) for each in listed if each.get("status") in _UNFINISHED)


def _id(given: Mapping[str, Any], key: str) -> str | None:
    try:
        name: str | None = None if given.get(key) is None else READERS["session_id"](given[key])
    except Unreadable as fault:
        raise Refused(Problem(_STDIN, 1, Code.INVALID, f"`{key}`: {fault.cause}", fault.remedy)) from None
    return name


def _piped_object(pipe: BinaryIO) -> dict[str, Any]:
    text = decode(pipe.read(LARGEST_FILE + 1), _STDIN)
    try:
        row = json.loads(text)
    except (ValueError, RecursionError) as error:
        line, cause = getattr(error, "lineno", 1), f"It is not JSON: {getattr(error, 'msg', 'too large')}."
    else:
        if isinstance(row, dict):
            return row
        line, cause = 1, "It is not a JSON object."
    remedy = 'Send one object, such as {"tasks_attempted": 20, "tasks_completed": 19}, or use the options.'
    raise Refused(Problem(_STDIN, line, Code.INVALID, cause, remedy))
