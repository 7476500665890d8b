"""Read OTLP JSON as a collector's file exporter writes it: one export request after another."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from proofboard.files.problems import Code, Problem, Refused, Unreadable, quoted
from proofboard.files.text import MEBIBYTE, decode, read_bytes, too_many
from proofboard.monitor.intake.traces.conventions import Process, Span, describe, is_step, read_process

LARGEST_TRACES = 256 * MEBIBYTE
LONGEST_REQUEST = 64 * MEBIBYTE
MOST_SPANS = 2_000_000
MOST_SKIPPED = 100

_DECODER = json.JSONDecoder()
_NEXT = re.compile(r"[^\s,\[\]\0\ufeff]")  # Files that were joined keep each one's mark.
_OTHER_SIGNALS = {"resourceMetrics", "resourceLogs", "resourceProfiles"}
_ERROR = (2, "2", "STATUS_CODE_ERROR")
_SAYS_IF_REMOTE, _IS_REMOTE = 0x100, 0x200
_AS_EXPORTED = "Give what the collector's `file` exporter writes, with `format: json` and no compression."


@dataclass(slots=True)
class Traces:
    """`spans` are by trace and then by id. `local` and `steps` hold pairs of the two.

    The parent of a span in `local` is known to be of its own process.
    """

    spans: dict[int, dict[int, Span]] = field(default_factory=dict)
    count: int = 0
    local: set[tuple[int, int]] = field(default_factory=set)
    steps: set[tuple[int, int]] = field(default_factory=set)
    skipped: list[Problem] = field(default_factory=list)

    def read(self, path: Path) -> None:
        """Skips a line that cannot be used, as a collector that is still writing leaves one."""
        shown = str(path)
        text = decode(read_bytes(path, shown, LARGEST_TRACES), shown, LARGEST_TRACES, lenient=True)
        faults, usable = [], 0
        for line, request in _values(text):
            try:
                self._add(request)
                usable += 1
            except Unreadable as fault:
                faults.append(fault.at(shown, line))
            if self.count > MOST_SPANS:
                raise too_many(MOST_SPANS, "spans, with the files before it", shown)
            if len(faults) > MOST_SKIPPED:
                break
        if faults and not usable:
            raise Refused(faults[0])
        if len(faults) > MOST_SKIPPED:
            cause = f"More lines are unusable than the limit of {MOST_SKIPPED}."
            raise Refused(*faults, Problem(shown, 1, Code.INVALID, cause, _AS_EXPORTED))
        self.skipped += faults

    def _add(self, request: object) -> None:
        if isinstance(request, Unreadable):
            raise request
        if not isinstance(request, dict) or (
            request and request.keys().isdisjoint({"resourceSpans", *_OTHER_SIGNALS})
        ):
            raise Unreadable("This JSON has no `resourceSpans`, so it is not OTLP.", _AS_EXPORTED)
        try:
            found = list(_spans(request))
        except KeyError as error:
            raise Unreadable(f"`{error.args[0]}` is missing from a span.", _AS_EXPORTED) from None
        except (TypeError, AttributeError, ValueError, OverflowError, RecursionError):
            raise Unreadable("Its `resourceSpans` are not laid out as OTLP's are.", _AS_EXPORTED) from None
        for span, is_local, is_a_step in found:
            trace = self.spans.setdefault(span.trace, {})
            self.count += span.id not in trace
            trace[span.id] = span
            if is_local:
                self.local.add((span.trace, span.id))
            if is_a_step:
                self.steps.add((span.trace, span.id))


def _values(text: str) -> Iterator[tuple[int, object]]:
    """Each JSON value, or why there is none, with its line. A value may take up several lines."""
    at = counted = 0
    line = 1
    while found := _NEXT.search(text, at):
        start = found.start()
        line, counted = line + text.count("\n", counted, start), start
        line_end = text.find("\n", start) + 1 or len(text)
        value: object
        if line_end - start > LONGEST_REQUEST:
            cause = f"This line is longer than the limit of {LONGEST_REQUEST // MEBIBYTE} MiB."
            value, at = Unreadable(cause, "Have the collector write smaller batches."), line_end
        else:
            try:
                value, at = _DECODER.raw_decode(text, start)
            except (ValueError, RecursionError):
                remedy = f"It may be a write that was cut off. If not: g{_AS_EXPORTED[1:]}"
                value, at = Unreadable("This is not one whole JSON object.", remedy), line_end
        yield line, value


def _spans(request: dict[str, Any]) -> Iterator[tuple[Span, bool, bool]]:
    for resource in request.get("resourceSpans") or ():
        process = read_process(_attributes(resource.get("resource") or {}))
        for scope in resource.get("scopeSpans") or ():
            name = str((scope.get("scope") or {}).get("name", ""))
            for span in scope.get("spans") or ():
                yield _span(span, name, process)


def _span(given: dict[str, Any], scope: str, process: Process) -> tuple[Span, bool, bool]:
    """With whether its parent is local, and whether it is a step."""
    span = Span(
        _id(given["traceId"], 32),
        _id(given["spanId"], 16),
        _id(given.get("parentSpanId") or "0", 16) or None,
        _time(given["startTimeUnixNano"]),
        _time(given.get("endTimeUnixNano") or 0) or None,
        scope,
        process,
    )
    status = given.get("status") or {}
    error = str(status.get("message", "")) if status.get("code") in _ERROR else None
    attributes, flags = _attributes(given), int(given.get("flags") or 0) & (_SAYS_IF_REMOTE | _IS_REMOTE)
    return describe(span, attributes, error), flags == _SAYS_IF_REMOTE, is_step(span, attributes)


def _id(text: str, digits: int) -> int:
    if len(text) > digits or not re.fullmatch("[0-9a-fA-F]+", text):
        raise Unreadable(f"The id {quoted(text)} is not {digits} hexadecimal digits.", _AS_EXPORTED)
    return int(text, 16)


def _time(given: str | int) -> int:
    # From 1973 to 2096, which no time in a coarser unit reaches.
    if (time := int(given)) and not 10**17 <= time <= 4 * 10**18:
        raise Unreadable(f"{quoted(str(given))} is not a time in Unix nanoseconds.", _AS_EXPORTED)
    return time


def _attributes(holder: dict[str, Any], under: str = "attributes") -> dict[str, Any]:
    return {each["key"]: _plain(each.get("value") or {}) for each in holder.get(under) or ()}


def _plain(value: dict[str, Any]) -> object:
    """A 64-bit integer stays the text that OTLP makes of it."""
    for kind, inner in value.items():
        if kind == "arrayValue":
            return [_plain(each) for each in inner.get("values") or ()]
        return _attributes(inner, "values") if kind == "kvlistValue" else inner
    return None
