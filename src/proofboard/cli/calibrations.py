"""Change what a board measures: `adopt` and `add`."""

from collections.abc import Sequence
from decimal import Decimal
from pathlib import Path
from typing import Any

import click

from proofboard.cli.options import NAME, URL, key_option, read_by, root_option, today
from proofboard.cli.tables import asker, results_from, table_options
from proofboard.cli.terminal import say, say_list, say_table, warn
from proofboard.editing import Calibrated
from proofboard.engine.methodology import Effort, RunsAt
from proofboard.engine.replay import Board
from proofboard.engine.views import OVERALL
from proofboard.engine.wording import figure_in_words
from proofboard.evidence import SIGNERS
from proofboard.files.numbers import read_number
from proofboard.files.problems import Unreadable, quoted
from proofboard.files.scalars import read_address, read_id
from proofboard.sources import Scale, Updated, adopt_version

_MOST_ROWS = 30
_MOST_LABELS = 200
_MOST_QUESTIONS = 8


@click.command("adopt")
@click.argument("recipe_id", metavar="RECIPE")
@click.option("--version", required=True, type=NAME, metavar="V", help="What the new version is called.")
@click.option(
    "--fetch",
    type=read_by(read_address),
    metavar="ADDRESS",
    multiple=True,
    help="Its file, if that is another. Repeatable.",
)
@click.option(
    "--test",
    "tests",
    type=read_by(read_id),
    metavar="ID",
    multiple=True,
    help="Move this test, and not all of the recipe's. Repeatable.",
)
@key_option
@root_option
def adopt_command(
    *, recipe_id: str, version: str, fetch: Sequence[str], tests: Sequence[str], key: Path | None, root: Path
) -> None:
    """Move a test to its new version.

    It writes the next methodology, mends the recipe, drafts the release with the new results, and signs.
    A board with nothing sealed is edited in place. It exits 3 if a signature is still needed.

    \b
    Examples:
      proofboard adopt connections --version quadratic-940
      proofboard adopt north --version 2 --fetch https://north.example/results-2.csv --test puzzles
    """
    adopted = adopt_version(root, recipe_id, version, fetch=fetch, only=tests, key=key, today=today())
    say("\n".join([adopted.summary, *adopted.notes]))
    _report(adopted.calibrated, adopted.updated)


def _read_runs_at(typed: str) -> tuple[str, Effort]:
    evaluator, _, setting = (part.strip().lower() for part in typed.rpartition("="))
    if setting not in tuple(Effort):
        raise Unreadable(f"{quoted(setting)} is not a setting for all rows.", "Give highest or default.")
    return evaluator, Effort(setting)


def _read_weight(typed: str) -> str:
    if Decimal(weight := read_number(typed)) <= 0:
        raise Unreadable(f"{quoted(typed)} is not above 0.", "Give a weight such as 1 or 0.5.")
    return weight


