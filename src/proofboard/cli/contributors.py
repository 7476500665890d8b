"""For contributors: `revise`, `check` and `diff`."""

from collections.abc import Iterator
from datetime import date
from pathlib import Path

import click

from proofboard.cli.changes import (
    TextReport,
    format_option,
    release_option,
    report_in,
    write_draft,
)
from proofboard.cli.options import DATE, TEXT, URL, read_by, root_option, today
from proofboard.cli.terminal import say, warn
from proofboard.editing import (
    LedgerChange,
    Proposal,
    Touches,
    board_at,
    difference,
    draft_revision,
    require_only_appended,
    touches,
)
from proofboard.engine.records import Served
from proofboard.engine.replay import Board, replay
from proofboard.evidence import RELEASES, load_board
from proofboard.files.problems import Refused
from proofboard.files.scalars import read_word


@click.command("revise")
@click.argument("model")
@click.argument("test")
@click.argument("value", type=TEXT)
@click.option("--reason", required=True, type=TEXT, metavar="TEXT", help="Why, for the changelog.")
@click.option("--setting", type=read_by(read_word), metavar="NAME", help="The result at this setting.")
@click.option(
    "--served",
    type=click.Choice([each.value for each in Served], case_sensitive=False),
    help="The result that was served this way.",
)
@click.option("--url", type=URL, metavar="URL", help="Where the new value is published. Default: as before.")
@click.option("--correction", is_flag=True, help="The mistake was the board's, not the evaluator's.")
@click.option(
    "--as-of",
    type=DATE,
    help="The day the source showed this. Default: today, or the old day for the same commit.",
)
@release_option
@root_option
def revise_command(
    *,
    model: str,
    test: str,
    value: str,
    reason: str,
    setting: str | None,
    served: str | None,
    url: str | None,
    correction: bool,
    as_of: date | None,
    release: str | None,
    root: Path,
) -> None:
    """Draft a change to one result, or with --url a new one.

    Where a model has several results on the test, the one that counts is meant. For a test with a
    formula, VALUE gives the components that changed. Put `--` before a negative VALUE, after the options.

    \b
    Examples:
      proofboard revise atlas-2 puzzles 71.4 --reason "Graded again." --url https://north.example/results
      proofboard revise atlas-2 coding python=65.0,rust=41.5 --reason "Mistyped." --correction
    """
    day = today()
    how = Served(served) if served else None
    proposal = Proposal(model, test, value, reason, as_of, setting, how, url, correction)
    next_step = "commit that file and open a pull request."
    write_draft(root, lambda folder: draft_revision(folder, proposal, release, day, warn), next_step)


@click.command("check")
@click.option("--since", metavar="GIT_REF", help="Also refuse if a seal of that commit is changed or gone.")
@root_option
def check_command(since: str | None, root: Path) -> None:
    """Check the evidence, and say what the drafts change.

    \b
    Examples:
      proofboard check
      proofboard check --since origin/main
    """
    from proofboard.site import check_look, pass_gate  # Slow to import, and only this command builds.

    if since is not None:
        require_only_appended(root, since)
    folder = load_board(root)
    for warning in (*folder.warnings, *check_look(folder)):
        warn(str(warning))
    boards = replay(folder.evidence)
    pass_gate(folder, boards)
    sealed = len(folder.seals)
    if folder.drafts:
        report = TextReport()
        report.section("Drafts", (folder.release_paths[draft] for draft in folder.drafts))
        report.difference(difference(boards[:sealed], boards))
        say()
    if since is not None:
        say(f"Every seal of {since} still stands.")
    say(f"The board passes. Releases: {sealed} sealed, {len(folder.drafts)} in draft.")


@click.command("diff")
@click.argument("ref", metavar="GIT_REF")
@format_option
@root_option
def diff_command(ref: str, form: str, root: Path) -> None:
    """Say how the board differs from that of a git commit.

    It exits 1 only if the board in the working tree is refused.

    \b
    Examples:
      proofboard diff origin/main
      proofboard diff HEAD~1 --format markdown
    """
    as_markdown = form == "markdown"
    report = report_in(form)
    with board_at(root, ref) as old:
        report.section(f"Since {report.quote(ref)}", _touch_lines(touches(old, root), report))
        before = _earlier_boards(old, report)
    try:
        after = replay(load_board(root).evidence)
    except Refused as refusal:
        # A job summary is made of standard output alone. A terminal shows standard error too.
        lines = [report.quote(str(each)) for each in refusal.problems] if as_markdown else []
        report.section("The board is refused, so its figures were not compared", lines)
        raise
    report.difference(difference(before, after))


def _touch_lines(touched: Touches, report: TextReport) -> Iterator[str]:
    yield {
        LedgerChange.UNTOUCHED: "Ledger: untouched.",
        LedgerChange.APPENDED: f"Ledger: APPENDED, sealing {report.quote(', '.join(touched.newly_sealed))}.",
        LedgerChange.REWRITTEN: "Ledger: REWRITTEN. A seal of that commit is changed, gone or unreadable.",
    }[touched.ledger]
    for subject, paths in touched.files.items():
        listed = ", ".join(map(report.quote, paths))
        yield f"{subject}: TOUCHED, in {listed}." if paths else f"{subject}: untouched."


def _earlier_boards(old: Path, report: TextReport) -> list[Board]:
    if not (old / RELEASES).exists():
        report.section("That commit has no board", ["Everything is shown as added."])
        return []
    try:
        return replay(load_board(old).evidence)
    except Refused as refusal:
        lines = [report.quote(str(refusal.problems[0])), "Everything is shown as added."]
        report.section("The board of that commit is refused", lines)
        return []
