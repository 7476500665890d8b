"""Secret suites: `suite commit` and `suite reveal`."""

from datetime import date
from pathlib import Path

import click

from proofboard import agents
from proofboard.cli.changes import release_option
from proofboard.cli.options import DATE, FILE, root_option, today
from proofboard.cli.terminal import say, warn
from proofboard.evidence import load_board
from proofboard.files.writing import board_lock

_private_argument = click.argument("path", metavar="PRIVATE", type=FILE)


@click.group("suite")
def suite_command() -> None:
    """Keep a suite's tasks secret while agents run it, and prove them afterwards.

    \b
    Examples:
      proofboard suite commit ../private/exam.yaml --opens 2027-01-04 --closes 2027-01-31
      proofboard suite reveal ../private/exam.yaml
    """


@suite_command.command("commit")
@_private_argument
@click.option("--opens", required=True, type=DATE, help="The first day of runs, in UTC.")
@click.option("--closes", required=True, type=DATE, help="The last day of runs, in UTC.")
@click.option(
    "--draw",
    type=click.IntRange(min=1),
    metavar="N",
    help="Take N tasks at random, leaving out those that were drawn or revealed before.",
)
@root_option
def commit_command(path: Path, opens: date, closes: date, draw: int | None, root: Path) -> None:
    """Put a private suite's digest on the board, and none of its tasks.

    PRIVATE is a suite's file, outside the board's folder. A salt is added to it. With --draw, the
    drawn tasks and their salt go in a new file beside it.

    \b
    Examples:
      proofboard suite commit ../private/exam.yaml --opens 2027-01-04 --closes 2027-01-31
      proofboard suite commit ../private/pool.yaml --draw 20 --opens 2027-02-01 --closes 2027-02-28
    """
    if closes < opens:
        raise click.UsageError(f"--closes is {closes}, which is before --opens.")
    done = agents.commit(root, path, opens, closes, draw)
    if not done.is_new:
        say(f"The board already has {done.suite.id}, in {done.public}.")
        return
    say(f"Committed {done.suite.id}, from {opens} to {closes}. Tasks: {len(done.suite.tasks):,}.")
    if done.undrawn is not None:
        say(f"Left in the pool: {done.undrawn:,}.")
    say(f"The salt is in {done.private}. Back that file up: nothing else can reveal the suite.")
    say(f"Wrote {done.public}.\nNext: commit that file and publish the board, before any agent is screened.")
    if closes < today():
        warn(f"{closes} is past, so no agent can be screened on this suite.")


@suite_command.command("reveal")
@_private_argument
@release_option
@root_option
def reveal_command(path: Path, release: str | None, root: Path) -> None:
    """Draft the publication of a secret suite's tasks, once it has closed.

    PRIVATE is the file that was committed. For a pool, each rotation that has closed is revealed.

    \b
    Examples:
      proofboard suite reveal ../private/exam.yaml
    """
    with board_lock(root):
        if draft := agents.draft_reveal(load_board(root), path, release, today()):
            draft.write_as_one()
    if draft is None:
        say("The board already says this, so nothing was written.")
        return
    for written in (*draft.attachments, draft.path):
        say(f"Wrote {written}.")
    say("Next: seal it with `proofboard release`, and commit these files.")
