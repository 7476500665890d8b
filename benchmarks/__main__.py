"""Runs benchmarks and prints their tables as Markdown. Exits 1 if a target is missed."""

import os
import platform
import sys
from collections.abc import Iterable
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from benchmarks.measure import Measure

# Each is a module of this package, with `run(scratch: Path, rounds: int) -> Iterable[Measure]`.
NAMES = [
    "scale",
    "large_table",
    "browser",
    "history",
    "trace",
    "fitness",
    "gate",
    "sandbox",
    "monitor",
    "incidents",
    "spans",
]


@click.command(help=__doc__)
@click.argument("names", nargs=-1, type=click.Choice(NAMES))
@click.option("--rounds", type=click.IntRange(1), default=7, show_default=True, help="Runs for each median.")
def main(names: tuple[str, ...], rounds: int) -> None:
    machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    click.echo(f"{machine}, Python {platform.python_version()}.")
    missed = False
    for name in names or NAMES:
        # Linux starts a command's peak memory at its parent's, so no benchmark may inherit another's.
        with ProcessPoolExecutor(1) as apart:
            measures = apart.submit(_measured, name, rounds).result()
        click.echo(f"\n{table(name, measures)}")
        missed |= any(measure.missed for measure in measures)
    sys.exit(missed)


def _measured(name: str, rounds: int) -> list[Measure]:
    with TemporaryDirectory() as scratch:
        return list(import_module(f"benchmarks.{name}").run(Path(scratch), rounds))


def table(name: str, measures: Iterable[Measure]) -> str:
    return "\n".join([f"| `{name}` | Measured | Target |", "|---|--:|---|", *map(_line, measures)])


def _line(measure: Measure) -> str:
    target = ""
    if measure.at_most is not None:
        target = (
            f"at most {_amount(measure.at_most, measure.unit)}: {'**missed**' if measure.missed else 'met'}"
        )
    return f"| {measure.what} | {_amount(measure.value, measure.unit)} | {target} |"


def _amount(value: float, unit: str) -> str:
    return f"{value:,.{0 if value >= 10 else 2}f} {unit}".rstrip()


if __name__ == "__main__":
    main()
