"""Any suite as a task of Inspect, which finds this module by its entry point.

    inspect eval proofboard/suite -T suite=file-jobs --model openai/my-model

Inspect brings the model, the agent and the sandbox. A trial is checked by `judge`, as under `screen`.
"""

import atexit
import logging
import math
import shlex
from base64 import b64encode
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path, PurePosixPath
from threading import Lock

from proofboard.agents.screen.judge import Judge, Ran, examined
from proofboard.agents.screen.screening import usual_timeout
from proofboard.agents.screen.targets import Outcome
from proofboard.agents.suites import find_suite
from proofboard.engine.canonical import Json
from proofboard.engine.fitness.suite import Suite, Task
from proofboard.files.problems import Refused

try:
    import inspect_ai
except ModuleNotFoundError as error:
    error.add_note("It comes with the `inspect` extra. In Proofboard's folder, run: pip install '.[inspect]'")
    raise

from anyio import to_thread
from inspect_ai.dataset import MemoryDataset, Sample
from inspect_ai.scorer import CORRECT, INCORRECT, Score, Scorer, Target, accuracy, scorer, stderr
from inspect_ai.solver import TaskState, generate, use_tools
from inspect_ai.tool import bash
from inspect_ai.util import OutputLimitExceededError, sample_limits, sandbox

# Exits with 0 if the first argument is a file, and none of the arguments is a link.
_IS_PLAIN = '[ -f "$1" ] && for each do [ ! -L "$each" ] || exit; done'
# Removes what would divert a write to the first argument, given its folders from the top down.
_MAKE_WAY = (
    'file=$1; shift; for each do [ -d "$each" ] && [ ! -L "$each" ] || rm -f "$each"; done; rm -rf "$file"'
)


@inspect_ai.task(name="suite")
def suite_task(suite: str = "", root: str = ".") -> inspect_ai.Task:
    """`suite` and `root` are what `--suite` and `--root` take."""
    if not suite:
        raise SystemExit("Name a suite by its file or its id, as in: -T suite=file-jobs")
    try:
        # Inspect reads an argument as YAML, so an id may arrive as a number.
        file = find_suite(str(suite), Path(str(root)))
        if file.suite.secret and not any(task.prompt for task in file.suite.tasks.values()):
            raise SystemExit(f"{file.path} is the public side of a secret suite. Name its private file.")
        with Judge() as judge:
            judge.vet(file)
    except Refused as refused:
        # Inspect offers no error of its own that it prints without a traceback.
        raise SystemExit(str(refused)) from refused
    if file.suite.secret:
        logging.getLogger(__name__).warning(
            "This suite is secret. Inspect's log will hold its tasks, and cannot enter a board."
        )
    return _task(file.suite)


def _task(suite: Suite) -> inspect_ai.Task:
    acts = any(task.is_work_on_files for task in suite.tasks.values())
    seconds = math.ceil(usual_timeout(suite))
    return inspect_ai.Task(
        name=suite.id,
        version=suite.version,
        metadata={"suite_sha256": suite.digest},
        dataset=MemoryDataset([_sample(task) for task in suite.tasks.values()], name=suite.id),
        solver=[use_tools(bash(timeout=seconds)), generate()] if acts else generate(),
        # Never `local` unless asked for, since that runs the model's commands on this machine.
        sandbox="docker" if acts else None,
        scorer=_scorer(suite),
        epochs=suite.trials,
        working_limit=seconds,
        fail_on_error=False,  # An error fails its trial, and the run goes on.
    )


def _sample(task: Task) -> Sample:
    """It holds no check, since a solver can read all of it."""
    # Inspect takes what stands before a colon for the name of a sandbox.
    files = {f"default:{path}" if ":" in path else path: _as_data(text) for path, text in task.files.items()}
    setup = _as_data(f"#!/bin/sh\n{shlex.join(command)}\n") if (command := _chmod(task.files)) else None
    return Sample(task.prompt or "", id=task.id, files=files or None, setup=setup)


def _as_data(text: str) -> str:
    """Given plain text that happens to be a path or an address, Inspect would fetch what it names."""
    return f"data:text/plain;base64,{b64encode(text.encode()).decode()}"


def _chmod(files: Mapping[str, str]) -> list[str]:
    """The command that lets the scripts among them run, if there are any."""
    scripts = [f"./{path}" for path, text in files.items() if text.startswith("#!")]
    return ["chmod", "755", *scripts] if scripts else []


def _scorer(suite: Suite) -> Scorer:
    # Inspect gives a scorer no end of run, and a process for each trial would add to its seconds.
    atexit.register((stack := ExitStack()).close)
    judge, turn = stack.enter_context(Judge()), Lock()

    def decide(check: Json, outcome: Outcome) -> tuple[bool, str | None]:
        with turn:
            return judge.decide(check, outcome)

    async def score(state: TaskState, target: Target) -> Score:
        limits = sample_limits()
        if any(each.limit is not None and each.usage >= each.limit for each in (limits.time, limits.working)):
            # Inspect scores what a stopped agent has left. Under `screen` that trial fails.
            return Score(value=INCORRECT, explanation="the agent did not end in time")
        check = suite.tasks[str(state.sample_id)].check or {}
        outcome = await examined(Outcome(state.output.completion), check, _Sandbox())
        passed, error = await to_thread.run_sync(decide, check, outcome)
        return Score(
            value=CORRECT if passed else INCORRECT, explanation=error or outcome.check_output or None
        )

    # Made here, because Inspect would copy an argument, and so every check, into its log.
    @scorer(metrics=[accuracy(), stderr()], name="check")
    def suites_check() -> Scorer:
        return score

    return suites_check()


class _Sandbox:
    """The `Workplace` of the sample that is being scored."""

    async def read(self, path: str, most: int) -> bytes | None:
        try:
            return await sandbox().read_file(path, text=False) if await _on_path(_IS_PLAIN, path) else None
        except OutputLimitExceededError:
            return bytes(most)  # Only its size will count.
        except PermissionError:
            return None

    async def run(self, command: str, files: dict[str, str], seconds: int) -> Ran:
        for path, text in files.items():
            await _on_path(_MAKE_WAY, path)
            await sandbox().write_file(path, text.encode())
        if chmod := _chmod(files):
            await sandbox().exec(chmod)
        try:
            done = await sandbox().exec(["sh", "-c", command], timeout=seconds, timeout_retry=False)
        except TimeoutError:
            return Ran(unchecked=f"the check did not end within {seconds} seconds")
        return Ran(done.returncode, (done.stdout + done.stderr).encode(errors="replace"))


async def _on_path(script: str, path: str) -> bool:
    """Run `script` in the sandbox, with the path and then each of its folders as arguments."""
    folders = reversed(PurePosixPath(path).parents[:-1])
    return (
        await sandbox().exec(["sh", "-c", script, "sh", *(f"./{each}" for each in (path, *folders))])
    ).success