@click.command("add")
@table_options
@click.option(
    "--weight",
    type=read_by(_read_weight),
    metavar="W",
    help="Of its tests together, beside the parts' weights. Default: the mean evaluator's.",
)
@click.option(
    "--runs-at",
    type=(read_by(_read_runs_at), URL),
    metavar="[ID=]highest|default ADDRESS",
    multiple=True,
    help="The setting that it, or the evaluator ID, states for all rows, and where. Repeatable.",
)
@click.option("--anyway", is_flag=True, help="Go on though some rows cannot count, for want of a setting.")
@key_option
@root_option
def add_command(
    *,
    source: str | None,
    url: str | None,
    evaluator: str | None,
    scale: Sequence[tuple[str, Scale]],
    weight: str | None,
    runs_at: Sequence[tuple[tuple[str, Effort], str]],
    key: Path | None,
    root: Path,
    **choices: Any,
) -> None:
    """Add an evaluator's tests to the score.

    It reads a table as `init` does, and takes the rows whose labels name a model on the board. It then
    changes the methodology as `adopt` does, and exits 3 if a signature is still needed.

    \b
    Examples:
      proofboard add --from https://south.example/results.html --evaluator South --weight 2
      proofboard add --from ratings.csv --scale Rating=800:1600
      proofboard add --from west.json --runs-at highest https://west.example/method
    """
    from proofboard.starter import add_evaluator  # Slow to import.

    if source is None:
        raise click.UsageError("Name the results with --from.")
    choices["runs_at"] = {name: RunsAt(effort, address) for (name, effort), address in runs_at}
    results = results_from(source, url, evaluator, scale, choices)
    added = add_evaluator(root, results, weight=weight, key=key, today=today(), ask=asker())
    plan, agreement = added.plan, added.agreement
    say("\n".join([f"Added {plan.evaluator_name}. Tests: {len(plan.sheet.tests)}.", *added.notes]))
    say_list("The table:", plan.ranking())
    say_list("Assumed:", plan.assumptions())
    say_list("Left out. To score one, name each test with --test:", plan.left_out())
    unknown = [*map(quoted, added.unknown)]
    say_list(
        f"Labels that name no model on the board, and are left out: {len(unknown):,}.",
        [", ".join(unknown[:_MOST_LABELS]) + " …" * (len(unknown) > _MOST_LABELS)] * bool(unknown),
    )
    say_list(agreement.outcome, [*agreement.first, *agreement.notes])
    for warning in (*plan.sheet.all_warnings(), *agreement.contradictions):
        warn(warning)
    _report(added.calibrated, added.updated)


def _report(change: Calibrated, updated: Updated) -> None:
    say()
    before, after = _places(change.before), _places(change.after)
    names = {name: each.model.name for name, each in change.after.assessments.items()}
    rows = [(names[name], *before.get(name, ("", "")), *place) for name, place in after.items()]
    say_table(("Model", "Was", "Before", "Rank", "After"), rows[:_MOST_ROWS], right=("Was", "Rank"))
    if len(rows) > _MOST_ROWS:
        say(f"And {len(rows) - _MOST_ROWS:,} more, which `proofboard board` lists.")
    for question in updated.questions[:_MOST_QUESTIONS]:
        answers = (f"{case}: {typed}" for case, typed in question.answers)
        say_list(f"Question, {question.kind}, in {question.path}:", [question.text, *answers])
    if (more := len(updated.questions) - _MOST_QUESTIONS) > 0:
        say(f"\nAnd {more:,} more questions, which `proofboard update` lists.")
    new = sum(len(each.comparison.added) for each in updated.taken)
    say_list(f"New results: {new:,}. Wrote:", change.written)
    for warning in updated.warnings:
        warn(warning)
    _say_next(change)


def _places(board: Board) -> dict[str, tuple[str, str]]:
    return {
        row.entry.assessment.model.id: (str(row.rank or "-"), figure_in_words(row.entry.placing))
        for row in board.rows(board.views[OVERALL])
    }


def _say_next(change: Calibrated) -> None:
    signing, version = change.signing, change.after.methodology.version
    say()
    if signing is None:
        say(f"Nothing is sealed yet, so methodology {version} was edited in place.")
    elif signing.key is None:
        warn(
            f"Methodology {version} is not signed, since there is no SSH key here. "
            "Until it is, other commands refuse the board.\n"
            "  If you have no key, make one: ssh-keygen -t ed25519\n"
            f"  Then sign: proofboard sign {version}\n"
            f"  If {SIGNERS} lacks that key, `sign` prints the line to add."
        )
    elif signing.unlisted:
        warn(
            f"Methodology {version} is signed with {signing.key}, which {SIGNERS} does not allow. "
            "Until that is mended, other commands refuse the board.\n"
            f"  Have a maintainer run: proofboard sign {version}\n"
            f"  Or add this line to {SIGNERS}, with your own address: you@example.org {signing.unlisted}"
        )
    else:
        say(f"Signed methodology {version} with {signing.key}.")
        if signing.is_first:
            say(f"The board had no {SIGNERS}. It now allows that key: put your own address in its line.")
    if signing and not signing.counts:
        raise click.exceptions.Exit(3)
    say("Next: `proofboard trace`, and then `proofboard release`.")
