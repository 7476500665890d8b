"""What a recipe could hide. Leaving a row out can move a rank as well as changing it can."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, fields, replace
from enum import StrEnum

from proofboard.engine.records import Model
from proofboard.files.problems import Code, Problem, quoted
from proofboard.files.yaml_writer import inline
from proofboard.sources.labels import Match, Matcher
from proofboard.sources.recipe import Meaning, Recipe


class Kind(StrEnum):
    HIDDEN = "hidden"
    MISLABELLED = "mislabelled"
    WITHDRAWN = "withdrawn"


@dataclass(frozen=True, slots=True)
class Omission:
    kind: Kind
    recipe: str
    label: str
    problem: Problem


def misread_labels(recipe: Recipe, matcher: Matcher, checked: Mapping[str, Model]) -> Iterator[Omission]:
    """Labels that the recipe takes for something else than they say. The `checked` models are passed over."""

    def said(label: str) -> list[Match]:
        return [match for match in matcher.all_exact(label) if checked.get(match.model.id) != match.model]

    for label, ignored in recipe.ignored.items():
        if not ignored.reason and (found := said(label)):
            cause = (
                f"The label {quoted(label, 200)} is hidden: it is ignored, yet says {_in_words(found[0])}."
            )
            remedy = (
                f"Put `{inline(label)}: {inline(found[0].entry())}` under `labels`, "
                f"or give the reason: `- {inline({'label': label, 'reason': 'Why.'})}`."
            )
            yield Omission(
                Kind.HIDDEN, recipe.id, label, recipe.problem(ignored.line, Code.DIFFERS, cause, remedy)
            )
    for label, meaning in recipe.labels.items():
        other = next((match for match in said(label) if not _agrees(meaning, match)), None)
        if other and not meaning.note and not (recipe.new_rows and _is_namesake(label, meaning, matcher)):
            cause = f"The label {quoted(label, 200)} is mislabelled: it says {_in_words(other)}."
            remedy = (
                f"Map it to {inline(other.entry())}, or add a `note` that says why not. Readers see the note."
            )
            problem = recipe.problem(meaning.line, Code.DIFFERS, cause, remedy)
            yield Omission(Kind.MISLABELLED, recipe.id, label, problem)


def is_explained(label: str, old: Recipe, new: Recipe, matcher: Matcher) -> bool:
    """Whether an edit gives a label another meaning in the open: with a reason, or as the label reads."""
    was, meaning = old.meaning_of(label), new.meaning_of(label)
    if ignored := new.ignoring(label):
        return bool(ignored.reason)
    if meaning is None or was is None or replace(meaning, note=None) == replace(was, note=None):
        return False
    return bool(meaning.note) or _is_plain(meaning, matcher.exact(label))


def edits_to_review(old: Recipe | None, new: Recipe, matcher: Matcher) -> Iterator[Problem]:
    """A recipe says what counts as proof, so no program can vouch for a change to it."""

    def remark(line: int, cause: str) -> Problem:
        return new.problem(line, Code.IGNORED, cause, "Check it against the evaluator's own pages.")

    if old is None:
        yield remark(1, "This recipe is new.")
        return
    keys = (each.name for each in fields(Recipe) if each.compare and each.name not in ("labels", "ignored"))
    for key in keys:
        if getattr(old, key) != getattr(new, key):
            yield remark(new.lines.get(key, 1), f"`{key}` has changed.")
    for label, meaning in new.labels.items():
        if meaning != old.labels.get(label) and not _is_plain(meaning, matcher.exact(label)):
            stated = filter(None, (meaning.model, meaning.setting, meaning.served, meaning.origin))
            yield remark(meaning.line, f"{quoted(label, 200)} is mapped by hand, to {', '.join(stated)}.")
    for label, ignored in new.ignored.items():
        if label not in old.ignored and (near := matcher.nearest(label)):
            why = f" The reason: {quoted(ignored.reason, 300)}." if ignored.reason else ""
            yield remark(ignored.line, f"{quoted(label, 200)} is ignored, and names {near.model.id}.{why}")


def _agrees(meaning: Meaning, match: Match) -> bool:
    return (meaning.model, meaning.setting) == (match.model.id, match.setting)


def _is_namesake(label: str, meaning: Meaning, matcher: Matcher) -> bool:
    """Where each row is a model, two may differ only in spelling. A label then goes with its own."""
    return any(_agrees(meaning, match) and match.model.name in label for match in matcher.all_exact(label))


def _is_plain(meaning: Meaning, match: Match | None) -> bool:
    return match is not None and _agrees(meaning, match) and not (meaning.served or meaning.origin)


def _in_words(match: Match) -> str:
    return match.model.id + (f" at {match.setting}" if match.setting else ", with no setting")
