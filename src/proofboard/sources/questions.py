"""What `update` cannot settle by itself. Each question comes with the commands that answer it."""

import re
import shlex
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum

from proofboard.editing import differences_in_words
from proofboard.engine.methodology import Test
from proofboard.engine.records import Model, Result
from proofboard.engine.wording import key_in_words
from proofboard.files.problems import Problem, quoted
from proofboard.files.yaml_writer import Content, inline
from proofboard.sources.builds import undated
from proofboard.sources.labels import LEVELS, THINKING, Match, Matcher, without_setting
from proofboard.sources.recipe import Recipe
from proofboard.sources.versions import Newer

_OFF = frozenset({"no", "non", "not", "off", "without", "disabled", "nothink", "nothinking", "nonthinking"})
_THINKING = frozenset({"think", "thinking", "reason", "reasoning", "mode"})


class Topic(StrEnum):
    LABEL = "label"
    NEW_MODEL = "new_model"
    NEW_COLUMN = "new_column"
    NEW_VERSION = "new_version"
    MASS_WITHDRAWAL = "mass_withdrawal"
    MASS_REVISION = "mass_revision"
    MOVED_TABLE = "moved_table"
    ROLLBACK = "rollback"
    SETTING_NOT_STATED = "setting_not_stated"
    TYPED = "typed"
    UNREADABLE = "unreadable"


@dataclass(frozen=True, slots=True)
class Question:
    """Each of `answers` is a case in words, and what to type in that case.

    A question with a `subject` is not asked while that is listed under `acknowledged` in the file at `path`.
    """

    kind: Topic
    recipe: str | None
    path: str
    text: str
    answers: tuple[tuple[str, str], ...]
    label: str | None = None
    subject: str | None = None


def about_label(recipe: Recipe, labels: Sequence[str], near: Match, *, has_own_row: bool) -> Question:
    """`labels` are all that have this name, and the first is the recipe's.

    With `has_own_row`, a file already lists the model at that label's setting, so they are two things.
    """
    label, model = labels[0], near.model
    is_dated = Matcher([replace(model, name=undated(model.name))]).exact(undated(label)) is not None
    how = "differs only by a date or 'preview'" if is_dated else f"adds {quoted(' '.join(near.left))}"
    text = f"Is {quoted(label, 200)} {model.name}? It {how}, and is left out."
    answers: list[tuple[str, str]] = []
    if is_thinking_off(near):
        case = f"If it is {model.name} with thinking off"
        case += "" if model.settings else ", after which its rows that state no setting do not count"
        answers += [(case, _mapping(recipe, label, model, "none"))] * (not has_own_row)
    else:
        names = tuple(dict.fromkeys(map(without_setting, labels)))
        if not has_own_row and _all_match(labels, replace(model, aliases=(*model.aliases, *names))):
            aliases = (word for name in names for word in ("--alias", name))
            answers.append((f"If it is {model.name} by another name", _typed("model", model.id, *aliases)))
        elif not has_own_row:
            answers.append((f"If this row is {model.name}", _mapping(recipe, label, model, near.setting)))
        if model.settings and not near.setting and len(near.left) == 1 and not is_dated:
            answers.append(("If that is a setting, list it in order of effort", _adding(near.left[0], model)))
        other = Model(_id_for(names[0]), names[0], model.provider, None, aliases=names[1:])
        if other.id != model.id and _all_match(labels, other, model):
            answers.append(("If it is another model, to enter it", _entering(other)))
    answers.append(_ignoring(recipe, label))
    return Question(Topic.LABEL, recipe.id, recipe.path, text, tuple(answers), label)


def is_thinking_off(near: Match) -> bool:
    """Such words are the lowest setting. They are never part of a name, nor a setting of their own."""
    return not near.setting and not _OFF.isdisjoint(near.left) and set(near.left) <= _OFF | _THINKING


def _all_match(labels: Sequence[str], model: Model, *rivals: Model) -> bool:
    """An answer is offered only if it ends the question."""
    found = map(Matcher([model, *rivals]).exact, labels)
    return all(match and match.model == model for match in found)


