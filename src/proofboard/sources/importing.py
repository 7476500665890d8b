"""Record what differs between an evaluator's files and the live results, in a draft release."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from pathlib import Path
from typing import NamedTuple

from proofboard.editing import CheckedDraft, Draft, overruled, standing_after
from proofboard.engine.first_party import is_own_address
from proofboard.engine.records import Evidence, Key, Model, Result, Withdrawal
from proofboard.engine.wording import key_in_words
from proofboard.evidence import BoardFolder, load_board
from proofboard.files.inert import markdown_text
from proofboard.files.problems import Code, Problem, Refused
from proofboard.files.writing import board_lock, write_together
from proofboard.files.yaml_writer import inline
from proofboard.sources import doubts
from proofboard.sources.comparison import Comparison, compare, unsettled
from proofboard.sources.copies import LocalCopy
from proofboard.sources.labels import Matcher
from proofboard.sources.new_columns import ColumnAnswers
from proofboard.sources.new_rows import read_with_new_rows
from proofboard.sources.published import File, Upstreams
from proofboard.sources.questions import Question
from proofboard.sources.reading import Reading, gather, read_files
from proofboard.sources.recipe import Recipe, load_recipe


@dataclass(frozen=True, slots=True)
class Request:
    """`as_of` replaces the day of the source's commit. `today` dates a new draft, and any other source.

    `accepted` is the reason for taking a file that is older, or that moves most of a test's results.
    """

    today: date
    as_of: date | None = None
    release: str | None = None
    ignore_new: bool = False
    partial: bool = False
    allow_withdrawals: bool = False
    columns: ColumnAnswers = field(default_factory=ColumnAnswers)
    accepted: str | None = None


@dataclass(frozen=True, slots=True)
class Imported:
    """`draft` is None when the files agree with the live results."""

    recipe_path: str
    before: Evidence
    comparison: Comparison
    draft: CheckedDraft | None
    mapped: tuple[str, ...]
    ignored: tuple[str, ...]
    warnings: tuple[str, ...]
    questions: tuple[Question, ...]
    left_out: tuple[str, ...]  # the labels that are still neither mapped nor ignored


class _Settled(NamedTuple):
    """The files as read by a recipe that accounts for their labels. `models` are as they will be."""

    reading: Reading
    recipe: Recipe
    models: Mapping[str, Model]
    mapped: tuple[str, ...]
    ignored: tuple[str, ...] = ()
    questions: tuple[Question, ...] = ()


def import_files(root: Path, recipe_id: str, copies: Sequence[LocalCopy], request: Request) -> Imported:
    """Write the draft, and any labels that the recipe gains. A refusal writes neither."""
    with board_lock(root):
        recipe, folder = load_recipe(root, recipe_id), load_board(root)
        standing = standing_after(folder.evidence, folder.evidence.releases)
        files = gather(recipe, copies, folder.evidence, Upstreams(root))
        if request.as_of:
            files = [replace(file, as_of=request.as_of, stands_for=None) for file in files]
        if recipe.new_rows and not request.ignore_new:
            settled = _enter_rows(
                recipe, files, folder.evidence, standing.models, request, _command(recipe, copies)
            )
        else:
            settled = _map_labels(recipe, files, folder.evidence, standing.models, request)
        reading, amended = settled.reading, settled.recipe
        request.columns.require_taken([amended])
        comparison = compare(reading, standing, partial=request.partial)
        found = (
            []
            if request.accepted
            else doubts.about_files(reading, comparison, folder.evidence, settled.models)
        )
        # Whoever states the file's day, or undoes an import of today's, means to go back.
        going_back = [each for each in found if each.later and (request.as_of or each.later == request.today)]
        if found and not going_back:
            raise Refused(*(_in_doubt(each.question, files[0].shown) for each in found))
        if comparison.is_mass_withdrawal and not request.allow_withdrawals:
            raise Refused(_mass_withdrawal(comparison, files[0].shown))
        held = doubts.about_typed(reading, comparison, folder.evidence, accepted=bool(request.accepted))
        held += doubts.about_builds(reading, comparison, settled.models)
        comparison = doubts.hold(held, reading, comparison)
        models = revisions(standing.models, settled.models)
        draft = _draft(folder, reading, comparison, models, request) if comparison.keys or models else None
        edits = {recipe.path: amended.text} if amended.text != recipe.text else {}
        if draft:
            draft.write(also=edits)
        elif edits:
            write_together(root, edits)
    older = (f"This older file replaces results from a later one, of {each.later}." for each in going_back)
    warnings = tuple(dict.fromkeys((*warnings_about(reading, comparison), *older)))
    return Imported(
        recipe.path,
        folder.evidence,
        comparison,
        draft,
        settled.mapped,
        settled.ignored,
        warnings,
        (
            *settled.questions,
            *(each.question for each in held if each.question.subject not in recipe.acknowledged),
        ),
        tuple(sorted(reading.new_labels - set(settled.ignored))),
    )


def _command(recipe: Recipe, copies: Sequence[LocalCopy]) -> list[str]:
    """The command that imports these files again."""
    options = (
        (("--file", str(copy.path)), ("--url", copy.url), ("--sha256", copy.sha256)) for copy in copies
    )
    return [
        "proofboard",
        "import",
        recipe.id,
        *(word for each in options for pair in each if pair[1] for word in pair if word),
    ]


def _enter_rows(
    recipe: Recipe,
    files: Sequence[File],
    evidence: Evidence,
    models: Mapping[str, Model],
    request: Request,
    command: Sequence[str],
) -> _Settled:
    grown = read_with_new_rows(
        recipe, files, evidence, models, request.today, partial=request.partial, answers=request.columns
    )
    reading = grown.whole()
    return _Settled(
        reading,
        reading.recipe,
        grown.models,
        grown.mapped,
        questions=(*grown.questions, *grown.about_columns(command)),
    )


def _map_labels(
    recipe: Recipe, files: Sequence[File], evidence: Evidence, models: Mapping[str, Model], request: Request
) -> _Settled:
    def read(by: Recipe) -> Reading:
        return read_files(by, files, evidence, models, request.today, partial=request.partial).whole()

    reading, matcher = read(recipe), Matcher(models.values())
    new = unsettled(reading, matcher)
    if new and not request.ignore_new:
        raise Refused(_new_labels(recipe, new, matcher))
    mapped = {label: match.entry() for label in new if (match := matcher.exact(label))}
    ignored = tuple(label for label in new if label not in mapped)
    amended = recipe.amended(mapped, ignored)
    return _Settled(read(amended) if mapped else reading, amended, models, tuple(mapped), ignored)


def revisions(before: Mapping[str, Model], after: Mapping[str, Model]) -> list[Model]:
    """The models that are new, and those that changed, each with the reason."""

    def why(old: Model | None, new: Model) -> str | None:
        if old is None:
            return None
        added = [setting for setting in new.settings if setting not in old.settings]
        reasons = [f"An evaluator lists it at {', '.join(added)}."] * bool(added)
        return " ".join(reasons + ["Its facts are as the catalogue has them."] * (old.facts != new.facts))

    changed = (model for model in after.values() if model != before.get(model.id))
    return [replace(model, revision=why(before.get(model.id), model)) for model in changed]


def _new_labels(recipe: Recipe, labels: Sequence[str], matcher: Matcher) -> Problem:
    """Name each new label, as the line to add to the recipe. A guess is shown, and never applied."""
    guesses = {label: matcher.exact(label) or matcher.nearest(label) for label in labels}
    to_map = [f"{inline(label)}: {inline(guess.entry())}" for label, guess in guesses.items() if guess]
    to_ignore = [f"- {inline(label)}" for label, guess in guesses.items() if not guess]
    lines = ["Check these guesses, and add them to the recipe. Or --ignore-new maps only the exact ones."]
    for section, entries in (("labels", to_map), ("ignored", to_ignore)):
        if entries:
            lines += [f"{section}:", *(f"  {entry}" for entry in entries)]
    subject = "1 label is" if len(guesses) == 1 else f"{len(guesses)} labels are"
    cause = (
        f"{subject} neither mapped nor ignored. A new row may be a higher setting of a model on the board."
    )
    return recipe.problem(recipe.lines.get("labels", 1), Code.UNKNOWN, cause, "\n  ".join(lines))


def _in_doubt(question: Question, shown: str) -> Problem:
    following = (
        f"{case}: {typed}." for case, typed in question.answers if {"--version", "--rows"} & {*typed.split()}
    )
    remedy = " ".join([*following, "To take the file as it is, pass --accept and a --reason."])
    return Problem(shown, 1, Code.DIFFERS, question.text, remedy)


def _mass_withdrawal(comparison: Comparison, shown: str) -> Problem:
    cause = (
        f"This would withdraw {len(comparison.gone)} of {comparison.live} live results, "
        "which is how a cut-off download looks."
    )
    remedy = "If they have really gone, pass --allow-withdrawals. If other files hold them, pass --partial."
    return Problem(shown, 1, Code.DIFFERS, cause, remedy)


def _draft(
    folder: BoardFolder, reading: Reading, comparison: Comparison, models: Sequence[Model], request: Request
) -> CheckedDraft:
    draft = Draft(folder, request.release, today=request.today, summary=f"Records {_published(reading)}.")
    draft.enter(models)
    record(draft, folder, reading, comparison, partial=request.partial, reason=request.accepted)
    checked = draft.checked()
    require_effect(checked, reading, partial=request.partial)
    return checked


def _published(reading: Reading) -> str:
    return f"what {reading.evaluators} published as of {reading.as_of}"


def record(
    draft: Draft,
    folder: BoardFolder,
    reading: Reading,
    comparison: Comparison,
    *,
    partial: bool,
    reason: str | None = None,
) -> None:
    """Put the differences between one evaluator's files and the live results in a draft.

    `reason` is the maintainer's, for taking files that were in doubt.
    """
    _require_addresses(reading, comparison)
    published, keys = _published(reading), comparison.keys
    why = f" {reason}" if reason else ""
    # The draft may already speak of these keys. It then starts afresh from what stood before it.
    draft.forget(keys)
    needed = comparison
    if (earlier := draft.predecessors) != tuple(folder.evidence.releases):
        needed = compare(reading, standing_after(folder.evidence, earlier), partial=partial)
    results = [listed.result for listed in needed.added]
    results += [
        replace(listed.result, revision=f"Changed in {published}.{why}") for _, listed in needed.revised
    ]
    draft.add_results(result for result in results if result.key in keys)
    # A row that is still there has only been mapped anew, and its evaluator has withdrawn nothing.
    now = {(each.result.row, each.result.key.test): each.result.key for each in needed.added}

    def why_gone(result: Result) -> str:
        if key := now.get((result.row, result.key.test)):
            return f"Its row is now recorded as {markdown_text(key_in_words(key))}.{why}"
        return f"No longer in {published}.{why}"

    gone = (result for result in needed.gone if result.key in keys)
    draft.add_withdrawals(Withdrawal(result.key.model, result.key, why_gone(result)) for result in gone)


def _require_addresses(reading: Reading, comparison: Comparison) -> None:
    listed = (each for key, each in reading.listed.items() if key in comparison.keys)
    cause = "Nothing says where this file is published, and every result needs its source."
    uncited = {each.row.shown for each in listed if not each.result.source.url}
    if uncited:
        remedy = "Put --url after its --file. For a folder, give the address of the folder."
        raise Refused(*(Problem(shown, 1, Code.INVALID, cause, remedy) for shown in sorted(uncited)[:10]))


def require_effect(draft: CheckedDraft, reading: Reading, *, partial: bool) -> None:
    evidence = draft.folder.evidence
    if draft.folder.release_paths[evidence.releases[-1].id] == draft.path:
        return  # No draft comes after it.
    undone = compare(reading, standing_after(evidence, evidence.releases), partial=partial).keys
    if undone:
        raise Refused(overruled(draft, min(undone, key=Key.order)))


def warnings_about(reading: Reading, comparison: Comparison) -> Iterator[str]:
    yield from reading.warnings
    for file in reading.files:
        if file.unpinned:
            yield f"{file.shown} is not pinned to a commit, since {file.unpinned}."
    for result in (listed.result for key, listed in reading.listed.items() if key in comparison.keys):
        test = reading.tests[result.key.test]
        if not is_own_address(result.source.url, test.evaluator.publishes_at):
            yield f"{result.source.url} is not {test.evaluator.name}'s own address: its results do not count."
        if result.key.version != test.version:
            yield f"No methodology has version {result.key.version} of {test.id}: its results do not count."
