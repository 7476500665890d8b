"""The suite that `--suite` names, and a first suite for logs that came without one."""

import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from proofboard.engine.fitness.suite import Suite
from proofboard.evidence import (
    SUITES,
    BoardFiles,
    SuiteFile,
    load_suite,
    names_folders,
    read_records,
    read_suite,
    suite_paths,
    suite_text,
)
from proofboard.files.bundled import BUNDLED_SUITES
from proofboard.files.problems import Code, Problem, Refused, quoted, suggestion
from proofboard.files.text import read_text
from proofboard.files.writing import write_atomically
from proofboard.files.yaml_reader import parse_yaml
from proofboard.files.yaml_writer import Bare, append, node, open_document, to_text
from proofboard.tables import Table


def find_suite(typed: str, root: Path) -> SuiteFile:
    return load_suite(locate_suite(typed, root))


def locate_suite(typed: str, root: Path) -> Path:
    """A suite's file, from its path or else its id."""
    path = Path(typed)
    is_file = path.exists() and not path.is_dir()  # A pipe will do.
    is_path = is_file or path.suffix in (".yaml", ".yml") or path.name != typed
    return path if is_path else locate_id(typed.strip(), root)


def locate_id(name: str, root: Path) -> Path:
    """On the board at `root`, or else among the bundled suites."""
    paths = BUNDLED_SUITES | {path.stem.lower(): path for path in sorted((root / SUITES).glob("*.y*ml"))}
    if name.lower() not in paths:
        remedy = f"{suggestion(name, paths)}Name its file with --suite, or its board with --root."
        cause = f"There is no suite {quoted(name)} here."
        raise Refused(Problem(str(root / SUITES), 1, Code.UNKNOWN, cause, remedy))
    return paths[name.lower()]


def suite_for_board(files: BoardFiles, typed: str) -> tuple[Suite, str | None]:
    """The suite, and its text if the board lacks it. An id on the board wins over a file of that name.

    A private file stands for its public suite, and is never copied.
    """
    own = suite_paths(files)
    if (name := typed.strip().lower()) in own:
        return _on_board(files, own[name]), None
    path = locate_suite(typed, files.root)
    text = read_text(path, str(path))
    tree = parse_yaml(text, str(path))
    found = read_suite(tree, str(path))
    if copy := (require_board_copy if found.parts else board_copy)(files, found):
        return _on_board(files, copy), None
    # The user's own text has their comments, but may name folders that would stay behind.
    return found.suite, suite_text(found.document) if names_folders(tree) else text


def board_copy(files: BoardFiles, found: SuiteFile) -> str | None:
    """Where the board has this suite, if it does. Another suite with its id is refused."""
    path = suite_paths(files).get(name := found.suite.id)
    if path and _on_board(files, path).digest != found.suite.digest:
        cause = f"The board has a different suite with the id {quoted(name)}, in {path}."
        remedy = "Restore that file." if found.parts else f"For the board's, give --suite {name}."
        raise Refused(
            Problem(found.path, 1, Code.DIFFERS, cause, f"{remedy} A changed suite needs a new id.")
        )
    return path


def require_board_copy(files: BoardFiles, private: SuiteFile) -> str:
    if path := board_copy(files, private):
        return path
    cause = f"This is the private file of {private.suite.id}, which was not committed to this board."
    remedy = "Name its board with --root, or run `proofboard suite commit` here."
    raise Refused(Problem(private.path, 1, Code.UNKNOWN, cause, remedy))


def _on_board(files: BoardFiles, path: str) -> Suite:
    return read_suite(files.yaml(path), path, files).suite


def write_first_suite(path: Path, logs: Sequence[Table], budget: Mapping[str, str]) -> Suite:
    """A suite of the tasks that the logs name. Nothing is written unless the logs are sound."""
    text = _suite_text(path.stem, logs, budget)
    suite = read_suite(parse_yaml(text, str(path)), str(path)).suite
    read_records(logs, suite)
    write_atomically(path, text.encode())
    return suite


def _suite_text(name: str, logs: Iterable[Table], budget: Mapping[str, str]) -> str:
    named = (str(task).strip() for rows in logs for task in rows.columns.get("task", ()) if task)
    tasks = {task.casefold(): task for task in sorted(set(named) - {""})}
    document = open_document("format: 1\n", "")
    document["id"] = node("-".join(re.findall(r"[a-z0-9._]+", name.lower())) or "suite")
    document["name"], document["version"] = node(name), node("1")
    document["budget"] = node({amount: Bare(number) for amount, number in budget.items()})
    # By length first where they are numbers, so that 2 comes before 10.
    ordered = sorted(tasks.values(), key=lambda task: (len(task) if task.isdigit() else 0, task))
    append(document, "tasks", [{"id": task} for task in ordered])
    return to_text(document)
