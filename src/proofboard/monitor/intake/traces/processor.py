"""Log a Python agent's sessions from its spans. No fault here ever reaches the agent.

The agent's threads only queue a copy of each span. A thread of the processor's own does the rest.
"""

import logging
import os
import secrets
import threading
import weakref
from bisect import bisect_right
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import accumulate
from pathlib import Path
from time import time_ns
from typing import Any, cast

from proofboard.monitor.alerts import Listener
from proofboard.monitor.intake.ending import Part, log_parts
from proofboard.monitor.intake.traces.conventions import FORKED, Attributes, Span, describe, read_process
from proofboard.monitor.intake.traces.costs import Prices
from proofboard.monitor.intake.traces.holding import MOST_HELD, Holding
from proofboard.monitor.intake.traces.notices import notices_of
from proofboard.monitor.intake.traces.tasks import Outcome, Task, part_of
from proofboard.monitor.project import find_spec

try:
    from opentelemetry.sdk import trace as sdk
    from opentelemetry.trace import StatusCode, get_current_span
except ModuleNotFoundError as error:
    error.add_note("It comes with the `traces` extra. In Proofboard's folder, run: pip install '.[traces]'")
    raise

INTERVAL_SECONDS = 5.0
MOST_QUEUED = 50_000
MOST_OPEN = 10_000
MOST_UNWRITTEN = 10_000

_WAKE_AT = MOST_QUEUED // 10
_ERROR = StatusCode.ERROR
_MOST_NOTICES = 100
_logger = logging.getLogger("proofboard.monitor")

# Trace, id, parent, start, end, scope, resource, attributes and error. The SDK's own span is a dozen objects,
# and keeping those would slow Python's garbage collector.
_Copy = tuple[int, int, int | None, int, int | None, Any, Any, Attributes, str | None]


