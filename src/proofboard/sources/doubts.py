"""Signs that a file, a test or a label no longer means what it did. A faithful copy would then mislead."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from datetime import date
from fractions import Fraction
from typing import NamedTuple

from proofboard.engine.counting import value_of
from proofboard.engine.methodology import Scale, Test
from proofboard.engine.records import Evidence, Key, Model, Origin, Result
from proofboard.sources import questions
from proofboard.sources.builds import Builds, undated
from proofboard.sources.comparison import Comparison
from proofboard.sources.labels import Matcher, words
from proofboard.sources.published import names_commit
from proofboard.sources.questions import Question, Topic
from proofboard.sources.reading import Reading, read_files
from proofboard.tables import is_by_position, tables_in

_FEWEST_MOVED = 3
_LARGE_MOVE = Fraction(1, 50)  # of the scale, or with none of the live results' spread


class Doubt(NamedTuple):
    """A question, and the results that stay as they are until it is answered."""

    question: Question
    keys: frozenset[Key]
    later: date | None = None  # the day of the live results, if the file is older


def about_files(
    reading: Reading, comparison: Comparison, evidence: Evidence, models: Mapping[str, Model]
) -> list[Doubt]:
    """An older file, a table that has moved, or else each test that seems to be scored anew."""
    typed = {live.key for live, _ in _typed_over(reading, comparison, evidence)}
    comparison = comparison.without(typed)
    if not comparison.keys:
        return []
    if later := _later_file(reading, comparison, evidence, typed):
        return [
            Doubt(
                questions.about_rollback(reading.recipe, later, len(comparison.keys)), comparison.keys, later
            )
        ]
    return list(_moved(reading, comparison, evidence, models)) or list(_rescored(reading, comparison))


def other_tables(reading: Reading, evidence: Evidence, models: Mapping[str, Model]) -> list[Reading]:
    """Where the recipe goes by a table's position, what it would read from each of the others."""
    recipe, file = reading.recipe, reading.files[0]
    if not is_by_position(recipe.rows):
        return []
    readings = (
        read_files(replace(recipe, rows=offer.rows), reading.files, evidence, models, reading.today)
        for offer in tables_in(file.data, file.shown, recipe.reads)
        if offer.inside == recipe.inside and offer.rows not in (None, recipe.rows)
    )
    return [each for each in readings if each.listed]


def about_builds(reading: Reading, comparison: Comparison, models: Mapping[str, Model]) -> list[Doubt]:
    """New or changed rows whose label may now mean a later build."""
    return _open(_reused_labels(reading, comparison, models), reading)


def about_settings(reading: Reading, comparison: Comparison, models: Mapping[str, Model]) -> list[Doubt]:
    """New rows that would enter only to be set aside."""
    return _open(_unstated(reading, comparison, models), reading)


def about_typed(
    reading: Reading, comparison: Comparison, evidence: Evidence, *, accepted: bool
) -> list[Doubt]:
    """Typed results that the files would undo. Accepting the files gives up all but those acknowledged."""
    found = (
        Doubt(questions.about_typed(reading.recipe, live, listed), frozenset([live.key]))
        for live, listed in _typed_over(reading, comparison, evidence)
    )
    return [each for each in found if not accepted or each.question.subject in reading.recipe.acknowledged]


def hold(doubts: Iterable[Doubt], reading: Reading, comparison: Comparison) -> Comparison:
    """Mark the results in doubt as held in `reading`, and give the differences that are left."""
    reading.held.update(*(each.keys for each in doubts))
    return comparison.without(reading.held) if reading.held else comparison


def _open(doubts: Iterable[Doubt], reading: Reading) -> list[Doubt]:
    return [each for each in doubts if each.question.subject not in reading.recipe.acknowledged]


def _typed_over(
    reading: Reading, comparison: Comparison, evidence: Evidence
) -> Iterator[tuple[Result, Result | None]]:
    """Each typed result of which the files say nothing new, and their row for it."""
    for live in comparison.gone:
        if not (live.source.sha256 or live.row or live.source.url in reading.addresses):
            yield live, None
    typed = {live.key: (live, listed.result) for live, listed in comparison.revised if not live.source.sha256}
    if not typed:
        return
    recorded = [result for release in evidence.releases for result in release.results]
    hashes = {result.source.sha256 for result in recorded}
    earlier: dict[Key, list[Result]] = {key: [] for key in typed}
    for result in recorded:
        if result.key in typed:
            earlier[result.key].append(result)
    own = {result.key for result in comparison.covered}
    for key, (live, row) in typed.items():
        undone = {name for name, number, _ in live.differences(row) if number is not None}
        puts_back = any(undone - {name for name, *_ in old.differences(row)} for old in earlier[key])
        # A value typed into the draft that first read the file leaves no earlier result.
        if puts_back or (undone and key in own and row.source.sha256 in hashes):
            yield live, row


