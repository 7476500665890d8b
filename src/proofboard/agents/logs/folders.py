"""The files of a folder that may be logs."""

from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path

from proofboard.files.problems import Code, Problem, Refused
from proofboard.tables import BINARY, Format, format_named

MOST_ENTRIES = 200_000

# A README, a suite or a report is often kept among logs, so Markdown, YAML and HTML must be named.
_FORMATS = (Format.CSV, Format.JSONL, Format.JSON, *BINARY)
_BESIDE_A_SCREENING = (".certificate.json", ".replies.json")


def inside(folder: Path) -> list[Path]:
    """What a folder holds that is not hidden, in order. Nothing, if there is no such folder."""
    try:
        paths = list(islice(folder.iterdir(), MOST_ENTRIES + 1)) if folder.is_dir() else []
    except OSError as error:
        cause = f"The folder cannot be read: {error.strerror}."
        raise Refused(Problem(str(folder), 1, Code.UNREADABLE, cause, "Check its permissions.")) from error
    _check_count(len(paths), folder)
    return sorted(path for path in paths if not path.name.startswith("."))


def files_under(root: Path, head_of_run: Callable[[Path], Path | None]) -> Iterator[Path]:
    """A folder that is one run of a harness gives only the file that `head_of_run` finds in it.

    A folder is entered once, however many links lead to it.
    """
    waiting, entered, met = [root], set(), 0
    while waiting:
        folder = waiting.pop()
        if (real := folder.resolve()) in entered:
            continue
        entered.add(real)
        if head := head_of_run(folder):
            yield head
            continue
        paths = inside(folder)
        _check_count(met := met + len(paths), root)
        waiting += reversed([path for path in paths if path.is_dir()])
        yield from filter(_may_be_a_log, paths)


def _may_be_a_log(path: Path) -> bool:
    name = path.name.lower()
    is_named_so = format_named(name) in _FORMATS or name.endswith((".eval", ".xml"))
    return is_named_so and not name.endswith(_BESIDE_A_SCREENING) and path.is_file()


def _check_count(entries: int, folder: Path) -> None:
    if entries > MOST_ENTRIES:
        cause = f"The folder holds more than the limit of {MOST_ENTRIES:,} files and folders."
        raise Refused(Problem(str(folder), 1, Code.INVALID, cause, "Name the folders that hold the logs."))