class SpanProcessor(sdk.SpanProcessor):
    """Give it to `TracerProvider.add_span_processor`. Each outermost agent span is logged as a task.

    `spec` is the LEADERBOARD.md. By default it is $PROOFBOARD_SPEC, or the nearest one at or above
    the working folder. Faults and alerts go to the logger `proofboard.monitor`.
    """

    def __init__(self, *, spec: str | os.PathLike[str] | None = None) -> None:
        if not isinstance(spec, str | os.PathLike | None):
            _logger.warning("`spec` is ignored, because it is not a path.")
            spec = None
        folder = Path()
        with suppress(OSError):
            folder = Path.cwd()
        self._spec = find_spec(spec, folder)
        self._is_shut = False
        self._start()
        if hasattr(os, "register_at_fork"):
            child, parent = weakref.WeakMethod(self._start_in_child), weakref.WeakMethod(self._note_fork)
            os.register_at_fork(
                after_in_child=lambda: (method := child()) and method(),
                after_in_parent=lambda: (method := parent()) and method(),
            )

    def _start_in_child(self) -> None:
        """A forked worker has no thread, and must not log its parent's tasks again."""
        inherited = list(self._open.values())
        self._start()
        self._holding.leave_to_parent(self._read(map(_copy, inherited)))

    def _note_fork(self) -> None:
        """The child's spans go under the current one, and this process will never see them."""
        if span := self._open.get(get_current_span().get_span_context().span_id):
            trace, key, now = span.context.trace_id, span.context.span_id, time_ns()
            note = {"gen_ai.operation.name": FORKED}
            self._queue.append((trace, secrets.randbits(64), key, now, now, None, span.resource, note, None))

    def _start(self) -> None:
        self._queue: deque[_Copy] = deque()
        self._dropped = 0
        self._wake, self._turn = threading.Event(), threading.Lock()
        self._open: dict[int, sdk.ReadableSpan] = {}
        self._holding = Holding()
        self._unwritten: list[Part] = []
        self._run = secrets.token_hex(8)
        self._told: set[str] = set()
        try:
            threading.Thread(target=self._work, name="proofboard.monitor", daemon=True).start()
        except RuntimeError:
            _logger.exception("No thread could start, so tasks are logged only on a flush or at shutdown.")

    def on_start(self, span: sdk.ReadableSpan, parent_context: object = None) -> None:
        try:
            if len(self._open) < 2 * MOST_OPEN:
                self._open[span.context.span_id] = span
            else:
                self._dropped += 1
        except Exception:
            _logger.warning("A span is ignored, because it cannot be read.", exc_info=True)

    def on_end(self, span: sdk.ReadableSpan) -> None:
        try:
            ended = _copy(span)
            if (queued := len(self._queue)) < MOST_QUEUED:
                self._queue.append(ended)
            else:
                self._dropped += 1
            self._open.pop(ended[1], None)
            if queued == _WAKE_AT:
                self._wake.set()
        except Exception:
            _logger.warning("A span is ignored, because it cannot be read.", exc_info=True)

    def force_flush(self, timeout_millis: int = 30_000) -> bool:
        """Log every task that has ended."""
        return self._step(timeout_millis / 1000, flush=True)

    def shutdown(self) -> None:
        """Log every task. One that has not ended was not completed."""
        if not self._is_shut:
            self._is_shut = True
            self._wake.set()
            self._step(30, final=True)

    def _work(self) -> None:
        while not self._is_shut:
            self._wake.wait(INTERVAL_SECONDS)
            self._wake.clear()
            if not self._is_shut:
                self._step(INTERVAL_SECONDS)

    def _step(self, patience: float, *, flush: bool = False, final: bool = False) -> bool:
        if not self._turn.acquire(timeout=min(max(0, patience), threading.TIMEOUT_MAX)):
            return False
        try:
            self._take_in()
            tasks = self._holding.release(time_ns(), flush=flush, final=final)
            self._tell_losses()
            is_logged = not (tasks or self._unwritten) or self._log(tasks)
            self._give_up_beyond(0 if final else MOST_UNWRITTEN)
            return is_logged
        except Exception:
            _logger.exception("Tasks could not be logged.")
            return False
        finally:
            self._turn.release()

    def _take_in(self) -> None:
        """Open spans are read each time, since they gain attributes with no word to a processor."""
        # Both as they were at one moment, or a child could be seen without its parent.
        while True:
            queued, still_open = len(self._queue), self._open.copy()
            if queued == len(self._queue):
                break
        for key in list(still_open)[:-MOST_OPEN]:  # The oldest are the likeliest never to end.
            self._open.pop(key, None)
        self._holding.add(self._read(map(_copy, still_open.values())))
        self._holding.add(self._read(self._queue.popleft() for _ in range(queued)))

    def _read(self, copies: Iterable[_Copy]) -> Iterator[Span]:
        known, process = None, read_process({})
        for trace, key, parent, start, end, scope, resource, attributes, error in copies:
            if resource is not known:
                known, process = resource, read_process(resource.attributes, self._run)
            span = Span(trace, key, parent, start, end, "" if scope is None else scope.name, process)
            yield describe(span, attributes, error)

    def _tell_losses(self) -> None:
        if self._dropped:
            _logger.error("Spans came faster than they could be logged, so some tasks are lost or partial.")
        if given_up := self._holding.given_up:
            _logger.error("Over %d spans were held, so %d open tasks count as failed.", MOST_HELD, given_up)
        self._dropped = self._holding.given_up = 0

    def _log(self, tasks: list[Task]) -> bool:
        prices = Prices.of(self._spec)
        alike: defaultdict[tuple[str, str, bool], list[Outcome]] = defaultdict(list)
        for task in tasks:
            outcome = task.outcome(prices)
            alike[outcome.agent, outcome.session, bool(outcome.cost)].append(outcome)
        for notice in map(str, notices_of(tasks, prices, self._spec)):
            if notice not in self._told and len(self._told) < _MOST_NOTICES:
                self._told.add(notice)
                _logger.warning("%s", notice)
        listener = Listener(fault=_logger.error, raised=_logger.warning)
        # A part keeps its id, so whatever a failed write did get into the log is not counted again.
        parts, self._unwritten = [*self._unwritten, *map(part_of, alike.values())], []
        log_parts(parts, self._spec, None, listener, unwritten=self._unwritten)
        return not self._unwritten

    def _give_up_beyond(self, most: int) -> None:
        """Keep the newest parts, up to `most` tasks, for the next write."""
        sizes = [cast(int, part.row["tasks_attempted"]) for part in reversed(self._unwritten)]
        kept = bisect_right(list(accumulate(sizes)), most)
        if lost := sum(sizes[kept:]):
            _logger.error("The log could still not be written. Tasks lost: %d.", lost)
            del self._unwritten[: len(sizes) - kept]


def _copy(span: Any) -> _Copy:
    context, parent, status = span.context, span.parent, span.status
    return (
        context.trace_id,
        context.span_id,
        None if parent is None else parent.span_id,
        span.start_time,
        span.end_time,
        span.instrumentation_scope,
        span.resource,
        span.attributes.copy(),
        (status.description or "") if status.status_code is _ERROR else None,
    )
