"""The options and the prompts with which `init` and `add` read a table."""

from collections.abc import Callable, Mapping, Sequence
from functools import reduce
from typing import TYPE_CHECKING, Any

import click

from proofboard.cli.options import URL, read_by
from proofboard.cli.terminal import can_prompt, choose
from proofboard.engine.methodology import RunsAt
from proofboard.files.problems import Unreadable, quoted
from proofboard.files.scalars import read_name, read_url

# `sources` and `starter` are slow to import, and `build` and `serve` need neither.
if TYPE_CHECKING:
    from proofboard.sources import Answer, Ask, Doubt, Scale
    from proofboard.starter import Results


def _name(typed: str) -> str:
    if not (name := read_name(typed)):
        raise Unreadable("It is empty.", "Give a name, or leave the option out.")
    return name


def _column_scale(typed: str) -> tuple[str, "Scale"]:
    from proofboard.sources import read_scale

    column, _, ends = typed.rpartition("=")
    if not column:
        raise Unreadable(f"{quoted(typed)} names no column.", "Write it as in Slips=40:0.")
    return column, read_scale(ends)


def _only_source(_: click.Context, __: click.Parameter, sources: Sequence[str]) -> str | None:
    if len(set(sources)) > 1:
        raise click.BadParameter("Give one. A folder, or a pattern such as 'runs/*.csv', names several.")
    return next(iter(sources), None)


def _prompt(doubt: "Doubt") -> "Answer":
    from proofboard.sources import Answer

    scale = ["give the values that count as 0% and 100%"] * bool(doubt.scale_of)
    picked = choose(doubt.problem.cause, [*(answer.words for answer in doubt.answers), *scale])
    if picked < len(doubt.answers):
        answer = doubt.answers[picked]
        if answer.choice != "runs_at":
            return answer
        url = click.prompt("The address where it says so", value_proc=URL, err=True)
        return answer._replace(value={name: RunsAt(effort, url) for name, effort in answer.value.items()})
    ends = click.prompt("WORST:BEST", value_proc=_typed_scale, err=True)
    return Answer(scale[0], "scales", {doubt.scale_of: ends})


def _typed_scale(typed: str) -> "Scale":
    from proofboard.sources import read_scale

    try:
        return read_scale(typed)
    except Unreadable as fault:
        raise click.UsageError(f"{fault.cause} {fault.remedy}") from None


def _cited(address: str, url: str | None) -> str:
    if url not in (None, address):
        raise click.UsageError("Results cite the address that they are read from. Leave out --url.")
    try:
        return read_url(address)
    except Unreadable as fault:
        raise click.BadParameter(f"{fault.cause} {fault.remedy}", param_hint="--from") from None


GIVEN_NAME = read_by(_name)
_OPTIONS = (
    click.option(
        "--from",
        "source",
        metavar="SOURCE",
        multiple=True,
        callback=_only_source,
        help="Your results: a file, a folder, a pattern or an address.",
    ),
    click.option(
        "--url",
        metavar="URL",
        type=URL,
        help="Where it is published. Default: in the board itself.",
    ),
    click.option("--evaluator", metavar="NAME", type=GIVEN_NAME, help="Who ran the tests."),
    click.option("--table", metavar="TABLE", help="Which table, by its number, heading, sheet or path."),
    click.option(
        "--rank-by", metavar="COLUMN", help="What the table ranks by, if it does not show that itself."
    ),
    click.option(
        "--test", "tests", metavar="NAME", multiple=True, help="Score this, and no others. Repeatable."
    ),
    click.option(
        "--skip", "skipped", metavar="COLUMN", multiple=True, help="A column to leave out. Repeatable."
    ),
    click.option(
        "--model-column",
        "model_columns",
        metavar="COLUMN",
        multiple=True,
        help="What names the models. Repeatable.",
    ),
    click.option(
        "--test-column",
        "test_columns",
        metavar="COLUMN",
        multiple=True,
        help="With a row for each model and test, what names the test. Repeatable.",
    ),
    click.option("--value-column", metavar="COLUMN", help="With a row for each model and test, the result."),
    click.option("--models-as-columns", is_flag=True, help="Each column is a model, and each row a test."),
    click.option(
        "--lower-is-better", metavar="COLUMN", multiple=True, help="As in an error rate. Repeatable."
    ),
    click.option(
        "--higher-is-better", metavar="COLUMN", multiple=True, help="Whatever its name. Repeatable."
    ),
    click.option(
        "--decimal",
        type=click.Choice(["point", "comma"]),
        help="The decimal mark, if 1,312 could mean two things.",
    ),
    click.option(
        "--scale",
        metavar="COLUMN=WORST:BEST",
        type=read_by(_column_scale),
        multiple=True,
        help="The values that count as 0% and 100%. Repeatable.",
    ),
    click.option(
        "--skip-row", "skipped_rows", metavar="NAME", multiple=True, help="A row to leave out. Repeatable."
    ),
    click.option(
        "--no-value", "no_values", metavar="TEXT", multiple=True, help="A cell that is no result. Repeatable."
    ),
    click.option("--no-settings", is_flag=True, help='Keep "Atlas 2 (high)" a model of its own.'),
)


def table_options(command: Callable[..., None]) -> Callable[..., None]:
    return reduce(lambda inner, option: option(inner), reversed(_OPTIONS), command)


def results_from(
    source: str,
    url: str | None,
    evaluator: str | None,
    scale: Sequence[tuple[str, "Scale"]],
    choices: Mapping[str, Any],
) -> "Results":
    from proofboard.sources import Choices, is_address
    from proofboard.starter import Results

    if len(dict(scale)) < len(set(scale)):
        raise click.UsageError("One column has two different --scale. Keep one.")
    if is_address(source):
        source = url = _cited(source, url)
    return Results(source, url, evaluator, Choices(scales=dict(scale), **choices))


def asker() -> "Ask | None":
    return _prompt if can_prompt() else None
