"""Draft what a contributor types: one value that no file gives, or a model's entry."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from datetime import date
from typing import Any

from proofboard.answers.proposal import foreign_address, same_commit
from proofboard.answers.results import rows_meant
from proofboard.editing.drafts import CheckedDraft, Draft, overruled, standing_after
from proofboard.engine.counting import Assessment
from proofboard.engine.first_party import board_path
from proofboard.engine.methodology import Test
from proofboard.engine.records import Key, Model, Origin, Result, Served, Source
from proofboard.engine.replay import replay
from proofboard.engine.wording import key_in_words
from proofboard.evidence import BoardFolder, Providers, find
from proofboard.files.numbers import read_value
from proofboard.files.problems import Code, Refused, Unreadable, quoted, suggestion

# Only a comma that another `name=` follows parts two components, so a decimal comma is safe.
_BETWEEN_COMPONENTS = re.compile(r",(?=[^,=]*=)")


@dataclass(frozen=True, slots=True)
class Proposal:
    """`model`, `test` and `value` are as typed. `setting` and `served` say which result is meant."""

    model: str
    test: str
    value: str
    reason: str
    as_of: date | None
    setting: str | None
    served: Served | None
    url: str | None
    correction: bool


def draft_revision(
    folder: BoardFolder, proposal: Proposal, release: str | None, today: date, warn: Callable[[str], None]
) -> CheckedDraft | None:
    """Return None if the board already says this. Raises `Unreadable` for a fault in what was typed.

    `warn` hears of a source that cannot stand behind the drafted value.
    """
    board = replay(folder.evidence)[-1]
    assessment = find("model", proposal.model, board.assessments)
    test = find("test", proposal.test, board.methodology.tests)
    live = _live_result(assessment, test, proposal)
    homes = [live.source.url] if live else test.evaluator.publishes_at
    if proposal.url is None and all(map(board_path, homes)):
        cause = f"This value is read from {board_path(homes[0])} in the board's own folder."
        raise Unreadable(cause, "Edit it there, and run `proofboard update` or open a pull request.")
    key = live.key if live else _new_key(assessment, test, proposal)
    source = _source(live, proposal, today)
    result = _typed_into(
        replace(live, source=source) if live else Result(key, source, None, {}), test, proposal
    )
    if _says_the_same(live, result):
        return None

    summary = f"{'Revises' if live else 'Adds'} a result of `{result.key.model}` on `{test.id}`."
    draft = Draft(folder, release, today=today, summary=summary)
    draft.forget([result.key])
    # To undo a draft's own revision is to take it out, which leaves the older source standing.
    if not _says_the_same(standing_after(folder.evidence, draft.predecessors).result(result.key), result):
        draft.add_results([result])
    checked = draft.checked()
    evidence = checked.folder.evidence
    if not _says_the_same(standing_after(evidence, evidence.releases).result(result.key), result):
        raise Refused(overruled(checked, result.key))
    if doubt := _doubt(live, result, test, proposal):
        warn(doubt)
    return checked


def _source(live: Result | None, proposal: Proposal, today: date) -> Source:
    """It has no hash: that was of a file which held the old value, so it cannot vouch for this one."""
    url = proposal.url or (live.source.url if live else "")
    # A page may say something new today, but a commit says what it said on its own day.
    day = live.source.as_of if live and same_commit(url, live.source.url) else today
    return Source(url, proposal.as_of or day, sha256=None)


def _doubt(live: Result | None, result: Result, test: Test, proposal: Proposal) -> str | None:
    url = result.source.url
    if (
        proposal.url
        and result.key.origin is Origin.EVALUATOR
        and (why := foreign_address(url, test.evaluator))
    ):
        return f"{url}: {why}"
    if live and not proposal.correction and same_commit(url, live.source.url):
        return (
            f"The draft cites the commit that gave the old value, as of {result.source.as_of}."
            " Delete the draft, and give --url with the address that has the new value,"
            " or --correction if the board copied it wrongly."
        )
    return None


def _says_the_same(live: Result | None, result: Result) -> bool:
    return live is not None and live.source.url == result.source.url and not live.differences(result)


def _live_result(assessment: Assessment, test: Test, proposal: Proposal) -> Result | None:
    settings = assessment.model.settings
    if proposal.setting not in (None, *settings):
        cause = f"{assessment.model.id} has no setting {quoted(proposal.setting or '')}."
        raise Unreadable(cause, f"Its settings are: {', '.join(settings) or 'none'}.", Code.UNKNOWN)
    keys = rows_meant(assessment, test, proposal.setting, proposal.served, current_only=bool(proposal.url))
    if len(keys) > 1:
        cause = f"This could mean {' or '.join(map(key_in_words, keys))}."
        raise Unreadable(cause, "Say which with --setting or --served, or write the draft by hand.")
    return assessment.results[keys[0]] if keys else None


def _new_key(assessment: Assessment, test: Test, proposal: Proposal) -> Key:
    key = Key(assessment.model.id, test.id, test.version, proposal.setting, proposal.served, Origin.EVALUATOR)
    if proposal.url is None:
        remedy = f"To add it, give --url: the address at which {test.evaluator.name} publishes it."
        raise Unreadable(f"{key_in_words(key)} is not live.", remedy, Code.NOT_LIVE)
    return key


def _typed_into(result: Result, test: Test, proposal: Proposal) -> Result:
    held_to = test if result.key.version == test.version else None
    if (held_to and test.formula) or (result.components and "=" in proposal.value):
        result = replace(result, components=_components(proposal.value, result, held_to))
    else:
        result = replace(result, value=read_value(proposal.value, held_to))
    return replace(result, line=None, revision=proposal.reason, correction=proposal.correction)


def _components(typed: str, result: Result, test: Test | None) -> dict[str, str]:
    """The result's components, with those that `name=N,name=N` gives in their place."""
    scored = test.components if test else ()
    known = list(dict.fromkeys((*scored, *result.components)))
    listing = f"The components are: {', '.join(known)}."
    if "=" not in typed:
        cause = "This test is scored by its evaluator's formula, and a total cannot stand in for that."
        raise Unreadable(cause, f"Give those that changed as name=N,name=N. {listing}", Code.DERIVED)
    given: dict[str, str | None] = {}
    for pair in _BETWEEN_COMPONENTS.split(typed.strip(", ")):
        name, _, number = (part.strip() for part in pair.partition("="))
        if name not in known:
            cause = f"There is no component {quoted(name)}."
            raise Unreadable(cause, suggestion(name, known) + listing, Code.UNKNOWN)
        if name in given:
            raise Unreadable(f"{quoted(name)} is given twice.", "Keep the right one.", Code.DUPLICATE)
        if not number:
            raise Unreadable(f"{quoted(name)} has no number.", "Give one, or N/A if none is published.")
        given[name] = read_value(number, test if name in scored else None)
    return {name: number for name, number in {**result.components, **given}.items() if number is not None}


