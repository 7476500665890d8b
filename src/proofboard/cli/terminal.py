"""Printing. Users' text stays text: it is never markup, and never an escape sequence."""

import json
import shutil
import sys
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TextIO

import click

from proofboard.files.inert import inert, one_line

_GAP = "   "  # between two columns


def say(text: str = "") -> None:
    click.echo(_encodable(inert(text), sys.stdout))


def warn(text: str) -> None:
    click.echo(_encodable(inert(text), sys.stderr), err=True)


def say_list(heading: str, lines: Iterable[str]) -> None:
    if listed := [f"  {line}" for line in lines]:
        say("\n".join(["", heading, *listed]))


def say_json(value: object) -> None:
    click.echo(json.dumps(value))


def can_prompt() -> bool:
    return sys.stdin.isatty() and sys.stderr.isatty()


def choose(question: str, options: Sequence[str]) -> int:
    """The position of the option that a person picks. Enter alone must not pass for a verdict."""
    warn("\n".join([question, *(f"  {at}  {one_line(option)}" for at, option in enumerate(options, 1))]))
    picked: int = click.prompt("Which", type=click.IntRange(1, len(options)), err=True)
    return picked - 1


@contextmanager
def progress_line() -> Iterator[Callable[[str], None]]:
    """On a terminal, one line that says what is going on, and is gone afterwards. Elsewhere, nothing."""
    if not sys.stderr.isatty():
        yield lambda _: None
        return
    from rich.console import Console
    from rich.text import Text

    with Console(stderr=True).status("Reading the board") as status:
        yield lambda doing: status.update(Text(inert(one_line(doing))))


def say_table(columns: Sequence[str], rows: Iterable[Sequence[str]], right: Collection[str] = ()) -> None:
    """Print a table. The columns named in `right` hold numbers, and align to the right.

    No word or number is broken. Where the terminal is too narrow for that, each row is a short paragraph.
    """
    table = [[_encodable(inert(one_line(cell)), sys.stdout) for cell in row] for row in (columns, *rows)]
    numeric = [column in right for column in columns]
    # In a pipe a row stays on one line, so that it can be searched.
    room = shutil.get_terminal_size().columns if sys.stdout.isatty() else sys.maxsize
    widths = _widths(table, numeric, room)
    for line in _grid(table, numeric, widths) if widths else _paragraphs(table, room):
        click.echo(_encodable(line.rstrip(), sys.stdout))


def _widths(table: list[list[str]], numeric: list[bool], room: int) -> list[int] | None:
    """Each column's width, or None if the longest words do not fit side by side."""
    from rich.cells import cell_len  # Slow to import, and `--json` needs none of it.

    widths, least = [], []
    for (heading, *cells), unbroken in zip(zip(*table, strict=True), numeric, strict=True):
        words = heading.split() + (cells if unbroken else " ".join(cells).split())
        widths.append(max(map(cell_len, [heading, *cells])))
        least.append(max(map(cell_len, words), default=0))
    room -= len(_GAP) * (len(widths) - 1)
    if sum(least) > room:
        return None
    while sum(widths) > room:
        widths[max(range(len(widths)), key=lambda at: widths[at] - least[at])] -= 1
    return widths


def _grid(table: list[list[str]], numeric: list[bool], widths: list[int]) -> list[str]:
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    grid = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for heading, right, width in zip(table[0], numeric, widths, strict=True):
        grid.add_column(Text(heading), justify="right" if right else "left", width=width, overflow="fold")
    for row in table[1:]:
        grid.add_row(*map(Text, row))
    console = Console(width=sum(widths) + len(_GAP) * (len(widths) + 1))
    with console.capture() as capture:
        console.print(grid)
    return capture.get().splitlines()


def _paragraphs(table: list[list[str]], room: int) -> Iterator[str]:
    from rich.cells import cell_len

    for row in table[1:]:
        line = ""
        for fact in (f"{heading}: {cell}" for heading, cell in zip(table[0], row, strict=True) if cell):
            if line and cell_len(line + fact) > room:
                yield line
                line = _GAP
            line += fact + _GAP
        yield line


def _encodable(text: str, stream: TextIO) -> str:
    encoding = stream.encoding or "utf-8"
    return text.encode(encoding, "backslashreplace").decode(encoding)