def _later_file(reading: Reading, comparison: Comparison, evidence: Evidence, typed: set[Key]) -> date | None:
    """The day of the live results, if they came from a later file than this."""
    hashes = {file.sha256 for file in reading.files}
    others = [
        each for each in comparison.covered if each.source.sha256 not in hashes and each.key not in typed
    ]
    day = max(file.stands_for or file.as_of or reading.today for file in reading.files)
    later = [result for result in others if result.source.as_of > day]
    if any(file.stands_for for file in reading.files):
        # A copy is dated the day of its release, and may be of an earlier commit than this one.
        drafted = {release.date for release in evidence.releases}
        later = [each for each in later if each.source.as_of not in drafted or names_commit(each.source.url)]
    if not later and len(hashes) == 1:
        # A file with no day of its own is known by its hash, if the board has read it before.
        since: set[Key] | None = None
        for release in evidence.releases:
            if any(result.source.sha256 in hashes for result in release.results):
                since = set()
            elif since is not None:
                since.update(result.key for result in release.results if result.source.sha256)
        later = [
            result for result in others if since and result.key in since and result.key in comparison.keys
        ]
    return max((result.source.as_of for result in later), default=None)


def _moved(
    reading: Reading, comparison: Comparison, evidence: Evidence, models: Mapping[str, Model]
) -> Iterator[Doubt]:
    """Tables side by side often differ too little for any other check to tell them apart."""

    def shown_by(table: Reading) -> int:
        rows = ((live, table.shown(live.key)) for live in comparison.covered)
        return sum(1 for live, row in rows if row and not live.differences(row.result))

    others = other_tables(reading, evidence, models) if comparison.revised or comparison.gone else []
    if others and (best := max([reading, *others], key=shown_by)) is not reading:
        rows = best.recipe.rows or ""
        question = questions.about_moved_table(reading.recipe, rows, shown_by(best), shown_by(reading))
        yield Doubt(question, comparison.keys)


def _rescored(reading: Reading, comparison: Comparison) -> Iterator[Doubt]:
    revised: dict[str, list[tuple[Result, Result]]] = {}
    for old, listed in comparison.revised:
        revised.setdefault(old.key.test, []).append((old, listed.result))
    for name, pairs in revised.items():
        test = reading.tests[name]
        values = (value_of(each, test) for each in comparison.covered if each.key.test == name)
        live = [value for value in values if value is not None]
        if len(live) < _FEWEST_MOVED:
            continue
        moved = sum(_moves(old, new, test, _span(test, live) * _LARGE_MOVE) for old, new in pairs)
        if moved >= _FEWEST_MOVED and 2 * moved > len(live):
            question = questions.about_rescoring(reading.recipe, test, moved, len(live), reading.as_of)
            yield Doubt(question, frozenset(key for key in comparison.keys if key.test == name))


def _span(test: Test, values: list[Fraction]) -> Fraction:
    scale = test.scale
    return abs(scale.best - scale.worst) if isinstance(scale, Scale) else max(values) - min(values)


def _moves(old: Result, new: Result, test: Test, by: Fraction) -> bool:
    """To lose its value is the largest move of all. To gain one is a first result."""
    was, now = value_of(old, test), value_of(new, test)
    return was is not None and (now is None or abs(now - was) > by)


def _reused_labels(reading: Reading, comparison: Comparison, models: Mapping[str, Model]) -> Iterator[Doubt]:
    changed = [*comparison.added, *(listed for _, listed in comparison.revised)]
    builds = Builds(models.values() if changed else ())
    by_label: dict[str, list[Key]] = {}
    for result, _ in changed:
        if builds.after(models[result.key.model], reading.as_of):
            by_label.setdefault(result.row or "", []).append(result.key)
    if not by_label:
        return
    matcher = Matcher(models.values())
    with_rows = {key.model for key in reading.listed}
    with_rows.update(near.model.id for near in map(matcher.nearest, reading.unmapped) if near)
    for label, keys in by_label.items():
        model, match = models[keys[0].model], matcher.exact(label)
        later = [each for each in builds.after(model, reading.as_of) if each.id not in with_rows]
        # A label that says which build it is leaves no doubt.
        if later and match and match.model.id == model.id and words(undated(label)) == words(label):
            yield Doubt(questions.about_build(reading.recipe, label, model, later), frozenset(keys))


def _unstated(reading: Reading, comparison: Comparison, models: Mapping[str, Model]) -> Iterator[Doubt]:
    """Only where no row at all states a setting: that is the evaluator's way, and not one row's lapse."""
    if any(key.setting for key in reading.listed):
        return
    keys = frozenset(
        key
        for key in (each.result.key for each in comparison.added)
        if key.origin is Origin.EVALUATOR
        and models[key.model].settings
        and not reading.tests[key.test].evaluator.runs_at
    )
    if keys:
        yield Doubt(questions.about_no_settings(reading.recipe, reading.evaluators, len(keys)), keys)


def holds_all(doubts: list[Doubt], reading: Reading) -> bool:
    """Whether these doubts `about_files` leave nothing to take from them."""
    of_the_whole = (Topic.ROLLBACK, Topic.MOVED_TABLE)
    return any(each.question.kind in of_the_whole for each in doubts) or len(doubts) == len(reading.tests)
