"""A build: evidence in, an audited site out."""

import shutil
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from proofboard.engine.replay import Board, replay
from proofboard.evidence import BoardFolder, load_board
from proofboard.files.problems import Problem
from proofboard.files.text import uncollected
from proofboard.site.data import write_data_files
from proofboard.site.gate import audit
from proofboard.site.manifest import write_manifest
from proofboard.site.publish import check_destination, publishing
from proofboard.site.runtime import Runtime, prepare_runtime


@dataclass(frozen=True, slots=True)
class Built:
    """A finished build. `derived` is the auditor's count for each release."""

    folder: Path
    board: Board
    derived: Mapping[str, int]
    runtime: Runtime
    warnings: tuple[Problem, ...]


@uncollected()
def build_site(root: Path, out: Path, runtime_path: Path | None = None, compiler: str | None = None) -> Built:
    """Build the board folder `root` into `out`. Raises `Refused`, and then `out` is as it was.

    `compiler` is tried first for the runtime. `Built.runtime` says which one was used.
    """
    from proofboard.site.pages import write_pages  # Slow to import, and `pass_gate` renders nothing.

    board_folder = load_board(root)
    destination = check_destination(out, root)
    boards = replay(board_folder.evidence)
    with publishing(destination) as staging:
        write_data_files(staging, board_folder, boards)
        derived = audit(staging, [board.release.id for board in boards])
        runtime = prepare_runtime(runtime_path, prefer=compiler)
        _copy_runtime(staging, runtime)
        warnings = write_pages(staging, board_folder, boards, derived, runtime)
        write_manifest(staging, runtime)
    return Built(destination, boards[-1], derived, runtime, (*board_folder.warnings, *warnings))


def pass_gate(folder: BoardFolder, boards: Sequence[Board]) -> dict[str, int]:
    """Audit a board without building its site. Returns the count of derived values in each release."""
    with tempfile.TemporaryDirectory() as scratch:
        write_data_files(Path(scratch), folder, boards)
        return audit(Path(scratch), [release.id for release in folder.evidence.releases])


def check_look(folder: BoardFolder) -> tuple[Problem, ...]:
    """Refuse a logo or an icon that a build would refuse. Returns the warnings on the board's colours."""
    from proofboard.site.pages.look import load_look  # Slow to import.

    return load_look(folder.root, folder.presentation).warnings


def _copy_runtime(site: Path, runtime: Runtime) -> None:
    folder = site / runtime.folder
    folder.mkdir(parents=True)
    for name, source in runtime.files.items():
        if source.suffix == ".txt":
            # The licences come from the checkout, to which git on Windows gives other line ends.
            (folder / name).write_bytes(source.read_text(encoding="utf-8").encode())
        else:
            # Never a link: an edit to the site must not reach the cache.
            shutil.copyfile(source, folder / name)