def draft_model(
    folder: BoardFolder,
    model_id: str,
    stated: Mapping[str, Any],
    reason: str | None,
    release: str | None,
    today: date,
) -> CheckedDraft | None:
    """Enter a model, or change the `stated` fields of its entry. Aliases are added to those that it has."""
    models = standing_after(folder.evidence, folder.evidence.releases).models
    old = models.get(model_id)
    if old is None and "name" not in stated:
        remedy = "To enter it, give --name, and --provider and --released if you know them."
        raise Unreadable(f"The board has no model {quoted(model_id)}.", remedy, Code.UNKNOWN)
    aliases = tuple(dict.fromkeys((*(old.aliases if old else ()), *stated.get("aliases", ()))))
    fields = {**stated, "aliases": aliases}
    # A change of case alone is meant as typed: it is how a board's spelling is mended.
    if "provider" in stated and stated["provider"].casefold() != ((old and old.provider) or "").casefold():
        fields["provider"] = Providers(each.provider for each in models.values()).spelling(stated["provider"])
    model = replace(old or Model(model_id, stated["name"], None, None), **fields)
    if model == old:
        return None
    changed = ", ".join(name.replace("_", " ") for name in stated if getattr(old, name, None) != fields[name])
    draft = Draft(
        folder, release, today=today, summary=f"{'Revises the entry of' if old else 'Enters'} `{model_id}`."
    )
    draft.enter([replace(model, revision=reason or f"The editors changed its {changed}.")])
    checked = draft.checked()
    evidence = checked.folder.evidence
    if standing_after(evidence, evidence.releases).models.get(model_id) != model:
        raise Refused(overruled(checked, model_id))
    return checked
