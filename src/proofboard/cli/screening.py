"""For builders of agents: `screen`."""

import math
import os
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, nullcontext, redirect_stdout
from pathlib import Path
from typing import Any

import click

from proofboard import agents
from proofboard.cli.comparisons import baseline_options, end_with_verdict, vet_form
from proofboard.cli.fitness_reports import say_board
from proofboard.cli.options import (
    EXACT,
    FILE,
    json_option,
    key_option,
    read_by,
    root_option,
    suite_option,
)
from proofboard.cli.terminal import say, warn
from proofboard.engine.fitness.board import Entrant, SuiteBoard
from proofboard.engine.fitness.suite import Record, Suite
from proofboard.files.text import MEBIBYTE
from proofboard.outside.ssh import usual_key


def _read_by_screen(reader: str) -> Callable[[str], Any]:
    """An option's type. `screen` is slow to import, and no other command should wait for it."""
    return read_by(lambda typed: getattr(agents, reader)(typed))


def _read_command(typed: str) -> str:
    """As typed, since every space and quote matters to a shell."""
    return typed


_ADDRESS = _read_by_screen("read_address")
_USUAL_MEMORY, _USUAL_DISK = 2048, 256  # MiB


@click.command("screen")
@suite_option(required=True)
@click.option("--agent", required=True, type=EXACT, metavar="NAME", help="The agent's name in the log.")
@click.option("--endpoint", type=_ADDRESS, metavar="URL", help="An agent that speaks Proofboard's protocol.")
@click.option(
    "--chat-api", type=_ADDRESS, metavar="URL", help="An OpenAI-compatible API, often ending in /v1."
)
@click.option("--model", type=EXACT, metavar="MODEL", help="The model to ask the chat API for.")
@click.option(
    "--parameter",
    "parameters",
    type=_read_by_screen("read_parameter"),
    multiple=True,
    metavar="KEY=VALUE",
    help="Add this to each chat request, such as max_tokens=500. May be repeated.",
)
@click.option(
    "--command",
    type=read_by(_read_command),
    metavar="COMMAND",
    help="An agent to run in a sandbox, once for each trial.",
)
@click.option(
    "--mount",
    "mounts",
    type=click.Path(exists=True, path_type=Path),
    multiple=True,
    metavar="PATH",
    help="Let the command read this file or folder, at its full path. May be repeated.",
)
@click.option("--network", is_flag=True, help="Let the command use this machine's network.")
@click.option(
    "--max-memory",
    type=click.IntRange(16, 2**20),
    metavar="MIB",
    help=f"For all of the command's processes together. Default: {_USUAL_MEMORY}.",
)
@click.option(
    "--max-disk",
    type=click.IntRange(1, 2**20),
    metavar="MIB",
    help=f"For all of the command's files together. Default: {_USUAL_DISK}.",
)
@click.option(
    "--secret-env",
    "secret",
    type=_read_by_screen("read_secret"),
    metavar="VARIABLE",
    help="The environment variable whose value is sent as a bearer token, or that the command is given.",
)
@click.option(
    "--out",
    required=True,
    type=FILE,
    metavar="LOG.jsonl",
    help="The log to write. The certificate and the replies go beside it.",
)
@click.option("--trials", type=click.IntRange(3, 1000), help="Trials of each task. Default: the suite's.")
@click.option("--concurrency", type=click.IntRange(1, 64), default=4, help="Calls at a time. Default: 4.")
@click.option(
    "--timeout",
    type=click.FloatRange(0.01, 86_400),
    metavar="SECONDS",
    help="For a whole call. Default: twice the suite's budget, or 120.",
)
@click.option(
    "--max-reply-bytes",
    type=click.IntRange(1, 16 * MEBIBYTE),
    default=MEBIBYTE,
    help="A larger answer fails its trial. Default: 1 MiB.",
)
@key_option
@click.option("--no-certificate", is_flag=True, help="Sign nothing. The run stays unverified.")
@baseline_options
@json_option
@root_option
def screen_command(
    suite: str,
    agent: str,
    endpoint: Any,
    chat_api: Any,
    model: str | None,
    parameters: tuple[tuple[str, Any], ...],
    command: str | None,
    mounts: tuple[Path, ...],
    network: bool,
    max_memory: int | None,
    max_disk: int | None,
    secret: Any,
    out: Path,
    trials: int | None,
    concurrency: int,
    timeout: float | None,
    max_reply_bytes: int,
    key: Path | None,
    no_certificate: bool,
    baseline: str | None,
    form: str | None,
    as_json: bool,
    root: Path,
) -> None:
    """Run a suite against your own agent, and sign the outcome.

    If it is stopped, the same command goes on from where it was. No finished trial is run again.
    For an agent to try it on, run `python -m proofboard.example_agent`.

    \b
    Examples:
      proofboard screen --suite work-samples --agent my-agent --out my-agent.jsonl \\
          --endpoint http://127.0.0.1:8765/
      proofboard screen --suite work-samples --agent my-model --out my-model.jsonl \\
          --chat-api https://llm.example/v1 --model my-model --secret-env LLM_KEY
      proofboard screen --suite jobs.yaml --agent my-program --out my-program.jsonl \\
          --command "python3 $PWD/agent.py" --mount agent.py
      proofboard screen --suite work-samples --agent my-agent --out new.jsonl \\
          --endpoint http://127.0.0.1:8765/ --baseline my-agent.jsonl
    """
    chat = chat_api or model or parameters
    if sum(map(bool, (endpoint, chat, command))) != 1 or (chat and not (chat_api and model)):
        raise click.UsageError(
            "Give one of --endpoint, --command, or --chat-api with --model and any --parameter."
        )
    target: agents.Program | agents.ChatApi | agents.Endpoint
    if command:
        paths = tuple(sorted({Path(os.path.normpath(mount.absolute())) for mount in mounts}))
        memory, disk = (max_memory or _USUAL_MEMORY) * MEBIBYTE, (max_disk or _USUAL_DISK) * MEBIBYTE
        target = agents.Program(command, paths, network, memory, disk)
    elif mounts or network or max_memory or max_disk:
        raise click.UsageError("--mount, --network, --max-memory and --max-disk are only for --command.")
    else:
        target = agents.ChatApi(chat_api, model, dict(parameters)) if model else agents.Endpoint(endpoint)
    if out.suffix != ".jsonl":
        raise click.UsageError("The name after --out must end in .jsonl.")
    if timeout and math.isnan(timeout):  # It compares as within any range.
        raise click.UsageError("Give --timeout a number of seconds.")
    if key and no_certificate:
        raise click.UsageError("Give --key or --no-certificate, not both.")
    vet_form(baseline, form, as_json)
    if as_json and not baseline:
        raise click.UsageError(
            "--json goes with --baseline. For the figures, give the log to `fitness --json`."
        )
    file, files = agents.find_suite(suite, root), agents.RunFiles(out)
    if trials and trials < file.suite.trials:
        raise click.UsageError(f"This suite needs --trials of {file.suite.trials} or more.")
    # Before the run, which may be long and cost money.
    old = baseline and agents.find_baseline(
        baseline, file.suite, root, agents.LogOptions(), lambda each: warn(str(each))
    )
    plan = agents.Plan.of(file, agent, target, trials, timeout, max_reply_bytes)
    key = None if no_certificate else key or usual_key()
    try:
        with _progress_bar(len(plan.slots)) as progress:
            fitness = agents.run(
                plan, files, key=key, secret=secret, concurrency=concurrency, progress=progress
            )
    except KeyboardInterrupt:
        warn("Stopped. The finished trials are kept: give the same command to go on.")
        raise click.exceptions.Exit(1) from None
    # The comparison alone is the output, so that it can go to a program or a pull request.
    with redirect_stdout(sys.stderr) if old else nullcontext():
        say_board(SuiteBoard.of(file.suite, [Entrant(fitness)]))
        _say_summary(fitness.record, file.suite)
        say(f"Wrote {files.log}, and the replies to {files.replies}.")
        if key:
            say(
                f"Signed {files.certificate}. "
                "The run counts as verified wherever your key is an allowed signer."
            )
    if old:
        warn("")
        end_with_verdict(agents.Sides(old, fitness.record), file.suite, form, as_json)


