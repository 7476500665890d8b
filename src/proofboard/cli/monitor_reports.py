"""`proofboard monitor dashboard`, `report` and `badge`."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from proofboard import monitor
from proofboard.cli.monitor import TIME, Command, as_of_option, logs_option, spec_option
from proofboard.cli.terminal import say, warn

_STANDARD_OUTPUT = Path("-")


def _out_option(default: str) -> Callable[[Any], Any]:
    return click.option(
        "--out",
        type=click.Path(dir_okay=False, allow_dash=True, path_type=Path),
        default=default,
        metavar="FILE",
        help=f"Where to write it, or - to print it. Default: {default}",
    )


@click.command("dashboard", cls=Command)
@spec_option
@logs_option
@as_of_option
@_out_option("leaderboard.html")
def dashboard_command(spec: Path, logs: tuple[Path, ...], as_of: int, out: Path) -> None:
    """Write tiers, charts, cost and alerts as one HTML file. It raises no alert.

    \b
    Example:
      proofboard monitor dashboard --out public/index.html
    """
    inputs = _read(spec, logs)
    _put(monitor.dashboard(inputs.log, inputs.project.settings, as_of), out, inputs)


@click.command("report", cls=Command)
@spec_option
@logs_option
@click.option("--as-of", type=TIME, help="The end of the week. Default: the time of the last session.")
@click.option(
    "--format",
    "form",
    type=click.Choice(["markdown", "html"]),
    help="Default: html if --out ends in .html, else markdown.",
)
@_out_option("-")
def report_command(
    spec: Path, logs: tuple[Path, ...], as_of: int | None, form: str | None, out: Path
) -> None:
    """Make the weekly audit report. The same files give the same bytes. It raises no alert.

    \b
    Examples:
      proofboard monitor report
      proofboard monitor report --as-of 2026-03-30 --out audits/2026-03-30.html
    """
    inputs = _read(spec, logs)
    form = form or ("html" if out.suffix.lower() in (".html", ".htm") else "markdown")
    _put(monitor.audit_report(inputs, as_of, form), out, inputs)


@click.command("badge", cls=Command)
@spec_option
@logs_option
@as_of_option
@click.option("--agent", metavar="ID", help="Whose tier. Needed if the log has several agents.")
@_out_option("leaderboard.svg")
def badge_command(spec: Path, logs: tuple[Path, ...], as_of: int, agent: str | None, out: Path) -> None:
    """Write an agent's tier as an SVG badge. It raises no alert.

    \b
    Example:
      proofboard monitor badge --agent support --out docs/tier.svg
    """
    inputs = _read(spec, logs)
    _put(monitor.tier_badge(inputs.log, inputs.project.settings, as_of, agent), out, inputs)


def _read(spec: Path, logs: tuple[Path, ...]) -> monitor.Inputs:
    inputs = monitor.read_inputs(monitor.load_with_logs(spec, logs))
    for problem in (*inputs.project.notices, *inputs.log.problems):
        warn(str(problem))
    return inputs


def _put(text: str, out: Path, inputs: monitor.Inputs) -> None:
    if out == _STANDARD_OUTPUT:
        # As bytes, so that neither the locale nor the system's line ending changes them.
        click.echo(text.encode(), nl=False)
    else:
        monitor.write_report(out, text, inputs.project)
        say(f"Wrote {out}.")
