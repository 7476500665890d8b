"""From evaluators' files to evidence: `import`, `update` and `answer`."""

from collections.abc import Iterator, Sequence
from datetime import date
from pathlib import Path, PurePosixPath

import click

from proofboard.cli.changes import TextReport, format_option, release_option, report_draft, report_in
from proofboard.cli.options import DATE, TEXT, URL, json_option, read_by, root_option, today
from proofboard.cli.previews import report_preview
from proofboard.cli.terminal import progress_line, say, say_json, warn
from proofboard.editing import difference
from proofboard.engine.wording import first_of
from proofboard.files.problems import Problem, Refused, quoted
from proofboard.files.scalars import read_id, read_sha256
from proofboard.sources import (
    ColumnAnswers,
    Imported,
    LocalCopy,
    Question,
    Request,
    Updated,
    acknowledge,
    check_recipes,
    follow_table,
    ignore_label,
    import_files,
    map_label,
    preview_files,
    preview_recipe,
    recipe_paths,
    update_board,
)

_NO_FILE = "--url and --sha256 describe a --file, and none is given."
_MOST_NAMED = 12

_show_option = click.option(
    "--show", metavar="COLUMN", multiple=True, help="Show this new column, unscored. Repeatable."
)
_unread_option = click.option(
    "--unread", metavar="COLUMN", multiple=True, help="Leave this new column out. Repeatable."
)
_reason_option = click.option("--reason", type=TEXT, help="Why, with --accept. Readers see it.")


def _require_reason(is_accepted: bool, reason: str | None) -> None:
    if is_accepted != bool(reason):
        raise click.UsageError(
            "--accept and --reason go together: the changelog says why the file was taken."
        )


class _CommandWithCopies(click.Command):
    """Gives each --url and --sha256 to the --file before it, as the parameter `copies`.

    A --url that stands alone is the parameter `address`.
    """

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        _, _, order = self.make_parser(ctx).parse_args(list(args))
        rest = super().parse_args(ctx, args)
        values = {name: iter(ctx.params.pop(name, None) or ()) for name in ("file", "url", "sha256")}
        groups: list[dict[str, str]] = [{}]
        for name in (option.name for option in order if option.name in values):
            assert name is not None
            if name == "file" and name in groups[-1]:
                groups.append({})
            if name in groups[-1]:
                raise click.UsageError(f"One --file has two --{name}. Put each after its own --file.", ctx)
            groups[-1][name] = next(values[name])
        ctx.params["address"] = groups.pop()["url"] if [*map(set, groups)] == [{"url"}] else None
        ctx.params["copies"] = [_copy(group, ctx) for group in groups if group]
        return rest


def _copy(options: dict[str, str], ctx: click.Context) -> LocalCopy:
    if "file" not in options:
        raise click.UsageError(_NO_FILE, ctx)
    return LocalCopy(Path(options["file"]), options.get("url"), options.get("sha256"))


@click.command("import", cls=_CommandWithCopies)
@click.argument("recipe_id", metavar="[RECIPE]", required=False)
@click.option(
    "--file",
    metavar="PATH",
    multiple=True,
    help="Read this copy, folder or pattern, and fetch nothing. Repeatable.",
)
@click.option(
    "--url",
    metavar="URL",
    type=URL,
    multiple=True,
    help="Where the --file before it is published, or its root.",
)
@click.option(
    "--sha256",
    metavar="HEX",
    type=read_by(read_sha256),
    multiple=True,
    help="The original's hash, for a cut-down --file.",
)
@click.option("--as-of", type=DATE, help="The day the source showed this. Default: its commit's, or today.")
@release_option
@click.option("--check", "check_only", is_flag=True, help="Write nothing; exit 1 if the evidence differs.")
@click.option(
    "--preview", is_flag=True, help="Write nothing; show the file's tables, fields and first results."
)
@click.option("--ignore-new", is_flag=True, help="Map new labels that match exactly, and ignore the rest.")
@click.option("--partial", is_flag=True, help="Other files hold the other rows: withdraw nothing.")
@click.option("--allow-withdrawals", is_flag=True, help="Go on even if most live results are withdrawn.")
@click.option(
    "--accept", is_flag=True, help="Take the file, though it is older, rescored or otherwise in doubt."
)
@_reason_option
@_show_option
@_unread_option
@root_option
def import_command(
    *,
    recipe_id: str | None,
    copies: Sequence[LocalCopy],
    address: str | None,
    as_of: date | None,
    release: str | None,
    check_only: bool,
    preview: bool,
    ignore_new: bool,
    partial: bool,
    allow_withdrawals: bool,
    accept: bool,
    reason: str | None,
    show: Sequence[str],
    unread: Sequence[str],
    root: Path,
) -> None:
    """Draft a release from an evaluator's own file.

    RECIPE names a file in data/imports, which says where the values are.

    \b
    Examples:
      proofboard import weirdml
      proofboard import weirdml --file weirdml_data.csv --as-of 2026-08-17
      proofboard import weirdml --file weirdml_data.csv --check
      proofboard import --check
      proofboard import --preview --file results.xlsx
    """
    _require_reason(accept, reason)
    if (preview or check_only) and (show or unread):
        raise click.UsageError(
            "--show and --unread edit the recipe, and --check and --preview write nothing."
        )
    if preview:
        if check_only or release or ignore_new or allow_withdrawals:
            raise click.UsageError("--preview only shows: it takes a recipe, --file and --url.")
        _preview(root, recipe_id, copies, address)
        return
    if address:
        raise click.UsageError(_NO_FILE)
    if recipe_id is None and (copies or not check_only):
        raise click.UsageError(f"Name a recipe. This board has: {', '.join(recipe_paths(root)) or 'none'}.")
    if check_only and (release or ignore_new or allow_withdrawals):
        raise click.UsageError(
            "--check writes nothing: drop --release, --ignore-new and --allow-withdrawals."
        )
    if check_only or recipe_id is None:
        _check(root, recipe_id, copies, partial)
        return
    request = Request(
        today(), as_of, release, ignore_new, partial, allow_withdrawals, ColumnAnswers(show, unread), reason
    )
    _report(import_files(root, recipe_id, copies, request))


