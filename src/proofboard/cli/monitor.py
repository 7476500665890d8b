"""`proofboard monitor`, and those of its subcommands that set it up and feed its log."""

import sys
from functools import partial
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from proofboard import monitor
from proofboard.cli.lazy_group import LazyGroup
from proofboard.cli.options import FILE, json_option, read_by
from proofboard.cli.terminal import say, say_json, say_table, warn

_COMMANDS = {
    "To set up": {
        "init": "monitor:init_command",
        "test": "monitor:test_command",
    },
    "To record": {
        "log": "monitor:log_command",
        "import": "monitor:import_command",
        "sample": "monitor_reviews:sample_command",
        "review": "monitor_reviews:review_command",
    },
    "To report": {
        "dashboard": "monitor_reports:dashboard_command",
        "report": "monitor_reports:report_command",
        "badge": "monitor_reports:badge_command",
    },
}

TIME = read_by(monitor.read_time)


class Command(click.Command):
    """Refuses a second value for an option that takes one, of which click would keep only the last."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        values, extra, given = self.make_parser(ctx).parse_args(list(args))
        if isinstance(values.get("logs"), list) and extra and Path(extra[0]).is_file():
            ctx.fail(f"{extra[0]} has no --log before it. Put a pattern in quotes, or repeat --log.")
        for option in self.params:
            takes_one = isinstance(option, click.Option) and not (option.multiple or option.is_flag)
            if takes_one and given.count(option) > 1 and not ctx.resilient_parsing:
                ctx.fail(f"{option.opts[0]} is given more than once, but takes one value.")
        return super().parse_args(ctx, args)


class _Group(Command, LazyGroup):
    pass


def _find_spec(_context: click.Context, _option: click.Parameter, named: Path | None) -> Path:
    """The file that the agent's own sessions use, short of a search above this folder."""
    return monitor.find_spec(named, Path())


def _one_log(_context: click.Context, _option: click.Parameter, named: Path | None) -> Path | None:
    """A file with a pattern for its name would hide the logs that the pattern matches."""
    if named and "*" in str(named) and not named.exists():
        raise click.BadParameter("This command writes to one log. Name it, without `*`.")
    return named


spec_option = click.option(
    "--spec",
    type=click.Path(path_type=Path),
    callback=_find_spec,
    metavar="PATH",
    help="The file of targets and rules. Default: $PROOFBOARD_SPEC, or LEADERBOARD.md.",
)
log_option = click.option(
    "--log", type=FILE, callback=_one_log, metavar="PATH", help="The run log. Default: the file's log_file."
)
logs_option = click.option(
    "--log",
    "logs",
    type=FILE,
    multiple=True,
    metavar="PATH",
    help="The run log. Repeat it, or quote a pattern, for several workers. Default: the file's log_file.",
)
as_of_option = click.option(
    "--as-of",
    type=TIME,
    callback=lambda _context, _option, when: monitor.now() if when is None else when,
    help="The end of the window, such as 2026-03-31T00:00:00Z. Default: now.",
)


@click.group(
    "monitor", cls=_Group, sections=_COMMANDS, invoke_without_command=True, subcommand_metavar="[COMMAND]"
)
@spec_option
@logs_option
@as_of_option
@click.option("--since", type=TIME, help="Raise no alert for earlier sessions, in a job that keeps no state.")
@json_option
@click.pass_context
def monitor_command(
    ctx: click.Context, spec: Path, logs: tuple[Path, ...], as_of: int, since: int | None, as_json: bool
) -> None:
    """Hold an agent's run log to its LEADERBOARD.md, and send new alerts.

    Exits 0 when it raised nothing, 3 when it raised an alert or a warning, and 1 when the file is
    refused, no row can be read, or a delivery failed.

    \b
    Examples:
      proofboard monitor
      proofboard monitor --log runs.jsonl --as-of 2026-03-31 --json
    """
    if ctx.invoked_subcommand is not None:
        if any(ctx.get_parameter_source(name) is ParameterSource.COMMANDLINE for name in ctx.params):
            raise click.UsageError(f"Put the options after `{ctx.invoked_subcommand}`.")
        return
    seen = monitor.watch(_load_aloud(spec, logs), as_of, since)
    outcome = seen.outcome
    if as_json:
        say_json(seen.as_json())
    else:
        for number, paragraph in enumerate(seen.paragraphs()):
            if number:
                say()
            if isinstance(paragraph, str):
                say(paragraph)
            else:
                say_table(*paragraph)
    for problem in (*seen.log.problems, *outcome.notices, *outcome.failures):
        warn(str(problem))
    ctx.exit(monitor.exit_status(outcome.failures, outcome.raised))


def _load_aloud(spec: Path, logs: tuple[Path, ...] = ()) -> monitor.Project:
    project = monitor.load_with_logs(spec, logs)
    for notice in project.notices:
        warn(str(notice))
    return project


@click.command("init", cls=Command)
@spec_option
def init_command(spec: Path) -> None:
    """Write a commented LEADERBOARD.md. It never overwrites one.

    \b
    Example:
      proofboard monitor init
    """
    monitor.write_template(spec)
    say(f"Wrote {spec}. Set your targets and channels in it, then run `proofboard monitor test`.")
    say(
        f"Add this line to .gitignore, for the log and the state beside it:\n  {monitor.Settings().log_file}*"
    )


