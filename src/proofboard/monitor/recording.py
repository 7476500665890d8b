"""Record a session from inside a Python agent. No fault here ever reaches the agent."""

import atexit
import logging
import os
import sys
import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from decimal import Decimal
from pathlib import Path
from time import perf_counter
from types import FrameType, TracebackType
from typing import Self
from weakref import WeakSet

from proofboard.monitor.rules.sessions import cut

# The fields of `intake.Output`, which is too slow to import while an agent works.
_Output = tuple[str, str, str]

_logger = logging.getLogger("proofboard.monitor")
_GENERATOR = 0x20 | 0x200  # `inspect.CO_GENERATOR` and `CO_ASYNC_GENERATOR`. That module is slow to import.
_streams: "WeakSet[Task]" = WeakSet()


class _Meter:
    """What a task and its whole session can both report."""

    def __init__(self, tally: "_Tally") -> None:
        self._tally = tally
        self._account = tally

    def cost(self, usd: float | Decimal) -> None:
        """Add money spent, in US dollars."""
        self._account.add("cost_usd", usd)

    def value(self, amount: float | Decimal) -> None:
        """Add value delivered. A session that reports none is worth 1 for each completed task."""
        self._account.add("value", amount)

    def violation(self) -> None:
        """Count one safety violation."""
        self._tally.add("safety_violations", 1)


class Task(_Meter):
    """One timed task. It is completed unless its block raises, is cancelled at work, or calls `fail`."""

    _started = 0.0
    _failed = _is_abandoned = False
    _output: _Output | None = None

    def __init__(self, run: "Run") -> None:
        super().__init__(run._tally)
        self._run = run

    def fail(self) -> None:
        self._failed = True

    def output(self, text: str | os.PathLike[str], *, input: str = "", trace_id: str = "") -> None:
        """Offer what the task produced, or a path or address for it, to the accuracy sample.

        A reviewer sees it beside `input`, which is what the task was asked, and `trace_id`.
        """
        try:
            self._output = cut(str(text)), cut(str(input or "")), cut(str(trace_id or ""))
        except Exception:
            _logger.warning("An output is ignored, because it cannot be made text.", exc_info=True)

    def __enter__(self) -> Self:
        return self._begin(sys._getframe(1))

    def __exit__(self, kind: object, error: BaseException | None, trace: TracebackType | None) -> None:
        if self._end(error, trace):
            self._run._log()

    async def __aenter__(self) -> Self:
        return self._begin(sys._getframe(1))

    async def __aexit__(self, kind: object, error: BaseException | None, trace: TracebackType | None) -> None:
        if self._end(error, trace):
            await _off_the_loop(self._run._log)

    def _begin(self, caller: FrameType) -> Self:
        if caller.f_code.co_flags & _GENERATOR:
            # A generator that its reader has left may stay open long after the session, with nothing wrong.
            # So its task is counted, with its cost and value, only when it ends.
            self._account = _Tally()
            _streams.add(self)
        # Any other is counted now, so that a task which never ends is one that was not completed.
        self._account.add("tasks_attempted", 1)
        self._started, self._is_abandoned = perf_counter(), False
        return self

    def _end(self, error: BaseException | None, trace: TracebackType | None) -> bool:
        """Returns whether the session has already ended, so that the task is yet to be logged."""
        if self._is_abandoned:
            return False
        _streams.discard(self)
        was_left = error is not None and _reader_left(error, trace)
        completed = not self._failed and (error is None or was_left)
        # A generator that nobody closed waited for the collector, which says nothing of its speed.
        seconds = None if was_left and self._run._has_ended else perf_counter() - self._started
        account, self._account = self._account, self._tally
        self._tally.end_task(account, seconds, completed, self._output)
        return self._run._has_ended


def _reader_left(error: BaseException, trace: TracebackType | None) -> bool:
    """Whether all that befell a task is that nobody reads its generator any longer."""
    if isinstance(error, BaseExceptionGroup):  # A task group in the generator wraps it.
        return error.split(GeneratorExit)[1] is None
    if isinstance(error, GeneratorExit):
        return True
    # As a loop shuts down, it cancels the closing of such generators. That strikes at a `yield`,
    # where a timeout strikes at an `await`. The instruction RESUME says which it was.
    if type(error).__name__ != "CancelledError" or trace is None:
        return False
    import dis

    steps = dis.get_instructions(trace.tb_frame.f_code)
    near = (step for step in steps if trace.tb_lasti <= step.offset <= trace.tb_lasti + 2)
    return any(step.opname == "RESUME" and (step.arg or 0) & 3 == 1 for step in near)


@atexit.register
def _end_streams() -> None:
    """Python closes the last generators too late for anything to be written."""
    for task in list(_streams):
        if task._run._has_ended:
            task.__exit__(GeneratorExit, GeneratorExit(), None)
            task._is_abandoned = True


