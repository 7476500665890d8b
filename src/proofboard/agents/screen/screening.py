"""A screening from start to end: call the agent, judge its replies, write the log and certify it.

The log appears only when every trial is done, so part of a run is never taken for the whole. Replies
are judged only then too, so nobody sees how a run is going in time to interrupt it.
"""

import asyncio
import json
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from secrets import token_hex
from typing import Self

from filelock import FileLock, Timeout

from proofboard.agents.certificates import RunFiles, issue, vet_key
from proofboard.agents.screen import judge
from proofboard.agents.screen.acting import Runner
from proofboard.agents.screen.admission import hidden_folders, vet_days, vet_tasks
from proofboard.agents.screen.calls import Caller, Limits, Secret
from proofboard.agents.screen.journal import Journal, Slot
from proofboard.agents.screen.targets import Outcome, Program, Target
from proofboard.engine.canonical import Json, digest
from proofboard.engine.fitness.scoring import Fitness, score
from proofboard.engine.fitness.suite import Record, Suite, Trial
from proofboard.evidence import SuiteFile, log_text
from proofboard.files.problems import Code, Problem, Refused
from proofboard.files.writing import write_atomically

KEPT_LETTERS = 20_000
_USUAL_SECONDS = 60

# Told how many trials are done, first when the calls are about to begin.
Progress = Callable[[int], None]


@dataclass(frozen=True, slots=True)
class Plan:
    """All that bears on a run's outcome. A run resumes only under the plan that began it."""

    file: SuiteFile
    agent: str
    target: Target
    trials: int
    limits: Limits

    @classmethod
    def of(
        cls, file: SuiteFile, agent: str, target: Target, trials: int | None, seconds: float | None, most: int
    ) -> Self:
        """`most` is the bytes of a reply."""
        seconds = seconds or usual_timeout(file.suite)
        return cls(file, agent, target, trials or file.suite.trials, Limits(seconds, most))

    @property
    def slots(self) -> list[Slot]:
        """Round by round, so that a bad minute does not fall on every trial of one task."""
        return [Slot(task, trial) for trial in range(1, self.trials + 1) for task in self.file.suite.tasks]

    def described(self) -> Json:
        return {
            "suite": self.file.suite.digest,
            "agent": self.agent,
            **self._target_described(),
            "number of trials": self.trials,
            "time-out": self.limits.seconds,
            "cap on replies": self.limits.reply_bytes,
        }

    def _target_described(self) -> Json:
        """With digests, since a query or a command may hold a secret."""
        target = self.target
        if isinstance(target, Program):
            return {
                "command": digest(target.command),
                "set of mounts": sorted(map(str, target.mounts)),
                "choice of --network": target.network,
                "cap on memory or disk": [target.memory, target.disk],
            }
        request = json.dumps(target.request("", ""), sort_keys=True)
        return {"address, model or parameter": digest([str(target.url), request])}


def usual_timeout(suite: Suite) -> float:
    """Unless told, a call has twice the suite's budget of time."""
    return 2 * float(suite.budget.get("seconds", _USUAL_SECONDS))


def run(
    plan: Plan,
    files: RunFiles,
    *,
    key: Path | None,
    secret: Secret | None,
    concurrency: int,
    progress: Progress,
) -> Fitness:
    """Run whatever is left of `plan`. With `key`, the run ends in a certificate."""
    vet_days(plan.file)
    vet_tasks(plan.file, plan.target)
    with judge.Judge() as deciding, _alone(files):
        deciding.vet(plan.file)
        journal = Journal(files.journal, plan.described())
        left = [slot for slot in plan.slots if slot not in journal.done]
        if left:
            _refuse_to_overwrite(files)
        if key:
            vet_key(key)
        caller = _caller(plan, files, key, secret, concurrency)
        progress(len(journal.done))
        if left:
            asyncio.run(_call_all(plan, left, journal, caller, concurrency, progress))
        if problem := _no_run(plan, journal, files):
            files.journal.unlink()  # So that the same command tries afresh.
            raise Refused(problem)
        trials, replies = _judged(plan, journal, deciding)
        fitness = score(Record(plan.agent, plan.target.mode, trials), plan.file.suite)
        vet_days(plan.file)
        if key:
            network = isinstance(plan.target, Program) and plan.target.network
            issue(fitness, plan.file.suite, key, files.certificate, network=network)
        write_atomically(files.replies, json.dumps(replies, indent=1).encode())
        write_atomically(files.log, log_text(fitness.record).encode())
        files.journal.unlink()
    return fitness


