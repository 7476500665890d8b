"""The logs that people have. Each becomes the rows of Proofboard's own.

`formats` picks each file's reader, which gives `attempts`. Then `names` tells agents and tasks apart.
No reader gives a mode: a harness may as well have run a stand-in as a model.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from decimal import Decimal
from pathlib import Path

from proofboard.agents.logs.attempts import Agent, Attempt, failures_apart, failures_in_words
from proofboard.agents.logs.folders import files_under
from proofboard.agents.logs.formats import LogOptions, NotALog, head_of_run, read_any
from proofboard.agents.logs.names import Task, agent_names, require_same_questions, task_names
from proofboard.evidence import read_log
from proofboard.files.numbers import read_number
from proofboard.files.problems import Code, Problem, Refused, Unreadable
from proofboard.files.text import too_deep
from proofboard.tables import Table, tidy

__all__ = ["LogOptions", "failures_apart", "failures_in_words", "read_logs"]

_Log = tuple[str, Table | list[Attempt]]


def read_logs(
    paths: Iterable[Path],
    options: LogOptions,
    tasks: Collection[str] | None = None,
    warn: Callable[[Problem], object] = lambda _: None,
) -> list[Table]:
    """Read files and folders, for a suite of `tasks` if there is one yet.

    `warn` is told of a folder's files that are passed over. Raises `Refused` with the problems of every log.
    """
    logs: list[_Log] = []
    problems: list[Problem] = []
    for path in paths:
        with _gathering(problems, str(path)):
            logs += _read_folder(path, options, problems, warn) if path.is_dir() else [_read(path, options)]
    attempts = [attempt for _, log in logs if isinstance(log, list) for attempt in log]
    agents, ids = agent_names(attempts), task_names(attempts, tasks)
    tables: list[Table] = []
    asked: dict[str, str] = {}
    for shown, log in logs:
        with _gathering(problems, shown):
            if isinstance(log, list):
                require_same_questions(log, ids, asked)
                tables.append(_table(log, shown, options, agents, ids))
            else:
                tables.append(_as_typed(log, options))
    if problems:
        raise Refused(*problems)
    return tables


@contextmanager
def _gathering(problems: list[Problem], shown: str) -> Iterator[None]:
    try:
        yield
    except Refused as refusal:
        problems += refusal.problems
    except Unreadable as fault:
        problems.append(fault.at(shown, 1))
    except RecursionError:
        problems.append(too_deep().at(shown, 1))


def _read(path: Path, options: LogOptions) -> _Log:
    return str(path), read_any(path, options)


def _read_folder(
    folder: Path, options: LogOptions, problems: list[Problem], warn: Callable[[Problem], object]
) -> list[_Log]:
    """A log that cannot be read is refused, never passed over: it may hold the failures."""
    logs, before = [], len(problems)
    for path in files_under(folder, head_of_run):
        with _gathering(problems, str(path)):
            try:
                logs.append(_read(path, options))
            except NotALog as other:
                warn(Problem(str(path), 1, Code.IGNORED, other.cause, "It was passed over."))
    if not logs and len(problems) == before:
        raise Unreadable("This folder holds no log.", "Name the folder that the harness wrote, or the files.")
    return logs


def _table(
    log: Sequence[Attempt],
    shown: str,
    options: LogOptions,
    agents: Mapping[Agent, str],
    ids: Mapping[Task, str],
) -> Table:
    if options.agent:
        _require_one(each.agent.model for each in log)
    elif not all(each.agent.model for each in log):
        raise Unreadable("The log does not say which agent was run.", "Name it with --agent.")
    rows = [
        {
            "agent": options.agent or agents[each.agent],
            "task": ids[each.evaluation, each.task],
            "trial": each.trial,
            "passed": _verdict(each.score, options.pass_at or Decimal(1)),
            "error": each.error or None,
            **{name: None if used is None else f"{used:f}" for name, used in each.amounts._asdict().items()},
        }
        for each in log
    ]
    return replace(read_log(rows, shown), lines=[each.line for each in log])


def _as_typed(rows: Table, options: LogOptions) -> Table:
    columns = dict(rows.columns)
    if options.agent:
        _require_one(columns.get("agent", ()))
        columns["agent"] = [options.agent] * len(rows.lines)
    if options.pass_at:
        columns["passed"] = [_verdict(cell, options.pass_at) for cell in columns["passed"]]
    return replace(rows, columns=columns)


def _require_one(agents: Iterable[object]) -> None:
    if len({tidy(str(name)) for name in agents if name}) > 1:
        raise Unreadable("This log has several agents, and --agent would merge them.", "Leave --agent out.")


def _verdict(score: object, pass_at: Decimal) -> object:
    """What is no share is left for the reader of all logs to take or refuse."""
    try:
        share = Decimal(read_number(score)) if isinstance(score, str) else score
    except Unreadable:
        return score
    return share >= pass_at if isinstance(share, Decimal) and 0 <= share <= 1 else score