def _id_for(name: str) -> str:
    return "-".join(re.findall(r"[a-z0-9]+(?:\.[0-9]+)*", name.lower().replace("+", " plus"))) or "model"


def about_build(recipe: Recipe, label: str, model: Model, later: Sequence[Model]) -> Question:
    newest, meaning = later[-1], recipe.meaning_of(label)
    text = (
        f"Is {quoted(label, 200)} still {model.name}? Its row is new or changed, and {newest.name} is out "
        "and has no row of its own. The row is not taken."
    )
    subject, setting = f"{label} is not {newest.id}", meaning.setting if meaning else None
    answers = [
        (f"If it is {build.name}", _mapping(recipe, label, build, setting, "The label now means this build."))
        for build in reversed(later)
    ]
    answers.append(_acknowledging(f"If it is still {model.name}", recipe.id, subject))
    answers.append(_ignoring(recipe, label, "Nothing says which build it is."))
    return Question(Topic.LABEL, recipe.id, recipe.path, text, tuple(answers), label, subject)


def about_no_settings(recipe: Recipe, evaluator: str, results: int) -> Question:
    kind = Topic.SETTING_NOT_STATED
    text = (
        f"No row of {evaluator}'s states a setting, so that of a model with settings would not count. "
        f"They are left out: {results}. If it says once how it runs them all, record that as `runs_at` in "
        "the next methodology."
    )
    answer = _acknowledging("To enter them, and set them aside", recipe.id, kind)
    return Question(kind, recipe.id, recipe.path, text, (answer,), subject=kind)


def about_setting(recipe: Recipe, label: str, model: Model, setting: str) -> Question:
    if model.settings:
        doubt = f"Where does {quoted(setting)} go among {model.name}'s settings?"
        case = "Put them in order, lowest effort first"
    else:
        doubt = f"It gives {model.name} a first setting, and then its rows that state none would not count."
        case = "To list the setting"
    text = f"{quoted(label, 200)} is left out. {doubt}"
    answers = (
        (case, _adding(setting, model)),
        _ignoring(recipe, label, "The model does not list its setting."),
    )
    return Question(Topic.LABEL, recipe.id, recipe.path, text, answers, label)


def _adding(setting: str, model: Model) -> str:
    """A guess at its place: a low level goes as low as it can, and anything else as high."""
    settings, order = model.settings, (LEVELS[0], THINKING, *LEVELS[1:])
    rank = order.index(setting) if setting in order else len(order)
    if rank < order.index("medium"):
        at = max((at + 1 for at, each in enumerate(settings) if each in order[:rank]), default=0)
    else:
        at = next((at for at, each in enumerate(settings) if each in order[rank:]), len(settings))
    return _typed("model", model.id, "--settings", ",".join((*settings[:at], setting, *settings[at:])))


def about_row(recipe: Recipe, label: str, problem: Problem) -> Question:
    text = f"The new label {quoted(label, 200)} is left out. {_placed(problem)}"
    answer = _ignoring(recipe, label, "Its row cannot be taken as it is.")
    return Question(Topic.LABEL, recipe.id, recipe.path, text, (answer,), label)


def about_unknown_name(
    recipe: Recipe, labels: Sequence[str], tests: int, settings: Sequence[str]
) -> Question:
    """`labels` are all that have this name, and the first is the recipe's."""
    label = labels[0]
    text = (
        f"{quoted(label, 200)} has rows for {tests} score tests, and the catalogue lacks it. It is left out."
    )
    name = without_setting(label) or label
    provider = next((each.split("/")[-2] for each in labels if "/" in each), None)
    model = Model(_id_for(name), name, provider, None, tuple(settings))
    aliases = dict.fromkeys(each for each in labels if not _all_match([each], model))
    entering = _entering(replace(model, aliases=tuple(aliases)))
    answers = ("To enter it, with --released if you know the day", entering), _ignoring(recipe, label)
    return Question(Topic.NEW_MODEL, recipe.id, recipe.path, text, answers, label)


