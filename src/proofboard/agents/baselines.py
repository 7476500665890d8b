"""The two runs of a comparison: the one that `--baseline` names, and the new one."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
from pathlib import Path
from typing import NamedTuple

from proofboard.agents.logs import LogOptions, disagreements, read_logs
from proofboard.engine.canonical import Json
from proofboard.engine.fitness.board import Entrant, fitness_board
from proofboard.engine.fitness.suite import Record, Suite
from proofboard.evidence import SUITES, load_board, read_records
from proofboard.files.problems import Code, Problem, Refused, quoted, suggestion

_REMEDY = "Give the baseline's log, or its agent's name and the board's folder with --root."


class Sides(NamedTuple):
    """`disagreements` are those of either run's logs with their harness."""

    old: Record
    new: Record
    disagreements: Sequence[Json] = ()


def read_sides(
    baseline: str,
    paths: Sequence[Path],
    suite: Suite,
    root: Path,
    options: LogOptions,
    warn: Callable[[Problem], object],
) -> Sides:
    """Two logs are read together, since only then does it show if they ask other things under one id."""
    own = [Path(baseline)] if Path(baseline).exists() else []

    def is_old(shown: str) -> bool:
        return any(map(Path(shown).is_relative_to, own))

    logs = read_logs([*own, *paths], options, suite.tasks, warn, is_old)
    records = read_records((log for log in logs if not is_old(log.shown)), suite)
    if own:
        old = _only_run(read_records((log for log in logs if is_old(log.shown)), suite), baseline)
    elif baseline in records and len(records) > 1:
        old = records.pop(baseline)
    else:
        old = find_baseline(baseline, suite, root, options, warn)
    return Sides(old, _only_run(records, str(paths[0])), disagreements(logs))


def find_baseline(
    typed: str, suite: Suite, root: Path, options: LogOptions, warn: Callable[[Problem], object]
) -> Record:
    """From a log if there is one at that path, or else from the run of that agent on the board."""
    if Path(typed).exists():
        return _only_run(read_records(read_logs([Path(typed)], options, suite.tasks, warn), suite), typed)
    entrant = _on_board(typed, suite, root)
    assert entrant.run
    if Decimal(pass_at := entrant.run.pass_at or 1) != (options.pass_at or 1):
        cause = f"In this run on the board, a trial passes with {pass_at} of the full score."
        raise Refused(
            Problem(typed, 1, Code.DIFFERS, cause, f"Give --pass-at {pass_at}, or another baseline.")
        )
    return entrant.fitness.record


def _only_run(records: Mapping[str, Record], shown: str) -> Record:
    if len(records) > 1:
        cause = f"A comparison takes one agent on each side, and here are {', '.join(map(quoted, records))}."
        remedy = (
            "Give each agent a log of its own. For a log of just two, give --baseline the old one's name."
        )
        raise Refused(Problem(shown, 1, Code.INVALID, cause, remedy))
    return next(iter(records.values()))


def _on_board(typed: str, suite: Suite, root: Path) -> Entrant:
    folder = load_board(root) if (root / SUITES).is_dir() else None
    boards = fitness_board(folder.evidence.releases, folder.trials) if folder else []
    board = next((each for each in boards if each.suite.id == suite.id), None)
    runs = [(row.entry.run, row.entry) for row in (board.rows if board else ()) if row.entry.run]
    found = [each for run, each in runs if run.agent == typed] or [
        each for run, each in runs if run.name == typed
    ]
    if not board or len(found) != 1:
        cause = f"There is no such file, nor just one run of that name on a board's suite {suite.id}."
        hint = suggestion(typed, [run.agent for run, _ in runs])
        raise Refused(Problem(typed, 1, Code.UNKNOWN, cause, hint + _REMEDY))
    if not _ask_the_same(board.suite, suite):
        cause = (
            f"This run was made on the board's suite {suite.id}, which has other tasks than the one given."
        )
        raise Refused(Problem(typed, 1, Code.DIFFERS, cause, "Run the baseline again on this suite."))
    return found[0]


def _ask_the_same(one: Suite, other: Suite) -> bool:
    """Marking a task as `must_pass` changes nothing that an agent meets."""
    mine, theirs = (
        {name: replace(task, must_pass=False) for name, task in each.tasks.items()} for each in (one, other)
    )
    return one.digest == other.digest or mine == theirs
