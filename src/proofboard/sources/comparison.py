"""An evaluator's files against the live results. Keys are compared, so a renamed label is no change."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from pathlib import Path

from proofboard.editing import differences_in_words, standing_after
from proofboard.engine.counting import is_first_party
from proofboard.engine.first_party import is_own_address
from proofboard.engine.records import Evidence, Key, Origin, Result
from proofboard.engine.standing_evidence import StandingEvidence
from proofboard.engine.wording import key_in_words
from proofboard.evidence import load_board
from proofboard.files.problems import Code, Problem, Refused, quoted
from proofboard.sources.copies import LocalCopy
from proofboard.sources.labels import Matcher
from proofboard.sources.new_rows import read_with_new_rows
from proofboard.sources.published import File, Upstreams
from proofboard.sources.reading import Listed, Reading, gather, read_files
from proofboard.sources.recipe import FOLDER, Recipe, load_recipe, recipe_paths


@dataclass(frozen=True)
class Comparison:
    """`revised` pairs the live result with the file's. `covered` is what the files should list."""

    added: tuple[Listed, ...]
    revised: tuple[tuple[Result, Listed], ...]
    gone: tuple[Result, ...]
    covered: tuple[Result, ...]

    @property
    def live(self) -> int:
        return len(self.covered)

    @property
    def is_mass_withdrawal(self) -> bool:
        """A download that was cut off looks just like this."""
        return 2 * len(self.gone) > self.live

    def without(self, keys: Collection[Key]) -> "Comparison":
        return Comparison(
            tuple(each for each in self.added if each.result.key not in keys),
            tuple(each for each in self.revised if each[0].key not in keys),
            tuple(each for each in self.gone if each.key not in keys),
            self.covered,
        )

    @cached_property
    def keys(self) -> frozenset[Key]:
        listed = (*self.added, *(new for _, new in self.revised))
        return frozenset((*(each.result.key for each in listed), *(result.key for result in self.gone)))


def compare(reading: Reading, standing: StandingEvidence, *, partial: bool) -> Comparison:
    """With `partial`, the files are only some of the evaluator's, so no row counts as gone."""
    added, revised = [], []
    for key, listed in reading.listed.items():
        if key in reading.held:
            continue
        live = standing.result(key)
        if live is None:
            added.append(listed)
        elif live.differences(listed.result) or _becomes_first_party(live, listed.result, reading):
            revised.append((live, listed))
    covered = tuple(_covered(reading, standing))
    staying = reading.listed.keys() | reading.held
    gone = [] if partial else [result for result in covered if result.key not in staying]
    return Comparison(
        tuple(sorted(added, key=lambda each: each.result.key.order())),
        tuple(sorted(revised, key=lambda each: each[0].key.order())),
        tuple(sorted(gone, key=lambda each: each.key.order())),
        covered,
    )


def _becomes_first_party(live: Result, listed: Result, reading: Reading) -> bool:
    if listed.source.url == live.source.url:
        return False
    test = reading.tests[live.key.test]
    return is_first_party(listed, test) and not is_first_party(live, test)


def _covered(reading: Reading, standing: StandingEvidence) -> Iterable[Result]:
    """The live results that these files should list. A lead from somebody else's page is not one."""
    recipe = reading.recipe
    versions = {(fields.test, fields.version) for fields in recipe.tests}
    origins = {Origin.EVALUATOR, *(meaning.origin for meaning in recipe.labels.values())}
    origins.update(Origin.LAB for fields in recipe.tests if fields.lab_where)
    addresses = reading.addresses
    for results in standing.live.values():
        for key, result in results.items():
            if (key.test, key.version) in versions and key.origin in origins:
                url, evaluator = result.source.url, reading.tests[key.test].evaluator
                if url in addresses or is_own_address(url, evaluator.publishes_at):
                    yield result


@dataclass(frozen=True, slots=True)
class Check:
    """`listed` counts the results that were compared, and is None if the files were not read."""

    recipe: str
    listed: int | None
    problems: tuple[Problem, ...]
    warnings: tuple[str, ...]


def _check(recipe: Recipe, files: Sequence[File], evidence: Evidence, *, partial: bool) -> Check:
    standing = standing_after(evidence, evidence.releases)
    if recipe.new_rows:
        reading = read_with_new_rows(
            recipe, files, evidence, standing.models, date.min, partial=partial
        ).whole()
    else:
        reading = read_files(recipe, files, evidence, standing.models, partial=partial).whole()
    comparison = compare(reading, standing, partial=partial)
    shown = files[0].shown if len(files) == 1 else recipe.path
    differences = tuple(_differences(comparison, recipe, shown))
    new = (
        f"{recipe.id}: {quoted(label, 200)} is neither mapped nor ignored."
        for label in unsettled(reading, Matcher(standing.models.values()))
    )
    return Check(recipe.id, len(reading.listed), differences, (*reading.warnings, *sorted(new)))


def _differences(comparison: Comparison, recipe: Recipe, shown: str) -> Iterator[Problem]:
    remedy = f"If the file is right, record it: run `proofboard import {recipe.id}` without --check."
    for listed in comparison.added:
        cause = f"{quoted(listed.result.row or '')} is not recorded: {key_in_words(listed.result.key)}."
        yield listed.row.problem(Code.DIFFERS, cause, remedy)
    for live, listed in comparison.revised:
        subject = f"{quoted(listed.result.row or '')} differs from the recorded {key_in_words(live.key)}"
        how = differences_in_words(live, listed.result) or "it is now at the evaluator's own address"
        yield listed.row.problem(Code.DIFFERS, f"{subject}: {how}.", remedy)
    for live in comparison.gone:
        cause = f"The row {quoted(live.row or live.key.model)} has gone: {key_in_words(live.key)}."
        yield Problem(shown, 1, Code.DIFFERS, cause, remedy)


def check_recipes(
    root: Path, recipe_id: str | None, copies: Sequence[LocalCopy], *, partial: bool
) -> Iterator[Check]:
    """Check one recipe, or with None each. One that is refused holds up no other."""
    evidence = load_board(root).evidence
    names = [recipe_id] if recipe_id else list(recipe_paths(root))
    upstreams = Upstreams(root)
    if not names:
        raise Refused(Problem(FOLDER, 1, Code.UNKNOWN, "There is no recipe to check.", "Write one there."))
    for name in names:
        try:
            recipe = load_recipe(root, name)
            if recipe_id is None and not recipe.can_fetch:
                why = (
                    "its pattern is in no repository" if recipe.fetch else "the recipe has no `fetch` address"
                )
                yield Check(name, None, (), (f"{name}: not checked, since {why}.",))
            else:
                yield _check(recipe, gather(recipe, copies, evidence, upstreams), evidence, partial=partial)
        except Refused as refusal:
            yield Check(name, None, refusal.problems, ())


def unsettled(reading: Reading, matcher: Matcher) -> list[str]:
    """The new labels that somebody has to map or ignore."""
    new = sorted(reading.new_labels, key=lambda label: (label.casefold(), label))
    if not reading.recipe.ignore_unknown:
        return new
    ignored = set(map(matcher.name_in, reading.recipe.ignored))
    near = (label for label in new if matcher.nearest(label))
    return [label for label in near if matcher.exact(label) or matcher.name_in(label) not in ignored]