@click.command("test", cls=Command)
@spec_option
@click.pass_context
def test_command(ctx: click.Context, spec: Path) -> None:
    """Send a test alert to each channel.

    \b
    Example:
      proofboard monitor test
    """
    failures = []
    for channel, failure in monitor.try_channels(_load_aloud(spec)):
        if failure:
            warn(str(failure))
            failures.append(failure)
        else:
            say(f"Sent a test alert to the channel on line {channel.line}.")
    ctx.exit(monitor.exit_status(failures))


class _Hook(Command):
    """To some hook runners, click's status for a mistyped option means "block the agent"."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        is_strict = "--strict" in args
        try:
            return super().parse_args(ctx, args)
        except click.UsageError as error:
            if is_strict:
                raise
            warn(f"The session is not logged. {error.format_message()}")
            ctx.exit(0)


@click.command("log", cls=_Hook)
@click.argument("dash", type=click.Choice(["-"]), required=False, metavar="[-]")
@click.option("--agent", "agent_id", metavar="ID", help="Default: default.")
@click.option("--session", "session_id", metavar="ID", help="Default: a new id. A logged one is updated.")
@click.option("--part", "session_part", metavar="ID", help="Add to the session instead. Each ID counts once.")
@click.option("--time", "timestamp", metavar="TIME", help="When the session ended. Default: now.")
@click.option("--attempted", "tasks_attempted", metavar="N", help="Tasks attempted.")
@click.option("--completed", "tasks_completed", metavar="N", help="Tasks completed.")
@click.option("--cost", "cost_usd", metavar="USD", help="Money spent.")
@click.option("--value", metavar="N", help="Value delivered. Default: the tasks completed.")
@click.option("--latency", "latencies", multiple=True, metavar="SECONDS", help="Once for each task.")
@click.option("--violations", "safety_violations", metavar="N", help="Safety violations. Give 0 for none.")
@click.option("--output", "outputs", multiple=True, metavar="TEXT", help="For the sample, once a task.")
@click.option("--input", "inputs", multiple=True, metavar="TEXT", help="What was asked, once an --output.")
@click.option("--trace-id", "trace_ids", multiple=True, metavar="ID", help="Its trace, once an --output.")
@click.option("--keep-prompts", is_flag=True, help="Keep Claude Code's prompt with a sampled reply.")
@click.option(
    "--spec",
    type=click.Path(path_type=Path),
    metavar="PATH",
    help="Default: $PROOFBOARD_SPEC, or the nearest LEADERBOARD.md in or above this folder.",
)
@log_option
@click.option("--strict", is_flag=True, help="Exit 1 after a fault, 2 if called wrongly, 3 after an alert.")
def log_command(
    dash: str | None, spec: Path | None, log: Path | None, strict: bool, keep_prompts: bool, **options: Any
) -> None:
    """Log one session, check it, and send any alert.

    With `-`, or with no option that describes the session, it reads JSON from standard input: a row of
    the log, or what Claude Code gives a hook. It prints only to standard error and, without --strict,
    always exits 0.

    \b
    Examples:
      proofboard monitor log --agent support --attempted 20 --completed 19 --cost 1.40 --violations 0
      echo '{"tasks_attempted": 20, "tasks_completed": 19}' | proofboard monitor log
    """
    given = {
        key: list(typed) if isinstance(typed, tuple) else typed
        for key, typed in options.items()
        if typed not in (None, ())
    }
    faults: list[str] = []
    raised: list[str] = []
    listener = monitor.Listener(partial(_tell, faults), partial(_tell, raised))
    try:
        is_piped = dash or (
            given.keys() <= {"agent_id", "session_id", "session_part"} and not sys.stdin.isatty()
        )
        monitor.log_session(
            given,
            sys.stdin.buffer if is_piped else None,
            monitor.find_spec(spec, Path.cwd()),
            log,
            listener,
            keep_prompts=keep_prompts,
        )
    except Exception as error:
        listener.fault(f"The session is not logged. {error}")
    sys.exit(monitor.exit_status(faults, raised) if strict else 0)


def _tell(told: list[str], words: str) -> None:
    """On standard error, which a hook's caller does not parse."""
    told.append(words)
    warn(words)


@click.command("import", cls=Command)
@click.argument("files", nargs=-1, required=True, type=click.Path(path_type=Path), metavar="FILE...")
@click.option("--finished", is_flag=True, help="No more spans will come, so a task with no end has failed.")
@spec_option
@log_option
def import_command(files: tuple[Path, ...], finished: bool, spec: Path, log: Path | None) -> None:
    """Log the tasks in OpenTelemetry traces, and check their sessions.

    Each FILE is OTLP JSON, as a collector's file exporter writes it. A task that is already in the
    log is not added again. Exits as `proofboard monitor` does.

    \b
    Example:
      proofboard monitor import traces.jsonl
    """
    project = monitor.load_project(spec, log)
    faults: list[str] = []
    raised: list[str] = []
    imported = monitor.import_traces(files, project, finished, monitor.Listener(faults.append, raised.append))
    say(imported.in_words())
    for each in (*project.notices, *imported.notices, *imported.skipped, *raised, *faults):
        warn(str(each))
    sys.exit(monitor.exit_status(faults, raised))