@contextmanager
def _progress_bar(total: int) -> Iterator[Callable[[int], None]]:
    """On a terminal, a bar. Elsewhere, such as in CI, a line for each tenth of the run."""
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    console = Console(stderr=True)
    bar = Progress(BarColumn(), MofNCompleteColumn(), TimeRemainingColumn(), console=console, transient=True)
    task = bar.add_task("", total=total)
    begun = False

    def show(done: int) -> None:
        nonlocal begun
        bar.update(task, completed=done)
        if not begun:
            begun = True
            warn(f"Resuming: {done} of {total} trials are done." if done else f"Running {total} trials.")
            if console.is_terminal:  # Only now, or it would draw over ssh-keygen's prompt for a passphrase.
                stack.enter_context(bar)
        elif done == total and console.is_terminal:
            stack.close()
        elif not console.is_terminal and 10 * done // total > 10 * (done - 1) // total:
            warn(f"{done} of {total} trials are done.")

    with ExitStack() as stack:
        yield show


def _say_summary(record: Record, suite: Suite) -> None:
    failures = Counter(trial.error or "a wrong answer" for trial in record.trials if not trial.passed)
    say(f"\n{len(record.trials) - failures.total()} of {len(record.trials)} trials passed.")
    for why, count in failures.most_common():
        say(f"  {count} failed: {why}")
    for amount in suite.budget:
        if unknown := sum(getattr(trial, amount) in (None, "0") for trial in record.trials):
            say(f"  {unknown} reported no {amount}, which counts as the whole budget spent")
