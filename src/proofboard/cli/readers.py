"""For readers: `board`, `coverage` and `verify`."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, replace
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

import click

from proofboard.cli.options import DATE, json_option, root_option, today
from proofboard.cli.terminal import say, say_json, say_table, warn
from proofboard.engine.coverage import Coverage, ReviewState, review_coverage
from proofboard.engine.ranking import Row
from proofboard.engine.replay import Board, replay
from proofboard.engine.report import board_report, coverage_report
from proofboard.engine.views import OVERALL, Standing
from proofboard.engine.wording import figure_in_words, full_name
from proofboard.evidence import load_board, one_of, replay_to, weighted_view
from proofboard.files.problems import quoted

if TYPE_CHECKING:
    from proofboard.verify import Verification


@click.command("board")
@root_option
@click.option("--release", metavar="ID", help="Replay the board as it stood after this release.")
@click.option("--view", metavar="ID", help="Show a part or a side board instead of the score.")
@click.option("--weights", metavar="PART=N,…", help="Weigh the parts your own way, out of 10.")
@click.option(
    "--format",
    "form",
    type=click.Choice(["markdown", "latex", "csv"], case_sensitive=False),
    help="Print the table with each test, for a README, a paper or a spreadsheet.",
)
@json_option
def board_command(
    root: Path, release: str | None, view: str | None, weights: str | None, form: str | None, as_json: bool
) -> None:
    """Print the board.

    \b
    Examples:
      proofboard board
      proofboard board --view agents
      proofboard board --weights agency=3,reasoning=1 --json
      proofboard board --format latex > table.tex
    """
    if form and as_json:
        raise click.UsageError("Give --format or --json, not both.")
    folder = load_board(root)
    for warning in folder.warnings:
        warn(str(warning))
    with _blaming("--release"):
        boards = replay_to(folder.evidence, release)
    board = boards[-1]
    with _blaming("--weights"):
        custom = None if weights is None else weighted_view(board, _pairs(weights))
    views = {**board.views, **({custom.id: custom} if custom else {})}
    with _blaming("--view"):
        shown = views[one_of(list(views), view or (custom.id if custom else OVERALL))]
    if as_json:
        say_json(board_report(boards, custom))
        return
    if form:
        from proofboard.answers.export import exported  # Slow to import, and only this needs it.
        from proofboard.answers.timeline import Timeline

        # Today's holds reach back to a past board, as they do on the site.
        timeline = Timeline(replay(folder.evidence) if release else boards)
        text = exported(timeline, timeline.board(board.release.id), shown, form, folder.presentation.title)
        click.echo(text.encode(), nl=False)  # A file's worth of UTF-8, whatever the terminal's encoding.
        return
    say(f"{folder.presentation.title} · release {board.release.id} · methodology {board.methodology.version}")
    heading = "Your weights, out of 10" if shown is custom else shown.name
    heading += " (lower is better)" if shown.scale and shown.scale.lower_is_better else ""
    rows = [_cells(board, row) for row in board.rows(shown)]
    say_table(["Rank", "Model", heading, "Missing"], rows, right={"Rank", heading})


@contextmanager
def _blaming(option: str) -> Iterator[None]:
    try:
        yield
    except ValueError as fault:
        raise click.BadParameter(str(fault), param_hint=option) from fault


def _pairs(typed: str) -> Iterator[tuple[str, str]]:
    for pair in filter(str.strip, typed.split(",")):
        part, equals, weight = pair.partition("=")
        if not equals:
            raise ValueError(f"Give each part once, as PART=NUMBER: {quoted(pair)} does not fit.")
        yield part, weight


def _cells(board: Board, row: Row[Standing]) -> list[str]:
    standing = row.entry
    missing = () if standing.assessment.hold else standing.missing
    return [
        str(row.rank or ""),
        full_name(standing.assessment.model, standing.fallback),
        figure_in_words(standing.placing),
        ", ".join(board.methodology.tests[test].name for test in missing),
    ]


@click.command("coverage")
@root_option
@click.option("--as-of", type=DATE, help="The day to review up to. Default: that of the last release.")
@json_option
def coverage_command(root: Path, as_of: date | None, as_json: bool) -> None:
    """Print the coverage review. Exits 1 while a written review is overdue.

    \b
    Examples:
      proofboard coverage
      proofboard coverage --as-of 2027-04-01 --json
    """
    coverage = review_coverage(replay(load_board(root).evidence), as_of)
    if as_json:
        say_json(coverage_report(coverage))
    else:
        if coverage.checkpoints:
            columns = ["Checkpoint", "Eligible", "Flagged test", "Missing for", "Review"]
            say_table(columns, _rows(coverage), right={"Eligible", "Missing for"})
        else:
            say(f"No checkpoint falls on or before {coverage.as_of}.")
        say(f"The next checkpoint is on {coverage.next_checkpoint}.")
    if coverage.overdue:
        warn("A written review is overdue. Add it to a release, under `reviews`.")
        raise SystemExit(1)


def _rows(coverage: Coverage) -> Iterator[list[str]]:
    for checkpoint in coverage.checkpoints:
        start = [str(checkpoint.date), str(checkpoint.eligible)]
        if not checkpoint.flagged:
            yield [*start, "none", "", ""]
        for flag in checkpoint.flagged:
            state = {
                ReviewState.WRITTEN: "written",
                ReviewState.DUE: f"due by {flag.due}",
                ReviewState.OVERDUE: f"overdue since {flag.due}",
            }[flag.state]
            yield [*start, flag.name, str(flag.missing), state]


@click.command("verify")
@click.argument("site", metavar="SITE_FOLDER_OR_URL")
@click.option(
    "--root",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    metavar="DIR",
    help="Your copy of the board's sources, to rebuild and compare. No default.",
)
@click.option(
    "--signers",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    metavar="FILE",
    help="The keys that you trust: a .pub or an allowed_signers file. Default: ROOT/data/allowed_signers.",
)
@click.option(
    "--runtime",
    type=click.Path(path_type=Path),
    metavar="PATH",
    help="Pyodide's npm package, packed or unpacked, for a rebuild with no network.",
)
@json_option
def verify_command(
    site: str, root: Path | None, signers: Path | None, runtime: Path | None, as_json: bool
) -> None:
    """Check a site's files, signature and figures.

    It runs nothing from the site, and trusts no key but the ones that you give. It exits 1 if
    a check fails. Without keys it can exit 0, and says that the site is not verified.

    \b
    Examples:
      proofboard verify https://board.example/ --signers editors.pub
      proofboard verify https://board.example/ --root board
      proofboard verify _site --json
    """
    from proofboard.verify import verify_site  # Slow to import, and `board` needs none of it.

    if runtime and not root:
        raise click.UsageError("--runtime is for a rebuild, so it needs --root.")
    found = verify_site(site, today(), root=root, signers=signers, runtime=runtime)
    if as_json:
        checks = {name: asdict(check) for name, check in found.checks.items()}
        say_json({"verified": found.verified, "checks": checks})
    else:
        _say_for_people(found)
    if found.failed:
        raise click.exceptions.Exit(1)


def _say_for_people(found: "Verification") -> None:
    for check in found.checks.values():
        for problem in check.problems:
            warn(str(replace(problem, path=_one_line(problem.path), cause=_one_line(problem.cause))))
    for name, check in found.checks.items():
        say(f"{name.title():<11}{check.status.replace('_', ' '):<13}{_one_line(check.summary)}")
        for note in check.notes:
            say(f"{'':<24}{_one_line(note)}")
    if found.failed:
        say("Not verified: a check failed.")
    elif not found.verified:
        say("Not verified: nothing was found wrong, but nothing shows who published this site.")
    else:
        say("Verified.")


def _one_line(text: str) -> str:
    """The site's own text is in these lines, and must not forge another."""
    return text.replace("\n", "\\n")
