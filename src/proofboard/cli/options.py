"""Options that several commands share."""

from datetime import date
from pathlib import Path

import click

from proofboard.evidence.dates import read_date
from proofboard.evidence.problems import Unreadable


def _date(typed: str | date) -> date:
    try:
        return typed if isinstance(typed, date) else read_date(typed)
    except Unreadable as fault:
        raise click.BadParameter(f"{fault.cause} {fault.remedy}") from fault


DATE = click.types.FuncParamType(_date)
DATE.name = "date"

root_option = click.option(
    "--root",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    default=".",
    metavar="DIR",
    help="The board's folder, with data/ and evidence_releases/. Default: the current one.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, for programs.")
key_option = click.option(
    "--key",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    metavar="PATH",
    help="Your private SSH key, or its .pub if ssh-agent holds it. Default: the usual one in ~/.ssh.",
)
