"""Make a board in a scratch folder, import its results there, and only then put it in its place."""

import os
import secrets
import shutil
from collections.abc import Collection, Iterable, Mapping
from contextlib import ExitStack
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

from proofboard.engine.first_party import is_own_address
from proofboard.engine.replay import replay
from proofboard.evidence import METHODOLOGIES, RELEASES, load_board
from proofboard.files.problems import Code, Problem, Refused, quoted
from proofboard.files.text import uncollected
from proofboard.sources import (
    PERCENT,
    Agreement,
    Ask,
    Choices,
    Request,
    Scale,
    agreement_of,
    import_files,
    origin_of,
    read_sheet,
)
from proofboard.starter.plan import EXAMPLE, RECIPE, AgentsPlan, Plan, own_requirement, render, unnamed

# Files of which a repository has one, and the places where it may be. GitHub reads only the first CODEOWNERS.
_ADDED_BY_HAND = {
    ".gitignore": (".gitignore",),
    ".gitattributes": (".gitattributes",),
    ".github/CODEOWNERS": (".github/CODEOWNERS", "CODEOWNERS", "docs/CODEOWNERS"),
}


@dataclass(frozen=True, slots=True)
class Results:
    """A file, a folder, a pattern or an address; where it is published and by whom; and how to read it.

    With no `url`, the results are kept in the board's own folder.
    """

    source: str
    url: str | None
    evaluator: str | None
    choices: Choices


@dataclass(frozen=True, slots=True)
class Started:
    plan: Plan
    agreement: Agreement
    warnings: tuple[str, ...]
    loose_ends: tuple[str, ...]


MADE_UP = Results(
    str(EXAMPLE),
    "https://north.example/results.csv",
    "North",
    Choices(scales={"Coding": PERCENT, "Puzzles": PERCENT, "Slips": Scale(worst="40", best="0")}),
)


@uncollected()
def start_board(
    root: Path, results: Results, *, title: str, owner: str | None, today: date, ask: Ask | None = None
) -> Started:
    source, url = results.source, results.url
    require_plain_address(results)
    origin = origin_of(source, url, root)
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
    places, advice = _beside_others(files, origin.kept, root)
    with TemporaryDirectory() as name:
        scratch = Path(name)
        write_new({places[path]: files[path] for path in places} | dict(origin.kept), scratch)
        imported = import_files(scratch, RECIPE, origin.copies, Request(today, release=str(today)))
        folder = imported.draft.folder if imported.draft else load_board(scratch)
        agreement = agreement_of(plan.sheet, replay(folder.evidence)[-1])
        new = [*places.values(), *(origin.kept if origin.is_copied else ())]
        place({path: (scratch / path).read_bytes() for path in new}, root)
    warnings = [
        *imported.warnings,
        *map(str, folder.warnings),
        *plan.sheet.all_warnings(),
        *agreement.contradictions,
    ]
    return Started(plan, agreement, tuple(filter(None, warnings)), (*advice, *plan.loose_ends()))


def start_agents_board(root: Path, *, title: str, owner: str | None, today: date) -> tuple[str, ...]:
    """A board with no test and no model, ready for runs. Returns what is left to do by hand."""
    plan = AgentsPlan(title, owner, own_requirement(), today)
    files = render(plan)
    places, advice = _beside_others(files, (), root)
    place({places[path]: files[path] for path in places}, root)
    return (*advice, *unnamed(plan))


def require_plain_address(results: Results) -> None:
    source, url = results.source, results.url
    if url and not is_own_address(url, (url,)):
        cause = f"No result at {quoted(url)} could count as the evaluator's own."
        raise Refused(Problem(source, 1, Code.NOT_FIRST_PARTY, cause, "Give the file's plain address."))


def _beside_others(
    files: Mapping[str, bytes], kept: Collection[str], root: Path
) -> tuple[dict[str, str], list[str]]:
    """Where each of the board's files goes, in a folder that has files of its own, and what to do by hand."""

    def is_taken(path: str) -> bool:
        return path in kept or os.path.lexists(root / path)

    places, advice = {}, []
    for path, content in files.items():
        theirs = next(filter(is_taken, _ADDED_BY_HAND.get(path, ())), None)
        if theirs:
            lines = (line for line in content.decode().splitlines() if line and line[0] != "#")
            advice.append("\n    ".join([f"Your {theirs} is left as it is. Add these lines to it:", *lines]))
        elif is_taken(path) and (other := _other_name(path)):
            places[path] = other
            advice.append(f"Your {path} is left as it is. The board's is {other}.")
        elif path in kept:
            cause = f"A board has a {path} of its own, so these results cannot be kept there."
            raise Refused(Problem(path, 1, Code.UNWRITABLE, cause, "Rename the file."))
        else:
            places[path] = path
    return places, advice


def _other_name(path: str) -> str | None:
    folder, _, name = path.rpartition("/")
    if folder == ".github/workflows":
        return f"{folder}/proofboard-{name}"
    return "PROOFBOARD.md" if path == "README.md" else None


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
