"""What becomes of the labels that no recipe maps: which are mapped, which models enter, and what is asked."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from proofboard.engine.records import Model
from proofboard.engine.standing_evidence import StandingEvidence
from proofboard.sources import questions
from proofboard.sources.builds import Builds, undated
from proofboard.sources.catalogue import Catalogue, Entry, Policy
from proofboard.sources.labels import (
    THINKING,
    Match,
    Matcher,
    Words,
    in_order,
    is_setting,
    with_setting,
    with_thinking,
    words,
)
from proofboard.sources.questions import Question
from proofboard.sources.reading import Reading
from proofboard.sources.recipe import Recipe


class _Sighting(NamedTuple):
    """A label of one evaluator's: the score tests that it has values for, and its rows' settings."""

    recipe: Recipe
    label: str
    match: Match | None
    tests: frozenset[str]
    settings: tuple[str, ...]


@dataclass(slots=True)
class Admission:
    """`models` is the board's as they will be. `mapped` gives each recipe's new lines under `labels`.

    The `measured` models have results.
    """

    models: dict[str, Model]
    measured: Collection[str]
    on_or_off: Collection[str] = ()
    mapped: dict[str, dict[str, dict[str, str]]] = field(default_factory=dict)
    questions: list[Question] = field(default_factory=list)
    unknown: int = 0

    def allow(self, model_id: str, setting: str | None, recipe: Recipe, label: str) -> bool:
        """Give the model this setting if its place is certain, and else ask for that place."""
        model = self.models[model_id]
        if setting is None or setting in model.settings:
            return True
        # A first setting has no certain place beside the model's rows so far, and would set them aside.
        is_first = not model.settings and model_id in self.measured
        is_on = setting == THINKING and model_id in self.on_or_off
        placed = with_thinking(model.settings) if is_on else with_setting(model.settings, setting)
        if settings := None if is_first else placed:
            self.models[model_id] = replace(model, settings=settings)
        elif not recipe.ignoring(label):
            question = questions.about_setting(recipe, label, model, setting)
            if all(question.answers[0] != asked.answers[0] for asked in self.questions):
                self.questions.append(question)
        return bool(settings)


def admit(
    readings: Sequence[Reading],
    recipes: Iterable[Recipe],
    models: Mapping[str, Model],
    catalogue: Catalogue | None,
    policy: Policy,
    standing: StandingEvidence,
) -> Admission:
    """`catalogue` is None if there is one and it could not be read. The rule never looks at a score."""
    assert standing.methodology
    score_tests = {(test.id, test.version) for test in standing.methodology.score_tests}
    others = {
        name: entry for name, entry in (catalogue.others if catalogue else {}).items() if name not in models
    }
    on_or_off = catalogue.on_or_off if catalogue else ()
    matcher = Matcher([*models.values(), *(entry.model for entry in others.values())], on_or_off)
    # An answer covers a name at every setting and evaluator.
    ignored = [
        (matcher.name_in(label), each.reason) for recipe in recipes for label, each in recipe.ignored.items()
    ]
    answered, barred = {name for name, _ in ignored}, {name for name, reason in ignored if reason}
    by_name: dict[Words, list[_Sighting]] = {}
    for reading in readings:
        for label in sorted(reading.unmapped):
            sighting = _Sighting(
                reading.recipe, label, matcher.exact(label), *reading.about(label, score_tests)
            )
            by_name.setdefault(matcher.name_in(label), []).append(sighting)

    admission = Admission(
        dict(models), {name for name, results in standing.live.items() if results}, on_or_off
    )
    builds = Builds(models.values())
    listed = {each.recipe.id: {(key.model, key.setting) for key in each.listed} for each in readings}
    for name, seen in by_name.items():
        first, tests = seen[0], len(frozenset().union(*(each.tests for each in seen)))
        is_covered = policy.tests is not None and tests >= policy.tests
        near = first.match or _near(first.label, matcher, builds)
        if first.match and first.match.model.id in others and is_covered and name not in barred:
            _enter(admission, others[first.match.model.id], seen, policy, is_answered=name in answered)
        if first.match and first.match.model.id in admission.models:
            _map(admission, seen)
        elif name in answered:
            continue
        elif near and not first.match and near.model.id in admission.models:
            has_own_row = any(
                (near.model.id, setting) in listed[each.recipe.id]
                for each in seen
                for setting in each.settings or [_setting_of(_near(each.label, matcher, builds) or near)]
            )
            labels = [each.label for each in seen]
            admission.questions.append(
                questions.about_label(first.recipe, labels, near, has_own_row=has_own_row)
            )
        elif is_covered and catalogue and not first.match:
            said = [{*each.settings, *filter(is_setting, words(each.label))} for each in seen]
            # A word that every label has is part of the name, as in `comet-max`.
            stated = in_order(set.union(*said) - set.intersection(*said))
            seen.sort(key=lambda each: len(each.label))
            labels = [each.label for each in seen]
            admission.questions.append(questions.about_unknown_name(seen[0].recipe, labels, tests, stated))
        else:
            admission.unknown += len(seen)
    return admission


def _near(label: str, matcher: Matcher, builds: Builds) -> Match | None:
    """The model that a label may be, where it matches none exactly."""
    near, build = matcher.nearest(label), builds.match(label)
    is_nearer = build and (not near or len(words(undated(build.model.name))) > len(words(near.model.name)))
    return build if is_nearer else near


def _setting_of(near: Match) -> str | None:
    return "none" if questions.is_thinking_off(near) else near.setting


def _enter(
    admission: Admission, entry: Entry, seen: Sequence[_Sighting], policy: Policy, *, is_answered: bool
) -> None:
    model = entry.model
    if model.released and model.released < policy.released_since:
        return
    stated = (
        setting for each in seen for setting in (*each.settings, each.match and each.match.setting) if setting
    )
    listed = {*model.settings, *stated}
    is_switched = entry.is_on_or_off and THINKING in listed
    model = replace(model, settings=with_thinking(in_order(listed)) if is_switched else in_order(listed))
    may_fall_back = any(
        each.refusal_fallback
        and each.provider
        and each.provider.casefold() == (model.provider or "").casefold()
        for each in admission.models.values()
    )
    if entry.has_day and not may_fall_back:
        admission.models[model.id] = model
    elif not is_answered:
        first = seen[0]
        admission.questions.append(
            questions.about_unknown_facts(
                first.recipe, first.label, model, has_day=entry.has_day, may_fall_back=may_fall_back
            )
        )


def _map(admission: Admission, seen: Iterable[_Sighting]) -> None:
    """A label that is ignored with no reason is mapped too: left there, it would hide a row."""
    for recipe, label, match, _, _ in seen:
        ignored = recipe.ignoring(label)
        if (
            match
            and not (ignored and ignored.reason)
            and admission.allow(match.model.id, match.setting, recipe, label)
        ):
            admission.mapped.setdefault(recipe.id, {})[label] = match.entry()
