"""From trial logs to the fitness board: `fitness`, `enter` and `withdraw`."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import fields
from decimal import Decimal
from functools import wraps
from pathlib import Path
from typing import Any

import click

from proofboard import agents
from proofboard.cli.changes import release_option, write_draft
from proofboard.cli.comparisons import baseline_options, end_with_verdict, vet_form
from proofboard.cli.fitness_reports import say_board, say_details
from proofboard.cli.options import EXACT, FILE, NAME, TEXT, URL, json_option, root_option, suite_option, today
from proofboard.cli.terminal import say, say_json, warn
from proofboard.engine.fitness.board import Entrant, SuiteBoard
from proofboard.engine.fitness.report import details_of, fitness_report
from proofboard.engine.fitness.scoring import score
from proofboard.engine.fitness.suite import AMOUNTS
from proofboard.evidence import FIELDS, read_records
from proofboard.files.numbers import read_number
from proofboard.files.problems import Unreadable, quoted
from proofboard.files.scalars import read_choice, read_exact


def _pairs_of(keys: Sequence[str], read: Callable[[str], str]) -> Callable[..., dict[str, str]]:
    """The callback of an option that is repeated, as KEY=VALUE."""

    def parse(_context: click.Context, option: click.Parameter, typed: Sequence[str]) -> dict[str, str]:
        pairs: dict[str, str] = {}
        for pair in typed:
            key, _, value = pair.partition("=")
            if not value.strip() or key.strip().lower() in pairs:
                raise click.BadParameter(f"Give each once, as {option.metavar}: {quoted(pair)} does not fit.")
            try:
                pairs[read_choice(key, list(keys))] = read(value)
            except Unreadable as fault:
                raise click.BadParameter(f"{fault.cause} {fault.remedy}") from None
        return pairs

    return parse


def _read_share(_context: click.Context, _option: click.Parameter, typed: str | None) -> Decimal | None:
    if typed is None:
        return None
    with suppress(Unreadable):
        if 0 < (share := Decimal(read_number(typed))) <= 1:
            return share
    raise click.BadParameter(f"Give a share above 0 and up to 1, such as 0.8: {quoted(typed)} is not one.")


def _warn_of(notice: object) -> None:
    warn(str(notice))


def _log_options(command: Callable[..., None]) -> Callable[..., None]:
    """Gives the command `logs` and their `options`."""

    @wraps(command)
    def gathered(**typed: Any) -> None:
        options = agents.LogOptions(**{each.name: typed.pop(each.name) for each in fields(agents.LogOptions)})
        command(options=options, **typed)

    for add in (
        click.option(
            "--pass-at",
            metavar="SHARE",
            callback=_read_share,
            help="How much of a partial score passes, such as 0.8. Default: 1.",
        ),
        click.option("--scorer", metavar="NAME", help="The scorer that decides, if the log has several."),
        click.option(
            "--agent", type=EXACT, metavar="NAME", help="Take all the logs for one agent, so named."
        ),
        click.option(
            "--column",
            "columns",
            multiple=True,
            metavar="FIELD=NAME",
            callback=_pairs_of(FIELDS, read_exact),
            help=f"The log's own name for one of: {', '.join(FIELDS)}. Repeat it for each.",
        ),
        click.argument("logs", metavar="LOG...", nargs=-1, required=True, type=click.Path(path_type=Path)),
    ):
        add(gathered)
    return gathered


def _overlap(one: Path, other: Path) -> bool:
    one, other = one.resolve(), other.resolve()
    return one.exists() and (one.is_relative_to(other) or other.is_relative_to(one))


def _read_budget(text: str) -> str:
    number = read_number(text)
    if float(number) <= 0:
        raise Unreadable("A budget must be above 0.", "Give what one trial may spend.")
    return number


@click.command("fitness")
@suite_option()
@click.option("--write-suite", type=FILE, metavar="SUITE.yaml", help="Make a new suite of the logs' tasks.")
@click.option(
    "--budget",
    multiple=True,
    metavar="AMOUNT=N",
    callback=_pairs_of(AMOUNTS, _read_budget),
    help="With --write-suite: the tokens, seconds or usd that one trial may spend. Repeat it for each.",
)
@_log_options
@click.option("--details", is_flag=True, help="Add the failed tasks, pass^k, agreement and mean amounts.")
@baseline_options
@json_option
@root_option
def fitness_command(
    *,
    suite: str | None,
    write_suite: Path | None,
    budget: Mapping[str, str],
    logs: Sequence[Path],
    options: agents.LogOptions,
    details: bool,
    baseline: str | None,
    form: str | None,
    as_json: bool,
    root: Path,
) -> None:
    """Score agents from their trial logs. It needs no board.

    A LOG is JSON Lines, CSV or JUnit XML; a log of Inspect, Harbor, Terminal-Bench, tau-bench,
    tau2 or promptfoo; or a folder of any of these.

    \b
    Examples:
      proofboard fitness --suite chores.yaml trials.jsonl
      proofboard fitness --write-suite chores.yaml --budget tokens=4000 run.eval
      proofboard fitness --suite chores.yaml jobs/ --pass-at 0.8
      proofboard fitness --suite chores.yaml --baseline old.jsonl new.jsonl
      proofboard fitness --suite chores.yaml sheet.csv --column passed=ok --agent my-agent
    """
    if bool(suite) == bool(write_suite) or bool(write_suite) != bool(budget):
        raise click.UsageError("Give --suite, or else --write-suite with a --budget such as tokens=4000.")
    if write_suite and write_suite.exists():
        raise click.UsageError(f"{write_suite} exists. Use it with --suite, or name a new file.")
    vet_form(baseline, form, as_json)
    if baseline and (write_suite or details):
        raise click.UsageError("--baseline needs --suite, and has details of its own.")
    if baseline and any(_overlap(Path(baseline), log) for log in logs):
        raise click.UsageError("The baseline and the new logs overlap, and a run never differs from itself.")
    if write_suite:
        rows = agents.read_logs(logs, options, warn=_warn_of)
        found = agents.write_first_suite(write_suite, rows, budget)
        warn(f"Wrote {write_suite}. Add any task that no log has: a task that is left out holds nobody back.")
    else:
        found = agents.find_suite(str(suite), root).suite
        if baseline:
            sides = agents.read_sides(baseline, logs, found, root, options, _warn_of)
            end_with_verdict(sides, found, form, as_json)
        rows = agents.read_logs(logs, options, found.tasks, _warn_of)
    board = SuiteBoard.of(found, [Entrant(score(each, found)) for each in read_records(rows, found).values()])
    if as_json:
        report = fitness_report([board])
        for printed, row in zip(report["agents"], board.rows, strict=True):
            printed.update(agents.failures_apart(row.entry.fitness.record))
            printed.update(details_of(row.entry.fitness) if details else {})
        say_json(report | {"disagreements": agents.disagreements(rows)})
        return
    say_board(board)
    if notices := list(agents.failures_in_words(row.entry.fitness.record for row in board.rows)):
        say("\n".join(["", *notices]))
    if details:
        say_details(board)


@click.command("enter")
@suite_option(required=True)
@_log_options
@click.option("--url", type=URL, metavar="URL", help="Where the log is published. A recorded run needs it.")
@click.option(
    "--certificate",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="A live run's certificate. Default: X.certificate.json, if it is beside the log X.jsonl.",
)
@click.option("--name", type=NAME, help="What the board calls the agent. Default: what the log does.")
@click.option("--note", type=TEXT, help="A credit or a caveat, shown with the run.")
@click.option("--reason", type=TEXT, help="Why a run that is on the board is being replaced.")
@release_option
@root_option
def enter_command(*, release: str | None, root: Path, **typed: Any) -> None:
    """Draft the entry of agents' runs on the fitness board.

    Its trials are copied, without transcripts, to evidence_releases/runs/, and a suite that the
    board lacks to data/suites/.

    \b
    Examples:
      proofboard enter --suite work-samples my-agent.jsonl
      proofboard enter --suite chores run.eval --url https://lab.example/run.eval
    """
    application = agents.Application(**typed)
    next_step = "commit that file, evidence_releases/runs/ and any new suite, and open a pull request."
    write_draft(
        root, lambda folder: agents.draft_runs(folder, application, release, today(), _warn_of), next_step
    )


@click.command("withdraw")
@suite_option(required=True)
@click.argument("names", metavar="AGENT...", nargs=-1, required=True, type=EXACT)
@click.option("--reason", required=True, type=TEXT, help="Why, for the changelog.")
@release_option
@root_option
def withdraw_command(suite: str, names: Sequence[str], reason: str, release: str | None, root: Path) -> None:
    """Draft the withdrawal of a run from the fitness board.

    \b
    Examples:
      proofboard withdraw --suite work-samples my-agent --reason "Retired."
    """
    write_draft(
        root,
        lambda folder: agents.draft_withdrawal(folder, suite, set(names), reason, release, today()),
        "commit that file and open a pull request.",
    )
