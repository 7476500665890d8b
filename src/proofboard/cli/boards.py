"""For a board of your own: `init`, `build` and `serve`."""

import re
import shlex
import shutil
import sysconfig
import threading
import webbrowser
from collections.abc import Collection, Sequence
from contextlib import suppress
from pathlib import Path, PurePath
from typing import TYPE_CHECKING, Any

import click

from proofboard.cli.options import DATE, read_by, root_option, today
from proofboard.cli.tables import GIVEN_NAME, asker, results_from, table_options
from proofboard.cli.terminal import say, say_list, warn
from proofboard.files.problems import Code, Problem, Refused, Unreadable, quoted

# `site` and `starter` are slow to import, so each command loads only the one that it needs.
if TYPE_CHECKING:
    from proofboard.site import Built
    from proofboard.sources import Scale

_OWNER = re.compile(r"@[\w-]+(/[\w.-]+)?|[\w.+-]+@[\w-]+(\.[\w-]+)+", re.ASCII)


def _owner(typed: str) -> str:
    if not _OWNER.fullmatch(typed):
        raise Unreadable(f"{quoted(typed)} cannot own code.", "Give @USER, @ORGANISATION/TEAM or an email.")
    return typed


@click.command("init")
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option("--title", metavar="TEXT", type=GIVEN_NAME, help="The board's title. Default: DIR's name.")
@click.option("--owner", metavar="@NAME", type=read_by(_owner), help="Who reviews, for CODEOWNERS.")
@click.option("--agents", is_flag=True, help="Start a board of agents alone, with no model and no test.")
@table_options
@click.option("--released", type=DATE, help="The release date of each model that the file gives none.")
def init_command(
    *,
    folder: Path,
    title: str | None,
    owner: str | None,
    agents: bool,
    source: str | None,
    url: str | None,
    evaluator: str | None,
    scale: Sequence[tuple[str, "Scale"]],
    **choices: Any,
) -> None:
    """Start a board, from your results, for agents, or with made-up models.

    The board ranks as the table does, and the last lines say whether the two agree. It overwrites
    nothing. Where it cannot tell, it asks: on a terminal by a prompt, and elsewhere by naming an option.

    \b
    Examples:
      proofboard init my-board --title "My Board"
      proofboard init my-board --agents
      proofboard init . --from results.csv
      proofboard init my-board --from results.csv --url https://north.example/results.csv
      proofboard init my-board --from https://north.example/results.html --test Puzzles --test Essays
    """
    from proofboard.starter import MADE_UP, start_agents_board, start_board

    if agents and source:
        raise click.UsageError("--agents takes no --from. Add runs afterwards, with `proofboard enter`.")
    if source is None:
        if any((url, evaluator, scale, *choices.values())):
            raise click.UsageError("Without --from, only --title and --owner apply.")
        results = MADE_UP
    else:
        results = results_from(source, url, evaluator, scale, choices)
    title = title or folder.resolve().name or "Board"
    is_here = folder.resolve() == Path.cwd()
    # A name such as `.` or `..` would run into the full stop.
    where = "this folder" if is_here else folder.resolve() if str(folder).endswith(".") else folder
    there = [] if is_here else [f"cd {shlex.quote(str(folder))}"]
    if agents:
        loose_ends = start_agents_board(folder, title=title, owner=owner, today=today())
        say(f"Started {title} in {where}, for agents.")
        say_list("Before you push it to GitHub:", loose_ends)
        entering = "proofboard enter --suite SUITE LOG --url URL"
        say_list("To see a run on it:", [*there, entering, "proofboard build", "proofboard serve --open"])
        return
    started = start_board(folder, results, title=title, owner=owner, today=today(), ask=asker())

    plan, agreement = started.plan, started.agreement
    models = "Made-up models" if plan.is_example else "Models"
    say(f"Started {title} in {where}. {models}: {len(plan.sheet.models)}. Tests: {len(plan.sheet.tests)}.")
    if not plan.is_example:
        say_list("The board:", plan.ranking())
        say_list("Assumed, and marked `Assumed` in the files, where you can change it:", plan.assumptions())
        say_list("Left out. To score one, name each test with --test:", plan.left_out())
    say_list("Before you push it to GitHub:", started.loose_ends)
    say_list("To see it:", [*there, "proofboard build", "proofboard serve --open"])
    if not plan.is_example:
        say_list(agreement.outcome, [*agreement.first, *agreement.notes])
    for warning in started.warnings:
        warn(warning)


