"""What `update` cannot settle by itself. Each question comes with the command or the lines that answer it."""

import shlex
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum

from proofboard.engine.records import Model
from proofboard.files.problems import Problem, quoted
from proofboard.files.yaml_writer import Content, inline
from proofboard.sources.labels import Match
from proofboard.sources.recipe import Recipe


class Topic(StrEnum):
    LABEL = "label"
    NEW_MODEL = "new_model"
    NEW_COLUMN = "new_column"
    NEW_VERSION = "new_version"
    MASS_WITHDRAWAL = "mass_withdrawal"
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


def about_label(recipe: Recipe, label: str, near: Match, alias: str | None) -> Question:
    """`alias` is the label without its setting, if that would then match."""
    model = near.model
    text = f"Is {quoted(label, 200)} {model.name}? It adds {quoted(' '.join(near.left))}, and is left out."
    answers = []
    if alias:
        command = shlex.join(["proofboard", "model", model.id, "--alias", alias])
        answers.append((f"If it is {model.name} by another name", command))
    if model.settings and not near.setting and len(near.left) == 1:
        answers.append(("If that is a setting, list it in order of effort", _adding(near.left[0], model)))
    mapped = (
        f"If this row is {model.name}, check the setting and add under `labels`",
        f"{inline(label)}: {inline(near.entry())}",
    )
    return Question(Topic.LABEL, recipe.id, recipe.path, text, (*answers, mapped, _ignoring(label)), label)


def about_setting(recipe: Recipe, label: str, model: Model, setting: str) -> Question:
    if model.settings:
        doubt = f"Where does {quoted(setting)} go among {model.name}'s settings?"
        case = "Put them in order, lowest effort first"
    else:
        doubt = f"It gives {model.name} a first setting, and then its rows that state none would not count."
        case = "To list the setting"
    text = f"{quoted(label, 200)} is left out. {doubt}"
    answers = (case, _adding(setting, model)), _ignoring(label, "Why it is left out.")
    return Question(Topic.LABEL, recipe.id, recipe.path, text, answers, label)


def _adding(setting: str, model: Model) -> str:
    return shlex.join(["proofboard", "model", model.id, "--settings", ",".join((*model.settings, setting))])


def about_row(recipe: Recipe, label: str, problem: Problem) -> Question:
    text = f"The new label {quoted(label, 200)} is left out. {_placed(problem)}"
    return Question(
        Topic.LABEL, recipe.id, recipe.path, text, (_ignoring(label, "Why it is left out."),), label
    )


def about_unknown_name(recipe: Recipe, label: str, tests: int, settings: Sequence[str]) -> Question:
    text = (
        f"{quoted(label, 200)} has rows for {tests} score tests, and the catalogue lacks it. It is left out."
    )
    command = "proofboard model ID --name NAME --provider NAME --released DATE"
    command += f" --settings {shlex.quote(','.join(settings))}" if settings else ""
    answers = ("To enter it", command), _ignoring(label)
    return Question(Topic.NEW_MODEL, recipe.id, recipe.path, text, answers, label)


def about_unknown_facts(
    recipe: Recipe, label: str, model: Model, *, has_day: bool, may_fall_back: bool
) -> Question:
    doubts = ["the catalogue gives only the month of its release"] * (not has_day)
    doubts += [
        f"{model.provider} has a refusal fallback for another model, and may have one for this"
    ] * may_fall_back
    text = f"{model.name} has the rows to enter, but {', and '.join(doubts)}. It is left out."
    words = ["proofboard", "model", model.id, "--name", model.name]
    words += ["--provider", model.provider] if model.provider else []
    words += ["--released", str(model.released) if has_day else "DATE"]
    command = shlex.join(words + ["--settings", ",".join(model.settings)] * bool(model.settings))
    answers = [("If it has a refusal fallback", f"{command} --refusal-fallback")] * may_fall_back
    answers += [
        ("If it has none" if may_fall_back else "To enter it", command),
        _ignoring(label, "Why it stays out."),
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


def about_version(recipe: Recipe, subject: str, sign: str) -> Question:
    text = f"There may be a new version of the test. {sign} The old version's results stand."
    moving = "To move to it, write a methodology with the new version, mend the recipe, and sign it"
    answers = (moving, "proofboard sign VERSION"), _acknowledging("To stay with the old one", subject)
    return Question(Topic.NEW_VERSION, recipe.id, recipe.path, text, answers, subject=subject)


def about_withdrawals(recipe: Recipe, gone: Collection[object], live: int) -> Question:
    kind = Topic.MASS_WITHDRAWAL
    text = f"{len(gone)} of {live} live results would go, and the file may be cut off. They stand."
    command = f"proofboard import {shlex.quote(recipe.id)} --allow-withdrawals"
    command += "" if recipe.new_rows else " --ignore-new"
    answers = ("If they have really gone", command), _acknowledging("To wait for them to come back", kind)
    return Question(kind, recipe.id, recipe.path, text, answers, subject=kind)


def about_unreadable(recipe: str | None, path: str, problems: Sequence[Problem]) -> Question:
    more = f" There are {len(problems) - 1} more problems." if len(problems) > 1 else ""
    text = f"{_placed(problems[0])}{more} Nothing was taken from it, and the results stand."
    retry = [("After mending it", f"proofboard import {shlex.quote(recipe)} --check")] if recipe else []
    answers = *retry, _acknowledging("To wait until it can be read", Topic.UNREADABLE)
    return Question(Topic.UNREADABLE, recipe, path, text, answers, subject=Topic.UNREADABLE)


def _placed(problem: Problem) -> str:
    return f"{problem.path}:{problem.line}: {problem.cause} {problem.remedy}"


def _ignoring(label: str, reason: str | None = None) -> tuple[str, str]:
    entry = inline({"label": label, "reason": reason} if reason else label)
    return "To leave it out for good, add under `ignored`", f"- {entry}"


def _acknowledging(case: str, subject: str) -> tuple[str, str]:
    return f"{case}, add under `acknowledged`", f"- {inline(str(subject))}"
