"""Make a board in a scratch folder, import its results there, and only then put it in its place."""

import os
import secrets
import shutil
from collections.abc import Iterable, Mapping
from contextlib import ExitStack
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

from proofboard.engine.first_party import is_own_address
from proofboard.engine.replay import replay
from proofboard.evidence import METHODOLOGIES, RELEASES, load_board
from proofboard.files.problems import Code, Problem, Refused, quoted
from proofboard.sources import (
    PERCENT,
    Agreement,
    Ask,
    Choices,
    Request,
    Scale,
    agreement_of,
    files_at,
    import_files,
    origin_of,
    read_sheet,
)
from proofboard.starter.plan import EXAMPLE, RECIPE, Plan, own_requirement, render


@dataclass(frozen=True, slots=True)
class Results:
    """A file, a folder, a pattern or an address; where it is published and by whom; and how to read it."""

    source: str
    url: str | None
    evaluator: str | None
    choices: Choices


@dataclass(frozen=True, slots=True)
class Started:
    plan: Plan
    agreement: Agreement
    warnings: tuple[str, ...]


MADE_UP = Results(
    str(EXAMPLE),
    "https://north.example/results.csv",
    "North",
    Choices(scales={"Coding": PERCENT, "Puzzles": PERCENT, "Slips": Scale(worst="40", best="0")}),
)


def start_board(
    root: Path, results: Results, *, title: str, owner: str | None, today: date, ask: Ask | None = None
) -> Started:
    source, url = results.source, results.url
    if url is None or not is_own_address(url, (url,)):
        raise _without_address(results)
    origin = origin_of(source, url)
    plan = Plan(
        title=title,
        sheet=read_sheet(origin.files, source, results.choices, ask),
        origin=origin,
        evaluator=results.evaluator,
        owner=owner,
        requirement=own_requirement(),
        today=today,
        is_example=results is MADE_UP,
    )
    files = render(plan)
    with TemporaryDirectory() as name:
        scratch = Path(name)
        write_new(files, scratch)
        imported = import_files(scratch, RECIPE, origin.copies, Request(today, release=str(today)))
        folder = imported.draft.folder if imported.draft else load_board(scratch)
        agreement = agreement_of(plan.sheet, replay(folder.evidence)[-1])
        place({path: (scratch / path).read_bytes() for path in files}, root)
    warnings = [*imported.warnings, *map(str, folder.warnings), *plan.sheet.warnings, agreement.contradiction]
    if doubt := plan.sheet.doubt:
        warnings.append(f"{doubt.problem.cause} {doubt.problem.remedy}")
    return Started(plan, agreement, tuple(filter(None, warnings)))


def _without_address(results: Results) -> Refused:
    source = results.source
    if results.url:
        cause = f"No result at {quoted(results.url)} could count as the evaluator's own."
        return Refused(Problem(source, 1, Code.NOT_FIRST_PARTY, cause, "Give the file's plain address."))
    remedy = "Give --url, where this is or will be published."
    problems = [Problem(source, 1, Code.INVALID, "Every result cites its source.", remedy)]
    try:
        read_sheet(files_at(source), source, results.choices)
    except Refused as refusal:
        problems += refusal.problems
    return Refused(*problems)


def place(files: Mapping[str, bytes], root: Path) -> None:
    _require_room(files, root)
    if root.exists():
        # It may be somebody's working directory, so it cannot be swapped for another.
        write_new(files, root)
        return
    staging = root.with_name(f".{root.name}.{secrets.token_hex(4)}.partial")
    try:
        write_new(files, staging)
        staging.rename(root)
    finally:
        shutil.rmtree(staging, ignore_errors=True)


def write_new(files: Mapping[str, bytes], root: Path) -> None:
    """Create each file and the folders that it needs. A failure takes them all away again."""
    with ExitStack() as undo:
        for name, content in files.items():
            path = root / name
            for folder in reversed([folder for folder in path.parents if not folder.exists()]):
                folder.mkdir()
                undo.callback(folder.rmdir)
            with path.open("xb") as file:
                undo.callback(path.unlink)
                file.write(content)
        undo.pop_all()


def _require_room(names: Iterable[str], root: Path) -> None:
    # Files already in these two folders would become part of the new board's evidence.
    paths = [root / name for name in (*names, METHODOLOGIES, RELEASES)]
    taken = {path for path in paths if os.path.lexists(path)}
    taken |= {up for path in paths for up in path.parents if os.path.lexists(up) and not up.is_dir()}
    if taken:
        first, *rest = sorted(taken)
        also = f", as do {', '.join(map(str, rest))}" if rest else ""
        cause = f"This exists{also}, and a new board overwrites nothing."
        raise Refused(Problem(str(first), 1, Code.UNWRITABLE, cause, "Name a new folder, or make room."))