@click.command("build")
@root_option
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="Where the site goes: a new or empty folder, or an earlier build. Default: ROOT/_site.",
)
@click.option(
    "--runtime",
    type=click.Path(path_type=Path),
    metavar="PATH",
    help="Pyodide's npm package, packed or unpacked, for a build with no network.",
)
def build_command(root: Path, out: Path | None, runtime: Path | None) -> None:
    """Build the site, if the auditor passes it.

    A build that is refused or interrupted leaves the last site as it was. The first build
    downloads Pyodide and keeps it in your cache.

    \b
    Examples:
      proofboard build
      proofboard build --root my-board --out public
      proofboard build --runtime pyodide-314.0.8.tgz
    """
    from proofboard.site import DEFAULT_OUT, build_site

    out = out or root / DEFAULT_OUT
    built = build_site(root, out, runtime)
    for warning in built.warnings:
        warn(str(warning))
    if built.runtime.notice:
        warn(built.runtime.notice)
    say(f"Built release {built.board.release.id} into {out}")
    say(f"Models: {len(built.board.assessments)}. Derived values scored: {sum(built.derived.values())}.")
    say(f"To open it: {shlex.join([_program(), 'serve', str(out), '--open'])}")


def _program() -> str:
    """Return a way to start Proofboard that works in the user's shell, with its environment active or not."""
    installed = shutil.which("proofboard", path=sysconfig.get_path("scripts"))
    return "proofboard" if installed in (None, shutil.which("proofboard")) else str(installed)


@click.command("serve")
@click.argument("folder", type=click.Path(path_type=Path), required=False)
@root_option
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 picks a free one."
)
@click.option("--open", "open_browser", is_flag=True, help="Open the site in your browser.")
@click.option("--watch", is_flag=True, help="Build now and whenever a file of the board changes, and reload.")
def serve_command(folder: Path | None, root: Path, port: int, open_browser: bool, watch: bool) -> None:
    """Serve a built site, to this machine only.

    FOLDER is ROOT/_site unless you name another.

    \b
    Examples:
      proofboard serve --watch --open
      proofboard serve public --port 8080
    """
    from proofboard.site import DEFAULT_OUT, WatchingServer, make_server

    folder = folder or root / DEFAULT_OUT
    if not watch and not (folder / "index.html").is_file():
        cause = "There is no site here: it has no index.html."
        remedy = "Run `proofboard build` first, pass --watch, or name the folder that a build wrote."
        raise Refused(Problem(str(folder), 1, Code.UNREADABLE, cause, remedy))
    server = WatchingServer(root, folder, port) if watch else make_server(folder, port)
    with server, suppress(KeyboardInterrupt):
        if isinstance(server, WatchingServer):
            if isinstance(first := server.build(), Refused):
                raise first
            _say_built((), first)
            threading.Thread(target=server.follow, args=[_say_built], daemon=True).start()
        say(f"Serving {folder} at {server.url} (Ctrl+C stops it)")
        if open_browser:
            # A browser in the terminal does not return until it quits, and needs the server meanwhile.
            threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        server.serve_forever()


def _say_built(changed: Collection[PurePath], outcome: "Built | Refused") -> None:
    from proofboard.tables import format_named

    if isinstance(outcome, Refused):
        warn(f"{outcome}\nThe last good site is still served.")
        return
    for warning in outcome.warnings:
        warn(str(warning))
    say(f"Built release {outcome.board.release.id}.")
    at_the_top = (path for path in changed if path.parts[0] not in ("data", "evidence_releases", "site_src"))
    if table := next((path for path in at_the_top if format_named(path.name)), None):
        warn(f"If {table} is the board's table, `proofboard update --local` records what changed in it.")
