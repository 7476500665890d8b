"""Write a person's answer into a recipe, so that `update` does not ask again."""

from datetime import date
from pathlib import Path

from proofboard.editing import draft_model, standing_after
from proofboard.evidence import load_board
from proofboard.files.problems import Code, Refused, quoted, suggestion
from proofboard.files.writing import board_lock, write_together
from proofboard.files.yaml_writer import with_entries, with_values
from proofboard.sources.catalogue import UPDATES, load_policy
from proofboard.sources.labels import Matcher, with_setting
from proofboard.sources.recipe import Recipe, load_recipe


def map_label(
    root: Path, recipe_id: str, label: str, model_id: str, setting: str | None, note: str | None, today: date
) -> list[str]:
    """A setting that the model lacks is drafted too, if its place is certain. Gives the paths written."""
    with board_lock(root):
        recipe, folder = load_recipe(root, recipe_id), load_board(root)
        models = standing_after(folder.evidence, folder.evidence.releases).models
        if (model := models.get(model_id)) is None:
            remedy = f"{suggestion(model_id, models)}Enter a new model with `proofboard model`."
            raise _refusal(recipe, f"The board has no model {quoted(model_id)}.", remedy)
        said = Matcher(models.values()).all_exact(label)
        if not note and any(each.model != model or each.setting not in (None, setting) for each in said):
            cause = f"{quoted(label, 200)} reads as another model or setting."
            raise _refusal(recipe, cause, "Say why it is not, with --reason. Readers see that.")
        stated = {"model": model_id, "setting": setting, "note": note}
        entry = {key: value for key, value in stated.items() if value}
        edits = {recipe.path: recipe.with_answer(label, entry).text}
        if setting and setting not in model.settings and (settings := with_setting(model.settings, setting)):
            reason = f"An evaluator lists it at {setting}."
            if draft := draft_model(folder, model_id, {"settings": settings}, reason, None, today):
                draft.write(also=edits)
                return [recipe.path, draft.path]
        write_together(root, edits)
    return [recipe.path]


def ignore_label(root: Path, recipe_id: str, label: str, reason: str | None) -> list[str]:
    with board_lock(root):
        recipe, evidence = load_recipe(root, recipe_id), load_board(root).evidence
        matcher = Matcher(standing_after(evidence, evidence.releases).models.values())
        if not reason and (recipe.meaning_of(label) or matcher.all_exact(label)):
            cause = f"{quoted(label, 200)} is a model of the board, and leaving it out can move a rank."
            raise _refusal(recipe, cause, "Say why, with --reason.")
        entry = {"label": label, "reason": reason} if reason else label
        write_together(root, {recipe.path: recipe.with_answer(label, entry).text})
    return [recipe.path]


def follow_table(root: Path, recipe_id: str, rows: str) -> list[str]:
    with board_lock(root):
        recipe = load_recipe(root, recipe_id)
        write_together(root, {recipe.path: with_values(recipe.text, recipe.path, {("rows",): rows})})
    return [recipe.path]


def acknowledge(root: Path, recipe_id: str | None, subject: str) -> list[str]:
    """With no recipe, the question was about the catalogue."""
    with board_lock(root):
        file = load_recipe(root, recipe_id) if recipe_id else load_policy(root)
        path = file.path if isinstance(file, Recipe) else UPDATES
        if subject in file.acknowledged:
            return []
        write_together(root, {path: with_entries(file.text or "format: 1", path, "acknowledged", [subject])})
    return [path]


def _refusal(recipe: Recipe, cause: str, remedy: str) -> Refused:
    return Refused(recipe.problem(recipe.lines.get("labels", 1), Code.INVALID, cause, remedy))