def _entering(model: Model) -> str:
    stated = [("--name", model.name), ("--provider", model.provider), ("--released", model.released)]
    stated += [("--settings", ",".join(model.settings)), *(("--alias", each) for each in model.aliases)]
    return _typed("model", model.id, *(str(word) for pair in stated if pair[1] for word in pair))


def about_unknown_facts(
    recipe: Recipe, label: str, model: Model, *, has_day: bool, may_fall_back: bool
) -> Question:
    doubts = ["the catalogue gives only the month of its release"] * (not has_day)
    doubts += [
        f"{model.provider} has a refusal fallback for another model, and may have one for this"
    ] * may_fall_back
    text = f"{model.name} has the rows to enter, but {', and '.join(doubts)}. It is left out."
    command = _entering(model if has_day else replace(model, released=None))
    answers = [("If it has a refusal fallback", f"{command} --refusal-fallback")] * may_fall_back
    answers += [
        ("If it has none" if may_fall_back else "To enter it", command),
        _ignoring(recipe, label, "A fact that can move a figure is unknown."),
    ]
    return Question(Topic.NEW_MODEL, recipe.id, recipe.path, text, tuple(answers), label)


def about_column(
    recipe: Recipe,
    name: str,
    command: Sequence[str],
    *,
    can_show: bool,
    as_test: tuple[str, Mapping[str, Content]] | None,
    mean: str | None,
) -> Question:
    """`as_test` is the id and the entry that would score it, and `mean` the total that it goes into."""
    text = f"{quoted(name, 200)} is new in the table, and is not read."
    if mean:
        text += (
            f" The table's {quoted(mean)} is now a mean that includes it. "
            "Until it is scored, the board's figures are not the table's, and its order may not be."
        )
    answers = [("To show it, and never score it", shlex.join([*command, "--show", name]))] * can_show
    answers.append(("To leave it unread", shlex.join([*command, "--unread", name])))
    if as_test:
        test, entry = as_test
        case = f"To score it, add the test `{test}` to the methodology, and this under `tests`"
        answers.append((case, f"{inline(test)}: {inline(entry)}"))
    return Question(Topic.NEW_COLUMN, recipe.id, recipe.path, text, tuple(answers), name)


def about_newer_file(recipe: Recipe, newer: Newer, today: date) -> Question:
    branch = "" if newer.branch == "HEAD" else f" on the branch {quoted(newer.branch)}"
    sign = f"`watch` finds {quoted(newer.path, 200)}{branch}."
    return about_version(recipe, newer.path, sign, newer.version or str(today), "--fetch", newer.url)


def about_version(recipe: Recipe, subject: str, sign: str, version: str, *options: str) -> Question:
    """`version` is a name for the new one, and `options` are the rest of what `adopt` needs."""
    text = f"There may be a new version of the test. {sign} The old version's results stand."
    answers = (
        ("To move to it", _typed("adopt", recipe.id, "--version", version, *options)),
        _acknowledging("To stay with the old one", recipe.id, subject),
    )
    return Question(Topic.NEW_VERSION, recipe.id, recipe.path, text, answers, subject=subject)


def about_rescoring(recipe: Recipe, test: Test, moved: int, live: int, day: date) -> Question:
    kind = Topic.MASS_REVISION
    text = (
        f"{moved} of {live} live results of {test.name} would move far, as when a scoring or unit changes. "
        "They stand, and none is added."
    )
    which = ["--test", test.id] * (len(recipe.tests) > 1)
    answers = (
        ("If it is another version", _typed("adopt", recipe.id, "--version", str(day), *which)),
        ("If it is the same test", _accepting(recipe, "The evaluator corrected its results.")),
        _acknowledging("To keep the old results", recipe.id, kind),
    )
    return Question(kind, recipe.id, recipe.path, text, answers, subject=kind)


