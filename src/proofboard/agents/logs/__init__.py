"""The logs that people have. Each becomes the rows of Proofboard's own.

`formats` picks each file's reader, which gives `attempts`. Then `names` tells agents and tasks apart,
and `agreement` holds our count against the harness's.
No reader gives a mode: a harness may as well have run a stand-in as a model.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from decimal import Decimal
from pathlib import Path

from proofboard.agents.logs.agreement import compare, compare_table, disagreements
from proofboard.agents.logs.attempts import Agent, Attempt, Batch, failures_apart, failures_in_words
from proofboard.agents.logs.documents import number
from proofboard.agents.logs.folders import files_under
from proofboard.agents.logs.formats import LogOptions, NotALog, head_of_run, read_any
from proofboard.agents.logs.names import Task, agent_names, require_same_questions, task_names
from proofboard.agents.logs.notices import once_each, pooled_without_a_model, spelled_two_ways
from proofboard.evidence import read_log
from proofboard.files.problems import Code, Problem, Refused, Unreadable
from proofboard.files.text import too_deep
from proofboard.tables import Table, tidy

__all__ = ["LogOptions", "disagreements", "failures_apart", "failures_in_words", "read_logs"]

_Log = tuple[str, Table | list[Batch]]


def read_logs(
    paths: Iterable[Path],
    options: LogOptions,
    tasks: Collection[str] | None = None,
    warn: Callable[[Problem], object] = lambda _: None,
    side_of: Callable[[str], object] = lambda _: None,
) -> list[Table]:
    """Read files and folders, for a suite of `tasks` if there is one yet.

    `warn` is told of files that are passed over, of doubtful names, and of where a harness counts otherwise.
    `side_of` tells a comparison's two runs apart by their files, which are then not said to be pooled.
    Raises `Refused` with the problems of every log.
    """
    logs: list[_Log] = []
    problems: list[Problem] = []
    notices: list[Problem] = []
    for path in paths:
        with _gathering(problems, str(path)):
            if path.is_dir():
                logs += _read_folder(path, options, tasks, problems, notices)
            else:
                logs.append((str(path), read_any(path, options, tasks)))
    harnessed = {shown: _attempts(log) for shown, log in logs if isinstance(log, list)}
    attempts = [attempt for log in harnessed.values() for attempt in log]
    agents, ids = agent_names(attempts), task_names(attempts, tasks)
    tables: list[Table] = []
    asked: dict[str, str] = {}
    for shown, log in logs:
        with _gathering(problems, shown):
            if isinstance(log, list):
                require_same_questions(harnessed[shown], ids, asked)
                tables.append(_table(log, shown, options, agents, ids))
            else:
                tables.append(_as_typed(log, options))
    if not problems:
        notices += [notice for table in tables for notice in table.notices]
        notices += [] if options.agent else pooled_without_a_model(harnessed, agents, side_of)
        notices += spelled_two_ways((table.shown, _agents_in(table)) for table in tables)
    for notice in once_each(notices):
        warn(notice)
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


def _read_folder(
    folder: Path,
    options: LogOptions,
    tasks: Collection[str] | None,
    problems: list[Problem],
    notices: list[Problem],
) -> list[_Log]:
    """A log that cannot be read is refused, never passed over: it may hold the failures."""
    logs, before = [], len(problems)
    for path in files_under(folder, head_of_run):
        with _gathering(problems, str(path)):
            try:
                logs.append((str(path), read_any(path, options, tasks)))
            except NotALog as other:
                notices.append(Problem(str(path), 1, Code.IGNORED, other.cause, "It was passed over."))
    if not logs and len(problems) == before:
        raise Unreadable("This folder holds no log.", "Name the folder that the harness wrote, or the files.")
    return logs


def _attempts(batches: Iterable[Batch]) -> list[Attempt]:
    return [attempt for batch in batches for attempt in batch.attempts]


def _table(
    batches: Sequence[Batch],
    shown: str,
    options: LogOptions,
    agents: Mapping[Agent, str],
    ids: Mapping[Task, str],
) -> Table:
    log, pass_at = _attempts(batches), options.pass_at or Decimal(1)
    if options.agent:
        _require_one(each.agent.model for each in log)
    elif not all(each.agent.model for each in log):
        raise Unreadable("The log does not say which agent was run.", "Name it with --agent.")
    rows = [
        {
            "agent": options.agent or agents[each.agent],
            "task": ids[each.evaluation, each.task],
            "trial": each.trial,
            "passed": (passed := each.share >= pass_at),
            # In a log of our own an error fails its trial, so one that the harness forgave is not kept.
            "error": None if passed else each.error or None,
            **{name: None if used is None else f"{used:f}" for name, used in each.amounts._asdict().items()},
        }
        for each in log
    ]
    notices: list[Problem | None] = [doubt.at(shown, 1) for batch in batches for doubt in batch.doubts]
    for batch in batches:
        notices.append(
            compare(batch, pass_at, shown, (options.agent or agents[each.agent] for each in batch.attempts))
        )
    return replace(
        read_log(rows, shown), lines=[each.line for each in log], notices=tuple(filter(None, notices))
    )


def _as_typed(rows: Table, options: LogOptions) -> Table:
    columns = dict(rows.columns)
    if options.agent:
        _require_one(columns.get("agent", ()))
        columns["agent"] = [options.agent] * len(rows.lines)
    if options.pass_at:
        columns["passed"] = [_verdict(cell, options.pass_at) for cell in columns["passed"]]
    typed = replace(rows, columns=columns)
    found = compare_table(typed, (str(name).strip() for name in columns["agent"]))
    return replace(typed, notices=(*rows.notices, found)) if found else typed


def _agents_in(rows: Table) -> dict[str, int]:
    """Each name, with the line where it first stands."""
    cells = list(map(str, rows.columns["agent"]))
    firsts = dict(zip(reversed(cells), reversed(rows.lines), strict=True))
    return {name.strip(): firsts[name] for name in sorted(firsts, key=firsts.__getitem__)}


def _require_one(agents: Iterable[object]) -> None:
    if len({tidy(str(name)) for name in agents if name}) > 1:
        raise Unreadable("This log has several agents, and --agent would merge them.", "Leave --agent out.")


def _verdict(score: object, pass_at: Decimal) -> object:
    """What is no share is left for the reader of all logs to take or refuse."""
    share = number(score)
    return share >= pass_at if share is not None and 0 <= share <= 1 else score