class Run(_Meter):
    """One session of an agent. Threads and asyncio tasks may share it."""

    def __init__(self, agent_id: str, session_id: str | None, spec: str | os.PathLike[str] | None) -> None:
        super().__init__(_Tally())
        self._agent_id, self._session_id, self._new_id = agent_id, session_id, ""
        self._has_ended = False
        self._unwritten: deque[tuple[dict[str, object], list[_Output]]] = deque()
        self._writing = threading.Lock()
        if not isinstance(spec, str | os.PathLike | None):
            _logger.warning("`spec` is ignored, because it is not a path.")
            spec = None
        self._spec, self._folder = spec, Path()
        with suppress(OSError):
            self._folder = Path.cwd()  # An agent may well change folder as it works.

    def task(self) -> Task:
        return Task(self)

    def __enter__(self) -> Self:
        self._has_ended, self._new_id = False, ""
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        self._log(crashed=kind is not None and issubclass(kind, Exception))

    async def __aenter__(self) -> Self:
        return self.__enter__()

    async def __aexit__(self, kind: type[BaseException] | None, *_: object) -> None:
        await _off_the_loop(lambda: self.__exit__(kind))

    def _log(self, crashed: bool = False) -> None:
        """Log what has been counted since the last time. A task that outlives the session calls it again."""
        try:
            # Only now, since it brings in YAML, SQLite and the rules.
            from proofboard.monitor.intake import new_id

            with self._tally.lock:
                is_part = self._has_ended or self._session_id is not None
                self._has_ended, self._new_id = True, self._new_id or new_id("s")
                row, outputs = self._tally.close(crashed)
                row["agent_id"] = self._agent_id
                row["session_id"] = self._new_id if self._session_id is None else self._session_id
                row["session_part"] = new_id("p") if is_part else None
                self._unwritten.append((row, outputs))
            self._write()
        except Exception:
            _logger.exception("The session could not be logged.")

    def _write(self) -> None:
        """Rows go out in order, and nobody waits: whoever is already writing takes the new ones too."""
        from proofboard.monitor.alerts import Listener
        from proofboard.monitor.intake import Output, end_session
        from proofboard.monitor.project import find_spec

        listener = Listener(fault=_logger.error, raised=_logger.warning)
        while self._unwritten and self._writing.acquire(blocking=False):
            try:
                while self._unwritten:
                    row, outputs = self._unwritten.popleft()
                    spec = find_spec(self._spec, self._folder)
                    end_session(row, list(map(Output._make, outputs)), spec, None, listener)
            finally:
                self._writing.release()


async def _off_the_loop(work: Callable[[], None]) -> None:
    import asyncio  # Already loaded by whoever gets here, and slow for anyone else.

    try:
        done = asyncio.get_running_loop().run_in_executor(None, work)
    except RuntimeError:  # Another kind of event loop, or one that is shutting down.
        work()
    else:
        await asyncio.shield(done)


def session(
    agent_id: str = "default", *, session_id: str | None = None, spec: str | os.PathLike[str] | None = None
) -> Run:
    """Log one session and check it as it ends. Use it in `with` or `async with`.

    A `session_id` that is already in the log is resumed: the two add up.
    `spec` is the LEADERBOARD.md. By default it is $PROOFBOARD_SPEC, or the nearest one at or above
    the working folder. Faults and alerts go to the logger `proofboard.monitor`.
    """
    return Run(agent_id, session_id, spec)


class _Tally:
    """A session's sums so far, under the names that they have in the log."""

    def __init__(self) -> None:
        self.lock = threading.RLock()
        self._start()

    def _start(self) -> None:
        self._sums = dict.fromkeys(("tasks_attempted", "tasks_completed", "safety_violations"), Decimal(0))
        self._latencies: list[float] = []
        self._outputs: list[_Output] = []

    def add(self, field: str, given: object) -> None:
        with suppress(Exception), self.lock:
            if (amount := Decimal(str(given))).is_finite() and amount >= 0:
                self._sums[field] = self._sums.get(field, 0) + amount
                return
        _logger.warning("An amount of `%s` is ignored, because it is not a number of 0 or more.", field)

    def end_task(
        self, account: "_Tally", seconds: float | None, completed: bool, output: _Output | None
    ) -> None:
        """`account` is where the task kept its sums, which may be here."""
        with self.lock:
            if account is not self:
                for field, total in account._sums.items():
                    self.add(field, total)
            if seconds is not None:
                self._latencies.append(round(seconds, 3))
            self._sums["tasks_completed"] += completed
            if completed and output is not None:
                self._outputs.append(output)

    def close(self, crashed: bool) -> tuple[dict[str, object], list[_Output]]:
        with self.lock:
            # An agent that dies before its first task must not look well.
            if crashed and not self._sums["tasks_attempted"]:
                self.add("tasks_attempted", 1)
            row: dict[str, object] = {field: float(total) for field, total in self._sums.items()}
            closed = row | {"latencies": self._latencies or None}, self._outputs
            self._start()
            return closed
