"""Whether a sound suite can be put to this agent today, with no mount that shows what it must never see."""

from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from proofboard.agents.certificates import RunFiles
from proofboard.agents.screen.targets import Program, Target
from proofboard.engine.fitness.suite import decode_suite
from proofboard.evidence import SuiteFile
from proofboard.files.problems import Code, Problem, Refused, quoted
from proofboard.files.text import read_text
from proofboard.files.yaml_reader import Node, parse_yaml
from proofboard.outside.sandbox import OWN_FOLDERS, space_for


def vet_days(file: SuiteFile) -> None:
    if (days := file.suite.secret) and not days.covers(today := _today()):
        cause = f"This secret suite is open from {days.opens} to {days.closes}, and it is {today} in UTC."
        remedy = "Wait until it opens." if today < days.opens else "Screen on a suite that is still open."
        raise Refused(Problem(file.path, 1, Code.INVALID, cause, remedy))


def _today() -> str:
    return datetime.now(UTC).date().isoformat()


def vet_tasks(file: SuiteFile, target: Target) -> None:
    if file.suite.secret and not file.parts:
        cause = "This is the public side of a secret suite, which has no prompts or checks."
        raise Refused(Problem(file.path, 1, Code.INVALID, cause, "Give its private file with --suite."))
    as_written = decode_suite(file.document).tasks  # A secret suite's own have other ids.
    for task in file.document["tasks"]:
        files, named = task.get("files", {}), f"The task {quoted(task['id'])}"
        if isinstance(target, Program):
            if space_for(files) >= target.disk:
                cause = f"{named} has files that would fill the agent's disk."
                raise Refused(Problem(file.path, task.line, Code.INVALID, cause, "Give a larger --max-disk."))
        elif as_written[task["id"]].is_work_on_files:
            cause = f"{named} is work on files, which an agent at an address cannot reach."
            raise Refused(Problem(file.path, task.line, Code.INVALID, cause, "Run the agent with --command."))


class _Private(NamedTuple):
    """No mount may hold `path`. If it is private `throughout`, none may lie within it either."""

    what: str
    path: Path
    throughout: bool = True


def hidden_folders(
    mounts: tuple[Path, ...], file: SuiteFile, files: RunFiles, key: Path | None
) -> tuple[Path, ...]:
    """The folders with something private in them. Refused if a mount would show any of it."""
    private = [each._replace(path=each.path.resolve()) for each in _private(file, files, key)]
    if problems := [problem for mount in mounts if (problem := _fault(mount, private))]:
        raise Refused(*problems)
    folders = {each.path if each.path.is_dir() else each.path.parent for each in private}
    return tuple(sorted(folders))


def _private(file: SuiteFile, files: RunFiles, key: Path | None) -> Iterator[_Private]:
    suite = Path(file.path)
    yield _Private("your home", Path.home(), throughout=False)
    yield _Private("your SSH keys", Path.home() / ".ssh")
    if suite.is_file():  # A pipe has been read to its end, and has no folders beside it.
        yield _Private("the suite", suite)
        for name in _folders_named(parse_yaml(read_text(suite, file.path), file.path)):
            yield _Private("the suite's files", suite.parent / name)
    yield _Private("the other trials' replies", files.journal)
    if key:
        yield _Private("your key", key)
        yield _Private("your key", key.with_name(key.name.removesuffix(".pub")))


def _folders_named(node: Node) -> Iterator[str]:
    """A loaded suite has each folder's files in place of its name."""
    if isinstance(node, dict):
        if isinstance(named := node.get("files"), str) and named:
            yield named
        for key in ("tasks", "check", "command"):
            yield from _folders_named(node.get(key, ""))
    elif isinstance(node, list):
        for each in node:
            yield from _folders_named(each)


def _fault(mount: Path, private: list[_Private]) -> Problem | None:
    real = mount.resolve()
    remedy = "Mount only the agent's own files, or a folder that holds nothing else."
    for what, path, throughout in private:
        if path.is_relative_to(real) or (throughout and real.is_relative_to(path)):
            return Problem(str(mount), 1, Code.INVALID, f"This mount would show the agent {what}.", remedy)
    for own in map(Path, OWN_FOLDERS):
        if any(path == own or (path.is_relative_to(own) and own.name != "tmp") for path in (mount, real)):
            return Problem(str(mount), 1, Code.INVALID, f"The sandbox has a {own} of its own.", remedy)
    return None