def about_rollback(recipe: Recipe, day: date, changes: int) -> Question:
    kind = Topic.ROLLBACK
    text = (
        f"The file is older than the one of {day} that the live results came from. "
        f"They stand, and none is added. It would change {changes}."
    )
    answers = (
        ("If the evaluator has gone back to it", _accepting(recipe, "The evaluator went back to this file.")),
        _acknowledging("To wait for a newer one", recipe.id, kind),
    )
    return Question(kind, recipe.id, recipe.path, text, answers, subject=kind)


def about_moved_table(recipe: Recipe, rows: str, there: int, here: int) -> Question:
    """`there` and `here` count the live results in the table at `rows`, and in the recipe's."""
    text = (
        f"The table may have moved. {quoted(rows, 200)} shows {there} of the live results, and "
        f"{quoted(recipe.rows or '', 200)}, which the recipe reads, shows {here}. "
        "They stand, and none is added."
    )
    answers = (
        ("If it has moved", _typed("answer", recipe.id, "--rows", rows)),
        ("If the recipe's table is right", _accepting(recipe, "The evaluator corrected its results.")),
    )
    return Question(Topic.MOVED_TABLE, recipe.id, recipe.path, text, answers)


def about_typed(recipe: Recipe, live: Result, row: Result | None) -> Question:
    name, source = key_in_words(live.key), live.source
    undoing = f"would undo that: {differences_in_words(live, row)}" if row else "has no row for it"
    text = f"{name} was typed in, citing {source.url}. The file {undoing}. The typed result stands."
    subject = f"{name} as typed for {source.as_of}"
    answers = (
        _acknowledging("To keep it", recipe.id, subject),
        ("If the file is right", _accepting(recipe, "The file replaces what was typed.")),
    )
    return Question(Topic.TYPED, recipe.id, recipe.path, text, answers, subject=subject)


def about_withdrawals(recipe: Recipe, gone: Collection[object], live: int) -> Question:
    kind = Topic.MASS_WITHDRAWAL
    text = f"{len(gone)} of {live} live results would go, and the file may be cut off. They stand."
    command = f"proofboard import {shlex.quote(recipe.id)} --allow-withdrawals"
    command += "" if recipe.new_rows else " --ignore-new"
    answers = (
        ("If they have really gone", command),
        _acknowledging("To wait for them to come back", recipe.id, kind),
    )
    return Question(kind, recipe.id, recipe.path, text, answers, subject=kind)


def about_unreadable(
    recipe: str | None, path: str, problems: Sequence[Problem], *, can_wait: bool = True
) -> Question:
    """A recipe that is itself broken cannot hold an acknowledgement, so nobody `can_wait`."""
    more = f" There are {len(problems) - 1} more problems." if len(problems) > 1 else ""
    text = f"{_placed(problems[0])}{more} Nothing was taken from it, and the results stand."
    retry = [("After mending it", f"proofboard import {shlex.quote(recipe)} --check")] if recipe else []
    answers = *retry, *[_acknowledging("To wait until it can be read", recipe, Topic.UNREADABLE)] * can_wait
    return Question(Topic.UNREADABLE, recipe, path, text, answers, subject=Topic.UNREADABLE)


def _placed(problem: Problem) -> str:
    return f"{problem.path}:{problem.line}: {problem.cause} {problem.remedy}"


def _typed(*arguments: str) -> str:
    return shlex.join(["proofboard", *arguments])


def _because(reason: str | None) -> list[str]:
    return ["--reason", reason] if reason else []


def _accepting(recipe: Recipe, reason: str) -> str:
    return _typed("update", "--accept", recipe.id, *_because(reason))


def _mapping(recipe: Recipe, label: str, model: Model, setting: str | None, reason: str | None = None) -> str:
    at = ["--setting", setting] if setting else []
    return _typed("answer", recipe.id, "--map", label, "--model", model.id, *at, *_because(reason))


def _ignoring(recipe: Recipe, label: str, reason: str | None = None) -> tuple[str, str]:
    return "To leave it out for good", _typed("answer", recipe.id, "--ignore", label, *_because(reason))


def _acknowledging(case: str, recipe: str | None, subject: str) -> tuple[str, str]:
    return case, _typed("answer", *filter(None, [recipe]), "--acknowledge", subject)
