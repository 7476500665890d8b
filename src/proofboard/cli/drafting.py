"""What the commands that write a draft have in common."""

from collections.abc import Callable
from datetime import UTC, date, datetime
from pathlib import Path

import click

from proofboard.cli.reporting import TextReport
from proofboard.cli.terminal import say
from proofboard.engine.records import Evidence
from proofboard.engine.replay import replay
from proofboard.evidence.difference import difference
from proofboard.evidence.drafts import CheckedDraft
from proofboard.evidence.folder import BoardFolder, load_board
from proofboard.evidence.problems import Refused, Unreadable
from proofboard.evidence.scalars import read_id, read_name, read_text, read_url
from proofboard.evidence.writing import board_lock


def read_by(read: Callable[[str], str]) -> Callable[[str], str]:
    """An option's type, which takes what the same field of a release would."""

    def convert(typed: str) -> str:
        if not typed.strip():
            raise click.BadParameter("It is empty.")
        try:
            return read(typed)
        except Unreadable as fault:
            raise click.BadParameter(f"{fault.cause} {fault.remedy}") from None

    return convert


NAME, TEXT, URL = read_by(read_name), read_by(read_text), read_by(read_url)

release_option = click.option(
    "--release", metavar="ID", type=read_by(read_id), help="The draft to start or extend."
)


def today() -> date:
    return datetime.now(UTC).date()


def write_draft(root: Path, make: Callable[[BoardFolder], CheckedDraft | None], next_step: str) -> None:
    """Write the draft that `make` returns, if any, and say what it changes."""
    with board_lock(root):
        folder = load_board(root)
        try:
            draft = make(folder)
        except Unreadable as fault:
            raise Refused(fault.at("command line", 1)) from fault
        if draft is None:
            say("The board already says this, so nothing was written.")
            return
        draft.write()
    report_draft(folder.evidence, draft)
    say(f"Wrote {draft.path}.\nNext: {next_step}")


def report_draft(before: Evidence, draft: CheckedDraft) -> None:
    TextReport().difference(difference(replay(before), replay(draft.folder.evidence)))
    say()
