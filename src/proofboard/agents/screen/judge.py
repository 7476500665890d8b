"""How a trial is checked, under `screen` and Inspect alike: `examined` gathers, and a `Judge` decides."""

import json
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import product
from typing import Any, NamedTuple, Protocol, Self

from jsonschema import SchemaError
from referencing import Registry, Resource
from referencing.exceptions import Unresolvable
from referencing.jsonschema import DRAFT202012

from proofboard.agents.screen import checks
from proofboard.agents.screen.targets import Outcome
from proofboard.engine.canonical import Json
from proofboard.evidence import SuiteFile
from proofboard.files.problems import Code, Problem, Refused, Unreadable, quoted
from proofboard.files.text import MEBIBYTE
from proofboard.outside import programs

MOST_SECONDS = 5
COMMAND_SECONDS = 60
MOST_CHECKED_BYTES = 4 * MEBIBYTE
CANNOT_RUN = (126, 127)  # As the shell says it.

_KEPT_OUTPUT = 20_000


class Ran(NamedTuple):
    """How a check's command ended. `unchecked` says why that is no verdict."""

    status: int = 0
    output: bytes = b""
    unchecked: str | None = None


class Workplace(Protocol):
    """Where an agent has left its work."""

    async def read(self, path: str, most: int) -> bytes | None:
        """A plain file that no link leads to. It may be cut after `most` bytes."""

    async def run(self, command: str, files: dict[str, str], seconds: int) -> Ran:
        """Run a shell's command on the work, with `files` in place of any that the agent left."""


async def examined(outcome: Outcome, check: Json, place: Workplace) -> Outcome:
    """With all that the check needs of the work. Files come first, since the command may change them."""
    files, room = {}, MOST_CHECKED_BYTES
    for path in {each["path"] for each in checks.file_checks(check)}:
        if (data := await place.read(path, room + 1)) is not None:
            if (room := room - len(data)) < 0:
                why = f"the files to check are over {MOST_CHECKED_BYTES // MEBIBYTE} MiB"
                return replace(outcome, unchecked=why)
            files[path] = data.decode("utf-8-sig", "replace")
    command = check.get("command")
    ran = await place.run(command["run"], command.get("files", {}), COMMAND_SECONDS) if command else Ran()
    return replace(
        outcome,
        files=files,
        check_status=ran.status,
        check_output=ran.output[-_KEPT_OUTPUT:].decode("utf-8-sig", "replace"),
        unchecked=ran.unchecked
        or ("the check could not start a program" if ran.status in CANNOT_RUN else None),
    )


class Judge:
    """It has a process of its own, since nothing else can stop a pattern that backtracks for ever."""

    def __init__(self) -> None:
        self._process: programs.Child | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._dismiss()

    def verdict(self, check: Json, reply: str) -> bool | None:
        """Whether the reply passes, or None if the check broke down or ran out of time."""
        if self._process is None:
            self._process = _summon()
        assert self._process.stdin and self._process.stdout  # noqa: PT018
        print(json.dumps([check, reply, MOST_SECONDS]), file=self._process.stdin, flush=True)
        if answer := self._process.stdout.readline():
            return bool(json.loads(answer))
        self._dismiss()
        return None

    def decide(self, check: Json, outcome: Outcome) -> tuple[bool, str | None]:
        """Whether a trial passes all of its check, and its error if there is no verdict."""
        if (error := outcome.error or outcome.unchecked) or outcome.check_status:
            return False, error
        files = [(each, outcome.files.get(each["path"])) for each in checks.file_checks(check)]
        for part, text in [(check, outcome.reply), *files]:
            if (verdict := text is not None and self.verdict(part, text)) is None:
                return False, f"the check gave no verdict within {MOST_SECONDS} seconds"
            if not verdict:
                return False, None
        return True, None

    def vet(self, file: SuiteFile) -> None:
        """Refuse a faulty suite before any call is paid for. A loop of `$ref` shows only when it is tried."""
        if problems := [problem for task in file.document["tasks"] for problem in _problems(task, file.path)]:
            raise Refused(*problems)
        for task in file.document["tasks"]:
            if any(self.verdict(part, "{}") is None for part in _parts(task)):
                cause = f"This check breaks down, or takes over {MOST_SECONDS} seconds, even on `{{}}`."
                remedy = "Look for a `$ref` that leads back to itself."
                raise Refused(Problem(file.path, task.line_of("check"), Code.INVALID, cause, remedy))

    def _dismiss(self) -> None:
        if self._process:
            with suppress(BrokenPipeError), self._process:
                self._process.kill()
        self._process = None


def _summon() -> programs.Child:
    try:
        # With -P, no file beside the program or in the current folder can stand in for a library.
        return programs.start(sys.executable, "-P", checks.__file__)
    except programs.AttemptFailed as error:
        cause, remedy = f"Checks run in a Python of their own, and {error}.", "Check how Python is installed."
        raise Refused(Problem(sys.executable, 1, Code.UNAVAILABLE, cause, remedy)) from error


def _parts(task: Any) -> list[Any]:
    """Each check of a text: the reply's, and then the files'."""
    return [task["check"], *checks.file_checks(task["check"])] if "check" in task else []


def _problems(task: Any, path: str) -> Iterator[Problem]:
    for key in ("prompt", "check"):
        if key not in task:
            cause = f"The task {quoted(task['id'])} has no `{key}`, so it cannot be run here."
            yield Problem(path, task.line, Code.INVALID, cause, f"Add `{key}`.")
    vetters: dict[str, Callable[[str], None]] = {"regex": _vet_pattern, "json_schema": _vet_schema}
    for part, (key, vet) in product(_parts(task), vetters.items()):
        for text in checks.listed(part, key):
            try:
                vet(text)
            except Unreadable as fault:
                yield fault.at(path, part.line_of(key))


def _vet_pattern(pattern: str) -> None:
    try:
        re.compile(pattern)
    except (re.error, OverflowError, RecursionError) as error:
        remedy = "Write it as Python's `re` takes it, in single quotes."
        raise Unreadable(f"{quoted(pattern)} is not a regular expression: {error}.", remedy) from error


def _vet_schema(text: str) -> None:
    try:
        schema = json.loads(text)
        checks.dialect(schema).check_schema(schema)
        root = Resource.from_contents(schema, default_specification=DRAFT202012)
        _resolve_references(root, Registry().resolver_with_root(root))
    except Unresolvable as error:
        cause = f"The reference {quoted(error.ref)} leads to nothing in this schema, and none is fetched."
        raise Unreadable(cause, "Put what it means under `$defs`, and refer to that.") from error
    except (SchemaError, ValueError, OverflowError, RecursionError) as error:
        why = error.message if isinstance(error, SchemaError) else str(error)
        raise Unreadable(f"This is not a JSON Schema: {why[:200]}.", "Mend the schema.") from error


def _resolve_references(resource: Resource[Any], resolver: Any) -> None:
    for key in ("$ref", "$dynamicRef"):
        if isinstance(resource.contents, dict) and key in resource.contents:
            resolver.lookup(resource.contents[key])
    for part in resource.subresources():
        _resolve_references(part, resolver.in_subresource(part))
