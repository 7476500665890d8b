"""`--baseline`, for `fitness` and `screen`: its options, and its verdict as text, Markdown or JSON."""

from collections.abc import Callable, Iterator
from typing import NoReturn

import click

from proofboard.agents import Sides
from proofboard.answers.escaping import github_text
from proofboard.answers.versus import versus
from proofboard.cli.fitness_reports import marked_name
from proofboard.cli.terminal import say, say_json, say_table
from proofboard.engine.canonical import Json
from proofboard.engine.fitness.board import Entrant, SuiteBoard
from proofboard.engine.fitness.report import fitness_report
from proofboard.engine.fitness.scoring import score
from proofboard.engine.fitness.suite import Suite

# GitHub drops a job's summary of over 1 MiB, and nobody reads that far.
_MOST_ROWS = 200
_WORSE = 3

_Table = tuple[list[str], list[list[str]]]


def baseline_options(command: Callable[..., None]) -> Callable[..., None]:
    """Gives the command `baseline` and `form`."""
    form = click.option(
        "--format",
        "form",
        type=click.Choice(["text", "markdown"], case_sensitive=False),
        help="With --baseline: markdown suits a pull request.",
    )
    baseline = click.option(
        "--baseline",
        metavar="OLD",
        help="Compare with this log, or this agent's run on the board. Exits 3 if the new one is worse.",
    )
    return baseline(form(command))


def vet_form(baseline: str | None, form: str | None, as_json: bool) -> None:
    if baseline is not None and not baseline.strip():
        raise click.UsageError("--baseline is empty. Give it a log, or an agent's name.")
    if form and (as_json or baseline is None):
        raise click.UsageError("--format goes with --baseline, and not with --json.")


def end_with_verdict(runs: Sides, suite: Suite, form: str | None, as_json: bool) -> NoReturn:
    before, after = Entrant(score(runs.old, suite)), Entrant(score(runs.new, suite))
    found = versus(before.fitness, after.fitness, suite)
    sides = f"{marked_name(after)} against the baseline {marked_name(before)}, on {suite.name}"
    verdict = "Fails" if found["fails"] else "Passes"
    if as_json:
        rows_of_both = {"agents": [_row(after, suite)], "baseline": _row(before, suite)}
        say_json({**rows_of_both, **found, "disagreements": runs.disagreements})
    elif form == "markdown":
        # A job's summary is made of standard output alone.
        found["findings"] += [f"{each['log']}: {each['message']}" for each in runs.disagreements]
        say("\n".join(_markdown(f"{verdict}: {sides}", found)))
    else:
        say("\n".join([f"{verdict}: {sides}.", *(f"  {reason}" for reason in found["reasons"])]))
        say("\n".join(["", *found["findings"]]))
        for columns, rows in _tables(found):
            say()
            say_table(columns, rows, right=("Baseline", "New"))
    raise click.exceptions.Exit(_WORSE if found["fails"] else 0)


def _row(entrant: Entrant, suite: Suite) -> Json:
    """With no rank: that is by the composite, which a cheaper run can buy."""
    row: Json = fitness_report([SuiteBoard.of(suite, [entrant])])["agents"][0]
    return row | {"rank": None}


def _markdown(heading: str, found: Json) -> Iterator[str]:
    yield from (f"### {github_text(heading)}", "")
    yield from (f"- **{github_text(reason)}**" for reason in found["reasons"])
    yield from (f"- {github_text(finding)}" for finding in found["findings"])
    for columns, rows in _tables(found):
        yield from ("", f"| {' | '.join(columns)} |", "|---|--:|--:|---|")
        yield from (f"| {' | '.join(map(github_text, row))} |" for row in rows)


def _tables(found: Json) -> Iterator[_Table]:
    def passes(side: Json) -> str:
        return f"{side['passed']:,} of {side['trials']:,}"

    at_fault = {*found["must_pass_failed"], *found["cut_short"]}
    tasks = [task for task in found["tasks"] if task["id"] in at_fault]
    tasks += [
        task
        for task in found["tasks"]
        if task["id"] not in at_fault and task["change"] in ("worse", "better")
    ]
    rows = [
        [
            task["name"],
            passes(task["baseline"]),
            passes(task["new"]),
            task["change"] + ", must pass" * task["must_pass"],
        ]
        for task in tasks[:_MOST_ROWS]
    ]
    if len(tasks) > _MOST_ROWS:
        rows.append([f"{len(tasks) - _MOST_ROWS:,} more, which --json lists", "", "", ""])
    if rows:
        yield ["Task", "Baseline", "New", "Change"], rows
    if spent := [
        [each["name"], each["baseline"], each["new"], each["change"] or ""] for each in found["spending"]
    ]:
        yield ["Cost and time, which never decide", "Baseline", "New", "Change"], spent