def _preview(root: Path, recipe_id: str | None, copies: Sequence[LocalCopy], address: str | None) -> None:
    if recipe_id and address:
        raise click.UsageError(_NO_FILE)
    if not (recipe_id or copies or address):
        raise click.UsageError("Name a recipe, or give a --file or a --url to look into.")
    found = preview_recipe(root, recipe_id, copies) if recipe_id else preview_files(copies, address)
    report_preview(found)
    if found.problems:
        raise Refused(*found.problems)


def _check(root: Path, recipe_id: str | None, copies: Sequence[LocalCopy], partial: bool) -> None:
    problems: list[Problem] = []
    for check in check_recipes(root, recipe_id, copies, partial=partial):
        problems += check.problems
        for warning in check.warnings:
            warn(warning)
        if check.listed is not None and not check.problems:
            say(f"{check.recipe}: still published as recorded (results checked: {check.listed}).")
    if problems:
        raise Refused(*problems)


def _report(imported: Imported) -> None:
    comparison, draft = imported.comparison, imported.draft
    for warning in imported.warnings:
        warn(warning)
    for question in imported.questions:
        warn("\n  ".join([question.text, *(f"{case}: {typed}" for case, typed in question.answers)]))
    for how, labels in (("mapped", imported.mapped), ("ignored", imported.ignored)):
        if labels:
            say(f"Now {how} in {imported.recipe_path}: {', '.join(labels)}.")
    if imported.left_out:
        say(f"Left out: {_first_of(imported.left_out)}.")
    if draft is None:
        say("No difference from the live results, so no release was written.")
        return
    report_draft(imported.before, draft)
    counts = (
        f"{len(comparison.added)} new, {len(comparison.revised)} revised, {len(comparison.gone)} withdrawn"
    )
    say(f"Wrote {draft.path}: {counts}.")


@click.command("update")
@click.option("--local", is_flag=True, help="Read only the tables in the board's own folder.")
@click.option(
    "--accept",
    metavar="RECIPE",
    help="Take its file, though it is older, rescored or otherwise in doubt.",
)
@_reason_option
@_show_option
@_unread_option
@release_option
@format_option
@json_option
@root_option
def update_command(
    *,
    local: bool,
    accept: str | None,
    reason: str | None,
    show: Sequence[str],
    unread: Sequence[str],
    release: str | None,
    form: str,
    as_json: bool,
    root: Path,
) -> None:
    """Draft one release of all that the evaluators have changed.

    What needs a person becomes a question, with its answers. It exits 0 with no question, 3 with one, and 1
    if the board itself is refused.

    \b
    Examples:
      proofboard update
      proofboard update --format markdown
    """
    _require_reason(bool(accept), reason)
    answers, accepted = ColumnAnswers(show, unread), {accept: reason} if accept and reason else {}
    with progress_line() as progress:
        updated = update_board(root, release, today(), progress, answers, local=local, accepted=accepted)
    for warning in updated.warnings:
        warn(warning)
    changes = [each.comparison for each in updated.taken]
    counts = {
        "new": sum(len(each.added) for each in changes),
        "revised": sum(len(each.revised) for each in changes),
        "withdrawn": sum(len(each.gone) for each in changes),
    }
    if as_json:
        drafted = updated.draft and PurePosixPath(updated.draft.checked.path).stem
        asked = list(map(_question_json, updated.questions))
        say_json(
            {
                "release": drafted,
                **counts,
                "models": updated.entered,
                "questions": asked,
                "unknown_labels": updated.unknown_labels,
                "left_out": [each._asdict() for each in updated.left_out],
            }
        )
    else:
        _report_update(
            updated, report_in(form), ", ".join(f"{count} {kind}" for kind, count in counts.items())
        )
    if updated.questions:
        raise click.exceptions.Exit(3)


