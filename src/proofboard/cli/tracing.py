"""From evidence back to the evaluators' files: `trace`."""

from collections import Counter
from pathlib import Path

import click

from proofboard.cli.changes import format_option, report_in
from proofboard.cli.options import json_option, root_option
from proofboard.cli.terminal import progress_line, say_json
from proofboard.files.problems import Refused
from proofboard.sources import (
    State,
    Traced,
    trace_board,
)

_STATES = {
    State.TRACED: "read from the very file that is cited",
    State.STILL_SHOWN: "the cited file or its table is not to be had, but today's shows the same",
    State.TYPED: "only a person can check",
    State.CONTRADICTED: "the evaluator's files do not show this",
    State.UNREACHABLE: "an address could not be read",
}


@click.command("trace")
@click.option("--since", metavar="GIT_REF", help="Only what changed after that commit, withdrawals included.")
@format_option
@json_option
@root_option
def trace_command(since: str | None, form: str, as_json: bool, root: Path) -> None:
    """Prove that each value is what its evaluator published.

    It reads the evaluators' own repositories and files, and writes nothing to the board. It exits 1 if a
    value is contradicted or unreachable, or if a row was left out.

    \b
    Examples:
      proofboard trace
      proofboard trace --since origin/main --format markdown
    """
    with progress_line() as progress:
        found = trace_board(root, since, progress)
    failures = found.failures
    if as_json:
        problems = [
            {"kind": each.kind, "recipe": each.recipe, "label": each.label} for each in found.omissions
        ]
        say_json({"results": list(map(_traced_json, found.results)), "problems": problems})
    else:
        report = report_in(form)
        # A job summary is made of standard output alone. A terminal shows standard error too.
        if failures and form == "markdown":
            report.problems("These fail", failures)
        if found.to_review:
            report.problems("A person must look at these", found.to_review)
        counts = Counter(each.state for each in found.results)
        lines = [f"{state}: {counts[state]:,} ({_STATES[state]})" for state in State if counts[state]]
        lines += [f"rows left out or mislabelled: {len(found.omissions):,}"] * bool(found.omissions)
        report.section(
            f"Results that changed since {report.quote(since)}" if since else "Results", lines or ["None."]
        )
    if failures:
        raise Refused(*failures)


def _traced_json(traced: Traced) -> dict[str, object]:
    result = traced.result
    found = traced.found.result if traced.found else None
    return result.key._asdict() | {
        "state": traced.state,
        "url": result.source.url,
        "found": found and {"url": found.source.url, "line": found.line, "row": found.row},
    }