@contextmanager
def _alone(files: RunFiles) -> Iterator[None]:
    try:
        held = FileLock(files.lock, blocking=False).acquire()
    except Timeout as error:
        cause, remedy = "Another screening is writing this log.", "Let it end, or choose another --out."
        raise Refused(Problem(str(files.log), 1, Code.UNAVAILABLE, cause, remedy)) from error
    try:
        with held:
            yield
    finally:
        # Removing a lock lets two hold it at once, which is harmless only once there is nothing left to do.
        if files.log.exists() and not files.journal.exists():
            with suppress(OSError):
                files.lock.unlink()


def _refuse_to_overwrite(files: RunFiles) -> None:
    if taken := [path for path in (files.log, files.certificate) if path.exists()]:
        cause = "This file exists, and a finished run is never redone or added to."
        raise Refused(Problem(str(taken[0]), 1, Code.DUPLICATE, cause, "Choose another --out."))


def _caller(
    plan: Plan, files: RunFiles, key: Path | None, secret: Secret | None, concurrency: int
) -> Caller | Runner:
    if not isinstance(plan.target, Program):
        return Caller(plan.target, plan.limits, secret)
    hidden = hidden_folders(plan.target.mounts, plan.file, files, key)
    return Runner(plan.target, plan.limits, secret, hidden, concurrency)


async def _call_all(
    plan: Plan,
    left: list[Slot],
    journal: Journal,
    caller: Caller | Runner,
    concurrency: int,
    progress: Progress,
) -> None:
    waiting, suite = iter(left), plan.file.suite

    async def call(slot: Slot) -> Outcome:
        vet_days(plan.file)
        # A secret task's id is on the board, and would let an agent look up what it has met before.
        return await caller.call(suite.tasks[slot.task], token_hex(8) if suite.secret else slot.task)

    def keep(slot: Slot, outcome: Outcome) -> None:
        journal.add(slot, outcome)
        progress(len(journal.done))

    async def work() -> None:
        for slot in waiting:
            keep(slot, await call(slot))

    async with caller:
        # The first call goes alone, to find a slip in the command before it costs a whole run.
        outcome = await call(first := next(waiting))
        if slip := caller.slip(outcome, resumed=bool(journal.done)):
            raise Refused(slip)
        keep(first, outcome)
        workers = [asyncio.create_task(work()) for _ in range(concurrency)]
        try:
            await asyncio.gather(*workers)
        finally:
            # Or a call that is cut off as the caller closes would be kept as the agent's failure.
            for worker in workers:
                worker.cancel()


def _no_run(plan: Plan, journal: Journal, files: RunFiles) -> Problem | None:
    """If no trial got an answer, the figures would be those of a broken set-up, and not of an agent."""
    causes, details = Counter[str](), dict[str, str]()
    for _, outcome in journal.outcomes():
        if outcome.error is None:
            return None
        causes[outcome.error] += 1
        details.setdefault(outcome.error, outcome.detail)
    [(commonest, count)] = causes.most_common(1)
    cause = (
        "No trial got an answer, so there is no run to log or certify. "
        f"In {count} of {causes.total()}: {commonest}{details[commonest]}."
    )
    return Problem(str(files.log), 1, Code.UNAVAILABLE, cause, plan.target.advice)


def _judged(plan: Plan, journal: Journal, deciding: judge.Judge) -> tuple[tuple[Trial, ...], list[Json]]:
    """The trials, and for whoever debugs the agent, what it replied in each.

    A log is published, and its suite may be secret. So an `error` never holds the agent's words or a check's.
    """
    trials, replies = [], {}
    for slot, outcome in journal.outcomes():
        passed, error = deciding.decide(plan.file.suite.tasks[slot.task].check or {}, outcome)
        amounts = outcome.tokens, outcome.seconds, outcome.usd
        trials.append(Trial(slot.task, passed, *amounts, str(slot.trial), error))
        kept = outcome.reply[:KEPT_LETTERS]
        replies[slot] = {**slot._asdict(), "passed": passed, "error": error, "reply": kept}
        if isinstance(plan.target, Program):
            left = {path: text[:KEPT_LETTERS] for path, text in sorted(outcome.files.items())}
            replies[slot] |= {"stderr": outcome.stderr, "files": left, "check_output": outcome.check_output}
    return tuple(trials), [replies[slot] for slot in sorted(replies)]
