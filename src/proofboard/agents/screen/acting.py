"""A program's trial: it acts in one sandbox, and a check looks at what it left in another."""

import asyncio
import json
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from threading import Event
from typing import Self

from proofboard.agents.screen.calls import Limits, Secret
from proofboard.agents.screen.judge import CANNOT_RUN, Ran, examined
from proofboard.agents.screen.targets import Outcome, Program
from proofboard.engine.fitness.suite import Task
from proofboard.files.problems import Code, Problem, Refused
from proofboard.files.text import MEBIBYTE
from proofboard.outside import sandbox
from proofboard.outside.programs import AttemptFailed, NotInstalled
from proofboard.outside.sandbox import Limit

_INSTALL = "Install bubblewrap 0.8 or later, as with `apt install bubblewrap` or `dnf install bubblewrap`."
_ALLOW = (
    "It needs version 0.8 or later, and leave to make user namespaces. On Ubuntu, AppArmor gives that: "
    "`sysctl kernel.apparmor_restrict_unprivileged_userns=0`, or a profile for bwrap. "
    "Most containers forbid it, so screen from the host."
)
_ELSEWHERE = "It is for Linux alone. Use a virtual machine or WSL 2, or screen the agent with --endpoint."


class Runner:
    """Runs trials side by side, each in a thread. `hidden` folders stay so even among the system's."""

    def __init__(
        self, program: Program, limits: Limits, secret: Secret | None, hidden: tuple[Path, ...], at_once: int
    ) -> None:
        self._program, self._secret = program, secret
        self._walls = sandbox.Walls(
            program.mounts, hidden, program.network, secret.variable if secret else {}
        )
        self._limits = sandbox.Limits(limits.seconds, limits.reply_bytes, program.memory, program.disk)
        self._threads, self._stop = ThreadPoolExecutor(at_once), Event()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        self._stop.set()
        self._threads.shutdown(cancel_futures=True)

    async def call(self, task: Task, name: str) -> Outcome:
        """`name` is what the agent is told that the task is called."""
        return await asyncio.wrap_future(self._threads.submit(self._trial, task, name))

    def slip(self, outcome: Outcome, resumed: bool) -> Problem | None:
        """What to mend, if this first outcome shows that the agent never began."""
        if outcome.status not in CANNOT_RUN or resumed:
            return None
        cause = f"The first trial could not start the agent, and was not recorded{outcome.detail}."
        return Problem("--command", 1, Code.UNAVAILABLE, cause, self._program.advice)

    def _trial(self, task: Task, name: str) -> Outcome:
        request = json.dumps(self._program.request(name, task.prompt or "")) + "\n"
        with _prepared(self._program.command, self._walls, self._limits) as box:
            sandbox.write_files(box.folder, task.files)
            ended = box.run(request.encode(), self._stop)
            if ended.exceeded:
                outcome = Outcome(error=f"the agent {_excess(ended.exceeded, self._limits)}")
            elif ended.status:
                outcome = Outcome(error=f"the agent exited with status {ended.status}", status=ended.status)
            else:
                place = _Folder(box.folder, self._walls.hidden, self._limits, self._stop)
                outcome = asyncio.run(examined(self._program.answer(ended.output), task.check or {}, place))
        reply = ended.output.decode(errors="replace") if outcome.error else outcome.reply
        return replace(
            outcome,
            reply=self._struck(reply),
            stderr=self._struck(ended.errors.decode("utf-8-sig", "replace")),
            files={path: self._struck(text) for path, text in outcome.files.items()},
            check_output=self._struck(outcome.check_output),
            seconds=f"{ended.seconds:.3f}",
        )

    def _struck(self, text: str) -> str:
        return self._secret.struck_from(text) if self._secret else text


@dataclass(frozen=True, slots=True)
class _Folder:
    """The `Workplace` of a program. It blocks, since each trial has a thread to itself."""

    path: Path
    hidden: tuple[Path, ...]
    limits: sandbox.Limits
    stop: Event

    async def read(self, path: str, most: int) -> bytes | None:
        return sandbox.read_plain(self.path, path, most)

    async def run(self, command: str, files: dict[str, str], seconds: int) -> Ran:
        # Room for all that the agent may leave, and as much again.
        disk = 2 * self.limits.disk + sandbox.space_for(files)
        limits = sandbox.Limits(seconds, 16 * MEBIBYTE, self.limits.memory, disk)
        with _prepared(command, sandbox.Walls(hidden=self.hidden), limits) as box:
            sandbox.write_files(box.folder, files)
            try:
                sandbox.copy_plain(self.path, box.folder)
            except OSError:
                return Ran(unchecked="the agent's folder could not be copied for the check")
            ended = box.run(b"", self.stop)
        excess = f"the check {_excess(ended.exceeded, limits)}" if ended.exceeded else None
        return Ran(ended.status, ended.output + ended.errors, excess)


@contextmanager
def _prepared(command: str, walls: sandbox.Walls, limits: sandbox.Limits) -> Iterator[sandbox.Sandbox]:
    """A sandbox that cannot be made is no fault of the agent's, so it stops the run and fails no trial."""
    try:
        with sandbox.prepared(command, walls, limits) as box:
            yield box
    except AttemptFailed as error:
        remedy = _INSTALL if isinstance(error, NotInstalled) else _ALLOW
        cause = f"An agent is only ever run in a sandbox, and {error}."
        raise Refused(
            Problem("bwrap", 1, Code.UNAVAILABLE, cause, remedy if sys.platform == "linux" else _ELSEWHERE)
        ) from error


def _excess(limit: Limit, limits: sandbox.Limits) -> str:
    return {
        Limit.TIME: f"did not end within {limits.seconds:g} seconds",
        Limit.OUTPUT: f"printed more than {limits.output:,} bytes",
        Limit.MEMORY: f"used more than {_size(limits.memory)} of memory",
        Limit.DISK: f"filled its {_size(limits.disk)} of disk",
        Limit.FILES: f"made more than {sandbox.MOST_FILES:,} files",
        Limit.THREADS: f"reached {sandbox.MOST_THREADS:,} processes and threads",
    }[limit]


def _size(size: int) -> str:
    return f"{size // MEBIBYTE:,} MiB"
