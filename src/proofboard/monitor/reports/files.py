"""The files that a report is made from, and the one that it goes to."""

from dataclasses import dataclass, field
from pathlib import Path

from proofboard.files.problems import Code, Problem, Refused
from proofboard.files.writing import write_atomically
from proofboard.monitor.log import SessionLog, read_session_logs
from proofboard.monitor.project import SIDE_FILES, Project


@dataclass(frozen=True, slots=True)
class Inputs:
    project: Project
    log: SessionLog
    log_files: dict[str, bytes] = field(repr=False)


def read_inputs(project: Project) -> Inputs:
    """The log is read once, so that its hash is of the rows that were used, though agents go on appending.

    An empty log is not refused, since yesterday's gold badge would then stay in place.
    """
    logs, reviews = project.read_files()
    # By number, since a report is the same wherever its files lie.
    files = {f"Log {at}" if project.workers else "The log": data for at, data in enumerate(logs.values(), 1)}
    if reviews:
        files["The reviews"] = reviews
    return Inputs(project, read_session_logs(logs, reviews), files)


def write_report(path: Path, text: str, project: Project) -> None:
    if cause := _unfit(path, project):
        raise Refused(
            Problem(str(path), 1, Code.UNWRITABLE, cause, "Give --out another file, or - to print.")
        )
    write_atomically(path, text.encode())


def _unfit(path: Path, project: Project) -> str | None:
    logs = (project.log, *project.workers, project.spec.parent / project.settings.log_file)
    inputs = (project.spec, *logs)
    try:
        # Resolved, since writing would create a missing folder that `..` then climbs out of.
        target = path.resolve()
        if any(_is_side_file(target, log) for log in logs):
            return "The monitor keeps this file beside the log, so a report may not replace it."
        if any(each.exists() and target.samefile(each) for each in inputs):
            return "The monitor reads this file, so a report may not replace it."
        return None if target.is_file() else "It is not a plain file."
    except (OSError, RuntimeError):
        return None  # Nothing is there to lose, and writing will name any fault in the path.


def _is_side_file(target: Path, log: Path) -> bool:
    """By name, since the monitor may be about to make it. Some disks ignore letter case."""
    starts = tuple(f"{each.name}{rest}".casefold() for each in (log, log.resolve()) for rest in SIDE_FILES)
    is_beside = target.parent in (log.parent.resolve(), log.resolve().parent)
    return is_beside and target.name.casefold().startswith(starts)