@click.command("answer")
@click.argument("recipe_id", metavar="[RECIPE]", required=False)
@click.option("--map", "mapped", metavar="LABEL", type=TEXT, help="This label is the --model.")
@click.option("--model", metavar="ID", type=read_by(read_id), help="The model that --map means.")
@click.option("--setting", type=TEXT, help="The setting that --map means.")
@click.option("--ignore", "ignored", metavar="LABEL", type=TEXT, help="Leave this label out for good.")
@click.option("--rows", type=TEXT, help="The table has moved here, within its file.")
@click.option("--acknowledge", "subject", type=TEXT, help="Do not ask about this again.")
@click.option("--reason", type=TEXT, help="Why, with --map or --ignore. Readers see it.")
@root_option
def answer_command(
    *,
    recipe_id: str | None,
    mapped: str | None,
    model: str | None,
    setting: str | None,
    ignored: str | None,
    rows: str | None,
    subject: str | None,
    reason: str | None,
    root: Path,
) -> None:
    """Answer a question of `update`, which prints the whole command.

    It edits the recipe. With no RECIPE, it acknowledges trouble with the catalogue.

    \b
    Examples:
      proofboard answer north --map "Atlas 2 (no think)" --model atlas-2 --setting none
      proofboard answer north --ignore "Atlas 2 Mini"
      proofboard answer north --acknowledge rollback
    """
    is_one = sum(map(bool, (mapped or model or setting, ignored, rows, subject))) == 1
    if is_one and recipe_id and mapped and model:
        written = map_label(root, recipe_id, mapped, model, setting and setting.lower(), reason, today())
    elif is_one and recipe_id and ignored:
        written = ignore_label(root, recipe_id, ignored, reason)
    elif is_one and recipe_id and rows and not reason:
        written = follow_table(root, recipe_id, rows)
    elif is_one and subject and not reason:
        written = acknowledge(root, recipe_id, subject)
    else:
        raise click.UsageError(
            "Name a recipe, and give one answer: --map with --model, --ignore, --rows or --acknowledge."
        )
    say(f"Wrote {' and '.join(written)}." if written else "That is already acknowledged.")
    say("Next: run `proofboard update`.")


def _question_json(question: Question) -> dict[str, object]:
    answers = [{"case": case, "type": typed} for case, typed in question.answers]
    return {name: getattr(question, name) for name in ("kind", "recipe", "label", "path", "text")} | {
        "answers": answers
    }


def _report_update(updated: Updated, report: TextReport, counts: str) -> None:
    """Questions come first and single results last, since a pull request's text may be cut short."""
    for number, question in enumerate(updated.questions, 1):
        answers = (f"{report.quote(case)}: {report.quote(typed)}" for case, typed in question.answers)
        heading = f"Question {number}, {question.kind}, in {report.quote(question.path)}"
        report.section(heading, [report.quote(question.text), *answers])
    draft = updated.draft
    lines = (
        [report.quote(draft.summary), f"Wrote {report.quote(draft.checked.path)}: {counts}."]
        if draft
        else ["No result has changed, so no release was written."]
    )
    lines += [f"Edited {report.quote(path)}." for path in updated.edited]
    lines += [f"Labels of models that are not on the board: {updated.unknown_labels:,}."]
    report.section("The update", [*lines, *map(report.quote, _left_out(updated))])
    if draft:
        report.difference(difference(draft.before, draft.after), moves_first=True)


def _left_out(updated: Updated) -> Iterator[str]:
    by_recipe: dict[tuple[bool, str], list[str]] = {}
    for each in updated.left_out:
        by_recipe.setdefault((each.ignored, each.recipe), []).append(each.label)
    for (ignored, recipe), labels in sorted(by_recipe.items()):
        yield f"{'Ignored in' if ignored else 'Left out of'} {recipe}: {_first_of(labels)}."


def _first_of(labels: Sequence[str]) -> str:
    return first_of([*map(quoted, labels)], _MOST_NAMED)
