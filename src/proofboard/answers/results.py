"""One result, and one change to a result, as every page tells them."""

from dataclasses import replace
from fractions import Fraction

from proofboard.answers.citation import citation, file_to_fetch, row_to_find
from proofboard.answers.timeline import Timeline
from proofboard.answers.withheld import reason_about
from proofboard.engine.canonical import Json, canonical
from proofboard.engine.changes import Change, Listing, ResultChange
from proofboard.engine.counting import Assessment, value_of
from proofboard.engine.figures import round_half_up
from proofboard.engine.methodology import Methodology, Test, Unit
from proofboard.engine.records import Key, Model, Origin, Result, Served
from proofboard.engine.replay import Board
from proofboard.engine.wording import SET_ASIDE, setting_in_words, shown_outcome

_FIELDS = {
    "value": "Value",
    "stderr": "Standard error",
    "interval": "Published interval",
    "cost_usd": "Cost in US dollars",
}
SERVED = {
    Served.FALLBACK_OFF: "fallback off",
    Served.NEVER_ACTIVATED: "fallback never activated",
    Served.RECOUNT: "recounted without the fallback",
    Served.FALLBACK_ON: "fallback on",
    Served.OTHER_COMPANY: "another company's fallback",
}
_NOISE_AFTER = 10  # decimals
_ORIGINS = {Origin.LAB: "the lab's report", Origin.RELAYED: "relayed"}


def result_value(result: Result, methodology: Methodology) -> str | None:
    """The value as printed, or the formula's outcome, whether or not the result counts."""
    test = _test_of(result.key, methodology)
    if test is None or not test.formula or (outcome := value_of(result, test)) is None:
        return result.value
    return shown_outcome(outcome, test)


def error_ends(result: Result, value: Fraction) -> tuple[Fraction, Fraction] | None:
    """How far the published interval reaches, or else the standard error. The lower end comes first."""
    if result.interval:
        ends = result.interval.ends(value)
        return min(ends), max(ends)
    return (value - Fraction(result.stderr), value + Fraction(result.stderr)) if result.stderr else None


def _test_of(key: Key, methodology: Methodology) -> Test | None:
    test = methodology.tests.get(key.test)
    return test if test and test.version == key.version else None


def rows_meant(
    assessment: Assessment, test: Test, setting: str | None, served: Served | None, *, current_only: bool
) -> list[Key]:
    """The rows that `proofboard revise` could mean. To it, no `setting` or no `served` means any."""
    keys = [
        key
        for key in sorted(assessment.results, key=Key.order)
        if key.test == test.id and setting in (None, key.setting) and served in (None, key.served)
    ]
    # A lab's report or an old version's row must not swallow the evaluator's first result.
    current = [key for key in keys if (key.version, key.origin) == (test.version, Origin.EVALUATOR)]
    keys = current if current or current_only else keys
    return [key for key in keys if key not in assessment.set_aside] or keys


def about_key(key: Key, methodology: Methodology) -> Json:
    """The test's name, and what tells this row from the model's other rows for it."""
    test, current = methodology.tests.get(key.test), _test_of(key, methodology)
    details = (
        key.setting,
        None if current else f"version {key.version}",
        key.served and SERVED[key.served],
        _ORIGINS.get(key.origin),
    )
    return {
        "test": test.name if test else key.test,
        "details": ", ".join(filter(None, details)),
        "unit": "%" if current and current.unit is Unit.PERCENT else "",
    }


def about_result(result: Result, methodology: Methodology) -> Json:
    source, test = result.source, _test_of(result.key, methodology)
    return {
        **about_key(result.key, methodology),
        "key": _link(result.key),
        "value": result_value(result, methodology),
        "worked_out": bool(test and test.formula and value_of(result, test) is not None),
        "components": _components(result, test),
        "stderr": result.stderr,
        "interval": result.interval and str(result.interval),
        "shown": [list(cell) for cell in result.shown],
        "cost_usd": result.cost_usd,
        "setting": result.key.setting,
        "row": result.row,
        "note": result.note,
        "source": {"url": source.url, "as_of": source.as_of.isoformat(), "sha256": source.sha256},
        "citation": citation(source.url, result.line),
        "file": file_to_fetch(source.url, source.sha256),
        "sought": row_to_find(result),
    }


def stated_for_all(result: Result, model: Model, test: Test) -> Json:
    """For a result that got past the rules on settings: the evaluator's statement, if it rests on one."""
    words, runs_at = setting_in_words(result, model, test), test.evaluator.runs_at
    return {"stated": {"words": words, "url": runs_at.url}} if runs_at and words != result.key.setting else {}


def _link(key: Key) -> Json:
    """How a link picks this row out."""
    return {
        "test": key.test,
        "row": canonical([key.version, key.setting, key.served, key.origin]),
        "served": key.served,
    }


def _components(result: Result, test: Test | None) -> list[Json]:
    formula = test.formula if test else ()
    groups = [(group.name, group.components) for group in formula]
    if others := tuple(sorted(result.components.keys() - set(test.components if test else ()))):
        groups.append(("Outside the formula" if formula else "Components", others))
    return [
        {"group": group, "values": [[name, result.components.get(name)] for name in names]}
        for group, names in groups
        if result.components
    ]


def about_change(timeline: Timeline, board: Board, change: ResultChange) -> Json:
    """While its model is held, a change is told without its numbers, or words that may quote them."""
    last = change.new or change.old
    assert last is not None
    told = {
        **about_key(change.key, board.methodology),
        "change": change.change,
        "set_aside": SET_ASIDE[change.new.set_aside] if change.new and change.new.set_aside else None,
        "by": _whose(change),
        "held": change.key.model in timeline.holds,
        "minor": False,
        "cells": [],
    }
    if told["held"]:
        return {**told, "old": None, "new": None, "reason": None, "differences": []}
    old = _value(change.old, (timeline.before(board) or board).methodology)
    new = _value(change.new, board.methodology)
    reason = reason_about(timeline, change.key.model, change.reason)
    told |= {"old": old, "new": new, "reason": reason, "differences": []}
    if change.change is Change.REVISED and change.old and change.new:
        # Apart, since an unscored column may have any name, a field's too.
        differences = replace(change.old.result, shown=()).differences(replace(change.new.result, shown=()))
        told["cells"] = _changed_cells(change.old.result, change.new.result)
        told["differences"] = [[_FIELDS.get(name, name), was, now] for name, was, now in differences]
        told["minor"] = _moves_nothing(change.old.result, change.new.result, board.methodology)
    return told


def _changed_cells(old: Result, new: Result) -> list[list[str | None]]:
    was, now = dict(old.shown), dict(new.shown)
    return [[name, was.get(name), now.get(name)] for name in was | now if was.get(name) != now.get(name)]


def _moves_nothing(old: Result, new: Result, methodology: Methodology) -> bool:
    """Whether the value stands, but for a float's last digits. A mistake of ours is never played down."""
    test = _test_of(new.key, methodology)
    if test is None or new.correction:
        return False
    was, now = (value_of(result, test) for result in (old, new))
    if was is None or now is None:
        return was is now
    return round_half_up(was, _NOISE_AFTER) == round_half_up(now, _NOISE_AFTER)


def _value(listing: Listing | None, methodology: Methodology) -> str | None:
    return result_value(listing.result, methodology) if listing else None


def _whose(change: ResultChange) -> str | None:
    if change.change is not Change.REVISED or change.new is None:
        return None
    return "Our mistake" if change.new.result.correction else "The evaluator's change"
