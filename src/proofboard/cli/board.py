"""`proofboard board`"""

from fractions import Fraction
from pathlib import Path

import click

from proofboard.cli.options import json_option, root_option
from proofboard.cli.terminal import say, say_json, say_table, warn
from proofboard.engine.ranking import Row
from proofboard.engine.replay import Board, replay
from proofboard.engine.report import board_report
from proofboard.engine.views import OVERALL, Standing, View, custom_view
from proofboard.engine.wording import figure_in_words, full_name
from proofboard.evidence.folder import load_board
from proofboard.evidence.problems import Unreadable, quoted, suggestion
from proofboard.evidence.scalars import read_number


@click.command("board")
@root_option
@click.option("--release", metavar="ID", help="Replay the board as it stood after this release.")
@click.option("--view", metavar="ID", help="Show a part or a side board instead of the score.")
@click.option("--weights", metavar="PART=N,…", help="Weigh the parts your own way, out of 10.")
@json_option
def board_command(
    root: Path, release: str | None, view: str | None, weights: str | None, as_json: bool
) -> None:
    """Print the board.

    \b
    Examples:
      proofboard board
      proofboard board --view agents
      proofboard board --weights agency=3,reasoning=1 --json
    """
    folder = load_board(root)
    for warning in folder.warnings:
        warn(str(warning))
    boards = replay(folder.evidence)
    if release is not None:
        ids = [board.release.id for board in boards]
        boards = boards[: ids.index(_one_of(ids, release, "--release")) + 1]
    board = boards[-1]
    custom = None if weights is None else _custom(board, weights)
    views = {**board.views, **({custom.id: custom} if custom else {})}
    shown = views[_one_of(list(views), view or (custom.id if custom else OVERALL), "--view")]
    if as_json:
        say_json(board_report(boards, custom))
        return
    say(f"{folder.presentation.title} · release {board.release.id} · methodology {board.methodology.version}")
    heading = "Your weights, out of 10" if shown is custom else shown.name
    rows = [_cells(board, row) for row in board.rows(shown)]
    say_table(["Rank", "Model", heading, "Missing"], rows, right={"Rank", heading})


def _one_of(known: list[str], typed: str, option: str) -> str:
    name = typed.strip().lower()
    if name not in known:
        message = (
            f"There is no {quoted(typed)}. {suggestion(name, known)}Choose from: {', '.join(known[-20:])}."
        )
        raise click.BadParameter(message, param_hint=option)
    return name


def _custom(board: Board, typed: str) -> View:
    weights: dict[str, Fraction] = {}
    try:
        for pair in filter(str.strip, typed.lower().split(",")):
            part, equals, weight = (piece.strip() for piece in pair.partition("="))
            if not equals or part in weights:
                raise ValueError(f"Give each part once, as PART=NUMBER: {quoted(pair)} does not fit.")
            weights[part] = Fraction(read_number(weight))
        return custom_view(board.methodology, weights)
    except (ValueError, Unreadable) as fault:
        raise click.BadParameter(str(fault), param_hint="--weights") from fault


def _cells(board: Board, row: Row[Standing]) -> list[str]:
    standing = row.entry
    missing = () if standing.assessment.hold else standing.missing
    return [
        str(row.rank or ""),
        full_name(standing.assessment.model, standing.fallback),
        figure_in_words(standing.placing),
        ", ".join(board.methodology.tests[test].name for test in missing),
    ]
