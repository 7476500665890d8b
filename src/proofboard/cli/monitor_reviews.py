"""For those who judge an agent's outputs: `monitor sample` and `monitor review`."""

import sys
from pathlib import Path

import click

from proofboard import monitor
from proofboard.cli.monitor import (
    Command,
    as_of_option,
    logs_option,
    spec_option,
)
from proofboard.cli.options import FILE
from proofboard.cli.terminal import say, warn


@click.command("sample", cls=Command)
@click.option("--out", type=FILE, metavar="PATH", help="Write the CSV to a new file instead of printing it.")
@click.option("--ask", is_flag=True, help="Show the outputs one at a time, and record each verdict.")
@click.option("--agent", metavar="ID", help="Only this agent's outputs.")
@spec_option
@logs_option
@as_of_option
def sample_command(
    out: Path | None, ask: bool, agent: str | None, spec: Path, logs: tuple[Path, ...], as_of: int
) -> None:
    """List the sampled outputs that still need a verdict.

    The file's sample_rate of each session's outputs is drawn as it ends, so the list is the same
    each time until verdicts are recorded.

    \b
    Examples:
      proofboard monitor sample --out review.csv
      proofboard monitor sample --ask
    """
    if out and ask:
        raise click.UsageError("Give --out or --ask, not both.")
    project = monitor.load_with_logs(spec, logs)
    sample = [each for each in monitor.sample_of(project).values() if agent in (None, each.agent_id)]
    waiting = [each for each in sample if each.correct is None]
    if not waiting:
        advice = "" if sample else " Record outputs with `task.output(...)` or `monitor log --output`."
        if project.workers and not sample:
            advice += " Fetch each worker's <log>.sample.jsonl with its log."
        warn(f"No output waits for a verdict.{advice}")
    if ask:
        _check_again(project, _ask(project, waiting), as_of)
    elif out is None:
        say(monitor.sheet_of(waiting).removesuffix("\n"))
    else:
        monitor.write_sheet(out, waiting)
        say(f"Wrote {monitor.counted(len(waiting), 'output')}. Put yes or no under `correct`, then run:")
        say(f"  proofboard monitor review {out}")


@click.command("review", cls=Command)
@click.argument("sheet", type=FILE, required=False)
@click.option("--session", metavar="ID", help="A session whose outputs were reviewed elsewhere.")
@click.option("--agent", metavar="ID", help="Its agent, if several have a session with that id.")
@click.option("--reviewed", type=click.IntRange(0, 10**9), metavar="N", help="Its outputs reviewed, in all.")
@click.option("--correct", type=click.IntRange(0), metavar="N", help="How many of those were correct.")
@spec_option
@logs_option
@as_of_option
def review_command(
    sheet: Path | None,
    session: str | None,
    agent: str | None,
    reviewed: int | None,
    correct: int | None,
    spec: Path,
    logs: tuple[Path, ...],
    as_of: int,
) -> None:
    """Record verdicts on outputs, and check their sessions again.

    Give a filled-in sample, or one session's counts. Recording the same thing twice changes
    nothing. Exits as `proofboard monitor` does.

    \b
    Examples:
      proofboard monitor review review.csv
      proofboard monitor review --session s-101 --reviewed 5 --correct 4
    """
    if sheet and (session, agent, reviewed, correct) == (None,) * 4:
        project = monitor.load_with_logs(spec, logs)
        counts = monitor.record_sheet(project, sheet)
    elif sheet or session is None or reviewed is None or correct is None:
        raise click.UsageError("Give either a filled-in sample, or --session, --reviewed and --correct.")
    elif correct > reviewed:
        raise click.UsageError("--correct is more than --reviewed.")
    else:
        project = monitor.load_with_logs(spec, logs)
        counts = monitor.record_session(project, session, agent, monitor.Share(correct, reviewed))
    _check_again(project, counts, as_of)


def _ask(project: monitor.Project, waiting: list[monitor.Sampled]) -> monitor.Counts:
    counts: dict[tuple[str, str], monitor.Share] = {}
    answers = click.Choice(["y", "n", "skip", "quit"], case_sensitive=False)
    for number, each in enumerate(waiting, 1):
        say(f"\n{number} of {len(waiting)}: {each.agent_id}, session {each.session_id}")
        if each.trace_id:
            say(f"Trace: {each.trace_id}")
        for title, text in (("Input", each.input), ("Output", each.output)):
            if text:
                say("\n".join([f"{title}:", *(f"  | {line}" for line in text.splitlines())]))
        try:
            answer = click.prompt("Correct?", type=answers)
        except click.Abort:
            answer = "quit"
        if answer == "quit":
            break
        if answer != "skip":
            counts |= monitor.record_verdicts(project, {each.output_id: answer == "y"})
    return counts


def _check_again(project: monitor.Project, counts: monitor.Counts, as_of: int) -> None:
    correct = sum(each.part for each in counts.values())
    reviewed = sum(each.whole for each in counts.values())
    sessions = monitor.counted(len(counts), "session")
    say(f"Recorded for {sessions}: {correct:,} correct of {reviewed:,} reviewed.")
    outcome = monitor.check_again(project, counts, as_of)
    monitor.Listener(warn, warn).hear(outcome)
    sys.exit(monitor.exit_status(outcome.failures, outcome.raised))
