"""Printing. Users' text stays text: it is never markup, and never an escape sequence."""

import json
import sys
from collections.abc import Collection, Iterable, Sequence
from typing import TextIO

import click

from proofboard.presentation.inert import inert


def say(text: str = "") -> None:
    click.echo(_encodable(inert(text), sys.stdout))


def warn(text: str) -> None:
    click.echo(_encodable(inert(text), sys.stderr), err=True)


def say_json(value: object) -> None:
    click.echo(json.dumps(value))


def say_table(columns: Sequence[str], rows: Iterable[Sequence[str]], right: Collection[str] = ()) -> None:
    """Print a table. The columns named in `right` hold numbers, and align to the right."""
    from rich import box  # Slow to import, and `--json` needs none of it.
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for column in columns:
        numeric = column in right
        table.add_column(
            Text(inert(column)), justify="right" if numeric else "left", no_wrap=numeric, overflow="fold"
        )
    for row in rows:
        table.add_row(*(Text(_encodable(inert(cell), sys.stdout)) for cell in row))
    # In a pipe a row stays on one line, so that it can be searched.
    console = Console(width=None if sys.stdout.isatty() else 10_000)
    with console.capture() as capture:
        console.print(table)
    for line in capture.get().splitlines():
        click.echo(_encodable(line.rstrip(), sys.stdout))


def _encodable(text: str, stream: TextIO) -> str:
    encoding = stream.encoding or "utf-8"
    return text.encode(encoding, "backslashreplace").decode(encoding)
