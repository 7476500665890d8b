"""Parse in a child process, since a few bytes of a packed file can ask for any amount of memory and time.

The child is this module. It is sent a line of JSON and then the file, and it answers in JSON.
"""

import json
import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import astuple
from functools import lru_cache
from importlib import import_module
from typing import Any

from proofboard.files.problems import Code, Problem, Refused, quoted
from proofboard.files.text import MEBIBYTE, uncollected
from proofboard.outside import programs

MOST_MEMORY = 1024 * MEBIBYTE
PROCESSOR_SECONDS = 20
LARGEST_UNPACKED = 64 * MEBIBYTE

_OUT_OF_MEMORY = 12  # an exit status
_SMALLER = "Use a copy that holds only the table."


def confined(parse: Callable[..., object], data: bytes, shown: str, *arguments: object) -> Any:
    """What `parse(data, shown, *arguments)` gives or refuses. Values go both ways as JSON."""
    request = [MOST_MEMORY, PROCESSOR_SECONDS, parse.__module__, parse.__name__, shown, arguments]
    value, problems = json.loads(_answer(json.dumps(request), data, shown))
    if problems:
        raise Refused(*(Problem(path, line, Code(code), *words) for path, line, code, *words in problems))
    return value


@lru_cache(maxsize=2)  # A file is often listed, and then read.
def _answer(request: str, data: bytes, shown: str) -> bytes:
    # Arrow's own allocator sets aside far more than it uses, and the limit would count all of that.
    env = {"PYTHONPATH": os.pathsep.join(sys.path), "ARROW_DEFAULT_MEMORY_POOL": "system"}
    given = f"{request}\n".encode() + data
    try:
        done = programs.call(
            sys.executable, "-P", "-m", __name__, seconds=programs.TOOL_SECONDS, given=given, env=env
        )
    except programs.AttemptFailed as fault:
        cause = f"The file could not be parsed: {fault}."
        raise Refused(Problem(shown, 1, Code.UNAVAILABLE, cause, "Try again.")) from fault
    if done.status == 0:
        return done.output
    memory = f"the limit of {MOST_MEMORY // MEBIBYTE:,} MiB of memory"
    if done.status == _OUT_OF_MEMORY:
        cause = f"Reading the file takes more than {memory}."
    elif sys.platform != "win32" and done.status == -signal.SIGPROF:
        cause = (
            f"Reading the file takes more than the limit of {PROCESSOR_SECONDS:g} seconds of processor time."
        )
    else:
        said = quoted(done.complaint or f"status {done.status}", 160)
        cause = f"The file's parser stopped with {said}. The file may be damaged, or need more than {memory}."
    raise Refused(Problem(shown, 1, Code.INVALID, cause, _SMALLER))


def _limit(memory: int, seconds: float) -> None:
    """The system enforces these, so they hold inside a library's compiled code too."""
    if sys.platform != "win32":
        import resource

        signal.setitimer(signal.ITIMER_PROF, seconds)
        for kind, most in ((resource.RLIMIT_DATA, memory), (resource.RLIMIT_CORE, 0)):
            with suppress(ValueError):  # The user's own limit is lower.
                resource.setrlimit(kind, (most, most))


@uncollected()
def _serve() -> None:
    memory, seconds, module, name, shown, arguments = json.loads(sys.stdin.buffer.readline())
    # Both parsers load NumPy if they can. Neither needs it, and it takes memory for each core.
    sys.modules["numpy"] = None  # type: ignore[assignment]
    parse = getattr(import_module(module), name)
    _limit(memory, seconds)
    try:
        answer = json.dumps([parse(sys.stdin.buffer.read(), shown, *arguments), []])
    except Refused as refusal:
        answer = json.dumps([None, [astuple(problem) for problem in refusal.problems]])
    sys.stdout.write(answer)


if __name__ == "__main__":
    try:
        _serve()
    except MemoryError:
        os._exit(_OUT_OF_MEMORY)
