"""A LEADERBOARD.md on disk, and the log or logs that go with it."""

import glob
import os
from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from pathlib import Path

from proofboard.files.problems import Code, Problem, Refused
from proofboard.files.text import decode, read_bytes
from proofboard.files.writing import write_atomically
from proofboard.monitor.leaderboard_md import LARGEST_SPEC, read_settings
from proofboard.monitor.log import (
    LARGEST_LOG,
    SessionIndex,
    SessionLog,
    index_of,
    open_index,
    read_session_logs,
)
from proofboard.monitor.rules.settings import Settings

SPEC_NAME = "LEADERBOARD.md"
SPEC_VARIABLE = "PROOFBOARD_SPEC"
# How their names go on after the log's. Each may have locks and journals that go on from there.
SIDE_FILES = (".sample.jsonl", ".index", ".state", ".append.lock", ".turns", ".workers")
_HOW_TO_LOG = "Log a session first, or name the log with --log or `log_file`."


@dataclass(frozen=True, slots=True, repr=False)  # The file's bytes may hold a secret.
class Project:
    """The logs of `workers` may be fetched again, so they are only read. `log` then holds their reviews."""

    spec: Path
    spec_bytes: bytes
    settings: Settings
    notices: list[Problem]
    log: Path
    workers: tuple[Path, ...] = ()

    def read_files(self) -> tuple[dict[str, bytes], bytes]:
        """Each log by its name, and the reviews that are kept apart from them."""
        logs = {str(each): _log_bytes(each) for each in self.workers or [self.log]}
        return logs, _log_bytes(self.log) if self.workers and self.log.exists() else b""

    def open_index(self) -> AbstractContextManager[SessionIndex]:
        return index_of(self.read_log()) if self.workers else open_index(self.log)

    def read_log(self) -> SessionLog:
        """Refuses a log with no usable row, since nothing can be said of it."""
        log = read_session_logs(*self.read_files())
        if not log.agents:
            cause = f"No session could be read. Rows skipped: {log.skipped_rows:,}."
            raise Refused(*log.problems, Problem(log.shown, 1, Code.UNREADABLE, cause, _HOW_TO_LOG))
        return log


def _log_bytes(log: Path) -> bytes:
    if not log.exists():
        raise Refused(Problem(str(log), 1, Code.UNREADABLE, "There is no such log.", _HOW_TO_LOG))
    return read_bytes(log, str(log), LARGEST_LOG)


def load_project(spec: Path, log: Path | None = None) -> Project:
    """`log` overrides the file's `log_file`, which is relative to the file's folder."""
    shown = str(spec)
    if not spec.exists():
        remedy = "Write one with `proofboard monitor init`, or name yours with --spec."
        raise Refused(Problem(shown, 1, Code.UNREADABLE, "There is no such file.", remedy))
    data = read_bytes(spec, shown, LARGEST_SPEC)
    settings, notices = read_settings(decode(data, shown), shown)
    return Project(spec, data, settings, notices, log or spec.parent / settings.log_file)


def load_with_logs(spec: Path, named: Sequence[Path]) -> Project:
    """Several names, or a pattern however few it matches, are the logs of workers."""
    if len(named) < 2 and not any(map(_is_pattern, named)):
        return load_project(spec, *named)
    project = load_project(spec)
    logs = {log.resolve(): log for each in named for log in _logs_named(each)}
    reviews = spec.parent / f"{project.log.name}.workers"
    return replace(project, log=reviews, workers=tuple(logs[key] for key in sorted(logs)))


def _is_pattern(named: Path) -> bool:
    return not set(str(named)).isdisjoint("*?[") and not os.path.lexists(named)


def _logs_named(named: Path) -> list[Path]:
    if not _is_pattern(named):
        found = [named] if named.exists() else []
    else:
        matches = glob.glob(str(named), recursive=True, include_hidden=True)  # noqa: PTH207 (It may be absolute.)
        found = [each for each in map(Path, matches) if each.is_file() and not _is_side_file(each)]
    if not found:
        remedy = "Fetch the workers' logs first, or correct --log."
        raise Refused(Problem(str(named), 1, Code.UNREADABLE, "No log has such a name.", remedy))
    return found


def _is_side_file(path: Path) -> bool:
    """Also a journal or a lock of one, and what is in a folder that is one."""
    logs = (path.parent / path.name.partition(rest)[0] for rest in SIDE_FILES if rest in path.name)
    return path.name.endswith(SIDE_FILES) or path.parent.suffix == ".turns" or any(map(Path.is_file, logs))


def log_of(spec: Path, log: Path | None) -> Path:
    """Where sessions go, even if the file is missing or refused."""
    try:
        return log or load_project(spec).log
    except (Refused, OSError):
        return spec.parent / Settings().log_file


def find_spec(named: str | os.PathLike[str] | None, folder: Path) -> Path:
    """If there is none, where it would be."""
    if named := named or os.environ.get(SPEC_VARIABLE):
        path = folder / named
        return path / SPEC_NAME if os.path.isdir(path) else path  # noqa: PTH112 (Path's can raise.)
    nearest_first = (each / SPEC_NAME for each in (folder, *folder.parents))
    return next(filter(os.path.isfile, nearest_first), folder / SPEC_NAME)


def write_template(spec: Path) -> None:
    if spec.exists() or spec.is_symlink():
        remedy = "Edit it, or name another path with --spec. Nothing was changed."
        raise Refused(Problem(str(spec), 1, Code.DUPLICATE, "The file already exists.", remedy))
    write_atomically(spec, Path(__file__).with_name("template.md").read_bytes())
